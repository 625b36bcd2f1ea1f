"""The bracket: who meets whom, and how far each has come."""

from PIL import Image

from bugbox.games.bugball.cup.state import Cup, Stage, Tie
from bugbox.language import _
from bugbox.render.background import BANNER, heading, tablecloth
from bugbox.render.bidi import isolated
from bugbox.render.bugball.cup import slips
from bugbox.render.bugball.cup.layout import EDGE, HEADINGS, Layout, Place, lay_out, place_after
from bugbox.render.bugball.cup.rounds import round_name
from bugbox.render.bugball.cup.signs import KEY_ROW, LOST_BY, Sign, icon, key, key_rows
from bugbox.render.bugball.cup.slips import CHALK, Look, Names, name_of
from bugbox.render.bugball.discs import ball
from bugbox.render.encode import png
from bugbox.render.palette import DARK_TABLE, GOLD, INK, PAPER, RED, WHITE, Colour
from bugbox.render.prizes import trophy
from bugbox.render.stamps import Stamp, centred, paint
from bugbox.render.text import Style, fit, words

_LIVE = Look(PAPER, INK, RED, WHITE, RED)
_LINES = {DARK_TABLE: 4, CHALK: 3, PAPER: 5, RED: 6, GOLD: 7}
"""The width of each colour of line. The later lie on top."""


def draw_bracket(cup: Cup, names: Names) -> bytes:
    bracket = Bracket(cup, names, lay_out(cup))
    picture = bracket.background()
    paint(picture, bracket.stamps())
    return png(picture)


class Bracket:
    def __init__(self, cup: Cup, names: Names, layout: Layout) -> None:
        self._cup, self._names, self._layout = cup, names, layout
        self._losers = {tie.loser for tie in cup.ties}
        self._seats = [*(seat for tie in cup.ties for seat in tie.players), cup.champion]
        self._furthest = {seat: number for number, seat in enumerate(self._seats)}

    def background(self) -> Image.Image:
        """With the key to its signs."""
        signs, top = self._signs_to_explain(), self._layout.bottom + 4
        picture = tablecloth(top + len(key_rows(signs)) * KEY_ROW + EDGE - 4)
        paint(picture, key(signs, top))
        return picture

    def stamps(self) -> list[Stamp]:
        layout = self._layout
        stamps = [*self._heading(), *self._column_names(), *self._lines()]
        stamps.append(centred(trophy(layout.trophy.width), layout.trophy[:2]))
        for number, place in layout.places.items():
            seat = self._seats[number]
            stamps += self._vacancy(number, place) if seat is None else self._slip(number, place, seat)
        return stamps

    def _heading(self) -> list[Stamp]:
        cup, everyone = self._cup, sum(entrant.seed is not None for entrant in self._cup.entrants)
        aside = ""
        if cup.champion is not None:
            # Shortened first, so that a long name never costs the sentence its verb.
            name = fit(name_of(cup.champion, self._names), 42, True, 300)[0]
            title = _("{name} wins the cup").format(name=isolated(name))
        elif cup.stage is Stage.OVER:
            title = _("Ended with no champion")
        else:
            title = round_name(cup, next(tie.round for tie in cup.ties if tie.winner is None))
            left = sum(self._is_in(entrant.number) for entrant in cup.entrants)
            aside = _("{left} of {all} still in").format(left=left, all=everyone)
        return heading(ball(80), title, _("Bugball cup"), aside, PAPER if cup.champion is None else GOLD)

    def _column_names(self) -> list[Stamp]:
        stamps, width = [], self._layout.places[2 * len(self._cup.ties)].width
        for number, x in enumerate(self._layout.columns):
            at = x, BANNER + HEADINGS / 2 - 2
            stamps += words(at, round_name(self._cup, number), Style(25, CHALK, heavy=True), "centre", width)
        return stamps

    def _lines(self) -> list[Stamp]:
        colours = {number: self._line_colour(number) for number in self._layout.routes}
        return [
            slips.line(route, width, colour)
            for colour, width in _LINES.items()
            for number, route in self._layout.routes.items()
            if colours[number] == colour
        ]

    def _line_colour(self, number: int) -> Colour:
        tie, seat = self._cup.ties[number // 2], self._seats[number]
        if tie.venue:
            return RED
        if seat is None or tie.winner != seat:
            return DARK_TABLE
        if seat == self._cup.champion:
            return GOLD
        if not self._is_in(seat):
            return CHALK
        return PAPER

    def _is_in(self, seat: int) -> bool:
        return self._cup.entrants[seat].present and seat not in self._losers

    def _look(self, number: int, seat: int) -> Look:
        if seat == self._cup.champion:
            return slips.CHAMPION
        if not self._is_in(seat):
            return slips.OUT
        is_live = self._cup.ties[self._furthest[seat] // 2].venue is not None
        return _LIVE if is_live and (self._layout.is_in_halves or number == self._furthest[seat]) else slips.IN

    def _slip(self, number: int, place: Place, seat: int) -> list[Stamp]:
        sign = self._why_out(seat) if number == self._last_named(seat) else None
        size = min(place.height - 4, 44)
        name, seed = name_of(seat, self._names), self._cup.entrants[seat].seed
        stamps = slips.slip(place, name, seed, self._look(number, seat), size + 4 if sign else 0)
        if sign:
            stamps.append(centred(icon(sign, size), (place.front[0] - place.facing * place.height // 2, place.y)))
        return stamps

    def _last_named(self, seat: int) -> int:
        return max(n for n, place in self._layout.places.items() if place.has_name and self._seats[n] == seat)

    def _why_out(self, seat: int) -> Sign | None:
        """A goal needs no sign."""
        if not self._cup.entrants[seat].present:
            return Sign.LEFT
        return next((LOST_BY.get(tie.way) for tie in self._cup.ties if tie.way and tie.loser == seat), None)

    def _vacancy(self, number: int, place: Place) -> list[Stamp]:
        """It tells how the tie for it stands."""
        tie, at = self._tie_for(number), place[:2]
        sign = self._standing(tie)
        if sign is None:
            size = place[2:4] if place.has_name else (16, 16)
            return [centred(slips.vacancy(*size) if place.has_name else slips.plate(*size, DARK_TABLE, DARK_TABLE), at)]
        ground = slips.plate(*place[2:4], RED, RED) if tie.venue else slips.vacancy(*place[2:4], PAPER)
        stamps = [centred(ground, at), centred(icon(sign, place.height - 4), place.badge)]
        if place.has_name:
            style = Style(round(14 + place.height * 0.3), WHITE, heavy=tie.venue is not None)
            middle = place.x + place.facing * (place.height // 2 - 4), place.y
            stamps += words(middle, sign.meaning, style, "centre", place.width - place.height - 14)
        return stamps

    def _tie_for(self, number: int) -> Tie:
        return self._cup.ties[number - place_after(self._cup, 0)]

    def _standing(self, tie: Tie) -> Sign | None:
        if not tie.is_ready or self._cup.stage is Stage.OVER:
            return None
        if tie.draws:
            return Sign.SECOND_GAME
        return Sign.LIVE if tie.venue else Sign.WAITING

    def _signs_to_explain(self) -> set[Sign]:
        signs = {self._why_out(seat) for seat in self._seats if seat is not None}
        for number, place in self._layout.places.items():
            if self._seats[number] is None and not place.has_name:
                signs.add(self._standing(self._tie_for(number)))
        return {sign for sign in signs if sign}
