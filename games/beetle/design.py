"""What a beetle looks like: a style for each of its parts, and a colour. The rules never look at it."""

import hashlib

from msgspec.structs import replace

from bugbox.games.beetle.parts import Part
from bugbox.games.common import Value

SPECIES = 8
"""A beetle's species goes by its body."""
COLOURS = 8
"""Colour n is the natural colour of species n."""
STYLES = {part: SPECIES if part is Part.BODY else 10 for part in Part}
_NATURAL = (
    (0, 0, 0, 0),
    (1, 1, 0, 1),
    (2, 0, 2, 2),
    (3, 3, 0, 3),
    (0, 3, 4, 2),
    (5, 0, 5, 1),
    (0, 1, 6, 3),
    (7, 0, 7, 0),
)
"""Each species' head, eyes, antennae and tail. All have the first style of legs and of wings."""


class Design(Value, frozen=True, array_like=True, omit_defaults=False):
    body: int
    head: int
    leg: int
    eye: int
    antenna: int
    wing: int
    tail: int
    colour: int

    @classmethod
    def of_species(cls, species: int, colour: int | None = None) -> "Design":
        head, eye, antenna, tail = _NATURAL[species]
        return cls(species, head, 0, eye, antenna, 0, tail, species if colour is None else colour)

    @classmethod
    def surprise(cls, seed: int | str, colour: int) -> "Design":
        """The same seed always gives the same styles, so a surprise takes none of a game's dice."""
        number, styles = int.from_bytes(hashlib.sha256(str(seed).encode()).digest()), {}
        for part, count in STYLES.items():
            number, styles[part.value] = divmod(number, count)
        return cls(**styles, colour=colour)

    def style(self, part: Part) -> int:
        style: int = getattr(self, part)
        return style

    def with_style(self, part: Part, style: int) -> "Design":
        return replace(self, **{part.value: style % STYLES[part]})
