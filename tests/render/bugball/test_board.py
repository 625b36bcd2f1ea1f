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
from bugbox.games.bugball.events import BallStop, Crawled, Kicked, Moved, Pushed
from bugbox.games.bugball.field import GOALS, LENGTHS, WINGS, Field, Team
from bugbox.games.bugball.geometry import Point, flip
from bugbox.games.bugball.marks import Ghost, Mark, Overlay, Tone
from bugbox.games.bugball.position import Ending, Outcome, Phase
from bugbox.games.bugball.setting_up import least_ball_depth
from bugbox.render.bugball.badges import badge_places, badge_size
from bugbox.render.bugball.bars import status_tag
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.creatures import DRAWINGS, name_of, portrait
from bugbox.render.bugball.discs import RIBBON_DROP, Guise, disc, ribbon_at
from bugbox.render.bugball.goal import place_in_net
from bugbox.render.bugball.view import FieldView
from bugbox.render.names import Name
from bugbox.render.palette import GOLD, PAPER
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
from tests.render.bugball.looking import changed, differs_near, opened
from tests.render.pictures import is_within, pixels_of

CASES = json.loads((Path(__file__).parents[2] / "cases" / "bugball.json").read_text(encoding="utf-8"))
START = kick_off()
VIEW = FieldView.fitting(STANDARD)
BLUE = START.team(Team.BLUE)[0]


def with_blue(**changes):
    return START.with_piece(replace(BLUE, **changes))


def square_round(at, radius):
    return tuple(round(side) for side in (at[0] - radius, at[1] - radius, at[0] + radius, at[1] + radius))


def test_a_disc_is_large_on_a_desktop_and_on_a_phone():
    width, height = opened(draw_board(START, NAMES)).size
    here, nowhere = (replace(START, pieces=pieces) for pieces in ((replace(BLUE, at=Point(6, 5)),), ()))
    left, _top, right, _bottom = changed(draw_board(here, NAMES), draw_board(nowhere, NAMES))
    across = min(right - left, VIEW.unit)
    assert across * min(550 / width, 350 / height) >= 27
    assert across * 330 / width >= 31


def test_on_every_field_most_of_a_disc_outside_a_corner_shows():
    for sizes in product(LENGTHS, GOALS, WINGS):
        field = Field(*sizes)
        view = FieldView.fitting(field)
        for corner in (Point(-0.5, -0.5), Point(field.width + 0.5, field.length + 0.5)):
            assert view.within(view.pixel(corner), view.unit / 4) == view.pixel(corner)


def test_red_defends_the_top():
    picture = opened(draw_board(START, NAMES))
    top, bottom = (picture.getpixel(VIEW.pixel(STANDARD.spot(team, 4.1, -0.1))) for team in (Team.RED, Team.BLUE))
    assert VIEW.pixel(Point(0, 10))[1] < VIEW.pixel(Point(0, 0))[1]
    assert top[0] > top[2]
    assert bottom[2] > bottom[0]


def test_a_disc_is_drawn_where_it_stands():
    here, there = Point(1.5, 7.5), Point(7.5, 7.5)
    strangers = (replace(START, pieces=(replace(BLUE, id="b1", at=at),)) for at in (here, there))
    left, top, right, bottom = changed(*(draw_board(position, NAMES) for position in strangers))
    assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx(VIEW.pixel(Point(4.5, 7.5)), abs=4)
    assert right - left == pytest.approx(7 * VIEW.unit, abs=6)


def test_having_moved_shows_on_the_disc():
    box = changed(draw_board(START, NAMES), draw_board(with_blue(moved=True), NAMES))
    assert is_within(box, square_round(VIEW.pixel(BLUE.at), VIEW.unit / 2))


@pytest.mark.parametrize("skill", ["speed", "strength", "kick"])
@pytest.mark.parametrize("above", [Point(6, 9), Point(6, 6), Point(6.5, 5.87), Point(5.29, 5.71)])
def test_each_number_shows_on_the_disc_also_under_a_neighbour_s_name(skill, above):
    neighbour = replace(START.team(Team.RED)[0], at=above)
    pictures = [
        draw_board(replace(START, pieces=(replace(BLUE, at=Point(6, 5), **{skill: number}), neighbour)), NAMES)
        for number in (1, 5)
    ]
    _left, top, _right, bottom = box = changed(*pictures)
    assert is_within(box, square_round(VIEW.pixel(Point(6, 5)), VIEW.unit / 2))
    assert bottom - top >= VIEW.unit * 0.17


def test_one_who_is_out_shows_in_the_bar():
    assert changed(draw_board(START, NAMES), draw_board(with_blue(at=None), NAMES))[3] > VIEW.bar_top(Team.BLUE)


def share_of_name_shown(picture, view, piece, at, guise):
    ribbon = ribbon_at(view, piece, at, guise)
    solid = ribbon.image.getchannel("A").point(lambda alpha: 255 * (alpha == 255))
    astray = ImageChops.difference(picture.crop(ribbon.box), ribbon.image.convert("RGB")).convert("L")
    levels = astray.histogram(solid)
    return sum(levels[:40]) / sum(levels)


@pytest.mark.parametrize("field", [SMALLEST, STANDARD, LARGEST])
def test_every_name_shows_at_kick_off_and_in_a_crowd_of_marks_and_warnings(field):
    view = FieldView.fitting(field)
    for position in (kick_off(field), *(after for _before, _events, after in turns(field, most=4))):
        standing = position.standing()
        marks = tuple(Mark("10", at, tone=Tone.TACKLE) for at in standing.values())
        picture = opened(draw_board(position, NAMES, (), Overlay(marks=marks, threats=tuple(standing))))
        for who, at in standing.items():
            assert share_of_name_shown(picture, view, position.piece(who), at, Guise.READY) > 0.9


def test_a_ghost_and_a_crawl_hide_no_name():
    on_the_name = Point(BLUE.at.x, BLUE.at.y - RIBBON_DROP)
    overlay = Overlay(ghosts=(Ghost(None, on_the_name),), crawls=(Point(BLUE.at.x + 1, on_the_name.y),))
    assert share_of_name_shown(opened(draw_board(START, NAMES, (), overlay)), VIEW, BLUE, BLUE.at, Guise.READY) > 0.95


@pytest.mark.parametrize("is_a_mark", [False, True])
def test_a_covered_letter_is_written_again_on_the_grass(is_a_mark):
    beside_the_goal = Point(2.5, -0.5)
    bare = replace(START, pieces=())
    if is_a_mark:
        covered = draw_board(bare, NAMES, (), Overlay(marks=(Mark("1", beside_the_goal),)))
    else:
        covered = draw_board(replace(bare, pieces=(replace(BLUE, at=beside_the_goal),)), NAMES)
    assert differs_near(draw_board(bare, NAMES), covered, VIEW.pixel(Point(2.5, 0.3)), 8)


def test_two_digits_fit_in_the_margin():
    picture, view = opened(draw_board(kick_off(LARGEST), NAMES)), FieldView.fitting(LARGEST)
    left, top, _right, bottom = view.lines
    edge = left - round(0.78 * view.unit)  # Of the narrowest margin that any field has.
    assert not pixels_of(picture.crop((0, top + 9, edge + 3, bottom - 9)), PAPER)
    assert pixels_of(picture.crop((edge + 3, top + 9, edge + 9, bottom - 9)), PAPER)


@pytest.mark.parametrize("outcome", [Outcome(Ending.AGREED, None), *(Outcome(Ending.RESIGNED, team) for team in Team)])
def test_the_result_hides_no_disc(outcome):
    position = replace(with_blue(at=Point(4.5, 5)), ball=Point(4, 6.5))
    playing, over = draw_board(position, NAMES), draw_board(replace(position, phase=Phase.OVER, outcome=outcome), NAMES)
    assert opened(playing).crop(VIEW.lines) != opened(over).crop(VIEW.lines)
    assert not any(differs_near(playing, over, VIEW.pixel(at), VIEW.unit / 2) for at in position.discs())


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
    assert VIEW.bar < top < bottom < VIEW.bar_top(Team.BLUE)


def test_every_turn_and_ending_looks_different():
    draws = {Ending.AGREED, Ending.NO_KICKS, Ending.TURN_LIMIT}
    outcomes = [Outcome(ending, None) for ending in draws]
    outcomes += [Outcome(ending, team) for ending in set(Ending) - draws for team in Team]
    positions = [replace(START, turn=team) for team in Team]
    positions += [replace(START, phase=Phase.OVER, outcome=outcome) for outcome in outcomes]
    assert len({draw_board(position, NAMES) for position in positions}) == len(positions)


@pytest.mark.parametrize("name", ["W" * 80, "田中 太郎" * 9])
def test_a_long_name_keeps_clear_of_the_turns_tag(name):
    position = replace(START, turn=Team.RED)
    _left, _top, right, bottom = changed(
        draw_board(position, NAMES), draw_board(position, {**NAMES, Team.RED: Name(name)})
    )
    assert right < status_tag(VIEW, Team.RED, "To play").left
    assert bottom <= VIEW.bar


ROUTE = (Point(5, 3), Point(6, 3), Point(7, 3))


@pytest.mark.parametrize(
    ("event", "spots"),
    [
        (Moved(BLUE.id, ROUTE, Point(7, 3.8)), (ROUTE[0], Point(7, 3.8))),
        (Pushed(BLUE.id, "hop", ROUTE, None), ROUTE),
        (Kicked(BLUE.id, ROUTE, BallStop.FREE), ROUTE),
        (Crawled(90, ROUTE[:2], BallStop.FREE), ROUTE[:2]),
    ],
)
def test_events_leave_a_trace(event, spots):
    plain, traced = draw_board(START, NAMES), draw_board(START, NAMES, [event])
    assert all(differs_near(plain, traced, VIEW.pixel(spot)) for spot in spots)
    assert not differs_near(plain, traced, VIEW.pixel(Point(2, 7)), VIEW.unit)


def test_only_the_last_kick_is_traced():
    first, last = Kicked(BLUE.id, (Point(2, 7), Point(3, 7)), BallStop.FREE), Kicked(BLUE.id, ROUTE, BallStop.FREE)
    events = [first, Crawled(90, (Point(3, 7), Point(4, 7)), BallStop.FREE), last]
    assert draw_board(START, NAMES, events) == draw_board(START, NAMES, [last]) != draw_board(START, NAMES)


def test_a_threat_has_a_warning_on_its_shoulder_unless_it_is_out():
    warned = Overlay(threats=(BLUE.id,))
    box = changed(draw_board(START, NAMES), draw_board(START, NAMES, (), warned))
    assert is_within(box, square_round(VIEW.pixel(BLUE.at), VIEW.unit * 0.65))
    assert draw_board(with_blue(at=None), NAMES, (), warned) == draw_board(with_blue(at=None), NAMES)


@pytest.mark.parametrize("others", [(), (Point(2, 7),)])
def test_a_crawl_is_a_ring_of_one_flip_and_gold_only_where_it_scores(others):
    def drawn(*crawls):
        return draw_board(replace(START, pieces=()), NAMES, (), Overlay(crawls=crawls + others if crawls else ()))

    def gold(file, spot):
        return pixels_of(opened(file).crop(square_round(VIEW.pixel(spot), 14)), GOLD)

    plain, midfield, by_the_goal = drawn(), drawn(Point(6, 5)), drawn(Point(4.5, 8.7))
    assert all(differs_near(plain, midfield, VIEW.pixel(flip(Point(6, 5), way))) for way in range(0, 360, 45))
    assert not differs_near(plain, midfield, VIEW.pixel(Point(6, 5)))
    assert gold(by_the_goal, Point(4.5, 9.5))
    assert not gold(by_the_goal, Point(4.5, 7.7))
    assert not gold(midfield, Point(6, 6))


def test_a_column_of_marks_stands_on_its_squares():
    view, spots = FieldView.fitting(LARGEST), [Point(0.5, row + 0.5) for row in range(5, 16)]
    marks = [Mark(str(row), spot) for row, spot in enumerate(spots, start=6)]
    assert badge_places(view, marks, []) == [view.pixel(spot) for spot in spots]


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


def test_a_formation_is_previewed_with_named_ghosts():
    position = drafted()
    spots = formation(position)
    preview = draw_board(position, NAMES, (), Overlay(ghosts=tuple(Ghost(*each) for each in spots.items())))
    for who, at in spots.items():
        assert share_of_name_shown(opened(preview), VIEW, position.piece(who), at, Guise.GHOST) > 0.9


@pytest.mark.parametrize("field", [SMALLEST, STANDARD, LARGEST])
def test_badges_show_whole_and_hide_no_others_label(field):
    view, lots = FieldView.fitting(field), random.Random(0)
    for _before, _events, position in turns(field, most=8):
        spots = [*lots.sample(position.discs(), 5), *[Point(-0.4, lots.uniform(0, 1))] * 4]
        places = badge_places(view, [Mark("1", spot) for spot in spots], position.discs())
        assert min(math.dist(*pair) for pair in combinations(places, 2)) > badge_size(view) * 0.7
        assert all(view.within(place, view.unit * 0.3) == place for place in places)


@pytest.mark.parametrize("field", [SMALLEST, STANDARD, LARGEST])
def test_a_busy_board_is_under_100_kb(field):
    _before, events, position = max(turns(field, most=8), key=lambda turn: len(turn[1]))
    marks = tuple(Mark(str(index), at, tone=Tone.TACKLE) for index, at in enumerate(position.discs()[:6]))
    assert len(draw_board(position, NAMES, events, Overlay(None, position.ball, 4, marks))) < 100_000


def test_the_referees_cases_are_drawn_with_their_balls():
    verdicts = [judge(msgspec.convert(case, Case)) for case in CASES[::4]]
    for position, events, *_rest in verdicts:
        picture, view = opened(draw_board(position, {}, events)), FieldView.fitting(position.field)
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
        grey = disc(replace(BLUE, id="fizz", team=team), 100).convert("L")
        # The sides, which neither this face, the numbers nor the name covers.
        levels = [grey.getpixel(polar((60, 60), 43, degrees)) for degrees in (*range(175, 205, 5), *range(-20, 10, 5))]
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
