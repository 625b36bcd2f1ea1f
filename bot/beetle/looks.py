"""The private screen on which a person chooses their beetle's species and colour."""

from functools import partial

from bugbox.bot.chat.screen import Menu, Option, Picture, Screen
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import dotted, small
from bugbox.bot.faces.extras import Looks
from bugbox.data.records import Look
from bugbox.games.beetle.match import COLOURS, LOOKS
from bugbox.language import _
from bugbox.render.beetle.looks import COLOUR_EMOJIS, colour_name, draw_looks, species_name
from bugbox.sessions.beetle import seating
from bugbox.sessions.beetle.drive import seating as drive
from bugbox.sessions.beetle.rulebook import RULEBOOK


def title() -> str:
    return _("Choose my beetle")


def _screen(look: Look, tap: Tap) -> Screen:
    species, colour = look
    kinds = [Option(species_name(one), str(one), is_chosen=one == species) for one in range(LOOKS)]
    colours = [
        Option(f"{COLOUR_EMOJIS[one]} {colour_name(one)}", str(one), is_chosen=one == colour) for one in range(COLOURS)
    ]
    alt = _("Every species of beetle. Chosen: {look}.").format(look=dotted(species_name(species), colour_name(colour)))
    return Screen(
        [
            Picture(partial(draw_looks, species, colour), alt),
            small(_("What you choose is saved at once, for every game from now on.")),
            Menu(_("Species"), tap._replace(verb="species"), kinds),
            Menu(_("Colour"), tap._replace(verb="colour"), colours),
        ]
    )


def _choose(look: Look, tap: Tap) -> Look:
    if tap.verb == "species":
        return look._replace(species=number_in(range(LOOKS), tap.value))
    if tap.verb == "colour":
        return look._replace(colour=number_in(range(COLOURS), tap.value))
    raise UnknownTap


CHOOSING = Looks(
    title,
    seating.usual_look,
    _screen,
    _choose,
    worn={RULEBOOK.key: seating.worn, drive.KEY: drive.worn},
    wear={RULEBOOK.key: seating.restyle, drive.KEY: drive.restyle},
)
