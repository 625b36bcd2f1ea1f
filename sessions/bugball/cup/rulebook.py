"""The cup's rulebook for the service."""

from collections.abc import Sequence

from bugbox.data.records import Clock, Placings, RoundResults, Status, Title
from bugbox.games.bugball import match
from bugbox.games.bugball.cup import rules
from bugbox.games.bugball.cup.actions import Action, Decided
from bugbox.games.bugball.cup.state import Cup, Stage
from bugbox.games.contest import Lapse, Leave, Stop
from bugbox.sessions import contests
from bugbox.sessions.bugball.clocks import FOR_AN_ANSWER
from bugbox.sessions.bugball.cup import seating
from bugbox.sessions.bugball.rulebook import RULEBOOK as BUGBALL
from bugbox.sessions.rulebook import Rulebook, StoredTypes, Wait
from bugbox.sessions.update import Rules, Snapshot, Update


def clock_of(cup: Cup) -> Clock:
    return Clock.SLOW if cup.is_slow else Clock.LIVE


def _results(cup: Cup, _events: Sequence[Decided]) -> list[RoundResults]:
    """Its games have results of their own."""
    counts = cup.champion_won_a_game and not cup.champion_removed_a_rival
    title = None if cup.champion is None else Title(cup.champion, BUGBALL.key, counts)
    placings = Placings(cup.night_points, BUGBALL.key, is_a_game=False)
    return [RoundResults(1, [], title=title, placings=placings)] if title or placings.points else []


def _after_action(update: Update[Cup], before: Cup) -> None:
    cup = update.state
    has_moved_on = [(tie.winner, tie.draws) for tie in cup.ties] != [(tie.winner, tie.draws) for tie in before.ties]
    if before.ties and (cup.champion is not None or (has_moved_on and not cup.has_threads and update.user is None)):
        # Below the match that has just ended, where people are looking.
        update.repost()
    elif before.stage is Stage.LOBBY and cup.stage is not Stage.LOBBY and cup.plan:
        # If it has begun, its matches call them.
        update.repost(*(one.number for one in cup.players if not cup.has_begun and one.number != update.seat))
    contests.come_again(update, seating.next_week)


def _status(cup: Cup) -> Status:
    if cup.stage is not Stage.OVER:
        return Status.LIVE
    return Status.FINISHED if cup.ties else Status.DROPPED


def _wait(snapshot: Snapshot[Cup]) -> Wait | None:
    """Once it has begun, the clocks are its matches'."""
    cup = snapshot.state
    return None if cup.has_begun or cup.plan else Wait((len(cup.players), cup.is_slow), FOR_AN_ANSWER[clock_of(cup)])


RULEBOOK: Rulebook[Cup] = Rulebook(
    key=seating.KEY,
    types=StoredTypes(Cup, Action, Decided | match.Event),
    rules=Rules(rules.play, _results, _after_action),
    status=_status,
    is_playing=Cup.is_playing,
    has_room=seating.has_room,
    leave=Leave(),
    stop=Stop(),
    expel=contests.expel,
    wants_players=contests.wants_players,
    rematch=seating.again,
    join_rematch=seating.join_again,
    wait=_wait,
    awaited=lambda _cup: (),
    lapse=Lapse(),
    starts_at=contests.starts_at,
    holds_place=lambda cup: contests.starts_at(cup) is None and not cup.has_threads,
)
