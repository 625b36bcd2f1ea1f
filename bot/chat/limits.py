"""How fast one user or one server may ask for pictures or threads."""

import math
import time
from typing import NamedTuple

from cachetools import LRUCache
from discord.app_commands import Cooldown

from bugbox.bot.chat.words import Notice
from bugbox.data.records import OWN_GAMES
from bugbox.language import _, ngettext

WINDOW_SECONDS = 60


class Allowance(NamedTuple):
    """How many requests of one kind a user, and a whole server, may make in a minute."""

    name: str
    user: int
    server: int


MOVES = Allowance("moves", user=600, server=6000)
PICTURES = Allowance("pictures", user=40, server=400)
SHEETS = Allowance("sheets", user=240, server=1800)
REPLAYS = Allowance("replays", user=6, server=30)
THREADS = Allowance("threads", user=5, server=30)


class Limits:
    def __init__(self) -> None:
        self._cooldowns: LRUCache[tuple[str, int], Cooldown] = LRUCache(20_000)

    def spend(self, allowance: Allowance, user_id: int, scope_id: int) -> None:
        if wait := self._wait(allowance.name, user_id, allowance.user):
            cause = (
                _("You have opened a lot of threads.") if allowance is THREADS else _("That's faster than I can draw.")
            )
        elif scope_id != OWN_GAMES and (wait := self._wait(allowance.name, scope_id, allowance.server)):
            threads, pictures = (
                _("This server has opened a lot of threads."),
                _("This server has asked for a lot of pictures."),
            )
            cause = threads if allowance is THREADS else pictures
        else:
            return
        advice = ngettext("Try again in {count} second.", "Try again in {count} seconds.", wait)
        raise Notice(f"{cause} {advice.format(count=wait)}")

    def _wait(self, name: str, asker: int, rate: int) -> int:
        cooldown = self._cooldowns.get((name, asker)) or Cooldown(rate, WINDOW_SECONDS)
        self._cooldowns[name, asker] = cooldown
        # Pass a steady clock. `Cooldown` would use the time of day, which can be set back or ahead.
        return math.ceil(cooldown.update_rate_limit(WINDOW_SECONDS + time.perf_counter()) or 0)
