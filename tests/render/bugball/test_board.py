import json
import math
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace
from PIL import ImageChops, ImageStat

from bugbox.games.bugball.cases import Case, judge
from bugbox.games.bugball.characters import ROSTER
from bugbox.games.bugball.events import Crawled, Kicked, Moved, Pushed, Returned, Stop
from bugbox.games.bugball.field import GOALS, LENGTHS, WINGS, Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.marks import Ghost, Mark, Overlay, Tone
from bugbox.games.bugball.position import Ending, Outcome, Phase
from bugbox.games.bugball.setting_up import least_ball_depth
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.creatures import DRAWINGS, name_of, portrait
from bugbox.render.bugball.discs import disc
from bugbox.render.bugball.goal import place_in_net
from bugbox.render.bugball.name_tags import name_tags
from bugbox.render.bugball.overlay import badge_places
from bugbox.render.bugball.shapes import dot
from bugbox.render.bugball.strips import HEADLINE
from bugbox.render.names import Name
from bugbox.render.palette import INK
from bugbox.render.pen import polar
from tests.render.bugball.games import (
    LARGEST,
    NAMES,
    SMALLEST,
    STANDARD,
    drafted,
    formation,
    kick_off,
    lined_up,
    turns,
)
from tests.render.bugball.looking import board_view, changed, differs_near, opened

CASES = json.loads((Path(__file__).parents[2] / "cases" / "bugball.json").read_text(encoding="utf-8"))
START = kick_off()
VIEW = board_view(STANDARD)
BLUE = START.team(Team.BLUE)[0]


def with_blue(**changes):
    return START.with_piece(replace(BLUE, **changes))


def test_on_every_field_a_disc_outside_a_corner_shows_whole():
    for sizes in product(LENGTHS, GOALS, WINGS):
        field = Field(*sizes)
        view = board_view(field)
        for corner in (Point(-0.5, -0.5), Point(field.width + 0.5, field.length + 0.5)):
            assert view.within(view.pixel(corner), view.unit / 2) == view.pixel(corner)


def test_red_defends_the_top():
    picture = opened(draw_board(START, NAMES))
    top, bottom = (picture.getpixel(VIEW.pixel(STANDARD.spot(team, 4.1, -0.1))) for team in (Team.RED, Team.BLUE))
    assert VIEW.pixel(Point(0, 10))[1] < VIEW.pixel(Point(0, 0))[1]
    assert top[0] > top[2]
    assert bottom[2] > bottom[0]


def test_a_disc_is_drawn_where_it_stands():
    here, there = Point(1.5, 7.5), Point(7.5, 7.5)
    # A stranger has no name tag to stick out.
    strangers = (replace(START, pieces=(replace(BLUE, id="b1", at=at),)) for at in (here, there))
    left, top, right, bottom = changed(*(draw_board(position, NAMES) for position in strangers))
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(VIEW.pixel(Point(4.5, 7.5)), abs=4)
    assert right - left == pytest.approx(7 * VIEW.unit, abs=6)


@pytest.mark.parametrize("change", [{"moved": True}, {"at": None}])
def test_a_characters_state_shows_on_its_disc_and_in_the_strip(change):
    before, after = draw_board(START, NAMES), draw_board(with_blue(**change), NAMES)
    assert differs_near(before, after, VIEW.pixel(BLUE.at), VIEW.unit / 2)
    assert changed(before, after)[3] > VIEW.band_top(Team.BLUE)


@pytest.mark.parametrize("number", ["speed", "strength", "kick"])
def test_numbers_show_only_in_the_strip(number):
    assert changed(draw_board(START, NAMES), draw_board(with_blue(**{number: 9}), NAMES))[1] > VIEW.band_top(Team.BLUE)


@pytest.mark.parametrize("field", [SMALLEST, STANDARD, LARGEST])
def test_name_tags_hide_neither_a_face_nor_each_other(field):
    view = board_view(field)
    for _before, _events, position in turns(field, most=8):
        tags = name_tags(view, position, [])
        faces = [dot(view.pixel(centre), view.unit * 0.28, INK) for centre in position.discs()]
        assert tags
        assert not any(one.meets(other.box) for one, other in (*combinations(tags, 2), *product(tags, faces)))


def test_a_name_tag_gives_way_to_a_badge():
    alone = replace(START, pieces=(replace(BLUE, at=Point(6, 5)),))
    [below] = name_tags(VIEW, alone, [])
    [above] = name_tags(VIEW, alone, [dot(VIEW.pixel(Point(6, 4.2)), 26, INK)])
    assert above.top < VIEW.pixel(Point(6, 5))[1] < below.top


@pytest.mark.parametrize("outcome", [Outcome(Ending.AGREED, None), *(Outcome(Ending.RESIGNED, team) for team in Team)])
def test_the_result_hides_neither_the_field_nor_a_players_name(outcome):
    playing = opened(draw_board(START, NAMES))
    over = opened(draw_board(replace(START, phase=Phase.OVER, outcome=outcome), NAMES))
    names = [(0, VIEW.band_top(team), VIEW.width // 2, VIEW.band_top(team) + HEADLINE) for team in Team]
    for box in (*names, (0, VIEW.band, VIEW.width, VIEW.band_top(Team.BLUE))):
        assert playing.crop(box) == over.crop(box)


@pytest.mark.parametrize(("ending", "winner"), list(product((Ending.GOAL, Ending.OWN_GOAL), Team)))
def test_a_goal_off_the_post_ends_in_the_losers_net(ending, winner):
    touching = replace(START, pieces=(), ball=STANDARD.spot(winner.other, 6.5, 0.5))
    scored = replace(touching, phase=Phase.OVER, outcome=Outcome(ending, winner))
    net = place_in_net(scored)
    assert 3.5 <= net.x <= 5.5
    assert -1 < STANDARD.depth(winner.other, net) < 0
    empty, goal = draw_board(replace(touching, ball=None), NAMES), draw_board(scored, NAMES)
    assert all(differs_near(empty, goal, VIEW.pixel(spot)) for spot in (net, touching.ball))
    assert not differs_near(empty, goal, VIEW.pixel(Point(6.85, touching.ball.y)), 6)


def test_a_push_is_broader_than_a_move_whatever_its_colour():
    path, plain = (Point(5, 3), Point(6, 3), Point(7, 3)), draw_board(START, NAMES)
    events = Moved(BLUE.id, path, path[-1]), Pushed(BLUE.id, "hop", path, path[-1])
    beside = VIEW.pixel(Point(6.75, 3.15))
    assert [differs_near(plain, draw_board(START, NAMES, [event]), beside, 5) for event in events] == [False, True]


def test_nobody_is_out_before_the_line_up():
    waiting, placed = (replace(position, phase=Phase.LINE_UP, turn=Team.BLUE) for position in (drafted(), lined_up()))
    _left, top, _right, bottom = changed(draw_board(waiting, NAMES), draw_board(placed, NAMES))
    assert VIEW.band < top < bottom < VIEW.band_top(Team.BLUE)


def test_every_turn_and_ending_looks_different():
    outcomes = [Outcome(ending, None) for ending in (Ending.AGREED, Ending.NO_KICKS)]
    outcomes += [Outcome(ending, team) for ending in set(Ending) - {Ending.AGREED, Ending.NO_KICKS} for team in Team]
    positions = [replace(START, turn=team) for team in Team]
    positions += [replace(START, phase=Phase.OVER, outcome=outcome) for outcome in outcomes]
    assert len({draw_board(position, NAMES) for position in positions}) == len(positions)


def test_a_long_name_keeps_to_its_half_of_the_strip():
    _left, _top, right, bottom = changed(
        draw_board(START, NAMES), draw_board(START, {**NAMES, Team.RED: Name("W" * 80)})
    )
    assert right < VIEW.width / 2
    assert bottom < VIEW.band


ROUTE = (Point(5, 3), Point(6, 3), Point(7, 3))


@pytest.mark.parametrize(
    ("event", "spots"),
    [
        (Moved(BLUE.id, ROUTE, Point(7, 3.8)), (*ROUTE, Point(7, 3.5))),
        (Pushed(BLUE.id, "hop", ROUTE, None), ROUTE),
        (Kicked(BLUE.id, ROUTE, Stop.FREE), ROUTE),
        (Crawled(90, ROUTE[:2], Stop.FREE), ROUTE[:2]),
        (Returned(BLUE.id, Point(2.5, -0.5)), [Point(2.1, -0.5)]),
    ],
)
def test_events_leave_a_trace_at_every_landing(event, spots):
    plain, traced = draw_board(START, NAMES), draw_board(START, NAMES, [event])
    assert all(differs_near(plain, traced, VIEW.pixel(spot)) for spot in spots)
    assert not differs_near(plain, traced, VIEW.pixel(Point(2, 7)), VIEW.unit)


def test_the_reach_is_a_circle_of_flips():
    plain, lit = (
        draw_board(START, NAMES),
        draw_board(START, NAMES, (), Overlay(reach_from=Point(6, 5), reach=2)),
    )
    expected = (*VIEW.pixel(Point(4, 7)), *VIEW.pixel(Point(8, 3)))
    assert changed(plain, lit) == pytest.approx(expected, abs=6)
    assert not differs_near(plain, lit, VIEW.pixel(Point(7.8, 6.8)))


@pytest.mark.parametrize("team", Team)
def test_the_ball_zone_begins_ahead_of_the_placers_team(team):
    position = replace(lined_up(), turn=team)
    lit, plain = draw_board(position, NAMES), draw_board(replace(position, phase=Phase.LINE_UP), NAMES)
    behind, ahead = (VIEW.pixel(STANDARD.spot(team, 1.5, least_ball_depth(position) + by)) for by in (-0.3, 0.3))
    assert differs_near(plain, lit, ahead)
    assert not differs_near(plain, lit, behind)


def test_labels_tones_ghosts_and_headings_all_show():
    spot, ghost = Point(6, 5), Ghost(BLUE.id, Point(6, 5))
    overlays = [Overlay(marks=(Mark(label, spot, tone=tone),)) for label in "12" for tone in Tone]
    overlays += [Overlay(ghosts=(ghost,), heading=heading) for heading in (None, 0, 90)]
    overlays += [Overlay(), Overlay(chosen=BLUE.id), Overlay(ghosts=(Ghost(None, spot),))]
    overlays += [Overlay(ghosts=(replace(ghost, path=(Point(5, 5), spot)),))]
    assert len({draw_board(START, NAMES, (), overlay) for overlay in overlays}) == len(overlays)


def test_a_formation_is_previewed_with_ghosts():
    position = drafted()
    spots = formation(position)
    preview = draw_board(position, NAMES, (), Overlay(ghosts=tuple(Ghost(*each) for each in spots.items())))
    assert all(differs_near(draw_board(position, NAMES), preview, VIEW.pixel(at)) for at in spots.values())


@pytest.mark.parametrize("field", [SMALLEST, STANDARD, LARGEST])
def test_badges_hide_neither_each_other_nor_a_face(field):
    view, lots = board_view(field), random.Random(0)
    for _before, _events, position in turns(field, most=8):
        spots = [*lots.sample(position.discs(), 5), *[Point(-0.4, lots.uniform(0, 1))] * 4]
        faces = [view.pixel(centre) for centre in position.discs()]
        places = badge_places(view, [Mark("1", spot) for spot in spots], faces)
        assert min(math.dist(*pair) for pair in combinations(places, 2)) > 48
        assert min(math.dist(*pair) for pair in product(places, faces)) > view.unit / 2 + 20
        assert all(view.within(place, 24) == place for place in places)


@pytest.mark.parametrize("field", [SMALLEST, STANDARD, LARGEST])
def test_a_busy_board_is_under_100_kb(field):
    _before, events, position = max(turns(field, most=8), key=lambda turn: len(turn[1]))
    marks = tuple(Mark(str(index), at, tone=Tone.TACKLE) for index, at in enumerate(position.discs()[:6]))
    assert len(draw_board(position, NAMES, events, Overlay(None, position.ball, 4, marks))) < 100_000


def test_the_referees_cases_are_drawn_with_their_balls():
    verdicts = [judge(msgspec.convert(case, Case)) for case in CASES[::4]]
    for position, events, *_rest in verdicts:
        picture, view = opened(draw_board(position, {}, events)), board_view(position.field)
        assert picture.size == (view.width, view.height)
        if position.ball and not place_in_net(position):
            x, y = view.pixel(position.ball)
            dark_patch = picture.getpixel((x, y + view.unit * 0.24))
            assert max(dark_patch) < 100


def test_threads_draw_what_one_thread_draws():
    positions = [kick_off(Field(length, 4, 2), seed=length) for length in (9, 11, 13)] * 2
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda position: draw_board(position, NAMES), positions))
    assert together == [draw_board(position, NAMES) for position in positions]


def test_teams_differ_in_pattern_as_well_as_colour():
    def contrast_round_the_rim(team):
        grey = disc(replace(BLUE, team=team), 100).convert("L")
        levels = [grey.getpixel(polar((60, 60), 43, degrees)) for degrees in range(0, 360, 5)]
        return max(levels) - min(levels)

    assert contrast_round_the_rim(Team.BLUE) < 20
    assert contrast_round_the_rim(Team.RED) > 100


def test_every_character_has_a_creature_of_its_own_even_when_tiny():
    assert {character.id for character in ROSTER} == DRAWINGS.keys()
    for one, other in combinations((portrait(who, 28) for who in DRAWINGS), 2):
        *colour, silhouette = ImageStat.Stat(ImageChops.difference(one, other)).mean
        assert silhouette > 15
        assert max(colour) > 25


def test_unknown_ids_keep_their_name_and_get_different_creatures():
    assert (name_of("zip"), name_of("b1")) == ("Zip", "b1")
    assert len({portrait(f"b{number}", 28).tobytes() for number in range(5)}) == 5


@pytest.mark.parametrize("who", ["x" * 32, "\n", "虫", "\ud800"])
def test_any_id_stays_on_its_disc(who):
    left, top, right, bottom = disc(replace(BLUE, id=who), 100).getchannel("A").getbbox()
    assert max(right - left, bottom - top) < 110


def test_strangers_with_the_same_face_are_told_apart_by_their_ids():
    one, other = next(
        pair for pair in combinations(map(str, range(11)), 2) if portrait(pair[0], 28) is portrait(pair[1], 28)
    )
    assert disc(replace(BLUE, id=one), 77) != disc(replace(BLUE, id=other), 77)
