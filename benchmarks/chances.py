"""Are the chances on the kick buttons true? python -m benchmarks.chances [POSITIONS [TOSSES]]

Every offered kick that stops within three flips of a goal is played again and again, by the rules' own flips.
"""

import json
import sys
from random import Random
from statistics import fmean

from msgspec.structs import replace

from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.events import BallStop
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.flipping import flip_ball
from bugbox.sessions.bugball.offers.kicks import kick_offers
from tests.games.bugball.tables import goalmouth_scramble


def crawl_ends(position, start, tosses, random):
    """Where the bug stops. The first arrows are spread evenly, and any further ones are tossed."""
    field, characters = position.field, list(position.standing().values())
    for toss in range(tosses):
        ball, stop = flip_ball(field, start, (toss + random.random()) * 360 / tosses, characters)
        while stop in (BallStop.CHARACTER, BallStop.SAVE):
            ball, stop = flip_ball(field, ball, random.uniform(0, 360), characters)
        yield ball


def compare(positions=150, tosses=10_000):
    """Each scramble is played by the attackers, and with the teams swapped, by the defenders."""
    errors, random = {"goal": [], "own_goal": []}, Random(0)
    for seed in range(positions):
        attack = goalmouth_scramble(Random(seed), kick_open=True)
        swapped = tuple(replace(piece, team=piece.team.other) for piece in attack.pieces)
        for kind, position in (("goal", attack), ("own_goal", replace(attack, pieces=swapped, turn=Team.RED))):
            for offer in kick_offers(position):
                if offer.aim is not Aim.SCORE and position.field.distance_to_box(Team.RED, offer.at) < 3.5:
                    ends = list(map(position.field.goal_touched, crawl_ends(position, offer.at, tosses, random)))
                    errors[kind].append(abs(ends.count(Team.RED) / tosses - getattr(offer, kind)))
    return {
        kind: {"kicks": len(found), "mean error": round(fmean(found), 4), "worst": round(max(found), 4)}
        for kind, found in errors.items()
    }


if __name__ == "__main__":
    print(json.dumps(compare(*map(int, sys.argv[1:])), indent=2))
