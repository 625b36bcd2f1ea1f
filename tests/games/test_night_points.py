"""The points that a drive or a cup gives."""

import pytest
from msgspec.structs import replace

from bugbox.games.beetle.drive.state import Drive, Seat, Stage
from bugbox.games.beetle.match import SeatKind
from bugbox.games.bugball.cup import rules
from bugbox.games.bugball.cup.actions import Join, Report, Seed
from bugbox.games.bugball.cup.state import Cup, Way
from bugbox.games.chance import Luck
from bugbox.games.contest import Start, Stop


def drive(*totals, champion=0, **changes):
    seats = tuple(Seat(number, SeatKind.PERSON, 0, 0, points=total) for number, total in enumerate(totals))
    return Drive(seats, stage=Stage.OVER, champion=champion, **changes)


def with_seat(state, number, **changes):
    return state.with_seat(replace(state.seats[number], **changes))


@pytest.mark.parametrize(
    ("ended", "points"),
    [
        (drive(30, 20, 10), {0: 3, 1: 2, 2: 1}),
        (drive(30, 30, 20, 20, 10), {0: 5, 1: 4, 2: 2, 3: 2, 4: 1}),
        (drive(30, 20, 0), {0: 2, 1: 1}),
        (drive(30, 0), {}),
        (with_seat(drive(30, 20, 10), 0, kind=SeatKind.GUEST), {1: 2, 2: 1}),
        (with_seat(drive(30, 20, 10), 2, present=False), {0: 3, 1: 2, 2: 1}),
        (with_seat(drive(30, 20, 10), 2, present=False, removed_by=0), {0: 1, 1: 2, 2: 1}),
        (with_seat(drive(30, 20, 10), 2, kind=SeatKind.GUEST, removed_by=0), {0: 2, 1: 1}),
        (drive(30, 20, 10, champion=None, ended_by=0), {0: 1, 1: 2, 2: 1}),
        (drive(10, 30, 20, champion=None, ended_by=0), {0: 1, 1: 3, 2: 2}),
        (replace(drive(30, 20), stage=Stage.BETWEEN), {}),
    ],
)
def test_a_drive_gives_a_point_for_playing_and_one_for_each_person_behind(ended, points):
    assert ended.night_points == points


def cup_of_four(*ways, then=None):
    """The lower seat wins each tie."""
    cup = Cup()
    steps = [*((seat, Join()) for seat in range(4)), (0, Start()), (None, Seed(((0,), (1,), (2,), (3,)), True))]
    for seat, action in steps:
        cup = rules.play(cup, seat, action, Luck(1)).cup
    for number, way in enumerate(ways):
        cup = rules.play(cup, None, Report(number, winner=min(cup.ties[number].players), way=way), Luck(1)).cup
    return rules.play(cup, None, then, Luck(1)).cup if then else cup


@pytest.mark.parametrize(
    ("ended", "points"),
    [
        (cup_of_four(Way.GOAL, Way.OWN_GOAL, Way.GOAL), {0: 4, 1: 3, 2: 1, 3: 1}),
        (cup_of_four(Way.TIMED_OUT, Way.GOAL, Way.GOAL), {0: 3, 1: 2, 2: 1}),
        (cup_of_four(Way.TIMED_OUT, Way.GOAL, Way.RESIGNED), {0: 3, 1: 2, 2: 1}),
        (cup_of_four(Way.TIMED_OUT, Way.RESIGNED, Way.WALKOVER), {}),
        (cup_of_four(Way.GOAL, Way.GOAL, then=Stop(1)), {0: 3, 1: 1, 2: 1, 3: 1}),
        (cup_of_four(Way.GOAL, Way.GOAL), {}),
    ],
)
def test_in_a_cup_only_a_game_that_counted_shows_that_someone_played(ended, points):
    assert ended.night_points == points


@pytest.mark.parametrize(("is_late", "points"), [(False, {}), (True, {0: 2, 3: 1})])
def test_a_draw_that_is_agreed_at_once_is_no_game(is_late, points):
    cup = cup_of_four()
    for action in (*[Report(0, starter=0, was_drawn_late=is_late)] * 2, Stop()):
        cup = rules.play(cup, None, action, Luck(1)).cup
    assert cup.night_points == points
