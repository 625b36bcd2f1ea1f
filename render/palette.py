"""The colours that every picture shares."""

Colour = tuple[int, int, int]

INK: Colour = (58, 42, 38)
SOFT_INK: Colour = (116, 96, 82)
PENCIL: Colour = (205, 190, 164)
PAPER: Colour = (255, 249, 233)
SHADED_PAPER: Colour = (244, 232, 205)
WHITE: Colour = (255, 255, 255)

TABLE: Colour = (58, 122, 104)
DARK_TABLE: Colour = (40, 94, 81)
WOOD: Colour = (201, 148, 92)

RED: Colour = (222, 68, 56)
ORANGE: Colour = (242, 140, 48)
GOLD: Colour = (255, 201, 60)
LEAF: Colour = (112, 176, 72)
TEAL: Colour = (32, 164, 156)
BLUE: Colour = (62, 120, 208)
PLUM: Colour = (146, 92, 184)
PINK: Colour = (244, 140, 156)
SILVER: Colour = (204, 212, 220)
BRONZE: Colour = (220, 152, 98)


def mix(base: Colour, other: Colour, share: float) -> Colour:
    """`base` with `share` of `other` stirred in."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(base, other, strict=True))
    return red, green, blue


def lighter(colour: Colour, share: float = 0.35) -> Colour:
    return mix(colour, PAPER, share)


def darker(colour: Colour, share: float = 0.25) -> Colour:
    return mix(colour, INK, share)
