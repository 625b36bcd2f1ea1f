import io
import random
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image

from bugbox.games.bugball.cup.actions import Locate, Report, Seed
from bugbox.games.bugball.cup.rules import play
from bugbox.games.bugball.cup.state import Cup, Entrant, Goal, Stage, Venue, Way
from bugbox.games.bugball.events import Ended
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending, Outcome
from bugbox.games.chance import Script
from bugbox.games.contest import Remove, Stop
from bugbox.render.background import WIDTH
from bugbox.render.bugball.cup import slips
from bugbox.render.bugball.cup.bracket import draw_bracket
from bugbox.render.bugball.cup.champion import draw_champion
from bugbox.render.bugball.cup.layout import PITCH_TOP, lay_out
from bugbox.render.bugball.cup.lobby import draw_lobby
from bugbox.render.bugball.cup.naming import SMALLEST, fitted
from bugbox.render.bugball.cup.replay import animate_cup
from bugbox.render.bugball.cup.rounds import round_name
from bugbox.render.bugball.cup.sample import draw_example
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.names import Name
from bugbox.render.palette import GOLD, RED
from bugbox.render.text import measure
from tests.render.bugball.games import kick_off
from tests.render.pictures import HARD_NAMES, changed, opened, pixels_of

NAMES = dict(enumerate(HARD_NAMES))


def lobby(count):
    return Cup(tuple(map(Entrant, range(count))))


def after(cup, *actions):
    for action in actions:
        cup = play(cup, None, action, Script()).cup
    return cup


def drawn(count):
    """Seat 0 is the best seed."""
    return after(replace(lobby(count), stage=Stage.SEEDING), Seed(tuple((seat,) for seat in range(count)), True))


def won(count):
    """By seat 0."""
    cup = drawn(count)
    for number in range(len(cup.ties)):
        if cup.ties[number].is_ready:
            cup = after(cup, Report(number, winner=min(cup.ties[number].players), way=Way.GOAL))
    return cup


def places_in(colour, cup):
    """Those whose slip is mostly of that colour."""
    picture, found = opened(draw_bracket(cup, NAMES)), set()
    for number, slot in lay_out(cup).slots.items():
        commonest = max(picture.crop(slot.area).getcolors(100_000))[1]
        if slot.has_name and max(abs(a - b) for a, b in zip(commonest, colour, strict=True)) < 6:
            found.add(number)
    return found


def test_rounds_are_named_back_from_the_final():
    assert [round_name(drawn(5), number) for number in range(3)] == ["Quarter-final", "Semi-final", "Final"]
    assert [round_name(drawn(17), number) for number in range(2)] == ["Round of 32", "Round of 16"]


def test_in_every_size_each_player_begins_with_a_name_and_no_places_overlap():
    for count in range(3, 33):
        cup = drawn(count)
        layout, seats = lay_out(cup), [seat for tie in cup.ties for seat in tie.players] + [None]
        named = [seats[number] for number, slot in layout.slots.items() if slot.has_name]
        assert sorted(seat for seat in named if seat is not None) == list(range(count))
        areas = [slot.area for slot in layout.slots.values() if slot.has_name]
        assert all(a[0] >= 0 and a[1] >= PITCH_TOP and a[2] <= WIDTH and a[3] <= layout.bottom for a in areas)
        for a, b in combinations(areas, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], count


def test_the_loser_fades_a_live_tie_is_red_and_the_champions_path_is_gold():
    cup = after(drawn(4), Report(0, winner=3, way=Way.GOAL), Locate(1, Venue(1, 1)))
    assert (places_in(slips.FADED, cup), places_in(RED, cup)) == ({0}, {5})
    assert places_in(GOLD, won(4)) == {0, 4, 6}
    assert not places_in(RED, after(cup, Stop()))


def test_a_cup_whose_last_player_has_left_crowns_nobody():
    cup = after(drawn(3), Report(1, winner=1, way=Way.GOAL), Locate(2, Venue(1, 1)), Remove(0), Remove(1))
    cup = after(cup, Report(2, winner=0, way=Way.RESIGNED))
    assert places_in(slips.FADED, cup) == {2, 3, 4, 5}
    assert not places_in(GOLD, cup)


def test_every_way_that_a_tie_can_stand_looks_different():
    start, live = drawn(3), Locate(1, Venue(1, 1))
    stories = [(), (live,), (Report(1),), (Report(1), live), (Report(1), Report(1)), (Remove(2),), (Stop(),)]
    stories += [(Report(1, winner=1, way=way),) for way in (Way.GOAL, Way.OWN_GOAL, Way.RESIGNED, Way.TIMED_OUT)]
    assert len({draw_bracket(after(start, *story), NAMES) for story in stories}) == len(stories)


def test_a_long_name_is_cut_to_stay_legible_and_keeps_what_tells_it_apart():
    ruth, rose, other = everyone = "Great-grandmother Ruth", "Great-grandmother Rose", "Bartholomew Maximilian"
    cuts = {name: fitted(name, everyone, 30, False, 160) for name in everyone}
    assert all(size == SMALLEST and measure(text, size) <= 160 for text, size in cuts.values())
    assert cuts[other][0].startswith("Bartholom")
    assert (cuts[ruth][0][-4:], cuts[rose][0][-4:]) == ("Ruth", "Rose")


def test_the_fullest_pictures_stay_small():
    lots = random.Random(0)
    names = {seat: Name("".join(map(chr, lots.sample(range(0x4E00, 0x9000), 12)))) for seat in range(32)}
    cup = after(drawn(32), *(Locate(number, Venue(1, 1)) for number in range(0, 16, 2)))
    files = draw_lobby(lobby(32), names), draw_bracket(cup, names), draw_champion(won(32), names), draw_example()
    assert max(map(len, files)) < 100_000


def test_the_poster_shows_who_is_in_and_not_who_left():
    assert len({draw_lobby(lobby(count), NAMES) for count in range(4)}) == 4
    assert changed(draw_lobby(lobby(3), NAMES), draw_lobby(lobby(3), NAMES | {2: Name("Åse")}))
    assert not changed(draw_lobby(lobby(3), NAMES), draw_lobby(after(lobby(4), Remove(3)), NAMES))


def test_the_champions_picture_names_those_they_met_and_no_others():
    cup = won(4)
    pictures = [draw_champion(cup, NAMES | {seat: Name("Åse")}) for seat in range(4)]
    assert [picture != draw_champion(cup, NAMES) for picture in pictures] == [True, True, False, True]


@pytest.mark.parametrize("team", Team)
def test_the_champions_ribbon_has_the_colour_that_won_the_final(team):
    goal = Goal(kick_off(), (Ended(Outcome(Ending.OWN_GOAL, team)),), {team: 0, team.other: 1})
    picture = opened(draw_champion(replace(won(3), winning_goal=goal), NAMES))
    assert pixels_of(picture, COLOURS[team].deep) > 10 * pixels_of(picture, COLOURS[team.other].deep)


def frames_of(cup, *numbers):
    gif = Image.open(io.BytesIO(animate_cup(cup, NAMES)))
    for number in numbers:
        gif.seek(number % gif.n_frames)
        yield gif.convert("RGB")


def test_the_replay_opens_on_the_result_plays_from_the_draw_and_ends_on_the_champion():
    cup = won(5)
    first, second, last = frames_of(cup, 0, 1, -1)
    plinth = lay_out(cup).slots[2 * len(cup.ties)].area
    assert pixels_of(first.crop(plinth), GOLD) > 1000
    assert pixels_of(second.crop(plinth), GOLD) == 0
    assert pixels_of(last, COLOURS[Team.BLUE].deep) > 20_000


def test_the_replay_of_a_stopped_cup_ends_on_its_bracket():
    first, second, last = frames_of(after(drawn(4), Remove(3), Stop()), 0, 1, -1)
    assert first.tobytes() == last.tobytes() != second.tobytes()
