"""The round that the bot makes every few seconds: passed deadlines, and boards that are behind."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta
from typing import TYPE_CHECKING, Any

from discord.ext import tasks

from bugbox.bot.sessions.table import Play
from bugbox.data import boards, deadlines, people
from bugbox.data.errors import StorageError
from bugbox.data.records import Shards

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

log = logging.getLogger(__name__)

TICK_SECONDS = 5
AT_ONCE = 100
"""Chores in hand: a tick's worth."""
SPACING_SECONDS = 0.05
"""Between chores, which would otherwise come in a clump and keep people's taps waiting."""
HANDS = 6
"""Chores at one time: a slow channel holds up no other, and all stay inside Discord's 50 calls a second."""
KEEP_PARKED = timedelta(days=30)


class Timekeeper:
    def __init__(self, bot: "Bugbox") -> None:
        self._bot = bot
        self._loop = tasks.loop(seconds=TICK_SECONDS)(self.tick)
        self._busy: set[int] = set()
        self._hands = asyncio.Semaphore(HANDS)
        self._steady: set[int] = set()
        """The shards that were connected at the last tick, and have been since."""
        self.connected: set[int] = set()
        self.must_scrub = False
        """Someone was forgotten while another program was reading the database."""

    def start(self) -> None:
        if not self._loop.is_running():
            self._loop.start()

    def stop(self) -> None:
        self._loop.cancel()

    def shard_dropped(self, shard_id: int) -> None:
        self.connected.discard(shard_id)
        self._steady.discard(shard_id)

    async def tick(self) -> None:
        try:
            await self._make_the_round()
        except StorageError as error:
            # Nobody can move meanwhile, so this counts as downtime too.
            self._steady.clear()
            log.warning("The clocks are stopped while the database can't be written: %s", error)
        except Exception:
            log.exception("The round of deadlines failed")

    async def _make_the_round(self) -> None:
        bot, now = self._bot, self._bot.now()
        shards = Shards(bot.own_shards.total, sorted(self.connected))
        # A long gap on a steady shard means that the whole machine stood still.
        await deadlines.beat(bot.database, shards, now, self._steady, longest_gap=4 * TICK_SECONDS)
        was_steady, self._steady = self._steady, self.connected & set(shards.ids)
        await deadlines.drop_parked(bot.database, shards, now - KEEP_PARKED.total_seconds())
        if self.must_scrub:
            self.must_scrub = not await people.scrub(bot.database)
        room = AT_ONCE + len(self._busy)
        self._hand_out(await deadlines.due(bot.database, shards, now, room), self._lapse)
        # A board that changed a moment ago is on its way already, unless the bot has just come back.
        settled = now - TICK_SECONDS if was_steady == self._steady else now
        self._hand_out(await boards.behind(bot.database, shards, settled, room), self._redraw)

    def _hand_out(self, session_ids: list[int], chore: Callable[[int], Awaitable[None]]) -> None:
        async def run(session_id: int, pause: float) -> None:
            try:
                await asyncio.sleep(pause)
                if not self._bot.chores.is_draining:
                    await chore(session_id)
            finally:
                self._busy.discard(session_id)

        for session_id in session_ids:
            if session_id not in self._busy and len(self._busy) < AT_ONCE:
                self._bot.chores.start(run(session_id, len(self._busy) * SPACING_SECONDS), session_id)
                self._busy.add(session_id)

    async def _redraw(self, session_id: int) -> None:
        async with self._hands:
            await self._bot.presenter.show(session_id)

    async def _lapse(self, session_id: int) -> None:
        def lapse(play: Play[Any]) -> None:
            # Looked at again under the lock: the player may have moved in the meantime.
            deadline = play.session.deadline
            if deadline is not None and deadline <= self._bot.now() and not play.game.thought(play.state):
                log.info("Session %s: a deadline passed", session_id)
                play.act_for(None, play.game.lapse)

        async with self._hands:
            play, _reply = await self._bot.dealer.change(session_id, lapse)
            await self._bot.presenter.show(session_id)
        await self._bot.dealer.follow_up(play)
