"""A beetle's parts, and the tables that say which face draws which."""

from enum import StrEnum

from msgspec.structs import astuple, replace

from bugbox.games.common import Value

FACES = range(1, 7)


class Part(StrEnum):
    BODY = "body"
    HEAD = "head"
    LEG = "leg"
    EYE = "eye"
    ANTENNA = "antenna"
    WING = "wing"
    TAIL = "tail"


class Miss(StrEnum):
    """Why a roll drew nothing."""

    BLANK = "blank"
    NO_BODY = "no_body"
    NO_HEAD = "no_head"
    COMPLETE = "complete"


class Beetle(Value, frozen=True):
    """How many of each part are drawn."""

    body: int = 0
    head: int = 0
    leg: int = 0
    eye: int = 0
    antenna: int = 0
    wing: int = 0
    tail: int = 0

    def count(self, part: Part) -> int:
        drawn: int = getattr(self, part)
        return drawn

    def plus(self, part: Part) -> "Beetle":
        return replace(self, **{part.value: self.count(part) + 1})

    @property
    def size(self) -> int:
        return sum(astuple(self))


class PartTable(Value, frozen=True):
    name: str
    faces: tuple[Part | None, ...]
    """What faces 1 to 6 draw."""
    whole: Beetle

    @property
    def parts(self) -> list[Part]:
        return [part for part in Part if part in self.faces]

    def part(self, face: int) -> Part | None:
        return self.faces[face - 1]

    def face(self, part: Part) -> int:
        return self.faces.index(part) + 1

    def missing(self, beetle: Beetle, part: Part) -> int:
        return self.whole.count(part) - beetle.count(part)

    def miss(self, beetle: Beetle, part: Part | None) -> Miss | None:
        """Why `part` cannot be added to the beetle, or None if it can."""
        if part is None:
            return Miss.BLANK
        if not self.missing(beetle, part):
            return Miss.COMPLETE
        if part is not Part.BODY and not beetle.body:
            return Miss.NO_BODY
        if part in (Part.EYE, Part.ANTENNA) and not beetle.head:
            return Miss.NO_HEAD
        return None

    def grown(self, beetle: Beetle, face: int) -> Beetle:
        """The beetle after a roll, which may have drawn nothing."""
        part = self.part(face)
        return beetle if part is None or self.miss(beetle, part) else beetle.plus(part)


_PLAIN = Beetle(body=1, head=1, leg=6, eye=2, antenna=2)
BILLE = PartTable("bille", (None, Part.ANTENNA, Part.EYE, Part.LEG, Part.HEAD, Part.BODY), _PLAIN)
BRITISH = PartTable(
    "british", (Part.EYE, Part.ANTENNA, Part.LEG, Part.WING, Part.HEAD, Part.BODY), replace(_PLAIN, wing=2)
)
AMERICAN = PartTable(
    "american", (Part.BODY, Part.HEAD, Part.LEG, Part.EYE, Part.ANTENNA, Part.TAIL), replace(_PLAIN, tail=1)
)
TABLES = {table.name: table for table in (BILLE, BRITISH, AMERICAN)}
