import json
import tracemalloc
from itertools import islice
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from bugbox.bot.cli import case_file
from bugbox.bot.cli.main import bugbox
from bugbox.bot.cli.simulating import run_games
from bugbox.games.beetle import simulation as beetle
from bugbox.games.bugball import simulation as bugball
from bugbox.games.bugball.field import Team

CASES = Path(__file__).parents[2] / "cases"
BEETLE = {"game": "beetle", "players": 2, "rolls": [6]}
BUGBALL = json.loads((CASES / "bugball.json").read_text())[0]
KICK = BUGBALL | {"ball": [4, 4], "actions": [{"do": "move", "who": "b1", "flips": [0]}, {"do": "kick", "flips": [0]}]}


def run(*arguments):
    return CliRunner().invoke(bugbox, list(map(str, arguments)))


def judged(tmp_path, content, *options):
    file = tmp_path / "case.json"
    file.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return run("referee", file, *options)


def test_the_beetle_cases_pass_and_each_gets_a_picture(tmp_path):
    cases = json.loads((CASES / "beetle.json").read_text())
    result = run("referee", CASES / "beetle.json", "--pictures", tmp_path / "new")
    assert json.loads(result.output) == [case["expect"] for case in cases]
    assert [Image.open(path).format for path in (tmp_path / "new").iterdir()] == ["PNG"] * len(cases)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_one_case_gives_one_result_however_the_file_is_saved(tmp_path, encoding):
    content = json.dumps(BUGBALL | {"name": "../blåbær"}, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    result = judged(tmp_path, content.encode(encoding), "--pictures", tmp_path / "pictures")
    assert json.loads(result.output)["at"]["b1"] == pytest.approx([5.5, 4.86603], abs=1e-4)
    assert [path.name for path in (tmp_path / "pictures").iterdir()] == ["001-bl-b-r.png"]


def test_a_file_in_another_encoding_is_refused_with_the_fix(tmp_path):
    result = judged(tmp_path, json.dumps(BUGBALL | {"name": "blåbær"}, ensure_ascii=False).encode("cp1252"))
    assert result.exit_code == 2
    assert result.output.endswith(".json is not UTF-8 text. Save it as UTF-8.\n")


def test_a_whole_number_may_be_written_with_a_point(tmp_path):
    assert json.loads(judged(tmp_path, BEETLE | {"players": 2.0, "rolls": [6.0]}).output)["beetles"][0]["body"] == 1


def test_advice_can_be_played_as_it_stands(tmp_path):
    case = KICK | {"ball": [4, 6.2], "actions": [], "arrows": [90] * 9}
    advice = json.loads(judged(tmp_path, case, "--advise", "hard").output)["advice"]
    assert advice[-1]["do"] == "kick"
    assert json.loads(judged(tmp_path, case | {"actions": advice}).output)["refused"] is None


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"", "not JSON"),
        (b'{"game": "beetle", "players": NaN}', "finite"),
        (b'{"game": "beetle", "players": 1e999}', "finite"),
        (b"[" * 100_000, "nested"),
        ([BEETLE, 7], "case 2"),
        ({"game": ["chess"]}, "beetle or bugball"),
        (BEETLE | {"rolls": [6, 7]}, "rolls[1]"),
        (BEETLE | {"rolls": [True]}, "rolls[0]"),
        (BEETLE | {"players": 7}, "2 to 6"),
        (BEETLE | {"table": "french"}, "french"),
        (BEETLE | {"format": 2}, "reads up to 1"),
        (BEETLE | {"rols": []}, "rols"),
        (BUGBALL | {"field": {"length": 7, "goal": 3, "wing": 3}}, "length is 8 to 16"),
        (BUGBALL | {"ball": [20, 5]}, "ball"),
        (BUGBALL | {"actions": [{"do": "fly"}]}, "fly"),
        (BUGBALL | {"actions": [{"do": "move", "who": "b1", "flips": [10**400]}]}, "range"),
        (BUGBALL | {"characters": BUGBALL["characters"] * 2}, "two characters"),
        (KICK, "too few arrows"),
        (BUGBALL | {"characters": [BUGBALL["characters"][0] | {"id": "\ud800"}]}, "half of a character"),
        (BEETLE | {"\ud800": 1}, "half of a character"),
        (BEETLE | {"table": "\ud800"}, "ud800"),
        (b"[%s,]" % json.dumps(BEETLE).encode(), "not JSON"),
        (b"[%s 7]" % json.dumps(BEETLE).encode(), "not JSON"),
        (b"[%s" % json.dumps(BEETLE).encode(), "not JSON"),
        (b"[] []", "Extra data"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_case_gets_one_line_and_status_2(tmp_path, content, named):
    result = judged(tmp_path, content)
    assert (result.exit_code, result.stdout) == (2, "")
    [line] = result.stderr.splitlines()
    assert named in line


def test_a_missing_or_oversized_file_is_refused(tmp_path):
    assert "Cannot read" in run("referee", tmp_path / "none.json").stderr
    assert "limit of 16 MiB" in judged(tmp_path, b" " * (case_file.MOST_BYTES + 1)).stderr


def test_too_many_cases_or_too_large_a_case_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(case_file, "MOST_CASES", 3)
    monkeypatch.setattr(case_file, "MOST_MARKS", 50)
    assert len(json.loads(judged(tmp_path, [BEETLE | {"name": '"[,' * 99}] * 3).output)) == 3
    assert json.loads(judged(tmp_path, []).output) == []
    assert "limit of 3 cases" in judged(tmp_path, [BEETLE] * 4).stderr
    assert "more than 50" in judged(tmp_path, [BEETLE, BEETLE | {"name": [{}] * 50}]).stderr


def most_memory(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


def test_the_referee_keeps_no_game_that_it_has_judged(tmp_path, monkeypatch):
    monkeypatch.setattr(case_file, "MOST_BYTES", 10_000)
    crowded = {"game": "beetle", "players": 1000, "rounds": [{"order": [0, 1]}]}
    result, peak = most_memory(lambda: judged(tmp_path, [crowded] * 60))
    assert len(json.loads(result.output)) == 60
    # One such game takes about 200 KB.
    assert peak < 3_000_000


def test_a_simulation_keeps_no_game_that_it_has_counted():
    first, peak = most_memory(lambda: list(islice(run_games(str, 10_000_000, seed=4), 1001)))
    assert first == [f"4:{number}" for number in range(1001)]
    assert peak < 3_000_000
    summary, peak = most_memory(lambda: beetle.summarise(2, (beetle.RoundRecord(n % 2, n) for n in range(20_000))))
    assert (summary, peak < 50_000) == ({"games": 20_000, "mean_rolls": 9999.5, "seat_wins": [0.5, 0.5]}, True)
    games = (bugball.GameRecord(None, Team.RED, number % 4, {}) for number in range(5000))
    summary, peak = most_memory(lambda: bugball.summarise(games))
    assert (summary["median_turns"], summary["draws"], peak < 50_000) == (1.5, 5000, True)


def test_simulated_beetle_agrees_with_the_exact_figures():
    summary = json.loads(run("simulate", "beetle", "--players", 3, "--games", 1500, "--seed", 1, "--json").stdout)
    assert summary["mean_rolls"] == pytest.approx(99.848, abs=2)
    assert summary["seat_wins"] == pytest.approx([0.34591, 0.33313, 0.32096], abs=0.04)


def test_a_level_is_a_name_or_a_number_as_people_type_it(tmp_path):
    case = KICK | {"ball": [4, 6.2], "actions": [], "arrows": [90] * 9}
    hard = judged(tmp_path, case, "--advise", "hard").output
    assert [judged(tmp_path, case, "--advise", typed).output for typed in ("7", " Hard ", "7 ")] == [hard] * 3
    assert all(json.loads(judged(tmp_path, case, "--advise", number).output)["advice"] for number in range(1, 9))
    simulate = ("simulate", "bugball", "--games", 1, "--seed", 5, "--json", "--red", 2, "--blue")
    assert json.loads(run(*simulate, 1).stdout) == json.loads(run(*simulate, "EASY").stdout)
    for wrong in ("0", "9", "", "1.5", "expert"):
        for refused in (judged(tmp_path, case, "--advise", wrong), run(*simulate, wrong)):
            assert refused.exit_code == 2
            assert "'easy', 'normal', 'hard', '1', '2', '3', '4', '5', '6', '7', '8'" in refused.stderr


def test_simulated_bugball_repeats_from_a_seed():
    first, second = (
        run("simulate", "bugball", "--blue", "easy", "--games", 2, "--seed", 5, "--json") for _ in range(2)
    )
    summary = json.loads(first.stdout)
    assert summary["blue_wins"] + summary["red_wins"] + summary["draws"] == 2
    assert (first.stdout, first.stderr) == (second.stdout, "")


def test_the_listed_choices_can_be_played_and_a_kick_has_its_chance(tmp_path):
    kicker = {"id": "b1", "team": "blue", "speed": 3, "strength": 3, "kick": 3, "at": [4.5, 4.5]}
    case = BUGBALL | {"ball": [4.5, 6], "characters": [kicker, kicker | {"id": "r1", "team": "red", "at": [1, 1]}]}
    case |= {"turn": "blue", "actions": [], "arrows": [90]}

    def after(*actions):
        return json.loads(judged(tmp_path, case | {"actions": actions}, "--choices").output)

    moves = after()["choices"]
    assert moves[0]["label"] == "b1 to the ball"
    assert all(after(*move["actions"])["refused"] is None and "goal" not in move for move in moves)
    shot = after(*moves[0]["actions"])["choices"][0]
    assert (shot["label"], shot["goal"]) == ("Shoot 33%", pytest.approx(1 / 3, abs=0.01))
    assert after(*moves[0]["actions"], *shot["actions"])["arrows_used"] == 1
    assert "choices" not in json.loads(judged(tmp_path, BEETLE, "--choices").output)


def test_a_live_result_has_the_chance_of_the_side_to_play(tmp_path):
    kicker = {"id": "b1", "team": "blue", "speed": 3, "strength": 3, "kick": 3, "at": [4.5, 5.5]}
    case = BUGBALL | {"ball": [4.5, 7], "characters": [kicker, kicker | {"id": "r1", "team": "red", "at": [0, 0]}]}

    def result(turn, *actions):
        return json.loads(judged(tmp_path, case | {"turn": turn, "actions": actions}, "--choices").output)

    assert result("blue")["win_chance"] == 1
    assert result("red")["win_chance"] < 0.5
    goal = result("blue", {"do": "move", "who": "b1", "flips": [90, 330]}, {"do": "kick", "flips": [0, 0, 0]})
    assert (goal["winner"], "win_chance" in goal) == ("blue", False)


def test_every_live_case_has_a_chance_whatever_its_phase():
    results = json.loads(run("referee", CASES / "bugball.json", "--choices").output)
    assert all(0 <= one["win_chance"] <= 1 if one["turn"] else "win_chance" not in one for one in results)
