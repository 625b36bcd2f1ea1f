"""A tour of Bugball's board and its private panels, with the longest names. Each must fit a phone."""

from itertools import product

import pytest
from msgspec.structs import replace

from bugbox.bot.bugball.tips import Tip
from bugbox.games.bugball.actions import EndTurn, Kick
from bugbox.games.bugball.field import GOALS, LENGTHS, WINGS, Field, Team
from bugbox.games.bugball.match import CupMatch, Lateness
from bugbox.games.bugball.position import Contact, Ending, Phase
from bugbox.language import speaking
from bugbox.render.bugball.view import FieldView
from bugbox.sessions.bugball.choosing import Controls, Danger, Finishing, Hint, Purpose, Why, fresh_mode, picking_for
from bugbox.sessions.codec import encode
from tests.bot import phone
from tests.bot.club import id_for, ids_of, shown, text_of
from tests.bot.playing import due
from tests.games.bugball.tables import blue, red, table

in_every_language = pytest.mark.parametrize("language", ["en", "fi", "nb"])
pytestmark = pytest.mark.bot(tick=10**9)

WIDEST = ("grom", "bram", "moss", "ember", "wump")
TEAM = [blue(who, x, 2, (4, 3, 5)) for x, who in enumerate(WIDEST, start=2)]
KICK_OFF = table((4.5, 3.5), *TEAM, red("hop", 7, 8, (4, 1, 5)), red("tusk", 1, 9))
OPEN_GOAL = table((4.5, 3), blue("zip", 4.5, 7, (4, 2, 2)), blue("pip", 1, 8), red("ember", 6, 4, (2, 1, 5)))
CROWD = table(
    (7, 8),
    blue("wump", 8, 7.3, (1, 5, 5), moved=True),
    *(blue(who, x, 10, (4, 1, 1)) for who, x in zip(("zip", "pip", "moss", "bram"), (4, 6, 8, 10), strict=True)),
    *(red(who, x, 6.2) for who, x in zip(("ember", "tusk", "grom"), (6, 7, 8), strict=True)),
    contact=Contact("wump", ("ember", "tusk", "grom"), ball=True),
    field=Field(16, 4, 5),
)
BY_OUR_GOAL = table(
    (4.5, 0.9), blue("fizz", 3.5, 0.9, (4, 4, 1), moved=True), *TEAM[1:], contact=Contact("fizz", ball=True)
)
SHOT = table((4.5, 8), blue("ember", 4.5, 7, moved=True), red("hop", 1, 1), contact=Contact("ember", ball=True))
SECOND_GAME = CupMatch(rounds_to_go=2, turn_limit=20, better_seed=0, is_replay=True)


async def begin(club, language, set_up="quick", **options):
    club.bot.parts.answering.language_for = lambda _interaction: language
    club.take_longest_names()
    await club.slash(club.ada, "bugball start", **options)
    if not options.get("computer"):
        await club.tap(club.ben, id_for(club.board(), "join", set_up))


async def set_up(club, position=None, **changes):
    """Changes the game behind the board's back, and shows it again."""
    if position:
        changes = {"field": position.field, "position": position, "this_turn": (), "checkpoints": (), **changes}
    match = replace(club.state, **changes)
    controls = encode(Controls(fresh_mode(match)))
    club.query("UPDATE sessions SET state = ?, controls = ? WHERE status = 'live'", encode(match), controls)
    await club.slash(club.ada, "game show")


async def walk(club, *verbs):
    """Taps the last button with each verb. It fails if there is none."""
    for verb in verbs:
        await club.tap(due(club), ids_of(club.board(), verb)[-1])
        assert len(club.text().splitlines()) <= 3


async def call(club, seat):
    """The board mentions this seat, as it does when a turn begins."""
    club.query("UPDATE sessions SET notify_seats = ?, notify_revision = revision + 1", f"[{seat}]")
    await club.slash(club.ada, "game show")
    assert club.player(seat).mention in club.text()


def test_no_field_s_picture_is_taller_than_the_standard_one_s():
    heights = {
        sizes: (view := FieldView.fitting(Field(*sizes))).height * phone.WIDTH / view.width
        for sizes in product(LENGTHS, GOALS, WINGS)
    }
    assert round(heights[10, 3, 3]) == round(max(heights.values())) == 403


@in_every_language
def test_every_tip_takes_one_small_line(language):
    with speaking(language):
        heights = {tip: phone.fit([{"content": f"-# {tip.sentence}"}], []).height for tip in Tip}
    assert set(heights.values()) == {phone.fit([{"content": "-# x"}], []).height}


@in_every_language
async def test_the_full_set_up(club, language):
    await begin(club, language, "full", field="16 4 5")
    await club.slash(club.ben, "bugball draw")
    await club.tap(club.ada, "more")
    await set_up(club, lateness=Lateness.CLAIMABLE)
    await walk(club, *["pick"] * 9)
    assert club.state.position.phase is Phase.LINE_UP
    await set_up(club, field=Field(), position=replace(club.state.position, field=Field()))
    for lateness in Lateness:
        await set_up(club, lateness=lateness)
        await call(club, club.state.due)
        await walk(club, "swap", "swap")
    await walk(club, "line_up", "line_up", "square", "column", "back", "back")
    await set_up(club, position=replace(club.state.position, field=Field(16, 4, 5)), field=Field(16, 4, 5))
    await walk(club, "square")
    assert len(ids_of(club.board(), "column")) == 14
    await walk(club, "column", "place")
    assert club.state.position.phase is Phase.PLAY


@in_every_language
async def test_a_turn_under_every_warning(club, language):
    await begin(club, language)
    await walk(club, "rest", "end_turn")
    await set_up(club, KICK_OFF)
    await walk(club, "who", "square", "column", "back", "back", "steer", "flip", "turn", "back", "back", "ball")
    await walk(club, "square", "column", "back", "back", "steer", "flip", "turn", "back", "choose")
    worst = {"draw_offer": Team.RED, "cup": SECOND_GAME}
    for lateness, changes in product(Lateness, ({"draw_offer": Team.BLUE, "cup": None}, worst)):
        await set_up(club, replace(KICK_OFF, turn_number=17), lateness=lateness, **changes)
        await call(club, int(lateness is Lateness.CLAIMABLE))
        assert bool(ids_of(club.board(), "claim")) == (lateness is Lateness.CLAIMABLE)
        await walk(club, "who", "back", "rest")
    await set_up(club, CROWD)
    await walk(club, "square", "column", "back", "back", "steer", "flip", "back", "skip")
    await set_up(club, CROWD, lateness=Lateness.ON_TIME, draw_offer=None)
    await walk(club, "square", "square", "column", "back", "back", "steer", "steer")
    await set_up(club, BY_OUR_GOAL)
    assert "⚠️" in club.text()
    await set_up(club, KICK_OFF.with_piece(replace(TEAM[3], at=None)))
    await call(club, 0)
    await walk(club, "return")
    await club.tap(club.ada, "more")


@in_every_language
async def test_the_coach_the_panels_and_a_win_over_the_computer(club, language, monkeypatch):
    monkeypatch.setattr(club.bot.parts.computer_turns, "start", lambda _session_id: None)
    await begin(club, language, computer="easy")
    await set_up(club, KICK_OFF)
    await walk(club, "rest", "end_turn")
    assert club.state.computer_is_due
    more = shown(await club.tap(club.ada, "more"))
    page = shown(await club.tap(club.ada, "how", more))
    for number in (1, 2, 3):
        page = shown(await club.tap(club.ada, id_for(page, "how", f"more.{number}"), page))
    assert "4/4" in text_of(page)
    more = shown(await club.tap(club.ada, "more", page))
    assert ids_of(shown(await club.tap(club.ada, "watch", more)), "more")
    await club.tap(club.cy, "more")
    await set_up(club, OPEN_GOAL)
    await walk(club, "end_turn")
    assert "⚠️" in club.text()
    await walk(club, "back", "hint")
    assert "💡" in club.text()
    await set_up(club, replace(SHOT, turn_number=5))
    await club.tap(club.ada, "choose")
    assert "📒" in club.text()
    assert len(ids_of(club.board(), "rematch")) == 2


@in_every_language
@pytest.mark.parametrize("is_family", [False, True], ids=["computer", "family"])
async def test_all_that_the_coach_says(club, language, is_family, monkeypatch):
    monkeypatch.setattr(club.bot.parts.computer_turns, "start", lambda _session_id: None)
    await begin(club, language, computer="easy")

    async def said(mode):
        club.query("UPDATE sessions SET controls = ?", encode(Controls(mode)))
        await club.slash(club.ada, "game show")
        assert len(club.text().splitlines()) <= 3
        assert not (is_family and "%" in club.text())
        return club.text()

    await set_up(club, KICK_OFF, has_guest=is_family)
    # The reasons for ending the turn are told in private.
    for purpose in sorted(set(Purpose) - {Purpose.SAFE, Purpose.NO_COVER}):
        why = Why(purpose, "ember", 0.45, 1 if purpose in (Purpose.CLEAR, Purpose.STOP, Purpose.COVER) else 0)
        assert "💡" in await said(replace(picking_for(KICK_OFF, "ember"), hint=Hint(0, why=why)))
    await set_up(club, SHOT)
    for passers, action, undos in ((0, EndTurn(), 0), (1, Kick((90,)), 1), (4, EndTurn(), 1)):
        danger = Danger("ember", (SHOT.ball, SHOT.ball), passers=WIDEST[:passers], chance=0.45, undos=undos)
        assert "⚠️" in await said(Finishing((action,), danger))


@in_every_language
@pytest.mark.parametrize("cup", [None, SECOND_GAME], ids=["game", "cup"])
async def test_results(club, language, cup):
    await begin(club, language)
    for ending in (Ending.RESIGNED, Ending.AGREED, Ending.GOAL):
        # A slow game's result mentions whoever is not watching.
        club.query("UPDATE sessions SET clock = 'slow'")
        await set_up(club, replace(SHOT, turn_number=5), cup=cup and replace(cup, turn_limit=60))
        if ending is Ending.GOAL:
            await club.tap(club.ada, "choose")
        else:
            await club.slash(club.ben, "bugball draw")
            verb = "leave" if ending is Ending.RESIGNED else "draw"
            answer = await club.tap(club.ada, verb, shown(await club.tap(club.ada, "more")))
            await (club.confirm(club.ada, answer) if verb == "leave" else club.env.settle())
        assert club.state.position.outcome.ending is ending
        assert club.ben.mention in club.text() or ending is not Ending.RESIGNED
        await club.slash(club.ada, "bugball start", clock="live")
        await club.tap(club.ben, "join")


@in_every_language
async def test_challenges_and_a_guest(club, language):
    club.bot.parts.answering.language_for = lambda _interaction: language
    club.take_longest_names()
    for verb in ("computer", "guest"):
        await club.slash(club.ada, "bugball start")
        assert len(ids_of(shown(await club.tap(club.ada, "join")), "computer")) == 2
        asked = await club.tap(club.ada, verb)
        if verb == "computer":
            await club.tap(club.ada, "leave")
    await club.ada.submit_modal(asked, {"0": phone.LONGEST_NAME[:20]})
    await club.tap(club.ada, "join")
    await walk(club, "end_turn", "end_turn", "rest", "end_turn")
    question = shown(await club.tap(club.ada, "leave", shown(await club.tap(club.ada, "more"))))
    await club.tap(club.ada, "leave", question)
    assert club.state.is_over
