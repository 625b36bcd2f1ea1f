"""Every change to a session: one at a time, stored first and shown second."""

import logging
from types import GenericAlias
from typing import TYPE_CHECKING, Any

from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.screen import Form
from bugbox.bot.chat.words import Notice
from bugbox.bot.memory import Locks
from bugbox.bot.sessions import notices
from bugbox.bot.sessions.codec import Unreadable, decode
from bugbox.bot.sessions.table import Play, PlayStep, Question, Reply, Table
from bugbox.data import deadlines, sessions
from bugbox.data.errors import Outdated
from bugbox.data.records import Player, Session, Status
from bugbox.games.common import Refused
from bugbox.language import _

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

log = logging.getLogger(__name__)


class Dealer:
    def __init__(self, bot: "Bugbox") -> None:
        self._bot = bot
        self._locks = Locks()

    async def table(self, session: Session) -> Table[Any]:
        """Read a session. One that is damaged gives up its channel, and harms no other."""
        try:
            if session.game not in self._bot.games:
                raise Unreadable(f"there is no game called {session.game}")
            return Table.read(self._bot.games[session.game], session)
        except Unreadable as error:
            log.warning("Session %s is damaged and has been set aside: %s", session.id, error)
            await sessions.drop(self._bot.database, session.id)
            raise notices.GameOver(notices.damaged()) from error

    async def events_of(self, table: Table[Any]) -> list[Any]:
        entries = await sessions.log_of(self._bot.database, table.session.id)
        kind = GenericAlias(list, table.game.event_type)
        return [event for entry in entries for event in decode(entry.events, kind)]

    async def play(self, exchange: Exchange, session_id: int, step: PlayStep[Any]) -> None:
        """A person's tap or command, from the rules to the answer."""
        exchange.session_id = session_id
        try:
            play, reply = await self.change(session_id, step, exchange=exchange)
        except Question as question:
            await exchange.show_privately(question.screen)
            return
        except Notice:
            await self._bot.presenter.catch_up(session_id, exchange)
            raise
        if play.has_changed:
            await self.follow_up(play, exchange)
        elif reply is None:
            await self._bot.presenter.show(session_id, exchange)
            await self.wrap_up(exchange)
        if isinstance(reply, Form):
            if not await exchange.ask(reply):
                raise Notice(_("I was too slow to open that. Please tap again."))
        elif reply:
            await exchange.whisper(reply)

    async def change(
        self,
        session_id: int,
        step: PlayStep[Any],
        *,
        exchange: Exchange | None = None,
        user: Player | None = None,
    ) -> tuple[Play[Any], Reply]:
        """Load, play and store. With neither an exchange nor a user, the clock or the computer acts."""
        async with self._locks[session_id]:
            table = await self.table(await self._live(session_id, exchange))
            is_moderator = bool(
                exchange and not exchange.is_direct and exchange.interaction.permissions.manage_messages
            )
            play = Play(table, exchange.user if exchange else user, is_moderator=is_moderator)
            try:
                reply = step(play)
            except Refused as refusal:
                raise Notice(table.game.explain(refusal, play)) from refusal
            if play.has_changed:
                repost = bool(exchange and exchange.is_command)
                change = play.change(self._bot.now(), clocks=self._bot.has_clocks, repost=repost)
                try:
                    await sessions.save(self._bot.database, table.session, change)
                except Outdated:
                    raise Notice(notices.board_has_changed()) from None
                log.debug("Session %s is at version %s", session_id, table.session.version + 1)
            return play, reply

    async def follow_up(self, play: Play[Any], exchange: Exchange | None = None) -> None:
        """Show a stored change, and go on with whatever follows from it."""
        await self._bot.presenter.show(play.session.id, exchange)
        if exchange:
            await self.wrap_up(exchange)
        if play.game.thought(play.state):
            await self._bot.thinker.take_turn(play.session.id, exchange)
        elif play.game.status(play.state) is Status.FINISHED:
            log.info("Session %s is finished", play.session.id)
            await self._bot.presenter.encore(play.session.id, exchange)

    async def wrap_up(self, exchange: Exchange) -> None:
        """Answer an interaction that the board did not answer."""
        if exchange.is_from_private_message:
            if not exchange.has_told:
                await exchange.replace_with(_("Done."))
        elif not exchange.is_command:
            await exchange.acknowledge()
        elif exchange.interaction.response.is_done():
            await exchange.withdraw()
        else:
            await exchange.tell(_("Done."))

    async def _live(self, session_id: int, exchange: Exchange | None) -> Session:
        database = self._bot.database
        session = await sessions.load(database, session_id)
        if session is None or session.status is not Status.LIVE:
            raise notices.GameOver
        if exchange and exchange.place.channel_id != session.place.channel_id:
            raise Notice(notices.game_is_elsewhere())
        if exchange and session.is_parked:
            await deadlines.resume(database, session_id, self._bot.now())
            return await self._live(session_id, None)
        return session
