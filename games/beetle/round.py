"""One round: a die goes round the table until a beetle is whole."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bugbox.games.beetle.parts import BILLE, Beetle, Miss, Part, PartTable
from bugbox.games.common import Value


class Variant(Value, frozen=True, omit_defaults=False):
    """The house rules that a match is played by."""

    table: PartTable = BILLE
    roll_again: bool = False
    score_by_parts: bool = False

    @property
    def is_plain(self) -> bool:
        return self == Variant()


class Roll(Value, frozen=True, array_like=True):
    seat: int
    face: int
    miss: Miss | None = None


class Sheet(Value, frozen=True):
    """One player's paper."""

    seat: int
    beetle: Beetle = Beetle()
    rolls: int = 0
    wait: int = 0
    """Rolls spent on the body, the one that drew it included."""
    newest: Part | None = None
    left_after: int | None = None
    """How many rolls the round had when this player left it."""


class Round(Value, frozen=True):
    variant: Variant
    sheets: tuple[Sheet, ...]
    """In rolling order, first roller first."""
    turn: int | None
    winner: int | None = None
    rolls: tuple[Roll, ...] = ()

    @classmethod
    def begin(cls, variant: Variant, order: Sequence[int]) -> "Round":
        return cls(variant, tuple(Sheet(seat) for seat in order), turn=order[0])

    @property
    def playing(self) -> list[Sheet]:
        return [sheet for sheet in self.sheets if sheet.left_after is None]

    @property
    def is_walkover(self) -> bool:
        """Whether the round was won because everybody else left."""
        return self.winner is not None and self.sheet(self.winner).beetle != self.variant.table.whole

    @property
    def is_half_drawn(self) -> bool:
        """Whether someone has half a beetle. From then on, giving up counts."""
        return any(2 * sheet.beetle.size >= self.variant.table.whole.size for sheet in self.sheets)

    def sheet(self, seat: int) -> Sheet:
        return next(sheet for sheet in self.sheets if sheet.seat == seat)

    def roll(self, face: int) -> "Round":
        """Whoever has the turn rolls `face`."""
        if self.turn is None:
            raise ValueError("the round is over")
        table, sheet = self.variant.table, self.sheet(self.turn)
        part = table.part(face)
        miss = table.miss(sheet.beetle, part)
        sheet = replace(
            sheet,
            beetle=table.grown(sheet.beetle, face),
            rolls=sheet.rolls + 1,
            wait=sheet.wait + (not sheet.beetle.body),
            newest=sheet.newest if miss else part,
        )
        after = replace(self, sheets=self._with(sheet), rolls=(*self.rolls, Roll(sheet.seat, face, miss)))
        if sheet.beetle == table.whole:
            return replace(after, turn=None, winner=sheet.seat)
        if self.variant.roll_again and not miss:
            return after
        return replace(after, turn=self._next_after(sheet.seat))

    def without(self, seat: int) -> "Round":
        """A player leaves. The last one at the table wins."""
        after = replace(self, sheets=self._with(replace(self.sheet(seat), left_after=len(self.rolls))))
        if len(after.playing) == 1:
            return replace(after, turn=None, winner=after.playing[0].seat)
        return replace(after, turn=self._next_after(seat)) if self.turn == seat else after

    def points(self) -> dict[int, int]:
        """What each seat scores for the round; nothing until it is won."""
        if self.winner is None:
            return {}
        if self.variant.score_by_parts:
            return {sheet.seat: sheet.beetle.size for sheet in self.playing}
        return {self.winner: 1}

    def history(self) -> Iterator["Round"]:
        """The round before its first roll, and after each one."""
        position = Round.begin(self.variant, [sheet.seat for sheet in self.sheets])
        for count in range(len(self.rolls) + 1):
            if count:
                position = position.roll(self.rolls[count - 1].face)
            for sheet in self.sheets:
                if sheet.left_after == count:
                    position = position.without(sheet.seat)
            yield position

    def _with(self, changed: Sheet) -> tuple[Sheet, ...]:
        return tuple(changed if sheet.seat == changed.seat else sheet for sheet in self.sheets)

    def _next_after(self, seat: int) -> int:
        order = [sheet.seat for sheet in self.playing]
        return order[(order.index(seat) + 1) % len(order)]
