"""How the chances swung during a round."""

from collections.abc import Sequence

from PIL import Image

from bugbox.games.beetle import odds
from bugbox.games.beetle.match import Match
from bugbox.games.beetle.round import Round
from bugbox.language import _, ngettext, percent
from bugbox.render.background import MARGIN, WIDTH, draw_panel, draw_paper, tablecloth
from bugbox.render.beetle import captions
from bugbox.render.beetle.art import Drawing, filling
from bugbox.render.beetle.captions import Names
from bugbox.render.beetle.crayons import CRAYONS
from bugbox.render.encode import png
from bugbox.render.palette import INK, PAPER, PENCIL, SHADED_PAPER, SOFT_INK, Colour, darker
from bugbox.render.pen import Point, stamp
from bugbox.render.plot import draw_curve
from bugbox.render.prizes import point_star
from bugbox.render.text import Style, measure, write, write_name

_HEIGHT = 420
_LEFT, _TOP, _RIGHT, _BOTTOM = 100, 104, 572, 356
_DASHES: tuple[Point | None, ...] = ((12, 9), (0.5, 8), (26, 9), None, (4, 14))
_SHADES = (0, 0.85, 0.4, 0, 0.85)
"""How much darker a line is, by how many of the thin lines before it have its colour."""
_KEY_HEIGHT, _TALLEST_ROW, _LARGEST_PORTRAIT = 300, 84, 60
_LABEL = Style(23, SOFT_INK)


def draw_odds(match: Match, names: Names) -> bytes:
    position = match.round
    if position is None or position.winner is None:
        raise ValueError("only a won round has a chart")
    history, winner = odds.chance_history(position), position.winner
    lowest = odds.comeback(history, winner)

    def spot(rolls: int, chance: float) -> Point:
        return _LEFT + (_RIGHT - _LEFT) * rolls / max(1, len(history) - 1), _BOTTOM - (_BOTTOM - _TOP) * chance

    picture = tablecloth(_HEIGHT)
    draw_paper(picture, (MARGIN, MARGIN, WIDTH - MARGIN, _HEIGHT - MARGIN))
    title = _title(lowest.chance if lowest.is_notable else None, captions.in_sentence(winner, names))
    write(picture, (WIDTH / 2, 54), title, Style(34, heavy=True), "centre", WIDTH - 80)
    _draw_axes(picture, len(position.rolls))
    # Plot only where something changed. In between, the chances merely jitter with whose turn it is.
    moments = sorted({0, lowest.after_rolls, len(position.rolls)} | _turning_points(position))
    # Whoever left before the first roll has no line, and so no place in the key.
    others = sorted(sheet.seat for sheet in position.sheets if sheet.seat != winner and sheet.left_after != 0)
    pitch = min(_TALLEST_ROW, _KEY_HEIGHT // (len(others) + 1))
    colours = [match.seats[seat].shown_colour for seat in (winner, *others)]
    # Draw the winner's line last, so that it lies on top, but list it first in the key.
    for row, seat in reversed(list(enumerate([winner, *others]))):
        colour, y = colours[row], _TOP - 14 + (row + 0.5) * pitch
        # A leaver's line falls to nothing, and ends there.
        left_after = position.sheet(seat).left_after
        line = [spot(rolls, history[rolls].get(seat, 0)) for rolls in moments if rolls <= (left_after or rolls)]
        for points in (line, [(_RIGHT + 20, y), (_RIGHT + 60, y)]):
            _draw_line(picture, points, _shade(colour, colours[1:row].count(colour)), row)
        size = min(pitch, _LARGEST_PORTRAIT)
        stamp(
            picture, filling(Drawing(match.seats[seat].design, match.earned(seat)), size), (_RIGHT + 66 + size / 2, y)
        )
        left, style = _RIGHT + 70 + size, Style(28, heavy=row == 0)
        name, room = captions.name_of(seat, names), WIDTH - MARGIN - 10 - left
        if left_after:
            write(picture, (left, y - 10), name, Style(24, SOFT_INK), width=room)
            write(picture, (left, y + 13), captions.has_left(), Style(19, SOFT_INK), width=room)
        else:
            write_name(picture, (left, y), name, style, "left", room)
    if lowest.is_notable:
        _call_out(picture, spot(lowest.after_rolls, lowest.chance), captions.chance(lowest.chance))
    return png(picture)


def _turning_points(position: Round) -> set[int]:
    """How many rolls had been made just before and just after each part was drawn, and each player left."""
    changes = [at + 1 for at, roll in enumerate(position.rolls) if not roll.miss]
    changes += [sheet.left_after for sheet in position.sheets if sheet.left_after]
    return {rolls - before for rolls in changes for before in (0, 1)}


def _title(lowest: float | None, name: str) -> str:
    if lowest is None:
        return _("How {name} won").format(name=name)
    return _("{name} came back from {chance}").format(name=name, chance=captions.chance(lowest))


def _draw_axes(picture: Image.Image, rolls: int) -> None:
    for quarter in range(5):
        y = round(_BOTTOM - (_BOTTOM - _TOP) * quarter / 4)
        picture.paste(SHADED_PAPER if quarter else PENCIL, (_LEFT, y - 1, _RIGHT, y + 2))
        if quarter % 2 == 0:
            write(picture, (_LEFT - 10, y), percent(quarter / 4), _LABEL, "right", 68)
    caption = ngettext("Chance to win, over {count} roll", "Chance to win, over {count} rolls", rolls)
    middle = (_LEFT + _RIGHT) / 2, _BOTTOM + 27
    write(picture, middle, caption.format(count=rolls), _LABEL, "centre", _RIGHT - _LEFT)


def _shade(colour: int, repeats: int) -> Colour:
    return darker(CRAYONS[colour].shell, _SHADES[repeats])


def _draw_line(picture: Image.Image, points: Sequence[Point], colour: Colour, row: int) -> None:
    """The winner's line is thick and inked, and each of the others has its own dashes."""
    if row == 0:
        draw_curve(picture, points, 10, INK)
        draw_curve(picture, points, 5, colour)
    else:
        dash = _DASHES[row - 1]
        draw_curve(picture, points, 4.5 if dash else 3, darker(colour, 0.18), dash)


def _call_out(picture: Image.Image, spot: Point, words: str) -> None:
    style, x, y = Style(26, PAPER, heavy=True), round(spot[0]), max(_TOP, round(spot[1]) - 72)
    half = round(measure(words, style.size, heavy=True) / 2) + 14
    middle = min(max(x, _LEFT + half), _RIGHT - half)
    picture.paste(INK, (x - 1, y, x + 2, round(spot[1])))
    draw_panel(picture, (middle - half, y - 20, middle + half, y + 20), INK)
    write(picture, (middle, y), words, style, "centre")
    stamp(picture, point_star(36, True), spot)
