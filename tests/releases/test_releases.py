"""What each release offered, stored and posted keeps working. Never edit a release's folder."""

import json
import sqlite3
from contextlib import closing

import pytest

from bugbox.bot.cli.config import NAMES
from bugbox.data import schema
from bugbox.games.beetle.drive.state import Drive
from bugbox.games.bugball.cup.state import Cup
from tests.bot.club import ids_of, text_of
from tests.bot.playing import first_choice
from tests.bot.recount import recount
from tests.releases import offered
from tests.releases.stored import restore, try_control

pytestmark = pytest.mark.bot(draws=False)
EACH_RELEASE = pytest.mark.parametrize("release", offered.RELEASES, ids=lambda folder: folder.name)
REFUSALS = ("doesn't work here", "went wrong", "board changed", "damaged", "is over")


def pinned(release, name):
    return json.loads((release / f"{name}.json").read_text("utf-8"))


SCENES = [
    pytest.param(release, scene, id=f"{release.name} {scene['name']}")
    for release in offered.RELEASES
    for scene in pinned(release, "scenes")
]


def check_still_offered(then, now):
    assert {path: now.get(path) for path in then} == then
    added = [path for path in now.keys() - then.keys() if path.rpartition(" ")[0] in then]
    assert [path for path in added if now[path].get("required")] == []


@EACH_RELEASE
@pytest.mark.bot(translates_commands=True)
async def test_every_slash_command_option_and_choice_is_still_there(club, release):
    check_still_offered(pinned(release, "slash-commands"), await offered.slash_commands(club.bot))


@EACH_RELEASE
def test_every_flag_and_setting_is_still_there(release):
    check_still_offered(pinned(release, "flags"), offered.flags())
    assert set(pinned(release, "settings")) <= set(NAMES)


@pytest.mark.parametrize(("release", "scene"), SCENES)
async def test_old_controls_do_what_they_did_and_the_game_plays_on(club, release, scene):
    dump = (release / "database.sql").read_text("utf-8")
    for control in reversed(scene["controls"]):
        club.channel = club.guild.create_text_channel("games")
        result, effect = await try_control(club, dump, scene["session"], control)
        expected = control["effect"]
        if control["id"].startswith("bugball:") and ":hint:" in control["id"] and effect["plays"]:
            # A hint that is given is counted in the log. It still plays nothing on the field.
            expected = {**expected, "plays": ["take_hint"]}
        assert effect == expected, control["id"]
        said = " ".join(text_of(answer) for answer in (result.response, *result.followups) if answer)
        assert not any(refusal in said for refusal in REFUSALS), control["id"]

    if isinstance(club.state, Drive | Cup):
        assert await contest_goes_on(club)
        return
    [(version,)] = club.query("SELECT total(version) FROM sessions")
    taps = await play_on(club, 4)
    assert club.query("SELECT total(version) FROM sessions")[0][0] >= version + taps
    assert taps == 4 or ids_of(club.board(), "rematch")


async def contest_goes_on(club):
    contest_id = club.session_id
    for verb, who in (("roll", club.ben), ("join", club.member("Di"))):
        if ids_of(club.board_of(contest_id), verb):
            before = club.snapshot()
            await club.tap(who, verb, club.board_of(contest_id))
            return club.snapshot() != before
    return club.query("SELECT 1 FROM sessions WHERE parent_id = ? AND status = 'live'", contest_id)


async def play_on(club, most):
    """Returns how many taps were made before the game ended."""
    for count in range(most):
        board = club.board()
        if ids_of(board, "rematch"):
            return count
        if ids_of(board, "round") and len(club.state.players) > 1:
            await club.tap(club.ada, "round")
        elif joins := ids_of(board, "join"):
            await club.tap(club.ben, joins[0])
        elif ids_of(board, "roll"):
            await club.tap(club.player(club.state.due.roller), "roll")
        else:
            steering = [*ids_of(board, "confirm"), *ids_of(board, "flip")]
            await club.tap(club.player(club.state.due), steering[0] if steering else first_choice(board))
    return most


@EACH_RELEASE
async def test_its_database_opens_whole(club, release):
    await restore(club, (release / "database.sql").read_text("utf-8"), 1, whole=True)
    assert club.query("SELECT count(*) FROM sessions") >= [(len(pinned(release, "scenes")),)]
    assert club.query("SELECT count(*) FROM sessions WHERE status = 'dropped'") == [(0,)]
    assert recount(club.path) == []


@pytest.mark.parametrize(
    ("change", "points"),
    [
        ("SELECT 1", [3, 2, 1]),
        ("UPDATE titles SET counts = 0", []),
        ("UPDATE sessions SET state = '{' WHERE id = 31", []),
    ],
    ids=["as stored", "after a reset of the standings", "damaged"],
)
def test_an_upgrade_gives_points_for_a_past_drive_and_reminds_of_what_is_planned(tmp_path, change, points):
    [release] = [one for one in offered.RELEASES if one.name == "9c3c70f"]
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((release / "database.sql").read_text("utf-8") + change)
        schema.prepare(tmp_path / "old.db")
        assert [one for (one,) in database.execute("SELECT points FROM placings ORDER BY points DESC")] == points
        assert database.execute("SELECT session_id, kind FROM alerts").fetchall() == [
            (26, "reminder"),
            (28, "reminder"),
        ]
