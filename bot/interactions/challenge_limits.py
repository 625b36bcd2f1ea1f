"""Keeping repeated challenges from pinging someone who has not answered."""

from collections.abc import Callable
from typing import Any

from cachetools import TTLCache

from bugbox.sessions.service import Changed
from bugbox.sessions.update import Update

QUIET_SECONDS = 3600


class ChallengeLimits:
    """After one challenge that was not accepted, that challenger's next ones notify nobody for a while."""

    def __init__(self, now: Callable[[], float]) -> None:
        # In memory alone, since nothing is stored of someone who doesn't answer.
        self._unaccepted: TTLCache[tuple[int, int], None] = TTLCache(20_000, QUIET_SECONDS, now)

    def quieten(self, opening: Update[Any]) -> None:
        quiet = {seat for seat, pair in _pairs(opening).items() if pair in self._unaccepted}
        opening.notify_seats = [seat for seat in opening.notify_seats if seat not in quiet]

    def on_seating(self, changed: Changed) -> None:
        if (update := changed.update) is None or update.user is None:
            return
        for pair in _pairs(update).values():
            self._unaccepted[pair] = None
        if (seated := update.session.players.get(update.seat)) and seated.is_invited:
            for player in update.session.players.values():
                self._unaccepted.pop((player.user_id, seated.user_id), None)


def _pairs(update: Update[Any]) -> dict[int, tuple[int, int]]:
    """Who challenges whom, by the seat that is kept for them."""
    challenger = update.user.user_id if update.user else 0
    return {seat: (challenger, player.user_id) for seat, player in update.seated.items() if player.is_invited}
