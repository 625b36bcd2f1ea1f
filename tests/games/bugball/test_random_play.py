"""What must hold whatever the players do, on any field and with any numbers."""

import math
from itertools import combinations
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.json import encode
from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Kick, Move, Return, Side, Tackle
from bugbox.games.bugball.characters import ROSTER, Character
from bugbox.games.bugball.choices import Aim, kick_choices, move_choices, push_choices
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.events import BallStop, Kicked, after_event
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.formations import quick_start
from bugbox.games.bugball.position import Phase
from bugbox.games.bugball.refusals import Illegal
from bugbox.games.bugball.rules import play, return_spot
from bugbox.games.bugball.setting_up import new_position
from bugbox.games.chance import Luck
from tests.games.bugball.brute_force import may_stand
from tests.games.bugball.tables import FIELDS

numbers = st.integers(1, 9)
odd_pools = st.lists(st.tuples(numbers, numbers, numbers), min_size=2, max_size=10).map(
    lambda rows: tuple(Character(f"no. {index}", *row) for index, row in enumerate(rows))
)
drafts = st.builds(
    lambda field, starter, pool: replace(new_position(field, starter), pool=pool),
    st.sampled_from(FIELDS),
    st.sampled_from(Team),
    st.just(ROSTER) | odd_pools,
)
seeds = st.integers(0, 2**32)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def offers(position):
    """Each menu that the side to play could open, with the most choices that it may hold."""
    menus = [(move_choices(position, piece.id), 9) for piece in position.unmoved]
    if contact := position.contact:
        menus += [(push_choices(position, whom), 5) for whom in contact.opponents]
        menus += [(kick_choices(position), 8)] if contact.ball else []
    return menus


def wild_action(position, random):
    who = random.choice(position.pieces).id
    flips = tuple(
        random.choice([random.uniform(-720, 720), 45 * random.randrange(8)]) for _ in range(random.randrange(5))
    )
    return random.choice([Move(who, flips), Move(who, flips), Tackle(who, flips), Kick(flips), Return(who, Side.LEFT)])


def random_play(position, seed, actions):
    """The positions of a game in which taps on choices are mixed with wild actions."""
    luck, random = Luck(seed), Random(seed)
    for action in quick_start(position, luck):
        position = play(position, action, luck).position
    for _ in range(actions):
        yield position
        if position.outcome:
            return
        before, arrows = encode(position), len(luck.shown)
        try:
            step = play(position, wild_action(position, random), luck)
        except Illegal:
            assert (encode(position), len(luck.shown)) == (before, arrows), "a refusal changed something"
            step = play(position, way_on(position, random), luck)
        seen = position
        for event in step.events:
            seen = after_event(seen, event)
        position = step.position
        assert (seen.standing(), seen.ball, seen.turn) == (position.standing(), position.ball, position.turn)


def way_on(position, random):
    if position.returning:
        return Return(position.returning[0].id, random.choice([s for s in Side if return_spot(position, s)]))
    menus = [menu for menu, _ in offers(position)]
    if not menus:
        return EndTurn()
    return random.choice((menus[-1] if position.contact else random.choice(menus))[:3]).action


@seeded(18)
@given(drafts, seeds)
def test_discs_at_rest_keep_apart_and_on_the_table(draft, seed):
    field = draft.field
    for position in random_play(draft, seed, 60):
        assert all(math.dist(*pair) >= 1 - 1e-6 for pair in combinations(position.discs(), 2))
        assert all(may_stand(field, *at, spare=-1e-6) for at in position.standing().values())
        assert 0.5 - 1e-6 <= position.ball.x <= field.width - 0.5 + 1e-6
        assert 0.5 - 1e-6 <= position.ball.y <= field.length - 0.5 + 1e-6


@seeded(15)
@given(drafts, seeds)
def test_every_offered_choice_is_legal_and_does_what_it_says(draft, seed):
    for position in random_play(draft, seed, 40):
        for menu, most in [] if position.outcome or position.returning else offers(position):
            assert 1 <= len(menu) <= most
            assert all(math.dist(one.at, other.at) >= 0.8 for one, other in combinations(menu, 2))
            for choice in menu:
                check_choice(position, choice)


def check_choice(position, choice):
    after, (event, *_) = play(position, choice.action, Luck(0))
    assert all(math.dist(*pair) < 1e-5 for pair in zip(event.path, choice.path, strict=True))
    if isinstance(event, Kicked) and event.stop is BallStop.GOAL:
        assert after.outcome.winner is position.turn
    match choice.aim:
        case Aim.BALL:
            assert after.contact.ball
        case Aim.OPPONENT:
            assert choice.about in after.contact.opponents
        case Aim.OVER_THE_EDGE:
            assert event.rest is None
        case Aim.SCORE:
            assert event.stop is BallStop.GOAL
        case Aim.PASS:
            assert position.piece(choice.about).team is position.turn


@seeded(10)
@given(drafts, seeds)
def test_advice_is_legal_and_stops_at_a_kick_or_the_end_of_the_turn(draft, seed):
    for index, position in enumerate(random_play(draft, seed, 30)):
        level = Level.HARD if index % 8 == 7 else (Level.EASY, Level.NORMAL)[index % 2]
        advice, later = advise(position, level, seed), position
        assert bool(advice) == (position.phase is Phase.PLAY)
        for action in advice:
            assert later.turn is position.turn
            later = play(later, action, Luck(seed)).position
        assert not any(isinstance(action, Kick) for action in advice[:-1])
        assert later.outcome or later.turn is not position.turn or isinstance(advice[-1], Kick)


@seeded(15)
@given(drafts, seeds, st.sampled_from(Level))
def test_the_computer_sets_up_one_action_at_a_time(position, seed, level):
    while position.phase is not Phase.PLAY:
        (action,) = advise(position, level, seed)
        position = play(position, action, Luck(seed)).position
    assert len(position.discs()) == len(position.pieces) + 1
