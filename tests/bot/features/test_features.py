import json
import sqlite3
from contextlib import closing

import pytest
from click.testing import CliRunner

from bugbox.bot.beetle import results as beetle_results
from bugbox.bot.cli.main import bugbox
from bugbox.data import database
from bugbox.games.bugball.match import Match
from bugbox.render.beetle.art import portrait
from bugbox.sessions.beetle import seating
from tests.bot.club import alts_of, ids_of, labels_of, parts, private, text_of
from tests.bot.playing import beetle_round, bugball_game, due, play_out, roll_out


@pytest.fixture
def _giving_up_counts_at_once(monkeypatch):
    """Spares tests of the standings four turns a game."""
    monkeypatch.setattr(Match, "is_early", False)


QUICK_RESULTS = pytest.mark.usefixtures("_giving_up_counts_at_once")


async def win_by_resignation(club, winner, loser, channel=None):
    await club.slash(winner, "bugball start", channel)
    await club.slash(loser, "bugball accept", channel)
    await club.slash(loser, "bugball resign", channel)


async def standings(club, asker, channel=None, **options):
    return alts_of((await club.slash(asker, "leaderboard", channel, **options)).response)[0]


async def test_the_leaderboard_shows_the_channel_and_the_askers_place(club):
    assert "Nobody is listed" in await standings(club, club.ada)
    await beetle_round(club, club.ben, club.cy, pace="quick")
    await roll_out(club)
    winner = club.player(club.state.round.winner)
    await club.tap(winner, "Finish")
    await club.slash(winner, "bugball start")
    answer = await club.slash(winner, "leaderboard")
    assert not answer.ephemeral
    assert "is number 1" in text_of(answer.response)
    alt = alts_of(answer.response)[0]
    assert f"1. {winner.user.global_name}: Won 1, Played 1." in alt
    assert alt.count("2. ") == 2


@pytest.mark.bot(tick=86400)
@QUICK_RESULTS
async def test_scope_and_period_choose_who_is_listed_and_servers_stay_apart(club):
    other = club.guild.create_text_channel("other")
    await win_by_resignation(club, club.ada, club.ben)
    await club.env.advance_time(14 * 86400)
    await win_by_resignation(club, club.cy, club.ben, other)
    assert "Cy" not in await standings(club, club.ada)
    assert "Ada" in await standings(club, club.ada, scope="server", period="month")
    week = await standings(club, club.ada, scope="server", period="week")
    assert ("Cy" in week, "Ada" in week) == (True, False)
    empty = (await club.slash(club.ada, "leaderboard", period="week")).response
    assert "**Ada** has no games this week" in text_of(empty)
    assert "No games this week" in alts_of(empty)[0]
    assert "**Cy** has no games this month" in text_of(
        (await club.slash(club.cy, "leaderboard", period="month")).response
    )

    abroad = club.env.create_guild("Abroad")
    channel, ada = abroad.create_text_channel("games"), abroad.add_member(club.ada.user)
    assert "Nobody is listed" in await standings(club, ada, channel, game="bugball", scope="server")
    assert "Bugball: No games" in alts_of((await club.slash(ada, "stats", channel)).response)[0]


@QUICK_RESULTS
async def test_the_leaderboard_has_pages_and_always_shows_the_askers_line(club):
    members = [club.member(f"P{number}") for number in range(12)]
    for winner, loser in zip(members[::2], members[1::2], strict=True):
        await win_by_resignation(club, winner, loser)
    first = (await club.slash(members[-1], "leaderboard")).response
    assert "Page 1 of 2" in alts_of(first)[0]
    assert "7. P11" in alts_of(first)[0]
    await club.tap(members[0], "on", first)
    assert "Page 2 of 2" in alts_of(first)[0]


@QUICK_RESULTS
async def test_stats_show_records_and_head_to_head(club):
    for winner, loser in ((club.ada, club.ben), (club.ada, club.ben), (club.ben, club.ada)):
        await win_by_resignation(club, winner, loser)
    alt = alts_of((await club.slash(club.ben, "stats", player=club.ada)).response)[0]
    assert "Won 2, Drawn 0, Lost 1, Most wins in a row 2, Against Ben 2–1" in alt


async def test_the_card_has_the_luck_and_the_records_that_the_leaderboard_leaves_out(club):
    await beetle_round(club, pace="quick")
    await roll_out(club)
    winner = club.player(club.state.round.winner)
    [(fastest,)] = club.query("SELECT lowest FROM results WHERE won")
    card = alts_of((await club.slash(winner, "stats")).response)[0]
    assert all(words in card for words in ("Luck +0.5", f"Fastest beetle {fastest} rolls"))
    table = await standings(club, winner)
    assert not any(word in table for word in ("Luck", "Fastest", "Wait"))


async def test_a_card_shows_the_beetle_that_the_person_drew(club, monkeypatch):
    drawn = []
    monkeypatch.setattr(seating, "favourite_look", lambda _user_id: 3)
    monkeypatch.setattr(beetle_results, "portrait", lambda look, *rest: drawn.append(look) or portrait(look, *rest))
    await beetle_round(club)
    for member in (club.ada, club.ben):
        await club.slash(member, "stats")
    assert drawn == [3, 4]


async def test_every_chapter_of_the_rules_has_a_picture(club):
    assert "/beetle start" in private(await club.slash(club.ada, "help"))
    for game in ("beetle", "bugball"):
        page = (await club.slash(club.ada, "rules", game=game)).response
        seen, options = set(), parts(page, 3)[0]["options"]
        for option in options:
            await club.choose(club.ada, "turn", option["value"], page)
            seen.add(alts_of(page)[0])
        assert len(seen) == len(options) > 2


async def test_settings_need_permission_and_the_channel_overrides_the_server(club):
    assert "Manage Channels" in private(await club.slash(club.ada, "settings"))
    manager = club.member("Manager", manage_channels=True)
    assert "Server defaults" not in labels_of((await club.slash(manager, "settings")).response)
    panel = (await club.slash(club.admin, "settings")).response
    assert "language is for boards, replays, leaderboards and cards" in text_of(panel)
    await club.choose(club.admin, "clock", "live", panel)
    await club.tap(club.admin, "Server defaults", panel)
    await club.choose(club.admin, "clock", "slow", panel)
    await club.choose(club.admin, "pings", "off", panel)
    player, _ = await bugball_game(club)
    await club.tap(player, "End turn")
    assert club.query("SELECT clock FROM sessions") == [("live",)]
    assert not club.board().mentions


@QUICK_RESULTS
async def test_resetting_standings_is_confirmed_first(club):
    await win_by_resignation(club, club.ada, club.ben)
    panel = (await club.slash(club.admin, "settings")).response
    await club.tap(club.admin, "Server defaults", panel)
    await club.tap(club.admin, "Reset standings", panel)
    assert "Ada" in await standings(club, club.ada)
    await club.tap(club.admin, "Reset standings", panel)
    assert "Nobody is listed" in await standings(club, club.ada)
    assert club.query("SELECT * FROM ratings") == []


@QUICK_RESULTS
async def test_forget_me_leaves_no_trace_in_the_files_and_keeps_others_results(club):
    club.ada = club.member("Zanzibar Quux", "zanzibar_q")
    await win_by_resignation(club, club.ben, club.ada)
    await club.ada.user.slash("beetle start")
    await club.slash(club.ada, "beetle start")
    await club.slash(club.ada, "beetle guest", name="Xylophone Kid")
    for member in (club.ben, club.cy):
        await club.tap(member, "Join")
    await club.tap(club.ada, "Start")
    traces = [b"Zanzibar", b"zanzibar", b"Xylophone", str(club.ada.id).encode(), club.ada.id.to_bytes(8)]

    def on_disk():
        content = b"".join(file.read_bytes() for file in club.path.parent.glob("bugbox.db*"))
        return [trace for trace in traces if trace in content]

    question = await club.slash(club.ada, "forget-me")
    assert len(on_disk()) == 4
    assert "gone" in private(await club.confirm(club.ada, question))
    assert on_disk() == []
    assert [seat.number for seat in club.state.players] == [2, 3]
    await club.tap(club.player(club.state.due.number), "Roll")
    assert "1. Ben" in await standings(club, club.ben, game="bugball")
    offered = (await club.slash(club.ben, "game replay")).response
    assert parts(offered, 3)[0]["options"][0]["label"] == "Ben beat Former player"


async def test_forget_me_finishes_the_wipe_once_a_backup_has_ended(club, monkeypatch):
    monkeypatch.setattr(database, "BUSY_SECONDS", 0.05)
    await club.restart()
    member = club.member("Zanzibar")
    await club.slash(member, "beetle start")
    with closing(sqlite3.connect(club.path)) as backup:
        backup.executescript("BEGIN; SELECT * FROM people")
        assert "backup has ended" in private(await club.confirm(member, await club.slash(member, "forget-me")))
    await club.env.advance_time(6)
    assert not any(b"Zanzibar" in file.read_bytes() for file in club.path.parent.glob("bugbox.db*"))


async def test_a_threads_games_are_not_replayed_in_its_channel(club):
    await club.slash(club.ada, "bugball start", clock="slow")
    [thread] = club.channel.threads
    await club.slash(club.ben, "bugball accept", thread)
    await club.slash(club.ben, "bugball resign", thread)
    assert club.ada.mention in club.text(thread)
    assert "No game" in private(await club.slash(club.cy, "game replay"))


async def exported(club, tmp_path):
    """Watch the last game, export it, and have the referee play the file."""
    offered = (await club.slash(club.cy, "game replay")).response
    await club.choose(club.cy, "watch", parts(offered, 3)[0]["options"][0]["value"], offered)
    replay = club.messages()[-1]
    assert ids_of(replay, "export")
    content = await (await club.tap(club.cy, "Export", replay)).response.attachments[0].read()
    assert not any(secret.encode() in content for secret in ("Ada", "Ben", str(club.ada.id), str(club.channel.id)))
    (tmp_path / "game.json").write_bytes(content)
    result = CliRunner().invoke(bugbox, ["referee", str(tmp_path / "game.json")])
    assert result.exit_code == 0, result.output
    assert json.loads(content)["format"] == 1
    return json.loads(result.output)


@pytest.mark.bot(tick=300)
@pytest.mark.parametrize("ending", ["goal", "resign", "draw", "time", "no kicks", "moderator", "in the draft"])
@pytest.mark.bot(draws=False)
async def test_an_exported_bugball_game_plays_to_the_same_end(club, tmp_path, ending):
    player, waiting = await bugball_game(club, "Full set-up" if ending == "in the draft" else "Quick start")
    if ending != "in the draft":
        for verb in ("who", "choose", "undo"):
            await club.tap(player, verb)
    if ending == "goal":
        await play_out(club)
    elif ending == "draw":
        await club.slash(player, "bugball draw")
        await club.slash(waiting, "bugball draw")
    elif ending == "time":
        await club.env.advance_time(3600)
    elif ending == "no kicks":
        for _ in range(20):
            await club.tap(due(club), "End turn")
    elif ending == "moderator":
        await club.confirm(club.admin, await club.slash(club.admin, "game end"))
    else:
        await club.slash(waiting, "bugball resign")
    position, report = club.state.position, await exported(club, tmp_path)
    winner = position.outcome and (position.outcome.winner or "draw")
    assert (report["turn"], report["refused"], report["winner"]) == (None, None, winner)
    assert report["at"] == {piece.id: piece.at and list(piece.at) for piece in position.pieces}


@pytest.mark.bot(draws=False)
async def test_an_exported_beetle_match_plays_to_the_same_end(club, tmp_path):
    await club.slash(club.ada, "beetle start", pace="quick")
    await club.slash(club.ada, "beetle options", table="american", roll_again=True, score_by_parts=True)
    for member in (club.ben, club.admin):
        await club.tap(member, "Join")
    await club.tap(club.ada, "Start")
    await club.tap(club.ada, "roll")
    await club.confirm(club.admin, await club.slash(club.admin, "game leave"))
    await roll_out(club)
    await club.tap(club.ada, "Another round")
    await club.tap(club.ada, "roll")
    await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    match, report = club.state, await exported(club, tmp_path)
    assert report["points"] == [seat.points for seat in match.seats]
    assert max(report["points"]) == 13
    assert (report["turn"], report["winner"], report["refused"]) == (None, None, None)
    assert sum(report["beetles"][0].values()) == match.round.sheet(0).beetle.size
