"""The bracket: who meets whom, and how far each has come."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from PIL import Image

from bugbox.games.bugball.cup.state import Cup, Stage, Tie, Way
from bugbox.games.bugball.field import Team
from bugbox.language import _, pgettext
from bugbox.render.background import MARGIN, WIDTH, tablecloth
from bugbox.render.bugball.creatures import portrait
from bugbox.render.bugball.cup import slips
from bugbox.render.bugball.cup.encoding import encoded
from bugbox.render.bugball.cup.layout import HEADINGS, PITCH_TOP, Layout, Slot, lay_out, slot_after, tie_before
from bugbox.render.bugball.cup.naming import Entrants, Names
from bugbox.render.bugball.cup.rounds import round_name
from bugbox.render.bugball.cup.signs import KEY_ROW, LOST_BY, Sign, icon, key, key_rows
from bugbox.render.bugball.cup.slips import FADED, GREEN_INK, SlipColours
from bugbox.render.bugball.discs import ball
from bugbox.render.bugball.palette import CHALK, DARK_GRASS, GRASS, MOWN_GRASS
from bugbox.render.palette import GOLD, INK, PAPER, RED, WHITE, WOOD, Colour, mix
from bugbox.render.prizes import trophy
from bugbox.render.stamps import Stamp, centred, paint
from bugbox.render.text import Style, words, written_width

_LOST = mix(FADED, DARK_GRASS, 0.35)
_LINE_WIDTHS = {_LOST: 3, WHITE: 4, DARK_GRASS: 4, INK: 4, RED: 6, GOLD: 6}
"""The width of a line, by its colour. Those listed later are drawn on top."""
_ROOM_FOR_A_SEED = 200
"""A slip narrower than this shows no seed, since the name needs all of it."""
_PLINTH_CORNER = 10
_LARGEST_ONLOOKER, _SMALLEST_ONLOOKER = 92, 60


def draw_bracket(cup: Cup, names: Names) -> bytes:
    """Draw the bracket of a cup that has been seeded."""
    bracket = Bracket(cup, Entrants(cup, names), lay_out(cup))
    picture = bracket.background()
    paint(picture, bracket.stamps())
    return encoded(picture)


class Bracket:
    def __init__(self, cup: Cup, entrants: Entrants, layout: Layout) -> None:
        self._cup, self._entrants, self._layout = cup, entrants, layout
        self._lost = {tie.loser: tie for tie in cup.ties}
        self._seats = [*(seat for tie in cup.ties for seat in tie.players), cup.champion]
        self._furthest = {seat: number for number, seat in enumerate(self._seats)}
        self._last_named = {self._seats[n]: n for n, slot in sorted(layout.slots.items()) if slot.has_name}

    def background(self) -> Image.Image:
        """The pitch under the bracket, with the key to its signs."""
        signs, top = self._signs_to_explain(), self._layout.bottom + 8
        picture = _draw_pitch(self._cup, self._layout, top + len(key_rows(signs)) * KEY_ROW + 4)
        paint(picture, key(signs, top))
        return picture

    def stamps(self) -> list[Stamp]:
        layout = self._layout
        *slots, (last, plinth) = sorted(layout.slots.items())
        stamps = [*self._heading(), *self._lines(), centred(trophy(layout.trophy.width), layout.trophy.centre)]
        for number, slot in slots:
            seat = self._seats[number]
            stamps += self._vacancy(number, slot) if seat is None else self._slip(number, slot, seat)
        return stamps + self._plinth(last, plinth)

    def _heading(self) -> list[Stamp]:
        cup, y, title = self._cup, PITCH_TOP / 2 - 2, Style(46, GOLD, True, INK)
        stamps = [centred(ball(58), (MARGIN + 28, y)), *words((88, y), _("Bugball cup"), title, width=330)]
        room = WIDTH - MARGIN - 112 - written_width(_("Bugball cup"), title, 330)
        stamps += words((WIDTH - MARGIN, y), self._status(), Style(30, PAPER, heavy=True), "right", room)
        if self._layout.is_in_halves and cup.stage is Stage.PLAYING:
            name = round_name(cup, next(tie.round for tie in cup.ties if tie.winner is None))
            stamps += words((WIDTH / 2, PITCH_TOP + HEADINGS / 2 + 1), name, Style(26, GREEN_INK, True), "centre", 240)
        return stamps

    def _status(self) -> str:
        if self._cup.stage is Stage.OVER:
            return _("Ended with no champion") if self._cup.champion is None else _("We have a champion!")
        drawn = [entrant.number for entrant in self._cup.entrants if entrant.seed]
        return _("{left} of {all} still in").format(left=sum(map(self._is_in, drawn)), all=len(drawn))

    def _lines(self) -> list[Stamp]:
        stamps, colours = [], {number: self._line_colour(number) for number in self._layout.routes}
        for colour, width in _LINE_WIDTHS.items():
            routes = [route for number, route in self._layout.routes.items() if colours[number] == colour]
            if colour == GOLD:
                stamps += [slips.line(route, width + 5, INK) for route in routes]
            stamps += [slips.line(route, width, colour) for route in routes]
        return stamps

    def _line_colour(self, number: int) -> Colour:
        tie, seat = self._cup.ties[number // 2], self._seats[number]
        if tie.winner is None or seat is None:
            return RED if tie.venue else WHITE
        if seat != tie.winner:
            return _LOST
        if seat == self._cup.champion:
            return GOLD
        return INK if self._is_in(seat) else DARK_GRASS

    def _is_in(self, seat: int) -> bool:
        return self._cup.entrants[seat].present and seat not in self._lost

    def _colours(self, number: int, seat: int) -> SlipColours:
        if seat == self._cup.champion:
            return slips.CHAMPION
        if not self._is_in(seat):
            return slips.OUT
        is_live = self._cup.ties[self._furthest[seat] // 2].venue is not None
        return slips.LIVE if is_live and number in (self._furthest[seat], self._last_named[seat]) else slips.IN

    def _slip(self, number: int, slot: Slot, seat: int) -> list[Stamp]:
        colours, seed = self._colours(number, seat), self._cup.entrants[seat].seed or 0
        score = self._score(number, slot)
        if not slot.has_name:
            return slips.badge(slot.centre, slot.height, seed, colours) + score
        stamps = [centred(slips.slip(slot.width, slot.height, colours.paper, colours.rim), slot.centre), *score]
        scored = round(slot.height * slips.SCORE_WIDTH) if score else 0
        back, front, has_seed = 9, scored + 3 if score else 9, slot.width >= _ROOM_FOR_A_SEED
        if has_seed:
            stamps += slips.badge(slot.back, slot.height, seed, colours)
            back = slot.height + slot.height // 12
        if number == self._last_named[seat] and (sign := self._why_out(seat)):
            size = min(slot.height - 5, 46)
            x = slot.x + slot.facing * ((slot.width - size + 8) / 2 - scored)
            stamps.append(centred(icon(sign, size), (x, slot.y)))
            front = scored + size - 2
        style = Style(round(14 + slot.height * 0.37), colours.ink, heavy=slot.height >= 48)
        room, x = slot.width - back - front, slot.x + slot.facing * (back - front) / 2
        if not has_seed:
            return stamps + self._entrants.words((x, slot.y), seat, style, "centre", room)
        at = x - slot.facing * room / 2, slot.y
        return stamps + self._entrants.words(at, seat, style, "left" if slot.facing == 1 else "right", room)

    def _score(self, number: int, slot: Slot) -> list[Stamp]:
        """The player's wins, if this slot's tie is a series: on the front of a slip, or beside a seed."""
        tie = self._cup.ties[number // 2]
        if not (tie.series or (self._cup.wins_for(tie) > 1 and self._standing(tie))):
            return []
        wins = tie.series.score(Team.RED if number % 2 else Team.BLUE) if tie.series else 0
        colour = GOLD if tie.winner == self._seats[number] else WHITE
        size = slot.height if slot.has_name else slot.height - 4
        ahead = (slot.width + (-1 if slot.has_name else 1) * size * slips.SCORE_WIDTH) / 2
        if not slot.has_name and tie.round == self._cup.rounds - 2:
            ahead = -ahead  # The final's slip is in front.
        return slips.score((slot.x + slot.facing * ahead, slot.y), size, wins, colour)

    def _why_out(self, seat: int) -> Sign | None:
        """The sign that says how a seat went out. None if it is still in, or lost to an ordinary goal."""
        if not self._cup.entrants[seat].present:
            return Sign.LEFT
        way = self._lost[seat].way if seat in self._lost else None
        return LOST_BY.get(way) if way else None

    def _vacancy(self, number: int, slot: Slot, corner: float = math.inf) -> list[Stamp]:
        """An empty slot, which shows how the tie that will fill it stands."""
        tie, size = self._tie_for(number), (slot.width, slot.height)
        sign = self._standing(tie)
        if sign is None:
            empty = slips.vacancy(*size, CHALK, WHITE) if slot.has_name else slips.slip(16, 16, WHITE, WHITE)
            return [centred(empty, slot.centre)]
        paper, rim, ink = (RED, RED, WHITE) if tie.venue else (CHALK, WHITE, GREEN_INK)
        stamps = [centred(slips.slip(*size, paper, rim, corner), slot.centre)]
        stamps.append(centred(icon(sign, min(slot.height - 7, 46)), slot.back))
        if slot.has_name:
            at, style = (slot.x + slot.facing * slot.height * 0.4, slot.y), Style(18 + slot.height // 5, ink, True)
            # Not "Playing now", which would seem to be about this slot's own round.
            label = _("Who wins?") if sign is Sign.LIVE else sign.meaning
            stamps += words(at, label, style, "centre", slot.width - slot.height - 8)
        return stamps

    def _plinth(self, number: int, slot: Slot) -> list[Stamp]:
        """The block under the trophy, which bears the champion's name."""
        champion, room = self._cup.champion, slot.width - 18
        if self._standing(self._cup.ties[-1]):
            return self._vacancy(number, slot, _PLINTH_CORNER)
        block = slips.slip(slot.width, slot.height, WOOD if champion is None else GOLD, INK, _PLINTH_CORNER)
        style = Style(round(slot.height * 0.7), heavy=True)
        if champion is not None:
            return [centred(block, slot.centre), *self._entrants.words(slot.centre, champion, style, "centre", room)]
        mark = "—" if self._cup.stage is Stage.OVER else "?"
        return [centred(block, slot.centre), *words(slot.centre, mark, style, "centre")]

    def _tie_for(self, slot: int) -> Tie:
        number = tie_before(self._cup, slot)
        assert number is not None, "the first round's slots are never empty"
        return self._cup.ties[number]

    def _standing(self, tie: Tie) -> Sign | None:
        if not tie.is_ready or self._cup.stage is Stage.OVER:
            return None
        if tie.draws:
            return Sign.SECOND_GAME
        return Sign.LIVE if tie.venue else Sign.WAITING

    def _signs_to_explain(self) -> set[Sign]:
        signs = {self._why_out(seat) for seat in self._seats if seat is not None}
        for number, slot in self._layout.slots.items():
            if self._seats[number] is None and not slot.has_name:
                signs.add(self._standing(self._tie_for(number)))
        return {sign for sign in signs if sign}


def _draw_pitch(cup: Cup, layout: Layout, height: int) -> Image.Image:
    """The pitch that the bracket is chalked on: all that stays the same from the draw to the final."""
    picture = tablecloth(height)
    picture.paste(WHITE, (0, PITCH_TOP - 4, WIDTH, layout.bottom + 4))
    for number, (left, right) in enumerate(pairwise(_stripes(layout))):
        picture.paste(MOWN_GRASS if number % 2 else GRASS, (left, PITCH_TOP, right, layout.bottom))
    if not layout.is_in_halves:
        paint(picture, [*_round_names(cup, layout), *_byes(cup, layout)])
    paint(picture, _onlookers(layout))
    return picture


def _stripes(layout: Layout) -> Sequence[int]:
    """The edges of the mown stripes. Each column has its own."""
    if layout.is_in_halves:
        return range(0, WIDTH + 1, WIDTH // 9)
    between = [(x + width // 2 + u - other // 2) // 2 for (x, width), (u, other) in pairwise(layout.columns)]
    return [0, *between, WIDTH]


def _round_names(cup: Cup, layout: Layout) -> Iterator[Stamp]:
    for number, (x, width) in enumerate(layout.columns[: cup.rounds]):
        at = x, PITCH_TOP + HEADINGS / 2 + 1
        yield from words(at, round_name(cup, number), Style(26, GREEN_INK, heavy=True), "centre", width)


def _byes(cup: Cup, layout: Layout) -> Iterator[Stamp]:
    for number, tie in enumerate(cup.ties):
        if tie.way is Way.BYE:
            slot = layout.slots[slot_after(cup, number)]
            at = slot.area[0] - 26, slot.y
            yield from words(at, pgettext("cup", "Bye"), Style(25, DARK_GRASS, heavy=True), "right", 170)


def _onlookers(layout: Layout) -> Iterator[Stamp]:
    """Creatures that watch from above and below the final, where there is room for them."""
    x = layout.trophy.x
    taken = [slot.area for slot in (*layout.slots.values(), layout.trophy) if slot.x == x]
    top = PITCH_TOP + (0 if layout.trophy.y - layout.trophy.height / 2 < PITCH_TOP + HEADINGS else HEADINGS)
    above, below = (top, min(area[1] for area in taken)), (max(area[3] for area in taken), layout.bottom)
    for (start, end), pair in ((above, ("zip", "fizz")), (below, ("moss", "bram"))):
        size = min(_LARGEST_ONLOOKER, end - start - 10) // 4 * 4
        if size >= _SMALLEST_ONLOOKER:
            for side, who in zip((-1, 1), pair, strict=True):
                yield centred(portrait(who, size), (x + side * size / 2, (start + end) / 2))
