"""Are the chances on the kick buttons true? python -m benchmarks.chances [POSITIONS [TOSSES]]

Every offered kick that stops within three flips of a goal is played again and again, by the rules' own flips.
"""

import json
import sys
from random import Random

from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.events import Stop
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.flipping import flip_ball
from bugbox.sessions.bugball.offers.kicks import kick_offers
from tests.games.bugball.tables import goalmouth_scramble


def scores(position, ball, characters, random):
    stop = Stop.CHARACTER
    while stop in (Stop.CHARACTER, Stop.SAVE):
        ball, stop = flip_ball(position.field, ball, random.uniform(0, 360), characters)
    return position.field.goal_touched(ball) is position.turn.other


def compare(positions=150, tosses=10_000):
    errors, random = [], Random(0)
    for seed in range(positions):
        position = goalmouth_scramble(Random(seed), kick_open=True)
        characters = list(position.standing().values())
        for offer in kick_offers(position):
            if offer.aim is not Aim.SCORE and position.field.distance_to_box(Team.RED, offer.at) < 3.5:
                truth = sum(scores(position, offer.at, characters, random) for _ in range(tosses)) / tosses
                errors.append(abs(truth - offer.goal))
    return {"kicks": len(errors), "mean error": round(sum(errors) / len(errors), 4), "worst": round(max(errors), 4)}


if __name__ == "__main__":
    print(json.dumps(compare(*map(int, sys.argv[1:])), indent=2))
