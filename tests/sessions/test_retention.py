from datetime import UTC, datetime
from unittest.mock import AsyncMock, Mock

import pytest

from bugbox.data import album, chats, departures, people, posts, puzzle_boards, puzzles, results, settings
from bugbox.data.errors import StorageError
from bugbox.data.records import FinishedBeetle, Place, Player, RoundResults, Title
from bugbox.games.beetle.design import Design
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import Leave, Match
from bugbox.sessions.bugball import seating
from bugbox.sessions.retention import Retention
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
    await stack.retention.member_of([8])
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
async def test_other_servers_are_kept_however_long_they_are_silent(stack, fate, monkeypatch):
    await stack.open("bugball", challenge(None), Actor(ZED))
    if fate == "invited back":
        await stack.retention.removed_from(5)
        with monkeypatch.context() as patch:
            patch.setattr(departures, "cancel", Mock(side_effect=StorageError("database is locked")))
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


async def count(stack, table):
    return (await stack.query(f"SELECT count(*) FROM {table}"))[0][0]


async def open_puzzle(stack, place):
    day = datetime.fromtimestamp(stack.time, UTC).date()
    board = puzzle_boards.StoredBoard(0, "daily", 0, "{}", None)
    await puzzle_boards.begin(
        stack.database, ZED.user_id, board, stack.time, puzzles.Puzzler({day: puzzles.Day(0)}), spared=[]
    )
    await puzzles.visit(stack.database, ZED, place, day)


def restart(stack):
    stack.retention = Retention(stack.database, stack.service, stack.uptime)


async def test_a_server_that_gets_the_bot_after_its_only_game_keeps_everything(stack):
    await stack.open("bugball", challenge(None), place=Place(8, 9, 9, has_bot=False))
    await stack.retention.member_of([8])
    await settings.choose(stack.database, 8, 0, "zone", "Europe/Oslo")
    await skip(stack, 400 * DAY)
    assert [await count(stack, table) for table in ("sessions", "settings")] == [1, 1]


@pytest.mark.parametrize("stored", ["a game", "a post", "settings"])
async def test_a_removal_while_the_bot_was_down_counts_from_its_next_start(stack, stored):
    await settings.choose(stack.database, 5, 0, "zone", "Europe/Oslo")
    if stored == "a game":
        await stack.open("bugball", challenge(None))
    elif stored == "a post":
        await posts.switch_on(stack.database, stack.place, posts.PostKind.PUZZLE, "en", stack.time)
    else:
        await skip(stack, DAY)
    restart(stack)
    for days, kept in ((400, 1), (29, 1), (2, 0)):
        await skip(stack, days * DAY)
        assert await count(stack, "settings") == kept
    assert [await count(stack, table) for table in ("sessions", "posts", "chats", "departures")] == [0] * 4


async def test_a_server_is_not_taken_for_gone_before_its_shard_has_connected(stack):
    await stack.open("bugball", challenge(None))
    restart(stack)
    stack.uptime.disconnect(0)
    await stack.retention.tick()
    assert await count(stack, "departures") == 0


async def test_playing_on_without_the_bot_puts_off_a_servers_deletion(stack):
    await stack.retention.removed_from(5)
    await skip(stack, 20 * DAY)
    await stack.open("bugball", challenge(None), place=stack.place._replace(has_bot=False))
    for days, kept in ((29, 1), (2, 0)):
        await skip(stack, days * DAY)
        assert await count(stack, "sessions") == kept


async def test_a_post_waits_while_the_bot_is_out_of_its_server(stack):
    await posts.switch_on(stack.database, stack.place, posts.PostKind.PUZZLE, "en", stack.time)
    await stack.retention.removed_from(5)
    assert await posts.due(stack.database, stack.uptime.shards, stack.time, 1) == []
    await stack.retention.member_of([5])
    assert len(await posts.due(stack.database, stack.uptime.shards, stack.time, 1)) == 1


@pytest.mark.parametrize("place", [Place(0, 9, 9, has_bot=False), Place(8, 9, 9, has_bot=False)])
async def test_a_puzzle_keeps_a_chat_without_the_bot_for_another_year(stack, place):
    await stack.open("bugball", challenge(None), place=place)
    await chats.introduce(stack.database, 9, 9, stack.time + 300 * DAY)
    await skip(stack, 300 * DAY)
    await open_puzzle(stack, place)
    await skip(stack, DAY)
    await stack.database.write("DELETE FROM puzzle_days")
    for days, kept in ((363, 1), (2, 0)):
        await skip(stack, days * DAY)
        assert [await count(stack, table) for table in ("sessions", "introductions", "chats")] == [kept] * 3


@pytest.mark.parametrize("where", [(0, 9), (8, 0)])
async def test_settings_where_nobody_has_played_go_after_a_year(stack, where):
    await settings.choose(stack.database, *where, "language", "fi")
    for days, kept in ((1, 1), (364, 1), (2, 0)):
        await skip(stack, days * DAY)
        assert await count(stack, "settings") == kept


async def test_an_album_outlives_its_chat_with_the_months_that_nobody_had_looked_at(stack):
    place = Place(0, 9, 9, has_bot=False)
    session_id = await stack.open("bugball", challenge(None), Actor(ZED), place)
    async with stack.database.transaction() as transaction:
        won = RoundResults(1, [], title=Title(0, "beetle"), beetles=[FinishedBeetle(0, Design.of_species(2), "bille")])
        await results.record(transaction, session_id, "drive", place, won, stack.time)
    await skip(stack, 400 * DAY)
    assert [await count(stack, table) for table in ("people", "seasons")] == [0, 0]
    assert await album.of(stack.database, ZED.user_id) == album.Collection({2: 1}, {}, {"beetle": 1}, 1, 0)
    await stack.retention.forget(ZED, None)
    await skip(stack, 60)
    assert not is_on_disk(stack)


async def test_a_month_is_awarded_within_a_day_with_nobody_asking(stack):
    session_id = await stack.open("bugball", challenge(None), Actor(ZED))
    async with stack.database.transaction() as transaction:
        won = RoundResults(1, [], title=Title(0, "beetle"))
        await results.record(transaction, session_id, "drive", stack.place, won, stack.time)
    for day, months in ((datetime(2027, 1, 31, tzinfo=UTC), 0), (datetime(2027, 2, 1, tzinfo=UTC), 1)):
        await skip(stack, day.timestamp() - stack.time)
        assert (await album.of(stack.database, ZED.user_id)).months == months


async def test_an_unanswered_challenge_does_not_put_someone_back_on_the_leaderboards(stack):
    session_id = await stack.open("bugball", challenge(ZED))
    await people.set_unlisted(stack.database, 5, ZED.user_id, is_unlisted=True)
    await stack.act(session_id, stack.ada, Leave())
    await stack.tick()
    assert await people.unlisted(stack.database, 5) == [ZED]


async def test_guests_go_with_the_last_game_of_whoever_named_them(stack):
    await stack.open("bugball", challenge(None), Actor(ZED))
    await stack.database.write("INSERT INTO family (user_id, guest_name, session_id) VALUES (?, 'Tot', 1)", ZED[:1])
    await stack.retention.removed_from(5)
    await open_puzzle(stack, Place(0, 9, 9, has_bot=False))
    await skip(stack, 31 * DAY)
    assert [await count(stack, table) for table in ("people", "family")] == [1, 0]


async def test_a_suspended_cup_is_kept_while_a_match_of_it_is_played(stack):
    cup, match = [await stack.open("bugball", challenge(None), place=Place(5, one, one)) for one in (6, 7)]
    await stack.database.write("UPDATE sessions SET parent_id = ?, deadline = NULL WHERE id = ?", (cup, match))
    await stack.service.suspend(cup)
    await skip(stack, 31 * DAY)
    assert await stack.query("SELECT status FROM sessions") == [("live",)] * 2
    await stack.service.suspend(match)
    await skip(stack, 31 * DAY)
    assert await stack.query("SELECT status FROM sessions") == [("dropped",)] * 2


@pytest.fixture
def rewrite(stack, monkeypatch):
    monkeypatch.setattr(stack.database, "rewrite", counted := AsyncMock(wraps=stack.database.rewrite))
    return counted


async def test_forgetting_someone_unknown_rewrites_nothing(stack, rewrite):
    await stack.open("bugball", challenge(None))
    await stack.retention.forget(ZED, 9)
    await stack.retention.forget_guest(ZED.user_id, 1)
    assert await stack.retention.wipe()
    await skip(stack, DAY)
    assert rewrite.call_count == 0


@pytest.mark.parametrize("then", ["a minute", "a restart", "the clock is set back"])
async def test_those_who_are_forgotten_soon_after_a_wipe_share_the_next(stack, rewrite, then):
    are_gone = []
    for _ in range(5):
        await stack.open("bugball", challenge(None), Actor(ZED))
        await stack.retention.forget(ZED, None)
        are_gone.append((await stack.retention.wipe(), not is_on_disk(stack)))
        await skip(stack, 5)
    assert are_gone == [(True, True)] + [(False, False)] * 4
    if then == "a restart":
        restart(stack)
    await skip(stack, {"a minute": 35, "a restart": 0, "the clock is set back": -3600}[then])
    assert (rewrite.call_count, is_on_disk(stack), await count(stack, "wipes")) == (2, False, 0)


async def test_someone_who_was_only_challenged_is_wiped_as_soon_as_they_ask(stack):
    await stack.act(await stack.open("bugball", challenge(ZED)), stack.ada, Leave())
    await stack.tick()
    assert is_on_disk(stack)
    await stack.retention.forget(ZED, None)
    assert await stack.retention.wipe()
    assert not is_on_disk(stack)
