"""A finished beetle's name: a title for its head, a first name for its eyes, and a surname for its body and legs.

It is a proper name, so no word has to agree with another. Each list has a word for every style, in order.
"""

from bugbox.games.beetle.design import Design
from bugbox.language import pgettext


def beetle_name(design: Design) -> str:
    titles = pgettext(
        "a beetle's title, for its head: round, antlers, horn, snout, quiff, crown, moustache, sprout, party hat, cap",
        "Little, Count, Sir, Agent, DJ, Emperor, Baron, Farmer, Jolly, Captain",
    )
    first_names = pgettext(
        "its first name, for its eyes: round, sleepy, fierce, lashes, stars, spectacles, googly, hearts, shades, dizzy",
        "Peeper, Dozy, Grumpy, Flutter, Twinkle, Specs, Goggle, Sweetie, Shades, Dizzy",
    )
    beginnings = pgettext(
        "how its surname begins, for its body: spots, bark, armour, stitches, lantern, gold, bands, potato",
        "Spotty, Bark, Iron, Patch, Glow, Gold, Stripy, Spud",
    )
    endings = pgettext(
        "how its surname ends: boots, wellies, gloves, socks, flippers, trainers, heels, slippers, skates, springs",
        "boots, wellies, mitts, socks, flippers, sneakers, heels, slippers, skates, springs",
    )
    surname = _word(beginnings, design.body) + _word(endings, design.leg)
    return f"{_word(titles, design.head)} {_word(first_names, design.eye)} {surname}"


def _word(words: str, style: int) -> str:
    return words.split(", ")[style]
