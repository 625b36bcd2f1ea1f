"""A cup played again, tie by tie, from its bracket alone."""

import math
from collections.abc import Iterator
from itertools import chain, pairwise

from msgspec.structs import replace

from bugbox.games.bugball.cup.bracket import decided
from bugbox.games.bugball.cup.state import Cup, Stage, Tie, Venue, Way
from bugbox.render.bugball.cup import slips
from bugbox.render.bugball.cup.bracket import Bracket
from bugbox.render.bugball.cup.champion import champion_picture
from bugbox.render.bugball.cup.layout import Layout, Route, lay_out
from bugbox.render.bugball.cup.naming import Entrants, Names
from bugbox.render.bugball.gif import GifScene, scenes_gif
from bugbox.render.bugball.shapes import between
from bugbox.render.palette import GOLD
from bugbox.render.pen import Point
from bugbox.render.stamps import Stamp

_STILL_MS, _LAST_MS, _TICK_MS = 1400, 3500, 40
_PAUSES_MS = (1100, 800, 500, 240, 100)
"""The pause after a tie, by round from the final backwards. Early rounds have many ties, so theirs is short."""
_STEPS, _OPENING_STEPS = 7, 8
_ANYWHERE = Venue(0, 0)


def animate_cup(cup: Cup, names: Names) -> bytes:
    """Animate a seeded cup. The GIF opens on how it ended, for those who see only its first frame."""
    entrants, layout = Entrants(cup, names), lay_out(cup)
    last = Bracket(cup, entrants, layout)
    background, end = last.background(), last.stamps()
    scenes = chain([GifScene(end, _STILL_MS)], _ties(cup, entrants, layout), [GifScene(end, _STILL_MS)])
    if cup.champion is not None:
        scenes = chain(scenes, _crowning(cup, entrants, end, background.height))
    return scenes_gif(background, scenes)


def _ties(end: Cup, entrants: Entrants, layout: Layout) -> Iterator[GifScene]:
    """The frames in which each winner's seed runs along its line to the next slot."""
    cup, pause = _as_drawn(end), _STILL_MS
    for number, tie in enumerate(end.ties):
        if tie.winner is None or tie.way in (None, Way.BYE):
            continue
        stamps = Bracket(_under_way(cup, end), entrants, layout).stamps()
        yield GifScene(stamps, pause)
        start = 2 * number + tie.players.index(tie.winner)
        size, seed = layout.slots[start].height, end.entrants[tie.winner].seed or 0
        for step in range(_STEPS + 1):
            at = _along(layout.routes[start], step / _STEPS)
            yield GifScene(stamps + slips.badge(at, size, seed, slips.CHAMPION), _TICK_MS)
        cup = cup.with_tie(number, replace(cup.ties[number], series=tie.series))
        cup = decided(cup, number, tie.winner, tie.way or Way.GOAL)
        if tie.loser is not None:
            cup = cup.with_entrant(end.entrants[tie.loser])
        pause = _PAUSES_MS[end.rounds - 1 - tie.round]


def _as_drawn(end: Cup) -> Cup:
    """The cup as it was just after seeding, before any game and before anyone had left."""
    cup = Cup(
        tuple(replace(entrant, present=entrant.seed is not None) for entrant in end.entrants),
        stage=Stage.PLAYING,
        ties=tuple(Tie(tie.round) if tie.round else Tie(0, tie.players) for tie in end.ties),
    )
    for number, tie in enumerate(end.ties):
        if tie.way is Way.BYE and tie.winner is not None:
            cup = decided(cup, number, tie.winner, tie.way)
    return cup


def _under_way(cup: Cup, end: Cup) -> Cup:
    """A tie that was played is shown as live from when both its players are known."""
    ties = (
        replace(tie, venue=_ANYWHERE) if tie.is_ready and ended.way not in (None, Way.WALKOVER) else tie
        for tie, ended in zip(cup.ties, end.ties, strict=True)
    )
    return replace(cup, ties=tuple(ties))


def _along(route: Route, share: float) -> Point:
    left = share * sum(math.dist(*leg) for leg in pairwise(route))
    for start, end in pairwise(route):
        if left < (length := math.dist(start, end)):
            return between(start, end, left / length)
        left -= length
    return route[-1]


def _crowning(cup: Cup, entrants: Entrants, bracket: list[Stamp], height: int) -> Iterator[GifScene]:
    """The champion's picture comes down over the bracket, like a blind."""
    scene = champion_picture(cup, entrants, height).convert("RGBA")
    for step in range(1, _OPENING_STEPS + 1):
        y = height * step // _OPENING_STEPS
        edge = slips.line(((0, y + 4), (scene.width, y + 4)), 8, GOLD)
        stamps = [*bracket, edge, Stamp(scene.crop((0, 0, scene.width, y)), 0, 0)]
        yield GifScene(stamps, _LAST_MS if step == _OPENING_STEPS else _TICK_MS)
