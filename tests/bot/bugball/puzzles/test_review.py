import re
import sqlite3
from contextlib import closing
from functools import partial

import pytest

from bugbox.bot.bugball.puzzles import review
from bugbox.games.bugball.actions import EndTurn, LineUp, Move, PlaceBall
from bugbox.games.bugball.formations import draft_of
from bugbox.sessions.bugball.puzzles import reviews
from bugbox.sessions.bugball.puzzles.exercise import Exercise, ExerciseKind, first_try
from bugbox.sessions.bugball.puzzles.lessons import lesson
from bugbox.sessions.codec import encode
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import alts_of, id_for, ids_of, labels_of, private, shown
from tests.bot.playing import bugball_game, due, score, team_game
from tests.releases.offered import RELEASES
from tests.releases.stored import restore

pytestmark = pytest.mark.bot(draws=False)


def play(actions, update):
    for action in actions:
        update.act_for(update.state.due, action)


async def pass_up_three_goals(club):
    """From a full set-up: Hop could score in turns 2, 4 and 6, but stands still. Returns the last."""
    position = club.state.position
    field, starter = position.field, position.starter
    first = {"moss": (3, 2.5), "fizz": (3, 1.5), "tusk": (3, 0.5), "grom": (2, 0.5), "wump": (2, 1.5)}
    second = {"hop": (5.5, 2.5), "zip": (5.5, 1.5), "pip": (5.5, 0.5), "ember": (6.5, 0.5), "bram": (6.5, 1.5)}
    teams = {starter: first, starter.other: second}
    actions = [
        # The last pick is made by itself.
        *draft_of(position, {team: list(spots) for team, spots in teams.items()})[:-1],
        *(LineUp({who: field.spot(team, *at) for who, at in spots.items()}) for team, spots in teams.items()),
        PlaceBall(field.spot(starter, 5.2, 5)),
        Move("moss", (90,)),
        *[EndTurn()] * 6,
    ]
    await club.bot.parts.service.apply(club.session_id, None, partial(play, actions))
    await club.env.settle()
    return 6


@pytest.fixture(autouse=True)
def patient(monkeypatch):
    monkeypatch.setattr(review, "PATIENCE_SECONDS", 60)


async def game_with_a_missed_goal(club):
    """Returns the review of whoever missed it, and the turn's number. The other has resigned."""
    await bugball_game(club, "Full set-up")
    number = await pass_up_three_goals(club)
    misser = club.player(1 - club.state.due)
    await club.confirm(due(club), await club.slash(due(club), "game leave"))
    return Phone(club, misser, await club.tap(misser, "Review")), number


async def test_a_missed_goal_is_named_explained_and_can_be_tried(club):
    phone, number = await game_with_a_missed_goal(club)
    stored = club.snapshot()
    assert "for the two who played" in private(await club.tap(club.cy, "Review"))
    assert "A graph of your chance to win" in alts_of(phone.message)[0]
    await phone.tap(id_for(phone.message, "better", number))
    assert "had a certain goal" in phone.text
    assert re.match(r"Played, \d+%: Nobody moved\. Better, 100%: .* kicked it in", alts_of(phone.message)[0])
    played = re.search(r"\d+%", alts_of(phone.message)[0])[0]
    await phone.tap("watch_better")
    assert "An animation of the better play" in alts_of(phone.message)[0]

    await phone.tap("Compare", "try")
    assert "Aim for 100%" in phone.text
    end_turn = phone.id_of("end_turn")
    await phone.tap(end_turn)
    await phone.forge(end_turn)
    assert f"Not yet: that gives you {played} to win, and mine gives 100%." in phone.text
    await phone.tap("Try again", "rest")
    await club.restart()
    await phone.tap("Try again")
    await phone.follow_hints()
    assert "✅ That gives you 100% to win: as good as mine." in phone.text

    await phone.tap("graph", "All turns", "last")
    assert "resigned" in phone.text
    await phone.tap("previous", "What was better?")
    assert f"Turn {number}" in phone.text
    assert (club.snapshot(), club.query("SELECT * FROM puzzle_days")) == (stored, [])

    other = club.ben if phone.who is club.ada else club.ada
    assert f"review:{club.session_id}::better:{number}" not in ids_of(shown(await club.tap(other, "Review")))


async def test_a_release_s_try_it_and_its_half_played_board_still_work(club):
    phone, number = await game_with_a_missed_goal(club)
    for verb in ("try", "try_reply"):
        await phone.forge(f"review:{club.session_id}::{verb}:{number}")
        assert "Aim for 100%" in phone.text
    await phone.forge(f"review:{club.session_id}::refresh:{number}")
    assert f"Turn {number} of" in phone.text

    old = Exercise(ExerciseKind.REVIEW, *lesson(4).puzzle[:2], number=1, session_id=club.session_id)
    with closing(sqlite3.connect(club.path)) as database, database:
        database.execute("UPDATE puzzle_boards SET state = ?, controls = NULL", (encode(first_try(old)),))
    [(board_id,)] = club.query("SELECT id FROM puzzle_boards")
    await phone.forge(f"puzzle:{board_id}::show:")
    await phone.follow_hints()
    assert "That was a certain goal" in phone.text
    await phone.tap("Review")
    assert "Turn 1" in phone.text


async def test_a_review_that_has_to_wait_says_so_and_can_be_stepped_through(club, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_WEIGHED_AT_ONCE", 0)
    phone, _number = await game_with_a_missed_goal(club)
    await phone.tap("All turns", "next", "graph")
    assert "still weighing" in phone.text
    monkeypatch.setattr(reviews, "MOST_WEIGHED_AT_ONCE", 1)
    await phone.tap("Refresh")
    assert "Your worst turn" in phone.text


async def test_a_guest_has_a_review_of_their_own(club):
    await club.slash(club.ada, "bugball start")
    await club.ada.submit_modal(await club.tap(club.ada, "guest"), {"0": "Kid"})
    await club.tap(club.ada, "Full set-up")
    number = await pass_up_three_goals(club)
    misser = club.state.position.turn.other
    who_resigns = (await club.slash(club.ada, "game leave")).response
    await club.tap(club.ada, ids_of(who_resigns)[0], who_resigns)
    phone = Phone(club, club.ada, await club.tap(club.ada, "Review"))
    for team in (club.state.challenger, club.state.challenger.other):
        assert team.title() in phone.text.splitlines()[0]
        assert (f"Turn {number}" in labels_of(phone.message)) == (team is misser)
        await phone.tap(team.other.title())


async def test_team_mates_read_their_side_s_review(club):
    await team_game(club, [club.ada, club.cy], [club.ben])
    await club.confirm(club.ben, await club.slash(club.ben, "game leave"))
    ada, cy, ben = [private(await club.tap(who, "Review")) for who in (club.ada, club.cy, club.ben)]
    assert ada == cy
    assert ("Blue" in ada, "Red" in ben, "when it ended" in ada) == (True, True, True)


async def test_someone_who_left_their_side_is_not_told_that_they_won(club):
    await team_game(club, [club.ada, club.cy], [club.ben])
    await club.confirm(club.cy, await club.slash(club.cy, "game leave"))
    await score(club, 0)
    assert "Your side won" in private(await club.tap(club.cy, "Review"))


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
    assert "You won" in phone.text
    await phone.tap("All turns", "last", "watch")
    assert f"**{winner.name.title()}** wins!" in phone.text
