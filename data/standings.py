"""Reading standings: one person's record, and what a game changed."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bugbox.data import ratings
from bugbox.data.database import Database
from bugbox.data.records import WHOLE_SERVER, Place
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.ladder import Bout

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

    @property
    def shown_rating(self) -> str:
        return "–" if self.rating is None else f"{self.rating}{'?' * self.is_provisional}"

    def with_rating(self, mu: float | None, games: int | None) -> "Tally":
        rating = None if mu is None else round(ratings.shown(mu))
        return self._replace(rating=rating, is_provisional=_is_provisional(games))


class Score(NamedTuple):
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Profile(NamedTuple):
    """One person's record in one game, in one server."""

    tally: Tally
    ratings: tuple[float, ...]
    unrated: dict[str, Score]
    """Games that are on no leaderboard, by the computer's level or one of `COMPANIES`."""
    titles: int
    goals: int = 0
    passes: int = 0
    """In team games: the goals that they scored, and those that they passed for."""
    bouts: Sequence[Bout] = ()
    points: int = 0
    """From this game's drives or cups."""


class StandingChange(NamedTuple):
    """What a finished game did to one seat's record."""

    before: int | None
    after: int | None
    is_provisional: bool
    against_computer: Score | None
    bouts: Sequence[Bout] = ()
    """If it was their own game against a level: all such games, up to and with this one."""


async def running_totals(
    database: Database, guild_id: int, game: str, home_id: int, people: Sequence[int | None]
) -> dict[int, Tally]:
    """These people's tallies for all time, without their ratings."""
    rows = await database.read(
        """SELECT person_id, played, wins, draws, expected, streak, best_streak, lowest, highest FROM tallies
           WHERE guild_id = ? AND game = ? AND home_id = ? AND period = 'all'
               AND person_id IN (SELECT value FROM json_each(?))""",
        (guild_id, game, home_id, json.dumps(people)),
    )
    return {person: Tally(*counts) for person, *counts in rows}


async def latest_counted_game(database: Database, place: Place) -> str | None:
    """The game whose result or title last reached this channel's leaderboard, among its recent sessions."""
    rows = await database.read(
        """SELECT coalesce(t.game, p.game, s.game)
           FROM (SELECT id, game FROM sessions WHERE guild_id = ? AND home_id = ? ORDER BY id DESC LIMIT 100) s
           LEFT JOIN titles t ON t.session_id = id LEFT JOIN placings p ON p.session_id = id
           WHERE counts OR points OR EXISTS (SELECT 1 FROM results WHERE session_id = s.id AND +computer IS NULL)
           ORDER BY id DESC LIMIT 1""",
        (place.guild_id, place.home_id),
    )
    return str(rows[0][0]) if rows else None


async def profile(database: Database, guild_id: int, game: str, user_id: int) -> Profile:
    person = await _person(database, guild_id, user_id)
    tallies = await running_totals(database, guild_id, game, WHOLE_SERVER, [person])
    [(mu, games, titles, points)] = await database.read(
        """SELECT mu, games, (SELECT count(*) FROM titles WHERE person_id = :person AND game = :game AND counts),
               (SELECT total(points) FROM placings WHERE person_id = :person AND game = :game)
           FROM (SELECT 1) LEFT JOIN ratings ON person_id = :person AND game = :game""",
        {"person": person, "game": game},
    )
    history = await database.read(
        """SELECT rating_before, rating_after FROM results
           WHERE person_id = ? AND game = ? AND computer IS NULL ORDER BY id DESC LIMIT ?""",
        (person, game, RATING_HISTORY - 1),
    )
    changes = [change for change in reversed(history) if change[1] is not None]
    series = (changes[0][0], *(after for _, after in changes)) if changes else ()
    tally = next(iter(tallies.values()), Tally()).with_rating(mu, games)
    [(goals, passes)] = await database.read(
        "SELECT total(goals), total(passes) FROM results WHERE person_id = ? AND game = ?", (person, game)
    )
    unrated, bouts = await _against_computer(database, person, game), await _bouts(database, person, game)
    return Profile(tally, series, unrated, titles, int(goals), int(passes), bouts, int(points))


async def bouts_of(database: Database, guild_id: int, game: str, user_id: int) -> list[Bout]:
    """Their games against the computer, from the oldest on. Those in a team or with a guest are not among them."""
    return await _bouts(database, await _person(database, guild_id, user_id), game)


async def head_to_head(database: Database, guild_id: int, game: str, user_id: int, other_user_id: int) -> Score:
    """The rounds that two people played against each other: won by the first, by neither, and by the second."""
    [(wins, shared, losses)] = await database.read(
        """SELECT total(one.won), count(*), total(other.won)
           FROM results one CROSS JOIN results other USING (session_id, round)
           WHERE one.person_id = ? AND +other.person_id = ? AND one.game = ? AND (one.side = other.side) IS NOT 1""",
        (await _person(database, guild_id, user_id), await _person(database, guild_id, other_user_id), game),
    )
    return Score(int(wins), shared - int(wins + losses), int(losses))


async def changes_from(database: Database, session_id: int) -> dict[int, StandingChange]:
    rows = await database.read(
        """SELECT id, seat, person_id, game, computer, rating_before, rating_after, games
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
            await _bouts(database, person, game, result_id) if level in list(Level) else (),
        )
        for result_id, seat, person, game, level, before, after, games in rows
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


async def _bouts(database: Database, person: int | None, game: str, last_id: int | None = None) -> list[Bout]:
    rows = await database.read(
        """SELECT computer, won + drawn / 2.0 FROM results
           WHERE person_id = ? AND game = ? AND computer IN (SELECT value FROM json_each(?)) AND id <= coalesce(?, id)
           ORDER BY id""",
        (person, game, json.dumps(list(Level)), last_id),
    )
    return [Bout(Level(level), score) for level, score in rows]


def _is_provisional(games: int | None) -> bool:
    return (games or 0) < ratings.PROVISIONAL_GAMES
