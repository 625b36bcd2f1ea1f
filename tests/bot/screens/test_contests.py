"""Every screen of a drive and of a cup, at its fullest. The `club` fixture measures each one."""

from itertools import cycle

import pytest
from msgspec.structs import replace

from bugbox.bot.bugball.cup.contest import CUP
from bugbox.bot.faces.hosting import LONGEST_NAME, LONGEST_STAKES
from bugbox.data import sessions
from bugbox.games.beetle.drive.state import Sheet, Stage
from bugbox.games.bugball.cup import rules
from bugbox.games.bugball.cup.actions import Report
from bugbox.games.bugball.cup.state import Goal, Venue, Way
from bugbox.games.bugball.cup.state import Stage as CupStage
from bugbox.games.bugball.events import Ended
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending, Outcome
from bugbox.games.chance import Script
from bugbox.games.contest import Remove, Stop
from bugbox.language import LANGUAGES, speaking
from bugbox.render.beetle.drive.podium import deciders
from bugbox.sessions.update import Snapshot
from tests.bot import phone
from tests.bot.club import alts_of, ids_of, shown, text_of
from tests.bot.playing import call, choose_option, panel, tap_in
from tests.bot.screens.staging import speak, stage, without_pictures
from tests.render.beetle.drives import NAMES
from tests.render.bugball.games import kick_off

pytestmark = pytest.mark.parametrize("language", LANGUAGES)
ALBUM_LINE = 44


async def crowd(club, language, command, count):
    """The host, who may set a time, and everyone else. The last to join is seen with the picture."""
    people = club.take_longest_names(count)
    club.ada = people[0] = club.member(f"{phone.LONGEST_NAME}W", "host", administrator=True)
    speak(club, language)
    await club.slash(club.ada, command)
    with without_pictures():
        for member in people[1:-1]:
            await club.tap(member, "join")
    await club.tap(people[-1], "join")
    return people


async def plan_weekly(club):
    options = await panel(club, club.ada, "options")
    await club.ada.submit_modal(await club.tap(club.ada, "time", options), {"0": "2h"})
    await club.tap(club.ada, "weekly", options)
    words = f"{phone.LONGEST_NAME} " * 2
    typed = {"0": words[:LONGEST_NAME], "1": words[:LONGEST_STAKES]}
    await club.ada.submit_modal(await club.tap(club.ada, "headline", options), typed)
    assert all(sign in club.text() for sign in "🔁🎁")


async def remove(club, who, seat):
    more = await panel(club, who, board=club.board_of(1))
    menu = next(one for one in ids_of(more, "remove"))
    await club.confirm(who, await club.forge(who, menu, [str(seat)], club.board_of(1)))


def all_whole(drive):
    """One more roll closes the round, with everyone level."""
    whole = Sheet(drive.table.whole, drive.lap)
    seats = [replace(one, sheet=one.sheet and whole, has_tapped=True) for one in drive.seats]
    seats[1] = replace(seats[1], sheet=replace(whole, rolls=drive.lap - 1))
    return replace(drive, seats=tuple(seats))


def height(club):
    return phone.fit([one.to_dict() for one in club.board().components], [(1, 0)]).height


async def test_a_drive_of_sixty(club, language):
    people = await crowd(club, language, "beetle drive", 60)
    assert ids_of(shown(await choose_option(club, club.ada, "rounds", "2")), "table")
    await plan_weekly(club)
    assert len(ids_of(await panel(club, club.ada), "remove")) == 3
    await tap_in(club, club.ada, "options", "start")
    heights = {height(club)}
    await club.tap(club.ben, "roll")
    assert alts_of(await panel(club, club.ben, "sheet"))
    await stage(club, club.state.with_seat(replace(club.state.seats[9], missed=3)))
    heights.add(height(club))
    await stage(club, replace(all_whole(club.state), lap=1))
    for seat in (3, 4, 5):
        await remove(club, club.ada, seat)
    await club.tap(club.ben, "roll")
    await call(club)
    assert club.state.stage is Stage.BETWEEN
    assert all(sign in club.text() for sign in "🚪📒")
    assert ids_of(shown(await tap_in(club, people[6], "more", "leave")), "leave")
    await club.tap(club.ben, "roll")

    drive = all_whole(replace(club.state, stage=Stage.ROLLING, round_number=2, lap=2, ready=()))
    for seat, changes in ((3, {"points": 99}), (7, {"calls": 0}), (8, {"points": 0, "has_tapped": False})):
        drive = drive.with_seat(replace(drive.seats[seat], **changes))
    await stage(club, drive)
    await club.tap(club.ben, "roll")
    await call(club)
    assert len(deciders(club.state_of(1), NAMES)) == 3
    gallery = await panel(club, club.ben, "details", club.board_of(1))
    assert "🎲" in text_of(shown(await club.tap(club.ben, "details", gallery)))
    assert len(heights) == 1


@pytest.mark.parametrize("count", [10, 21])
async def test_a_drive_that_is_ended_early(club, language, count):
    await crowd(club, language, "beetle drive", count - 1)
    await club.slash(club.ben, "beetle guest", name="W" * 24)
    await plan_weekly(club)
    await tap_in(club, club.ada, "options", "start")
    assert ids_of(await panel(club, club.ben, "sheet"), "sheet")
    assert ids_of(await panel(club, club.ben), "guest")
    await stage(club, club.state.with_seat(replace(club.state.seats[1], points=5)))
    await club.confirm(club.ada, await tap_in(club, club.ada, "more", "end"))
    assert text_of(await panel(club, club.ben, "details"))


async def test_a_cup_of_thirty_two(club, language):
    people = await crowd(club, language, "bugball cup", 32)
    assert ids_of(shown(await choose_option(club, club.ada, "set_up", "full")), "clock")
    await plan_weekly(club)
    assert len(ids_of(await panel(club, club.ada), "remove")) == 2
    with without_pictures():
        await tap_in(club, club.ada, "options", "start")
    matches = await panel(club, people[20], "matches", club.board_of(1))
    own = next(tie for tie in club.state_of(1).ties if 20 in tie.players)
    assert text_of(matches).splitlines()[2] == f"⚽ <#{own.venue.channel_id}>"
    assert text_of(shown(await club.tap(people[20], "matches", matches))).count("<#") == 8

    # The later stages are drawn from the cup alone, since playing up to them would take minutes.
    snapshot = await club.bot.parts.service.read(await sessions.load(club.bot.database, 1))

    async def show(screen_of, cup):
        with speaking(language):
            drawn = await club.bot.parts.render_pool.draw(
                screen_of(CUP.face.view(Snapshot(snapshot.session, cup, None)))
            )
        return phone.fit_of(drawn, drawn.sending()["view"])

    def after(cup, action):
        return rules.play(cup, None, action, Script()).cup

    cup, ways = snapshot.state, cycle([Way.OWN_GOAL, Way.RESIGNED, Way.TIMED_OUT, Way.GOAL])
    stages = [replace(cup, stage=CupStage.SEEDING), cup]
    for remover, tie in zip((0, 1, 2), [one for one in cup.ties[:16] if min(one.players) > 2], strict=False):
        cup = after(cup, Remove(tie.players[0], remover))
    for number in range(len(cup.ties)):
        if number in (14, 28):
            ready = [at for at, tie in enumerate(cup.ties) if tie.is_ready][:2]
            ties = [replace(tie, venue=Venue(at, at) if at in ready else None) for at, tie in enumerate(cup.ties)]
            stages += [replace(cup, ties=tuple(ties)), after(cup, Stop(None))]
        if cup.ties[number].is_ready:
            cup = after(cup, Report(number, winner=min(cup.ties[number].players), way=next(ways)))
    assert cup.champion is not None
    assert all([(await show(CUP.face.board, one)).controls for one in stages])
    assert (await show(CUP.face.board, cup)).height <= phone.HEIGHT - ALBUM_LINE
    assert (await show(lambda view: CUP.face.details(view, "bracket"), cup)).controls
    goal = Goal(kick_off(), (Ended(Outcome(Ending.OWN_GOAL, Team.BLUE)),), {Team.BLUE: 0, Team.RED: 1})
    assert (await show(lambda view: CUP.face.details(view, "goal"), replace(cup, winning_goal=goal))).controls
