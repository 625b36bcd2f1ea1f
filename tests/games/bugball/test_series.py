"""Matches: games in a row, alone and as a cup's ties."""

import pytest
from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Forfeit
from bugbox.games.bugball.cup import rules as cup_rules
from bugbox.games.bugball.cup.actions import Report, SetWins
from bugbox.games.bugball.cup.state import Way
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Accept, Lapse, Leave, Match, NotAllowed, SetUp, Stop
from bugbox.games.bugball.match import SetWins as SetChallengeWins
from bugbox.games.bugball.match_rules import results
from bugbox.games.bugball.position import Ending, Outcome, Phase
from bugbox.games.bugball.series import PastGame, Series
from bugbox.games.chance import Luck
from bugbox.games.common import Refused
from tests.games.bugball.test_cup import lobby, ready, seeded
from tests.games.bugball.test_match_rules import after, begun, passed

OUTCOMES = {
    "b": Outcome(Ending.GOAL, Team.BLUE),
    "r": Outcome(Ending.GOAL, Team.RED),
    "-": Outcome(Ending.AGREED, None),
}


def series_of(wins, games):
    return Series(wins, tuple(PastGame(OUTCOMES[game], Team.BLUE, 5) for game in games))


def in_a_break(set_up=SetUp.QUICK):
    """Blue has won the first game. Returns that game's last position, and the break."""
    first = replace(begun().position, outcome=Outcome(Ending.AGREED, Team.BLUE))
    return first, Match(Field(), Team.BLUE, True, set_up=set_up, series=Series(2).after(first, ()), is_break=True)


@pytest.mark.parametrize(
    ("wins", "games", "is_over", "winner"),
    [
        (2, "", False, None),
        (2, "br", False, None),
        (2, "brr", True, Team.RED),
        (3, "bb", False, None),
        (3, "brbrb", True, Team.BLUE),
        (2, "b-r-", False, None),
        (2, "b--", True, Team.BLUE),
        (2, "br--", True, None),
        (3, "--", True, None),
    ],
)
def test_a_draw_is_no_win_and_two_running_end_it(wins, games, is_over, winner):
    series = series_of(wins, games)
    assert (series.is_over, series.winner) == (is_over, winner)


@pytest.mark.parametrize("set_up", SetUp)
@pytest.mark.parametrize("seat", [CHALLENGER, OPPONENT, None])
def test_the_next_game_keeps_the_teams_and_the_other_one_starts(set_up, seat):
    first, match = in_a_break(set_up)
    second = after(match, (seat, Lapse() if seat is None else Accept(set_up))).position
    assert {piece.id: piece.team for piece in second.pieces} == {piece.id: piece.team for piece in first.pieces}
    assert second.starter is first.starter.other
    assert second.phase is (Phase.PLAY if set_up is SetUp.QUICK else Phase.LINE_UP)


@pytest.mark.parametrize("step", [(CHALLENGER, Leave()), (None, Forfeit(Team.BLUE))])
def test_a_leader_who_leaves_in_a_break_loses_the_match_and_no_rating(step):
    left = after(in_a_break()[1], step)
    assert (left.series_now.winner, left.has_next_game, results(left)) == (Team.RED, False, [])


def test_running_out_of_time_loses_the_game_and_the_match():
    match = passed(after(in_a_break()[1], (CHALLENGER, Accept(SetUp.QUICK))), 4)
    late = after(match, *[(None, Lapse())] * 3)
    assert late.series_now.winner is match.position.turn.other
    assert {result.seat: result.won for result in results(late)} == {match.due: False, 1 - match.due: True}


def test_a_match_that_is_stopped_has_no_next_game():
    for match in (in_a_break()[1], after(in_a_break()[1], (OPPONENT, Accept(SetUp.QUICK)))):
        stopped = after(match, (None, Stop()))
        assert (stopped.is_over, stopped.has_next_game, stopped.series_now.winner) == (True, False, None)


@pytest.mark.parametrize("step", [(-1, Accept(SetUp.QUICK)), (-1, Leave()), (0, EndTurn()), (0, SetChallengeWins(1))])
def test_a_break_takes_no_stranger_no_move_and_no_new_terms(step):
    with pytest.raises(NotAllowed):
        after(in_a_break()[1], step)


def test_only_the_challenger_sets_the_wins_and_only_before_the_first_game():
    challenge = Match(Field(), Team.BLUE)
    assert after(challenge, (CHALLENGER, SetChallengeWins(3))).series == Series(3)
    assert after(challenge, *((CHALLENGER, SetChallengeWins(wins)) for wins in (3, 1))).series is None
    for match, seat in ((challenge, -1), (begun(), CHALLENGER), (replace(challenge, series=series_of(2, "b")), 0)):
        with pytest.raises(NotAllowed):
            after(match, (seat, SetChallengeWins(3)))


def test_only_a_cups_host_makes_its_ties_matches_and_only_in_the_lobby():
    cup = cup_rules.play(lobby(4), 0, SetWins(final=3, earlier=2), Luck(0)).cup
    cup = replace(seeded(4), final_wins=cup.final_wins, earlier_wins=cup.earlier_wins)
    assert [cup.wins_for(tie) for tie in cup.ties] == [2, 2, 3]
    for refused, seat in ((lobby(4), 1), (seeded(4), 0)):
        with pytest.raises(Refused):
            cup_rules.play(refused, seat, SetWins(2, 2), Luck(0))


def test_a_tie_stays_open_during_its_match_and_a_drawn_match_goes_to_the_better_seed():
    cup = seeded(4)
    number, tie = ready(cup)[0]
    for games in ("r", "r-", "r-b", "r-b-"):
        cup = cup_rules.play(cup, None, Report(number, series=series_of(2, games)), Luck(0)).cup
        assert (cup.ties[number].is_ready, cup.ties[number].games_played) == (True, len(games))
    cup = cup_rules.play(cup, None, Report(number, series=series_of(2, "r-b--")), Luck(0)).cup
    assert (cup.ties[number].winner, cup.ties[number].way) == (min(tie.players), Way.SEED)
