"""What Beetle's board and questions say is what happens, and what is stored."""

import itertools
import re

import pytest
from msgspec.structs import replace

from bugbox.bot.beetle import board, panels, quips, results
from bugbox.games.beetle.parts import BILLE, FACES, TABLES, Miss
from bugbox.language import LANGUAGES, speaking
from bugbox.sessions.codec import encode
from tests.bot import phone
from tests.bot.club import alts_of, ids_of, labels_of, parts, private, text_of
from tests.bot.playing import beetle_round, panel, roll_out, roll_to_half_a_beetle, tap_in
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    """Only the words are read here, and pictures would take most of the time."""
    for module, name in ((board, "draw_board"), (panels, "draw_odds"), (results, "animate_match")):
        monkeypatch.setattr(module, name, lambda *_: b"picture")


def stored(club):
    return club.query("SELECT seat, won FROM results ORDER BY seat")


async def summary(club):
    return parts((await club.slash(club.cy, "game replay")).response, 3)[0]["options"][0]["label"]


async def test_a_walk_out_before_any_roll_counts_for_nobody(club):
    await beetle_round(club, pace="quick")
    question = await club.slash(club.ben, "game leave")
    assert "won't count for you" in private(question)
    await club.confirm(club.ben, question)
    assert "counts for nobody: it was given up before anyone had half a beetle" in club.text()
    await club.tap(club.ben, "Join")
    assert "**Ada** took the round when the others left." in club.text()
    assert "The next round can count." in club.text()
    assert stored(club) == []


async def test_a_question_is_asked_again_when_the_round_has_come_to_count(club):
    await beetle_round(club, pace="quick")
    question = await club.slash(club.ben, "game leave")
    await roll_to_half_a_beetle(club)
    assert "counts as lost" in await club.refused(club.confirm(club.ben, question))
    await club.confirm(club.ben, question)
    assert stored(club) == [(0, 1), (1, 0)]
    assert re.findall(r"-# (.*count.*)", club.text()) == ["The next round counts only with two or more people."]


async def test_a_walkover_that_the_first_release_counted_is_still_said_to_count(club):
    await beetle_round(club, pace="quick")
    await club.tap(club.ada, "roll")
    await club.confirm(club.ben, await club.slash(club.ben, "game leave"))
    club.query("UPDATE sessions SET state = ?", encode(replace(club.state, excused=(), quitters=())))
    club.query("UPDATE log SET events = replace(events, ',\"quitters\":[1]', '')")
    club.query("UPDATE log SET events = replace(events, ',\"excused\":[1]', '')")
    await club.slash(club.ada, "game show")
    assert "counts for nobody" not in club.text()
    # Its log now gives results, which this database lacks.
    assert recount(club.path) == ["the standings differ from a recount"]


async def test_the_rest_count_without_someone_who_is_forgotten_early(club):
    await beetle_round(club, club.ben, club.cy, pace="quick")
    await club.confirm(club.cy, await club.slash(club.cy, "forget-me"))
    assert "**Former player** has left." in club.text()
    await roll_out(club)
    assert "doesn't count for **Former player**" in club.text()
    assert [seat for seat, _won in stored(club)] == [0, 1]
    assert recount(club.path) == []


@pytest.mark.parametrize("is_behind", [True, False])
async def test_whoever_ends_a_round_is_told_whether_it_is_a_loss(club, is_behind):
    club.ada, club.ben = club.member("Ada", "a", manage_messages=True), club.member("Ben", "b", manage_messages=True)
    await beetle_round(club, pace="quick")
    await roll_to_half_a_beetle(club)
    behind, ahead = sorted(club.state.round.sheets, key=lambda sheet: sheet.beetle.size)
    seat = (behind if is_behind else ahead).seat
    question = await club.slash(club.player(seat), "game end")
    assert ("counts as lost" if is_behind else "won't count") in private(question)
    await club.confirm(club.player(seat), question)
    assert stored(club) == sorted([(seat, 0), (1 - seat, 1)]) * is_behind
    assert ("counts as a win for" if is_behind else "not finished, and counts for nobody") in club.text()
    assert "Points" not in club.text()


async def test_leaving_a_first_to_three_is_confirmed_and_leaves_it_unfinished(club):
    await club.slash(club.ada, "beetle start", pace="quick", wins=3)
    await club.tap(club.ada, "computer")
    await club.tap(club.ben, "join")
    await club.tap(club.ada, "round")
    assert "ends by itself" in await club.refused(club.slash(club.ada, "beetle finish"))
    await roll_out(club)
    for member, warning in ((club.ada, "before the match is decided"), (club.ben, "ends unfinished")):
        question = await tap_in(club, member, "more", "leave")
        assert warning in private(question)
        await club.confirm(member, question)
    assert "The match is unfinished" in club.text()
    assert "🏆" not in club.text()
    assert await summary(club) == "Unfinished · 1 round"


async def test_the_winning_lap_is_told_and_a_winner_who_walks_out_gets_no_title(club):
    await beetle_round(club, pace="quick")
    await roll_out(club)
    last = club.state.round.rolls[-1]
    winner, other = club.player(last.seat), club.player(1 - last.seat)
    name = f"**{winner.user.global_name}**"
    assert re.search(rf"{winner.user.global_name} rolled {last.face}: [a-z ]+!$", club.alt())
    assert f"calls {name}" in club.text()
    await tap_in(club, winner, "more", "leave")
    await club.tap(other, "Finish")
    assert "nobody takes the title" in club.text()
    assert f"{name} (left)\xa01" in text_of(await panel(club, other, "How it went"))
    assert await summary(club) == "No winner · 1 round"
    assert "Won 1, Played 1" in alts_of((await club.slash(winner, "stats")).response)[0]


async def test_a_lap_tells_every_turn_and_roll_and_parts_are_scored_in_words(club):
    await club.slash(club.ada, "beetle start", pace="quick")
    await club.slash(club.ada, "beetle options", roll_again=True, score_by_parts=True)
    for _ in range(5):
        await club.tap(club.ada, "computer")
    await club.tap(club.ada, "round")
    longest = 0
    while True:
        await club.tap(club.ada, "roll")
        if not club.state.due:
            break
        assert len(set(re.findall(r"(\w+) rolled", club.alt()))) == 6
        assert len(re.findall(r"(rolled|Then) \d:", club.alt())) == club.state.fresh
        longest = max(longest, club.state.fresh)
    assert longest > 8
    assert re.search(r"A point for each part drawn: \w+\xa0\+12 · ", club.alt())


async def test_rolling_again_is_announced(club):
    await club.slash(club.ada, "beetle start")
    await club.slash(club.ada, "beetle options", roll_again=True)
    await club.tap(club.ben, "join")
    await club.tap(club.ada, "round")
    drew = False
    while not drew:
        assert "so roll again" not in club.text()
        roller = club.player(club.state.due.number)
        await club.tap(roller, "roll")
        drew = not club.state.round.rolls[-1].miss
    assert f"**{roller.user.global_name}**, your roll.\n-# ✏️ You drew a part, so roll again." in club.text()


async def test_more_offers_each_person_only_what_they_may_do(club):
    async def offered(member):
        more = await panel(club, member)
        return labels_of(more), [option["label"] for menu in parts(more, 3) for option in menu["options"]]

    await club.slash(club.ada, "beetle start")
    await club.tap(club.ben, "join")
    assert await offered(club.ben) == (["Options…", "Leave the game", "Menu"], [])
    await club.slash(club.ben, "beetle guest", name="Tot")
    assert await offered(club.ben) == (["Options…", "Leave the game", "Guests", "Menu"], ["Tot (Ben)"])
    assert await offered(club.ada) == (
        ["Options…", "Turn it into a Beetle Drive", "Leave the game", "End the game", "Guests", "Menu"],
        ["Ben", "Tot (Ben)"],
    )
    assert await offered(club.admin) == (
        ["Turn it into a Beetle Drive", "End the game", "Guests", "Menu"],
        ["Ada", "Ben", "Tot (Ben)"],
    )
    assert "Only the host" in await club.refused(club.slash(club.cy, "game end"))
    assert "No round has been played" in await club.refused(club.slash(club.ada, "beetle finish"))
    assert "Say what to change" in await club.refused(club.slash(club.ada, "beetle options"))
    await club.tap(club.ada, "Leave")
    assert "**Ada** has left. **Ben** is the host now." in club.text()


@pytest.mark.parametrize("command", ["beetle start", "beetle drive", "bugball cup"])
async def test_cancelling_a_question_leads_back_to_more_in_the_same_message(club, command):
    await club.slash(club.ada, command)
    await club.tap(club.ben, "join")
    more = await panel(club, club.ada)
    before, at_first = club.snapshot(), ids_of(more)
    for ask in (
        club.tap(club.ada, "end", more),
        club.choose(club.ada, "free" if command == "beetle start" else "remove", "1", more),
    ):
        await ask
        assert not (await club.tap(club.ada, "Cancel", more)).followups
        assert (ids_of(more), club.snapshot()) == (at_first, before)


@pytest.mark.bot(tick=50)
async def test_the_board_says_what_the_pace_button_and_the_clock_will_do(club):
    await beetle_round(club)
    await club.tap(club.ben, "Quick pace")
    assert "Take turns" in labels_of(club.board())
    assert "I'll roll it" in club.text()
    while not club.state.round.rolls:
        await club.env.advance_time(25)
    assert "I'll pause the game" in club.text()
    await club.env.advance_time(100)
    assert (club.state.paused, len(club.state.round.rolls)) == (True, 2)
    assert ids_of(club.board(), "roll")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_roll_that_draws_nothing_has_a_joke_of_one_line(language):
    with speaking(language):
        jokes = {
            joke
            for table, count in itertools.product(TABLES.values(), range(6, 18))
            for joke in (
                quips.of_a_long_wait(table, count),
                quips.of_empty_sheets(table, count),
                *(quips.of_a_miss(table, face, Miss.COMPLETE, count) for face in FACES),
                *(quips.of_a_miss(table, face, Miss.NO_BODY, count) for face in FACES if table.part(face) != "body"),
            )
        }
    heights = {joke: phone.fit([{"content": f"-# {joke}"}], []).height for joke in jokes}
    assert [joke for joke in jokes if heights[joke] > phone.fit([{"content": "-# x"}], []).height] == []


@pytest.mark.bot(draws=False)
async def test_the_board_jokes_about_the_tappers_roll_and_not_the_computers(club):
    await club.slash(club.ada, "beetle start")
    await club.tap(club.ada, "computer")
    await club.tap(club.ada, "round")
    told = set()
    while club.state.due:
        position = club.state.round
        own = next((roll for roll in reversed(position.rolls) if roll.seat == 0), None)
        if own and own.miss and all(sheet.beetle.body for sheet in position.sheets) and "at last" not in club.text():
            told.add(joke := quips.of_a_miss(BILLE, own.face, own.miss, position.sheet(0).rolls))
            assert joke in club.text()
        await club.tap(club.ada, "roll")
    assert len(told) > 3
