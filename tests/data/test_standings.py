import asyncio
import random

import pytest

from bugbox.data import boards, changes, erasure, sessions, standings
from bugbox.data.database import Database
from bugbox.data.errors import Outdated
from bugbox.data.records import Change, Clock, FinishedBeetle, PendingPost, Place, Player, RoundResults, Session, Status
from bugbox.games.beetle.design import Design
from bugbox.games.common import Result

ADA, BEN = Player(1, "Ada", "ada"), Player(2, "Ben", "ben")
BLANK = Session(0, "game", Place(5, 6, 6), "en", Clock.LIVE, "{}", {})


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "bugbox.db")
    await database.open()
    yield database
    await database.close()


def change(status=Status.FINISHED, players=(ADA, BEN), rounds=()):
    return Change(0, "{}", None, status, None, (), dict(enumerate(players)), rounds, False, (), None)


async def test_streaks_and_records_follow_the_rounds(database):
    played = [(True, 30, 4), (True, 21, 2), (False, None, 19), (True, None, None)]
    rounds = [
        RoundResults(number, [Result(0, won, expected=0.25, lowest=lowest, highest=highest)])
        for number, (won, lowest, highest) in enumerate(played)
    ]
    await changes.create(database, BLANK, change(rounds=rounds))
    tally = (await standings.profile(database, 5, "game", ADA.user_id)).tally
    assert tally == standings.Tally(played=4, wins=3, expected=1, streak=1, best_streak=2, lowest=21, highest=19)


async def test_a_rating_is_provisional_until_the_fifth_game(database):
    seen = []
    for _ in range(5):
        await changes.create(
            database, BLANK, change(rounds=[RoundResults(1, [Result(0, True), Result(1, False)], True)])
        )
        seen.append((await standings.profile(database, 5, "game", ADA.user_id)).tally.is_provisional)
    winner, loser = [await standings.profile(database, 5, "game", player.user_id) for player in (ADA, BEN)]
    assert seen == [True, True, True, True, False]
    assert list(winner.ratings) == sorted(set(winner.ratings))
    assert (len(winner.ratings), winner.ratings[0], winner.tally.rating + loser.tally.rating) == (6, 1000, 2000)


async def test_of_two_writers_only_one_gets_the_channel_or_the_move(database):
    async def winners(attempt):
        outcomes = await asyncio.gather(attempt(), attempt(), return_exceptions=True)
        return [isinstance(outcome, Outdated) for outcome in outcomes]

    assert await winners(lambda: changes.create(database, BLANK, change(Status.LIVE))) == [False, True]
    session = await sessions.live_in(database, 6)
    assert await winners(lambda: changes.save(database, session, change(Status.LIVE))) == [False, True]


async def test_a_moved_game_forgets_the_board_that_it_was_posting(database):
    session_id = await changes.create(database, BLANK, change(Status.LIVE))
    await boards.mark_pending(database, session_id, PendingPost(1, token="for the old channel"))
    assert await changes.move(database, session_id, Place(5, 7, 7))
    assert (await sessions.load(database, session_id)).board.pending is None


async def test_a_cancelled_transaction_is_rolled_back(database):
    written = asyncio.Event()

    async def write():
        async with database.transaction() as transaction:
            await transaction.execute("INSERT INTO heartbeats VALUES (0, 0)")
            written.set()
            await asyncio.sleep(60)

    task = asyncio.create_task(write())
    await written.wait()
    task.cancel()
    await database.write("INSERT INTO heartbeats VALUES (1, 0)")
    assert [row["shard_id"] for row in await database.read("SELECT * FROM heartbeats")] == [1]


async def test_forgetting_leaves_no_copy_behind_in_pages_that_have_been_rearranged(database):
    picker = random.Random(0)
    crowd = [Player(picker.getrandbits(60) | 2**60, "x" * picker.randrange(30), f"user{n}_") for n in range(3000)]
    beetles = [FinishedBeetle(seat, Design.surprise(seat, 0), "british") for seat in range(0, len(crowd), 3)]
    await database.write("PRAGMA synchronous = OFF")
    await changes.create(database, BLANK, change(players=crowd, rounds=[RoundResults(1, [], beetles=beetles)]))
    gone = picker.sample(crowd, 1000)
    for player in gone:
        await erasure.forget_person(database, player.user_id, None)
    await erasure.rewrite(database)
    assert await erasure.finish_wipes(database)
    content = b"".join(file.read_bytes() for file in database.path.parent.iterdir())
    on_disk = {
        player for player in crowd if player.user_id.to_bytes(8) in content or player.username.encode() in content
    }
    assert on_disk == set(crowd) - set(gone)
    assert set((await sessions.load(database, 1)).players.values()) == on_disk
    assert [tuple(row) for row in await database.write("PRAGMA foreign_keys")] == [(1,)]
