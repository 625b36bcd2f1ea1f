"""Anyone taps anything, in a drive or a cup. Every button works, and it never stalls."""

import random

import pytest

from tests.bot.club import SELECT, forbid, ids_of, parts, text_of
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False, tick=120)
TAPS = 40
SELDOM = {"end": 0.02, "leave": 0.2, "remove": 0.3, "start": 0.4, "time": 0.3, "roll": 12, "join": 5}
OWN_TOPICS = ("drive", "cup", "bugball", "plan", "game", "play::")


async def tap_at_random(club, picker, who, message):
    ids = [one for one in ids_of(message) if one.startswith(OWN_TOPICS) and ":menu:" not in one]
    if not ids:
        return None
    [custom_id] = picker.choices(ids, [SELDOM.get(one.split(":")[3], 1) for one in ids])
    if menu := next((one for one in parts(message, SELECT) if one["custom_id"] == custom_id), None):
        result = await who.select(message, [picker.choice(menu["options"])["value"]], custom_id=custom_id)
    else:
        result = await club.tap(who, custom_id, message)
    if result.modal:
        result = await who.submit_modal(result, {"0": "5m"})
    answers = [one for one in (result.response, *result.followups) if one]
    assert not any("doesn't work here" in text_of(one) for one in answers), custom_id
    return next((one for one in answers if one.ephemeral), None)


@pytest.mark.parametrize("seed", range(3))
async def test_every_button_works_and_nothing_stalls(club, seed):
    picker = random.Random(seed)
    people = [club.ada, club.ben, club.cy, club.admin, club.member("Di")]
    if seed % 3 == 2:
        forbid(club, create_public_threads=True)
        await club.restart()
    await club.slash(club.ada, "bugball cup" if seed % 3 else "beetle drive")
    for member in people[1:4]:
        await club.tap(member, "Join")
    for number in range(TAPS):
        if number == TAPS // 5:
            await club.slash(club.admin, "game show")
            if ids_of(club.messages()[-1], "start"):
                await club.tap(club.admin, "start", club.messages()[-1])
        who = picker.choice(people)
        boards = [one for channel in (club.channel, *club.channel.threads) for one in club.messages(channel)]
        message = picker.choice([one for one in boards if ids_of(one)][-4:] or boards)
        while message and picker.random() < 0.9:
            message = await tap_at_random(club, picker, who, message)
        await club.env.advance_time(picker.choices([0, 4, 130], [10, 3, 1])[0])

    await club.env.advance_time(130)
    stalled = """SELECT id FROM sessions s
                 WHERE status = 'live' AND game = 'cup' AND coalesce(deadline, starts_at) IS NULL
                     AND NOT EXISTS (SELECT 1 FROM sessions WHERE parent_id = s.id AND deadline)"""
    assert (club.query(stalled), recount(club.path)) == ([], [])
