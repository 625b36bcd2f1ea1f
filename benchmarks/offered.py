"""Are the right moves on offer? python -m benchmarks.offered [GAMES [SEED]]

A program with hard's judgement plays hard, but may only tap the numbered choices: no Steer, squares or Hint.
"""

import json
import sys
from collections import defaultdict
from functools import cache
from statistics import fmean
from time import process_time

from bugbox.games.bugball.actions import EndTurn, Kick
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.covering import WORTH_MOVING
from bugbox.games.bugball.computer.finishing import certain_goal
from bugbox.games.bugball.computer.hard import IMPATIENCE
from bugbox.games.bugball.computer.judgement import Judge
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.ground import Effort
from bugbox.games.bugball.position import Phase
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.bugball.tactics import after, all_back, come_back, could_shoot
from bugbox.games.chance import Luck
from bugbox.sessions.bugball.choosing import picking_for

MOST_CHECKS = 12
EFFORT_A_CHECK = 600
seconds = defaultdict(list)


@cache
def offers(position, who):
    began, choices = process_time(), picking_for(position, who).choices
    kind = "move" if position.contact is None or position.contact.who != who else "kick or push"
    seconds[kind].append(process_time() - began)
    return choices


def plans(position):
    """Each choice, and after one that lands on something, each kick or push."""
    if position.contact:
        yield from ((offer,) for offer in offers(position, position.contact.who))
    for piece in position.unmoved:
        for offer in offers(position, piece.id):
            if offer.aim in (Aim.BALL, Aim.OPPONENT):
                yield from ((offer, then) for then in offers(after(position, offer.action), piece.id))
            else:
                yield (offer,)


def played(position, plan):
    for offer in plan:
        position = after(position, offer.action)
    return position


def is_kick(plan):
    return isinstance(plan[-1].action, Kick)


def scoring_plan(position, helpers=2):
    """A certain goal by buttons. Hard's search says where one is worth looking for."""
    team = position.turn
    if not (position.contact or any(could_shoot(position, piece) for piece in position.unmoved)):
        return None
    if certain_goal(position) is None:
        return None
    found = list(plans(position))
    if scoring := next((plan for plan in found if plan[-1].aim is Aim.SCORE), None):
        return scoring
    tackles_first = sorted((plan for plan in found if not is_kick(plan)), key=len, reverse=True)
    for plan in tackles_first[: 3 * MOST_CHECKS] if helpers else ():
        later = played(position, plan)
        if later.turn is team and later.phase is Phase.PLAY and (rest := scoring_plan(later, helpers - 1)):
            return plan + rest
    return None


def concedes(position, team):
    reply = after(position, EndTurn()) if position.turn is team and position.phase is Phase.PLAY else position
    return reply.phase is Phase.PLAY and certain_goal(all_back(reply), Effort(EFFORT_A_CHECK)) is not None


def choose(position):
    """The next actions."""
    team = position.turn
    if scoring := scoring_plan(position):
        return [offer.action for offer in scoring]
    judge = Judge(position)
    now, found = judge.ended(position), list(plans(position))
    kicks = [(judge.kick(played(position, plan[:-1]), plan[-1].action), plan) for plan in found if is_kick(plan)]
    if kicks:
        best, plan = max(kicks, key=lambda pair: pair[0])
        if best + IMPATIENCE * position.turns_without_kick > judge.unkicked(position):
            return [offer.action for offer in plan]
    others = [(judge.ended(played(position, plan)), plan) for plan in found if not is_kick(plan)]
    ranked = sorted([*others, (now + WORTH_MOVING, ())], key=lambda pair: -pair[0])
    safe = (plan for _, plan in ranked[:MOST_CHECKS] if not concedes(played(position, plan), team))
    return [offer.action for offer in next(safe, ranked[0][1])] or [EndTurn()]


def winner(team, seed):
    luck = Luck(seed)
    position = random_deal(Field(), luck)
    while position.outcome is None:
        if position.turn is team and position.phase is Phase.PLAY:
            actions = [come_back(position)] if position.returning else choose(position)
        else:
            actions = advise(position, Level.HARD, luck.die(2**31))
        for action in actions:
            position = play(position, action, luck).position
    offers.cache_clear()
    return position.outcome.winner


def duel(games=200, seed=4242):
    """Each deal is played from both sides."""
    wins = draws = 0
    for game in range(games):
        team = Team.RED if game % 2 else Team.BLUE
        won_by = winner(team, f"{seed}:{game // 2}")
        wins, draws = wins + (won_by is team), draws + (won_by is None)
        print(f"{wins} of {game + 1}", end="\r", file=sys.stderr)
    times = {
        f"ms to offer a {kind}, mean and worst": [round(1000 * how(spent), 1) for how in (fmean, max)]
        for kind, spent in seconds.items()
    }
    return {"games": games, "wins": wins, "draws": draws, **times}


if __name__ == "__main__":
    print(json.dumps(duel(*map(int, sys.argv[1:])), indent=2))
