"""The finished beetles in an album."""

import pytest

from bugbox.data import results
from bugbox.data.records import FinishedBeetle, Place, RoundResults
from bugbox.games.beetle.design import Design
from bugbox.language import LANGUAGES
from bugbox.render.beetle.naming import beetle_name
from tests.bot.club import alts_of, ids_of, labels_of, shown
from tests.bot.screens.staging import speak

DESIGNS = [Design.surprise(seed, seed % 8) for seed in range(10)]


async def finish(club, designs):
    async with club.bot.database.transaction() as transaction:
        for design in designs:
            finished = RoundResults(1, [], beetles=[FinishedBeetle(0, design, "british")])
            await results.record(transaction, club.session_id, "beetle", Place(club.guild.id, 2, 2), finished, 0)


async def shelf_of(club, who):
    return shown(await club.tap(who, "beetle", shown(await club.slash(who, "album"))))


@pytest.mark.bot(draws=False)
async def test_the_latest_six_are_kept_and_the_favourite_however_old(club):
    await club.slash(club.ada, "beetle start")
    assert "My beetles" not in labels_of(shown(await club.slash(club.ada, "album")))
    await finish(club, DESIGNS[:2])
    shelf = await shelf_of(club, club.ada)
    assert alts_of(shelf)[0].startswith(f"{beetle_name(DESIGNS[1])}, a beetle by")
    await club.tap(club.ada, "Pin it", shelf)
    await club.tap(club.ada, "beetle", shelf)
    [pin] = ids_of(shelf, "pin")
    await club.tap(club.ada, pin, shelf)
    await finish(club, DESIGNS[2:])
    [alt] = alts_of(await shelf_of(club, club.ada))
    assert alt.startswith(f"{beetle_name(DESIGNS[0])}, the favourite")
    assert [beetle_name(design) in alt for design in DESIGNS] == [True, False, False, False, *[True] * 6]

    for who, custom_id in ((club.ben, "album:::pin:10"), (club.ada, "album:::pin:2")):
        await club.forge(who, custom_id)
    assert "made room" in await club.refused(club.forge(club.ada, "album:::post_beetle:2"))
    assert club.query("SELECT id FROM kept_beetles WHERE is_pinned") == [(1,)]
    await club.confirm(club.ada, await club.slash(club.ada, "forget-me"))
    assert club.query("SELECT * FROM kept_beetles") == []


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_full_shelf_fits_a_phone_and_a_beetle_is_posted_once(club, language):
    club.take_longest_names()
    speak(club, language)
    await club.slash(club.ada, "beetle start")
    await finish(club, DESIGNS[:1])
    await club.tap(club.ada, "pin", await shelf_of(club, club.ada))
    await finish(club, DESIGNS[1:])
    shelf = await shelf_of(club, club.ada)
    await club.tap(club.ada, "beetle", shelf)
    before, [post] = len(club.messages()), ids_of(shelf, "post_beetle")
    for _ in range(2):
        await club.forge(club.ada, post, message=shelf)
    [posted] = club.messages()[before:]
    assert alts_of(posted)[0].count(".") == 1
