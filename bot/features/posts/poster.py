"""Making the posts that are due. None is doubled, even if the bot dies before it has heard Discord's answer."""

import logging
from collections.abc import Callable
from datetime import date, datetime, time, timedelta

from bugbox.bot.bugball.puzzles.announcement import announcement
from bugbox.bot.chat.channels import NONCE_SECONDS, Channels, nonce_for
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Drawn
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.chat.screen import Screen
from bugbox.bot.features.posts import champions
from bugbox.data import posts, puzzles, server_rules, settings
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.periods import date_at, last_month, next_month
from bugbox.data.posts import Post, PostKind
from bugbox.language import speaking
from bugbox.sessions.errands import Errands
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.uptime import Uptime

log = logging.getLogger(__name__)

RETRY_SECONDS, AFTER_REFUSAL_SECONDS = 20, 900
_AT_A_TIME = 10


MORNING, EVENING = time(9), time(21)
QUIET_AFTER = timedelta(days=3)
_LAST_DAY_FOR_CHAMPIONS = 7


def occasion(kind: PostKind, now: datetime) -> date | None:
    """The date whose post may be made now. For champions, that is the first of the new month."""
    if not MORNING <= now.time() < EVENING:
        return None
    if kind is PostKind.PUZZLE:
        return now.date()
    return now.date().replace(day=1) if now.day <= _LAST_DAY_FOR_CHAMPIONS else None


def next_look(kind: PostKind, now: datetime) -> float:
    """The next morning on which there may be something to post."""
    day = now.date() + timedelta(days=now.time() >= MORNING)
    if kind is PostKind.CHAMPIONS and day.day > _LAST_DAY_FOR_CHAMPIONS:
        day = next_month(day)
    return datetime.combine(day, MORNING, now.tzinfo).timestamp()


class Poster:
    def __init__(
        self,
        database: Database,
        channels: Channels,
        render_pool: RenderPool,
        *,
        now: Callable[[], float],
        uptime: Uptime,
        tasks: Tasks,
    ) -> None:
        self._database, self._channels, self._render_pool = database, channels, render_pool
        self._now, self._uptime = now, uptime
        self.tick = Errands(tasks, self._due, self._attend).tick

    async def _due(self) -> list[Post]:
        return await posts.due(self._database, self._uptime.shards, self._now(), _AT_A_TIME)

    async def _attend(self, post: Post) -> None:
        kind, zone = PostKind(post.kind), await settings.zone_of(self._database, post.guild_id)
        now = datetime.fromtimestamp(self._now(), zone)
        next_at, day = next_look(kind, now), occasion(kind, now)
        if day and self._is_owed(post, day) and (drawn := await self._drawn(post, day)):
            await self._send(post, day, drawn, next_at)
        else:
            await posts.advance(self._database, post, post._replace(due_at=next_at, attempted_at=None))

    def _is_owed(self, post: Post, day: date) -> bool:
        # Only a later date is owed a post, since a change of time zone can bring back one that has had it.
        if day.isoformat() != post.latest:
            return day.isoformat() > post.latest
        return post.attempted_at is not None and self._now() - post.attempted_at < NONCE_SECONDS

    async def _drawn(self, post: Post, day: date) -> Drawn | None:
        try:
            with speaking((await settings.in_force(self._database, post.place)).get("language", post.language)):
                screen = await self._screen(post, day)
                return screen and await self._render_pool.draw(screen)
        except StorageError:
            raise
        except Exception:
            # Skip a post that fails, or it would stay first in line and hold up every other channel.
            log.exception("A post for channel %s could not be made", post.channel_id)
            return None

    async def _screen(self, post: Post, day: date) -> Screen | None:
        """The post's message, or None if nobody has been playing, or may play there."""
        if post.kind == PostKind.CHAMPIONS:
            return await champions.announcement(self._database, post.guild_id, last_month(day), self._now())
        if not (await server_rules.of(self._database, post.guild_id)).plays_in(post.place):
            return None
        asked_on = date_at(post.asked_at, await settings.zone_of(self._database, post.guild_id))
        played_on = await puzzles.last_played(self._database, post.place) or asked_on
        is_quiet = day - max(played_on, asked_on) > QUIET_AFTER
        return None if is_quiet else await announcement(self._database, post.place, day)

    async def _send(self, post: Post, day: date, drawn: Drawn, next_at: float) -> None:
        now, is_first_attempt = self._now(), post.latest != day.isoformat()
        attempt = post._replace(
            due_at=now + RETRY_SECONDS,
            latest=day.isoformat(),
            attempted_at=now if is_first_attempt else post.attempted_at,
        )
        if not await posts.advance(self._database, post, attempt):
            return
        try:
            await self._channels.post(post.channel_id, drawn, nonce_for(post.channel_id, str(post.kind), day))
        except Undelivered as error:
            log.info("Could not post the %s in channel %s: %s", post.kind, post.channel_id, error)
            if (error.was_refused or error.never_left) and is_first_attempt:
                # The post certainly did not arrive, so trying again later can't double it.
                await posts.advance(self._database, attempt, post._replace(due_at=now + AFTER_REFUSAL_SECONDS))
            if error.is_lasting:
                await posts.note_refusal(self._database, post.channel_id)
        else:
            await posts.advance(self._database, attempt, attempt._replace(due_at=next_at, attempted_at=None))
