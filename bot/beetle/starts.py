"""The ways to start Beetle from the menu."""

from bugbox.bot.chat.screen import GO, PLAIN
from bugbox.bot.faces.extras import Start, Starts
from bugbox.games.beetle.match import Match
from bugbox.language import _
from bugbox.sessions.beetle import seating


def _ways() -> dict[str, Start]:
    return {
        "table": Start(_("Open a table"), "🎲", GO, lambda: seating.opening(Match())),
        "computer": Start(_("Race the computer"), "🤖", PLAIN, seating.against_the_computer),
    }


STARTS = Starts(ways=_ways, with_guest=lambda name: seating.opening(Match(), name))
