import os
import subprocess
import sys
from pathlib import Path

import pytest

from bugbox.bot.cli.config import NAMES, load_config
from tests.bot.cli.running import refusal

pytestmark = pytest.mark.usefixtures("empty_folder")
EXAMPLE = Path(__file__).parents[3] / ".env.example"
TOKEN = ".".join(["secret" * 4, "secret", "secret" * 6])


@pytest.mark.parametrize(
    "saved",
    [
        b"DISCORD_TOKEN=abc.def",
        b"\xef\xbb\xbfDISCORD_TOKEN=abc.def\r\n",
        '# på norsk\r\n DISCORD_TOKEN = "abc.def"  \r\n'.encode(),
        b"export DISCORD_TOKEN='Bot abc.def' # mine\n",
        b"DISCORD_TOKEN=Bot  abc.def \n",
        b'DISCORD_TOKEN=Bot "abc.def"\r',
        b"DISCORD_TOKEN=\ndiscord_token=abc.def\n",
        "DISCORD_TOKEN=\xa0“abc.def”".encode(),
        b"DISCORD_TOKEN=<abc.def>",
        b"DISCORD_TOKEN=`abc.def`;",
        b"DISCORD_TOKEN==abc.def",
        b"DISCORD_TOKEN=DISCORD_TOKEN=abc.def",
        b"MINE=abc.def\nDISCORD_TOKEN=${MINE}",
    ],
)
def test_a_dot_env_as_people_save_it(saved):
    Path(".env").write_bytes(saved)
    config = load_config()
    assert config.token == "abc.def"
    assert "abc" not in repr(config)


def test_the_environment_wins_and_paths_keep_their_backslashes(monkeypatch):
    Path(".env").write_text(
        'DISCORD_TOKEN=file\nBUGBOX_DATABASE="C:\\bots\\new.db"\n'
        "BUGBOX_SHARD_COUNT=4\nBUGBOX_SHARD_IDS=3, 1\nBUGBOX_DB=x"
    )
    monkeypatch.setenv("DISCORD_TOKEN", "environment")
    config = load_config()
    assert (config.token, config.shard_count, config.shard_ids) == ("environment", 4, [1, 3])
    assert str(config.database).endswith("C:\\bots\\new.db")
    assert config.warnings == (
        f"DISCORD_TOKEN from the environment wins over line 1 of {Path('.env').absolute()}",
        "BUGBOX_DB is not a setting",
    )


def test_the_example_lists_every_setting():
    assert all(f"{name}=" in EXAMPLE.read_text() for name in NAMES)


@pytest.mark.parametrize(
    ("saved", "named"),
    [
        ("", "No DISCORD_TOKEN"),
        ("DISCORD_TOKEN=", "No DISCORD_TOKEN"),
        ("DISCORD_TOKEN=secret and more", "Copy it again"),
        ("DISCORD_TOKEN=${NOT_THERE}", "${NOT_THERE}, which is not set"),
        ("BUGBOX_SHARD_IDS=0", "needs BUGBOX_SHARD_COUNT"),
        ("BUGBOX_SHARD_COUNT=two", "whole number"),
        ("BUGBOX_SHARD_COUNT=2\nBUGBOX_SHARD_IDS=2", "from 0 to 1"),
        ("BUGBOX_LOG_LEVEL=loud", "one of DEBUG"),
        ("BUGBOX_LOG_LEVEL=INFODISCORD_TOKEN=secret", "its own line"),
        (f"BUGBOX_DATABASE={TOKEN}", "its own line"),
        ("BUGBOX_DATABASE=${NOT_THERE}/a.db", "${NOT_THERE}, which is not set"),
        ("BUGBOX_DATABASE=%NOT_THERE%\\a.db", "%NOT_THERE%, which is not set"),
        ("A=${B}\nB=${A}\nBUGBOX_DATABASE=${A}", "${B}, which is not set"),
        ("BUGBOX_DATABASE=~no_such_user/a.db", "no such home folder"),
        ("BUGBOX_DATABASE=sqlite:///a.db", "not a URL"),
        ("BUGBOX_DATABASE=:memory:", "not a URL"),
        ("BUGBOX_DATABASE=data/", "names a folder"),
        pytest.param("#" * (2**20 + 1), "limit of 1 MiB", id="huge"),
    ],
)
@pytest.mark.parametrize("arguments", [[], ["run"]])
def test_a_bad_setting_is_one_clear_line_and_status_78(arguments, saved, named):
    Path(".env").write_text(saved)
    assert named in refusal(78, *arguments)
    assert [path.name for path in Path().iterdir()] == [".env"]


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (b"# p\xe5 norsk\r\nDISCORD_TOKEN=secret", "Save it as UTF-8"),
        ("DISCORD_TOKEN=secret\r\n".encode("utf-16"), "Save it as UTF-8"),
        ("DISCORD_TOKEN=secret\r\n".encode("utf-16-le"), "Save it as UTF-8"),
        (b"# made by hand" + "BUGBOX_DATABASE=a.db\r\n".encode("utf-16-le"), "Save it as UTF-8"),
        ("DISCORD_TOKEN=secret\u200b".encode(), "invisible character"),
        ("BUGBOX_DATABASE=my\xa0games.db".encode(), "invisible character"),
        ("DISCORD_TOKEN=secret\n\ufeffBUGBOX_DATABASE=a.db".encode(), "not NAME=value"),
        (b'DISCORD_TOKEN=secret\nBUGBOX_DATABASE="a.db', "stray quote"),
    ],
)
def test_a_dot_env_that_could_be_misread_is_refused_by_name(saved, cause):
    Path(".env").write_bytes(saved)
    said = refusal(78, "run")
    assert str(Path(".env").absolute()) in said
    assert cause in said


@pytest.mark.parametrize(
    "line",
    [
        "DISCORD-TOKEN=secret",
        TOKEN,
        f"{TOKEN}=DISCORD_TOKEN",
        "DISCORD_TOKEN secret",
        "DISCORD TOKEN=secret",
        "DISCORD_TOKEN: secret",
        "set DISCORD_TOKEN=secret",
        '$env:DISCORD_TOKEN="secret"',
        'DISCORD_TOKEN="secret',
        "secret",
    ],
)
def test_a_line_that_is_no_setting_is_refused_by_its_number(line):
    Path(".env").write_bytes(f"# Mine\r\nDISCORD_TOKEN=\r\n\r\n\r\n{line}\r\n".encode())
    assert f"Line 5 of {Path('.env').absolute()} is not NAME=value" in refusal(78, "run")


@pytest.mark.parametrize(
    ("saved", "names"),
    [
        ("BOT_TOKEN=secret", "BOT_TOKEN"),
        ("export token = 'secret'", "TOKEN"),
        (f"DISCORD_TOKN=secret\nMINE={TOKEN}", "DISCORD_TOKN, MINE"),
        ("#DISCORD_TOKEN=secret", "nothing"),
        (f" # {TOKEN}", "nothing"),
        ("DISCORD_TOKEN= # secret", "nothing"),
        pytest.param(EXAMPLE.read_text(), "nothing", id="the example"),
    ],
)
def test_with_no_token_the_file_and_the_names_that_it_sets_are_told(saved, names):
    Path(".env").write_text(saved)
    assert f"({Path('.env').absolute()} sets {names}.)" in refusal(78, "run")


@pytest.mark.parametrize("place", [".env.txt", "bot.env", "../.env", "clone/.env", "../home/.env", ".env/.env"])
def test_a_misnamed_or_misplaced_file_is_not_read_and_the_right_place_is_told(place):
    Path(place).parent.mkdir(exist_ok=True)
    Path(place).write_text("\nDISCORD_TOKEN=secret")
    assert f"There is no file {Path('.env').absolute()}." in refusal(78, "run")


def test_a_name_that_looks_like_ours_and_is_no_setting_is_warned_of():
    Path(".env").write_text("DISCORD_TOKEN=a\nDATABASE=a.db\nBUGBOX_LOGLEVEL=DEBUG\nEDITOR=vi")
    config = load_config()
    assert config.warnings == ("BUGBOX_LOGLEVEL is not a setting",)
    assert config.file_summary.endswith("sets DISCORD_TOKEN, DATABASE, BUGBOX_LOGLEVEL, EDITOR")


@pytest.mark.parametrize("written", ["~/scores.db", "${HOME}/scores.db", '"$HOME/scores.db"', "${DATA}/scores.db"])
def test_variables_in_the_databases_path_are_expanded(written):
    Path(".env").write_text(f"DATA=~\nbugbox_database={written}")
    assert load_config().database == Path.home() / "scores.db"


def test_quotes_that_docker_leaves_in_the_environment_are_no_part_of_the_path(monkeypatch):
    monkeypatch.setenv("DATA", "'games'")
    monkeypatch.setenv("BUGBOX_DATABASE", '"${DATA}/a.db"')
    assert load_config().database == Path.cwd() / "games/a.db"


@pytest.mark.parametrize(
    ("folder", "variable"),
    [
        ("%USERPROFILE%", "%USERPROFILE%"),
        ("$env:USERPROFILE", "$env:USERPROFILE"),
        ("${NOT_THERE:-~}", "${NOT_THERE:-"),
        ("${DATA}", "${HOME}"),
        ("${EMPTY}", "${EMPTY}"),
        ("a$$", "$"),
    ],
)
def test_a_path_that_still_holds_a_variable_begins_no_database(monkeypatch, folder, variable):
    monkeypatch.setenv("EMPTY", "")
    Path(".env").write_text(f"DISCORD_TOKEN=secret\nDATA=${{HOME}}\nBUGBOX_DATABASE={folder}/scores.db")
    assert f"from line 3 of {Path('.env').absolute()}, uses {variable}" in refusal(78, "run")
    assert [path.name for path in Path("..").rglob("*") if path.is_file()] == [".env"]


@pytest.mark.parametrize(
    ("folder", "cause"),
    [("${HOME}", "a database at ${HOME}/scores.db"), ("%NOT_THERE%", "not set"), ("~no_such_user", "no such home")],
)
def test_a_database_at_the_literal_path_is_not_left_behind_for_an_empty_one(folder, cause):
    Path(folder).mkdir()
    Path(folder, "scores.db").touch()
    Path(".env").write_text(f"DISCORD_TOKEN=secret\nBUGBOX_DATABASE={folder}/scores.db")
    assert cause in refusal(78, "run")
    assert list(Path.home().iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
def test_a_path_that_the_locale_cannot_spell_is_refused():
    Path(".env").write_text("BUGBOX_DATABASE=blåbær.db", "utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    load = "from bugbox.bot.cli.config import load_config; load_config()"
    ended = subprocess.run([sys.executable, "-c", load], env=ascii_only, capture_output=True, text=True)
    assert "SettingsFailure: BUGBOX_DATABASE has a letter" in ended.stderr
