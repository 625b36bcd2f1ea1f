from unittest.mock import Mock

import pytest

from bugbox.data import erasure
from bugbox.data.errors import StorageError
from bugbox.data.records import Place, Player
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import Leave, Match
from bugbox.sessions.bugball import seating
from bugbox.sessions.update import Actor

DAY = 86400
ZED = Player(2**60 + 12345, "Zanzibar", "zanzibar_q")
TABLES = ("people", "sessions", "seats", "log", "settings", "invitations", "departures")


def challenge(opponent):
    return seating.opening(Match(Field(), Team.BLUE, invited=True), opponent, at_once=False)


def is_on_disk(stack):
    content = b"".join(file.read_bytes() for file in stack.database.path.parent.iterdir())
    return b"Zanzibar" in content or ZED.user_id.to_bytes(8) in content


async def skip(stack, seconds):
    stack.time += seconds
    await stack.tick()


@pytest.mark.parametrize("declines", [False, True])
async def test_someone_who_never_accepts_a_challenge_is_not_kept(stack, declines):
    session_id = await stack.open("bugball", challenge(ZED))
    await stack.tick()
    assert is_on_disk(stack)
    await stack.act(session_id, Actor(ZED) if declines else stack.ada, Leave())
    await stack.tick()
    assert await stack.query("SELECT name FROM people") == [("Ada",)]
    await skip(stack, 3600)
    assert not is_on_disk(stack)


async def test_someone_who_has_played_is_kept_when_a_later_challenge_goes_unanswered(stack):
    played = await stack.open("bugball", challenge(ZED))
    await stack.service.apply(played, Actor(ZED), lambda update: seating.accept(update, None))
    await stack.act(played, stack.ada, Leave())
    await stack.act(await stack.open("bugball", challenge(ZED)), stack.ada, Leave())
    await stack.tick()
    assert (await stack.snapshot(played)).session.players[1] == ZED


async def test_a_server_is_deleted_thirty_days_after_it_removed_the_bot(stack):
    await stack.open("bugball", challenge(None), Actor(ZED))
    await stack.open("bugball", challenge(None), place=Place(8, 9, 9))
    await stack.database.write("INSERT INTO settings VALUES (5, 0, 'pings', 'off')")
    await stack.retention.removed_from(5)
    await skip(stack, 29 * DAY)
    assert is_on_disk(stack)
    await skip(stack, 2 * DAY)
    assert not is_on_disk(stack)
    counts = [(await stack.query(f"SELECT count(*) FROM {table}"))[0][0] for table in TABLES]
    assert counts == [1, 1, 1, 0, 0, 0, 0]


@pytest.mark.parametrize("fate", ["invited back", "never removed"])
async def test_other_servers_are_kept_however_long_they_are_missing(stack, fate, monkeypatch):
    await stack.open("bugball", challenge(None), Actor(ZED))
    if fate == "invited back":
        await stack.retention.removed_from(5)
        with monkeypatch.context() as patch:
            patch.setattr(erasure, "cancel_departures", Mock(side_effect=StorageError("database is locked")))
            await stack.retention.member_of([5])
    await skip(stack, 400 * DAY)
    assert await stack.query("SELECT name FROM people") == [("Zanzibar",)]


async def test_a_suspended_game_is_dropped_after_thirty_days(stack):
    await stack.service.suspend(await stack.open("bugball", challenge(None)))
    for days, status in ((29, "live"), (2, "dropped")):
        await skip(stack, days * DAY)
        assert await stack.query("SELECT status FROM sessions") == [(status,)]


async def test_a_challenge_that_nobody_taps_in_a_chat_without_the_bot_keeps_nobody(stack):
    await stack.open("bugball", challenge(ZED), place=Place(0, 9, 9, has_bot=False))
    await stack.wait(32 * 60)
    assert await stack.query("SELECT name FROM people") == [("Ada",)]


async def test_chats_that_never_had_the_bot_are_deleted_a_year_after_their_last_move(stack):
    silent = (Place(0, 9, 9, has_bot=False), Place(8, 10, 10, has_bot=False), Place.private_to(ZED.user_id))
    for place in silent:
        await stack.open("bugball", challenge(None), Actor(ZED), place)
    await stack.open("bugball", challenge(None), place=Place(0, 11, 11))
    await skip(stack, 364 * DAY)
    await stack.open("bugball", challenge(None), place=Place(0, 12, 12, has_bot=False))
    assert await stack.query("SELECT count(*) FROM sessions") == [(5,)]
    await skip(stack, 2 * DAY)
    assert await stack.query("SELECT channel_id FROM sessions ORDER BY id") == [(11,), (12,)]
    assert await stack.query("SELECT guild_id FROM people ORDER BY id") == [(0,), (12,)]
    assert not is_on_disk(stack)
