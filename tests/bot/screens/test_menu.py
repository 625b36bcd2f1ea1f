"""The menu's whole tree, on a phone."""

from itertools import product

import discord
import pytest
from simcord.builders import ChannelHandle

from bugbox.bot.registry import GAMES
from bugbox.language import LANGUAGES
from tests.bot.club import forbid, ids_of, labels_of, parts, shown, text_of
from tests.bot.menus import MENU, crawl, menu_at
from tests.bot.phone import LONGEST_NAME
from tests.bot.playing import beetle_round

COMPUTERS = [f"{key}.computer" for key in GAMES]
EVERYWHERE = {"game", "people", "more", "help", "start", "guest", "contest", "page", "turn", "pings", "ask"}


def check_tree(panels):
    """Returns the verbs that were met."""
    first = panels[0]
    assert len(first.labels) == len(first.ids) + ("Go to the game" in first.labels) <= 7
    for panel in panels:
        assert len(set(panel.labels)) == len(panel.labels), panel.path
        assert not any(words in panel.text for words in ("doesn't work here", "went wrong")), panel.path
        is_nearer = (len(other.path) < len(panel.path) for other in panel.leads_to.values())
        # A puzzle's board keeps its way back under More….
        under_more = [
            tap
            for one, other in panel.leads_to.items()
            if one.endswith(":more:") and one.startswith("puzzle")
            for tap in other.ids
        ]
        ways_back = {MENU, "lessons:::list:"} & {*panel.ids, *under_more}
        assert panel is first or ways_back or any(is_nearer), (panel.path, panel.ids)
    in_two_taps = {
        tap.split(":")[4].replace("-thread", "") for one in panels if len(one.path) == 1 for tap in one.starts
    }
    assert in_two_taps >= set(COMPUTERS)
    return {custom_id.split(":")[3] for panel in panels for custom_id in panel.ids}


async def with_many_guests(club, who):
    """Each game that they play in is finished, so that there are replays and tallies."""
    for first in (0, 3):
        await club.slash(who, "beetle start", pace="quick", wins=1)
        for number in range(first, first + 3):
            await club.slash(who, "beetle guest", name=f"{number}{LONGEST_NAME[:23]}")
        await club.tap(who, "round")
        await club.confirm(who, await club.slash(who, "game end"))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_panel_fits_has_a_way_back_and_stays_in_one_message(club, language):
    club.take_longest_names()
    await with_many_guests(club, club.admin)
    speak(club, language)
    panels = await crawl(club, club.admin, await menu_at(club, club.admin), club.channel)
    assert check_tree(panels) >= EVERYWHERE | {"challenge", "watch", "forget", "reset", "language", "off"}
    last_pages = {"rules:::page:beetle-play_more.5", "rules:::page:bugball-play_game.5", "play:::help:.0"}
    assert last_pages <= {custom_id for panel in panels for custom_id in panel.ids}


@pytest.mark.bot(draws=False)
async def test_in_a_busy_channel_every_game_starts_in_a_thread(club):
    await beetle_round(club)
    panels = await crawl(club, club.cy, await menu_at(club, club.cy), club.channel)
    assert check_tree(panels) >= EVERYWHERE | {"show"}
    assert club.query("SELECT id FROM sessions WHERE channel_id = home_id") == [(1,)]


@pytest.mark.bot(draws=False)
async def test_in_a_thread_games_start_in_that_thread(club):
    made = await club.bot.get_channel(club.channel.id).create_thread(name="a", type=discord.ChannelType.public_thread)
    thread = ChannelHandle(club.env, club.guild, club.env.backend.get_channel(made.id))
    assert check_tree(await crawl(club, club.ada, await menu_at(club, club.ada, channel=thread), thread)) >= EVERYWHERE
    assert club.query("SELECT DISTINCT channel_id FROM sessions") == [(thread.id,)]


@pytest.mark.bot(draws=False)
async def test_a_direct_message_offers_only_what_works_alone(club):
    user = club.ada.user
    panels = await crawl(club, user, shown(await user.slash("play")), user.dm_channel)
    assert "challenge" not in check_tree(panels)
    assert {game for panel in panels for game, _clock in panel.starts.values()} == {"beetle", "drive", "bugball"}
    assert not {"Live", "Slow", "Leaderboard"} & {label for panel in panels for label in panel.labels}


@pytest.mark.bot(draws=False)
@pytest.mark.parametrize("may_open_threads", [True, False])
async def test_the_clock_that_is_ticked_is_the_clock_of_the_game(club, may_open_threads):
    forbid(club, create_public_threads=not may_open_threads)
    for game, verbs in (("Beetle", ["start", "contest"]), ("Bugball", ["start", "challenge", "contest"])):
        for clock, verb in product(("Slow", "Live"), verbs):
            menu = await menu_at(club, club.ada, game, "With people…", clock)
            assert ("a thread of its own" in text_of(menu)) == (may_open_threads and clock == "Slow")
            if verb == "challenge":
                await club.choose(club.ada, verb, club.ben, menu)
            else:
                await club.tap(club.ada, verb, menu)
            [(started, stored)] = club.query("SELECT game, clock FROM sessions WHERE status = 'live'")
            assert stored == ("live" if started == "drive" else clock.lower())
            club.query("UPDATE sessions SET status = 'dropped'")


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_fullest_first_screen_and_the_longest_questions_fit(club, language):
    club.take_longest_names()
    for _ in range(5):
        channel = club.guild.create_text_channel("other")
        await club.slash(club.admin, "bugball start", channel, computer="easy")
    for hours in range(1, 5):
        await club.slash(club.admin, "beetle drive", when=f"{hours}h")
        for member in (club.ada, club.ben, club.cy):
            await club.tap(member, "join")
    await beetle_round(club)
    forbid(club, create_public_threads=True)
    speak(club, language)
    menu = await menu_at(club, club.admin)
    assert len(labels_of(menu)) == 9
    await club.tap(club.admin, "find", menu)
    assert sum("url" in button for button in parts(menu, 2)) == 6
    menu = await menu_at(club, club.admin)
    await club.tap(club.admin, "here", menu)
    assert ids_of(menu, "show")
    assert len(ids_of(shown(await club.slash(club.admin, "game end")), "end")) == 3
    assert ids_of(shown(await club.slash(club.admin, "forget-me")), "me")
    assert ids_of(shown(await club.slash(club.admin, "bugball cup", when="3/4 7:30")), "open")
    await club.forge(club.admin, "zone:::find:", ["United States"], menu)
    assert ids_of(menu, "choose")
    assert ids_of(shown(await club.forge(club.admin, "bugball:5::how:", channel=channel)), "read")
    await club.slash(club.admin, "bugball cup", when="6h")
    await club.forge(club.admin, "play:::start:beetle.table", message=menu)
    assert (text_of(menu).count("](https://"), ids_of(menu)) == (10, [MENU])


def speak(club, language):
    club.bot.parts.answering.language_for = lambda _interaction: language
