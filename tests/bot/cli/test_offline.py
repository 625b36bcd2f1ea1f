import json
from pathlib import Path

import pytest
from click.testing import CliRunner
from PIL import Image

from bugbox.bot.cli import referee
from bugbox.bot.cli.main import bugbox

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


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_one_case_gives_one_result_however_the_file_is_saved(tmp_path, encoding):
    content = json.dumps(BUGBALL | {"name": "../blåbær"}, indent=2, ensure_ascii=False).replace("\n", "\r\n")
    result = judged(tmp_path, content.encode(encoding), "--pictures", tmp_path / "pictures")
    assert json.loads(result.output)["at"]["b1"] == pytest.approx([5.5, 4.86603], abs=1e-4)
    assert [path.name for path in (tmp_path / "pictures").iterdir()] == ["001-bl-b-r.png"]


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
    assert "limit of 16 MiB" in judged(tmp_path, b" " * (referee.MOST_BYTES + 1)).stderr


def test_simulated_beetle_agrees_with_the_exact_figures():
    summary = json.loads(run("simulate", "beetle", "--players", 3, "--games", 3000, "--seed", 1, "--json").stdout)
    assert summary["mean_rolls"] == pytest.approx(99.848, abs=1.5)
    assert summary["seat_wins"] == pytest.approx([0.34591, 0.33313, 0.32096], abs=0.03)


def test_simulated_bugball_repeats_from_a_seed():
    first, second = (
        run("simulate", "bugball", "--blue", "easy", "--games", 4, "--seed", 5, "--json") for _ in range(2)
    )
    summary = json.loads(first.stdout)
    assert summary["blue_wins"] + summary["red_wins"] + summary["draws"] == 4
    assert (first.stdout, first.stderr) == (second.stdout, "")
