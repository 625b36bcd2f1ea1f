"""A turn or a whole game, played again from its events."""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, chain, dropwhile, pairwise, takewhile

from msgspec.structs import replace
from PIL import Image

from bugbox.games.bugball.events import (
    Crawled,
    Ended,
    Event,
    Kicked,
    Moved,
    Path,
    Pushed,
    Returned,
    TurnPassed,
    after_event,
)
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.position import Position
from bugbox.render.bugball import tokens
from bugbox.render.bugball.bars import bar
from bugbox.render.bugball.billing import NO_BILLING, Billing
from bugbox.render.bugball.board import discs
from bugbox.render.bugball.discs import ball, disc
from bugbox.render.bugball.gif import GifScene, scenes_gif
from bugbox.render.bugball.goal import TUMBLE, place_in_net
from bugbox.render.bugball.pitch import pitch
from bugbox.render.bugball.result import banner
from bugbox.render.bugball.shapes import between
from bugbox.render.bugball.teams import Names
from bugbox.render.bugball.trace import trace
from bugbox.render.bugball.view import FieldView
from bugbox.render.palette import GOLD, WHITE
from bugbox.render.pen import polar
from bugbox.render.stamps import Stamp, centred

MOST_PIXELS = 450_000
_FRAMES_AIMED_AT = 380
_MOST_FRAMES_A_MOTION = 7
_MOST_STEPS = 700
"""A game with more motions and events than this is shown as snapshots."""
_SNAPSHOTS = 240
_SNAPSHOT_MS, _STILL_MS, _LAST_MS = 220, 1200, 2500
_TICK_MS = 50
_TUMBLE_FRAMES, _CHEER_FRAMES = 6, 10


def animate(start: Position, events: Sequence[Event], names: Names, billing: Billing = NO_BILLING) -> bytes:
    """A GIF that opens on how it all ended, for those who see only its first frame."""
    view = FieldView.fitting(start.field, MOST_PIXELS)
    end = reduce(after_event, events, start)
    last = _Stage(view, end, names, billing, _last_turn(events))
    final = last.stamps() + banner(view, end, names, last.trace.under, billing)
    motions = sum(map(_motions, events))
    if motions + len(events) > _MOST_STEPS:
        story = _snapshots(view, start, events, names, billing)
    else:
        frames = min(_MOST_FRAMES_A_MOTION, max(1, (_FRAMES_AIMED_AT - len(events)) // max(1, motions)))
        story = _Stage(view, start, names, billing).play(events, frames)
    return scenes_gif(pitch(view), chain([GifScene(final, _STILL_MS)], story, [GifScene(final, _LAST_MS)]))


def _motions(event: Event) -> int:
    """About how many flips' worth of frames the event takes."""
    match event:
        case Moved() | Kicked():
            return len(event.path) - 1
        case Pushed() | Crawled():
            return len(event.path)
    return 0


def _last_turn(events: Sequence[Event]) -> list[Event]:
    """The events of the last turn in which anything moved."""
    backwards = dropwhile(lambda event: isinstance(event, TurnPassed | Ended), reversed(events))
    return list(takewhile(lambda event: not isinstance(event, TurnPassed), backwards))[::-1]


def _snapshots(
    view: FieldView, start: Position, events: Sequence[Event], names: Names, billing: Billing
) -> Iterator[GifScene]:
    stride = math.ceil(len(events) / _SNAPSHOTS)
    for index, position in enumerate(accumulate(events, after_event, initial=start)):
        if index % stride == 0:
            yield GifScene(_Stage(view, position, names, billing).stamps(), _SNAPSHOT_MS)


class _Stage:
    """The table as the replay goes on, with this turn's trace."""

    def __init__(
        self, view: FieldView, position: Position, names: Names, billing: Billing, traced: Sequence[Event] = ()
    ) -> None:
        self._view, self._names, self._billing = view, names, billing
        self.trace = trace(view, position, traced)
        self._show(position)

    def stamps(self, *moving: Stamp) -> list[Stamp]:
        return [*self._bars, *self.trace.under, *self.trace.over, *self._discs, *moving]

    def play(self, events: Sequence[Event], frames: int) -> Iterator[GifScene]:
        """The scenes of these events, with `frames` for each flip. With fewer frames, it all goes faster."""
        tick = _TICK_MS if frames > 1 else 2 * _TICK_MS
        yield GifScene(self.stamps(), 600)
        for event in events:
            after = after_event(self._position, event)
            traced = trace(self._view, after, [event])
            for moving in self._act(event, after, frames, traced.under):
                yield GifScene(self.stamps(*moving), tick)
            self.trace.over.extend(traced.over)
            if isinstance(event, TurnPassed):
                self.trace = trace(self._view, after, ())
            self._show(after)
            yield GifScene(self.stamps(), 60 + 20 * frames)

    def _show(self, position: Position) -> None:
        self._position = position
        self._discs = discs(self._view, position, self._billing.owners)
        self._bars = [stamp for team in Team for stamp in bar(self._view, position, self._names, team, self._billing)]

    def _act(self, event: Event, after: Position, frames: int, tracks: list[Stamp]) -> Iterator[list[Stamp]]:
        """What moves in each frame of the event."""
        if isinstance(event, Crawled):
            yield from self._toss(event, frames)
        self.trace.under.extend(tracks)
        match event:
            case Returned():
                sprite = self._lift(event.who)
                for step in range(1, frames):
                    size = max(1, sprite.width * step // frames)
                    yield [centred(sprite.resize((size, size)), self._view.pixel(event.at))]
            case Moved():
                yield from self._travel(self._lift(event.who), event.path, event.rest, frames)
            case Pushed():
                yield from self._impact(event.who, event.path[0], frames)
                yield from self._travel(self._lift(event.whom), event.path, event.rest, frames)
            case Kicked():
                yield from self._impact(event.who, event.path[0], frames)
                yield from self._travel(self._lift(None), event.path, None, max(1, frames - 2))
            case Crawled():
                yield from self._crawl(event, frames)
            case Ended() if after.ball and (net := place_in_net(after)):
                yield from self._tumble(after.ball, net)
                self._show(after)
                yield from self._cheer(net)

    def _lift(self, who: str | None) -> Image.Image:
        """Takes a character's disc off the table, or the ball."""
        position, view, owners = self._position, self._view, self._billing.owners
        if piece := position.piece(who) if who else None:
            self._discs = discs(view, position.with_piece(replace(piece, at=None)), owners)
            return disc(piece, view.unit, owner=owners.get(piece.id))
        self._discs = discs(view, replace(position, ball=None), owners)
        return ball(view.unit)

    def _travel(self, sprite: Image.Image, path: Path, rest: Spot | None, frames: int) -> Iterator[list[Stamp]]:
        points = [self._view.pixel(spot) for spot in path]
        for start, end in pairwise(points):
            angle = math.atan2(end[1] - start[1], end[0] - start[0])
            for step in range(1, frames):
                # The disc turns over about the point of its rim that is halfway to where it lands.
                tilt = math.pi * step / frames
                yield [centred(_tilted(sprite, angle, tilt), between(start, end, (1 - math.cos(tilt)) / 2))]
            yield [centred(sprite, end)]
        if rest is not None and rest != path[-1]:
            for step in range(1, frames - 1):
                yield [centred(sprite, between(points[-1], self._view.pixel(rest), step / (frames - 1)))]

    def _impact(self, who: str, target: Spot, frames: int) -> Iterator[list[Stamp]]:
        at = self._view.pixel(target)
        at = between(at, self._view.pixel(self._position.standing().get(who, target)), 0.5)
        for size in (0.9, 0.6, 1.1, 0.8)[: frames // 2 + 1]:
            yield [centred(tokens.bang(round(self._view.unit * size), GOLD), at)]

    def _toss(self, crawl: Crawled, frames: int) -> Iterator[list[Stamp]]:
        view = self._view
        x, y = view.pixel(crawl.path[0])
        at = view.within((x + math.copysign(view.unit, view.width / 2 - x), y - view.unit * 0.4), view.unit / 2)
        for left in (*range(frames - 1, 0, -1), *[0] * (1 + frames // 2)):
            # Until the arrow settles, round it to 30 degrees, so that all spins share the same sprites.
            bearing = round((crawl.arrow - 40 * left**1.4) / 30) * 30 if left else crawl.arrow
            yield [centred(tokens.arrow(view.unit, bearing), at)]

    def _crawl(self, crawl: Crawled, frames: int) -> Iterator[list[Stamp]]:
        sprite, (start, end) = self._lift(None), map(self._view.pixel, crawl.path)
        for step in range(1, frames):
            waddling = sprite.rotate((14 if step % 2 else -14) - crawl.arrow, Image.Resampling.BILINEAR)
            yield [centred(waddling, between(start, end, step / frames))]

    def _tumble(self, start: Spot, net: Spot) -> Iterator[list[Stamp]]:
        sprite = self._lift(None)
        for step in range(1, _TUMBLE_FRAMES):
            share = step / _TUMBLE_FRAMES
            at = between(self._view.pixel(start), self._view.pixel(net), share)
            yield [centred(sprite.rotate(TUMBLE * share, Image.Resampling.BILINEAR), at)]

    def _cheer(self, goal: Spot) -> Iterator[list[Stamp]]:
        view, centre = self._view, self._view.pixel(goal)
        for step in range(_CHEER_FRAMES):
            yield [
                centred(
                    tokens.bang(view.unit * (2 + (spark + step) % 2) // 5, (GOLD, WHITE)[spark % 2]),
                    polar(centre, view.unit * (0.7 + 0.6 * math.sqrt(step)) * (1 - spark % 2 / 4), spark * 30),
                )
                for spark in range(12)
            ]


def _tilted(sprite: Image.Image, angle: float, tilt: float) -> Image.Image:
    """A disc as seen from above while it turns over: foreshortened along `angle`, but never to nothing."""
    stretch = 1 / max(0.14, abs(math.cos(tilt))) - 1
    x, y, middle = math.cos(angle), math.sin(angle), sprite.width / 2
    xx, xy, yy = 1 + stretch * x * x, stretch * x * y, 1 + stretch * y * y
    matrix = (xx, xy, middle * (1 - xx - xy), xy, yy, middle * (1 - xy - yy))
    return sprite.transform(sprite.size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR)
