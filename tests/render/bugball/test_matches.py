import io
import math
from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image

from bugbox.games.bugball.cup.actions import Report
from bugbox.games.bugball.cup.state import Way
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending, Outcome
from bugbox.games.bugball.series import PastGame, Series
from bugbox.language import LANGUAGES, speaking
from bugbox.render.bugball.bars import bar, score_tag
from bugbox.render.bugball.billing import Billing
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.cards import draw_challenge, draw_draft
from bugbox.render.bugball.celebration import SCENE_HEIGHT, winning_team
from bugbox.render.bugball.cup.bracket import Bracket, draw_bracket
from bugbox.render.bugball.cup.champion import draw_champion
from bugbox.render.bugball.cup.layout import lay_out
from bugbox.render.bugball.cup.naming import Entrants
from bugbox.render.bugball.cup.replay import animate_cup
from bugbox.render.bugball.result import _wording
from bugbox.render.bugball.scoreboard import draw_scoreboard
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.bugball.view import FieldView
from tests.render.bugball.games import LARGEST, NAMES, SMALLEST, STANDARD, drafted, kick_off
from tests.render.bugball.test_cup import after, drawn
from tests.render.pictures import HARD_NAMES, changed, is_within, opened

BLUE, RED = Team.BLUE, Team.RED
LONG = {BLUE: HARD_NAMES[0], RED: HARD_NAMES[2]}
GAMES = {
    "b": PastGame(Outcome(Ending.GOAL, BLUE), BLUE, 7, "hop"),
    "z": PastGame(Outcome(Ending.GOAL, BLUE), BLUE, 7, "zip"),
    "r": PastGame(Outcome(Ending.GOAL, RED), BLUE, 7, "ember"),
    "o": PastGame(Outcome(Ending.OWN_GOAL, RED), BLUE, 7, "hop"),
    "d": PastGame(Outcome(Ending.AGREED, None), BLUE, 7),
    "X": PastGame(Outcome(Ending.RESIGNED, RED), BLUE, 7),
    "T": PastGame(Outcome(Ending.TIMED_OUT, RED), BLUE, 7),
    "W": PastGame(Outcome(Ending.WALKOVER, RED), BLUE, 7),
}


def series(games, wins=2):
    """A letter for each game. A capital gives the series up."""
    return Series(wins, tuple(GAMES[game] for game in games), was_given_up=games[-1:].isupper())


def height_on_a_phone(file):
    picture = opened(file)
    return picture.height * 330 / picture.width


@pytest.mark.parametrize("team", Team)
def test_a_win_changes_only_the_winners_bar(team):
    position, view = kick_off(), FieldView.fitting(STANDARD)
    before, won = (draw_board(position, NAMES, billing=Billing(series(games))) for games in ("", team.name[0].lower()))
    assert is_within(changed(before, won), (0, view.bar_top(team), view.width / 3, view.bar_top(team) + view.bar))
    assert opened(won).size == opened(draw_board(position, NAMES)).size


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("field", [SMALLEST, STANDARD, LARGEST])
def test_nothing_in_a_full_bar_covers_the_score(language, field):
    position, view = kick_off(field), FieldView.fitting(field)
    for piece in position.team(position.turn):
        position = position.with_piece(replace(piece, at=None))
    with speaking(language):
        stamps = bar(view, position, dict.fromkeys(Team, HARD_NAMES[0]), position.turn, Billing(series("", 3)))
    (score,) = (stamp for stamp in stamps if stamp.image is score_tag(0, 3, view.bar))
    assert [stamp for stamp in stamps if stamp.meets(score.box)] == [score]


def test_only_the_last_game_claims_the_match():
    end, view = replace(kick_off(), outcome=GAMES["b"].outcome), FieldView.fitting(STANDARD)
    verdicts = [_wording(end.outcome, NAMES, series(games))[1] for games in ("b", "bb")]
    assert [verdict.split(" ", 1)[1] for verdict in verdicts] == ["wins this game", "wins the match"]
    single, first, last = (bar(view, end, NAMES, BLUE, Billing(one)) for one in (None, series("b"), series("bb")))
    winner = max(single, key=lambda stamp: stamp.left).image
    assert [any(stamp.image is winner for stamp in stamps) for stamps in (first, last)] == [False, True]


def test_the_draft_and_the_poster_tell_how_many_wins_it_takes():
    assert len({draw_challenge(STANDARD, NAMES, wins) for wins in (1, 2, 3)}) == 3
    assert len({draw_draft(drafted(picks=3), NAMES, Billing(one)) for one in (None, Series(2), Series(3))}) == 3


@pytest.mark.parametrize("last", "bW")
def test_the_scoreboard_fits_a_phone_after_any_number_of_games(last):
    games = "dbdrdbdrd" + last
    for count in range(len(games) + 1):
        so_far = series(games[:count], 3)
        file = draw_scoreboard(so_far, LONG)
        assert height_on_a_phone(file) <= (330 if so_far.is_over else 130)
        assert len(file) < 100_000


def test_the_scoreboard_tells_every_ending_apart():
    assert len({draw_scoreboard(series("b" + game, 3), NAMES) for game in GAMES}) == len(GAMES)


@pytest.mark.parametrize(("games", "winner"), [("brb", BLUE), ("bbX", RED), ("bdd", BLUE), ("dd", None)])
def test_the_celebration_is_in_the_winners_colour(games, winner):
    picture = opened(draw_scoreboard(series(games, 2 + ("X" in games)), NAMES))
    ribbon = picture.getpixel((120, 120))
    assert [team for team in Team if math.dist(ribbon, COLOURS[team].deep) < 16] == ([winner] if winner else [])


def test_whoever_scored_most_leads_the_celebration():
    assert [winning_team(series(games, 3), BLUE)[0] for games in ("zzb", "bz", "zbo")] == ["zip", "zip", "hop"]


def cup_of_matches(count):
    return replace(drawn(count), final_wins=2, earlier_wins=2)


def played(cup, final="brb"):
    for number in range(len(cup.ties)):
        if (tie := cup.ties[number]).is_ready:
            games = final if number == len(cup.ties) - 1 else "brb"
            cup = after(cup, Report(number, winner=tie.players[0], way=Way.GOAL, series=series(games)))
    return cup


@pytest.mark.parametrize("count", [4, 8, 16, 32])
def test_a_bracket_shows_a_match_from_its_start_and_each_win_by_its_player(count):
    cup = cup_of_matches(count)
    start, slots = draw_bracket(cup, {}), lay_out(cup).slots
    assert changed(start, draw_bracket(drawn(count), {}))
    for slot, game in enumerate("br"):
        won = draw_bracket(after(cup, Report(0, series=series(game))), {})
        assert is_within(changed(start, won), slots[slot].area)


@pytest.mark.parametrize("count", range(3, 33))
def test_the_figures_of_a_brackets_scores_are_clear_of_each_other_and_of_other_slots(count):
    cup = played(cup_of_matches(count))
    layout = lay_out(cup)
    bracket = Bracket(cup, Entrants(cup, {}), layout)
    slots = {number: slot for number, slot in layout.slots.items() if number < 2 * len(cup.ties)}
    scores = {number: bracket._score(number, slot)[1] for number, slot in slots.items()}
    assert not any(one.meets(other.box) for one, other in combinations(scores.values(), 2))
    assert not any(scores[one].meets(slots[other].area) for one in slots for other in slots if one != other)


def test_the_champions_picture_and_the_cups_replay_show_the_finals_score():
    close, clear = (played(cup_of_matches(4), final) for final in ("brb", "bb"))
    assert changed(draw_champion(close, {}), draw_champion(clear, {}))[1] < SCENE_HEIGHT
    endings = [Image.open(io.BytesIO(animate_cup(cup, {}))) for cup in (close, clear)]
    for replay in endings:
        replay.seek(replay.n_frames - 1)
    assert endings[0].convert("RGB") != endings[1].convert("RGB")
