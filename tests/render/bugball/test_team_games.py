import io

import pytest
from msgspec.structs import replace
from PIL import Image, ImageSequence

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.marks import Ghost, Overlay
from bugbox.games.bugball.position import Ending, Outcome
from bugbox.render.bugball.billing import Billing, short_names
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.cards import draw_draft
from bugbox.render.bugball.creatures import name_of
from bugbox.render.bugball.discs import NAME_SIZE, RIBBON_DROP
from bugbox.render.bugball.replay import animate
from bugbox.render.bugball.sides import draw_sides
from bugbox.render.bugball.view import FieldView
from bugbox.render.cache import cached_art
from bugbox.render.names import Name
from bugbox.render.text import fit
from tests.render.bugball.games import NAMES, SMALLEST, STANDARD, drafted, kick_off, turns
from tests.render.bugball.looking import differs_near
from tests.render.pictures import HARD_NAMES, changed, opened

VIEW = FieldView.fitting(STANDARD)


def shortened(*names):
    return list(short_names(dict(enumerate(map(Name, names), start=2))).values())


def all_owned_by(position, name):
    return Billing(owners={piece.id: Name(name) for piece in position.pieces})


def test_short_names_keep_what_tells_people_apart():
    assert shortened("Mummo", "Bartholomew the Third", "~Åse~") == ["Mummo", "Bartho", "Åse"]
    assert shortened("Anna", "Anna Berg", "Anna Dahl") == ["Anna", "Anna B", "Anna D"]
    assert shortened("Alexander", "Alexandra") == ["Ale.er", "Ale.ra"]
    assert shortened("Åse", "åse", "Åse1") == ["Åse2", "åse3", "Åse1"]


@pytest.mark.parametrize("name", [*HARD_NAMES, Name(""), Name("..."), Name("शिवकुमार"), Name("﷽"), Name("1")])
def test_short_names_differ_and_fit_a_ribbon_whole(name):
    short = short_names(dict(enumerate([name] * 10 + HARD_NAMES))).values()
    assert len({each.casefold() for each in short}) == 10 + len(HARD_NAMES)
    for each in short:
        assert 0 < len(each) <= 6
        assert Name(each).legible() == each
        assert all(fit(each, round(unit * NAME_SIZE), True, unit * 0.94)[0] == each for unit in (42, 54, 68))


def test_an_owners_name_is_on_the_disc_and_on_its_ghost():
    position = kick_off()
    piece, there = position.pieces[0], Point(6, 5)
    overlay = Overlay(ghosts=(Ghost(piece.id, there),))
    one, other = (draw_board(position, NAMES, (), overlay, Billing(owners={piece.id: Name(n)})) for n in ("Bo", "Liv"))
    spots = [each.at for each in position.pieces] + [there]
    ribbons = [(x, y + VIEW.unit * RIBBON_DROP) for x, y in map(VIEW.pixel, spots)]
    assert [differs_near(one, other, at, 8) for at in ribbons] == [True, *[False] * 9, True]


def test_a_covered_ribbon_is_drawn_again_with_the_owners_name():
    position = kick_off()
    under, over = position.pieces[:2]
    overlay = Overlay(ghosts=(Ghost(over.id, Point(under.at.x, under.at.y - 0.3)),))
    one, other = (draw_board(position, NAMES, (), overlay, Billing(owners={under.id: Name(n)})) for n in ("Bo", "Liv"))
    x, y = VIEW.pixel(under.at)
    assert differs_near(one, other, (x, y + VIEW.unit * RIBBON_DROP), 8)


def test_no_frame_of_a_replay_shows_a_characters_name_for_an_owners(monkeypatch):
    start, events, _end = turns(most=1)[0]
    billing = all_owned_by(start, "Liv")
    replay = animate(start, events, NAMES, billing)
    assert len(list(ImageSequence.Iterator(Image.open(io.BytesIO(replay))))) > 10
    monkeypatch.setattr("bugbox.render.bugball.discs.name_of", lambda who: name_of(who).upper())
    assert animate(start, events, NAMES, billing) == replay != animate(start, events, NAMES)


def test_the_draft_shows_who_has_a_pick():
    position = drafted(picks=1)
    assert changed(*(draw_draft(position, NAMES, all_owned_by(position, name)) for name in ("Bo", "Liv")))


def test_new_names_add_nothing_to_the_cache_of_art():
    position = kick_off()
    draw_board(position, NAMES, billing=all_owned_by(position, "Bo"))
    before = set(cached_art.pictures)
    draw_board(position, NAMES, billing=all_owned_by(position, "Liv"))
    assert set(cached_art.pictures) == before


@pytest.mark.parametrize("is_crowded", [False, True])
def test_a_goal_credits_the_scorer_and_the_passer_even_with_no_room_for_a_plaque(is_crowded):
    end = replace(kick_off(SMALLEST if is_crowded else STANDARD), outcome=Outcome(Ending.GOAL, Team.BLUE))
    for row, piece in enumerate(end.pieces if is_crowded else ()):
        end = end.with_piece(replace(piece, at=Point(3, 0.4 + row * 0.8)))
    bo, liv = Name("Bo"), Name("Liv")
    credited = [(None, None), (bo, None), (liv, None), (bo, liv), (bo, Name("Åse"))]
    assert len({draw_board(end, NAMES, billing=Billing(scorer=one, passer=other)) for one, other in credited}) == 5


def test_nobody_is_named_for_an_own_goal():
    end = replace(kick_off(), outcome=Outcome(Ending.OWN_GOAL, Team.BLUE))
    assert draw_board(end, NAMES, billing=Billing(scorer=Name("Bo"))) == draw_board(end, NAMES)


def test_the_lobby_shows_each_person_and_keeps_its_size():
    lobbies = [draw_sides(STANDARD, {team: HARD_NAMES[:count]}) for team in Team for count in range(1, 6)]
    lobbies += [draw_sides(STANDARD, {}), draw_sides(STANDARD, {}, 2), draw_sides(SMALLEST, {})]
    assert len(set(lobbies)) == len(lobbies)
    ((width, height),) = {opened(file).size for file in lobbies}
    assert height * 330 / width <= 260
