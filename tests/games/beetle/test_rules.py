from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bugbox.games.beetle import cases
from bugbox.games.beetle.actions import (
    AddComputer,
    AddGuest,
    Finish,
    FreeSeat,
    Join,
    Lapse,
    Leave,
    NotAllowed,
    RoundClosed,
    SetAuto,
    SetPace,
    StartRound,
    Stop,
    Throw,
)
from bugbox.games.beetle.match import Match, Pace, SeatKind, Stage
from bugbox.games.beetle.parts import AMERICAN, BRITISH, TABLES, Beetle, Miss
from bugbox.games.beetle.round import Round, Sheet, Variant
from bugbox.games.beetle.rules import play, results
from bugbox.games.chance import Luck, Script

WHOLE = [6, 5, 4, 4, 4, 4, 4, 4, 3, 3, 2, 2]


def started(people, first=1, **options):
    match = Match(**options)
    for seat in range(people):
        match = play(match, seat, Join(), Script()).match
    return play(match, 0, StartRound(), Script([first])).match


def won_by_first_roller(match):
    others = [1] * (len(match.players) - 1)
    faces = Script(face for drawn in WHOLE for face in (drawn, *others))
    while match.due:
        match = play(match, match.due.number, Throw(), faces).match
    return match


def rolled(variant, faces):
    position = Round.begin(variant, [0, 1])
    for face in faces:
        position = position.roll(face)
    return position


def test_a_roll_says_why_it_drew_nothing():
    misses = [roll.miss for roll in rolled(Variant(), [4, 6, 1, 3, 6, 6]).rolls]
    assert misses == [Miss.NO_BODY, None, Miss.BLANK, Miss.NO_HEAD, None, Miss.COMPLETE]


@pytest.mark.parametrize(
    ("table", "faces", "beetle"),
    [
        (BRITISH, [6, 4, 4, 5, 1, 1, 2, 2, *[3] * 6], Beetle(1, 1, 6, 2, 2, wing=2)),
        (AMERICAN, [1, 6, 2, 4, 4, 5, 5, *[3] * 6], Beetle(1, 1, 6, 2, 2, tail=1)),
    ],
)
def test_with_roll_again_a_lucky_player_draws_another_tables_beetle_in_one_turn(table, faces, beetle):
    position = rolled(Variant(table, roll_again=True), faces)
    assert (position.winner, position.sheet(0).beetle) == (0, beetle)


def test_the_start_is_drawn_by_lot_and_then_moves_one_seat():
    match, firsts = started(3, first=3), []
    for _ in range(3):
        firsts.append(match.due.number)
        match = play(won_by_first_roller(match), 0, StartRound(), Script()).match
    assert firsts == [2, 0, 1]


def test_first_to_two_ends_at_two_and_equal_points_share_an_open_match():
    for target, rounds, leaders in ((2, 3, [0]), (None, 2, [0, 1])):
        match = won_by_first_roller(started(2, target=target))
        for _ in range(rounds - 1):
            match = won_by_first_roller(play(match, 0, StartRound(), Script()).match)
        match = match if target else play(match, 1, Finish(), Script()).match
        assert (match.stage, [seat.number for seat in match.leaders]) == (Stage.OVER, leaders)


def test_results_hold_the_fair_share_and_the_records():
    winner, loser, _ = results(won_by_first_roller(started(3)))
    assert (winner.won, winner.expected, winner.lowest, winner.highest) == (True, 1 / 3, 12, 1)
    assert (loser.won, loser.lowest, loser.highest) == (False, None, 11)


def with_parts(match, count, seat=0):
    """That seat draws so many parts, while the others draw nothing."""
    faces = Script(drawn if one.number == seat else 1 for drawn in WHOLE[:count] for one in match.players)
    for _ in range(count * len(match.players)):
        match = play(match, match.due.number, Throw(), faces).match
    return match


def after(match, seat, action):
    return play(match, seat, action, Script()).match


def test_a_walkover_is_a_win_but_no_record():
    match = after(with_parts(started(2), 6), 1, Leave())
    assert [(one.won, one.lowest) for one in results(match)] == [(True, None), (False, None)]


def test_leaving_is_a_loss_even_if_the_round_is_never_won():
    match = after(after(with_parts(started(3), 6), 2, Leave()), 0, Stop())
    assert [(result.seat, result.won) for result in results(match)] == [(2, False)]


@pytest.mark.parametrize(("ahead", "wins"), [(0, []), (1, [False, True])])
def test_a_host_who_stops_a_round_from_behind_has_lost_it(ahead, wins):
    assert [result.won for result in results(after(with_parts(started(2), 6, ahead), 0, Stop()))] == wins


@pytest.mark.parametrize("action", [Leave(), Stop()])
def test_giving_up_counts_only_as_a_loss_before_someone_has_half_a_beetle(action):
    [result] = results(after(with_parts(started(2), 5, seat=1), 0, action))
    assert (result.seat, result.won) == (0, False)


@pytest.mark.parametrize(("table", "half"), [("bille", 6), ("american", 7), ("british", 7)])
def test_half_a_beetle_is_rounded_up(table, half):
    def is_half(parts):
        return Round(Variant(TABLES[table]), (Sheet(0, Beetle(leg=parts)),), 0).is_half_drawn

    assert (is_half(half - 1), is_half(half)) == (False, True)


def test_after_an_early_leaver_the_round_counts_as_one_between_the_rest():
    match = won_by_first_roller(after(started(3), 2, Leave()))
    assert [(one.seat, one.won, one.expected) for one in results(match)] == [(0, True, 0.5), (1, False, 0.5)]
    assert after(after(match, 2, Join()), 0, StartRound()).excused == ()


def test_an_early_leaver_does_not_make_a_win_against_the_computer_count():
    lobby = after(after(after(Match(), 0, Join()), 1, Join()), 0, AddComputer())
    match = after(play(lobby, 0, StartRound(), Script([1])).match, 1, Leave())
    faces = Script(face for drawn in WHOLE for face in (drawn, 1))
    while match.due:
        match = play(match, 0, Throw(), faces).match
    assert (match.round.winner, results(match)) == (0, [])


def test_there_is_no_title_for_a_leaver_nor_in_an_unfinished_match():
    won = won_by_first_roller(started(2))
    assert [seat.number for seat in after(won, 0, Stop()).leaders] == [0]
    assert after(after(won, 0, Leave()), 1, Finish()).leaders == []
    stopped = after(won_by_first_roller(started(2, target=3)), 0, Stop())
    assert (stopped.is_unfinished, stopped.leaders) == (True, [])


ACTIONS = [
    Join(),
    Leave(),
    AddComputer(),
    AddGuest(),
    FreeSeat(2),
    SetAuto(True),
    SetAuto(False),
    StartRound(),
    Lapse(),
]
MOVES = st.tuples(st.integers(0, 3), st.sampled_from([*ACTIONS, *map(SetPace, Pace)]), st.integers(0, 30))
VARIANTS = st.builds(Variant, st.sampled_from(list(TABLES.values())), st.booleans(), st.booleans())


@settings(max_examples=120, derandomize=True, deadline=None)
@given(VARIANTS, st.lists(MOVES, min_size=8, max_size=30), st.integers())
def test_any_match_keeps_its_rules_and_exports_to_the_same_points(variant, moves, seed):
    match, luck, closed = started(3, variant=variant), Luck(seed), []
    for seat, action, throws in moves:
        for next_action in [action, *[Throw()] * throws]:
            actor = match.due.roller if next_action == Throw() and match.due else min(seat, len(match.seats))
            if actor < len(match.seats) and match.seats[actor].kind is not SeatKind.PERSON:
                continue
            try:
                match, events = play(match, None if next_action == Lapse() else actor, next_action, luck)
            except NotAllowed:
                continue
            closed += [event.match.round for event in events if isinstance(event, RoundClosed)]
            misses = Counter(
                event.roll.seat for event in events if not isinstance(event, RoundClosed) and event.roll.miss
            )
            assert max(misses.values(), default=0) <= 1, "one tap never rolls more than a lap"
            assert len({one.look for one in match.players}) == len(match.players) <= 6
            assert match.stage is Stage.OVER or match.seats[match.host] in match.people
            assert not match.due or match.due.present
    if closed:
        assert all(list(position.history())[-1] == position for position in closed)
        assert cases.judge(cases.export(match, closed)).report()["points"] == [seat.points for seat in match.seats]
