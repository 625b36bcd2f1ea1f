"""Taps that don't wait for the new board: python -m benchmarks.impatient [TRIES]

Each scene sets its game up, and returns what is then done on a realistic network. That returns its fault, if any.
"""

import asyncio
import itertools
import json
import sys
from collections import Counter
from functools import partial

from benchmarks.loopback.audit import changes_by_people
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import at_most, rig, until

DOUBLE_TAP_SECONDS, STEERING_SECONDS, STEERING_TAPS = 0.12, 0.1, 20


async def _press(party, verb, index=0):
    await party.step((party.due, party.board.ids(verb)[index]))


async def _answers(bot, taps):
    """Waits for the taps to be dealt with. Returns the first complaint about them."""
    taps = list(filter(None, taps))
    await until(lambda: all(tap.is_decided for tap in taps))
    await bot.until_quiet(0.7)
    if told := [text for tap in taps for text in tap.private]:
        return f"told: {told[0]}"
    return None if all(tap.acknowledged_at for tap in taps) else "not acknowledged"


def _in_a_row(bot, party, verbs):
    """Taps on one board, of which each different one is to be played once, with nothing said."""
    board, user, before = party.board, party.next_tap()[0], changes_by_people(bot, party)

    async def act():
        taps = []
        for verb in verbs:
            taps.append(party.tap(user, board.ids(verb)[0], board))
            await asyncio.sleep(DOUBLE_TAP_SECONDS)
        complaint, played = await _answers(bot, taps), changes_by_people(bot, party) - before
        return complaint or (None if played == len(set(verbs)) else f"{played} changes were stored")

    return act


async def quick_taps(verbs, bot, party):
    if verbs[0] == "choose":
        await party.play_until("who")
        await _press(party, "who")
    await party.play_until(verbs[0])
    if verbs[0] == "computer":
        await party.step()
    return _in_a_row(bot, party, verbs)


async def roll_against_a_computer(bot, party):
    await party.step()
    for verb in ("computer", "round"):
        await party.step((party.users[0], party.board.ids(verb)[0]))
    return _in_a_row(bot, party, ("roll", "roll"))


async def _pick_one_with_choices(party):
    """Returns its place among the characters. Any of them may be hemmed in by its team."""
    for index in range(len(party.board.ids("who"))):
        await _press(party, "who", index)
        if party.board.ids("choose"):
            return index
        await _press(party, "back")
    raise AssertionError("no character has room to move")


async def stale_choice(bot, party):
    """The first place for one character, tapped when the board is about another."""
    await party.play_until("who")
    first = await _pick_one_with_choices(party)
    stale = party.board
    await _press(party, "back")
    await _press(party, "who", first - 1)
    before = changes_by_people(bot, party)

    async def act():
        tap = party.tap(party.due, stale.ids("choose")[0], stale)
        await _answers(bot, [tap])
        if changes_by_people(bot, party) != before:
            return "played"
        return None if tap.private else "not told"

    return act


def _pad(board):
    """Its flips and turns that can be tapped, as "verb:argument"."""
    return {one.split(":", 3)[3]: one for one in board.ids("flip", "turn")}


async def _begin_steering(party):
    """Makes a first flip that can be turned both ways, and followed by more. Returns its place on the pad."""
    await party.play_until("who")
    for flip, who in itertools.product((1, -2), reversed(range(len(party.board.ids("who"))))):
        for verb, index in (("who", who), ("steer", 0), ("flip", flip)):
            await _press(party, verb, index)
        if len(party.board.ids("turn")) == 4 and party.board.ids("flip"):
            return flip
        for _ in range(2):
            await _press(party, "back")
    raise AssertionError("no character has room to be steered")


async def steering(bot, party):
    """A course is steered with patience, taken back, and steered again in haste. It must come out the same."""

    def course():
        return bot.query("SELECT controls FROM sessions WHERE channel_id = ?", party.channel)

    def course_shown():
        return [line for line in party.board.text.splitlines() if "🧭" in line]

    first_flip = await _begin_steering(party)
    user, at_first, plan = party.due, _pad(party.board), []
    for number in range(STEERING_TAPS):
        offered = [control for control in _pad(party.board) if control in at_first]
        # Turns go one way, so that no two lost ones cancel out. The flips between them make the order matter.
        wanted = "flip:" if number % 7 == 6 else "turn:15" if number % 5 == 4 else "turn:2"
        preferred = [one for start in (wanted, "turn:2", "turn:") for one in offered if one.startswith(start)]
        plan.append([*preferred, *offered][0])
        await party.step((user, _pad(party.board)[plan[-1]]))
    expected, expected_shown = course(), course_shown()
    for verb, index in (("back", 0), ("steer", 0), ("flip", first_flip)):
        await _press(party, verb, index)

    async def act():
        taps, known = [], {}
        for control in plan:
            known |= _pad(party.board)
            taps.append(party.tap(user, known[control]))
            await asyncio.sleep(STEERING_SECONDS)
        complaint = await _answers(bot, taps)
        if refused := sum(bool(tap.private) for tap in taps):
            return f"{refused} of {len(taps)} refused"
        await at_most(3, lambda: course_shown() == expected_shown)
        return complaint or (None if (course(), course_shown()) == (expected, expected_shown) else "another course")

    return act


def _twice(verb):
    return partial(quick_taps, (verb, verb))


SCENES = {
    "Roll twice, against a person": ("beetle", _twice("roll")),
    "Roll twice, against a computer": ("beetle", roll_against_a_computer),
    "Auto-roll twice": ("beetle", _twice("auto")),
    "Add computer player twice": ("beetle", _twice("computer")),
    "Join twice": ("beetle", _twice("join")),
    "accept twice": ("bugball", _twice("join")),
    "a character twice": ("bugball", _twice("who")),
    "a choice twice": ("bugball", _twice("choose")),
    "End turn twice": ("bugball", _twice("end_turn")),
    "a character, then End turn": ("bugball", partial(quick_taps, ("who", "end_turn"))),
    "20 steering taps": ("bugball", steering),
    "a stale choice": ("bugball", stale_choice),
}


async def impatient(tries=10):
    """For each scene, how often it went right, and how often each fault came."""
    report = {name: Counter() for name in SCENES}
    async with rig(tries * len(SCENES)) as bot:
        parties = iter(seat_parties(bot, [kind for kind, _ in SCENES.values()]))
        await bot.start()
        for _ in range(tries):
            with bot.instantly():
                acts = await asyncio.gather(*(scene(bot, next(parties)) for _, scene in SCENES.values()))
                await bot.until_quiet()
            # Apart, so that the bot is quick enough to have changed the board between two taps.
            faults = await asyncio.gather(*(_after(0.15 * number, act) for number, act in enumerate(acts)))
            for name, fault in zip(SCENES, faults, strict=True):
                report[name][fault or "right"] += 1
    return report


async def _after(seconds, act):
    await asyncio.sleep(seconds)
    return await act()


if __name__ == "__main__":
    print(json.dumps(asyncio.run(impatient(*map(int, sys.argv[1:]))), indent=2, ensure_ascii=False))
