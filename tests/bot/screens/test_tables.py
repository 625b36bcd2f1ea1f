"""A tour of the leaderboards, the card, the album and the posts, at their fullest. Each must fit a phone."""

from datetime import UTC, datetime

import pytest

from bugbox.bot.chat.screen import MENU
from bugbox.data import people, results
from bugbox.data.periods import Period
from bugbox.data.records import AS_A_TEAM, WITH_COMPUTERS, WITH_GUESTS, Place, Player, RoundResults
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.common import Result
from tests.bot.club import alts_of, forbid, id_for, ids_of, parts, shown, text_of
from tests.bot.features.test_seasons import go_to

pytestmark = [pytest.mark.bot(tick=10**9), pytest.mark.parametrize("language", ["en", "fi", "nb"])]
LAST_MONTH, TODAY = (datetime(2030, month, 20, 10, tzinfo=UTC).timestamp() for month in (2, 3))


async def fill(club, language, count):
    """People with the longest names, who have played and won everything, last month and today."""
    club.bot.parts.answering.language_for = lambda _interaction: language
    members = club.take_longest_names(count)
    await go_to(club, 20, 12)
    await club.slash(club.ada, "beetle start")
    place, session_id = Place(club.guild.id, club.channel.id, club.channel.id), club.session_id
    everyone = [Result(seat, True, expected=0.25, lowest=21, highest=17) for seat in range(count)]
    companies = {"beetle": [WITH_COMPUTERS, WITH_GUESTS], "bugball": [*Level, AS_A_TEAM, WITH_GUESTS]}
    rounds = [(game, LAST_MONTH, everyone) for game in companies]
    rounds += [("beetle", TODAY, everyone[: count - fewer]) for fewer in range(3)]
    rounds += [("beetle", TODAY, [Result(4, False)])]
    rounds += [("bugball", TODAY, [Result(seat // 3, True), Result(seat, False)]) for seat in range(1, count)]
    rounds += [(game, TODAY, [Result(0, True, computer=one)]) for game, ones in companies.items() for one in ones]
    async with club.bot.database.transaction() as transaction:
        for seat, one in enumerate(members[1:], start=1):
            player = Player(one.id, one.user.global_name, one.user.name)
            await people.seat(transaction, club.guild.id, session_id, seat, player)
        for number, (game, at, found) in enumerate(rounds):
            finished = RoundResults(number, found, rated=game == "bugball" and len(found) == 2)
            await results.record(transaction, session_id, game, place, finished, at)
    for game in companies:
        await club.slash(club.ada, f"{game} start", club.guild.create_text_channel(game))
        club.query("INSERT INTO titles SELECT max(id), 1, ?, ?, ?, ?, 1 FROM sessions", game, *place[:2], TODAY)
    return members


async def opened(club, who, custom_id):
    """A private message, after a tap that changed it in place."""
    panel = shown(await club.slash(who, "settings"))
    assert not (await club.forge(who, custom_id, message=panel)).followups
    return panel


def leads_back(message):
    return message.ephemeral and f"{MENU.topic}:::{MENU.verb}:" in ids_of(message)


async def test_every_leaderboard(club, language):
    *_others, last = await fill(club, language, 23)
    board, seen = await opened(club, last, "leaderboard:::on:beetle.channel.all.0"), set()
    for _game in range(2):
        for period in (Period.TODAY, Period.MONTH, Period.LAST_MONTH, Period.ALL):
            assert not (await club.choose(last, "period", period, board)).followups
            assert leads_back(board)
            assert [one["value"] for one in parts(board, 3)[0]["options"] if one.get("default")] == [period]
            seen.add(alts_of(board)[0])
        await club.tap(last, "game", board)
    for verb in ("scope", "on", "on"):
        await club.tap(last, verb, board)
        seen.add(alts_of(board)[0])
    assert (len(seen), ids_of(board, "on"), len(ids_of(board, "back"))) == (11, [], 1)
    for period in (Period.ALL, Period.WEEK):
        await club.choose(club.admin, "period", period, await opened(club, club.admin, ids_of(board, "game")[0]))
    assert not leads_back(shown(await club.slash(club.admin, "leaderboard")))


async def test_the_card_alone_and_compared(club, language):
    await fill(club, language, 6)
    own = await opened(club, club.ada, "stats:::open:")
    compared = shown(await club.slash(club.ben, "stats", player=club.ada))
    assert leads_back(own)
    assert [alts_of(card)[0].count("–") for card in (own, compared)] == [7, 9]
    assert leads_back(await opened(club, club.admin, "stats:::open:"))


async def test_the_album_empty_and_full(club, language):
    await fill(club, language, 6)
    assert "0" in alts_of(shown(await club.slash(club.admin, "album")))[0]
    assert leads_back(await opened(club, club.admin, "album:::open:"))
    earned = [*(("beetle", look) for look in range(8)), ("title", "beetle"), ("title", "bugball")]
    for kind, item in earned:
        club.query("INSERT INTO albums VALUES (?, ?, ?, 123)", club.ada.id, kind, item)
    club.query("INSERT INTO puzzlers (user_id, best_streak) VALUES (?, 30)", club.ada.id)
    full = await opened(club, club.ada, "album:::open:")
    assert alts_of(full)[0].count("17") == 2
    await club.tap(club.ada, "post", full)
    assert (leads_back(full), alts_of(full), alts_of(club.messages()[-1])[0].count("17")) == (True, [], 2)


async def test_the_posts_their_panel_and_the_unlisting(club, language):
    members = await fill(club, language, 12)
    club.query("INSERT INTO settings VALUES (?, 0, 'zone', 'America/Argentina/Buenos_Aires')", club.guild.id)
    panel = await opened(club, club.admin, "posts:::open:")
    await club.tap(club.admin, id_for(panel, "champions", "on"), panel)
    club.query("UPDATE results SET won = 1, at = ?", TODAY)
    club.query("DELETE FROM results WHERE round > 1")
    club.query("UPDATE titles SET counts = 0")
    await go_to(club, 32, 13)
    post = club.messages()[-1]
    assert (text_of(post).count("📒"), text_of(post).count("**"), len(alts_of(post))) == (1, 8, 1)
    forbid(club, send_messages=True, attach_files=True, embed_links=True, read_message_history=True)
    await club.tap(club.admin, id_for(panel, "puzzle", "on"), panel)
    assert ("⚠️" in text_of(panel), leads_back(panel)) == (True, True)

    panel = await opened(club, club.admin, "standings:::open:")
    await club.admin.select(panel, [members[1]], custom_id=ids_of(panel, "off")[0])
    assert (len(ids_of(panel, "back")), leads_back(panel)) == (1, True)
