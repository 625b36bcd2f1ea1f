"""A person's ways to the end of a turn. Some are shown first, and played only when they say so."""

from bugbox.games.bugball.actions import EndTurn, Kick, Move, Tackle
from bugbox.games.bugball.match import Match, Undo
from bugbox.games.bugball.match_rules import check_turn
from bugbox.games.bugball.tactics import after
from bugbox.sessions.bugball.choosing import Controls, Finishing, fresh_mode, mode_of
from bugbox.sessions.bugball.coach import danger_after
from bugbox.sessions.bugball.offers.rest import rest_of_the_turn
from bugbox.sessions.update import Update


def play(update: Update[Match], action: Move | Kick | Tackle | EndTurn) -> None:
    """Play the action, unless it would end the turn with the goal open. Then the coach warns first."""
    position = check_turn(update.state, update.seat)
    if not isinstance(action, Kick) and (danger := danger_after(update, position, [action])):
        update.controls = Controls(Finishing((action,), danger))
    else:
        update.act(action)


def move_the_rest(update: Update[Match]) -> None:
    position = check_turn(update.state, update.seat)
    # This raises if the turn can't be ended now, as when a character has to come back first.
    after(position, EndTurn())
    actions = rest_of_the_turn(position)
    update.controls = Controls(Finishing(actions, danger_after(update, position, actions)))


def end_turn(update: Update[Match]) -> None:
    """Play the ending that the board shows, if it shows one. Otherwise just end the turn."""
    if isinstance(shown := mode_of(update.controls), Finishing):
        for action in shown.actions:
            update.act(action)
    elif update.state.has_guest and not update.state.this_turn:
        # On a phone that is being passed, a stray tap would cost someone their whole turn.
        position = check_turn(update.state, update.seat)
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
