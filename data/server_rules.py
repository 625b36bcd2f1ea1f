"""What a server's moderators have ruled: where Bugbox plays, who may play and host, and whether guests may."""

from collections.abc import Iterable
from typing import NamedTuple

from bugbox.data import settings
from bugbox.data.database import Database
from bugbox.data.records import WHOLE_SERVER, Place

CHANNELS, HOSTS, GUESTS = "channels", "hosts", "guests"
"""The names of these settings."""


def _setting(name: str) -> str:
    return f"(SELECT value FROM settings WHERE guild_id = :guild AND home_id = {WHOLE_SERVER} AND name = '{name}')"


_RULES = f"""SELECT {_setting(CHANNELS)}, {_setting(HOSTS)}, {_setting(GUESTS)},
    (SELECT until FROM bars WHERE guild_id = :guild AND user_id = :user AND until > :now)"""


class ServerRules(NamedTuple):
    channel_ids: tuple[int, ...] = ()
    """With none, Bugbox plays everywhere."""
    host_role_ids: tuple[int, ...] = ()
    """With none, anyone may open a drive or a cup."""
    allows_guests: bool = True
    barred_until: float | None = None
    """For the person who was asked about."""

    def plays_in(self, place: Place) -> bool:
        return not self.channel_ids or place.home_id in self.channel_ids


class Bar(NamedTuple):
    user_id: int
    until: float
    name: str | None
    """None for someone who has never played here, or has been forgotten."""


async def of(database: Database, guild_id: int, user_id: int = 0, now: float = 0) -> ServerRules:
    [(channels, hosts, guests, until)] = await database.look_up(
        _RULES, {"guild": guild_id, "user": user_id, "now": now}
    )
    return ServerRules(_ids(channels), _ids(hosts), guests != "off", until)


async def choose_ids(database: Database, guild_id: int, name: str, ids: Iterable[int]) -> None:
    await settings.choose(database, guild_id, WHOLE_SERVER, name, " ".join(map(str, ids)) or None)


async def bar(database: Database, guild_id: int, user_id: int, until: float) -> None:
    await database.write_if(
        ("REPLACE INTO bars VALUES (?, ?, ?)", (guild_id, user_id, until)),
        ("DELETE FROM followers WHERE guild_id = ? AND user_id = ?", (guild_id, user_id)),
    )


async def lift(database: Database, guild_id: int, user_id: int) -> None:
    """The row goes with the bars that have run out."""
    await database.write("UPDATE bars SET until = 0 WHERE guild_id = ? AND user_id = ?", (guild_id, user_id))


async def bars_in(database: Database, guild_id: int, now: float) -> list[Bar]:
    rows = await database.read(
        """SELECT user_id, until, name FROM bars LEFT JOIN people USING (guild_id, user_id)
           WHERE guild_id = ? AND until > ? ORDER BY until, user_id""",
        (guild_id, now),
    )
    return [Bar(*row) for row in rows]


async def is_barred_anywhere(database: Database, user_id: int) -> bool:
    return bool(await database.read("SELECT 1 FROM bars WHERE user_id = ?", (user_id,)))


def _ids(stored: str | None) -> tuple[int, ...]:
    return tuple(map(int, (stored or "").split()))
