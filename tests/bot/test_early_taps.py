"""Taps that are made before the new board has arrived."""

import copy

import pytest

from bugbox.games.bugball.match import Lateness
from tests.bot.club import ids_of, private
from tests.bot.playing import beetle_round, bugball_game, due, roll_out

pytestmark = pytest.mark.bot(draws=False)


class OldBoard:
    """The board as it is now, to tap on after it has changed."""

    def __init__(self, club):
        self.club, self.message = club, club.board()
        self.ids = ids_of(self.message)
        self.components = copy.deepcopy(club.env.backend.get_message(club.channel.id, self.message.id).components)

    async def tap(self, who, ending):
        custom_id = next(one for one in self.ids if one.endswith(ending) or one.split(":")[3] == ending)
        return await self.club.forge(who, custom_id, message=self.message, components=self.components)


def is_silent(result):
    return not (result.ephemeral or result.followups)


@pytest.mark.parametrize("verb", ["roll", "auto", "pace"])
async def test_a_double_tap_in_beetle_is_played_once_and_the_repeat_is_silent(club, verb):
    await beetle_round(club, pace="quick")
    old = OldBoard(club)
    await old.tap(club.ada, verb)
    once = club.snapshot()
    assert is_silent(await old.tap(club.ada, verb))
    assert club.snapshot() == once


async def test_someone_elses_tap_on_the_same_old_board_is_played(club):
    await beetle_round(club, pace="quick")
    old = OldBoard(club)
    for member in (club.ada, club.ben):
        await old.tap(member, "roll")
    assert len(club.state.round.rolls) == 4


async def test_going_back_to_an_earlier_choice_on_an_old_board_is_no_repeat(club):
    await club.slash(club.ada, "beetle start")
    old = OldBoard(club)
    menu = f"beetle:{club.session_id}::length:"
    options = [{"label": length, "value": length} for length in "35"]
    old.components.append({"type": 1, "components": [{"type": 3, "custom_id": menu, "options": options}]})
    for length in ("3", "5", "3"):
        await club.forge(club.ada, menu, [length], components=old.components)
    assert club.state.target == 3


async def test_a_roll_just_after_the_round_and_a_second_start_are_silent(club):
    await club.slash(club.ada, "beetle start", pace="quick", wins=1)
    await club.tap(club.ben, "Join")
    lobby = OldBoard(club)
    await lobby.tap(club.ada, "round")
    assert is_silent(await lobby.tap(club.ben, "round"))
    assert "being played" in private(await lobby.tap(club.cy, "join"))
    rolling = OldBoard(club)
    await roll_out(club)
    assert is_silent(await club.forge(club.ben, rolling.ids[0]))
    await club.env.advance_time(10)
    assert "game is over" in private(await club.forge(club.cy, rolling.ids[0]))


async def test_a_double_tap_in_bugball_is_played_once(club):
    player, _ = await bugball_game(club)
    for verb in ("who", "choose"):
        old = OldBoard(club)
        await old.tap(player, verb)
        once = club.snapshot()
        assert is_silent(await old.tap(player, verb))
        assert club.snapshot() == once


async def test_steering_taps_on_an_old_board_all_count_in_order(club):
    player, _ = await bugball_game(club)
    position = club.state.position
    runner = max(position.unmoved, key=lambda piece: position.field.depth(piece.team, piece.at))
    ahead = 0 if position.turn.forward > 0 else 180
    await OldBoard(club).tap(player, f"who:{runner.id}")
    await club.tap(player, "Steer")
    await OldBoard(club).tap(player, f"flip:{ahead}")
    old = OldBoard(club)
    for ending in ("turn:2", "turn:2", "turn:2", f"flip:{ahead}", "turn:15", "unflip:", "turn:2"):
        assert is_silent(await old.tap(player, ending))
    assert f"{ahead + 8}° · " in club.text()
    await old.tap(player, "confirm")
    assert club.state.position.piece(runner.id).moved


async def test_a_control_that_the_next_board_offers_unchanged_is_played(club):
    player, waiting = await bugball_game(club)
    old = OldBoard(club)
    await old.tap(player, "who")
    await old.tap(player, "end_turn")
    assert due(club) is waiting


async def test_a_tap_that_might_mean_something_else_is_refused(club):
    player, waiting = await bugball_game(club)
    await club.tap(player, "who")
    first_choices = ids_of(club.board(), "choose")
    end_turn = ids_of(club.board(), "end_turn")[0]
    await club.tap(player, "Back")
    await club.tap(player, ids_of(club.board(), "who")[1])
    assert "board changed" in await club.refused(club.forge(player, first_choices[0]))
    for member in (player, waiting):
        await club.tap(member, "End turn")
    assert "board changed" in await club.refused(club.forge(player, end_turn))


@pytest.mark.bot(tick=120)
async def test_a_reminder_that_could_not_be_posted_spoils_no_tap(club):
    player, waiting = await bugball_game(club)
    club.env.inject_error("*", "/channels/*", status=403, code=50013, times=None)
    await club.env.advance_time(600)
    assert (club.state.lateness, "Still there?" in club.text()) == (Lateness.REMINDED, False)
    club.env.backend.faults.clear()
    await club.restart()
    await club.tap(player, "End turn")
    assert due(club) is waiting


async def test_a_board_whose_menu_refuses_a_choice_is_sent_again(club):
    await club.slash(club.ada, "beetle start")
    before = ids_of(club.board())
    # Only a lobby that an earlier release posted has menus.
    result = await club.forge(club.ben, f"beetle:{club.session_id}::length:", ["5"])
    assert "Join" in private(result)
    answer = next(one.json for one in reversed(club.env.http_requests) if one.path.endswith("/callback"))
    assert answer["type"] == 7
    assert ids_of(club.board()) == before
