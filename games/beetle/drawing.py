"""How a seat's beetle gets its styles, at a table or in a drive: by surprise, and by its owner's choice."""

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import Beetle, Part
from bugbox.games.common import Value


class PickStyle(Value, frozen=True, tag_field="do", tag="pick_style"):
    part: Part
    style: int


class AskForSurprises(Value, frozen=True, tag_field="do", tag="surprises"):
    """New styles for this round's beetle, and surprises in the rounds to come."""

    seed: int


def dealt(surprise: int | None, round_number: int, colour: int) -> Design | None:
    """What a seat with this seed begins a round with. None for one that keeps to its species."""
    return None if surprise is None else Design.surprise(f"{surprise}.{round_number}", colour)


def picked(design: Design, earned: Beetle, pick: PickStyle) -> Design | None:
    """None if that part has yet to be rolled."""
    return design.with_style(pick.part, pick.style) if earned.count(pick.part) else None
