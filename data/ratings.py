"""One openskill rating for each person in each server."""

from collections.abc import Mapping
from typing import NamedTuple

from openskill.models import PlackettLuce

from bugbox.data.database import Transaction
from bugbox.games.common import Result

PROVISIONAL_GAMES = 5
FIRST_RATING = 1000
_POINTS_PER_MU = 20
_MODEL = PlackettLuce()
SHOWN_SQL = f"{FIRST_RATING} + {_POINTS_PER_MU} * (mu - {_MODEL.mu})"


class RatingChange(NamedTuple):
    before: float
    after: float


def shown(mu: float) -> float:
    return FIRST_RATING + _POINTS_PER_MU * (mu - _MODEL.mu)


async def rate(transaction: Transaction, game: str, results: Mapping[int, Result]) -> dict[int, RatingChange]:
    """Update the ratings of the people in one game. Both mappings are keyed by person."""
    before = []
    for person_id in results:
        rows = await transaction.execute_fetchall(
            "SELECT mu, sigma FROM ratings WHERE person_id = ? AND game = ?", (person_id, game)
        )
        before.append(_MODEL.rating(*next(iter(rows), ())))
    old_mus = [rating.mu for rating in before]
    after = _MODEL.rate([[rating] for rating in before], scores=[float(result.won) for result in results.values()])
    await transaction.executemany(
        """INSERT INTO ratings VALUES (?, ?, ?, ?, 1)
           ON CONFLICT DO UPDATE SET mu = excluded.mu, sigma = excluded.sigma, games = games + 1""",
        [(person_id, game, new.mu, new.sigma) for person_id, [new] in zip(results, after, strict=True)],
    )
    return {
        person_id: RatingChange(shown(old_mu), shown(new.mu))
        for person_id, old_mu, [new] in zip(results, old_mus, after, strict=True)
    }
