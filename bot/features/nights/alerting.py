"""Sending the pings that people have asked for. None is doubled, even if the bot dies as it sends one."""

import logging
from contextlib import suppress
from typing import Any

import discord

from bugbox.bot.chat.channels import NONCE_SECONDS, Channels, nonce_for
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Text
from bugbox.bot.chat.words import full_date, lines, timestamp
from bugbox.bot.faces import contests, notices
from bugbox.bot.faces.doors import stop_telling_button
from bugbox.bot.features.nights.openness import open_channel
from bugbox.bot.registry import KINDS
from bugbox.data import alerts
from bugbox.data.alerts import Alert, AlertKind
from bugbox.data.database import Database
from bugbox.data.records import Session
from bugbox.language import _, speaking
from bugbox.sessions.errands import Errands
from bugbox.sessions.errors import Over
from bugbox.sessions.service import SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.update import Snapshot
from bugbox.sessions.uptime import Uptime

log = logging.getLogger(__name__)

RETRY_SECONDS = 20
_AT_A_TIME = 10


class Alerting:
    def __init__(
        self, database: Database, service: SessionService, channels: Channels, uptime: Uptime, tasks: Tasks
    ) -> None:
        self._database, self._service, self._channels, self._uptime = database, service, channels, uptime
        self.tick = Errands(tasks, self._due, self._attend).tick

    async def _due(self) -> list[Alert]:
        return await alerts.due(self._database, self._uptime.shards, self._service.now(), _AT_A_TIME)

    async def _attend(self, alert: Alert) -> None:
        game, now = None, self._service.now()
        with suppress(Over):
            game = await self._service.live(alert.session_id)
        is_in_doubt_for_good = alert.attempted_at is not None and abs(now - alert.attempted_at) >= NONCE_SECONDS
        if game is None or is_in_doubt_for_good or not self._is_still_true(alert, game):
            await alerts.finish(self._database, alert)
        elif self._channels.server(game.session.place.guild_id) is None:
            # Discord has yet to tell us of the server's channels.
            await alerts.note_attempt(self._database, alert, alert.attempted_at, now + RETRY_SECONDS)
        elif not alert.is_addressed:
            people = await self._audience(alert, game)
            await alerts.address(self._database, alert, game.session, people, now)
        elif user_ids := await alerts.people_of(self._database, alert):
            await self._send(alert, game, user_ids)
        else:
            await alerts.finish(self._database, alert)

    def _is_still_true(self, alert: Alert, game: Snapshot[Any]) -> bool:
        session = game.session
        if alert.kind is AlertKind.WANTED:
            is_waiting = self._service.rulebooks[session.game].wants_players(game.state) and not session.is_suspended
        else:
            is_waiting = session.starts_at is not None and session.starts_at > self._service.now()
        return is_waiting and session.pings

    async def _audience(self, alert: Alert, game: Snapshot[Any]) -> set[int]:
        session = game.session
        playing = self._service.rulebooks[session.game].present(game)
        if alert.kind is AlertKind.REMINDER:
            return playing
        if alert.kind is AlertKind.WANTED and await self._channel_for(alert, session) is None:
            return set()
        origin_id, now = alert.followed(session), self._service.now()
        return set(await alerts.followers_to_tell(self._database, session.place.guild_id, origin_id, now)) - playing

    async def _channel_for(self, alert: Alert, session: Session) -> int | None:
        """A whole server may follow its games, so they are not called to a private channel."""
        if alert.kind is not AlertKind.WANTED:
            return session.place.channel_id
        if (channel := await open_channel(self._database, self._channels, session.place.channel_id)) is None:
            return None
        # A mention in a thread would make them members of it, with a notice for each.
        is_under_a_chat = isinstance(channel, discord.Thread) and isinstance(channel.parent, discord.TextChannel)
        return session.place.home_id if is_under_a_chat else channel.id

    async def _send(self, alert: Alert, game: Snapshot[Any], user_ids: list[int]) -> None:
        session, now = game.session, self._service.now()
        if (channel_id := await self._channel_for(alert, session)) is None:
            await alerts.finish(self._database, alert)
            return
        if not await alerts.note_attempt(self._database, alert, alert.attempted_at or now, now + RETRY_SECONDS):
            return
        with speaking(session.language):
            # The news comes first, since a phone's notification shows only the beginning.
            text = lines(_news(alert, game), " ".join(f"<@{user_id}>" for user_id in user_ids))
            stop = [] if alert.kind is AlertKind.REMINDER else [stop_telling_button(alert.followed(session))]
        message = Text(text, user_ids, notices.link(session.place, session.board.message_id), stop)
        try:
            await self._channels.post(channel_id, message, nonce_for("alert", channel_id, alert.id))
        except Undelivered as error:
            log.info("Session %s: could not send a ping: %s", session.id, error)
            if (error.never_left or error.retry_after) and alert.attempted_at is None:
                # It certainly did not arrive, so trying again later can't double it.
                await alerts.note_attempt(self._database, alert, None, now + (error.retry_after or RETRY_SECONDS))
            if error.retry_after or not error.was_refused:
                return
        await alerts.finish(self._database, alert)


def _news(alert: Alert, game: Snapshot[Any]) -> str:
    """Worded to stay true, since it stays in the chat."""
    kind, starts_at = KINDS[game.session.game], game.session.starts_at or 0
    view, title = kind.face.view(game), kind.face.title()
    if alert.kind is AlertKind.WANTED:
        seats = [seat for seat in sorted(game.session.players) if kind.rulebook.is_playing(game.state, seat)]
        return _("🔔 A call for players: {game}, with {name}.").format(
            name=view.bold(min(seats, default=0)), game=title
        )
    if alert.kind is AlertKind.REMINDER:
        return _("⏰ {game} is set to begin {when}.").format(
            game=contests.called(view, title), when=timestamp(starts_at)
        )
    sentence = _("🔔 {game}: the next lobby has opened, for {date}.")
    return sentence.format(game=contests.called(view, title), date=full_date(starts_at))
