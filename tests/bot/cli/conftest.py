import pytest

from bugbox.bot.cli.config import NAMES


@pytest.fixture
def empty_folder(tmp_path, monkeypatch):
    for name in ("here", "home"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "here")
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    # Nothing here may get as far as connecting.
    monkeypatch.setattr("bugbox.bot.cli.running._serve", None)
