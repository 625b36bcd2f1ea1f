"""Team-mates share one board. Whoever is choosing a move holds it, and the others' taps wait in line."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from msgspec.structs import replace

from bugbox.games.bugball.actions import Kick, Move, Tackle
from bugbox.games.bugball.match import Match, NotAllowed, OpenUp, Reason
from bugbox.games.bugball.match_rules import check_turn
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.sides import Sides
from bugbox.games.common import Refused
from bugbox.sessions.bugball import ending_turns
from bugbox.sessions.bugball.choosing import (
    Aiming,
    Controls,
    Finishing,
    Floor,
    Mode,
    Picking,
    Steering,
    Want,
    Wish,
    fresh_mode,
    mode_of,
    picking_for,
)
from bugbox.sessions.bugball.clocks import FOR_A_CHOICE, FOR_A_TEAM_MATE, LONGEST_CHOICE
from bugbox.sessions.bugball.offers.subject import Deed
from bugbox.sessions.update import Snapshot, Update

T = TypeVar("T")


def floor_of(snapshot: Snapshot[Match]) -> Floor:
    return (snapshot.controls and snapshot.controls.floor) or Floor(snapshot.session.changed_at)


def opens_at(snapshot: Snapshot[Match]) -> float:
    """From then on, a team-mate may use anyone's characters."""
    return floor_of(snapshot).played_at + FOR_A_TEAM_MATE[snapshot.session.clock].total_seconds()


def held_until(snapshot: Snapshot[Match]) -> float:
    """Whoever has landed on something keeps the board for at least the side's whole wait."""
    position, mode, floor = snapshot.state.position, mode_of(snapshot.controls), floor_of(snapshot)
    latest = max(floor.taken_at, floor.played_at) + LONGEST_CHOICE.total_seconds()
    until = min(floor.tapped_at + FOR_A_CHOICE.total_seconds(), latest)
    has_landed = position and position.contact and position.contact.who in characters_in(position, mode)
    return max(until, opens_at(snapshot)) if has_landed else until


def characters_in(position: Position, mode: Mode) -> list[str]:
    """Those that a half-chosen move is for."""
    match mode:
        case Picking(who) | Aiming(who):
            return [who]
        case Steering(subject):
            return [position.contact.who if position.contact and subject.deed is not Deed.MOVE else subject.who]
        case Finishing(actions):
            landed = (
                [position.contact.who] if position.contact and actions and isinstance(actions[0], Kick | Tackle) else []
            )
            return landed + [action.who for action in actions if isinstance(action, Move)]
    return []


def take(update: Update[Match], step: Callable[[], T], wish: Wish | None = None) -> T | None:
    """Take a step of one's turn. While a team-mate holds the board, its `wish` waits instead, or it is refused."""
    position, seat = check_turn(update.state, update.seat), update.seat
    if update.state.sides is None or position.phase is not Phase.PLAY:
        return step()
    floor = floor_of(update)
    if update.now >= opens_at(update) and not update.state.sides.is_open:
        update.act_for(None, OpenUp())
    sides, is_anothers = _sides(update), floor.holder not in (None, seat)
    if wish and wish.who and not sides.may_use(seat, wish.who):
        raise NotAllowed(Reason.NOT_YOUR_CHARACTER)
    if is_anothers and update.now < held_until(update):
        _put_in_line(update, position, floor, wish)
        return None
    may_go_on = all(sides.may_use(seat, who) for who in characters_in(position, mode_of(update.controls)))
    line, played, answer = [one for one in floor.line if one.seat != seat or not is_anothers], len(update.entries), None
    in_line = next((one for one in floor.line if one.seat == seat and is_anothers), None)
    if wish and wish.want is Want.BOARD and (in_line or not may_go_on):
        # They have been told that they are next, so this tap means their own move, and not the one on the board.
        _grant(update, position, in_line or wish)
    else:
        if is_anothers and not (wish and wish.want is Want.BOARD):
            update.controls = None
        answer = step()
    holder = _holder(update, position, has_played=len(update.entries) > played)
    while holder is None and line and (now := _in_the_same_turn(update, position)):
        update.seat, played = line[0].seat, len(update.entries)
        with suppress(Refused):
            _grant(update, now, line.pop(0))
            holder = _holder(update, position, has_played=len(update.entries) > played)
    update.seat = seat
    if _in_the_same_turn(update, position):
        update.controls = replace(update.controls or Controls(), floor=_floor_after(update, floor, holder, line))
    return answer


def _floor_after(update: Update[Match], floor: Floor, holder: int | None, line: list[Wish]) -> Floor:
    progress = len(update.state.this_turn) + len(set(_sides(update).done))
    if progress > floor.furthest:
        floor = replace(floor, played_at=update.now, furthest=progress)
    if holder not in (None, floor.taker):
        floor = replace(floor, taker=holder, taken_at=update.now)
    return replace(floor, holder=holder, line=tuple(line), tapped_at=update.now)


def after_action(update: Update[Match], before: Match) -> None:
    """Start the wait with each turn, and free the board of someone who has left."""
    if (sides := update.state.sides) is None or update.state.is_over or update.state.position is None:
        return
    floor = floor_of(update)
    if before.position is None or not _in_the_same_turn(update, before.position):
        update.controls = replace(update.controls or Controls(), floor=Floor(update.now))
    elif before.sides and sides.people() != before.sides.people():
        floor = replace(floor, line=tuple(wish for wish in floor.line if wish.seat in sides.people()))
        mode, contact = mode_of(update.controls), update.state.position.contact
        if floor.holder not in (None, *sides.people()):
            # Whoever gets a character that has landed on something gets the board with it.
            heir, mode = sides.owners.get(contact.who) if contact else None, fresh_mode(update.state)
            floor = Floor(update.now, floor.furthest, heir, floor.line if heir else (), heir, update.now, update.now)
        update.controls = Controls(mode, floor=floor)


def _sides(update: Update[Match]) -> Sides:
    assert update.state.sides is not None
    return update.state.sides


def _in_the_same_turn(update: Update[Match], earlier: Position) -> Position | None:
    now = update.state.position
    return now if now and (now.phase, now.turn_number) == (earlier.phase, earlier.turn_number) else None


def _put_in_line(update: Update[Match], position: Position, floor: Floor, wish: Wish | None) -> None:
    if wish is None or not (wish.who or wish.seat in _sides(update).yet_to_move(position)):
        raise NotAllowed(Reason.MATE_IS_MOVING)
    # A tap on the holder's buttons only asks for the board, which someone in the line has done already.
    is_in_line = wish in floor.line or (wish.want is Want.BOARD and any(one.seat == wish.seat for one in floor.line))
    if not is_in_line:
        update.controls = replace(update.controls, floor=replace(floor, line=(*floor.line, wish)))


def _grant(update: Update[Match], position: Position, wish: Wish) -> None:
    """The field may have changed since the wish was made, so it shows choices and plays no move."""
    own = [piece.id for piece in position.unmoved if _sides(update).owners.get(piece.id) == wish.seat]
    match wish.want:
        case Want.BOARD if not own:
            raise NotAllowed(Reason.NOT_YOUR_CHARACTER)
        case Want.BOARD:
            update.controls = Controls(picking_for(position, own[0]) if len(own) == 1 else None)
        case Want.CHARACTER:
            update.controls = Controls(picking_for(position, wish.who))
        case Want.THE_REST:
            ending_turns.move_the_rest(update)
        case Want.TO_BE_DONE:
            ending_turns.end_turn(update)


def _holder(update: Update[Match], before: Position, *, has_played: bool) -> int | None:
    """Nobody holds the list of characters, nor the last character's choices when they come up by themselves."""
    position, mode = _in_the_same_turn(update, before), mode_of(update.controls)
    if position is None or mode is None or (has_played and not position.contact):
        return None
    is_theirs = all(_sides(update).may_use(update.seat, who) for who in characters_in(position, mode))
    return update.seat if is_theirs else None
