"""The ways to start Bugball from the menu."""

from functools import partial

from bugbox.bot.bugball.words import level_player
from bugbox.bot.chat.screen import GO, PLAIN
from bugbox.bot.faces.extras import Start, Starts
from bugbox.data.records import Player
from bugbox.games.bugball.computer import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import Match
from bugbox.language import _
from bugbox.sessions.bugball import seating
from bugbox.sessions.update import Opening


def _ways() -> dict[str, Start]:
    anyone = Start(_("Challenge anyone"), "⚽", GO, partial(_challenge, None), needs_company=True)
    levels = {level.value: Start(level_player(level), "🤖", PLAIN, partial(_computer, level)) for level in Level}
    return {"anyone": anyone, **levels}


def _challenge(opponent: Player | None) -> Opening:
    return seating.opening(Match(Field(), Team.BLUE, invited=opponent is not None), opponent, at_once=False)


def _computer(level: Level) -> Opening:
    return seating.opening(Match(Field(), Team.BLUE, computer=level.value), None, at_once=True)


STARTS = Starts(
    ways=_ways,
    with_guest=lambda name: seating.with_guest(Match(Field(), Team.BLUE), name),
    challenge=_challenge,
)
