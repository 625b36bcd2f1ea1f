"""What Bugball's board and questions say is what happens, and what is stored."""

import pytest
from msgspec.structs import replace

from bugbox.bot.bugball.commentary import describe
from bugbox.bot.bugball.story import in_brief, last_action, told
from bugbox.games.bugball.events import BallStop, Crawled, Kicked, Moved, Pushed, Returned, TurnPassed
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.marks import Overlay
from bugbox.sessions.bugball.puzzles.lessons import lesson
from tests.bot.club import alts_of, labels_of, private, text_of
from tests.bot.playing import bugball_game, due, two_turns_each
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


async def more(club, member):
    return (await club.tap(member, "More…")).response


async def test_an_early_resignation_counts_for_nobody(club):
    await bugball_game(club)
    question = await club.slash(club.ben, "game leave")
    assert "counts for nobody" in private(question)
    await club.confirm(club.ben, question)
    assert "counts for nobody" in club.text()
    assert club.query("SELECT * FROM results") == club.query("SELECT * FROM ratings") == []
    assert recount(club.path) == []


async def test_a_question_is_asked_again_when_the_game_has_come_to_count(club):
    await bugball_game(club)
    question = await club.slash(club.ben, "game leave")
    await two_turns_each(club)
    assert "counts as a lost game" in await club.refused(club.confirm(club.ben, question))
    await club.confirm(club.ben, question)
    assert "Ratings" in club.text()
    assert "nobody" not in club.text()


async def test_offer_a_draw_never_ends_the_game_and_more_says_accept(club):
    player, waiting = await bugball_game(club)
    opened_earlier = await more(club, player)
    await club.tap(waiting, "Offer a draw", await more(club, waiting))
    assert labels_of(await more(club, waiting)) == ["How to play", "Resign"]
    assert "Accept it, and end the game?" in await club.refused(club.tap(player, "Offer a draw", opened_earlier))
    await club.tap(player, "End turn")
    await club.tap(waiting, "End turn")
    assert "offers a draw" in club.text()
    assert "Draws, and wins without a goal, count from two turns each" in private(await club.tap(player, "Accept…"))
    await club.tap(player, "Accept the draw", await more(club, player))
    assert "A draw, by agreement" in club.text()
    assert club.query("SELECT * FROM results") == []


async def test_accepting_an_offer_that_has_lapsed_makes_no_new_one(club):
    player, waiting = await bugball_game(club)
    await club.slash(player, "bugball draw")
    panel = await more(club, waiting)
    await club.tap(player, "End turn")
    await club.tap(waiting, "End turn")
    assert "has lapsed" in await club.refused(club.tap(waiting, "Accept the draw", panel))


async def test_decline_does_not_withdraw_a_challenge_unasked(club):
    await club.slash(club.ada, "bugball start", opponent=club.ben)
    assert "for someone else" in await club.refused(club.tap(club.cy, "Decline"))
    question = await club.tap(club.ada, "Decline")
    assert "Withdraw it?" in text_of(question.response)
    await club.confirm(club.ada, question)
    assert "was withdrawn" in club.text()


async def test_the_alt_text_follows_the_set_up(club):
    await bugball_game(club, "Full set-up")
    while club.state.position.pool:
        await club.tap(due(club), "pick")
    team = club.state.position.turn
    [planned] = alts_of(club.board())
    assert f"To line up: {team.title()}." in planned
    assert f"{team.other.title()}, not lined up: " in planned
    spots = planned.partition("as planned so far: ")[2].partition(".")[0]
    await club.tap(due(club), "Line up")
    assert f"{team.title()}: {spots}." in alts_of(club.board())[0]
    await club.confirm(club.admin, await club.slash(club.admin, "game end"))
    assert "To " not in alts_of(club.board())[0]


def test_a_turn_is_told_in_its_order():
    at = Point(4.5, 4.5)

    def moved(who):
        return Moved(who, (at, at), at, (), False)

    crawl, long_crawl = (Crawled(90, (at, Point(x, 4.5)), BallStop.FREE) for x in (4.9, 5.5))
    turn = [Returned("pip", at), moved("pip"), moved("zip"), Kicked("zip", (at, at), BallStop.FREE), long_crawl]
    turn += [moved("tusk"), Pushed("tusk", "wump", (at, at), None), moved("hop"), moved("bram"), TurnPassed(Team.RED)]
    assert told(Field(), turn) == [
        "Pip came back beside the goal.",
        "Pip went to e5.",
        "Zip kicked to e5. The bug crawled to f5.",
        "Tusk pushed Wump over the edge!",
        "Hop and Bram moved.",
    ]
    short, long = (last_action([*turn[:4], *crawls]) for crawls in ([crawl], [crawl, long_crawl]))
    assert told(Field(), short) == ["Zip kicked to e5. The bug hardly crawled."]
    assert told(Field(), long) == ["Zip kicked to e5. The bug crawled over someone, to f5."]
    assert [in_brief(Field(), turn[:end]) for end in (1, 2, 3, 6, 10)] == [
        "",
        "Pip went to e5.",
        "2 characters moved.",
        "Zip kicked. The bug crawled to f5.",
        "Tusk pushed Wump over the edge!",
    ]


def test_a_picture_is_described_without_an_empty_team_and_with_its_goal():
    position = lesson(1).start
    assert describe(position, Overlay(), is_over=False).endswith("The ball is on e5. Blue: Pip c2.")
    assert "The ball is in the goal." in describe(replace(position, ball=Point(3.5, 8.1)), Overlay(), is_over=True)
