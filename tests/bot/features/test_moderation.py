"""What moderators can rule: channels, bars, guests, hosts and the champion's role."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bugbox.data import champion_roles
from bugbox.data.errors import StorageError
from bugbox.language import LANGUAGES
from bugbox.sessions.retention import Retention
from bugbox.sessions.service import SessionService
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import ids_of, labels_of, parts, private, shown, text_of
from tests.bot.menus import menu_at
from tests.bot.nights import DAY, MINUTE, drive_won_by, finish_drive, pass_time
from tests.bot.playing import beetle_round, bugball_game, first_choice, panel, tap_in
from tests.bot.screens.staging import speak

pytestmark = pytest.mark.bot(draws=False, tick=60)


async def moderating(club, *topics, who=None):
    who = who or club.admin
    message = shown(await club.slash(who, "settings"))
    for topic in ("moderation", *topics):
        await club.tap(who, f"{topic}:::open:", message)
    return message


async def rule(club, verb, *values):
    message = await moderating(club)
    await club.admin.select(message, values, custom_id=ids_of(message, verb)[0])


async def bar(club, member, length="week", who=None):
    message = await moderating(club, "bars", who=who)
    await club.choose(who or club.admin, "who", member, message)
    await club.tap(who or club.admin, length, message)
    return message


def lowest_role(club, name="Champion", **permissions):
    role = club.guild.create_role(name, permissions=discord.Permissions(**permissions))
    assert (
        club.bot.get_guild(club.guild.id).me.top_role.position
        > club.env.backend.get_role(club.guild.id, role.id).position
    )
    return role


async def choose_role(club, role, who=None):
    who = who or owner(club)
    return private(await club.choose(who, "choose", role, await moderating(club, "role", who=who)))


def owner(club):
    return type(club.ada)(club.env, club.guild, club.guild.owner)


async def holders(club, role):
    await club.env.advance_time(MINUTE)
    members = club.env.backend.get_guild(club.guild.id).members
    return [club.name_of(user_id) for user_id, member in members.items() if role.id in member.role_ids]


def role_calls(club):
    return [one.method for one in club.env.http_requests if "/roles/" in one.path]


async def test_elsewhere_everything_points_to_the_chosen_channels_and_a_game_under_way_finishes(club):
    arcade = club.guild.create_text_channel("arcade")
    hidden = club.guild.create_text_channel(
        "staff", overwrites={club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    )
    await bugball_game(club)
    menu = await menu_at(club, club.cy, "Beetle")
    await rule(club, "channels", arcade, hidden)
    pointer = f"In this server, Bugbox plays in <#{arcade.id}>. See you there!"
    assert await club.refused(club.tap(club.cy, "Race the computer", menu)) == pointer
    for command in ("play", "beetle start", "beetle drive", "puzzle", "leaderboard", "album", "stats"):
        assert await club.refused(club.slash(club.cy, command)) == pointer
    await club.cy.send(club.channel, club.bot.user.mention)
    assert await club.refused(club.tap(club.cy, "Play", club.messages()[-1])) == pointer
    assert all([ids_of(shown(await club.slash(club.cy, command))) for command in ("help", "settings", "forget-me")])

    await club.slash(club.cy, "game show")
    await club.tap(club.player(club.state.due), first_choice(club.board()))
    await club.slash(club.ada, "bugball resign")
    assert await club.refused(club.tap(club.ben, "Rematch")) == pointer
    assert await club.refused(club.slash(club.ben, "game join")) == pointer
    assert not (await club.slash(club.cy, "bugball start", arcade)).ephemeral
    await rule(club, "channels")
    assert not (await club.slash(club.cy, "beetle start")).ephemeral


async def test_a_weekly_drive_outside_the_chosen_channels_is_played_and_does_not_repeat(club):
    await club.slash(club.admin, "beetle drive", when="1h", weekly=True)
    await club.tap(club.ada, "Join")
    await tap_in(club, club.admin, "options", "Start now")
    await rule(club, "channels", club.guild.create_text_channel("arcade"))
    await finish_drive(club, club.ada)
    assert (club.query("SELECT status FROM sessions"), "next week" in club.text()) == ([("finished",)], False)


async def test_a_slip_in_choosing_channels_loses_no_weekly_drive_but_barring_its_host_stops_it(club):
    host = club.member("Host", create_events=True)
    await club.slash(host, "beetle drive", when="1h", weekly=True)
    await club.tap(host, "Leave")
    await rule(club, "channels", club.guild.create_text_channel("arcade"))
    assert "Every week" not in club.text()
    await rule(club, "channels")
    assert "Every week" in club.text()
    await bar(club, host)
    assert not club.state.plan.is_weekly


async def test_a_bar_takes_someone_out_with_their_guests_and_keeps_them_out_until_it_ends(club):
    await club.slash(club.ada, "beetle drive")
    await club.tap(club.ben, "Join")
    await club.slash(club.ben, "beetle guest", name="Rude")
    assert f"<@{club.ben.id}>" in text_of(await bar(club, club.ben, "day"))
    assert (len(club.state.players), "Rude" in club.alt()) == (1, False)
    lounge = club.guild.create_text_channel("lounge")
    await club.slash(club.cy, "bugball start", lounge)
    assert "barred you" in await club.refused(club.tap(club.ben, "Quick start", club.board(lounge)))
    for command in ("play", "puzzle", "beetle start", "game join", "bugball accept"):
        assert "barred you" in await club.refused(club.slash(club.ben, command, lounge))
    assert "barred you" in await club.refused(club.slash(club.ben, "game show"))
    before = club.messages()
    await club.ben.send(club.channel, club.bot.user.mention)
    assert club.messages() == before
    assert "can't be challenged" in await club.refused(club.slash(club.cy, "bugball start", lounge, opponent=club.ben))
    await club.ben.user.slash("bugball start", computer="easy")
    assert len(club.query("SELECT * FROM sessions")) == 3
    await pass_time(club, DAY)
    assert (ids_of(await menu_at(club, club.ben), "game") != [], club.query("SELECT * FROM bars")) == (True, [])


async def test_being_forgotten_lifts_no_bar_but_a_moderator_can(club):
    await drive_won_by(club, club.ben, club.ada)
    await bar(club, club.ben, "good")
    assert "All that I keep" in private(await club.confirm(club.ben, await club.slash(club.ben, "forget-me")))
    await pass_time(club, 400 * DAY)
    assert private(await club.slash(club.ben, "play")).endswith("from playing in this server.")
    bars = await moderating(club, "bars")
    assert "Ben" not in str(parts(bars, 3, 10))
    await club.choose(club.admin, "lift", str(club.ben.id), bars)
    assert ids_of(await menu_at(club, club.ben), "game")


async def test_a_bar_decides_no_game_and_earns_a_playing_moderator_no_title(club):
    club.ada = club.member("Mod", manage_messages=True)
    await beetle_round(club)
    await bar(club, club.ben, who=club.ada)
    assert [seat.present for seat in club.state.seats] == [True, True]
    assert "barred you" in await club.refused(club.slash(club.ben, "beetle guest", name="Rude"))
    club.channel = club.guild.create_text_channel("hall")
    await club.slash(club.ada, "beetle drive")
    for member in (club.cy, club.admin):
        await club.tap(member, "Join")
    await club.tap(club.ada, "start")
    await club.tap(club.cy, "roll")
    await bar(club, club.cy, who=club.ada)
    await finish_drive(club, club.ada)
    assert club.query("SELECT counts, points FROM titles JOIN placings USING (person_id)") == [(0, 1)]


async def test_a_bar_ends_an_open_match_of_beetle_for_them_and_a_challenge_to_them(club):
    await beetle_round(club, club.ben, club.cy)
    lounge = club.guild.create_text_channel("lounge")
    await club.slash(club.cy, "bugball start", lounge, opponent=club.ada)
    await bar(club, club.ada)
    assert ([seat.present for seat in club.state.seats], "moderator" in club.text(lounge)) == (
        [False, True, True],
        True,
    )


async def test_a_barred_champion_s_role_goes_to_nobody(club):
    role = lowest_role(club)
    await drive_won_by(club, club.admin, club.ben)
    await drive_won_by(club, club.ben, club.admin)
    await choose_role(club, role)
    assert await holders(club, role) == ["Ben"]
    await bar(club, club.ben)
    assert await holders(club, role) == []


async def test_each_panel_needs_its_permission_and_moderators_cannot_be_barred(club):
    moderator = club.member("Mod", manage_messages=True)
    own = shown(await club.slash(club.cy, "settings"))
    for custom_id in ("moderation:::open:", f"bars:::good:{club.ben.id}", "role:::off:"):
        assert "permission" in private(await club.forge(club.cy, custom_id, message=own))
    message = await moderating(club, who=moderator)
    assert labels_of(message) == ["Bar someone…", "Take someone off the leaderboard", "Back", "Menu"]
    assert "Manage Server" in private(await club.forge(moderator, "moderation:::guests:", ["off"], message))
    for target in (club.admin, moderator):
        bars = await moderating(club, "bars", who=moderator)
        assert "can't be barred" in private(await club.choose(moderator, "who", target, bars))
    assert club.query("SELECT * FROM bars UNION ALL SELECT 1, 2, 3 FROM settings") == []


async def test_with_guests_off_none_is_offered_or_seated(club):
    await club.slash(club.ada, "beetle drive", rounds=1)
    await club.slash(club.ada, "beetle guest", name="Mia")
    old = await menu_at(club, club.ada, "Bugball")
    await rule(club, "guests", "off")
    assert not ids_of(club.board(), "guest") + ids_of(await menu_at(club, club.ada, "Beetle"), "guest")
    assert "switched guests off" in await club.refused(club.slash(club.ada, "beetle guest", name="Tot"))
    assert "switched guests off" in await club.refused(club.tap(club.ada, "With Mia", old))
    await club.tap(club.ada, "start")
    await finish_drive(club, club.ada)
    await club.tap(club.ada, "Again")
    assert len(club.state.players) == 1
    await rule(club, "guests", "on")
    assert ids_of(club.board(), "guest")


async def test_it_can_be_seen_who_brought_a_guest(club):
    await club.slash(club.ada, "beetle drive")
    await club.tap(club.ben, "Join")
    await club.slash(club.ben, "beetle guest", name="A very long and rude name"[:24])
    assert "A very long and … (Ben)" in club.alt()
    assert "brought by **Ben** (ben)" in private(await tap_in(club, club.cy, "more", "Guests"))
    [menu] = parts(await panel(club, club.ada), 3)
    assert [option.get("description") for option in menu["options"]] == ["brought by Ben (ben)", None]


async def test_only_the_chosen_roles_and_moderators_open_drives_and_cups(club):
    hosts = club.guild.create_role("Hosts")
    host = club.guild.add_member(club.env.create_user("host"), roles=[hosts])
    await rule(club, "hosts", hosts)
    for command in ("beetle drive", "bugball cup"):
        assert "only some roles" in await club.refused(club.slash(club.ada, command))
    assert not ids_of(await menu_at(club, club.ada, "Beetle", "With people…"), "contest")
    await club.slash(club.ada, "beetle start")
    assert "only some roles" in await club.refused(club.forge(club.ada, "beetle:1::drive!:"))
    assert not ids_of(await panel(club, club.ada), "drive")
    for member in (host, club.admin):
        assert not (await club.slash(member, "bugball cup", club.guild.create_text_channel("hall"))).ephemeral


async def test_the_champion_s_role_passes_on_by_itself(club):
    role = lowest_role(club)
    await drive_won_by(club, club.ada, club.ben)
    assert await holders(club, role) == []
    assert "The champion gets **Champion**" in await choose_role(club, role)
    assert await holders(club, role) == ["Ada"]
    await drive_won_by(club, club.ada, club.ben)
    await drive_won_by(club, club.ben, club.ada)
    await club.restart()
    assert (await holders(club, role), role_calls(club)) == (["Ben"], ["PUT", "DELETE", "PUT"])
    await club.confirm(club.ben, await club.slash(club.ben, "forget-me"))
    assert await holders(club, role) == ["Ada"]
    await club.tap(owner(club), "Switch it off", await moderating(club, "role", who=owner(club)))
    assert (await holders(club, role), club.query("SELECT * FROM role_holders")) == ([], [])


async def test_a_role_is_given_once_though_the_bot_dies_as_it_gives_it(club, monkeypatch):
    role, note = lowest_role(club), champion_roles.note_holder

    async def die_once_it_is_given(database, holder, *, is_settled):
        if is_settled:
            raise StorageError("the bot died here")
        return await note(database, holder, is_settled=is_settled)

    await drive_won_by(club, club.ada, club.ben)
    with monkeypatch.context() as patched:
        patched.setattr(champion_roles, "note_holder", die_once_it_is_given)
        await choose_role(club, role)
        await club.env.advance_time(MINUTE)
    await club.restart()
    assert (await holders(club, role), role_calls(club)) == (["Ada"], ["PUT"])


async def test_a_role_is_refused_if_it_grants_anything_or_is_not_the_chooser_s_to_give(club):
    assert "grants something" in await choose_role(club, lowest_role(club, add_reactions=True))
    vip = lowest_role(club)
    club.guild.create_text_channel("vip", overwrites={vip: discord.PermissionOverwrite(view_channel=True)})
    assert "grants something" in await choose_role(club, vip)
    assert "by hand" in await choose_role(club, club.guild.default_role)
    junior = club.member("Junior", manage_roles=True)
    own = club.guild.roles["Junior"]
    above = club.guild.create_role("Above")
    top = club.env.backend.get_role(club.guild.id, own.id).position + 1
    club.env.backend.reorder_roles(club.guild.id, [{"id": above.id, "position": top}])
    await club.restart()
    assert "by hand" in await choose_role(club, above, junior)
    assert club.query("SELECT * FROM champion_roles") == []


@pytest.mark.parametrize("how", ["in the server", "in a channel", "to host"])
async def test_a_role_that_comes_to_grant_something_is_taken_back(club, how):
    role = lowest_role(club)
    await drive_won_by(club, club.ada, club.ben)
    await choose_role(club, role)
    assert await holders(club, role) == ["Ada"]
    granted = discord.Permissions(manage_messages=True).value
    if how == "in the server":
        club.env.backend.edit_role(club.guild.id, role.id, {"permissions": granted})
    elif how == "in a channel":
        club.env.backend.set_overwrite(club.channel.id, Overwrite(role.id, 0, granted, 0))
    else:
        await rule(club, "hosts", role)
    assert await holders(club, role) == []
    await drive_won_by(club, club.admin, club.ben)
    assert await holders(club, role) == []
    assert "came to grant something" in text_of(await moderating(club, "role"))


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_fullest_panels_fit_a_phone(club, language):
    people = club.take_longest_names(7)
    speak(club, language)
    await club.slash(club.admin, "beetle drive")
    for member in people:
        await club.tap(member, "join")
        await club.slash(member, "beetle guest", name="W" * 24)
    assert len(text_of(shown(await tap_in(club, club.admin, "more", "list"))).splitlines()) == 11
    for member in people:
        bars = await bar(club, member)
    assert text_of(bars).count("<@") == 5
    await choose_role(club, lowest_role(club, "W" * 100))
    assert "⚠️" in await choose_role(club, lowest_role(club, kick_members=True))
    await rule(club, "channels", *(club.guild.create_text_channel("other") for _ in range(7)))
    assert private(await club.slash(club.admin, "play")).count("<#") == 5


async def test_someone_who_waits_for_a_drive_is_not_moved_into_it_once_barred(club):
    await club.slash(club.ada, "beetle start")
    for number in range(5):
        await club.tap(club.member(f"Player {number}"), "join")
    for member in (club.ben, club.cy):
        await club.tap(member, "ask_drive", shown(await club.tap(member, "join")))
    await bar(club, club.ben)
    await club.tap(club.ada, "drive")
    seated = {club.player(seat.number) for seat in club.state.seats}
    assert (club.ben in seated, club.cy in seated) == (False, True)


async def test_a_host_who_is_barred_during_the_last_call_gets_no_next_week(club, monkeypatch):
    host, tap = club.member("Host", create_events=True), club.tap
    await club.slash(host, "beetle drive", when="1h", weekly=True, rounds=1)
    await club.tap(club.ada, "Join")
    await tap_in(club, host, "options", "Start now")

    async def bar_before_the_call(who, label, message=None):
        if club.state.uncalled and who != club.admin:
            await bar(club, host)
            assert club.state.uncalled
        return await tap(who, label, message)

    monkeypatch.setattr(club, "tap", bar_before_the_call)
    await finish_drive(club, club.ada)
    assert club.query("SELECT status FROM sessions") == [("finished",)]
    assert club.query("SELECT points FROM placings ORDER BY 1") == [(1,), (2,)]


async def test_a_bar_stops_a_puzzle_that_is_already_open(club):
    phone = await Phone.puzzle(club, club.ben)
    await bar(club, club.ben)
    before = club.query("SELECT * FROM puzzle_boards")
    assert "barred" in private(await club.tap(club.ben, "who", phone.message))
    assert club.query("SELECT * FROM puzzle_boards") == before


async def test_followers_and_bars_go_with_a_server_that_removed_the_bot_while_it_was_down(club):
    await menu_at(club, club.cy, "Find a game…", "Tell me")
    await bar(club, club.ben, "good")
    await pass_time(club, DAY)
    now, kept = club.env.now().timestamp(), []
    service = SessionService(club.bot.database, [], lambda: now)
    retention = Retention(club.bot.database, service, club.bot.parts.uptime)
    for _ in range(2):
        await retention.tick()
        kept.append(len(club.query("SELECT user_id FROM followers UNION ALL SELECT user_id FROM bars")))
        now += 31 * DAY
    assert kept == [2, 0]


async def test_the_id_of_someone_who_stops_following_is_wiped_from_the_files(club):
    for label in ("Tell me", "Stop telling me"):
        await menu_at(club, club.cy, "Find a game…", label)
    await pass_time(club, 62 * MINUTE)
    assert not [file for file in club.path.parent.glob("*.db*") if club.cy.id.to_bytes(8) in file.read_bytes()]
