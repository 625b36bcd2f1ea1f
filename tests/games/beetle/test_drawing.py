"""Surprises, choosing a style, and the call. None of them touches the dice."""

from collections import Counter

import msgspec
import pytest

from bugbox.games.beetle import actions, rules
from bugbox.games.beetle.actions import AddComputer, AddGuest, Join, Lapse, Restyle, StartRound, Throw
from bugbox.games.beetle.call import Call, MakeCall, PlayOn
from bugbox.games.beetle.design import STYLES, Design
from bugbox.games.beetle.drawing import AskForSurprises, PickStyle, dealt
from bugbox.games.beetle.drive import actions as drive_actions
from bugbox.games.beetle.drive import rules as drive_rules
from bugbox.games.beetle.drive.state import Drive
from bugbox.games.beetle.match import Match, Stage
from bugbox.games.beetle.parts import Part
from bugbox.games.chance import Luck, Script
from bugbox.games.common import Refused
from bugbox.games.contest import Start

WHOLE = (6, 5, 4, 4, 4, 4, 4, 4, 3, 3, 2, 2)


def act(state, seat, action, *dice):
    return (rules if isinstance(state, Match) else drive_rules).play(state, seat, action, Script(dice))[0]


def table(second=None, **options):
    """Seat 0 gets surprises and rolls first."""
    match = act(Match(**options), 0, Join(0, surprise=1))
    return act(act(match, *(second or (1, Join(1)))), 0, StartRound(), 1)


def drive(**options):
    lobby = act(act(Drive(**options), 0, drive_actions.Join(0, 0, 1)), 1, drive_actions.Join(1, 1))
    return act(lobby, 0, Start())


def lap(state, face):
    throw = Throw() if isinstance(state, Match) else drive_actions.Throw(0)
    state = act(state, 0, throw, face)
    return state if state.uncalled else act(state, 1, throw, 1)


def won(state):
    for face in WHOLE:
        state = lap(state, face)
    return state


BOTH = pytest.mark.parametrize("begin", [table, drive])


def test_surprises_use_every_style_evenly_and_hardly_ever_repeat():
    designs = [dealt(seed, number, 0) for seed in range(100) for number in range(1, 41)]
    assert len(set(designs)) >= 3995
    for part, count in STYLES.items():
        seen = Counter(design.style(part) for design in designs)
        assert set(seen) == set(range(count))
        assert max(seen.values()) < 1.3 * min(seen.values())


def test_the_same_dice_play_the_same_round_with_surprises_or_without():
    def played(surprise):
        match, luck = Match(), Luck(5)
        for action in (Join(0, surprise=surprise), AddComputer(surprise=surprise), StartRound()):
            match = rules.play(match, 0, action, luck).match
        while match.due:
            match = rules.play(match, 0, Throw(), luck).match
        return match.round, luck.shown

    assert played(None) == played(7)


def test_each_round_is_a_new_surprise_in_the_same_colour_except_for_a_chosen_species():
    first = table()
    second = act(won(first), 1, StartRound())
    assert first.seats[0].design != second.seats[0].design
    assert first.seats[0].design.colour == second.seats[0].design.colour
    assert first.seats[1].design == second.seats[1].design == Design.of_species(1)


@BOTH
def test_only_an_earned_part_can_be_changed_and_only_until_the_round_ends(begin):
    state = lap(begin(), 6)
    before = state.seats[0].design
    changed = act(state, 0, PickStyle(Part.BODY, before.body + 1))
    assert changed.seats[0].design == before.with_style(Part.BODY, before.body + 1) != before
    assert changed.with_seat(state.seats[0]) == state
    for at, seat, action in (
        (state, 0, PickStyle(Part.HEAD, 1)),
        (state, 1, PickStyle(Part.BODY, 1)),
        (state, 5, AskForSurprises(1)),
        (won(begin()), 0, PickStyle(Part.BODY, 1)),
        (won(begin()), 0, AskForSurprises(1)),
    ):
        with pytest.raises(Refused):
            act(at, seat, action)


@BOTH
def test_asking_for_surprises_gives_up_a_species_at_once(begin):
    seat = act(begin(), 1, AskForSurprises(9)).seats[1]
    assert (seat.surprise, seat.design) == (9, dealt(9, 1, 1))


def test_leaving_and_coming_back_does_not_change_the_beetle_in_the_result():
    ended = won(table())
    back = act(act(ended, 0, actions.Leave()), 0, Join(4, 4, surprise=8))
    assert back.seats[0].design == ended.seats[0].design


@BOTH
def test_the_round_is_scored_before_the_call_and_only_the_winner_can_make_it(begin):
    state = won(begin())
    assert (state.call, state.seats[0].points > 0) == (Call.AWAITED, True)
    with pytest.raises(Refused):
        act(state, 1, MakeCall())
    assert act(state, 0, MakeCall()) == msgspec.structs.replace(state, call=Call.MADE)
    assert act(state, 1, PlayOn()) == msgspec.structs.replace(state, call=Call.MISSED)
    with pytest.raises(Refused):
        act(act(state, 0, MakeCall()), 0, MakeCall())


@pytest.mark.parametrize(("seat", "action"), [(None, Lapse()), (None, actions.Stop()), (0, actions.Leave())])
def test_nothing_that_happens_during_the_last_call_takes_the_match_from_its_winner(seat, action):
    match = act(won(table(target=1)), seat, action)
    assert (match.stage, match.call, [one.number for one in match.leaders]) == (Stage.OVER, Call.MISSED, [0])


def test_nobody_waits_for_a_computers_call():
    match = table((0, AddComputer()))
    for face in WHOLE:
        match = act(match, 0, Throw(), 1, face)
    assert (match.round.winner, match.call) == (1, Call.MADE)


def test_a_guardian_calls_for_a_guest():
    match = table((0, AddGuest()))
    for face in WHOLE:
        match = act(act(match, 0, Throw(), 1), 0, Throw(), face)
    assert (match.round.winner, match.call, act(match, 0, MakeCall()).call) == (1, Call.AWAITED, Call.MADE)


def test_the_stored_form_and_the_surprises_of_a_seed_never_change():
    logged = b'[{"do":"surprises","seed":9},{"do":"pick_style","part":"body","style":3},{"do":"call"},{"do":"play_on"}]'
    surprises, pick, *calls = msgspec.json.decode(logged, type=list[actions.Action])
    assert calls == [MakeCall(), PlayOn()]
    seat = act(act(act(lap(table(), 6), 0, surprises), 0, pick), 0, Restyle(0, 5)).seats[0]
    assert msgspec.json.encode(seat).endswith(b'"surprise":9,"styled":[3,9,8,5,6,4,4,5]}')
