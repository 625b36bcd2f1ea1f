"""Playing whole drives quickly, and reading what a night leaves in the chat."""

import re

from msgspec.structs import replace

from bugbox.games.beetle.drive.state import Sheet, Stage
from bugbox.games.beetle.parts import Beetle
from bugbox.sessions.codec import encode
from tests.bot.club import ids_of

MINUTE, HOUR, DAY = 60, 3600, 86400


async def finish_drive(club, winner, session_id=None):
    """Its last round ends with the next roll. The others' totals fall with their seats."""
    session_id = session_id or club.session_id
    drive = club.state_of(session_id)
    seats = [
        replace(
            seat,
            has_tapped=True,
            points=200 if club.player(seat.roller, session_id) is winner else 100 - seat.number,
            sheet=Sheet(drive.table.whole, 0) if seat is drive.people[0] else Sheet(Beetle(), 1),
        )
        if seat.present
        else seat
        for seat in drive.seats
    ]
    seats = [replace(seat, points=seat.points - 20 * (seat.guardian is not None)) for seat in seats]
    last = replace(drive, seats=tuple(seats), round_number=drive.rounds, lap=1)
    club.query("UPDATE sessions SET state = ? WHERE id = ?", encode(last), session_id)
    caller = club.player(drive.people[0].number, session_id)
    await club.tap(caller, "roll", club.board_of(session_id))
    await club.tap(caller, ids_of(club.board_of(session_id))[0], club.board_of(session_id))
    assert club.state_of(session_id).stage is Stage.OVER


async def drive_won_by(club, winner, *others):
    await club.slash(winner, "beetle drive", rounds=1)
    for member in others:
        await club.tap(member, "join")
    await club.tap(winner, "start")
    await finish_drive(club, winner)


async def pass_time(club, seconds):
    """To that moment in one leap, as when the bot has been down, and then a tick."""
    await club.restart(downtime=seconds)
    await club.env.advance_time(MINUTE)


def pings(club, sign, channel=None):
    """Whom each message that begins with this sign has mentioned."""
    found = (one.content for one in club.messages(channel) if one.content.startswith(sign))
    return [{int(user_id) for user_id in re.findall(r"<@(\d+)>", content)} for content in found]


def ids(*members):
    return {member.id for member in members}
