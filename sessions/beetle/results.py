"""What is recorded of a round: for the leaderboard, or apart from it."""

from collections.abc import Sequence

from bugbox.data.records import WITH_COMPUTERS, WITH_GUESTS, GuestResult, RoundResults
from bugbox.games.beetle import actions, rules
from bugbox.games.beetle.match import Kind, Match
from bugbox.games.common import Result


def closed_rounds(events: Sequence[actions.Event]) -> list[Match]:
    return [event.match for event in events if isinstance(event, actions.RoundClosed)]


def results(_match: Match, events: Sequence[actions.Event]) -> list[RoundResults]:
    return [_of_round(match) for match in closed_rounds(events)]


def _of_round(match: Match) -> RoundResults:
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
        if seat.kind is Kind.GUEST
    ]
    company = WITH_GUESTS if guests else WITH_COMPUTERS
    friendly = [
        Result(seat.number, seat.number == winner, computer=company) for seat in seats if seat.kind is Kind.PERSON
    ]
    beetles = [(winner, match.seats[winner].look)] if match.seats[winner].kind is Kind.PERSON else []
    found = counted if match.round_counts else counted + friendly
    return RoundResults(match.round_number, found, guests=guests, beetles=beetles)
