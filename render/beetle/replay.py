"""A match as an animation: the finished table first, then the beetles growing round by round."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from msgspec.structs import replace

from bugbox.games.beetle.match import Match
from bugbox.games.beetle.parts import Part
from bugbox.games.beetle.round import Round
from bugbox.language import _
from bugbox.render.background import grown, heading
from bugbox.render.beetle import captions, props
from bugbox.render.beetle.board import round_table
from bugbox.render.beetle.captions import Names
from bugbox.render.beetle.layout import FRAME, Layout
from bugbox.render.beetle.palette import round_palette
from bugbox.render.beetle.sheet import ShownPlayer, draw_sheet
from bugbox.render.beetle.table import bare_table, change_paper
from bugbox.render.encode import Frame, gif
from bugbox.render.palette import TABLE

T = TypeVar("T")

MAX_ROUNDS = 24
_STEPS_IN_ALL, _FEWEST_STEPS_A_ROUND = 84, 12
_STILL_MS, _OPENING_MS, _WIN_MS = 2500, 500, 1400
_GROWING_MS_A_ROUND, _SLOWEST_STEP_MS = 4500, 260


def animate_match(rounds: Sequence[Match], names: Names) -> bytes:
    """`rounds` holds the match as it stood at the end of each round."""
    shown = [(match, match.round) for match in thinned(rounds, MAX_ROUNDS) if match.round]
    height = max(Layout.seating(len(position.sheets)).height for _match, position in shown)
    layouts = [Layout.filling(height, len(position.sheets)) for _match, position in shown]
    steps = max(_FEWEST_STEPS_A_ROUND, _STEPS_IN_ALL // len(shown))
    still = round_table(*shown[-1], names, layouts[-1]).picture

    def frames() -> Iterator[Frame]:
        yield Frame(still, _STILL_MS)
        for (match, position), layout in zip(shown, layouts, strict=True):
            yield from _growing(match, position, names, layout, steps)
            # The last round needs no closing frame, since the GIF loops to its first, which shows that.
            if match is not shown[-1][0]:
                yield Frame(round_table(match, position, names, layout).picture, _WIN_MS)

    return gif(frames(), round_palette())


def thinned(items: Sequence[T], most: int) -> Sequence[T]:
    """At most `most` items, evenly spread, and always the last."""
    if len(items) <= most:
        return items
    return [items[(index + 1) * len(items) // most - 1] for index in range(most)]


def _growing(match: Match, position: Round, names: Names, layout: Layout, steps: int) -> Iterator[Frame]:
    """The frames of one round, up to its last part. Each redraws one sheet, which keeps it quick and small."""
    scored, history = position.points(), list(position.history())
    seats = sorted(sheet.seat for sheet in position.sheets)
    slots = dict(zip(seats, layout.slots(len(seats)), strict=True))
    canvas = bare_table(layout, len(seats))
    picture = canvas.picture

    def draw(number: int, moment: Round, face: int | None) -> None:
        seat = match.seats[number]
        seat = replace(seat, points=seat.points - scored.get(number, 0))
        sheet, name = moment.sheet(number), captions.name_of(number, names)
        player = ShownPlayer(seat, name, sheet, moment.variant.table, face, has_left=sheet.left_after is not None)
        change_paper(canvas, layout, len(seats), slots[number])
        draw_sheet(canvas, slots[number], player)

    emblem = props.die(position.variant.table.face(Part.BODY), props.BANNER_DIE, True)
    canvas.paint_on(TABLE, heading(emblem, captions.round_label(match), _("Replay")))
    for number in seats:
        draw(number, history[0], None)
    yield Frame(picture, _OPENING_MS)

    gains = {
        number: [at for at, roll in enumerate(position.rolls) if roll.seat == number and not roll.miss]
        for number in seats
    }
    total = max(1, sum(map(len, gains.values())))
    kept = sorted(at for own in gains.values() for at in thinned(own, max(1, len(own) * steps // total)))
    # Each change is how many rolls have been made, whose sheet changes, and the face that they rolled.
    changes: list[tuple[int, int, int | None]] = [
        (at + 1, position.rolls[at].seat, position.rolls[at].face) for at in kept
    ]
    changes += [(sheet.left_after, sheet.seat, None) for sheet in position.sheets if sheet.left_after]
    for rolls, number, face in sorted(changes, key=lambda change: change[0]):
        draw(number, history[rolls], face)
        pause = min(_SLOWEST_STEP_MS, _GROWING_MS_A_ROUND // len(changes))
        yield Frame(picture, pause, grown(slots[number].area, FRAME))
