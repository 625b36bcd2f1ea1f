import pytest

from bugbox.games.bugball.events import Crawled, Kicked, Moved, Pushed
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending, Outcome
from bugbox.games.bugball.setting_up import least_ball_depth
from bugbox.render.bugball.lessons import EXAMPLES, Lesson, draw_lesson
from tests.render.bugball.looking import opened


@pytest.mark.parametrize("lesson", Lesson)
def test_a_lesson_is_a_small_wide_picture(lesson):
    file = draw_lesson(lesson)
    assert len(file) < 100_000
    assert opened(file).width > opened(file).height


def test_the_goal_lesson_scores():
    assert EXAMPLES[Lesson.GOAL]().position.outcome == Outcome(Ending.GOAL, Team.BLUE)


def test_the_move_lesson_uses_all_the_speed_and_then_slides_off():
    example = EXAMPLES[Lesson.MOVE]()
    free, stopped = example.events[:2]
    assert len(free.path) - 1 == example.position.piece(free.who).speed
    assert stopped.hit
    assert stopped.rest != stopped.path[-1]


def test_the_tackle_lesson_pushes_three_flips_over_the_edge():
    push = next(event for event in EXAMPLES[Lesson.TACKLE]().events if isinstance(event, Pushed))
    assert (len(push.path) - 1, push.rest) == (3, None)


def test_the_kick_lesson_ends_with_a_crawl():
    assert [type(event) for event in EXAMPLES[Lesson.KICK]().events[:3]] == [Moved, Kicked, Crawled]


def test_the_set_up_lesson_puts_the_ball_where_it_may_go():
    example = EXAMPLES[Lesson.SET_UP]()
    assert example.overlay.ghosts[0].at.y > least_ball_depth(example.position)
