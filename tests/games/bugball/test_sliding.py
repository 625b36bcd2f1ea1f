import math
from random import Random

import pytest

from bugbox.games.bugball.geometry import flip
from bugbox.games.bugball.sliding import slide_off
from tests.games.bugball.brute_force import may_stand, nearest_free_distance
from tests.games.bugball.tables import FIELDS, scatter


def crowded_landing(random):
    """A flip onto a huddle of discs, by a post, in a corner or in the open."""
    field = random.choice(FIELDS)
    around = random.choice([(field.wing, 0.5), (field.wing + field.goal, field.length), (0, 0), (3, 4)])
    discs = []
    for _ in range(random.randint(2, 6)):
        discs.append(scatter(random, field, discs, around, 2))
    while True:
        start = scatter(random, field, discs, around, 2.5)
        landing = flip(start, random.uniform(0, 360))
        if may_stand(field, *landing) and any(math.dist(landing, disc) < 0.99 for disc in discs):
            return field, start, landing, discs


@pytest.mark.parametrize("seed", range(60))
def test_no_free_spot_is_nearer_than_the_one_slid_to(seed):
    field, start, landing, discs = crowded_landing(Random(seed))
    rest = slide_off(field, start, landing, discs)
    assert may_stand(field, *rest, spare=-1e-6)
    assert all(math.dist(rest, disc) >= 1 - 1e-6 for disc in discs)
    assert math.dist(rest, landing) <= nearest_free_distance(field, landing, discs) + 1e-6
