import sqlite3
from contextlib import closing

import pytest

from bugbox.data import database, erasure
from bugbox.data.errors import StorageError, Trouble
from tests.bot.club import private, text_of
from tests.bot.playing import bugball_game, due

pytestmark = pytest.mark.bot(draws=False)


async def test_nobodys_direct_message_games_show_in_someone_elses(club):
    await club.ben.user.slash("bugball start", computer="easy")
    assert "private" in private(await club.ada.user.slash("stats", player=club.ben.user))
    assert not (await club.ada.user.slash("stats", player=club.ada.user)).ephemeral


async def test_a_wipe_that_a_backup_held_up_is_finished_after_a_restart(club, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    await club.restart()
    member = club.member("Zanzibar")
    await club.slash(member, "beetle start")

    def is_on_disk():
        return any(b"Zanzibar" in file.read_bytes() for file in club.path.parent.glob("bugbox.db*"))

    with closing(sqlite3.connect(club.path)) as backup:
        backup.executescript("BEGIN; SELECT * FROM people")
        assert "backup has ended" in private(await club.confirm(member, await club.slash(member, "forget-me")))
        await club.restart()
        assert is_on_disk()
        backup.commit()
        await club.env.advance_time(6)
        assert not is_on_disk()


async def test_a_forgotten_player_leaves_no_rating_on_the_board(club):
    await bugball_game(club)
    for _ in range(4):
        await club.tap(due(club), "End turn")
    await club.confirm(club.ada, await club.slash(club.ada, "forget-me"))
    [ratings] = [line for line in club.text().splitlines() if line.startswith("-# Ratings")]
    assert ("Ben" in ratings, "Former player" in ratings, "Ada" in club.text()) == (True, False, False)


async def test_forget_me_says_so_when_it_could_not_forget(club, monkeypatch):
    async def locked(*_):
        raise StorageError("database is locked", Trouble.LOCKED)

    await bugball_game(club)
    monkeypatch.setattr(erasure, "forget_person", locked)
    assert "not forgotten yet" in text_of(
        (await club.confirm(club.ada, await club.slash(club.ada, "forget-me"))).response
    )
