"""Every screen of Beetle, at its fullest. The `club` fixture measures each one."""

import pytest
from msgspec.structs import replace

from bugbox.games.beetle.call import Call
from bugbox.games.beetle.match import Stage
from bugbox.language import LANGUAGES
from tests.bot import phone
from tests.bot.club import alts_of, forbid, ids_of, shown, text_of
from tests.bot.playing import call, choose_option, panel, tap_in
from tests.bot.screens.staging import speak, stage, without_pictures

pytestmark = pytest.mark.parametrize("language", LANGUAGES)


async def full_table(club, language, **options):
    """Six people, and a seventh and an eighth who have no seat."""
    people = club.take_longest_names(8)
    speak(club, language)
    await club.slash(club.ada, "beetle start", **options)
    with without_pictures():
        for member in people[1:6]:
            await club.tap(member, "join")
    return people


async def test_a_full_lobby_and_its_panels(club, language):
    people = await full_table(club, language)
    options = await panel(club, club.ada, "options")
    for verb, value in (("rules", "american"), ("rules", "again.1"), ("rules", "parts.1"), ("pace", "quick")):
        assert not (await club.choose(club.ada, verb, value, options)).followups
    await club.tap(club.ada, "options", shown(await choose_option(club, club.ada, "length", "5")))
    await club.tap(club.ada, "leave")
    await club.slash(club.ben, "beetle computer")
    for member in people[6:]:
        await club.tap(member, "ask_drive", await panel(club, member, "join"))
    assert all(sign in club.text() for sign in "🙋🚪")
    assert ids_of(shown(await club.choose(club.ben, "free", "2", await panel(club, club.ben))), "free")
    await tap_in(club, club.ben, "more", "drive")
    assert ids_of(club.board(), "start")


async def test_ones_own_sheet_with_wings_and_a_guest(club, language):
    club.take_longest_names()
    speak(club, language)
    await club.slash(club.ada, "beetle start", pace="quick")
    await club.slash(club.ada, "beetle options", table="british")
    await club.slash(club.ada, "beetle guest", name=phone.LONGEST_NAME[:24])
    sheet = await panel(club, club.ada, "sheet")
    await club.tap(club.ada, "round")
    with without_pictures():
        while not club.state.earned(0).body:
            await club.tap(club.ada, "roll")
    await club.tap(club.ada, "sheet", sheet)
    await club.tap(club.ada, "style", sheet)
    with without_pictures():
        while club.state.due:
            await club.tap(club.ada, "roll")
    await club.tap(club.ada, ids_of(sheet, "sheet")[club.state.round.winner], sheet)
    assert text_of(sheet).startswith("### ")


async def test_a_lone_player_is_shown_the_ways_on(club, language):
    club.take_longest_names()
    speak(club, language)
    await club.slash(club.ada, "beetle start")
    await tap_in(club, club.ada, "round", "race")
    assert ids_of(await panel(club, club.ben, "roll"))
    await club.confirm(club.ada, await tap_in(club, club.ada, "more", "end"))
    assert text_of(await panel(club, club.ada, "details"))


@pytest.mark.parametrize("clock", ["live", "slow"])
async def test_a_round_of_six_with_every_note_and_its_results(club, language, clock):
    # Or a slow game would get a thread.
    forbid(club, create_public_threads=True)
    await club.restart()
    people = await full_table(club, language, clock=clock)
    await club.slash(club.ada, "beetle options", table="british")
    await club.tap(club.ada, "round")
    await club.tap(people[club.state.due.number], "roll")
    await club.tap(people[4], "auto")
    await stage(club, club.state.with_seat(replace(club.state.seats[3], missed=2)))
    for member in (club.ada, club.cy):
        await club.confirm(member, await tap_in(club, member, "more", "leave"))
    assert "🚪" in text_of(await panel(club, club.ben))
    await stage(club, replace(club.state, paused=True))
    assert "💤" in club.text()

    with without_pictures():
        await club.tap(club.ben, "pace")
        while club.state.due:
            await club.tap(club.ben, "roll")
    await stage(club, replace(club.state, call=Call.AWAITED))
    await call(club)
    for member in people[6:]:
        await club.tap(member, "join")
    assert all(sign in club.text() for sign in "🪲👋📒")
    assert alts_of(await panel(club, club.ben, "details"))
    assert ids_of(await panel(club, club.ben), "free")
    await stage(club, replace(club.state, seats=tuple(replace(one, points=1) for one in club.state.seats)))
    with without_pictures():
        await club.tap(club.ben, "finish")
    club.query("UPDATE sessions SET revision = revision + 1")
    await club.restart()
    speak(club, language)
    assert (club.state.stage, len(club.state.leaders)) == (Stage.OVER, 6)
    assert club.board().attachments[0].size > len(phone.BLANK)
    assert alts_of(await panel(club, club.ben, "details"))


@pytest.mark.bot(draws=False)
@pytest.mark.parametrize("rules", [{}, {"table": "american", "roll_again": True, "score_by_parts": True}])
async def test_roll_stays_in_its_place_through_a_round(club, language, rules):
    people = club.take_longest_names()
    speak(club, language)
    await club.slash(club.ada, "beetle start", pace="quick")
    await club.slash(club.ada, "beetle options", pace="turns", **rules)
    await club.tap(club.ben, "join")
    await club.tap(club.ada, "round")
    match, heights, remarks = club.state, set(), set()
    for wait in range(2, 26, 4):
        sheets = tuple(replace(one, rolls=wait, wait=wait) for one in match.round.sheets)
        await stage(club, replace(match, round=replace(match.round, sheets=sheets)))
        for _ in range(3):
            heights.add(phone.fit([one.to_dict() for one in club.board().components], [(1, 0)]).height)
            remarks.add(club.text().splitlines()[1])
            await club.tap(people[club.state.due.number], "roll")
    assert (len(heights), len(remarks) > 4) == (1, True)
