import json
from pathlib import Path

import msgspec
import pytest

from bugbox.games.bugball.cases import Case, judge

CASES = json.loads((Path(__file__).parents[2] / "cases" / "bugball.json").read_text())


def near(point):
    return point and pytest.approx(point, abs=1e-4)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    report = msgspec.json.decode(msgspec.json.encode(judge(msgspec.convert(case, Case)).report()))
    expect = case["expect"]
    assert report == expect | {
        "ball": near(expect["ball"]),
        "at": {who: near(at) for who, at in expect["at"].items()},
    }
