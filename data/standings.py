"""Reading standings: leaderboards, one person's record, and what a game changed."""

import sqlite3
from typing import NamedTuple

from bugbox.data import ratings
from bugbox.data.database import Database
from bugbox.data.records import WHOLE_SERVER, Place

RATING_HISTORY = 50


class Tally(NamedTuple):
    played: int = 0
    wins: int = 0
    draws: int = 0
    expected: float = 0.0
    streak: int = 0
    best_streak: int = 0
    lowest: int | None = None
    highest: int | None = None
    rating: int | None = None
    is_provisional: bool = True

    @property
    def losses(self) -> int:
        return self.played - self.wins - self.draws


class Standing(NamedTuple):
    place: int
    user_id: int
    name: str
    username: str
    tally: Tally


class Listing(NamedTuple):
    """Which leaderboard."""

    guild_id: int
    game: str
    home_id: int
    period: str


class Page(NamedTuple):
    standings: list[Standing]
    own: Standing | None
    number: int
    pages: int
    is_asker_unlisted: bool = False


class Score(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Profile(NamedTuple):
    """One person's record in one game, in one server."""

    tally: Tally
    ratings: tuple[float, ...]
    unrated: dict[str, Score]
    """By the computer's level, `WITH_COMPUTERS` or `WITH_GUESTS`."""


class StandingChange(NamedTuple):
    """What a finished game did to one seat's record."""

    before: int | None
    after: int | None
    is_provisional: bool
    against_computer: Score | None


_TALLIES = """
    FROM tallies t JOIN people p ON p.id = t.person_id
    LEFT JOIN ratings r ON r.person_id = t.person_id AND r.game = t.game
    WHERE t.guild_id = ? AND t.game = ? AND t.home_id = ? AND t.period = ?"""
_COLUMNS = "played, wins, draws, expected, streak, best_streak, lowest, highest, mu, games, user_id, name, username"


async def leaderboard(database: Database, listing: Listing, asker: int, *, rated: bool, page: int, size: int) -> Page:
    """One page, by rating or by wins. Ties share a place, and a page past the end is the last."""
    # Ratings tie when they are shown as the same whole number.
    score = f"round({ratings.SHOWN_SQL})" if rated else "wins"
    ranked = await database.read(
        f"SELECT {score}, user_id, t.person_id {_TALLIES} AND NOT is_unlisted ORDER BY 1 DESC, played, 3", listing
    )
    pages = max(1, -(-len(ranked) // size))
    page = min(page, pages - 1)
    first_with: dict[float, int] = {}
    places = {person: first_with.setdefault(points, index + 1) for index, (points, _, person) in enumerate(ranked)}
    listed = [person for _, _, person in ranked[page * size : (page + 1) * size]]
    own = [person for _, user_id, person in ranked if user_id == asker]
    marks = ", ".join("?" * len(listed + own))
    rows = await database.read(
        f"SELECT t.person_id, {_COLUMNS} {_TALLIES} AND t.person_id IN ({marks})", (*listing, *listed, *own)
    )
    found = {
        row["person_id"]: Standing(places[row["person_id"]], row["user_id"], row["name"], row["username"], _tally(row))
        for row in rows
    }
    unlisted = "SELECT 1 FROM people WHERE user_id = ? AND guild_id = ? AND is_unlisted"
    return Page(
        [found[person] for person in listed if person in found],
        found.get(own[0]) if own else None,
        page,
        pages,
        bool(await database.read(unlisted, (asker, listing.guild_id))),
    )


async def latest_counted_game(database: Database, place: Place) -> str | None:
    """The game whose result last reached this channel's leaderboard, among its recent sessions."""
    rows = await database.read(
        """SELECT game
           FROM (SELECT id, game FROM sessions WHERE guild_id = ? AND home_id = ? ORDER BY id DESC LIMIT 100) s
           WHERE EXISTS (SELECT 1 FROM results WHERE session_id = s.id AND +computer IS NULL)
           ORDER BY id DESC LIMIT 1""",
        (place.guild_id, place.home_id),
    )
    return str(rows[0]["game"]) if rows else None


async def profile(database: Database, guild_id: int, game: str, user_id: int) -> Profile:
    person = await _person(database, guild_id, user_id)
    tallies = await database.read(
        f"SELECT {_COLUMNS} {_TALLIES} AND t.person_id = ?", (guild_id, game, WHOLE_SERVER, "all", person)
    )
    history = await database.read(
        """SELECT rating_before, rating_after FROM results
           WHERE person_id = ? AND game = ? AND computer IS NULL ORDER BY id DESC LIMIT ?""",
        (person, game, RATING_HISTORY - 1),
    )
    changes = [change for change in reversed(history) if change[1] is not None]
    series = (changes[0][0], *(after for _, after in changes)) if changes else ()
    return Profile(_tally(tallies[0]) if tallies else Tally(), series, await _against_computer(database, person, game))


async def head_to_head(database: Database, guild_id: int, game: str, user_id: int, other_user_id: int) -> Score:
    """The rounds that two people shared: won by the first, by neither, and by the second."""
    [(wins, shared, losses)] = await database.read(
        """SELECT total(one.won), count(*), total(other.won)
           FROM results one CROSS JOIN results other USING (session_id, round)
           WHERE one.person_id = ? AND +other.person_id = ? AND one.game = ?""",
        (await _person(database, guild_id, user_id), await _person(database, guild_id, other_user_id), game),
    )
    return Score(int(wins), shared - int(wins + losses), int(losses))


async def changes_from(database: Database, session_id: int) -> dict[int, StandingChange]:
    rows = await database.read(
        """SELECT seat, person_id, game, computer, rating_before, rating_after, games
           FROM results LEFT JOIN ratings USING (person_id, game)
           WHERE session_id = ? AND person_id IS NOT NULL AND (computer IS NOT NULL OR rating_after IS NOT NULL)""",
        (session_id,),
    )
    return {
        seat: StandingChange(
            before and round(before),
            after and round(after),
            _is_provisional(games),
            (await _against_computer(database, person, game)).get(level) if level else None,
        )
        for seat, person, game, level, before, after, games in rows
    }


async def _person(database: Database, guild_id: int, user_id: int) -> int | None:
    rows = await database.read("SELECT id FROM people WHERE user_id = ? AND guild_id = ?", (user_id, guild_id))
    return int(rows[0]["id"]) if rows else None


async def _against_computer(database: Database, person: int | None, game: str) -> dict[str, Score]:
    rows = await database.read(
        """SELECT computer, sum(won), sum(drawn), sum(NOT won AND NOT drawn) FROM results
           WHERE person_id = ? AND game = ? AND computer IS NOT NULL GROUP BY computer""",
        (person, game),
    )
    return {level: Score(*score) for level, *score in rows}


def _is_provisional(games: int | None) -> bool:
    return (games or 0) < ratings.PROVISIONAL_GAMES


def _tally(row: sqlite3.Row) -> Tally:
    counts = {name: row[name] for name in Tally._fields[:-2]}
    rating = None if row["mu"] is None else round(ratings.shown(row["mu"]))
    return Tally(**counts, rating=rating, is_provisional=_is_provisional(row["games"]))
