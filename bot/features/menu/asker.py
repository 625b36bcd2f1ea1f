"""What the menu knows of the person who has opened it, and of their channel."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from enum import IntEnum, auto
from typing import Any, NamedTuple

from bugbox.bot.chat.origin import Origin
from bugbox.bot.interactions.here import Here, here_for
from bugbox.data import puzzles, sessions, settings
from bugbox.data.database import Database
from bugbox.data.puzzles import Puzzler
from bugbox.data.records import Clock, Session
from bugbox.sessions.errors import Damaged
from bugbox.sessions.rulebook import HOLDS_ITS_PLACE, Rulebook
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Snapshot


class Standing(IntEnum):
    """What a game is to the asker, in the order that they are listed."""

    THEIR_TURN = auto()
    OWN = auto()
    OPEN = auto()
    PLANNED = auto()


class Found(NamedTuple):
    game: Snapshot[Any]
    standing: Standing
    is_seen: bool
    """Whether they are known to see its channel. If not, it is one of their own, and none of its people is named."""


class Asker(NamedTuple):
    user_id: int
    here: Here
    games: Sequence[Found]
    """Within a standing, this channel's come first, and then by how soon their time is up."""
    is_new_to_bugball: bool
    puzzler: Puzzler
    now: datetime

    @property
    def turns(self) -> list[Snapshot[Any]]:
        return [one.game for one in self.games if one.standing is Standing.THEIR_TURN]


async def asker_of(database: Database, service: SessionService, origin: Origin) -> Asker:
    user_id = origin.user.user_id
    return Asker(
        user_id,
        await here_for(database, service, origin),
        games=await _games(database, service, origin),
        is_new_to_bugball=await puzzles.is_new_to_bugball(database, user_id),
        puzzler=await puzzles.puzzler(database, user_id),
        now=datetime.fromtimestamp(service.now(), await settings.zone_of(database, origin.place.guild_id)),
    )


async def _games(database: Database, service: SessionService, origin: Origin) -> list[Found]:
    place = origin.place

    def order(found: Found) -> tuple[Standing, bool, float, float]:
        session = found.game.session
        soonest = session.starts_at or session.deadline or float("inf")
        return found.standing, session.place.channel_id != place.channel_id, soonest, -session.changed_at

    around = await (
        sessions.live_under(database, place.guild_id, None)
        if place.is_server
        else sessions.all_live_in(database, place.channel_id)
    )
    games = []
    for session in {
        one.id: one for one in (*around, *await sessions.live_with(database, origin.user.user_id))
    }.values():
        if session.place.channel_id == place.channel_id or _is_worth_a_link(session, origin, service.now()):
            with suppress(Damaged):
                game, is_seen = await service.read(session), bool(origin.sees_channel(session.place.channel_id))
                standing = _standing(service.rulebooks[session.game], game, origin)
                if standing and (is_seen or standing <= Standing.OWN):
                    games.append(Found(game, standing, is_seen))
    return sorted(games, key=order)


def _standing(rulebook: Rulebook[Any], game: Snapshot[Any], origin: Origin) -> Standing | None:
    user_id, session = origin.user.user_id, game.session
    seat = game.seat_of(user_id)
    if user_id in rulebook.present(game):
        return Standing.THEIR_TURN if user_id in rulebook.awaited_users(game) else Standing.OWN
    if seat in session.players and session.players[seat].is_invited:
        return Standing.OWN
    if session.place.guild_id != origin.place.guild_id or not rulebook.has_room(game.state, seat):
        return None
    if rulebook.starts_at(game.state) is not None:
        return Standing.PLANNED
    return Standing.OPEN if rulebook.wants_players(game.state) else None


def _is_worth_a_link(session: Session, origin: Origin, now: float) -> bool:
    """A game that no clock will end leaves the menu after a while, since its player may never go back."""
    last = max(
        session.deadline or 0, session.starts_at or 0, session.changed_at + HOLDS_ITS_PLACE[Clock.SLOW].total_seconds()
    )
    is_shut_out = origin.sees_channel(session.place.home_id) is False
    return not (now > last or session.is_suspended or session.place.is_private or is_shut_out)
