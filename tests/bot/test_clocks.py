import pytest

from bugbox.games.beetle.match import Ending
from bugbox.games.bugball.match import Lateness
from tests.bot.club import labels_of, mentions, private
from tests.bot.playing import beetle_round, bugball_game, due, two_turns_each
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)
MINUTE, HOUR, DAY = 60, 3600, 86400


async def test_beetle_rolls_for_an_absent_player_and_mentions_them_once(club):
    await beetle_round(club)
    for _ in range(6):
        if club.state.due.number == 1:
            assert "<t:" in club.text()
            await club.env.advance_time(50)
        await club.tap(club.ada, "roll")
    assert club.state.round.sheet(1).rolls >= 6
    assert mentions(club) == [club.ben.id]
    assert "Away" in club.text()
    await club.tap(club.ben, "roll")
    assert "Away" not in club.text()


@pytest.mark.bot(tick=120)
async def test_beetle_stops_to_ask_when_nobody_is_there_and_in_the_end_frees_the_channel(club):
    await beetle_round(club)
    await club.env.advance_time(10 * MINUTE)
    assert f"{club.ada.mention}, is anybody there" in club.text()
    assert mentions(club) == [club.ada.id]
    assert len(club.state.round.rolls) == 2
    await club.tap(club.ben, "roll")
    assert not club.state.paused
    await club.env.advance_time(HOUR)
    assert club.state.ending is Ending.EXPIRED
    assert recount(club.path) == []
    assert not (await club.slash(club.cy, "beetle start")).ephemeral


@pytest.mark.bot(tick=30)
async def test_bugball_reminds_once_and_then_lets_the_opponent_claim(club):
    player, waiting = await bugball_game(club)
    earlier = len(mentions(club))
    await club.env.advance_time(3 * MINUTE)
    await club.tap(player, "who")
    await club.env.advance_time(1.5 * MINUTE)
    assert "Still there?" in club.text()
    assert "only when" in await club.refused(club.slash(waiting, "bugball claim"))
    await club.env.advance_time(2.5 * MINUTE)
    assert mentions(club)[earlier:] == [player.id, waiting.id]
    assert waiting.mention in club.text()
    assert "only when" in await club.refused(club.tap(player, "Claim the win"))
    await club.tap(waiting, "Claim the win")
    assert "ran out of time" in club.text()


@pytest.mark.bot(tick=240)
async def test_walking_away_from_bugball_loses_it(club):
    await bugball_game(club)
    await two_turns_each(club)
    stalled = club.state.due
    await club.env.advance_time(HOUR)
    assert club.query("SELECT seat FROM results WHERE NOT won") == [(stalled,)]


@pytest.mark.bot(tick=240)
@pytest.mark.parametrize("game", ["beetle", "bugball"])
async def test_a_forgotten_lobby_frees_the_channel(club, game):
    await club.slash(club.ada, f"{game} start")
    await club.env.advance_time(36 * MINUTE)
    assert labels_of(club.board()) == ([] if game == "beetle" else ["Play the computer", "Leave it open"])
    assert not (await club.slash(club.ben, f"{game} start")).ephemeral


@pytest.mark.bot(tick=10)
async def test_downtime_is_not_held_against_a_player(club):
    await bugball_game(club)
    await club.env.advance_time(3 * MINUTE)
    await club.restart(downtime=DAY)
    await club.env.advance_time(40)
    assert club.state.lateness is Lateness.ON_TIME
    [(deadline,)] = club.query("SELECT deadline FROM sessions")
    assert f"<t:{round(deadline) + 2 * MINUTE}:R>" in club.text()
    await club.env.advance_time(40)
    assert club.state.lateness is Lateness.REMINDED


@pytest.mark.bot(tick=30)
async def test_nor_is_a_dropped_gateway(club):
    await bugball_game(club)
    await club.bot.on_shard_disconnect(0)
    await club.env.advance_time(10 * MINUTE)
    await club.bot.on_shard_resumed(0)
    await club.env.advance_time(3 * MINUTE)
    assert club.state.lateness is Lateness.ON_TIME


@pytest.mark.bot(tick=HOUR)
async def test_a_slow_game_gets_a_thread_and_a_day_a_turn(club):
    assert "own thread" in private(await club.slash(club.ada, "bugball start", clock="slow"))
    [thread] = club.channel.threads
    await club.tap(club.ben, "Quick start", club.board(thread))
    await two_turns_each(club, thread)
    await club.env.advance_time(19 * HOUR)
    assert club.state.lateness is Lateness.ON_TIME
    await club.env.advance_time(2 * HOUR)
    assert "Still there?" in club.text(thread)
    await club.slash(due(club), "bugball resign", thread)
    assert club.query("SELECT DISTINCT home_id FROM tallies ORDER BY 1") == [(0,), (club.channel.id,)]


@pytest.mark.bot(tick=HOUR)
async def test_slow_beetle_calls_whoever_is_next(club):
    await club.slash(club.ada, "beetle start", clock="slow")
    [thread] = club.channel.threads
    await club.slash(club.ben, "game join", thread)
    await club.slash(club.ada, "beetle round", thread)
    await club.slash(club.player(club.state.due.number), "beetle roll", thread)
    assert mentions(club)[-1] == club.player(club.state.due.number).id
    assert not (await club.slash(club.cy, "beetle start")).ephemeral
