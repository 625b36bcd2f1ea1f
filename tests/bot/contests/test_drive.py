"""A Beetle Drive in the chat."""

import asyncio
import json

import pytest
from click.testing import CliRunner

from bugbox.bot.cli.main import bugbox
from bugbox.games.beetle.drive.state import Stage
from bugbox.games.contest import Ending
from tests.bot.club import alts_of, ids_of, labels_of, mentions, parts, private, shown, text_of
from tests.bot.menus import menu_at
from tests.bot.playing import call, choose_option, panel, tap_in
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


async def begin(club, *others, **options):
    await club.slash(club.ada, "beetle drive", **options)
    for member in others:
        await club.tap(member, "Join")
    await club.tap(club.ada, "Start")


async def roll_while(club, stage, *people):
    while club.state.stage is stage:
        for member in people:
            if club.state.stage is stage:
                assert not (await club.tap(member, "Roll")).followups
    await call(club)


@pytest.mark.bot(draws=True)
async def test_a_drive_from_the_menu_to_its_podium_replay_and_again(club, tmp_path):
    await menu_at(club, club.ada, "Beetle", "With people…", "Beetle Drive, for up to 60")
    assert "at least 2" in await club.refused(club.tap(club.ada, "Start"))
    await club.tap(club.ben, "Join")
    assert "Only the host" in await club.refused(club.tap(club.ben, "Options…"))
    await choose_option(club, club.ada, "rounds", "1")
    await club.slash(club.ben, "beetle guest", name="Tot")
    await club.tap(club.ada, "Start")
    await club.tap(club.ben, "Roll")
    assert [seat.sheet.rolls for seat in club.state.seats] == [0, 1, 1]
    assert "Last roll" in private(await club.tap(club.ben, "Draw mine"))
    await club.restart()
    await roll_while(club, Stage.ROLLING, club.ada, club.ben)

    drive = club.state
    assert "wins the Beetle Drive" in club.text()
    assert "Tot" in alts_of(await panel(club, club.cy, "Everyone's beetles"))[0]
    assert club.query("SELECT count(*) FROM tallies") == [(0,)]
    assert club.query("SELECT count(*) FROM titles WHERE counts") == [(int(drive.champion != 2),)]
    assert club.query("SELECT game, played FROM family_tallies") == [("drive", 1)]
    offered = (await club.slash(club.cy, "game replay")).response
    await club.choose(club.cy, "watch", "1", offered)
    assert club.messages()[-1].attachments[0].filename.endswith(".gif")
    export = shown(await club.tap(club.cy, "Export", club.messages()[-1]))
    (tmp_path / "drive.json").write_bytes(await export.message.attachments[0].read())
    report = json.loads(CliRunner().invoke(bugbox, ["referee", str(tmp_path / "drive.json")]).output)
    assert (report["winner"], report["points"]) == (drive.champion, [seat.points for seat in drive.seats])

    last = club.board()
    for member in (club.ben, club.ada):
        await club.tap(member, "Again", last)
    assert (len(club.state.players), club.state.rounds) == (3, 1)
    assert (mentions(club), recount(club.path)) == ([], [])


async def test_an_early_tap_does_nothing_and_a_later_one_closes_the_lap(club):
    await begin(club, club.ben, club.cy)
    controls = ids_of(club.board())
    await club.tap(club.ada, "Roll")
    before = club.snapshot()
    early = await club.tap(club.ada, "Roll")
    assert (club.snapshot(), early.followups, early.ephemeral) == (before, [], False)
    await club.env.advance_time(4)
    await club.tap(club.ada, "Roll")
    assert [seat.sheet.rolls for seat in club.state.seats] == [2, 1, 1]
    assert ids_of(club.board()) == controls
    await club.env.advance_time(25)
    assert [seat.sheet.rolls for seat in club.state.seats] == [2, 2, 2]


@pytest.mark.bot(tick=600)
async def test_a_drive_that_nobody_plays_frees_the_channel(club):
    await begin(club, club.ben)
    await club.env.advance_time(2500)
    assert club.state.ending is Ending.EXPIRED
    assert "no champion" in club.text()


async def test_a_latecomer_begins_with_the_next_round_and_its_call_stays_in_the_chat(club):
    await begin(club, club.ben, rounds=2)
    assert "from round 2" in private(await club.tap(club.cy, "Roll"))
    await roll_while(club, Stage.ROLLING, club.ada, club.ben)
    assert "the call!" in club.alt()
    assert "Totals" in club.alt()
    await roll_while(club, Stage.BETWEEN, club.ada, club.ben, club.cy)
    assert [seat.sheet.rolls for seat in club.state.seats] == [1, 1, 1]
    assert [bool(ids_of(message)) for message in club.messages()] == [False, True]
    assert "Beetle!" in text_of(club.messages()[0])
    assert "last round" in await club.refused(club.slash(club.admin, "game join"))

    assert "Join" not in labels_of(await panel(club, club.admin))
    points = club.state.seats[1].points
    await club.confirm(club.ben, await club.slash(club.ben, "game leave"))
    assert "can be champion" in private(await tap_in(club, club.ben, "more", "Come back"))
    assert "This is the last round" in private(await club.tap(club.ben, "Draw mine"))
    assert (club.state.seats[1].points, club.state.seats[1].sheet) == (points, None)


async def test_the_host_removes_and_ends_and_others_cannot(club):
    await begin(club, club.ben, club.cy)
    assert "Only the host" in await club.refused(club.slash(club.ben, "game end"))
    assert not ids_of(shown(await club.tap(club.ben, "More…")), "remove")
    before = club.snapshot()
    question = await club.choose(club.ada, "remove", "2", shown(await club.tap(club.ada, "More…")))
    assert club.snapshot() == before
    await club.confirm(club.ada, question)
    assert "can't come back" in await club.refused(club.tap(club.cy, "Roll"))
    assert "can't come back" in await club.refused(club.slash(club.cy, "game join"))
    await club.confirm(club.admin, await club.slash(club.admin, "game end"))
    assert "no champion" in club.text()


async def test_a_seventh_person_is_offered_a_drive_and_comes_along(club):
    others = [club.ben, club.cy, *map(club.member, ("Di", "Ed"))]
    await club.slash(club.ada, "beetle start")
    for member in others:
        await club.tap(member, "Join")
    await club.slash(club.ben, "beetle guest", name="Tot")
    offer = await club.tap(seventh := club.member("Gus"), "Join")
    assert "Beetle Drive" in private(offer)
    await club.tap(seventh, "Ask for a drive", shown(offer))
    assert "Gus" in club.text()
    assert "has left" not in club.text()
    assert "Only the host" in await club.refused(club.tap(club.ben, "drive"))
    await club.tap(club.ada, "drive")
    assert all(name in alts_of(club.board())[0] for name in ("Ada", "Tot", "Gus"))
    assert [seat.guardian for seat in club.state.players] == [None] * 5 + [1, None]
    assert [bool(ids_of(message)) for message in club.messages()] == [False, True]
    assert recount(club.path) == []


async def test_a_full_drive_keeps_within_a_message_and_forgets_whoever_asks(club):
    await club.slash(club.ada, "beetle drive")
    await club.tap(club.ben, "Join")
    for _ in range(58):
        await club.slash(club.admin, "beetle computer")
    assert "all 60 places" in await club.refused(club.slash(club.cy, "game join"))
    await club.tap(club.ada, "Start")
    assert [len(menu["options"]) for menu in parts(shown(await club.tap(club.ada, "More…")), 3)] == [25, 25, 9]
    await club.tap(club.ben, "Roll")
    await club.confirm(club.ada, await club.slash(club.ada, "forget-me"))
    assert "Ada" not in alts_of(club.board())[0]
    assert (club.state.lap, club.state.host) == (2, 1)


async def test_rules_open_at_the_contest_that_the_channel_is_playing(club):
    await club.slash(club.ada, "beetle drive")
    assert private(await club.slash(club.ben, "rules")).startswith("### Beetle Drive")
    assert private(await tap_in(club, club.ben, "more", "Rules")).startswith("### Beetle Drive")
    assert private(await club.slash(club.ben, "rules", game="cup")).startswith("### Bugball cup")
    assert "Join" in labels_of((await club.slash(club.ben, "play")).response)


async def test_every_roll_of_a_batch_is_played(club, monkeypatch):
    people = [club.ben, club.cy, club.admin]
    await begin(club, *people, club.member("Di"))
    crowd_taps, gathered = club.bot.parts.router._crowd_taps, []

    async def hold(responder, tap, session_id):
        """simcord's people can't tap at once, so the taps are put aside, and then taken together."""
        gathered.append((responder, tap, session_id))
        await responder.acknowledge()
        return True

    with monkeypatch.context() as patch:
        patch.setattr(crowd_taps, "take", hold)
        for member in people:
            await club.tap(member, "Roll")
    [(version,)] = club.query("SELECT version FROM sessions")
    with club.env.time_context():
        assert await asyncio.gather(*(crowd_taps.take(*one) for one in gathered)) == [True] * 3
    assert [seat.sheet.rolls for seat in club.state.seats] == [0, 1, 1, 1, 0]
    assert club.query("SELECT version FROM sessions") == [(version + 1,)]
