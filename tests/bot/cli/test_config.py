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
        b'# p\xe5 norsk\r\n DISCORD_TOKEN = "abc.def"  \r\n',
        b"export DISCORD_TOKEN='Bot abc.def' # mine\n",
        b"DISCORD_TOKEN=Bot  abc.def \n",
        b'DISCORD_TOKEN=Bot "abc.def"\r',
        b"DISCORD_TOKEN=\nnot a setting\ndiscord_token=abc.def\n",
        "DISCORD_TOKEN=\xa0“abc.def”".encode(),
        "DISCORD_TOKEN=abc.def\r\n".encode("utf-16"),
        "DISCORD_TOKEN=abc.def\r\n".encode("utf-16-le"),
        b"# made by hand\n" + "DISCORD_TOKEN=abc.def\r\n".encode("utf-16-le"),
        "DISCORD_TOKEN=abc.def\u200b".encode(),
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
        f"DISCORD_TOKEN from the environment wins over line 1 of {config.file}",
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
        ("A=${B}\nB=${A}\nBUGBOX_DATABASE=${A}", "${A}, which is not set"),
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
    ("line", "advice"),
    [
        ("BOT_TOKEN=secret", "another name"),
        ("export token = 'secret'", "another name"),
        ("DISCORD_BOT_TOKEN=secret", "another name"),
        ("DISCORD_TOKN=secret", "another name"),
        ("DISORD_TOKEN=secret", "another name"),
        ("DISCORD-TOKEN=secret", "another name"),
        (f"MINE={TOKEN}", "another name"),
        (TOKEN, "write it as"),
        (f"{TOKEN}=DISCORD_TOKEN", "write it as"),
        ("DISCORD_TOKEN secret", "write it as"),
        ("DISCORD TOKEN=secret", "write it as"),
        ("DISCORD_TOKEN: secret", "write it as"),
        ("set DISCORD_TOKEN=secret", "write it as"),
        ('$env:DISCORD_TOKEN="secret"', "write it as"),
        ("#DISCORD_TOKEN=secret", "commented out"),
        (f" # {TOKEN}", "commented out"),
        ('DISCORD_TOKEN="secret', "stray quote"),
        ("DISCORD_TOKEN= # secret", "stray quote or #"),
        ("secret", "not NAME=value"),
    ],
)
def test_an_unread_token_is_pointed_at_by_its_line(line, advice):
    Path(".env").write_bytes(f"# Mine\r\nDISCORD_TOKEN=\r\n\r\n\r\n{line}\r\n".encode())
    said = refusal(78, "run")
    assert said.count(f"of {Path('.env').absolute()} ") == 1
    assert f"Line 5 of {Path('.env').absolute()} " in said
    assert advice in said


@pytest.mark.parametrize(
    ("place", "advice"),
    [
        *((name, "save that file as .env") for name in (".env.txt", "env", ".env.example", "bot.env", ".env.local")),
        *((name, "start the bot in") for name in ("../.env", "clone/.env", "../home/.env")),
    ],
)
def test_a_token_in_a_misnamed_or_misplaced_file_is_pointed_at(place, advice):
    Path(place).parent.mkdir(exist_ok=True)
    Path(place).write_text("\nDISCORD_TOKEN=secret")
    said = refusal(78, "run")
    assert f"Line 2 of {Path(place).resolve()} " in said
    assert advice in said


def test_the_untouched_example_and_other_programs_tokens_are_not_pointed_at(monkeypatch):
    for name in (".env", ".env.example"):
        Path(name).write_text(EXAMPLE.read_text() + "GITHUB_TOKEN=secret\n")
    monkeypatch.setenv("GITHUB_TOKEN", "secret")
    assert [warning for warning in load_config().warnings if str(Path.cwd()) in warning or "GITHUB" in warning] == []


def test_a_folder_called_dot_env_and_a_misnamed_variable_are_named(monkeypatch):
    Path(".env").mkdir()
    monkeypatch.setenv("BOT_TOKEN", "secret")
    said = refusal(78, "run")
    assert ".env is a folder" in said
    assert "The environment has BOT_TOKEN" in said


def test_a_misspelt_setting_is_named_with_the_right_one():
    Path(".env").write_text("DISCORD_TOKEN=a\nDATABASE=a.db\nBUGBOX_LOGLEVEL=DEBUG\nEDITOR=vi")
    assert load_config().warnings == (
        "DATABASE is not a setting, but BUGBOX_DATABASE is",
        "BUGBOX_LOGLEVEL is not a setting, but BUGBOX_LOG_LEVEL is",
    )


@pytest.mark.parametrize(
    "written",
    [
        "~/scores.db",
        "${HOME}/scores.db",
        '"$HOME/scores.db"',
        "%USERPROFILE%\\scores.db",
        "$env:USERPROFILE\\scores.db",
        "${DATA}/scores.db",
        "${NOT_THERE:-~}/scores.db",
    ],
)
def test_variables_in_the_databases_path_are_expanded(written):
    Path(".env").write_text(f"DATA=${{HOME}}\nBUGBOX_DATABASE={written}")
    assert load_config().database == Path.home() / "scores.db"


@pytest.mark.parametrize("folder", ["${HOME}", "%NOT_THERE%", "~no_such_user"])
def test_a_database_at_the_literal_path_is_still_the_one_used(folder):
    Path(folder).mkdir()
    Path(folder, "scores.db").touch()
    Path(".env").write_text(f"BUGBOX_DATABASE={folder}/scores.db")
    assert load_config().database == Path.cwd() / folder / "scores.db"


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, file names are always Unicode")
def test_a_path_that_the_locale_cannot_spell_is_refused():
    Path(".env").write_text("BUGBOX_DATABASE=blåbær.db", "utf-8")
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    load = "from bugbox.bot.cli.config import load_config; load_config()"
    ended = subprocess.run([sys.executable, "-c", load], env=ascii_only, capture_output=True, text=True)
    assert "SettingsFailure: BUGBOX_DATABASE has a letter" in ended.stderr
