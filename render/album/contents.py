"""The places in an album, and what is in each."""

from collections.abc import Mapping
from typing import NamedTuple

from bugbox.games.beetle.match import LOOKS
from bugbox.games.bugball.computer.levels import Level
from bugbox.language import _, ngettext
from bugbox.render.album import cups, plants, robots
from bugbox.render.album.drawing import Artwork
from bugbox.render.beetle.looks import species_name

PLANTS = {3: plants.SPROUT, 7: plants.TULIPS, 30: plants.SUNFLOWER}
"""Each plant, by the puzzle streak that earns it."""


class Specimen(NamedTuple):
    look: int
    label: str
    times: int


class Trophy(NamedTuple):
    drawing: Artwork
    label: str
    times: int


class Album(NamedTuple):
    beetles: Mapping[int, int]
    """How many of each species were finished."""
    computers: Mapping[str, int]
    """Wins over the computer, by the level of their robot."""
    drives: int = 0
    cups: int = 0
    months: int = 0
    best_streak: int = 0

    def specimens(self) -> list[Specimen]:
        return [Specimen(look, species_name(look), self.beetles.get(look, 0)) for look in range(LOOKS)]

    def titles(self) -> list[Trophy]:
        """The three great trophies. One that is not won yet is labelled with how to win it."""
        return [
            Trophy(cups.DRIVE, _("Drive champion") if self.drives else _("Win a Beetle Drive"), self.drives),
            Trophy(cups.MONTH, _("Month's champion") if self.months else _("Win a month"), self.months),
            Trophy(cups.CUP, _("Cup champion") if self.cups else _("Win a Bugball cup"), self.cups),
        ]

    def levels(self) -> list[Trophy]:
        return [
            Trophy(robots.EASY, _("Easy"), self.computers.get(Level.EASY, 0)),
            Trophy(robots.NORMAL, _("Normal"), self.computers.get(Level.NORMAL, 0)),
            Trophy(robots.HARD, _("Hard"), self.computers.get(Level.HARD, 0)),
        ]

    def streaks(self) -> list[Trophy]:
        return [
            Trophy(plant, ngettext("{count} day", "{count} days", days).format(count=days), self.best_streak >= days)
            for days, plant in PLANTS.items()
        ]

    def places(self) -> list[Specimen | Trophy]:
        return [*self.specimens(), *self.titles(), *self.levels(), *self.streaks()]

    @property
    def found(self) -> int:
        return sum(place.times > 0 for place in self.places())

    @property
    def is_full(self) -> bool:
        return self.found == len(self.places())

    @property
    def has_every_species(self) -> bool:
        return all(specimen.times for specimen in self.specimens())

    def progress(self) -> str:
        return _("{found} of {total}").format(found=self.found, total=len(self.places()))

    def about_beetles(self) -> str:
        return _("Every species finished!") if self.has_every_species else _("Finish a beetle of each species")

    def about_levels(self) -> str:
        is_done = all(level.times for level in self.levels())
        return _("All three robots earned!") if is_done else _("Beat the Bugball computer")

    def about_streaks(self) -> str:
        if self.best_streak < min(PLANTS):
            return _("Solve daily puzzles in a row")
        return _("Best puzzle streak: {count}").format(count=self.best_streak)
