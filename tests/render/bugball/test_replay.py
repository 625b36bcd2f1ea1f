import io
import random

from PIL import Image, ImageChops, ImageSequence

from bugbox.games.bugball.events import Ended, Moved, TurnPassed
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point, flip
from bugbox.games.bugball.position import Ending, Outcome
from bugbox.render.bugball.gif import GifScene, scenes_gif
from bugbox.render.bugball.palette import palette
from bugbox.render.bugball.pitch import pitch
from bugbox.render.bugball.replay import MOST_PIXELS, animate
from bugbox.render.bugball.shapes import dot
from bugbox.render.bugball.view import FieldView
from bugbox.render.palette import GOLD, INK
from bugbox.render.stamps import paint
from tests.render.bugball.games import LARGEST, NAMES, STANDARD, kick_off, turns

VIEW = FieldView.fitting(STANDARD, MOST_PIXELS)


def frames(file):
    return (frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(io.BytesIO(file))))


def test_painting_only_what_changed_gives_the_whole_scene():
    lots, stamps, scenes = random.Random(0), [], []
    for _ in range(20):
        at = lots.uniform(-60, 200), lots.uniform(-60, 200)
        stamps = [*lots.sample(stamps[-3:], len(stamps[-3:])), dot(at, 40, lots.choice((GOLD, INK)))]
        scenes += [GifScene(stamps, 50)] * lots.randint(1, 2)
    for frame, scene in zip(frames(scenes_gif(pitch(VIEW), scenes)), scenes, strict=True):
        whole = pitch(VIEW).convert("RGB")
        paint(whole, scene.stamps)
        assert ImageChops.difference(frame, palette().indexed(whole).convert("RGB")).getbbox() is None


def test_a_scoring_turn_opens_and_closes_on_the_result():
    last_turns = (turns(seed=seed)[-1] for seed in range(20))
    before, events, _after = next(turn for turn in last_turns if turn[2].outcome and turn[2].outcome.winner)
    first, opening, *between, last = frames(animate(before, events, NAMES))
    assert first.tobytes() == last.tobytes() != opening.tobytes()
    assert len(between) > 20


def test_a_disc_turns_over_on_its_way():
    start = kick_off()
    piece = start.team(Team.BLUE)[0]
    path = (Point(6, 3), Point(7, 3))
    shown = list(frames(animate(start, [Moved(piece.id, path, path[-1])], NAMES)))
    # A band across the discs' path, clear of the trace along its middle.
    band = (*VIEW.pixel(Point(5, 3.3)), *VIEW.pixel(Point(8, 3.25)))
    boxes = [ImageChops.difference(frame.crop(band), shown[1].crop(band)).getbbox() for frame in shown[2:]]
    widths = [right - left for left, _top, right, _bottom in boxes]
    assert min(widths) < max(widths) / 2
    assert boxes[0][0] < boxes[3][0] < boxes[-1][0]


def test_a_disc_on_its_way_is_not_shown_as_out():
    start, path = kick_off(), (Point(6, 3), Point(7, 3))
    shown = frames(animate(start, [Moved(start.team(Team.BLUE)[0].id, path, path[-1])], NAMES))
    assert len({frame.crop((0, VIEW.bar_top(Team.BLUE), *frame.size)).tobytes() for frame in shown}) == 1


def test_a_game_with_nothing_but_its_end_shows_the_end():
    files = [animate(kick_off(), [Ended(Outcome(Ending.RESIGNED, team))], NAMES) for team in Team]
    assert next(frames(files[0])).tobytes() != next(frames(files[1])).tobytes()


def test_a_whole_game_is_under_2_mb():
    played = max((turns(seed=seed, most=9) for seed in range(3)), key=len)
    file = animate(played[0][0], [event for _before, events, _after in played for event in events], NAMES)
    assert len(file) < 2_000_000
    assert Image.open(io.BytesIO(file)).n_frames > 100


def test_400_turns_on_the_largest_field_are_thinned_to_under_8_mb():
    start, lots, events = kick_off(LARGEST), random.Random(0), []
    for team in [Team.BLUE, Team.RED] * 200:
        for piece in start.team(team):
            at = Point(lots.uniform(1, 13), lots.uniform(1, 15))
            events.append(Moved(piece.id, (flip(at, 0), at), at))
        events.append(TurnPassed(team.other))
    file = animate(start, events, NAMES)
    assert len(file) < 8_000_000
    assert 100 < Image.open(io.BytesIO(file)).n_frames < 250
