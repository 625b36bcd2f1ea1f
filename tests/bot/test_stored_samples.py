"""What earlier versions stored and posted keeps working."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from bugbox.bot.cli.main import bugbox
from bugbox.data import schema
from tests.bot.club import alts_of, parts, stop
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("format-*.sql")), ids=lambda path: path.stem)
async def test_a_stored_database_opens_whole_and_its_buttons_play_on(club, sample):
    other = club.guild.create_text_channel("other")
    await stop(club.bot)
    club.path.unlink()
    with closing(sqlite3.connect(club.path)) as database:
        database.executescript(sample.read_text())
    schema.prepare(club.path)
    for table in ("sessions", "people", "tallies", "results", "settings"):
        club.query(f"UPDATE {table} SET guild_id = ?", club.guild.id)
    club.query("UPDATE people SET user_id = -id")
    for name, member in (("Ada", club.ada), ("Ben", club.ben)):
        club.query("UPDATE people SET user_id = ? WHERE name = ?", member.id, name)
    club.query("UPDATE tallies SET home_id = ? WHERE home_id != 0", club.channel.id)
    club.query("UPDATE results SET home_id = ?", club.channel.id)
    club.query("UPDATE sessions SET channel_id = iif(id = 4, ?, ?)", other.id, club.channel.id)
    club.query("UPDATE sessions SET home_id = channel_id")
    await club.restart()
    assert recount(club.path) == []

    for channel, custom_id in ((club.channel, "beetle:3::roll:"), (other, "bugball:4:3:choose:0")):
        await club.slash(club.cy, "game show", channel)
        [(entries,)] = club.query("SELECT count(*) FROM log")
        await club.tap(club.ben, custom_id, club.board(channel))
        assert club.query("SELECT count(*) FROM log") == [(entries + 1,)]
    assert "Played 1" in alts_of((await club.slash(club.ada, "stats")).response)[0]
    offered = (await club.slash(club.cy, "game replay")).response
    for option in parts(offered, 3)[0]["options"]:
        await club.choose(club.cy, "watch", option["value"], offered)
    assert sum(file.filename.endswith(".gif") for message in club.messages() for file in message.attachments) == 2


def test_an_upgrade_remembers_guests_and_stops_the_clock_of_one_persons_games(tmp_path):
    changes = {3: "json_set(state, '$.seats[1].kind', 'guest')", 4: "json_set(state, '$.computer', 'easy')"}

    def deadlines_after(name, changes):
        with closing(sqlite3.connect(tmp_path / name)) as database:
            database.executescript((SAMPLES / "format-1.sql").read_text())
            for session_id, state in changes.items():
                database.execute(f"UPDATE sessions SET state = {state} WHERE id = ?", (session_id,))
            database.commit()
            schema.prepare(tmp_path / name)
            assert database.execute("SELECT guest_name FROM family").fetchall() == [("Tot",)]
            return database.execute("SELECT deadline > 0 FROM sessions WHERE status = 'live'").fetchall()

    assert deadlines_after("shared.db", {}) == [(1,), (1,)]
    assert deadlines_after("solo.db", changes) == [(None,), (None,)]
    assert deadlines_after("damaged.db", {3: "'{'", 4: "'[]'"}) == [(1,), (1,)]


def test_an_upgrade_to_drawn_beetles_keeps_albums_and_chosen_species(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as database:
        database.executescript((SAMPLES / "format-16.sql").read_text())
        database.execute("INSERT INTO preferences (user_id, species, colour) VALUES (7, 3, 5)")
        database.execute("INSERT INTO albums VALUES (7, 'beetle', '3', 2)")
        database.commit()

        def kept():
            return [database.execute(f"SELECT * FROM {table}").fetchall() for table in ("albums", "preferences")]

        before = kept()
        schema.prepare(tmp_path / "old.db")
        assert (all(before), kept()) == (True, before)
        assert database.execute("SELECT * FROM kept_beetles").fetchall() == []


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("exports-*.json")), ids=lambda path: path.stem)
def test_an_exported_game_plays_to_the_end_it_had(sample):
    def rounded(text):
        return json.loads(text, parse_float=lambda number: round(float(number), 6))

    result = CliRunner().invoke(bugbox, ["referee", str(sample)])
    assert rounded(result.output) == [case["expect"] for case in rounded(sample.read_text())]
