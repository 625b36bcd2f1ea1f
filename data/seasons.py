"""The champions of a month: those at the top of a server's table for it, if they have won anything.

A month that is over goes into their albums once, and stays there whatever becomes of the table.
"""

from datetime import UTC, date, timedelta, tzinfo
from itertools import chain

from bugbox.data import album, leaderboards, settings
from bugbox.data.database import Database
from bugbox.data.leaderboards import Listing, Standing
from bugbox.data.periods import Period, Span, date_at, next_month
from bugbox.data.records import WHOLE_SERVER

_ZONES_APART = timedelta(hours=26).total_seconds()
"""The most that two time zones can differ."""
_FIRST_OPEN_WIN = """(SELECT min(at) FROM (
    SELECT min(at) AS at FROM results
    WHERE guild_id = t.guild_id AND game = t.game AND at >= coalesce(awarded_until, 0) AND computer IS NULL AND won
    UNION ALL SELECT min(at) FROM titles
    WHERE guild_id = t.guild_id AND game = t.game AND at >= coalesce(awarded_until, 0) AND counts))"""
"""The time of the first win or title on leaderboard `t` whose month is yet to be awarded."""


async def champions(database: Database, guild_id: int, game: str, month: date) -> list[Standing]:
    zone = await settings.zone_of(database, guild_id)
    return await leaderboards.winners(database, _table(guild_id, game, month, zone))


async def award(database: Database, guild_id: int, now: float) -> None:
    """Put every month that is over in this server, or chat between friends, in its champions' albums."""
    zone = await settings.zone_of(database, guild_id)
    until, awards = Period.MONTH.span(now, zone).start, []
    tables = await database.read(
        f"""SELECT game, awarded_until, {_FIRST_OPEN_WIN}
            FROM (SELECT guild_id, game FROM tallies WHERE guild_id = ?1
                  UNION SELECT guild_id, game FROM titles WHERE guild_id = ?1) t
            LEFT JOIN seasons USING (guild_id)""",
        (guild_id,),
    )
    awarded_until = tables[0]["awarded_until"] if tables else None
    # `awarded_until` began a month in the zone used then. The margin keeps a new zone from reopening the one before.
    first_open = date.min if awarded_until is None else date_at(awarded_until + _ZONES_APART, zone).replace(day=1)
    is_due = False
    for game, _awarded_until, first_win in tables:
        month = date.max if first_win is None else max(first_open, date_at(first_win, zone).replace(day=1))
        while month < date_at(until, zone):
            winners = await leaderboards.winning_people(database, _table(guild_id, game, month, zone))
            awards += [(month, game, person_id) for person_id in winners]
            month, is_due = next_month(month), True
    if is_due:
        # If two callers have worked out the same awards at once, this lets only the first store them.
        claim = """INSERT INTO seasons VALUES (?1, ?2)
                   ON CONFLICT DO UPDATE SET awarded_until = ?2 WHERE awarded_until IS ?3"""
        # The earliest month goes in first, since that is the one that fills the album's place.
        adding = (
            album.adding(person_id, album.Item(album.ItemKind.MONTH, game), album.Occasion(month=month.isoformat()))
            for month, game, person_id in sorted(awards)
        )
        await database.write_if((claim, (guild_id, until, awarded_until)), *chain.from_iterable(adding))


async def award_around(database: Database, user_id: int, now: float) -> None:
    """Award the finished months in every server and chat where this person plays."""
    for (guild_id,) in await database.read("SELECT guild_id FROM people WHERE user_id = ?", (user_id,)):
        await award(database, guild_id, now)


async def to_award(database: Database, now: float) -> list[int]:
    """The servers and chats where a month with a win in it may be over, and is yet to be awarded."""
    may_be_over = Period.MONTH.span(now, UTC).start + _ZONES_APART
    waiting = await database.read(
        f"""SELECT DISTINCT guild_id FROM (SELECT guild_id, game FROM tallies UNION SELECT guild_id, game FROM titles) t
            LEFT JOIN seasons USING (guild_id) WHERE {_FIRST_OPEN_WIN} < ?""",
        (may_be_over,),
    )
    return [guild_id for (guild_id,) in waiting]


def _table(guild_id: int, game: str, month: date, zone: tzinfo) -> Listing:
    return Listing(guild_id, game, WHOLE_SERVER, Span.month_of(month, zone))
