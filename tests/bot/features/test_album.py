import pytest

from bugbox.data import erasure, results
from bugbox.data.records import WITH_GUESTS, FinishedBeetle, Place, RoundResults, Title
from bugbox.games.beetle.design import Design
from bugbox.games.common import Result
from tests.bot.club import alts_of, labels_of, shown
from tests.bot.playing import beetle_round, roll_out

pytestmark = pytest.mark.bot(draws=False)
LADYBIRD = [FinishedBeetle(0, Design.of_species(0), "bille")]


async def album_of(club, who):
    answer = shown(await club.slash(who, "album"))
    assert not answer.ephemeral
    return alts_of(answer)[0]


async def test_the_stamp_goes_by_the_body_as_it_was_finished_and_out_when_one_is_forgotten(club):
    await beetle_round(club, pace="quick")
    while not (club.state.earned(0).body and club.state.earned(1).body):
        await club.tap(club.ada, "roll")
    for seat, body in enumerate((3, 5)):
        await club.forge(club.player(seat), f"looks:1::style:{seat}.1.body.{body}")
    await roll_out(club)
    seat = club.state.round.winner
    winner, loser = club.player(seat), club.player(1 - seat)
    assert f"1 of 17. Beetles: {('Weevil', 'Scarab')[seat]}." in await album_of(club, winner)
    assert "0 of 17" in await album_of(club, loser)

    await club.confirm(winner, await club.slash(winner, "forget-me"))
    assert club.query("SELECT * FROM albums") == []
    assert "0 of 17" in await album_of(club, winner)


async def test_a_walkover_is_no_beetle(club):
    await beetle_round(club)
    await club.confirm(club.ben, await club.slash(club.ben, "game leave"))
    assert club.state.round.is_walkover
    assert "0 of 17" in await album_of(club, club.ada)


async def test_it_gathers_from_every_place_and_neither_a_reset_nor_the_servers_deletion_takes_anything(club):
    database, direct = club.bot.database, Place(0, 1, 1)
    last_month = club.env.now().timestamp() - 32 * 86400
    await club.slash(club.ada, "beetle start")
    here = club.session_id
    await club.ada.user.slash("beetle start")
    async with database.transaction() as transaction:
        for session_id, place, finished in (
            (here, Place(club.guild.id, 2, 2), RoundResults(1, [Result(0, True, computer="hard")], beetles=LADYBIRD)),
            (here, Place(club.guild.id, 2, 2), RoundResults(2, [], title=Title(0, "bugball"), beetles=LADYBIRD)),
            (here + 1, direct, RoundResults(1, [Result(0, False, computer="easy")], beetles=LADYBIRD)),
            (here + 1, direct, RoundResults(2, [Result(0, True, computer=WITH_GUESTS)])),
            (here + 1, direct, RoundResults(3, [], title=Title(0, "beetle", counts=False))),
        ):
            await results.record(transaction, session_id, "bugball", place, finished, last_month)
        await transaction.execute("INSERT INTO puzzlers (user_id, best_streak) VALUES (?, 8)", (club.ada.id,))
    panel = shown(await club.slash(club.admin, "settings"))
    await club.forge(club.admin, "settings:::reset!:server", message=panel)
    assert club.query("SELECT 1 FROM titles WHERE counts") == []
    expected = (
        "7 of 17. Beetles: Ladybird ×3. Trophies: Drive champion, Month's champion, Cup champion. "
        "Robots earned: Hard. Puzzle streaks: 3 days, 7 days."
    )
    assert expected in await album_of(club, club.ada)
    await erasure.forget_server(database, club.guild.id)
    assert expected in await album_of(club, club.ada)


async def test_a_month_is_there_as_soon_as_it_is_over(club):
    await club.slash(club.ada, "beetle start")
    async with club.bot.database.transaction() as transaction:
        won, at = RoundResults(1, [Result(0, True)]), club.env.now().timestamp() - 32 * 86400
        await results.record(transaction, club.session_id, "beetle", Place(club.guild.id, 2, 2), won, at)
    assert "Trophies: Month's champion." in await album_of(club, club.ada)


async def test_a_tap_shows_ones_own_in_private_and_posts_it_once(club):
    opened = shown(await club.tap(club.ben, "My album", shown(await club.slash(club.ada, "album"))))
    assert opened.ephemeral
    assert "Ben" in alts_of(opened)[0]
    assert "Post it here" in labels_of(opened)
    for _ in range(2):
        await club.forge(club.ben, "album:::post:", message=opened)
    assert ["Ben" in alts_of(message)[0] for message in club.messages()] == [False, True]
