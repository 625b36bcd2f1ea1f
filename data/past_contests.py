"""Working out points for the drives and cups that were stored before there were any."""

import json

import msgspec
from msgspec.structs import replace

from bugbox.games.beetle.drive.state import Drive
from bugbox.games.bugball.cup.state import Cup
from bugbox.games.contest import Ending, Stop

_STATES: dict[str, type[Drive | Cup]] = {"drive": Drive, "cup": Cup}


def points(game: str, state: str, last_action: str | None) -> str:
    """By seat, as JSON. A damaged session gives none."""
    try:
        contest = msgspec.json.decode(state, type=_STATES[game])
        if contest.ending is Ending.STOPPED and last_action:
            contest = replace(contest, ended_by=msgspec.json.decode(last_action, type=Stop).by)
    except (KeyError, msgspec.DecodeError):
        return "{}"
    return json.dumps(contest.night_points)
