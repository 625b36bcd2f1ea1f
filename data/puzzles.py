"""How the daily puzzle has gone, for a person and for a channel."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from bugbox.data import uptime
from bugbox.data.database import Database
from bugbox.data.records import Place, Player
from bugbox.data.uptime import Outage

_OWN = "puzzler_id = (SELECT id FROM puzzlers WHERE user_id = :user)"
_VISIT = f"{_OWN} AND day = :day AND channel_id = :channel"


class Day(NamedTuple):
    """A person's one attempt at a date's puzzle."""

    counts_until: float
    is_late: bool = False
    """They began it after going on to a later date, so solving it mends no streak."""
    misses: int = 0
    is_hinted: bool = False
    ended_at: float | None = None
    streak: int = 0
    """The streak up to and including this date, or 0 if its puzzle is unsolved."""
    utc_offset: int = 0
    """The offset, in seconds, of the time zone in which it was begun."""
    best_before: int = 0
    best_after: int = 0
    """Their best streak before and after they solved it."""

    @property
    def is_over(self) -> bool:
        return self.ended_at is not None

    @property
    def is_solved(self) -> bool:
        return self.streak > 0


class Puzzler(NamedTuple):
    days: Mapping[date, Day]
    utc_offset: int | None = None
    """The lowest offset, in seconds, of any time zone in which they have begun a day's puzzle."""
    best_streak: int = 0
    lessons_solved: frozenset[int] = frozenset()
    """Their numbers. 7 stands for a lesson that is no longer taught, and was once the fifth."""
    outages: Sequence[Outage] = ()
    """The times when the bot was down, which may excuse a missed date."""


class Solver(NamedTuple):
    player: Player
    tries: int
    is_hinted: bool


async def puzzler(database: Database, user_id: int) -> Puzzler:
    rows = await database.read(
        """SELECT puzzle_days.*, puzzlers.utc_offset AS lowest_offset, best_streak, lessons_solved
           FROM puzzlers LEFT JOIN puzzle_days ON id = puzzler_id WHERE user_id = ?""",
        (user_id,),
    )
    if not rows:
        return Puzzler({})
    days = {date.fromisoformat(row["day"]): Day(*(row[name] for name in Day._fields)) for row in rows if row["day"]}
    bits = rows[0]["lessons_solved"]
    lessons = frozenset(bit + 1 for bit in range(bits.bit_length()) if bits >> bit & 1)
    return Puzzler(days, rows[0]["lowest_offset"], rows[0]["best_streak"], lessons, await uptime.outages(database))


async def best_streak(database: Database, user_id: int) -> int:
    return (await puzzler(database, user_id)).best_streak


async def solvers(database: Database, place: Place, day: date) -> list[Solver]:
    """Who solved a day's puzzle in a channel or its threads, best first. Unlisted people are left out."""
    rows = await database.read(
        """SELECT user_id, name, username, misses, is_hinted
           FROM puzzle_visits visits JOIN puzzle_days USING (puzzler_id, day) JOIN people ON people.id = person_id
           WHERE visits.guild_id = ? AND home_id = ? AND day = ? AND streak AND NOT is_unlisted
           GROUP BY user_id ORDER BY is_hinted, misses, ended_at""",
        (place.guild_id, place.home_id, day.isoformat()),
    )
    return [Solver(Player(*player), misses + 1, bool(is_hinted)) for *player, misses, is_hinted in rows]


async def last_played(database: Database, place: Place) -> date | None:
    """The latest date whose puzzle anyone has opened from a channel or its threads, of those that are still kept."""
    [(day,)] = await database.read(
        "SELECT max(day) FROM puzzle_visits WHERE guild_id = ? AND home_id = ?", (place.guild_id, place.home_id)
    )
    return date.fromisoformat(day) if day else None


async def visit(database: Database, player: Player, place: Place, day: date) -> None:
    """Count a person's attempt among those of this channel."""
    parameters = {"user": player.user_id, "day": day.isoformat(), "channel": place.channel_id}
    if await database.read(f"SELECT 1 FROM puzzle_visits WHERE {_VISIT}", parameters):
        return
    parameters |= {"scope": place.scope_id, **player._asdict(), **place._asdict()}
    attempt = f"FROM puzzle_days WHERE {_OWN} AND day = :day"
    await database.write_if(
        (
            f"""INSERT INTO people (user_id, guild_id, name, username) SELECT :user, :scope, :name, :username {attempt}
                ON CONFLICT (user_id, guild_id) DO UPDATE SET name = excluded.name, username = excluded.username""",
            parameters,
        ),
        (
            f"""INSERT OR IGNORE INTO puzzle_visits SELECT puzzler_id, day, :channel, :guild_id, :home_id,
                    (SELECT id FROM people WHERE user_id = :user AND guild_id = :scope), 0 {attempt}""",
            parameters,
        ),
    )


async def is_shared(database: Database, user_id: int, place: Place, day: date) -> bool:
    parameters = {"user": user_id, "day": day.isoformat(), "channel": place.channel_id}
    return bool(await database.read(f"SELECT 1 FROM puzzle_visits WHERE {_VISIT} AND is_shared", parameters))


async def set_shared(database: Database, user_id: int, place: Place, day: date, *, to: bool) -> bool:
    """Note whether a person has shared their result in this channel. False if that was stored already."""
    parameters = {"user": user_id, "day": day.isoformat(), "channel": place.channel_id, "to": to}
    statement = f"UPDATE puzzle_visits SET is_shared = :to WHERE {_VISIT} AND is_shared != :to RETURNING day"
    return bool(await database.write(statement, parameters))


async def is_new_to_bugball(database: Database, user_id: int) -> bool:
    """Whether they have yet to sit at a game that began."""
    return not await database.read(
        """SELECT 1 FROM people CROSS JOIN seats ON people.id = person_id CROSS JOIN sessions s ON s.id = session_id
           WHERE user_id = ? AND game = 'bugball'
               AND (status = 'finished' OR (status = 'live' AND instr(state, '"position"'))) LIMIT 1""",
        (user_id,),
    )
