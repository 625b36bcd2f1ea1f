"""A cup's ties as games of Bugball, and those games' ends as reports to the cup."""

from collections.abc import Sequence

from msgspec.structs import replace

from bugbox.games.bugball import match_rules
from bugbox.games.bugball.actions import Forfeit
from bugbox.games.bugball.cup.actions import Report
from bugbox.games.bugball.cup.bracket import better_seed
from bugbox.games.bugball.cup.state import TURN_LIMIT, Cup, Goal, Tie, Way
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Accept, Cause, CupMatch, CutShort, Event, Match
from bugbox.games.bugball.series import series_to
from bugbox.sessions.update import Opening, Snapshot, Update


def part_of(number: int, tie: Tie, games_ago: int = 0) -> str:
    """Names the game that a tie needs now, or an earlier one."""
    return f"{number}.{tie.games_played - games_ago}"


def seats_of(tie: Tie) -> list[int]:
    """The cup's seats, indexed by the game's."""
    return [seat for seat in tie.players if seat is not None]


def opening(snapshot: Snapshot[Cup], tie: Tie) -> Opening:
    cup, seats = snapshot.state, seats_of(tie)
    starter = None if tie.last_starter is None else Team.RED if tie.last_starter == seats[CHALLENGER] else Team.BLUE
    terms = CupMatch(cup.rounds - 1 - tie.round, TURN_LIMIT, seats.index(better_seed(cup, tie)), tie.draws > 0, starter)

    def begin(update: Update[Match]) -> None:
        for seat, entrant in enumerate(seats):
            # Someone who was forgotten in the middle of a change has no name, and runs out of time.
            if player := snapshot.session.players.get(entrant):
                update.reserve(seat, player)
        if not update.state.is_break:
            update.act_for(OPPONENT, Accept(cup.set_up))
            update.repost(CHALLENGER, OPPONENT)

    blank = Match(cup.field, Team.BLUE, invited=True, set_up=cup.set_up, cup=terms, is_break=tie.series is not None)
    return Opening(replace(blank, series=tie.series or series_to(cup.wins_for(tie))), begin)


def has_lost_a_player(cup: Cup, tie: Tie) -> bool:
    return not all(cup.entrants[seat].present for seat in seats_of(tie))


def forfeit(cup: Cup, tie: Tie, match: Match) -> Forfeit | CutShort:
    """For a game that has lost a player. Removing one's own opponent is no way out of a loss."""
    seats = seats_of(tie)
    gone = next(seat for seat, entrant in enumerate(seats) if not cup.entrants[entrant].present)
    entrant, other = cup.entrants[seats[gone]], 1 - gone
    if entrant.removed_by == seats[other] and (match.would_lose(other) or tie.series):
        return CutShort(Cause.REMOVAL, other)
    return Forfeit(match.team_of(gone), entrant.was_removed)


def calling_off(ended: Cup, part: str) -> CutShort:
    """For a game whose cup has ended."""
    seats = next((seats_of(tie) for number, tie in enumerate(ended.ties) if part_of(number, tie) == part), [])
    return CutShort(Cause.CUP_ENDED, next((seat for seat, one in enumerate(seats) if one == ended.ended_by), None))


def report(number: int, tie: Tie, match: Match | None, events: Sequence[Event]) -> Report:
    """A game with no result, stopped or damaged, is reported as drawn. The goal is found if there are `events`."""
    if match is None or match.position is None:
        return Report(number)
    seats = {match.team_of(seat): entrant for seat, entrant in enumerate(seats_of(tie))}
    starter, outcome = seats[match.position.starter], match.position.outcome
    if outcome is None:
        return Report(number, starter)
    series = match.series_now
    told = Report(number, starter, series=series, was_drawn_late=outcome.winner is None and not match.is_uncounted)
    winner = series.winner if series else outcome.winner
    if winner is None:
        return told
    told = replace(told, winner=seats[winner])
    if outcome.winner is None:
        # Two draws have ended the series, and its leader goes through on earlier goals.
        return replace(told, way=Way.GOAL)
    way = Way(outcome.ending.value)
    if way not in (Way.GOAL, Way.OWN_GOAL):
        return replace(told, way=way, was_given_up_late=any(result.won for result in match_rules.results(match)))
    scene = Record.read(events).last_turn() if events else None
    return replace(told, way=way, goal=scene and Goal(scene.start, tuple(scene.events), seats))
