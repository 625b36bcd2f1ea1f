"""Drawing in a process of its own, which imports the pictures and none of the bot."""

from collections.abc import Callable, Iterable
from functools import partial

from bugbox.language import speaking


def can_be_sent(picture: Callable[[], bytes]) -> bool:
    """Every board and animation can: it is one of our functions, with plain values."""
    return isinstance(picture, partial) and picture.func.__module__.startswith(f"{__package__}.")


def draw(picture: Callable[[], bytes], language: str) -> bytes:
    with speaking(language):
        return picture()


def warm_up(samples: Iterable[Callable[[], bytes]]) -> None:
    for sample in samples:
        sample()
