"""The rules of a drive, and its exact figures."""

import math
import random
from collections import Counter
from itertools import pairwise

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from bugbox.games.beetle.drive import cases, simulation
from bugbox.games.beetle.drive.actions import AddComputer, AddGuest, Close, Join, SetRules, Throw
from bugbox.games.beetle.drive.rules import may_close, may_roll, play
from bugbox.games.beetle.drive.state import Drive, Sheet, Stage
from bugbox.games.beetle.parts import BILLE, FACES
from bugbox.games.chance import Luck, Script
from bugbox.games.common import BadCase
from bugbox.games.contest import Leave, NotAllowed, Start

WHOLE = [6, 5, 4, 4, 4, 4, 4, 4, 3, 3, 2, 2]
NOTHING, BODY_ONLY = [1] * 12, [6] * 12
EXACT = [(2, 36.796, 0.0227), (7, 28.716, 0.0696), (14, 25.825, 0.0980), (60, 21.607, 0.1612)]


def begun(people, rounds=1):
    drive = Drive()
    for seat in range(people):
        drive = play(drive, seat, Join(0, 0), Script()).drive
    drive = play(drive, 0, SetRules(BILLE, rounds), Script()).drive
    return play(drive, 0, Start(), Script()).drive


def rolled(drive, *faces, then=()):
    """Each seat's faces, lap by lap, through taps in the reverse order of the seats."""
    for lap in zip(*faces, strict=True):
        for seat, face in reversed(list(enumerate(lap))):
            drive = play(drive, seat, Throw(0), Script([face, *then])).drive
    return drive


def unfinished_after_each_lap():
    """From every sheet that a die can lead to."""
    sheets, chances = {Sheet().beetle: 1.0}, [1.0]
    while chances[-1] > 1e-9:
        following = Counter()
        for beetle, chance in sheets.items():
            for face in FACES:
                following[Sheet(beetle).after(BILLE, face).beetle] += chance / 6
        sheets = {beetle: chance for beetle, chance in following.items() if beetle != BILLE.whole}
        chances.append(sum(sheets.values()))
    return chances


def test_the_exact_figures_follow_from_the_sheets():
    left = unfinished_after_each_lap()
    for players, laps, shared in EXACT:
        alone = sum(players * (before - after) * after ** (players - 1) for before, after in pairwise(left))
        assert (round(sum(chance**players for chance in left), 3), round(1 - alone, 4)) == (laps, shared)


@pytest.mark.parametrize(("players", "laps", "shared"), EXACT)
def test_played_rounds_agree_with_the_exact_figures(players, laps, shared):
    records = [simulation.play_round(players, seed) for seed in range(max(100, 1500 // players))]
    summary, count = simulation.summarise(records), len(records)
    spread = math.sqrt(sum((record.laps - laps) ** 2 for record in records) / count)
    assert summary["mean_laps"] == pytest.approx(laps, abs=3 * spread / math.sqrt(count))
    assert summary["shared_calls"] == pytest.approx(shared, abs=3 * math.sqrt(shared * (1 - shared) / count))


def test_a_lap_takes_one_roll_each_and_closes_after_four_seconds_for_one_who_has_rolled():
    drive = play(begun(3), 0, Throw(10), Script([6])).drive
    for seat, action in ((0, Throw(11)), (0, Close(13.9)), (1, Close(20))):
        with pytest.raises(NotAllowed):
            play(drive, seat, action, Luck(1))
    drive = play(drive, 0, Close(14), Script([6, 1])).drive
    assert (drive.lap, [seat.parts for seat in drive.seats]) == (2, [1, 1, 0])


def test_the_round_ends_with_its_lap_and_all_who_finish_in_it_call():
    drive = rolled(begun(3, rounds=2), WHOLE, BODY_ONLY, WHOLE)
    assert drive.stage is Stage.BETWEEN
    assert [(seat.points, seat.calls) for seat in drive.seats] == [(12, 1), (1, 0), (12, 1)]


def test_equals_roll_off_until_one_is_highest():
    drive = rolled(begun(4), WHOLE, WHOLE, WHOLE, NOTHING, then=[5, 2, 5, 3, 3, 1, 4])
    assert (drive.champion, [len(one) for one in drive.roll_offs]) == (2, [3, 2, 2])
    assert [seat.number for seat in drive.standings] == [2, 0, 1, 3]


def test_calls_decide_between_equal_totals_and_a_leaver_keeps_points_but_not_the_title():
    drive = begun(3)
    drive = drive.with_seat(replace(drive.seats[0], points=11)).with_seat(replace(drive.seats[2], points=30))
    drive = rolled(play(drive, 2, Leave(), Script()).drive, BODY_ONLY, WHOLE)
    assert (drive.champion, drive.roll_offs) == (1, ())
    assert [seat.points for seat in drive.standings] == [12, 30, 12]


def test_a_round_that_only_computers_are_left_in_is_played_out_for_whoever_waits():
    drive = play(play(Drive(), 0, Join(0, 0), Script()).drive, 0, AddComputer(), Script()).drive
    for seat, action in ((0, Start()), (0, Throw(0)), (2, Join(0, 0)), (0, Leave())):
        drive = play(drive, seat, action, Luck(1)).drive
    assert (drive.stage, [seat.points for seat in drive.seats]) == (Stage.BETWEEN, [0, 12, 0])


def alone(drive, faces, others):
    """Seat 0 taps and closes each lap. Every other seat gets the face in `others`."""
    for face, other in zip(faces, others, strict=True):
        dice, lap = Script([face, *[other] * len(drive.seats)]), drive.lap
        drive = play(drive, 0, Throw(0), dice).drive
        if drive.stage is Stage.ROLLING and drive.lap == lap:
            drive = play(drive, 0, Close(4), dice).drive
    return drive


def test_of_fourteen_only_the_one_who_taps_scores_or_is_placed():
    drive = alone(begun(14), [1, *WHOLE], [*WHOLE, 1])
    assert (drive.champion, drive.lap, [seat.number for seat in drive.callers]) == (0, 13, [0])
    assert [(seat.number, seat.points) for seat in drive.standings] == [(0, 12)]


def test_whoever_misses_three_laps_is_not_waited_for_until_they_tap():
    drive = alone(begun(2), [1, 1], [1, 1])
    assert play(drive, 0, Throw(0), Luck(1)).drive.lap == 3
    drive = alone(drive, [1], [1])
    assert play(drive, 0, Throw(0), Luck(1)).drive.lap == 5
    for seat in (1, 0, 0):
        drive = play(drive, seat, Throw(0), Luck(1)).drive
    assert (drive.lap, [seat.number for seat in drive.awaited]) == (5, [1])


def test_a_guest_and_a_computer_go_by_whoever_brought_them():
    drive = begun(2, rounds=2)
    drive = replace(drive, stage=Stage.LOBBY, round_number=0)
    for seat, action in ((1, AddGuest(0, 0)), (None, AddComputer(1)), (0, AddComputer(0)), (0, Start())):
        drive = play(drive, seat, action, Script()).drive
    drive = alone(drive, WHOLE, BODY_ONLY)
    assert [seat.points for seat in drive.seats] == [12, 0, 0, 0, 1]
    drive = play(drive, 0, Leave(), Script()).drive
    assert [seat.present for seat in drive.seats] == [False, True, True, True, False]
    assert all(seat.present for seat in play(drive, 0, Join(0, 0), Script()).drive.seats)


def test_the_wait_for_the_next_round_runs_from_the_first_tap():
    drive = rolled(begun(3, rounds=2), WHOLE, NOTHING, NOTHING)
    assert not may_close(drive, 0, 5)
    drive = play(drive, 0, Throw(5), Script()).drive
    assert (drive.stage, may_close(drive, 0, 8.9), may_close(drive, 0, 9)) == (Stage.BETWEEN, False, True)


@pytest.mark.parametrize("seed", range(40))
def test_the_referee_agrees_with_a_drive_of_sleepy_players(seed):
    pick, drive, events = random.Random(seed), begun(4, rounds=2), []
    eagerness = [1, 0.3, 0.02, 0.005]
    while drive.stage is not Stage.OVER:
        [seat] = pick.choices(range(4), eagerness)
        at = (drive.since or 0) + 5
        drive, happened = play(drive, seat, Throw(at) if may_roll(drive, seat) else Close(at), Luck(pick.random()))
        events += happened
    judged = cases.judge(convert(to_builtins(cases.export(drive, events)), cases.Case))
    assert cases.report(judged) == cases.report(drive)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"rounds": [[WHOLE, NOTHING[1:]]]}, "of one length"),
        ({"rounds": [[NOTHING, NOTHING]]}, "nobody finishes"),
        ({"rounds": [[[*WHOLE, 1], [*NOTHING, 1]]]}, "ends with lap 12"),
        ({"rounds": [[WHOLE, WHOLE]], "roll_offs": [3, 3]}, "too few faces"),
        ({"rounds": [[WHOLE, WHOLE]], "left": [0, 1]}, "has not left"),
        ({"rounds": [[WHOLE, NOTHING]], "left": [7]}, "from 0 to 1"),
        ({"rounds": [[WHOLE, NOTHING]], "roll_offs": [1]}, "needs 0"),
        ({"rounds": [[WHOLE, NOTHING]], "first_taps": [[1]]}, "a lap for each seat"),
        ({"rounds": []}, "at least one round"),
    ],
)
def test_a_case_that_no_drive_could_be_is_told_why(changes, cause):
    with pytest.raises(BadCase, match=cause):
        cases.judge(convert({"game": "drive", "players": 2, **changes}, cases.Case))
