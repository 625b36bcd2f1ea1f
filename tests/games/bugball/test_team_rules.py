"""Who may do what in a team game."""

import random
from collections import Counter
from contextlib import suppress

import pytest
from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Kick, Move, Resign
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import (
    OPPONENT,
    Accept,
    JoinSide,
    Leave,
    Match,
    NotAllowed,
    OfferDraw,
    OpenUp,
    SeatComputer,
    SetUp,
    Shuffle,
    Stay,
    Undo,
)
from bugbox.games.bugball.position import Contact, Ending
from bugbox.games.bugball.sides import FIRST_MEMBER, Sides
from bugbox.games.bugball.team_rules import play, results
from bugbox.games.chance import Luck
from bugbox.games.common import Refused
from tests.games.bugball.tables import blue, red, table


def after(match, *steps, luck=1):
    for seat, action in steps:
        match = play(match, seat, action, Luck(luck)).match
    return match


def lobby(blues, reds):
    teams = [Team.BLUE] * blues + [Team.RED] * reds
    joining = ((seat, JoinSide(team)) for seat, team in enumerate(teams, start=FIRST_MEMBER))
    return after(Match(Field(), Team.BLUE, sides=Sides()), *joining)


def begun(blues=2, reds=2, luck=1):
    return after(lobby(blues, reds), (FIRST_MEMBER, Accept(SetUp.QUICK)), luck=luck)


def due(match):
    return match.people_of(match.due)


def step_of(match, seat):
    """A plain move by that person's foremost character."""
    position = match.position
    own = [piece for piece in position.unmoved if match.sides.owners[piece.id] == seat]
    front = max(own, key=lambda piece: position.field.depth(piece.team, piece.at))
    moves = (Move(front.id, (bearing,)) for bearing in range(0, 360, 30))
    for move in moves:
        with suppress(Refused):
            if after(match, (seat, move)).position.contact is None:
                return move
    raise AssertionError("hemmed in")


def passed(match, turns):
    for _ in range(turns):
        match = after(match, *((seat, Stay()) for seat in due(match)))
    return match


def refusal(match, seat, action):
    with pytest.raises(NotAllowed) as refused:
        after(match, (seat, action))
    return refused.value.reason.name


@pytest.mark.parametrize("people", range(1, 6))
def test_characters_are_shared_out_as_evenly_as_they_go(people):
    match = begun(people, 6 - people)
    for team in Team:
        shares = Counter(match.sides.owners[piece.id] for piece in match.position.team(team))
        assert sorted(shares) == match.sides.people(team)
        assert max(shares.values()) - min(shares.values()) <= 1


def test_a_lobby_needs_two_people_and_both_sides_and_takes_five_a_side():
    assert refusal(lobby(1, 0), 2, Accept(SetUp.QUICK)) == refusal(lobby(3, 0), 2, Accept(SetUp.QUICK)) == "TOO_FEW"
    assert refusal(after(lobby(1, 0), (2, SeatComputer("easy"))), 2, Accept(SetUp.QUICK)) == "TOO_FEW"
    assert refusal(lobby(5, 1), 9, JoinSide(Team.BLUE)) == refusal(lobby(3, 3), 2, SeatComputer("easy")) == "SIDE_FULL"
    assert refusal(lobby(1, 1), -1, Accept(SetUp.QUICK)) == "JOIN_FIRST"
    together = after(lobby(1, 2), (3, SeatComputer("easy")), (4, Accept(SetUp.QUICK)))
    assert (together.people_of(0), together.people_of(1), together.computer) == ([2, 3, 4], [], "easy")
    assert after(lobby(1, 0), (2, SeatComputer("easy")), (3, JoinSide(Team.RED))).computer is None


def test_a_shuffle_makes_the_fairest_sides_and_varies_among_equals():
    ratings = {2: 1300, 3: 1250, 4: 950, 5: 900}
    for luck in range(10):
        sides = after(lobby(2, 2), (2, Shuffle(ratings)), luck=luck).sides
        assert sorted(map(sides.people, Team)) == [[2, 5], [3, 4]]
    shuffles = [after(lobby(5, 0), (2, Shuffle(dict.fromkeys(range(2, 7), 1000))), luck=luck) for luck in range(20)]
    assert {len(match.people_of(0)) for match in shuffles} == {3}
    assert len({tuple(match.people_of(0)) for match in shuffles}) > 4


def test_each_moves_their_own_until_the_side_has_waited():
    match = begun()
    one, other = due(match)
    assert refusal(match, one, step_of(match, other)) == "NOT_YOUR_CHARACTER"
    assert refusal(match, one, EndTurn()) == "OTHERS_TO_MOVE"
    assert refusal(match, match.people_of(1 - match.due)[0], Stay()) == "WRONG_TURN"
    ended = after(match, (None, OpenUp()), (one, step_of(match, other)), (one, EndTurn()))
    assert (ended.due, ended.sides.is_open) == (1 - match.due, False)


def test_the_turn_passes_when_the_last_one_is_done():
    match = begun()
    one, other = due(match)
    waiting = after(match, (one, Stay()))
    assert (waiting.due, waiting.sides.yet_to_move(waiting.position)) == (match.due, [other])
    assert after(waiting, (other, Stay())).due == 1 - match.due
    left = after(waiting, (other, Leave()))
    assert (left.due, left.sides.yet_to_move(left.position)) == (match.due, [one])


def test_a_kick_brings_back_whoever_was_done_and_can_now_reach_the_ball():
    pieces = blue("a", 4, 3, moved=True), blue("b", 4, 7), blue("c", 0.5, 0.5, (1, 1, 1)), red("r", 8, 9)
    sides = replace(begun(3, 1).sides, owners={"a": 2, "b": 3, "c": 4, "r": 5}, done=(3, 4))
    match = replace(begun(3, 1), position=table((4, 4), *pieces, contact=Contact("a", ball=True)), sides=sides)
    passed_to = after(match, (2, Kick((0,))))
    assert passed_to.sides.yet_to_move(passed_to.position) == [3]


def test_nobody_undoes_anothers_move_even_after_the_wait():
    match = begun()
    one, other = due(match)
    moved = after(match, (one, step_of(match, one)), (None, OpenUp()))
    assert refusal(moved, other, Undo()) == "NOT_YOUR_MOVE"
    assert after(moved, (one, Undo())).position == match.position


def test_a_leavers_characters_pass_to_the_others_who_keep_their_own():
    match = begun(3, 3)
    leaver, *stayers = due(match)
    left = after(match, (leaver, Leave()))
    assert all(left.sides.owners[who] == seat for who, seat in match.sides.owners.items() if seat != leaver)
    assert sorted(Counter(left.sides.owners.values())[seat] for seat in stayers) == [2, 3]
    assert refusal(left, leaver, Stay()) == "NOT_A_PLAYER"
    deserted = after(left, *((seat, Leave()) for seat in stayers)).position.outcome
    assert (deserted.ending, deserted.winner) == (Ending.RESIGNED, match.position.turn.other)


def test_resigning_and_drawing_take_more_than_half_of_a_side():
    match = passed(begun(4, 3), 4)
    resign = Resign(Team.BLUE)
    half = after(match, (2, resign), (2, resign), (3, resign), (6, Resign(Team.RED)))
    assert not half.is_over
    assert after(half, (4, resign)).position.outcome.winner is Team.RED
    assert after(half, (5, Leave())).position.outcome.winner is Team.RED
    assert not after(passed(half, 2), (4, resign)).is_over
    offered = after(match, (6, OfferDraw()), (7, OfferDraw()), (2, OfferDraw()), (3, OfferDraw()))
    assert (offered.draw_offer, offered.is_over) == (Team.RED, False)
    assert after(offered, (4, OfferDraw())).position.outcome.ending is Ending.AGREED


def test_leaving_is_a_loss_even_if_the_side_then_wins():
    match = after(passed(begun(), 4), (2, Leave()), (4, Resign(Team.RED)), (5, Resign(Team.RED)))
    assert {result.seat: result.won for result in results(match)} == {2: False, 3: True, 4: False, 5: False}
    early = after(passed(after(begun(), (2, Leave())), 4), (4, Leave()), (5, Leave()))
    assert {result.seat: result.won for result in results(early)} == {3: True, 4: False, 5: False}


def test_a_goal_is_credited_to_its_kicker_and_to_the_team_mate_who_kicked_before():
    credited = 0
    for luck in range(8):
        match, kicks, picker = begun(5, 2, luck), [], random.Random(luck)
        while not match.is_over:
            for action in advise(match.position, Level.NORMAL, picker.getrandbits(32)):
                position = match.position
                who = getattr(action, "who", position.contact and position.contact.who)
                seat = match.sides.owners.get(who, due(match)[0])
                opened = replace(match, sides=replace(match.sides, is_open=isinstance(action, EndTurn)))
                match = after(opened, (seat, action), luck=picker.getrandbits(32))
                if isinstance(action, Kick) and kicks[-1:] != [seat]:
                    kicks.append(seat)
        is_goal = match.position.outcome.ending is Ending.GOAL
        passer = [seat for seat in kicks[-2:-1] if match.team_of(seat) is match.team_of(kicks[-1])]
        assert [one.seat for one in results(match) if one.goals] == (kicks[-1:] if is_goal else [])
        assert [one.seat for one in results(match) if one.passes] == (passer if is_goal else [])
        credited += is_goal and len(passer)
    assert credited


def test_the_computer_plays_its_side_as_in_any_game():
    match = after(lobby(2, 0), (2, SeatComputer("easy")), (2, Accept(SetUp.QUICK)))
    match = match if match.computer_is_due else passed(match, 1)
    assert after(match, (OPPONENT, EndTurn())).sides.yet_to_move(replace(match.position, turn=Team.BLUE)) == [2, 3]
