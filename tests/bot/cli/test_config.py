from pathlib import Path

import pytest
from click.testing import CliRunner

from bugbox.bot.cli.config import NAMES, load_config
from bugbox.bot.cli.main import bugbox


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    # Nothing here may get as far as connecting.
    monkeypatch.setattr("bugbox.bot.cli.running.Bugbox", None)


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
    assert config.warnings == ("BUGBOX_DB is not a setting",)


def test_the_example_lists_every_setting():
    example = (Path(__file__).parents[3] / ".env.example").read_text()
    assert all(f"{name}=" in example for name in NAMES)


@pytest.mark.parametrize(
    ("arguments", "saved", "named"),
    [
        ([], "", "No DISCORD_TOKEN"),
        (["run"], "DISCORD_TOKEN=", "No DISCORD_TOKEN"),
        (["run"], "DISCORD_TOKEN secret", "Line 1"),
        (["run"], "DISCORD_TOKEN=secret and more", "Copy it again"),
        (["run"], "DISCORD_TOKEN=secret\nBUGBOX_DATABASE=.env/bugbox.db", "Cannot use the database"),
        (["run"], "DISCORD_TOKEN=secret\nBUGBOX_DATABASE=.env", "not a database"),
        (["run"], "DISCORD_TOKEN=secret\nBUGBOX_DATABASE=.", "Cannot use the database"),
        (["run"], "BUGBOX_SHARD_IDS=0", "needs BUGBOX_SHARD_COUNT"),
        (["run"], "BUGBOX_SHARD_COUNT=2\nBUGBOX_SHARD_IDS=2", "from 0 to 1"),
        (["run"], "BUGBOX_LOG_LEVEL=loud", "one of DEBUG"),
        (["backup", "copy.db"], "BUGBOX_DATABASE=none.db", "no database"),
    ],
)
def test_a_bad_start_is_one_clear_line(arguments, saved, named):
    Path(".env").write_text(saved)
    result = CliRunner().invoke(bugbox, arguments)
    assert isinstance(result.exception, SystemExit)
    assert result.exit_code != 0
    [line] = result.output.splitlines()
    assert named in line
    assert "secret" not in line
    assert [path.name for path in Path().iterdir()] == [".env"]
