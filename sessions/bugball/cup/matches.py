"""A cup's ties as games of Bugball, and those games' ends as reports to the cup."""

from collections.abc import Sequence

from bugbox.games.bugball import match_rules
from bugbox.games.bugball.actions import Forfeit
from bugbox.games.bugball.cup.actions import Report
from bugbox.games.bugball.cup.bracket import better_seed
from bugbox.games.bugball.cup.state import TURN_LIMIT, Cup, Goal, Tie, Way
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Accept, CupMatch, Event, Match
from bugbox.sessions.rulebook import Opening
from bugbox.sessions.snapshot import Snapshot
from bugbox.sessions.update import Update


def part_of(number: int, tie: Tie) -> str:
    """Names the game that a tie needs now."""
    return f"{number}.{tie.draws}"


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
        update.act_for(OPPONENT, Accept(cup.set_up))
        update.repost(CHALLENGER, OPPONENT)

    return Opening(Match(cup.field, Team.BLUE, invited=True, set_up=cup.set_up, cup=terms), begin)


def forfeit(cup: Cup, tie: Tie) -> Forfeit | None:
    """For a game with a player who is no longer in the cup."""
    sides = zip((Team.BLUE, Team.RED), (cup.entrants[seat] for seat in seats_of(tie)), strict=True)
    return next((Forfeit(team, entrant.was_removed) for team, entrant in sides if not entrant.present), None)


def report(number: int, tie: Tie, match: Match | None, events: Sequence[Event]) -> Report:
    """A game with no result, stopped or damaged, is reported as drawn. The goal is found if there are `events`."""
    if match is None or match.position is None:
        return Report(number)
    seats = {match.team_of(seat): entrant for seat, entrant in enumerate(seats_of(tie))}
    starter, outcome = seats[match.position.starter], match.position.outcome
    if outcome is None or outcome.winner is None:
        return Report(number, starter)
    way = Way(outcome.ending.value)
    if way not in (Way.GOAL, Way.OWN_GOAL):
        counts = any(result.won for result in match_rules.results(match))
        return Report(number, starter, seats[outcome.winner], way, was_given_up_late=counts)
    scene = Record.read(events).last_turn() if events else None
    return Report(number, starter, seats[outcome.winner], way, scene and Goal(scene.start, tuple(scene.events), seats))
