import math
from collections import Counter

import pytest

from bugbox.games.beetle.odds import chance_history, comeback, win_chances
from bugbox.games.beetle.parts import TABLES
from bugbox.games.beetle.round import Round, Variant
from bugbox.games.chance import Luck

EXACT = {
    2: [0.51134, 0.48866],
    3: [0.34591, 0.33313, 0.32096],
    4: [0.26230, 0.25387, 0.24579, 0.23804],
    5: [0.21172, 0.20563, 0.19978, 0.19415, 0.18872],
    6: [0.17776, 0.17311, 0.16863, 0.16430, 0.16012, 0.15608],
}


def played(position, luck, rolls=math.inf):
    while position.turn is not None and len(position.rolls) < rolls:
        position = position.roll(luck.die())
    return position


@pytest.mark.parametrize("players", EXACT)
def test_opening_chances_are_the_exact_figures(players):
    chances = win_chances(Round.begin(Variant(), range(players)))
    assert list(chances.values()) == pytest.approx(EXACT[players], abs=5e-6)


@pytest.mark.parametrize("roll_again", [False, True])
@pytest.mark.parametrize("table", TABLES)
def test_mid_game_chances_agree_with_simulation(table, roll_again):
    luck, games = Luck(3), 700
    position = played(Round.begin(Variant(TABLES[table], roll_again), range(3)), luck, rolls=49)
    wins = Counter(played(position, luck).winner for _ in range(games))
    assert position.winner is None
    for seat, chance in win_chances(position).items():
        assert wins[seat] / games == pytest.approx(chance, abs=3.5 * math.sqrt(chance * (1 - chance) / games))


@pytest.mark.parametrize("roll_again", [False, True])
@pytest.mark.parametrize("table", TABLES)
def test_a_chance_is_the_mean_of_the_six_that_can_follow(table, roll_again):
    whole = played(Round.begin(Variant(TABLES[table], roll_again), range(3)), Luck(1))
    for position in list(whole.history())[:-1]:
        following = [win_chances(position.roll(face)) for face in range(1, 7)]
        for seat, chance in win_chances(position).items():
            assert chance == pytest.approx(sum(one[seat] for one in following) / 6, abs=1e-9)


def test_the_comeback_is_the_winners_lowest_point():
    position = played(Round.begin(Variant(), range(2)), Luck(2))
    history = chance_history(position)
    assert history[-1][position.winner] == 1
    assert comeback(history, position.winner).chance == min(moment[position.winner] for moment in history)
