import asyncio
from types import SimpleNamespace

from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import EndTurn, Resign
from bugbox.games.bugball.field import Team
from bugbox.games.chance import Script
from bugbox.sessions.bugball.puzzles import reviews
from bugbox.sessions.bugball.puzzles.lessons import lesson
from bugbox.sessions.bugball.puzzles.turns import Turn, find_goal
from bugbox.sessions.tasks import Tasks


def turn_of(start, actions, chance=None):
    position, steps = start, []
    for action in actions:
        position, events = rules.play(position, action, chance or Script())
        steps.append((action, list(events)))
    return Turn(start, steps)


def review_of(*turns):
    numbered = dict(enumerate(turns, start=1))
    return reviews.Review(numbered, [], {number: find_goal(turn) for number, turn in numbered.items()})


def test_a_goal_after_a_pass_is_missed_but_was_not_given_away():
    relay = lesson(6)
    review = review_of(Turn(relay.start, []), turn_of(relay.start, [*relay.solution[:2], EndTurn()], relay.chance()))
    assert review.missed(2).puzzle.movers == ["pip"]
    assert review.given_away(1) is None


def test_a_goal_that_was_scored_or_a_turn_that_was_cut_short_is_no_miss():
    tackle = lesson(4)
    for actions in (tackle.solution, [Resign(Team.BLUE)]):
        review = review_of(Turn(tackle.start, []), turn_of(tackle.start, actions))
        assert review.missed(2) is None
        assert review.given_away(1).puzzle.movers == ["grom", "zip"]


def test_a_goal_that_was_given_away_and_then_missed_counts_once():
    start = lesson(4).start
    given, missed = Turn(start, []), turn_of(start, [EndTurn()])
    review = reviews.Review({1: given, 2: missed}, [], {2: find_goal(missed)})
    assert review.given_away(1) == review.missed(2) is not None
    assert review.chances == 1


def test_a_goal_that_was_scored_counts_only_if_a_turn_gave_it_away():
    tackle = lesson(4)
    scored = turn_of(tackle.start, tackle.solution)
    assert review_of(scored).chances == 0
    assert reviews.Review({1: Turn(tackle.start, []), 2: scored}, [], {2: find_goal(scored)}).chances == 1


async def test_however_many_ask_one_worker_is_used_and_each_turn_is_searched_once(monkeypatch):
    running, jobs = [], []

    async def run(work):
        running.append(work)
        jobs.append(len(running))
        await asyncio.sleep(0)
        running.pop()

    async def events_of(_session):
        return []

    monkeypatch.setattr(reviews, "turns_of", lambda _log: [Turn(lesson(4).start, [])] * 5)
    kept = reviews.Reviews(SimpleNamespace(events_of=events_of), SimpleNamespace(run=run), Tasks())
    for _refresh in range(3):
        found = await asyncio.gather(*(kept.of(SimpleNamespace(id=asker % 20), patience=60) for asker in range(40)))
    assert not any(review.unsearched for review in found)
    assert jobs == [1] * 20 * 5
