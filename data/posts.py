"""What the bot has been asked to post in channels by itself, and how far each has come."""

from enum import StrEnum
from typing import NamedTuple

from bugbox.data.database import Database
from bugbox.data.departures import NOT_DEPARTED
from bugbox.data.records import Place, Shards
from bugbox.data.shards import OWN_SHARDS, shard_parameters


class PostKind(StrEnum):
    PUZZLE = "puzzle"
    CHAMPIONS = "champions"


class Post(NamedTuple):
    """One kind of post in one channel."""

    channel_id: int
    kind: str
    guild_id: int
    language: str
    asked_at: float
    due_at: float | None
    """When to check next whether a post is owed. None while it is switched off."""
    latest: str
    """The latest date that has had its post, or an attempt at it."""
    attempted_at: float | None
    """When the latest post was sent, for as long as it is unknown whether it arrived."""
    was_refused: bool

    @property
    def place(self) -> Place:
        return Place(self.guild_id, self.channel_id, self.channel_id)


async def in_channel(database: Database, channel_id: int) -> list[Post]:
    return [Post(*row) for row in await database.read("SELECT * FROM posts WHERE channel_id = ?", (channel_id,))]


async def switch_on(database: Database, place: Place, kind: PostKind, language: str, now: float) -> None:
    await database.write(
        """INSERT INTO posts (channel_id, kind, guild_id, language, asked_at, due_at) VALUES (?, ?, ?, ?, ?, ?)
           ON CONFLICT DO UPDATE SET language = excluded.language, asked_at = excluded.asked_at,
                                     due_at = excluded.due_at, was_refused = 0""",
        (place.channel_id, kind, place.guild_id, language, now, now),
    )


async def switch_off(database: Database, channel_id: int, kind: PostKind) -> None:
    """Stop a channel's posts. The row stays, so that switching on again repeats no post."""
    statement = "UPDATE posts SET due_at = NULL, was_refused = 0 WHERE channel_id = ? AND kind = ?"
    await database.write(statement, (channel_id, kind))


async def wake(database: Database, channel_id: int, now: float) -> None:
    """Keep a channel's puzzle posts going, because someone has opened a puzzle there that doesn't count."""
    if await database.read("SELECT 1 FROM posts WHERE channel_id = ?", (channel_id,)):
        statement = "UPDATE posts SET asked_at = ? WHERE channel_id = ? AND kind = ?"
        await database.write(statement, (now, channel_id, PostKind.PUZZLE))


async def note_refusal(database: Database, channel_id: int) -> None:
    statement = "UPDATE posts SET due_at = NULL, was_refused = 1 WHERE channel_id = ? AND due_at IS NOT NULL"
    await database.write(statement, (channel_id,))


async def look_again(database: Database, guild_id: int, now: float) -> None:
    """Have a server's posts checked at once, since a new time zone has moved its mornings."""
    await database.write(
        "UPDATE posts SET due_at = :now WHERE guild_id = :guild AND due_at > :now", {"now": now, "guild": guild_id}
    )


async def due(database: Database, shards: Shards, now: float, most: int) -> list[Post]:
    """The posts to check now. Any that may not have arrived come first, since a retry is safe only briefly."""
    rows = await database.read(
        f"""SELECT * FROM posts WHERE due_at <= :now AND {NOT_DEPARTED} AND {OWN_SHARDS}
            ORDER BY attempted_at IS NULL, due_at LIMIT :most""",
        {"now": now, "most": most, **shard_parameters(shards)},
    )
    return [Post(*row) for row in rows]


async def advance(database: Database, before: Post, after: Post) -> bool:
    """Store a post's progress. False if another process, or a moderator, has changed it since `before`."""
    return bool(
        await database.write(
            """UPDATE posts SET due_at = ?, latest = ?, attempted_at = ?
               WHERE channel_id = ? AND kind = ? AND due_at = ? AND latest = ? RETURNING 1""",
            (
                after.due_at,
                after.latest,
                after.attempted_at,
                before.channel_id,
                before.kind,
                before.due_at,
                before.latest,
            ),
        )
    )
