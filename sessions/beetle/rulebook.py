"""Beetle's rulebook for the service: who is pinged, how long it waits, and what is recorded of a round."""

from collections.abc import Sequence
from datetime import timedelta

from msgspec.structs import replace

from bugbox.data.records import WITH_COMPUTERS, WITH_GUESTS, Clock, FinishedBeetle, GuestResult, RoundResults, Status
from bugbox.games.beetle import actions, rules
from bugbox.games.beetle.call import Call
from bugbox.games.beetle.match import Match, SeatKind, Stage
from bugbox.games.common import Result
from bugbox.sessions.beetle import seating
from bugbox.sessions.rulebook import Rulebook, StoredTypes, Wait
from bugbox.sessions.update import Rules, Snapshot, Update

FOR_A_ROLL = {Clock.LIVE: timedelta(seconds=45), Clock.SLOW: timedelta(days=1)}
FOR_THE_CALL = timedelta(seconds=6)
UNTIL_CLOSING = {Clock.LIVE: timedelta(minutes=30), Clock.SLOW: timedelta(days=3)}


def after_action(update: Update[Match], before: Match) -> None:
    match, is_slow = update.state, update.session.clock is Clock.SLOW
    if before.stage is Stage.BETWEEN and match.stage is Stage.ROLLING:
        update.archive(replace(before, call=Call.MISSED) if before.uncalled else before)
    if match.due is None:
        # The players of a slow game are not watching, so ping them when a round has been won.
        if is_slow and before.due and match.round and match.round.winner is not None:
            update.repost(*(seat.number for seat in match.people if seat.number != update.seat))
        return
    # Ping an absent player only once: when the clock starts to roll for them, or when the game pauses.
    gone = [seat for seat, was in zip(match.seats, before.seats, strict=False) if seat.is_away and not was.is_away]
    if match.paused and not before.paused:
        called = called_back(match)
        update.repost(*{called} - {seat.number for seat in match.seats if seat.is_away})
    elif is_slow and not match.rolls_by_lap:
        if match.round != before.round and match.due.roller != update.seat:
            update.repost(match.due.roller)
    elif gone:
        update.repost(gone[0].roller)


def called_back(match: Match) -> int:
    """The seat that a paused game calls for: a person who has not been marked away, or else the host."""
    return next((seat.number for seat in match.people if not seat.is_away), match.host)


def wait(snapshot: Snapshot[Match]) -> Wait | None:
    match = snapshot.state
    if match.uncalled:
        return Wait((match.call, match.round_number), FOR_THE_CALL)
    if match.round and len(match.people) == 1:
        return None
    rolls = len(match.round.rolls) if match.round else 0
    occasion = (match.stage, match.round_number, rolls, len(match.players), match.paused)
    times = FOR_A_ROLL if match.due and not match.paused else UNTIL_CLOSING
    return Wait(occasion, times[snapshot.session.clock])


def awaited(match: Match) -> list[int]:
    if match.uncalled and match.caller:
        return [match.caller.roller]
    if match.due is None:
        return []
    return [seat.number for seat in match.people] if match.paused or match.rolls_by_lap else [match.due.roller]


def closed_rounds(events: Sequence[actions.Event]) -> list[Match]:
    return [event.match for event in events if isinstance(event, actions.RoundClosed)]


def results(_match: Match, events: Sequence[actions.Event]) -> list[RoundResults]:
    return [_results_of(match) for match in closed_rounds(events)]


def _results_of(match: Match) -> RoundResults:
    position, counted = match.round, rules.results(match)
    if match.is_against_computers and match.quitters:
        return RoundResults(
            match.round_number, [Result(seat, False, computer=WITH_COMPUTERS) for seat in match.quitters]
        )
    if position is None or position.winner is None or position.is_walkover:
        return RoundResults(match.round_number, counted)
    seats, winner = [match.seats[sheet.seat] for sheet in match.contenders], position.winner
    guests = [
        GuestResult(seat.number, seat.number == winner, seat.guardian == winner)
        for seat in seats
        if seat.kind is SeatKind.GUEST
    ]
    company = WITH_GUESTS if guests else WITH_COMPUTERS
    friendly = [
        Result(seat.number, seat.number == winner, computer=company) for seat in seats if seat.kind is SeatKind.PERSON
    ]
    beetle = FinishedBeetle(winner, match.seats[winner].design, match.variant.table.name)
    beetles = [beetle] if match.seats[winner].kind is SeatKind.PERSON else []
    found = counted if match.round_counts else counted + friendly
    return RoundResults(match.round_number, found, guests=guests, beetles=beetles)


def _expel(update: Update[Match], seat: int) -> None:
    """A moderator who is racing them must finish the round first, and can then free their seat."""
    if not (update.state.stage is Stage.ROLLING and update.state.is_playing(update.seat)):
        update.act_for(seat, actions.Leave())


def _wants_players(match: Match) -> bool:
    return match.stage is Stage.LOBBY and not (match.is_full or match.is_family) and match.rematch_of is None


def _status(match: Match) -> Status:
    if match.stage is not Stage.OVER or match.uncalled:
        return Status.LIVE
    return Status.FINISHED if match.round else Status.DROPPED


RULEBOOK: Rulebook[Match] = Rulebook(
    key="beetle",
    types=StoredTypes(Match, actions.Action, actions.Event),
    rules=Rules(rules.play, results, after_action),
    status=_status,
    is_playing=Match.is_playing,
    has_room=seating.has_room,
    leave=actions.Leave(),
    stop=actions.Stop(),
    expel=_expel,
    wants_players=_wants_players,
    rematch=seating.rematch,
    join_rematch=seating.join_rematch,
    wait=wait,
    awaited=awaited,
    lapse=actions.Lapse(),
    is_decided=lambda match: match.stage is Stage.OVER,
)
