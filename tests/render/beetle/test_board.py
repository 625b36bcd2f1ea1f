from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bugbox.games.beetle.call import Call
from bugbox.games.beetle.match import COLOURS, Match, Seat, SeatKind, Stage
from bugbox.games.beetle.parts import AMERICAN, BILLE, BRITISH, Part
from bugbox.games.beetle.seating import get_up
from bugbox.render.background import BANNER, WIDTH, grown
from bugbox.render.beetle import captions
from bugbox.render.beetle import sheet as sheet_module
from bugbox.render.beetle.art import Drawing, draw_beetle
from bugbox.render.beetle.board import draw_board
from bugbox.render.beetle.crayons import CRAYONS
from bugbox.render.beetle.layout import FRAME, Layout
from bugbox.render.beetle.palette import round_palette
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.palette import BLUE, GOLD, PAPER, RED, SOFT_INK
from bugbox.render.prizes import SUNSHINE
from tests.render.beetle.tables import NAMES, dice, in_style, lobby, rolled, surprised
from tests.render.pictures import HARD_NAMES, changed, is_within, opened, pixels_of


def sheets(match, names=NAMES):
    """Each sheet with its frame, cut out of the board."""
    picture, count = opened(draw_board(match, names)), len(match.round.sheets)
    return [picture.crop(grown(slot.area, FRAME)) for slot in Layout.seating(count).slots(count)]


def celebrating(match):
    return [pixels_of(sheet, SUNSHINE) > 2000 for sheet in sheets(match)]


@pytest.mark.parametrize("table", [BILLE, BRITISH, AMERICAN], ids=lambda table: table.name)
@pytest.mark.parametrize("players", range(2, 7))
def test_every_stage_has_its_own_small_picture(players, table):
    waiting = surprised(lobby(players, table))
    won = rolled(waiting, dice(1))
    stages = [
        waiting,
        rolled(waiting, []),
        rolled(waiting, dice(1, players * 14)),
        replace(won, call=Call.AWAITED),
        won,
        replace(won, stage=Stage.OVER),
    ]
    boards = [draw_board(match, dict(enumerate(HARD_NAMES))) for match in stages]
    assert len(set(boards)) == len(stages)
    for board in boards:
        assert len(board) < 100_000
        assert opened(board).height <= WIDTH * 1.25


@pytest.mark.parametrize("players", range(1, 7))
def test_sheets_lie_apart_on_the_table(players):
    layout = Layout.seating(players)
    areas = [grown(slot.area, FRAME) for slot in layout.slots(players)]
    assert all(is_within(area, (0, BANNER - FRAME, WIDTH, layout.height)) for area in areas)
    assert all(one[2] <= other[0] or one[3] <= other[1] for one, other in combinations(areas, 2))


def test_only_the_sheet_with_the_turn_is_framed():
    match = rolled(lobby(3), [1])
    assert [sheet.getpixel((3, 150)) == GOLD for sheet in sheets(match)] == [False, True, False]


def test_the_turn_shows_without_colour():
    tapes = [sheet.convert("L").getpixel((72, 40)) for sheet in sheets(rolled(lobby(3), [1]))]
    assert tapes[1] + 80 < min(tapes[0], tapes[2])


@pytest.mark.parametrize(("fresh", "red"), [(0, []), (1, [2]), (2, [1, 2]), (3, [0, 1, 2])])
def test_the_dice_of_the_latest_tap_lie_in_a_red_splash(fresh, red):
    match = replace(rolled(lobby(3, first_look=4), [1, 2, 3]), fresh=fresh)
    assert [seat for seat, sheet in enumerate(sheets(match)) if pixels_of(sheet, RED) > 200] == red


def test_points_and_marks_each_look_different_and_stay_on_their_sheet():
    match = rolled(lobby(3), dice(2, 20))
    changes = [{"points": 3}, {"kind": SeatKind.COMPUTER}, {"auto": True}, {"missed": 2}]
    boards = [draw_board(match.with_seat(replace(match.seats[1], **change)), NAMES) for change in changes]
    assert len(set(boards)) == len(changes)
    for board in boards:
        assert is_within(changed(draw_board(match, NAMES), board), Layout.seating(3).slots(3)[1].area)


@pytest.mark.parametrize("name", HARD_NAMES)
def test_a_name_stays_between_the_die_and_the_points(name):
    match = rolled(lobby(3), [1])
    left, top, right, _bottom = Layout.seating(3).slots(3)[2].area
    box = changed(draw_board(match, NAMES), draw_board(match, {**NAMES, 2: name}))
    assert is_within(box, (left + 54, top, right - 54, top + 62))


def test_every_roll_of_a_long_wait_shows():
    drawings = [sheets(rolled(lobby(2), [1, 1] * wait))[0].crop((0, 90, 400, 400)) for wait in range(18)]
    assert len({drawing.tobytes() for drawing in drawings}) == len(drawings)


def test_the_winner_celebrates_but_not_after_a_walkover():
    won = rolled(lobby(3), dice(1))
    assert celebrating(won) == [seat == won.round.winner for seat in range(3)]
    pair = rolled(lobby(2), dice(1, 9))
    assert celebrating(replace(pair, stage=Stage.BETWEEN, round=pair.round.without(0))) == [False, False]


def test_all_leaders_are_crowned_when_the_match_is_stopped():
    match = replace(rolled(lobby(3), [1, 1]), stage=Stage.OVER)
    assert celebrating(match) == [False] * 3
    for seat in (0, 2):
        match = match.with_seat(replace(match.seats[seat], points=2))
    assert celebrating(match) == [True, False, True]
    assert captions.headline(match, NAMES) == "\u2068Åse\u2069 and Grandma Sigrid share the title!"


def test_an_abandoned_lobby_offers_no_seats():
    assert changed(draw_board(Match(), {}), draw_board(Match(stage=Stage.OVER), {}))[3] > BANNER


@pytest.mark.parametrize(("share", "words"), [(0, "0%"), (0.001, "<1%"), (0.337, "34%"), (0.999, ">99%"), (1, "100%")])
def test_a_chance_is_never_rounded_to_a_certainty(share, words):
    assert captions.chance(share) == words


@pytest.mark.parametrize("style", range(10))
@pytest.mark.parametrize("colour", range(COLOURS))
def test_the_fixed_palette_is_true_to_the_drawing(style, colour):
    exact = Image.new("RGB", (400, 400), PAPER)
    draw_beetle(
        exact, (200, 200), Drawing(in_style(style, colour), replace(BRITISH.whole, tail=1), newest=Part.WING), 1.5
    )
    errors = ImageChops.difference(exact, round_palette().indexed(exact).convert("RGB")).convert("L").histogram()
    assert sum(errors[16:]) < sum(errors) * 0.005


def with_guest(match):
    return match.with_seat(replace(match.seats[2], kind=SeatKind.GUEST, guardian=1))


def with_computers(match):
    return replace(match, seats=(match.seats[0], *(replace(seat, kind=SeatKind.COMPUTER) for seat in match.seats[1:])))


@pytest.mark.parametrize(
    ("match", "leavers", "gone"),
    [
        (rolled(lobby(4), []), [3], [3]),
        (rolled(lobby(4), dice(1, 30)), [0], [0]),
        (with_guest(rolled(lobby(4), dice(1, 30))), [1], [1, 2]),
        (rolled(lobby(4), dice(1, 30)), [0, 1, 3], [0, 1, 3]),
        (with_computers(rolled(lobby(4), dice(1, 30))), [0], [0]),
    ],
    ids=["before the first roll", "the host", "a guardian", "all but one", "the last person"],
)
def test_a_leavers_sheet_stays_and_is_marked(match, leavers, gone):
    for seat in leavers:
        match = get_up(match, seat)
    assert [seat for seat, sheet in enumerate(sheets(match)) if pixels_of(sheet, SOFT_INK) > 6000] == gone


def test_leaders_too_many_to_name_are_counted():
    match = lobby(6)
    tied = replace(match, stage=Stage.OVER, seats=tuple(replace(seat, points=1) for seat in match.seats))
    assert captions.headline(tied, NAMES) == "6 players share the title!"


def test_a_board_over_the_limit_is_packed_tighter_and_looks_the_same(monkeypatch):
    match = rolled(lobby(6), dice(1, 30))
    usual = draw_board(match, NAMES)
    monkeypatch.setattr("bugbox.render.encode._MOST_BYTES", len(usual))
    tight = draw_board(match, NAMES)
    assert len(tight) < len(usual)
    assert changed(usual, tight) is None


@pytest.mark.parametrize("rolls", [None, 0, 30, 5000], ids=["lobby", "no body", "half drawn", "won"])
def test_a_chosen_colour_takes_the_place_of_the_species_own(rolls):
    purple, green = 2, 5
    match = Match(tuple(Seat(number, SeatKind.PERSON, purple, colour=green) for number in range(2)))
    picture = opened(draw_board(match if rolls is None else rolled(match, dice(1, rolls)), NAMES))
    assert pixels_of(picture, tape_colour(green)) > 2000
    assert pixels_of(picture, tape_colour(purple)) + pixels_of(picture, CRAYONS[purple].shell) < 50
    assert rolls is None or pixels_of(picture, CRAYONS[green].shell) > 200


def test_a_familys_sheets_have_no_percentages(monkeypatch):
    written = []
    monkeypatch.setattr(captions, "chance", lambda share: written.append(share) or "50%")
    match = rolled(lobby(2), [6, 1])
    draw_board(match.with_seat(replace(match.seats[1], kind=SeatKind.GUEST, guardian=0)), NAMES)
    assert not written
    draw_board(match, NAMES)
    assert len(written) == 2


def test_the_banner_tells_a_players_own_roll_rather_than_the_computers_after_it():
    def banner(*faces):
        match = replace(rolled(lobby(2), faces), fresh=2)
        match = match.with_seat(replace(match.seats[1], kind=SeatKind.COMPUTER))
        return opened(draw_board(match, NAMES)).crop((0, 0, WIDTH, 90))

    assert banner(6, 2) == banner(6, 3) != banner(4, 3)


@pytest.mark.parametrize("rolls", [None, 0, 9, 18, 40])
def test_a_board_shows_the_style_of_each_part_that_is_drawn_and_of_no_other(rolls):
    match = surprised(lobby(2, BRITISH))
    match = match if rolls is None else rolled(match, dice(1, rolls))
    seat, board = match.seats[0], draw_board(match, NAMES)
    for part in Part:
        other = replace(seat, styled=seat.design.with_style(part, seat.design.style(part) + 1))
        assert (draw_board(match.with_seat(other), NAMES) != board) == bool(match.earned(0).count(part)), part


def test_a_part_that_cannot_be_drawn_makes_off_but_only_after_the_latest_tap():
    def drawing(face, fresh):
        match = replace(rolled(lobby(2), [face]), fresh=fresh)
        return sheets(match)[0].crop((0, 90, 400, 400)).tobytes()

    assert len({drawing(face, 1) for face in range(1, 6)}) == 5
    assert len({drawing(face, 0) for face in range(1, 6)}) == 1


@pytest.mark.parametrize("stage", [Stage.BETWEEN, Stage.OVER])
def test_the_cry_the_name_and_the_crown_wait_for_the_call(stage, monkeypatch):
    cheers = []
    monkeypatch.setattr(sheet_module, "_draw_cheer", lambda _picture, _slot, *rest: cheers.append((rest[0], rest[-1])))
    won = rolled(lobby(3), dice(1))
    won = replace(won.with_seat(replace(won.caller, styled=in_style(9))), stage=stage)
    draw_board(waiting := replace(won, call=Call.AWAITED), NAMES)
    assert not cheers
    assert captions.headline(waiting, NAMES).endswith("has a whole beetle!")
    draw_board(won, NAMES)
    assert cheers == [("Beetle!" if stage is Stage.BETWEEN else "Overall winner!", "Captain Dizzy Barksprings")]


def test_the_others_get_a_rosette_when_the_round_is_won():
    def rosettes(match):
        return [pixels_of(sheet.crop((0, 320, 100, 430)), BLUE) > 400 for sheet in sheets(match)]

    won = rolled(lobby(3), dice(1))
    assert rosettes(won) == [seat != won.round.winner for seat in range(3)]
    assert rosettes(rolled(lobby(3), dice(1, 30))) == [False] * 3
