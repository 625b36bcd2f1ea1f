"""What the menu knows of the person who has opened it, and of their channel."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

from bugbox.bot.boards.threads import may_open_thread
from bugbox.bot.chat.origin import Origin
from bugbox.data import puzzles, sessions, settings
from bugbox.data.database import Database
from bugbox.data.puzzles import Puzzler
from bugbox.data.records import Clock, Place, Session
from bugbox.sessions.errors import Damaged
from bugbox.sessions.rulebook import HOLDS_ITS_PLACE
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Snapshot


class Here(NamedTuple):
    place: Place
    running: Snapshot[Any] | None
    is_free: bool
    may_open_thread: bool

    @property
    def can_start(self) -> bool:
        return self.is_free or self.may_open_thread


class Asker(NamedTuple):
    user_id: int
    here: Here
    beside: Sequence[Session]
    """The channel's live drives and cups that don't stop another game from starting there."""
    turns: Sequence[Snapshot[Any]]
    """The games that wait for them: this channel's first, and then by how soon their time is up."""
    is_new_to_bugball: bool
    puzzler: Puzzler
    now: datetime


async def here_for(database: Database, service: SessionService, origin: Origin) -> Here:
    running = None
    if session := await sessions.live_in(database, origin.place.channel_id):
        with suppress(Damaged):
            running = await service.read(session)
    is_free = running is None or service.gives_way(running, origin.user.user_id)
    return Here(origin.place, running, is_free, may_open_thread(origin))


async def asker_of(database: Database, service: SessionService, origin: Origin) -> Asker:
    user_id, here = origin.user.user_id, await here_for(database, service, origin)
    live = await sessions.all_live_in(database, origin.place.channel_id)
    return Asker(
        user_id,
        here,
        beside=[one for one in live if not (here.running and one.id == here.running.session.id)],
        turns=await _turns(database, service, origin),
        is_new_to_bugball=await puzzles.is_new_to_bugball(database, user_id),
        puzzler=await puzzles.puzzler(database, user_id),
        now=datetime.fromtimestamp(service.now(), await settings.zone_of(database, origin.place.guild_id)),
    )


async def _turns(database: Database, service: SessionService, origin: Origin) -> list[Snapshot[Any]]:
    def urgency(session: Session) -> tuple[bool, float, float]:
        return (
            session.place.channel_id != origin.place.channel_id,
            session.deadline or float("inf"),
            -session.changed_at,
        )

    user_id, turns = origin.user.user_id, []
    for session in sorted(await sessions.live_with(database, user_id), key=urgency):
        if session.place.channel_id == origin.place.channel_id or _is_worth_a_link(session, origin, service.now()):
            with suppress(Damaged):
                game, rulebook = await service.read(session), service.rulebooks[session.game]
                turns += [game] * (user_id in rulebook.awaited_users(game) & rulebook.present(game))
    return turns


def _is_worth_a_link(session: Session, origin: Origin, now: float) -> bool:
    """A game that no clock will end stops leading the menu after a while, since its player may never go back."""
    is_abandoned = now > max(session.deadline or 0, session.changed_at + HOLDS_ITS_PLACE[Clock.SLOW].total_seconds())
    return not (
        is_abandoned or session.is_suspended or session.place.is_private or origin.is_shut_out_of(session.place)
    )
