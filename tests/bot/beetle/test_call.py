"""The winner's own call of “Beetle!”."""

import pytest

from bugbox.games.beetle.call import Call
from tests.bot.beetle.test_draw_mine import begin, has_ended, roll_until
from tests.bot.club import BUTTON, alts_of, ids_of, labels_of, parts, shown
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)
GAMES = [("beetle start", {}), ("beetle start", {"wins": 1}), ("beetle drive", {}), ("beetle drive", {"rounds": 1})]
EACH = pytest.mark.parametrize(("command", "options"), GAMES, ids=["round", "match", "drive's round", "drive"])


async def to_the_call(club, command, options):
    """Returns the winner, and the other."""
    await begin(club, command, **options)
    await roll_until(club, has_ended)
    [seat] = [seat for seat in (0, 1) if club.state.earned(seat).size == 12]
    return club.player(seat), club.player(1 - seat)


def is_settled(club, options):
    return bool(ids_of(club.board(), "rematch")) == bool(options) and not ids_of(club.board(), "call")


@EACH
async def test_it_is_won_already_and_neither_more_rolls_nor_another_player_can_make_the_call(club, command, options):
    winner, other = await to_the_call(club, command, options)
    assert club.query("SELECT user_id FROM kept_beetles") == [(winner.id,)]
    first, *_others = parts(club.board(), BUTTON)
    *small, big = labels_of(club.board())
    assert (small, "Beetle!" in big, first["disabled"]) == (["Roll", "Play on"], True, True)

    before = club.snapshot()
    for who in (winner, other, winner):
        assert not (await club.forge(who, first["custom_id"])).followups
    assert club.snapshot() == before
    assert "That call belongs to" in await club.refused(club.tap(other, "call"))

    [button] = ids_of(club.board(), "call")
    await club.tap(winner, "call")
    assert (club.state.call, is_settled(club, options), "📒" in club.text()) == (Call.MADE, True, True)
    before = club.snapshot()
    assert not (await club.forge(winner, button)).followups
    assert (club.snapshot(), recount(club.path)) == (before, [])


@EACH
async def test_after_a_restart_the_bot_calls_in_a_few_seconds(club, command, options):
    await to_the_call(club, command, options)
    await club.restart()
    await club.env.advance_time(4)
    assert ids_of(club.board(), "call")
    await club.env.advance_time(10)
    assert (club.state.call, is_settled(club, options)) == (Call.MISSED, True)
    assert club.query("SELECT count(*) FROM kept_beetles") == [(1,)]


@EACH
async def test_another_player_can_play_on_but_no_onlooker(club, command, options):
    _winner, other = await to_the_call(club, command, options)
    await club.refused(club.tap(club.cy, "Play on"))
    await club.tap(other, "Play on")
    assert (club.state.call, is_settled(club, options)) == (Call.MISSED, True)
    assert "makes the call" not in alts_of(club.board())[0]


async def test_a_champion_who_leaves_before_the_last_call_is_warned_of_no_loss(club):
    winner, _other = await to_the_call(club, "beetle drive", {"rounds": 1})
    assert not ids_of(shown(await club.slash(winner, "game leave")), "leave")
    assert club.query("SELECT count(*) FROM titles") == [(1,)]


async def test_a_round_that_is_started_meanwhile_leaves_a_result_with_the_bots_call(club):
    _winner, other = await to_the_call(club, "beetle start", {})
    result = club.board().id
    await club.slash(other, "beetle round")
    [old] = [message for message in club.messages() if message.id == result]
    assert ("I call for" in parts(old, 10)[0]["content"], club.state.round_number) == (True, 2)


@pytest.mark.parametrize(("command", "options"), GAMES[1::2])
async def test_a_last_call_keeps_no_new_game_out(club, command, options):
    await to_the_call(club, command, options)
    await club.slash(club.cy, "beetle start")
    assert club.query("SELECT status FROM sessions") == [("finished",), ("live",)]
    assert ids_of(club.board_of(1), "rematch")


@pytest.mark.parametrize(("command", "options"), GAMES[1::2])
async def test_a_rematch_asked_for_during_the_last_call_is_of_that_game(club, command, options):
    _winner, other = await to_the_call(club, command, options)
    await club.slash(other, "game rematch")
    assert (club.session_id, club.state.rematch_of) == (2, 1)
