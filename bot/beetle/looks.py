"""The private screen on which a person chooses their beetle's species and colour."""

from functools import partial

from bugbox.bot.chat.screen import Menu, Option, Picture, Screen, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import dotted, small
from bugbox.bot.faces import doors
from bugbox.bot.faces.extras import Looks
from bugbox.data.records import Preferences
from bugbox.games.beetle.match import COLOURS, LOOKS
from bugbox.language import _
from bugbox.render.beetle.looks import COLOUR_EMOJIS, colour_name, draw_looks, species_name
from bugbox.sessions.beetle import seating


def title() -> str:
    return _("Choose my beetle")


def _screen(user_id: int, preferences: Preferences) -> Screen:
    species, colour = seating.look_of(user_id, preferences)
    tap = doors.LOOKS._replace(argument="beetle")
    kinds = [Option(species_name(one), str(one), is_chosen=one == species) for one in range(LOOKS)]
    colours = [
        Option(f"{COLOUR_EMOJIS[one]} {colour_name(one)}", str(one), is_chosen=one == colour) for one in range(COLOURS)
    ]
    alt = _("Every species of beetle. Yours is: {look}.").format(
        look=dotted(species_name(species), colour_name(colour))
    )
    return Screen(
        [
            Picture(partial(draw_looks, species, colour), alt),
            small(_("What you choose is saved at once, for every game that you play.")),
            Menu(_("Species"), tap._replace(verb="species"), kinds),
            Menu(_("Colour"), tap._replace(verb="colour"), colours),
            row(doors.menu_button()),
        ]
    )


def _choose(user_id: int, preferences: Preferences, tap: Tap) -> tuple[int, int]:
    species, colour = seating.look_of(user_id, preferences)
    if tap.verb == "species":
        return number_in(range(LOOKS), tap.value), colour
    if tap.verb == "colour":
        return species, number_in(range(COLOURS), tap.value)
    raise UnknownTap


CHOOSING = Looks(title, _screen, _choose, seating.restyle)
