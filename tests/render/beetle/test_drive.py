import io

import pytest
from msgspec.structs import replace
from PIL import Image

from bugbox.games.beetle.call import Call
from bugbox.games.beetle.drive.actions import Throw
from bugbox.games.beetle.drive.state import Sheet
from bugbox.games.beetle.parts import AMERICAN, BRITISH
from bugbox.games.chance import Script
from bugbox.games.contest import Leave, Start, Stop
from bugbox.language import speaking
from bugbox.render.beetle.drive import call, race, replay, tones
from bugbox.render.beetle.drive.call import draw_call
from bugbox.render.beetle.drive.cheering import draw_cry
from bugbox.render.beetle.drive.gallery import draw_gallery
from bugbox.render.beetle.drive.layout import Layout, down_columns
from bugbox.render.beetle.drive.lobby import draw_lobby
from bugbox.render.beetle.drive.places import by_name, places
from bugbox.render.beetle.drive.podium import deciders, draw_podium, podium_table
from bugbox.render.beetle.drive.race import draw_race
from bugbox.render.beetle.drive.replay import animate_drive
from bugbox.render.beetle.palette import round_palette
from bugbox.render.palette import GOLD, PAPER, RED
from tests.render.beetle.drives import NAMES, after, closed_rounds, joined, lobby
from tests.render.beetle.tables import surprised
from tests.render.pictures import HARD_NAMES, changed, opened, pixels_of

HARD = {**NAMES, **dict(enumerate(HARD_NAMES * 3))}


def lane(drive, seat):
    layout, order = Layout.racing(len(drive.racing)), [one.number for one in by_name(drive.racing, NAMES)]
    area = down_columns(layout.lanes, len(order), layout.columns)[order.index(seat)]
    return opened(draw_race(drive, NAMES)).crop(area)


def is_lit(picture):
    dimmed = round_palette().indexed(Image.new("RGB", (1, 1), tones.DIMMED)).convert("RGB").getpixel((0, 0))
    return pixels_of(picture, PAPER) > pixels_of(picture, dimmed)


def rolled(drive, seat, *faces):
    return after(drive, seat, Throw(0), Script(faces))


def ended(points, calls, roll_offs=(), leavers=()):
    """With seat 0 as the champion."""
    drive = closed_rounds(lobby(len(points), rounds=1))[0][0]
    seats = tuple(
        replace(seat, points=total, calls=count, present=seat.number not in leavers)
        for seat, total, count in zip(drive.seats, points, calls, strict=True)
    )
    return replace(drive, seats=seats, champion=0, roll_offs=roll_offs)


@pytest.mark.parametrize("players", [2, 20, 60])
def test_a_roll_shows_at_once_in_the_rollers_lane(players):
    drive = after(lobby(players), 0, Start())
    missed, other_miss, drew = (lane(rolled(drive, 1, face), 1) for face in (2, 3, 6))
    assert missed != other_miss
    assert pixels_of(drew, GOLD) > 400 > pixels_of(missed, GOLD)
    assert is_lit(missed)
    assert not is_lit(lane(rolled(drive, 1, 2), 0))


def test_the_roll_that_closes_a_lap_can_still_be_read():
    drive = rolled(after(lobby(2), 0, Start()), 0, 1)
    missed, other_miss, drew = (lane(rolled(drive, 1, face), 1) for face in (2, 3, 6))
    assert not is_lit(missed)
    assert missed != other_miss
    assert pixels_of(drew, GOLD) > 400


@pytest.mark.parametrize("players", [2, 5, 14, 30])
def test_the_board_keeps_its_size_from_the_first_roll_to_the_call(players):
    begun = after(lobby(players), 0, Start())
    called = begun.with_seat(replace(begun.seats[0], sheet=Sheet(begun.table.whole)))
    pictures = draw_race(begun, HARD), draw_race(after(begun, 0, Stop()), HARD), draw_call(joined(called, 30), HARD)
    assert len({opened(picture).size for picture in pictures}) == 1


def test_a_full_room_stays_under_the_size_limit():
    waiting = surprised(lobby(60, rounds=1, table=BRITISH))
    [(drive, rolls)] = closed_rounds(waiting)
    drive = surprised(drive)
    drive = replace(drive, round_number=12, seats=tuple(replace(one, points=one.points + 120) for one in drive.seats))
    *_earlier, last_lap = replay._laps(drive, rolls)
    pictures = [draw(drive, HARD) for draw in (draw_call, draw_podium, draw_gallery)]
    assert max(map(len, [*pictures, draw_lobby(waiting, HARD), draw_race(last_lap, HARD)])) < 100_000


def test_the_poster_shows_its_rules_and_who_has_joined():
    drives = lobby(0), lobby(1), lobby(1, rounds=4), lobby(1, table=AMERICAN)
    assert len({draw_lobby(drive, NAMES) for drive in drives}) == len(drives)


def test_the_totals_keep_a_caller_who_has_left():
    [(drive, _rolls), _last] = closed_rounds(lobby(3, rounds=2))
    [caller] = drive.callers
    drive = after(drive, caller.number, Leave())
    assert changed(draw_call(drive, NAMES), draw_call(drive, {**NAMES, caller.number: NAMES[9]}))


def test_equal_totals_share_a_place_below_the_champion_and_a_leaver_has_none():
    drive = ended([30, 30, 30, 33, 20], [1, 1, 0, 1, 0], (((0, 5), (1, 2)),), leavers=[3])
    assert places(drive) == {0: 1, 1: 2, 2: 2, 4: 4}


@pytest.mark.parametrize(
    ("points", "calls", "roll_offs", "leavers", "told"),
    [
        ([30, 29, 29], [0, 2, 1], (), (), []),
        ([30, 30, 9], [2, 1, 0], (), (), [["2 calls", "1 call"]]),
        ([30, 30, 9], [1, 1, 1], (((0, 3), (1, 3)), ((0, 4), (1, 1))), (), [[2, 2]]),
        ([30, 30, 30], [1, 1, 0], (((0, 4), (1, 1)),), (), [["1 call", "1 call", "0 calls"], [1, 1]]),
        ([30, 31, 9], [1, 2, 0], (), [1], [["31 points"]]),
    ],
)
def test_the_podium_says_what_decided_it_only_if_the_totals_do_not(points, calls, roll_offs, leavers, told):
    drive = ended(points, calls, roll_offs, leavers)
    notes = deciders(drive, NAMES)
    assert [[row.figure or len(row.dice) for row in note.rows] for note in notes] == told
    assert (opened(draw_podium(drive, NAMES)).height > 760) == bool(told)


def test_a_replay_ends_each_round_on_its_sheets_with_the_totals_from_before(monkeypatch):
    rounds, shown = closed_rounds(lobby(3, rounds=2)), []
    monkeypatch.setattr(replay, "_LAPS_IN_ALL", 6)
    monkeypatch.setattr(replay, "race_table", lambda drive, *rest: shown.append(drive) or race.race_table(drive, *rest))
    (first, rolls), (second, _rolls) = rounds
    rounds[0] = first, [(7, 6), *rolls]
    animation = Image.open(io.BytesIO(animate_drive(rounds, NAMES)))
    assert animation.n_frames == 2 * (3 + 1) + 2
    animation.seek(animation.n_frames - 1)
    champion = round_palette().indexed(podium_table(second, NAMES, animation.height))
    assert animation.convert("RGB").tobytes() == champion.convert("RGB").tobytes()
    for lap, closed in ((shown[2], first), (shown[5], second)):
        assert [seat.sheet for seat in lap.seats] == [seat.sheet for seat in closed.seats]
    assert [seat.points for seat in shown[5].seats] == [seat.points for seat in first.seats]


def test_a_long_call_is_made_small_enough_for_its_bubble():
    picture = Image.new("RGB", (400, 200), RED)
    with speaking("fi"):
        draw_cry(picture, (200, 100), 190, 95)
    left, _top, right, _bottom = picture.getchannel("B").point(lambda blue: 255 * (blue > 200)).getbbox()
    assert 115 < left < 130
    assert 270 < right < 285


def test_a_podium_with_too_many_notes_keeps_those_that_decided_it():
    drive = ended([30, 30, 30, 31], [1, 1, 0, 0], (((0, 4), (1, 1)),), leavers=[3])
    podium = draw_podium(drive, NAMES)
    assert (len(deciders(drive, NAMES)), opened(podium).height) == (3, 1008)
    assert changed(podium, draw_podium(replace(drive, roll_offs=(((0, 5), (1, 1)),)), NAMES))


@pytest.mark.parametrize("callers", [1, 2])
def test_the_cry_and_the_beetles_names_wait_for_the_call(callers, monkeypatch):
    shown = []
    monkeypatch.setattr(call, "draw_cry", lambda *_where: shown.append("cry"))
    monkeypatch.setattr(call, "beetle_name", lambda design: shown.append(design) or "Name")
    drive = surprised(after(lobby(3), 0, Start()))
    for seat in drive.seats[:callers]:
        drive = drive.with_seat(replace(seat, sheet=Sheet(drive.table.whole)))
    draw_call(replace(drive, call=Call.AWAITED), NAMES)
    assert not shown
    draw_call(drive, NAMES)
    assert set(shown) == {"cry", *(seat.design for seat in drive.callers)}


@pytest.mark.parametrize("draw", [draw_lobby, draw_race, draw_gallery])
def test_no_picture_gives_away_a_style_that_is_still_to_be_rolled(draw):
    drive = lobby(3) if draw is draw_lobby else rolled(after(lobby(3), 0, Start()), 0, 6)
    one, other = surprised(drive, 1), surprised(drive, 2)
    body = one.seats[0].design.body
    other = other.with_seat(replace(other.seats[0], styled=replace(other.seats[0].design, body=body)))
    assert draw(one, NAMES) == draw(other, NAMES)
