"""The champions of a month: those at the top of a server's table for it, if they have won anything."""

from datetime import date, tzinfo
from typing import NamedTuple

from bugbox.data import leaderboards, settings
from bugbox.data.database import Database
from bugbox.data.leaderboards import Listing, Standing
from bugbox.data.periods import Period, Span, date_at
from bugbox.data.records import WHOLE_SERVER


class MonthWon(NamedTuple):
    month: date
    """Its first day."""
    game: str
    guild_id: int
    """A server's, or that of a chat between friends."""


async def champions(database: Database, guild_id: int, game: str, month: date) -> list[Standing]:
    zone = await settings.zone_of(database, guild_id)
    return await leaderboards.winners(database, _table(guild_id, game, month, zone))


async def months_won(database: Database, user_id: int, now: float) -> list[MonthWon]:
    """Every finished month of which this person is a champion, the earliest first."""
    won = []
    listed_in = "SELECT id, guild_id FROM people WHERE user_id = ? AND NOT is_unlisted"
    for person_id, guild_id in await database.read(listed_in, (user_id,)):
        zone = await settings.zone_of(database, guild_id)
        wins = await database.read(
            """SELECT game, at FROM results WHERE person_id = :person AND computer IS NULL AND won AND at < :before
               UNION SELECT game, at FROM titles WHERE person_id = :person AND counts AND at < :before""",
            {"person": person_id, "before": Period.MONTH.span(now, zone).start},
        )
        for game, month in {(game, date_at(at, zone).replace(day=1)) for game, at in wins}:
            if await leaderboards.is_winner(database, _table(guild_id, game, month, zone), user_id):
                won.append(MonthWon(month, game, guild_id))
    return sorted(won)


def _table(guild_id: int, game: str, month: date, zone: tzinfo) -> Listing:
    return Listing(guild_id, game, WHOLE_SERVER, Span.month_of(month, zone))
