from functools import partial

import pytest

from bugbox.bot.bugball.puzzles import review
from bugbox.games.bugball.actions import EndTurn
from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.tactics import sure_shot
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import BUTTON, SELECT, parts, private
from tests.bot.playing import bugball_game, due
from tests.releases.offered import RELEASES
from tests.releases.stored import restore

pytestmark = pytest.mark.bot(draws=False)


def play(actions, update):
    for action in actions:
        update.act_for(update.state.due, action)


def tries(phone):
    return {button["custom_id"].split(":")[3]: button["emoji"]["name"] for button in parts(phone.message, BUTTON)}


async def play_until_a_goal_is_passed_up(club):
    """Returns the number of that turn."""
    while True:
        match = club.state
        position = match.position
        has_shot = not (match.this_turn or position.returning) and any(
            sure_shot(position, one) for one in position.unmoved
        )
        actions = [EndTurn()] if has_shot else advise(position, Level.EASY, 1)
        await club.bot.parts.service.apply(club.session_id, None, partial(play, actions))
        if has_shot:
            await club.env.settle()
            return position.turn_number


async def test_a_missed_goal_is_marked_and_can_be_tried(club, monkeypatch):
    monkeypatch.setattr(review, "PATIENCE_SECONDS", 60)
    await bugball_game(club)
    number = await play_until_a_goal_is_passed_up(club)
    misser = club.player(1 - club.state.due)
    await club.confirm(loser := due(club), await club.slash(loser, "game leave"))
    assert "for the two who played" in private(await club.tap(club.cy, "Review"))
    stored = club.snapshot()

    phone = Phone(club, misser, await club.tap(misser, "Review"))
    assert "Turn 1 of" in phone.text
    assert {str(number - 1), str(number)} <= {option["value"] for option in parts(phone.message, SELECT)[0]["options"]}
    await club.choose(misser, "moment", str(number - 1), phone.message)
    assert "They left you a certain goal" in phone.text
    assert tries(phone)["try_reply"] == "⚠️"
    await phone.tap("next")
    assert "You missed a certain goal" in phone.text
    assert tries(phone)["try"] == "❗"

    other = Phone(club, loser, await club.tap(loser, "Review"))
    await club.choose(loser, "moment", str(number - 1), other.message)
    assert "You left them a certain goal" in other.text
    assert tries(other)["try_reply"] == "⚠️"
    await other.tap("next")
    assert "They missed a certain goal" in other.text
    assert tries(other)["try"] == "❗"

    await phone.tap("try")
    await phone.follow_hints()
    assert "That was a certain goal" in phone.text
    await phone.tap("turn", "last")
    assert ("resigned" in phone.text, "missed" in phone.text) == (True, False)
    assert (club.snapshot(), club.query("SELECT * FROM puzzle_days")) == (stored, [])


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
async def test_a_game_that_a_release_stored_can_be_reviewed(club, release):
    await restore(club, (release / "database.sql").read_text("utf-8"), 1)
    [(session_id, user_id)] = club.query(
        """SELECT session_id, user_id FROM results JOIN people ON people.id = person_id
           WHERE game = 'bugball' AND won ORDER BY results.id LIMIT 1"""
    )
    winner = next(member for member in (club.ada, club.ben, club.cy) if member.id == user_id)
    phone = await Phone.puzzle(club, winner)
    await phone.forge(f"review:{session_id}::open:")
    await phone.tap("last", "watch")
    assert f"**{winner.name.title()}** wins!" in phone.text
