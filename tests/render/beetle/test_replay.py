import io
from itertools import groupby

import pytest
from msgspec.structs import replace
from PIL import Image, ImageSequence

from bugbox.games.beetle.match import Stage
from bugbox.games.beetle.parts import BRITISH
from bugbox.render.beetle import sheet
from bugbox.render.beetle.board import draw_board
from bugbox.render.beetle.replay import animate_match
from bugbox.render.palette import PAPER, SOFT_INK
from tests.render.beetle.tables import NAMES, dice, lobby, rolled, surprised, whole_match
from tests.render.pictures import changed, opened, pixels_of


def frames(data):
    return [frame.convert("RGB").tobytes() for frame in ImageSequence.Iterator(Image.open(io.BytesIO(data)))]


def test_a_replay_opens_on_the_final_board_and_then_shows_each_part():
    [match] = whole_match(2, 1)
    film = animate_match([match], NAMES)
    assert changed(film, draw_board(match, NAMES)) is None
    parts = sum(sheet.beetle.size for sheet in match.round.sheets)
    assert len(set(frames(film))) == 2 + parts


def test_a_typical_match_is_under_two_megabytes():
    assert len(animate_match(whole_match(6, 3), NAMES)) < 2_000_000


def test_a_hundred_rounds_of_six_are_under_eight_megabytes():
    assert len(animate_match(whole_match(6, 100, BRITISH), NAMES)) < 8_000_000


def test_players_may_come_and_go_and_the_last_round_may_be_unfinished():
    first = rolled(lobby(2), dice(1))
    second = rolled(replace(first, seats=(*first.seats, *lobby(5).seats[2:])), dice(2, 30))
    second = replace(second, stage=Stage.OVER, round=second.round.without(3))
    assert opened(animate_match([first, second], NAMES)).size == opened(draw_board(rolled(lobby(5), []), NAMES)).size


def test_a_round_without_a_roll_is_still_a_film():
    assert len(frames(animate_match([rolled(lobby(2), [])], NAMES))) == 2


def test_a_leaver_is_seen_to_leave_and_stays_to_the_last_frame():
    match = rolled(lobby(3), dice(1, 20))
    film = Image.open(io.BytesIO(animate_match([replace(match, round=match.round.without(1))], NAMES)))
    is_marked = [pixels_of(frame.convert("RGB"), SOFT_INK) > 10_000 for frame in ImageSequence.Iterator(film)]
    assert (is_marked[0], is_marked[1], is_marked[-1]) == (True, False, True)


@pytest.mark.parametrize("staying", [2, 3, 4])
def test_a_round_with_fewer_players_fills_the_frame(staying):
    first = rolled(lobby(6), dice(1))
    second = rolled(
        replace(first, seats=tuple(replace(seat, present=seat.number < staying) for seat in first.seats)), []
    )
    still = opened(animate_match([first, second], NAMES))
    assert pixels_of(still.crop((0, still.height * 2 // 3, *still.size)), PAPER) > 40_000


def test_each_round_is_replayed_with_the_beetles_that_it_had(monkeypatch):
    laid = []
    monkeypatch.setattr(sheet, "lay_beetle", lambda _canvas, _at, drawing, _scale: laid.append(drawing.design))
    rounds = [surprised(match, seed) for seed, match in enumerate(whole_match(2, 2))]
    animate_match(rounds, NAMES)
    first, second = ({seat.design for seat in match.seats} for match in rounds)
    # The still of the ending comes first.
    assert [number for number, _same in groupby(1 if design in first else 2 for design in laid)] == [2, 1, 2]
    assert set(laid) == first | second
