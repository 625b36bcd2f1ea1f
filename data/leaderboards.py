"""Ranking people: for all time from the running totals, and for a period from the results in it."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from bugbox.data import ratings
from bugbox.data.database import Database
from bugbox.data.periods import ALL_TIME, Span
from bugbox.data.records import WHOLE_SERVER
from bugbox.data.standings import Tally, running_totals


class Listing(NamedTuple):
    """Identifies a leaderboard: whose it is, for which game, and over what time."""

    guild_id: int
    game: str | None
    """None for the points of drives and cups."""
    home_id: int
    span: Span = ALL_TIME

    @property
    def parameters(self) -> dict[str, object]:
        return {"guild": self.guild_id, "game": self.game, "home": self.home_id, **self.span._asdict()}


class Order(Enum):
    """What ranks, and then what breaks a tie, in SQL. Those who are equal in both share a place."""

    WINS = "wins", "titles"
    TITLES = "titles", "wins"
    POINTS = "points", "titles"
    # Ratings tie when they are shown as the same whole number. Wins part those who have played only in teams.
    RATING = f"round({ratings.SHOWN_SQL})", "iif(games IS NULL, wins, NULL)"


class Standing(NamedTuple):
    place: int
    user_id: int
    name: str
    username: str
    tally: Tally
    titles: int
    played: int = 0
    """Drives included, which the tally leaves out."""
    points: int = 0


class TablePage(NamedTuple):
    standings: list[Standing]
    own: Standing | None
    number: int
    pages: int
    is_asker_unlisted: bool = False


_USUAL_TOP, _EVERYONE = 10, -1
_IN_ANY_GAME = f"guild_id = :guild AND at >= :start AND at < :end AND :home IN (home_id, {WHOLE_SERVER})"
_IN_LISTING = f"game = :game AND {_IN_ANY_GAME}"
_RESULTS = f"FROM results WHERE {_IN_LISTING} AND computer IS NULL"
_WINS_IN_SPAN = f"SELECT person_id, won AS wins, 1 AS played, 0 AS titles, 0 AS points {_RESULTS}"
_WINS_IN_ALL = """SELECT person_id, wins, played, 0 AS titles, 0 AS points FROM tallies
    WHERE guild_id = :guild AND game = :game AND home_id = :home AND period = 'all'"""
_TITLES = "UNION ALL SELECT person_id, 0, 0, 1, 0 FROM titles WHERE counts AND"
_DRIVES = f"UNION ALL SELECT person_id, 0, 1, 0, 0 FROM placings WHERE played AND {_IN_LISTING}"
_POINTS = f"""SELECT person_id, 0 AS wins, 1 AS played, 0 AS titles, points FROM placings WHERE {_IN_ANY_GAME}
    {_TITLES} {_IN_ANY_GAME}"""


async def page(database: Database, listing: Listing, order: Order, asker: int, *, number: int, size: int) -> TablePage:
    """One page of a leaderboard, with the asker's own standing. A number past the end gives the last page."""
    wins = f"{_WINS_IN_ALL if listing.span == ALL_TIME else _WINS_IN_SPAN} {_TITLES} {_IN_LISTING} {_DRIVES}"
    ranked = await _ranked(database, listing, order, wins if listing.game else _POINTS)
    pages = max(1, -(-len(ranked) // size))
    number = min(number, pages - 1)
    listed = ranked[number * size : (number + 1) * size]
    own = [(place, row) for place, row in ranked if row["user_id"] == asker]
    found = await _standings(database, listing, [*listed, *own])
    unlisted = "SELECT 1 FROM people WHERE user_id = ? AND guild_id = ? AND is_unlisted"
    return TablePage(
        found[: len(listed)],
        found[-1] if own else None,
        number,
        pages,
        bool(await database.read(unlisted, (asker, listing.guild_id))),
    )


async def winners(database: Database, listing: Listing) -> list[Standing]:
    """Those at the top by wins, if they have won anything."""
    return await _standings(database, listing, await _top(database, listing))


async def winning_people(database: Database, listing: Listing) -> list[int]:
    """The ids, in the `people` table, of those at the top by wins."""
    return [row["id"] for _place, row in await _top(database, listing)]


async def _top(database: Database, listing: Listing) -> list[tuple[int, sqlite3.Row]]:
    # Fetch only the first few rows, and all of them only if those are all tied for first.
    for most in (_USUAL_TOP, _EVERYONE):
        ranked = await _ranked(database, listing, Order.WINS, f"{_WINS_IN_SPAN} AND won {_TITLES} {_IN_LISTING}", most)
        if len(top := [(place, row) for place, row in ranked if place == 1]) < _USUAL_TOP:
            break
    return top


async def _ranked(
    database: Database, listing: Listing, order: Order, figures: str, most: int = _EVERYONE
) -> list[tuple[int, sqlite3.Row]]:
    score, tie_break = order.value
    rows = await database.read(
        f"""SELECT {score} AS score, {tie_break} AS tie_break, id, user_id, name, username, titles, games,
                played, points, {ratings.MU_SQL if order is Order.RATING else "mu"} AS mu
            FROM (SELECT person_id, sum(wins) AS wins, sum(played) AS played, sum(titles) AS titles,
                      sum(points) AS points
                  FROM ({figures}) GROUP BY person_id) t
            CROSS JOIN people ON id = t.person_id LEFT JOIN ratings r ON r.person_id = id AND game = :game
            WHERE NOT is_unlisted ORDER BY score DESC, tie_break DESC, played, id LIMIT :most""",
        listing.parameters | {"most": most},
    )
    ranked: list[tuple[int, sqlite3.Row]] = []
    for _scores, equals in groupby(rows, lambda row: row[:2]):
        place = len(ranked) + 1
        ranked += [(place, row) for row in equals]
    return ranked


async def _standings(database: Database, listing: Listing, ranked: Sequence[tuple[int, sqlite3.Row]]) -> list[Standing]:
    tallies = await _tallies(database, listing, [row["id"] for _place, row in ranked])
    return [
        Standing(
            place,
            row["user_id"],
            row["name"],
            row["username"],
            tallies.get(row["id"], Tally()).with_rating(row["mu"], row["games"]),
            row["titles"],
            row["played"],
            row["points"],
        )
        for place, row in ranked
    ]


async def _tallies(database: Database, listing: Listing, people: Sequence[int]) -> dict[int, Tally]:
    if listing.game is None:
        return {}
    if listing.span == ALL_TIME:
        return await running_totals(database, listing.guild_id, listing.game, listing.home_id, people)
    # The plus signs keep SQLite to the period's results, and away from each person's whole history.
    rows = await database.read(
        f"""SELECT person_id, won, drawn, expected, lowest, highest {_RESULTS}
            AND +person_id IN (SELECT value FROM json_each(:people)) ORDER BY +id""",
        listing.parameters | {"people": json.dumps(people)},
    )
    tallies: defaultdict[int, Tally] = defaultdict(Tally)
    for person, *result in rows:
        tallies[person] = _after(tallies[person], *result)
    return tallies


def _after(
    tally: Tally, won: int, drawn: int, expected: float | None, lowest: int | None, highest: int | None
) -> Tally:
    streak = (tally.streak + 1) * won
    return Tally(
        played=tally.played + 1,
        wins=tally.wins + won,
        draws=tally.draws + drawn,
        # With no expected share stored, count the result as expected, so that it adds no luck either way.
        expected=tally.expected + (won if expected is None else expected),
        streak=streak,
        best_streak=max(tally.best_streak, streak),
        lowest=min((one for one in (tally.lowest, lowest) if one is not None), default=None),
        highest=max((one for one in (tally.highest, highest) if one is not None), default=None),
    )
