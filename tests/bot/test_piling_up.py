"""One person can't pile up seats, guests, lobbies or threads."""

import pytest

from bugbox.bot.interactions.opener import MOST_OPEN
from bugbox.data.family import MOST_SHOWN
from bugbox.sessions.beetle import seating
from tests.bot.club import private, shown

pytestmark = pytest.mark.bot(draws=False)


async def test_guests_who_never_played_leave_no_seats_and_few_names_behind(club):
    await club.slash(club.ada, "beetle drive")
    for visit in range(8):
        await club.tap(club.ben, "Join")
        for number in range(5):
            await club.slash(club.ben, "beetle guest", name=f"G{visit}.{number}")
        assert "can bring 5" in await club.refused(club.slash(club.ben, "beetle guest", name="One more"))
        await club.tap(club.ben, "Leave")
    assert (len(club.state.seats), club.query("SELECT count(*) FROM guests")) == (7, [(5,)])
    assert club.query("SELECT count(*) FROM family")[0][0] <= MOST_SHOWN + 5


async def test_guests_and_computers_share_the_limit_and_a_moderator_has_none(club):
    await club.slash(club.ada, "beetle drive")
    await club.slash(club.ada, "beetle guest", name="Tot")
    for _ in range(4):
        await club.tap(club.ada, "computer")
    assert "can bring 5" in await club.refused(club.slash(club.ada, "beetle computer"))
    assert "can bring 5" in await club.refused(club.tap(club.ada, "guest"))
    await club.tap(club.admin, "Join")
    for number in range(7):
        await club.slash(club.admin, "beetle guest", name=f"G{number}")
    assert len(club.state.players) == 14


async def free_the_last_seat(club):
    menu = shown(await club.tap(club.ada, "More…"))
    await club.confirm(club.ada, await club.choose(club.ada, "free", str(club.state.players[-1].number), menu))


async def test_a_tables_seats_do_not_grow_without_end(club, monkeypatch):
    monkeypatch.setattr(seating, "MOST_SEATS_EVER", 8)
    await club.slash(club.ada, "beetle start")
    for number in range(3):
        await club.slash(club.ada, "beetle guest", name=f"G{number}")
        await free_the_last_seat(club)
    assert len(club.state.seats) == 2
    while len(club.state.seats) < 8:
        await club.tap(club.ada, "computer")
        await free_the_last_seat(club)
    assert "come and gone" in await club.refused(club.slash(club.ada, "beetle computer"))


@pytest.mark.parametrize(("command", "options"), [("beetle start", {"clock": "slow"}), ("bugball cup", {"when": "2h"})])
async def test_a_person_has_ten_open_and_the_refusal_lists_them(club, command, options):
    for _ in range(MOST_OPEN):
        await club.slash(club.admin, command, **options)
    if "when" in options:
        await club.tap(club.admin, "Leave")
    threads, refusal = len(club.channel.threads), await club.refused(club.slash(club.admin, command, **options))
    links = [f"/{channel}/{message}" for channel, message in club.query("SELECT channel_id, message_id FROM sessions")]
    assert (all(link in refusal for link in links), len(links), len(club.channel.threads)) == (True, 10, threads)
    await club.slash(club.ada, "beetle start")
    menu = shown(await club.tap(club.admin, "More…", club.board_of(1)))
    await club.confirm(club.admin, await club.tap(club.admin, "end", menu))
    await club.slash(club.admin, command, **options)
    assert club.query("SELECT count(*) FROM sessions WHERE status = 'live'") == [(MOST_OPEN + 1,)]


@pytest.mark.bot(limits=True)
async def test_opening_and_leaving_again_and_again_opens_few_threads(club):
    for _ in range(5):
        await club.slash(club.ada, "beetle start", clock="slow")
        await club.slash(club.ada, "game leave", club.channel.threads[-1])
    assert "Try again in" in private(await club.slash(club.ada, "beetle start", clock="slow"))
    assert len(club.channel.threads) == 5
