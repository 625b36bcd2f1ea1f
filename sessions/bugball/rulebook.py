"""Bugball's rulebook for the service: what follows an action, its results, and the computer's turns."""

from collections.abc import Sequence
from functools import partial
from secrets import randbits

from msgspec.structs import replace

from bugbox.data.records import WITH_GUESTS, Clock, GuestResult, RoundResults, Status
from bugbox.games.bugball import match_rules
from bugbox.games.bugball.actions import Pick
from bugbox.games.bugball.computer import Level, advise
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Action, Event, Lapse, Lateness, Leave, Match, Stop
from bugbox.sessions.bugball import clocks, seating
from bugbox.sessions.bugball.choosing import Controls, fresh_mode
from bugbox.sessions.rulebook import ComputerTurn, Rulebook, StoredTypes
from bugbox.sessions.update import Rules, Update


def _after_action(update: Update[Match], before: Match) -> None:
    """Make the draft's last pick, reset the controls, and ask for a new board that calls the next player."""
    if (position := update.state.position) and len(position.pool) == 1 and not update.state.is_over:
        update.act_for(update.state.due, Pick(position.pool[0].id))
    match = update.state
    if match.position != before.position or match.is_over:
        mode = fresh_mode(match)
        update.controls = mode and Controls(mode)
    if match.has_next_game and not match.cup:
        update.hand_over(update.session.game, seating.next_game(match, {**update.session.players, **update.seated}))
    if match.has_guest:
        # A player and their guest share one phone, so nobody needs calling.
        return
    if match.due is None:
        # The game is over. In a slow game the other player is not watching, so call them to see the result.
        if match.position and match.position.outcome and update.session.clock is Clock.SLOW:
            update.repost(OPPONENT if update.seat == CHALLENGER else CHALLENGER)
    elif match.computer_is_due:
        return
    elif match.due != before.due or (match.lateness, before.lateness) == (Lateness.REMINDED, Lateness.ON_TIME):
        update.repost(*{match.due} - {update.seat})
    elif match.lateness > before.lateness:
        # The late player has had their reminder. Now call the other, who may claim the win.
        update.repost(1 - match.due)


def _results(match: Match, _events: Sequence[Event]) -> list[RoundResults]:
    found = match_rules.results(match)
    if found and match.has_guest:
        own, guests = found
        return [
            RoundResults(1, [replace(own, computer=WITH_GUESTS)], guests=[GuestResult(OPPONENT, guests.won, own.won)])
        ]
    return [RoundResults(1, found)] if found else []


def _acting_seat(match: Match, seat: int) -> int:
    return OPPONENT if match.has_guest and (seat, match.due) == (CHALLENGER, OPPONENT) else seat


def _status(match: Match) -> Status:
    if not match.is_over:
        return Status.LIVE
    return Status.FINISHED if match.position else Status.DROPPED


def _awaited(match: Match) -> tuple[int, ...]:
    if match.is_break and not match.is_over:
        return CHALLENGER, OPPONENT
    return () if match.due is None else (match.due,)


def _computer_turn(match: Match) -> ComputerTurn | None:
    if not (match.computer_is_due and match.position and match.computer):
        return None
    return ComputerTurn(OPPONENT, partial(advise, match.position, Level(match.computer), randbits(32)))


RULEBOOK: Rulebook[Match] = Rulebook(
    key="bugball",
    types=StoredTypes(Match, Action, Event, Controls),
    rules=Rules(match_rules.play, _results, _after_action, _acting_seat),
    status=_status,
    is_playing=lambda match, _seat: not match.is_over,
    has_room=seating.has_room,
    leave=Leave(),
    stop=Stop(),
    rematch=seating.rematch,
    join_rematch=seating.join_rematch,
    wait=clocks.wait,
    awaited=_awaited,
    lapse=Lapse(),
    computer_turn=_computer_turn,
    is_rated=True,
)
