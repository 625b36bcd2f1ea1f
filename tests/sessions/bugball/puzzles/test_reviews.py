import asyncio
from pathlib import Path
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from benchmarks.reviews import review_of
from bugbox.data.records import Player
from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import EndTurn, Kick, Move, Resign, TimeOut
from bugbox.games.bugball.events import Ended
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.match import Event, Played
from bugbox.games.bugball.position import Ending, Outcome
from bugbox.games.bugball.tactics import all_back
from bugbox.games.chance import Script
from bugbox.sessions.bugball.puzzles import reviews
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.exercise import ABOUT_AS_GOOD, Exercise, ExerciseKind, Task, first_try
from bugbox.sessions.bugball.puzzles.lessons import lesson
from bugbox.sessions.bugball.puzzles.review import MOST_WEIGHED, Review, Verdict
from bugbox.sessions.bugball.puzzles.turns import Turn, turns_of
from bugbox.sessions.bugball.puzzles.weighing import CLEAR_MISTAKE, Moment, Weighed, weigh
from bugbox.sessions.codec import decode
from bugbox.sessions.tasks import Tasks

BLUE, RED = Team


def turn_of(start, actions, chance=None):
    position, steps = start, []
    for action in actions:
        position, events = rules.play(position, action, chance or Script())
        steps.append((action, list(events)))
    return Turn(start, steps)


def mistake_in(start, actions, chance=None):
    return weigh(turn_of(start, actions, chance), start.turn, is_last=True).mistake


def goal_left_open():
    """Blue ends the turn, though Grom could have tackled Ember away from a certain goal."""
    start = lesson(5).start
    return mistake_in(start.with_piece(replace(start.piece("grom"), at=Point(6.2, 5.0))), [EndTurn()])


@pytest.fixture(scope="module")
def game():
    """The log of a game in which red gives much away and loses, and red's review."""
    log = decode((Path(__file__).parent / "lost_game.json").read_text("utf-8"), list[Event])
    return log, review_of(log, RED)


def test_a_certain_goal_that_was_passed_up_is_a_mistake_with_its_solution():
    tackle = lesson(4)
    mistake = mistake_in(tackle.start, [EndTurn()])
    assert (mistake.best_chance, mistake.reason.goal) == (1, 1)
    assert turn_of(tackle.start, mistake.solution).outcome == Outcome(Ending.GOAL, BLUE)


@pytest.mark.parametrize("actions", [lesson(4).solution, [Resign(BLUE)], [TimeOut()]], ids=["goal", "resign", "time"])
def test_a_goal_that_was_scored_or_a_turn_that_was_cut_short_is_no_mistake(actions):
    assert weigh(turn_of(lesson(4).start, actions), BLUE, is_last=True).mistake is None


def test_the_other_side_s_mistakes_are_not_named_and_raise_the_reader_s_chance():
    moments, mistake, _cost = weigh(turn_of(lesson(4).start, [EndTurn()]), RED, is_last=True)
    assert mistake is None
    assert moments[0].chance == 0 < moments[1].chance


def test_a_goal_that_was_left_open_names_its_scorer():
    mistake = goal_left_open()
    assert (mistake.chance, mistake.reason.threat.kickers, mistake.reason.threat.chance) == (0, ("ember",), 1)
    assert mistake.reason.threat_left <= 1 - mistake.best_chance < 1


def test_a_kick_is_judged_before_the_crawl_so_the_arrow_changes_only_the_luck():
    start = lesson(4).start
    kicker = next(one for one in start.team(BLUE) if one.id == "zip")
    start = replace(start.with_piece(replace(kicker, at=Point(4.5, 3.8))), ball=Point(4.5, 2.2))
    actions = [Move("zip", (180,)), Kick((150,))]
    own_goal, clear = (weigh(turn_of(start, actions, Script([to])), BLUE, is_last=True) for to in (180, 90))
    assert own_goal.moments[:2] == clear.moments[:2]
    assert [moment.is_before_a_crawl for moment in clear.moments] == [False, True, False]
    assert own_goal.moments[-1].chance == 0 < clear.moments[-1].chance
    assert 0 < own_goal.mistake.reason.own_goal == clear.mistake.reason.own_goal < 1


def test_decisions_begin_and_end_on_the_rules_own_positions(game):
    log, _review = game
    position, real = log[0].position, []
    arrows = Script(event.arrow for event in log if hasattr(event, "arrow"))
    for action in (event.action for event in log if isinstance(event, Played)):
        before, position = position, rules.play(position, action, arrows).position
        if before.ball and (isinstance(action, Kick) or position.turn is not before.turn):
            real.append(position)
    ends = [decision.end for turn in turns_of(log) for decision in turn.decisions()]
    assert [replace(one, pieces=set(one.pieces)) for one in ends] == [
        replace(one, pieces=set(one.pieces)) for one in real
    ]


def test_the_line_is_unbroken_and_falls_by_just_what_a_named_turn_gave_away(game):
    _log, review = game
    swings, costs = review.swings, [mistake.cost for mistake in review.named.values()]
    assert [one.after for one in swings[:-1]] == [one.before for one in swings[1:]]
    assert len(costs) == 3
    falls = [(one.turn, one.before - one.after) for one in swings if not one.is_luck]
    given = [sum(fall for turn, fall in falls if turn == named and fall >= CLEAR_MISTAKE) for named in review.named]
    assert given == sorted(given, reverse=True)
    assert min(costs) >= CLEAR_MISTAKE
    drops = {one.turn: one.before - one.after for one in swings if one.is_named and not one.is_luck}
    assert drops == pytest.approx({number: mistake.cost for number, mistake in review.named.items()})


def test_a_turn_with_two_mistakes_is_worse_than_one_with_a_greater_one():
    mistake = goal_left_open()._replace(chance=0.2, best_chance=0.5)
    weighed = {1: Weighed([], mistake._replace(chance=0.1), 0.4), 3: Weighed([], mistake, 0.55)}
    assert list(Review(BLUE, {}, weighed).named) == [3, 1]


def try_at(mistake):
    start = all_back(mistake.better.start)
    exercise = Exercise(ExerciseKind.REVIEW, start, mistake.solution, Task.BEST_CHANCE, best_chance=mistake.best_chance)
    return PuzzleBoard(Player(1, "Ada", "ada"), 1, 0, first_try(exercise), None)


def test_hints_lead_to_the_very_chance_that_the_review_showed(game):
    for mistake in (*game[1].named.values(), goal_left_open()):
        board = try_at(mistake)
        while not board.to_weigh:
            board.hint()
            picking = board.controls and board.controls.mode
            board.act(picking.choices[picking.hint.choice].action if picking and picking.hint else EndTurn())
        board.weighed(board.to_weigh())
        assert board.attempt.is_solved
        assert board.attempt.chance == pytest.approx(mistake.best_chance)


@pytest.mark.parametrize(("short", "is_solved"), [(-0.1, True), (ABOUT_AS_GOOD - 0.01, True), (CLEAR_MISTAKE, False)])
def test_any_try_that_is_about_as_good_is_taken(short, is_solved):
    mistake = goal_left_open()
    board = try_at(mistake)
    board.act(EndTurn())
    board.weighed(mistake.best_chance - short)
    assert (board.attempt.is_solved, board.attempt.miss is None) == (is_solved, is_solved)


def review_with(outcome, blue_s_turn, red_s_turn):
    """For blue. Each turn is its chances, and a negative one comes before a crawl."""
    start, steps = lesson(4).start, [(EndTurn(), [Ended(outcome)])] if outcome else []
    weighed = [Weighed([Moment(abs(one), one < 0) for one in turn], None) for turn in (blue_s_turn, red_s_turn)]
    turns = [Turn(start, []), Turn(replace(start, turn=RED), steps)]
    return Review(BLUE, dict(enumerate(turns, start=1)), dict(enumerate(weighed, start=1)))


@pytest.mark.parametrize(
    ("outcome", "blue_s_turn", "red_s_turn", "verdict"),
    [
        (Outcome(Ending.GOAL, RED), [0.5, -0.45], [0.3, -0.3, 0], Verdict.LOST_TO_LUCK),
        (Outcome(Ending.GOAL, RED), [0.5], [0.1, -0.1, 0], Verdict.LOST_BY_CHOICES),
        (Outcome(Ending.GOAL, RED), [0.5], [0.27, -0.27, 0], Verdict.LOST_TO_BOTH),
        (Outcome(Ending.GOAL, RED), [0.5, -0.42, 0.42, -0.34, 0.34], [0.26, -0.26, 0], Verdict.LOST_TO_LUCK),
        (Outcome(Ending.GOAL, RED), [0.5], [0.45, -0.1, 0], Verdict.LOST),
        (Outcome(Ending.RESIGNED, RED), [0.5, -0.5], [0.05], Verdict.LOST_TO_LUCK),
        (Outcome(Ending.TIMED_OUT, RED), [0.8, -0.8], [0.4], Verdict.UNDECIDED),
        (Outcome(Ending.RESIGNED, BLUE), [0.2, -0.2], [0.6], Verdict.UNDECIDED),
        (Outcome(Ending.OWN_GOAL, BLUE), [0.5], [0.5, -0.55, 1], Verdict.WON_BY_LUCK),
        (Outcome(Ending.OWN_GOAL, BLUE), [0.5], [0.5, -0.78, 1], Verdict.WON),
        (Outcome(Ending.AGREED, None), [0.5], [0.1], Verdict.UNDECIDED),
        (Outcome(Ending.NO_KICKS, None), [0.5], [0.7, 0.5], Verdict.DRAWN),
        (None, [0.5], [0.1], Verdict.UNDECIDED),
    ],
)
def test_the_verdict(outcome, blue_s_turn, red_s_turn, verdict):
    assert review_with(outcome, blue_s_turn, red_s_turn).verdict is verdict


@pytest.mark.parametrize(("length", "weighed"), [(5, 5), (MOST_WEIGHED + 50, MOST_WEIGHED)])
async def test_however_many_ask_one_worker_is_used_and_a_turn_is_weighed_once_a_side(monkeypatch, length, weighed):
    running, jobs = [], []

    async def run(work):
        running.append(work)
        jobs.append(len(running))
        await asyncio.sleep(0)
        running.pop()

    async def events_of(_session):
        return []

    turns = [Turn(lesson(4).start, [])] * length
    monkeypatch.setattr(reviews, "turns_of", lambda _log: turns)
    kept = reviews.Reviews(SimpleNamespace(events_of=events_of), SimpleNamespace(run=run), Tasks())
    askers = [(SimpleNamespace(id=asker % 10), team) for asker in range(20) for team in Team]
    for _refresh in range(3):
        found = await asyncio.gather(*(kept.of(*asker, patience=60) for asker in askers))
    assert {(min(review.weighed), max(review.weighed)) for review in found} == {(length - weighed + 1, length)}
    assert jobs == [1] * 20 * weighed
