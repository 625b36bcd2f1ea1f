"""With several sessions in one channel, a command never acts on a guess."""

import pytest

from tests.bot.club import forbid, ids_of, labels_of, private, shown
from tests.bot.playing import bugball_game

pytestmark = pytest.mark.bot(draws=False)


def statuses(club):
    return [status for (status,) in club.query("SELECT status FROM sessions ORDER BY id")]


async def test_a_moderator_ends_her_own_planned_drive_and_not_a_strangers_game(club):
    await club.slash(club.admin, "beetle drive", when="2h")
    at = club.state.plan.at
    await club.tap(club.admin, "Leave")
    await bugball_game(club)
    question = await club.slash(club.admin, "game end")
    assert all(words in private(question) for words in ("Beetle Drive", f"<t:{at:.0f}:F>"))
    await club.confirm(club.admin, question)
    assert statuses(club) == ["dropped", "live"]
    assert "Bugball · **Ada** and **Ben** · last played" in private(await club.slash(club.admin, "game end"))


@pytest.mark.parametrize("verb", ["end", "leave"])
async def test_with_several_of_her_own_she_chooses(club, verb):
    await club.slash(club.admin, "beetle drive", when="2h")
    await club.slash(club.admin, "bugball cup", when="3h")
    before, choice = club.snapshot(), shown(await club.slash(club.admin, f"game {verb}"))
    assert (labels_of(choice), club.snapshot()) == (["1 · Beetle Drive", "2 · Bugball cup"], before)
    await club.tap(club.admin, "2 · Bugball cup", choice)
    if verb == "end":
        await club.tap(club.admin, "End it", choice)
    assert [club.state_of(one).is_playing(0) and not club.state_of(one).ending for one in (1, 2)] == [True, False]


async def test_joining_asks_which_when_two_have_room(club):
    await club.slash(club.admin, "beetle drive", when="2h")
    await club.slash(club.ada, "beetle start")
    choice = shown(await club.slash(club.ben, "game join"))
    await club.tap(club.ben, "2 · Beetle Drive", choice)
    await club.slash(club.ben, "game join")
    assert [len(club.state_of(one).players) for one in (1, 2)] == [2, 2]
    assert "more than one game" in await club.refused(club.slash(club.ben, "beetle guest", name="Tot"))


async def in_a_cups_match_and_an_ordinary_game(club):
    """Returns someone who plays in both, and their ids."""
    forbid(club, create_public_threads=True)
    await club.restart()
    await club.slash(club.admin, "bugball cup", when="2h")
    for member in (club.ada, club.ben, club.cy):
        await club.tap(member, "Join")
    await club.tap(club.admin, "Leave")
    await bugball_game(club)
    await club.tap(club.admin, "Start now", club.board_of(1))
    return next(one for one in (club.ada, club.ben) if seat_in(club, 3, one) is not None), (2, 3)


def seat_in(club, session_id, member):
    query = "SELECT seat FROM seats JOIN people ON id = person_id WHERE session_id = ? AND user_id = ?"
    return next((seat for (seat,) in club.query(query, session_id, member.id)), None)


async def give_the_turn(club, session_id, member, *, is_theirs):
    if (club.state_of(session_id).due == seat_in(club, session_id, member)) != is_theirs:
        due = club.state_of(session_id).due
        mover = next(one for one in (club.ada, club.ben, club.cy) if seat_in(club, session_id, one) == due)
        await club.tap(mover, "end_turn", club.board_of(session_id))


@pytest.mark.parametrize("meant", [2, 3])
async def test_a_typed_move_goes_to_the_game_in_which_it_is_their_turn(club, meant):
    member, games = await in_a_cups_match_and_an_ordinary_game(club)
    for one in games:
        await give_the_turn(club, one, member, is_theirs=one == meant)
    own = {piece.id for piece in club.state_of(meant).position.unmoved}
    assert {one["value"] for one in await member.autocomplete(club.channel, "bugball move", "who", "")} == own
    await club.slash(member, "game show")
    assert ids_of(club.messages()[-1], "who")[0].startswith(f"bugball:{meant}:")
    before = [club.state_of(one).position.turn_number for one in games]
    await club.slash(member, "bugball end-turn")
    after = [club.state_of(one).position.turn_number for one in games]
    assert [one for one, then, now in zip(games, before, after, strict=True) if now > then] == [meant]


async def test_what_fits_both_games_is_played_in_neither(club):
    member, games = await in_a_cups_match_and_an_ordinary_game(club)
    for one in games:
        await give_the_turn(club, one, member, is_theirs=True)
    for command in ("bugball end-turn", "bugball resign", "bugball draw"):
        assert "more than one game" in await club.refused(club.slash(member, command))


async def test_every_game_that_fits_can_be_chosen_and_turning_a_page_plays_nothing(club):
    for hours in range(1, 8):
        await club.slash(club.admin, "beetle drive", when=f"{hours}h")
    choice = shown(await club.slash(club.ben, "game join"))
    for _ in range(2):
        await club.tap(club.ben, "Next", choice)
    await club.tap(club.ben, "7 · Beetle Drive", choice)
    assert [len(club.state_of(one).players) for one in range(1, 8)] == [1] * 6 + [2]
    choice = shown(await club.slash(club.cy, "game join"))
    club.query("UPDATE sessions SET status = 'dropped' WHERE id > 1")
    await club.refused(club.tap(club.cy, "Next", choice))
    assert labels_of(choice) == ["1 · Beetle Drive", "Menu"]
