"""One openskill rating for each person in each server."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

from bugbox.data.database import Database, Transaction
from bugbox.games.common import Result

PROVISIONAL_GAMES = 5
FIRST_RATING = 1000
_POINTS_PER_MU = 20
_MODEL = PlackettLuce()
MU_SQL = f"coalesce(mu, iif(played > 0, {_MODEL.mu}, NULL))"
"""Someone who has played only in teams has no stored rating, and stands at the first."""
SHOWN_SQL = f"{FIRST_RATING} + {_POINTS_PER_MU} * ({MU_SQL} - {_MODEL.mu})"


class RatingChange(NamedTuple):
    before: float
    after: float


def shown(mu: float) -> float:
    return FIRST_RATING + _POINTS_PER_MU * (mu - _MODEL.mu)


async def rate(
    transaction: Transaction, game: str, people: Collection[int], results: Mapping[int, Result]
) -> dict[int, RatingChange]:
    """Update the ratings of the people in one game. Both mappings are keyed by person.

    Someone with no result won a game that counts only for its loser, and keeps their rating.
    """
    before = {}
    for person_id in people:
        rows = await transaction.execute_fetchall(
            "SELECT mu, sigma FROM ratings WHERE person_id = ? AND game = ?", (person_id, game)
        )
        before[person_id] = _MODEL.rating(*next(iter(rows), ()))
    old_mus = {person_id: rating.mu for person_id, rating in before.items()}
    scores = [float(person_id not in results or results[person_id].won) for person_id in before]
    teams = _MODEL.rate([[rating] for rating in before.values()], scores=scores)
    after = {person_id: new for person_id, [new] in zip(before, teams, strict=True) if person_id in results}
    await transaction.executemany(
        """INSERT INTO ratings VALUES (?, ?, ?, ?, 1)
           ON CONFLICT DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = games + 1""",
        [(person_id, game, new.mu, new.sigma) for person_id, new in after.items()],
    )
    return {person_id: RatingChange(shown(old_mus[person_id]), shown(new.mu)) for person_id, new in after.items()}


async def ratings_of(database: Database, session_id: int, game: str) -> dict[int, int]:
    """Each seat's rating, as the leaderboard shows it. Someone who has not played has the first rating."""
    rows = await database.read(
        """SELECT seat, mu FROM seats LEFT JOIN ratings ON ratings.person_id = seats.person_id AND game = ?
           WHERE session_id = ?""",
        (game, session_id),
    )
    return {seat: FIRST_RATING if mu is None else round(shown(mu)) for seat, mu in rows}
