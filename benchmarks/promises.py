"""Does each button do what it says? python -m benchmarks.promises [GAMES [SEED [EVERY]]]

Computers play on the standard and the small field. Wherever they stand, the buttons that a person would get are read
by their labels alone, and played through the rules.
"""

import json
import math
import re
import sys
from collections import Counter, defaultdict
from itertools import combinations, islice
from random import Random

from msgspec.structs import replace

from benchmarks.chances import crawl_ends
from bugbox.bot.bugball import labels
from bugbox.bot.bugball.typed import FIELDS
from bugbox.games.bugball.actions import Kick, Move
from bugbox.games.bugball.choices import Aim, ball_choice
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.events import BallStop
from bugbox.games.bugball.ground import point_of, spot_of
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.position import Phase
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.bugball.targets import TOUCH, onto_disc
from bugbox.games.bugball.travellers import mover
from bugbox.games.chance import Luck
from bugbox.sessions.bugball.choosing import picking_for, picking_in_column
from bugbox.sessions.bugball.offers.reaching import near_ball
from bugbox.sessions.bugball.offers.squares import open_columns
from bugbox.sessions.bugball.offers.subject import subject_of, subjects_for

CLOSE_ENOUGH = 0.03
MUCH_BETTER = 0.3
"""By this much, no square may serve a team-mate better than the pass does."""
GLANCE, LOOK, STARE = 60, 1_500, 12_000
"""Arrows. A chance gets the next number of them while it might be wrong."""


def positions_of(game, seed):
    """Each position of play in one game, with whoever acts in it."""
    luck = Luck(f"{seed}:{game}")
    position = random_deal(FIELDS["small" if game % 2 else "standard"], luck)
    level = Level.EASY if game % 4 > 1 else Level.NORMAL
    while position.outcome is None and position.turn_number < 12:
        for action in advise(position, level, luck.die(2**31)):
            if position.phase is Phase.PLAY and not position.returning:
                yield position, position.contact.who if position.contact else getattr(action, "who", None)
            position = play(position, action, luck).position


def true_chances(position, stop, mate, arrows):
    """Of a goal, of an own goal, and that the route finder then takes `mate` to the ball."""
    shares, run_ups, field = Counter(), [], position.field
    runner = mate and mover(replace(position, ball=None), mate)
    for ball in crawl_ends(position, stop, arrows, Random(arrows)):
        spot = spot_of(ball)
        if owner := field.goal_touched(ball):
            shares["own goal" if owner is position.turn else "goal"] += 1
        elif any(abs(spot - run_up) < 1 + TOUCH for run_up in reversed(run_ups)):
            # A route that was found before serves again.
            shares["pass"] += 1
        elif runner and (route := next(onto_disc(*runner, spot), None)):
            shares["pass"] += 1
            run_ups += [route[-2]] * field.holds(point_of(route[-2]))
    return {kind: shares[kind] / arrows for kind in ("goal", "own goal", "pass")}


def numbered_buttons(position, who):
    """Each choice's label, with its share of the line about own goals."""
    offers = picking_for(position, who).choices
    risks = {int(number): f" ⚠️ {risk}" for risk, number in re.findall(r"(\d+%) with (\d)", labels.risks(offers))}
    return [
        (labels.of_choice(number, offer, position).removeprefix(f"{number} ") + risks.get(number, ""), offer)
        for number, offer in enumerate(offers, start=1)
    ]


def square_buttons(position, who, column):
    offers = picking_in_column(position, who, column).choices
    # A kick's chances are told on the next screen, where it is confirmed.
    told = [labels.in_full(one, position) if isinstance(one.action, Kick) else "" for one in offers]
    return [
        (f"{labels.of_square(one, position)} {chances.replace('own goal', '⚠️')}".rstrip(), one)
        for one, chances in zip(offers, told, strict=True)
    ]


def stated_chances(label, offer):
    patterns = {"goal": "(?:Shoot |Score! |🥅)", "own goal": r"⚠️ (?:[a-z]\d+ )?", "pass": r"Pass \S+ "}
    found = {kind: re.search(rf"{pattern}(\d+)%", label) for kind, pattern in patterns.items()}
    stated = {kind: int(match[1]) / 100 if match else 0 for kind, match in found.items()}
    # A pass's button has no room for its chance of a lucky goal.
    return stated | {"goal": offer.goal} if found["pass"] else stated


def achieves(label, position, pushed, at):
    field, ball = position.field, position.ball
    front = [field.spot(pushed.team, field.wing - 0.5 + step / 20, 0.5) for step in range(20 * field.goal + 21)]
    squares = re.search(r" (\d) ", label)
    if "off goal" in label:
        before, after = (min(math.dist(one, spot) for spot in front) for one in (pushed.at, at))
        return before < 1.01 and after > 0.99
    if "off ball" in label:
        return math.dist(pushed.at, ball) < pushed.speed + 1 <= math.dist(at, ball)
    if "aside" in label:
        start, aim = spot_of(ball), spot_of(min(front, key=lambda spot: math.dist(spot, ball)))
        lane = [point_of(start + (aim - start) * step / 100) for step in range(101)]
        before, after = (min(math.dist(one, spot) for spot in lane) for one in (pushed.at, at))
        is_behind = ((spot_of(at) - start) / (aim - start)).real < 0.01
        return before < 1.45 and (after > 0.95 or is_behind)
    if "back" in label:
        back = round(field.depth(pushed.team, pushed.at) - field.depth(pushed.team, at))
        return back == int(squares[1]) if squares else back > 0
    return round(math.dist(pushed.at, at)) == int(squares[1])


class Audit:
    def __init__(self):
        self.checked, self.broken, self.worst = Counter(), defaultdict(list), Counter()

    def expect(self, promise, is_kept, *evidence):
        self.checked[promise] += 1
        if not is_kept:
            self.broken[promise].append(evidence)

    def board(self, position, who):
        subjects, field = subjects_for(position, who), position.field
        numbered = numbered_buttons(position, who)
        self.buttons(position, numbered)
        self.names(position, numbered)
        squares = []
        for column in open_columns(position, subjects):
            buttons = square_buttons(position, who, column)
            self.expect("a column has a square", buttons, position, who, column)
            self.buttons(position, buttons, with_chances=column == square_of(field, position.ball)[0])
            squares += [offer for _, offer in buttons]
        for label, offer in numbered:
            if offer.aim is Aim.PASS:
                self.best_pass(position, label, offer, squares)
        near = near_ball(position)
        for piece in position.unmoved:
            can = ball_choice(position, piece.id) is not None
            self.expect("the badge is on those who reach the ball", can == (piece in near), position, piece.id)

    def buttons(self, position, buttons, with_chances=True):
        ends = []
        for label, offer in buttons:
            after, (event, *_) = play(position, offer.action, Luck(0))
            is_kick = isinstance(offer.action, Kick)
            end = event.path[-1] if is_kick else event.rest
            ends.append(((label, offer.about), (subject_of(offer.action), after.contact), end or event.path[-1]))
            if named := re.search(r"\b[a-z]\d+\b", label):
                # A square's button names where a move lands on a disc, or where a push leaves the field.
                is_landing = offer.aim in (Aim.BALL, Aim.OPPONENT, Aim.OVER_THE_EDGE)
                where = event.path[-1] if is_landing else end
                is_there = where is not None and square_of(position.field, where) == named[0]
                self.expect("it ends on the square that it names", is_there, position, label)
            if not is_kick:
                self.contact(position, label, offer, after, end)
                self.feat(position, label, offer, after)
            elif with_chances:
                self.chances(position, label, offer, event)
        for (label, subject, end), (other_label, other_subject, other_end) in combinations(ends, 2):
            is_same = label == other_label or (subject == other_subject and math.dist(end, other_end) < 0.001)
            self.expect("two buttons differ", not is_same, position, label, other_label)

    def contact(self, position, label, offer, after, end):
        if "To the ball" in label or "⚽" in label:
            self.expect("it lands on what it names", after.contact and after.contact.ball, position, label)
        elif offer.aim is Aim.OPPONENT or ("Tackle" in label and isinstance(offer.action, Move)):
            self.expect("it lands on what it names", offer.about in after.contact.opponents, position, label)
            pushes = picking_for(after, offer.action.who).choices
            if pushes[0].aim is Aim.SCORE:
                return
            is_out = any(push.aim is Aim.OVER_THE_EDGE and push.about == offer.about for push in pushes)
            self.expect("out means out", is_out == ("out!" in label), position, label)
        elif isinstance(offer.action, Move):
            self.expect("it goes somewhere", math.dist(end, offer.path[0]) > 0.1 and not after.contact, position, label)
        else:
            self.expect("out means out", (end is None) == ("out!" in label or "edge" in label), position, label)

    def feat(self, position, label, offer, after):
        """A push does what it says. After a tackle, one of the numbered pushes does."""
        if not re.search("[Oo]ff |[Aa]side|[Bb]ack|away", label):
            return
        ends = [after]
        if isinstance(offer.action, Move):
            offers = picking_for(after, offer.action.who).choices
            if offers[0].aim is Aim.SCORE:
                return
            ends = [play(after, push.action, Luck(0)).position for push in offers if push.about == offer.about]
        pushed = position.piece(offer.about)
        spots = [at for end in ends if (at := end.piece(offer.about).at)]
        is_kept = any(achieves(label.casefold(), position, pushed, at) for at in spots)
        self.expect("a tackle achieves what it says", is_kept, position, label)

    def chances(self, position, label, offer, kicked):
        stated, mate = stated_chances(label, offer), offer.about if "Pass" in label else None
        if kicked.stop is BallStop.GOAL:
            kind = "own goal" if position.field.goal_touched(kicked.path[-1]) is position.turn else "goal"
            self.expect("100% is certain", stated[kind] == 1, position, label)
            return
        for arrows in (LOOK if any(stated.values()) else GLANCE, STARE):
            true = true_chances(position, kicked.path[-1], mate, arrows)
            if max(abs(true[kind] - stated[kind]) for kind in true) < CLOSE_ENOUGH * 0.7:
                break
        for kind, share in stated.items():
            if share or true[kind]:
                error = abs(true[kind] - share)
                self.worst[kind] = max(self.worst[kind], round(error, 3))
                self.expect(f"the chance of a {kind} is right", error <= CLOSE_ENOUGH, position, label, true)
            if share == 1:
                self.expect("100% is certain", true[kind] == 1, position, label, true)
        self.expect("no chance reads as 0%", " 0%" not in label, position, label)

    def best_pass(self, position, label, offer, squares):
        def worth(kick, arrows):
            true = true_chances(position, kick.at, offer.about, arrows)
            return true["pass"] - 2 * true["own goal"]

        bar, mate = offer.reached - 2 * offer.own_goal + MUCH_BETTER, position.piece(offer.about)
        kicks = [one for one in squares if isinstance(one.action, Kick) and 1 not in (one.goal, one.own_goal)]
        near = [one for one in kicks if bar < 1 and math.dist(one.at, mate.at) < mate.speed + 2]
        better = [one.at for one in near if worth(one, 30) > bar - 0.1 and worth(one, LOOK // 3) > bar]
        self.expect("no square is a much better pass", not better, position, label, better)

    def names(self, position, buttons):
        field, team, ball = position.field, position.turn, position.ball
        home = field.spot(team, field.width / 2, 0.5)
        plain = [offer.at for _, offer in buttons if offer.aim not in (Aim.BALL, Aim.OPPONENT)]
        for label, offer in buttons:
            start, end = offer.path[0], offer.at
            if ground := re.search(r"[+−]\d", label):
                gained = field.depth(team, end) - field.depth(team, ball)
                is_right = abs(gained - int(ground[0].replace("−", "-"))) < 0.501
                self.expect("it gains the ground that it says", is_right, position, label)
            if "upfield" in label:
                fits = field.depth(team, end) > max(field.depth(team, at) for at in (start, *plain)) - 0.01
            elif "Forward" in label:
                fits = field.distance_to_box(team.other, end) < field.distance_to_box(team.other, start)
            elif "Clear" in label:
                fits = field.distance_to_box(team, end) > field.distance_to_box(team, start)
            elif "Chase" in label:
                fits = math.dist(end, ball) < math.dist(start, ball)
            elif "Guard" in label:
                fits = field.distance_to_box(team, end) <= 2
            elif "Block" in label:
                fits = math.dist(ball, end) + math.dist(end, home) < math.dist(ball, home) + 1
            else:
                continue
            self.expect("the name fits", fits, position, label)


def audit(games=40, seed=0, every=1):
    """`every` leaves out all but one board in so many."""
    found = Audit()
    for game in range(games):
        for position, who in islice(positions_of(game, seed), game % every, None, every):
            if who:
                found.board(position, who)
    return found


if __name__ == "__main__":
    found = audit(*map(int, sys.argv[1:]))
    counts = {promise: f"{len(found.broken[promise])} broken of {count}" for promise, count in found.checked.items()}
    print(json.dumps({**dict(sorted(counts.items())), "worst errors": found.worst}, indent=2))
