"""A person's ways to the end of a turn. Some are shown first, and played only when they say so."""

from bugbox.games.bugball.actions import EndTurn
from bugbox.games.bugball.match import Match, NotAllowed, Reason, Stay, Undo
from bugbox.games.bugball.match_rules import check_turn
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.tactics import after
from bugbox.sessions.bugball.choosing import Controls, FinalAction, Finishing, fresh_mode, mode_of
from bugbox.sessions.bugball.coach.warnings import danger_after
from bugbox.sessions.bugball.offers.rest import rest_of_the_turn
from bugbox.sessions.update import Update


def play(update: Update[Match], action: FinalAction) -> None:
    """Play the action, unless it would end the turn badly. Then the coach warns first."""
    position = check_turn(update.state, update.seat)
    if danger := danger_after(update, position, [action]):
        update.controls = Controls(Finishing((action,), danger))
    else:
        update.act(action)


def move_the_rest(update: Update[Match]) -> None:
    position = check_turn(update.state, update.seat)
    # This raises if the turn can't be ended now, as when a character has to come back first.
    after(position, EndTurn())
    is_a_part = _ends_only_a_part(update, position)
    actions = rest_of_the_turn(position, _characters_to_move(update, position))
    actions = tuple(action for action in actions if not (is_a_part and isinstance(action, EndTurn)))
    update.controls = Controls(Finishing(actions, danger_after(update, position, actions)))


def end_turn(update: Update[Match]) -> None:
    """Play the ending that the board shows, if it shows one. Otherwise just end the turn, or one's own part of it."""
    position = check_turn(update.state, update.seat)
    if isinstance(shown := mode_of(update.controls), Finishing):
        side = update.state.due
        for action in shown.actions:
            # A side's turn passes by itself with the last move that it was waiting for.
            if update.state.due == side:
                update.act(action)
        if update.state.due == side:
            _stay(update)
    elif _ends_only_a_part(update, position):
        _stay(update)
    elif _would_cost_another_their_turn(update, position):
        after(position, EndTurn())
        update.controls = Controls(Finishing((EndTurn(),), danger_after(update, position, [EndTurn()]), is_pass=True))
    else:
        play(update, EndTurn())


def undo(update: Update[Match]) -> None:
    check_turn(update.state, update.seat)
    if isinstance(mode_of(update.controls), Finishing):
        update.controls = Controls(fresh_mode(update.state))
    else:
        update.act(Undo())


def undo_as_advised(update: Update[Match]) -> None:
    """Go back to where the coach's warning says that the turn can be played better."""
    shown = mode_of(update.controls)
    if not (isinstance(shown, Finishing) and shown.danger and shown.danger.undos):
        raise NotAllowed(Reason.NOTHING_TO_UNDO)
    for _ in range(shown.danger.undos):
        update.act(Undo())


def _stay(update: Update[Match]) -> None:
    # Nothing moves on the field, so nothing else would put away what this person was choosing.
    update.controls = None
    update.act(Stay())


def _would_cost_another_their_turn(update: Update[Match], position: Position) -> bool:
    """As a stray tap would on a phone that is being passed, or before a team-mate has moved."""
    match = update.state
    if match.sides:
        return bool(set(match.sides.yet_to_move(position)) - {update.seat})
    return match.has_guest and not match.this_turn


def _ends_only_a_part(update: Update[Match], position: Position) -> bool:
    """Whether a person has something left to do, and a team-mate has too. Refused if they can only wait."""
    if (sides := update.state.sides) is None or position.phase is not Phase.PLAY or position.returning:
        return False
    if set(waiting := sides.yet_to_move(position)) <= {update.seat}:
        return False
    has_landed = position.contact is not None and sides.owners.get(position.contact.who) == update.seat
    if update.seat in waiting or (has_landed and update.seat not in sides.done):
        return True
    if sides.is_open:
        return False
    raise NotAllowed(Reason.OTHERS_TO_MOVE)


def _characters_to_move(update: Update[Match], position: Position) -> set[str] | None:
    """In a team game: one's own, or after the wait those of whoever is missing. Those who are done keep theirs put."""
    if (sides := update.state.sides) is None:
        return None
    waiting = sides.yet_to_move(position)
    seats = waiting if sides.is_open and update.seat not in waiting else [update.seat]
    return {who for who, seat in sides.owners.items() if seat in seats}
