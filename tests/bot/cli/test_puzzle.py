import json

import pytest
from click.testing import CliRunner

from bugbox.bot.cli.main import bugbox
from tests.bot.cli.running import refusal


def output(*arguments):
    result = CliRunner().invoke(bugbox, arguments, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("day", ["2026-12-01", "2026-12-25", "2030-02-28", "0001-01-01", "9999-12-31"])
def test_the_referee_finds_that_a_days_actions_solve_it(day, tmp_path):
    file = tmp_path / "puzzle.json"
    file.write_text(case := output("puzzle", day))
    report = json.loads(output("referee", str(file)))
    assert (report["winner"], report["refused"], report["arrows_used"]) == (json.loads(case)["turn"], None, 0)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("25.12.2026", "write it as YYYY-MM-DD"),
        ("2026-W01-1", "write it as YYYY-MM-DD"),
        ("", "write it as YYYY-MM-DD"),
        ("2027-02-29", "day"),
        ("2026-25-12", "month"),
    ],
)
def test_a_bad_date_gets_one_line_with_the_cause(text, cause):
    assert cause in refusal(2, "puzzle", text).removeprefix(f"Error: {text!r} is not a date:")
