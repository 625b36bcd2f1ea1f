import msgspec
import pytest
from msgspec.structs import replace

from bugbox.games.beetle.actions import Action, AddComputer, AddGuest, Join, NotAllowed, Reason, Restyle, StartRound
from bugbox.games.beetle.match import Match, Stage
from bugbox.games.beetle.rules import play
from bugbox.games.chance import Script


def table(*actions):
    """Each Join is a new person's, and the rest are the host's."""
    match = Match()
    for action in actions:
        match = play(match, len(match.seats) if isinstance(action, Join) else 0, action, Script([1])).match
    return match


def beetles(match):
    return [(seat.look, seat.shown_colour) for seat in match.players]


def test_people_keep_their_choice_and_move_no_other_person():
    assert beetles(table(Join(2), Join(2, 2), Join(2, 2), Join(2, 5))) == [(2, 2), (2, 2), (2, 2), (2, 5)]


def test_without_a_choice_nothing_about_colour_is_stored():
    match = table(Join(7), Join(7), AddComputer(), AddGuest())
    assert [seat.look for seat in match.seats] == [7, 0, 1, 2]
    assert b"colour" not in msgspec.json.encode([match, Join(7)])


def test_a_seat_without_a_choice_avoids_both_the_species_and_the_colours_at_the_table():
    assert beetles(table(Join(0, 1), Join(0), AddComputer(0))) == [(0, 1), (2, 2), (3, 3)]
    crowded = table(Join(0, 1), Join(2, 3), Join(4, 5), Join(6, 7), AddComputer(), AddGuest())
    assert [len(set(column)) for column in zip(*beetles(crowded), strict=True)] == [6, 6]


@pytest.mark.parametrize("choice", [Join(1, 2), Restyle(1, 2)])
def test_computers_make_way_before_the_first_round(choice):
    match = table(Join(0), AddComputer(), AddComputer(), AddComputer(), choice)
    assert beetles(match)[1:4] == [(4, 4), (5, 5), (3, 3)]


def test_a_restyle_in_a_round_changes_that_beetle_and_nothing_else():
    match = replace(table(Join(0), AddComputer(), StartRound()), paused=True, unattended=1, fresh=1)
    match = match.with_seat(replace(match.seats[0], missed=1))
    restyled = match.with_seat(replace(match.seats[0], look=1, colour=1))
    action = msgspec.json.decode(b'{"do":"restyle","look":1,"colour":1}', type=Action)
    assert play(match, 0, action, Script()) == (restyled, ())


@pytest.mark.parametrize("seat", [None, 1, 3], ids=["the clock", "a computer", "a stranger"])
def test_only_a_seated_person_or_guest_restyles(seat):
    with pytest.raises(NotAllowed) as refusal:
        play(table(Join(), AddComputer(), AddGuest()), seat, Restyle(4, 4), Script())
    assert refusal.value.reason is Reason.NOT_A_PLAYER


def test_a_match_that_is_over_keeps_its_beetles():
    with pytest.raises(NotAllowed):
        play(replace(table(Join()), stage=Stage.OVER), 0, Restyle(4, 4), Script())


def test_numbers_out_of_range_wrap_round():
    assert beetles(table(Join(9, -1))) == [(1, 7)]
