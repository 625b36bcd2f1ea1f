"""The names of the species, and of the colours."""

from bugbox.language import _, pgettext


def species_name(look: int) -> str:
    return (
        _("Ladybird"),
        _("Stag beetle"),
        _("Rhinoceros beetle"),
        _("Weevil"),
        _("Firefly"),
        _("Scarab"),
        _("Longhorn beetle"),
        _("Potato beetle"),
    )[look]


def colour_name(colour: int) -> str:
    return (
        pgettext("a beetle's colour", "Red"),
        pgettext("a beetle's colour", "Brown"),
        pgettext("a beetle's colour", "Purple"),
        pgettext("a beetle's colour", "Pink"),
        pgettext("a beetle's colour", "Dark blue"),
        pgettext("a beetle's colour", "Green"),
        pgettext("a beetle's colour", "Light blue"),
        pgettext("a beetle's colour", "Yellow"),
    )[colour]
