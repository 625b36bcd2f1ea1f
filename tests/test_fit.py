"""The script that fits the computer's weights."""

import msgspec

from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.computer.weights import Weights
from bugbox.games.bugball.field import Team
from scripts import fit
from scripts.self_play import Game, Turn, varied_game
from tests.games.bugball.tables import blue, red, table


def test_a_seed_repeats_a_game_of_self_play():
    game = varied_game("1:3")
    assert game == varied_game("1:3")
    assert game.winner
    assert [turn.positions[0].turn_number for turn in game.turns] == list(range(1, len(game.turns) + 1))


def test_the_fit_learns_from_nothing_what_the_games_show():
    def game(ball_y, winner):
        """Blue plays once and red once, and the side that the ball is near scores."""
        pieces = blue("b", 4.5, ball_y - 1.5), blue("mate", 1, 1), red("r", 4.5, ball_y + 1.5)
        start = table((4.5, ball_y), *pieces)
        turns = [Turn([start, start], Level.HARD), Turn([msgspec.structs.replace(start, turn=Team.RED)], Level.HARD)]
        return Game(turns[:1] if winner is Team.BLUE else turns, winner)

    weights = fit.fitted([game(8, Team.BLUE), game(2, Team.RED)] * 50)
    assert weights.in_reply.base < 0 < weights.in_reply.best_relay
    assert msgspec.json.decode(msgspec.json.encode(weights), type=Weights) == weights
    for ball_y, least, most in ((8, 0.8, 1), (2, 0, 0.2)):
        [sample, *_] = fit.samples([Game(game(ball_y, Team.BLUE).turns, None)], weights, 1.0)
        [(log_odds, _)] = fit.in_reply(sample, weights)
        assert least < fit.chance_of(log_odds) < most
