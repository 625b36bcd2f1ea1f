"""Does a review find why a game was lost, and is its better move really better?

Run `python -m benchmarks.reviews`. A weaker level plays hard, and each game that it loses is reviewed for it. Named
turns are then played out both ways by hard against hard. All but the times repeat for a seed.
"""

from collections import Counter
from statistics import fmean, median, stdev
from time import process_time

import click

from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import Action, EndTurn, Kick
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.covering import is_same_turn
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.formations import quick_start
from bugbox.games.bugball.match import Began, Event, Played
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.setting_up import toss_coin
from bugbox.games.bugball.simulation import play_out
from bugbox.games.bugball.tactics import all_back
from bugbox.games.chance import Luck
from bugbox.sessions.bugball.puzzles.review import Review
from bugbox.sessions.bugball.puzzles.turns import turns_of
from bugbox.sessions.bugball.puzzles.weighing import Mistake, weigh


def played(levels: dict[Team, Level], seed: str) -> tuple[list[Event], Position]:
    """A game from a quick start: its log, and how it ended."""
    luck = Luck(seed)
    position = toss_coin(Field(), luck)
    log: list[Event] = [Began(position)]
    actions = quick_start(position, luck, None)
    while position.outcome is None:
        for action in actions:
            position, events = rules.play(position, action, luck)
            log += (Played(action), *events)
        actions = advise(position, levels[position.turn], luck.die(2**31))
    return log, position


def review_of(log: list[Event], reader: Team) -> Review:
    review = Review(reader, dict(enumerate(turns_of(log), start=1)))
    while number := review.next_to_weigh:
        review.weighed[number] = weigh(review.turns[number], reader, is_last=number == len(review.turns))
    return review


def as_played(review: Review, number: int, mistake: Mistake) -> list[Action]:
    """The actions of the decision that is named."""
    turn = review.turns[number]
    earlier = [decision.play for decision in turn.decisions()].index(mistake.played)
    stretches: list[list[Action]] = [[]]
    for action, _events in turn.steps:
        stretches[-1].append(action)
        if isinstance(action, Kick):
            stretches.append([])
    return stretches[earlier]


def score(start: Position, actions: list[Action], seed: str) -> float:
    """For the side that plays these actions, and ends its turn if they have no kick. Hard plays on for both."""
    position, luck = start, Luck(seed)
    for action in actions:
        position = rules.play(position, action, luck).position
    if is_same_turn(start, position) and not any(isinstance(action, Kick) for action in actions):
        position = rules.play(position, EndTurn(), luck).position
    winner = play_out(position, dict.fromkeys(Team, Level.HARD), luck).winner
    return 0.5 if winner is None else float(winner is start.turn)


def gain(review: Review, number: int, mistake: Mistake, seeds: list[str]) -> float:
    start, actions = mistake.played.start, as_played(review, number, mistake)
    return fmean(score(all_back(start), [*mistake.solution], seed) - score(start, actions, seed) for seed in seeds)


@click.command(help=__doc__)
@click.option("--games", default=200, help="Games to play.")
@click.option("--turns", default=100, help="Named turns to play out: the first so many, the lesser mistakes too.")
@click.option("--times", default=3, help="How often each is played out each way.")
@click.option("--level", default="3", type=Level, help="Of the side that is reviewed.")
@click.option("--seed", default=2323)
def main(games: int, turns: int, times: int, level: Level, seed: int) -> None:
    reviews, seconds = [], []
    for game in range(games):
        reader = Team.RED if game % 2 else Team.BLUE
        log, end = played({reader: level, reader.other: Level.HARD}, f"{seed}:{game}")
        if end.outcome.winner is reader.other:
            began = process_time()
            reviews.append(review_of(log, reader))
            seconds.append(process_time() - began)
    naming = sum(bool(review.named) for review in reviews)
    click.echo(f"level {level.number} lost {len(reviews)} of {games}")
    click.echo(f"a turn is named in {naming} of them ({naming / len(reviews):.0%})")
    click.echo(f"verdicts: {dict(Counter(review.verdict.name.lower() for review in reviews))}")
    slow = sum(one > 3 for one in seconds)
    click.echo(f"a review's CPU: median {median(seconds):.2f} s, worst {max(seconds):.2f} s, {slow} over 3 s")
    named = [(review, *turn) for review in reviews for turn in review.named.items()][:turns]
    if len(named) > 1:
        gains = [gain(*one, [f"{seed}:{place}:{time}" for time in range(times)]) for place, one in enumerate(named)]
        error, claimed = stdev(gains) / len(gains) ** 0.5, fmean(mistake.cost for *_, mistake in named)
        click.echo(
            f"the better move, in {len(named)} turns played out {times} times each way: "
            f"{100 * fmean(gains):+.1f} points, standard error {100 * error:.1f}; the review said {100 * claimed:+.1f}"
        )


if __name__ == "__main__":
    main()
