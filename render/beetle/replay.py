"""A match as an animation: the finished table first, then the beetles growing round by round."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from bugbox.games.beetle.match import Match
from bugbox.games.beetle.parts import Part
from bugbox.games.beetle.round import Round
from bugbox.language import _
from bugbox.render.background import draw_heading, grown, tablecloth
from bugbox.render.beetle import captions, props
from bugbox.render.beetle.board import round_table
from bugbox.render.beetle.captions import Names
from bugbox.render.beetle.layout import Layout
from bugbox.render.beetle.palette import round_palette
from bugbox.render.beetle.sheet import FRAME, Player, draw_sheet
from bugbox.render.encode import Frame, gif

T = TypeVar("T")

MAX_ROUNDS = 24
_STEPS_IN_ALL, _FEWEST_STEPS_A_ROUND = 84, 12
_STILL_MS, _OPENING_MS, _WIN_MS = 2500, 500, 1400
_GROWING_MS_A_ROUND, _SLOWEST_STEP_MS = 4500, 260


def animate_match(rounds: Sequence[Match], names: Names) -> bytes:
    """`rounds` holds the match as it stood at the end of each round."""
    shown = [(match, match.round) for match in _thinned(rounds, MAX_ROUNDS) if match.round]
    layout = Layout.seating(max(len(position.sheets) for _match, position in shown))
    steps = max(_FEWEST_STEPS_A_ROUND, _STEPS_IN_ALL // len(shown))
    still = round_table(*shown[-1], names, layout)

    def frames() -> Iterator[Frame]:
        yield Frame(still, _STILL_MS)
        for match, position in shown:
            yield from _growing(match, position, names, layout, steps)
            # The loop comes round to the still, which is the last round's end.
            if match is not shown[-1][0]:
                yield Frame(round_table(match, position, names, layout), _WIN_MS)

    return gif(frames(), round_palette())


def _thinned(items: Sequence[T], most: int) -> Sequence[T]:
    """At most `most` items, evenly spread, and always the last."""
    if len(items) <= most:
        return items
    return [items[(index + 1) * len(items) // most - 1] for index in range(most)]


def _growing(match: Match, position: Round, names: Names, layout: Layout, steps: int) -> Iterator[Frame]:
    """One round up to its last part. Each frame redraws one sheet, which keeps it quick and small."""
    scored, history = position.points(), list(position.history())
    seats = sorted(sheet.seat for sheet in position.sheets)
    places = dict(zip(seats, layout.places(len(seats)), strict=True))
    cloth = tablecloth(layout.height)
    picture = cloth.copy()

    def draw(number: int, moment: Round, face: int | None) -> None:
        seat, area = match.seats[number], grown(places[number].area, FRAME)
        seat = replace(seat, points=seat.points - scored.get(number, 0))
        name, table = captions.name_of(number, names), moment.variant.table
        picture.paste(cloth.crop(area), area)
        draw_sheet(picture, places[number], Player(seat, name, moment.sheet(number), table, face))

    emblem = props.die(position.variant.table.face(Part.BODY), props.BANNER_DIE, True)
    draw_heading(picture, emblem, captions.round_label(match), _("Replay"))
    for number in seats:
        draw(number, history[0], None)
    yield Frame(picture, _OPENING_MS)

    gains = {
        number: [at for at, roll in enumerate(position.rolls) if roll.seat == number and not roll.miss]
        for number in seats
    }
    total = max(1, sum(map(len, gains.values())))
    kept = sorted(at for own in gains.values() for at in _thinned(own, max(1, len(own) * steps // total)))
    for at in kept:
        roll = position.rolls[at]
        draw(roll.seat, history[at + 1], roll.face)
        pause = min(_SLOWEST_STEP_MS, _GROWING_MS_A_ROUND // len(kept))
        yield Frame(picture, pause, grown(places[roll.seat].area, FRAME))
