"""Game nights: their pings, server events and champion's role. `benchmarks.kills` kills the bot amid them.

python -m benchmarks.nights  reminds a drive of 60, and tells 300 followers of its next lobby
"""

import asyncio
import json
import random
import sys
import time
from collections import Counter
from contextlib import asynccontextmanager

from benchmarks.loopback.channels import spare_role
from benchmarks.loopback.network import REALISTIC
from benchmarks.loopback.players import session_of
from benchmarks.loopback.process import at_most, rig, until
from benchmarks.loopback.rooms import DriveRoom, Room, end, watch

CREATE_EVENTS, MANAGE_ROLES = 1 << 44, 1 << 28
SIGNS = {"reminder": "is set to begin", "lobby": "the next lobby has opened", "wanted": "A call for players"}
LONGEST_LIFE = 4
_FOLLOW = "REPLACE INTO followers (guild_id, origin_id, user_id) SELECT ?, ?, value FROM json_each(?)"
_HURRY = "UPDATE alerts SET due_at = ? WHERE session_id = ? AND due_at > ? AND NOT is_addressed"
_UNSENT = "SELECT 1 FROM alerts WHERE session_id = ? AND due_at IS NOT NULL"


class Alerted(Room):
    """Nobody waits for a ping to fall due. `owed` counts how many of each kind its people should have had."""

    def __init__(self, *arguments, followers, **options):
        super().__init__(*arguments, **options)
        self.guild = self.discord.channels.guild_of[self.channel]
        self.followers = [10**6 * self.channel + number for number in range(followers)]
        self.owed = {kind: set() for kind in SIGNS}

    def _has_been_sent(self, session_id):
        self.rig.query(_HURRY, time.time(), session_id, time.time())
        return not self.rig.query(_UNSENT, session_id)

    def pings(self):
        """For each kind and person: how many more they have had than they should, or fewer."""
        had = Counter(
            (kind, ping.user)
            for ping in self.discord.messages.notifications
            for kind, sign in SIGNS.items()
            if ping.channel == self.channel and sign in ping.message["content"]
        )
        for kind, sessions in self.owed.items():
            had.subtract(dict.fromkeys(((kind, user) for user in self._people(kind)), len(sessions)))
        return had

    def _people(self, kind):
        return self.users if kind == "reminder" else self.followers


class WeeklyNight(Alerted, DriveRoom):
    rate = 20

    def __init__(self, rig, channel, size, followers):
        super().__init__(rig, channel, size, followers=followers, rounds=1, when="2h", weekly=True)

    def _start_it(self, board, _host):
        lobby = session_of(board)
        if not self._starts_more or lobby in self.owed["lobby"]:
            return
        self.owed["reminder"].add(lobby)
        if self._has_been_sent(lobby):
            [(origin,)] = self.rig.query("SELECT coalesce(origin_id, id) FROM sessions WHERE id = ?", lobby)
            self.rig.query(_FOLLOW, self.guild, origin, json.dumps(self.followers))
            self.owed["lobby"].add(lobby)
            self.rig.query("UPDATE sessions SET starts_at = ? WHERE id = ?", time.time(), lobby)


class LoneChallenger(Alerted):
    """Opens a challenge, and withdraws it once the server has been told. Each time, a day has passed for them."""

    KIND, COMMAND = "bugball", "bugball start"

    @property
    def is_finished(self):
        return not self._open_challenges()

    def _open_challenges(self):
        return self.rig.query("SELECT id FROM sessions WHERE channel_id = ? AND status = 'live'", self.channel)

    def _organise(self, may_start=True):
        for (challenge,) in (challenges := self._open_challenges()):
            self.owed["wanted"].add(challenge)
            if self._has_been_sent(challenge) and self._is_new("withdraw", challenge):
                self.subcommand(self.users[0], "game leave")
        if may_start and self._starts_more and not challenges and self._is_new("open"):
            self.rig.query(_FOLLOW, self.guild, 0, json.dumps(self.followers))
            self._open()


@asynccontextmanager
async def with_nights(rooms_in, channels, conditions=REALISTIC):
    async with rig(channels, conditions, LOOPBACK_COLD="1", LOOPBACK_TICK="0.3") as bot:
        bot.discord.channels.granted |= CREATE_EVENTS | MANAGE_ROLES
        rooms = rooms_in(bot)
        watch(bot, rooms)
        await bot.start()
        bot.query("INSERT INTO champion_roles VALUES (?, ?, NULL)", rooms[0].guild, spare_role(rooms[0].guild))
        yield bot, rooms


def _retry_now(bot):
    """Each life is shorter than the pause before another try."""
    bot.query("UPDATE alerts SET due_at = 0 WHERE due_at IS NOT NULL AND is_addressed")
    bot.query("UPDATE server_events SET retry_at = 0")


async def _amid_a_call(bot, chance):
    """Soon after a ping has arrived, or Discord has been asked for an event or a role."""
    calls = bot.discord.calls
    sign = chance.choice(
        (
            lambda: len(bot.discord.messages.notifications),
            lambda: calls["create_event"],
            lambda: calls["add_role"] + calls["remove_role"],
        )
    )
    before = sign()
    await at_most(2 * LONGEST_LIFE, lambda: sign() != before)
    await asyncio.sleep(chance.uniform(0, 0.15))


def _in_doubt(bot):
    queries = {
        "kills with a ping in doubt": "SELECT 1 FROM alerts WHERE due_at AND attempted_at",
        "kills with an event in doubt": "SELECT 1 FROM server_events WHERE retry_at",
        "kills with a role in doubt": "SELECT 1 FROM role_holders WHERE NOT is_settled",
    }
    return [name for name, query in queries.items() if bot.query(query)]


def faults(bot, rooms):
    servers, surplus = bot.discord.servers, [count for room in rooms for count in room.pings().values()]
    made = Counter(event["description"].rpartition(" ")[2] for event in servers.events_made)
    shown = {int(event["description"].rpartition(" ")[2]) for event in servers.events.values()}
    planned = {one for (one,) in bot.query("SELECT id FROM sessions WHERE starts_at IS NOT NULL")}
    latest = "SELECT user_id FROM titles JOIN people ON id = person_id WHERE counts ORDER BY at DESC LIMIT 1"
    holders = {(user,) for (_guild, user), roles in servers.roles.items() if roles}
    return {
        "alerts doubled": sum(count for count in surplus if count > 0),
        "alerts missing": -sum(count for count in surplus if count < 0),
        "events doubled": made.total() - len(made),
        "events missing or left over": len(shown ^ planned),
        "role changes repeated": servers.role_calls[False],
        "roles missing or left over": len(holders ^ set(bot.query(latest))),
        "errors logged": bot.log.count(" ERROR "),
    }


async def play_out(bot, rooms):
    _retry_now(bot)
    await bot.start()
    await asyncio.gather(*(room.finish(seconds=120) for room in rooms))
    await at_most(30, lambda: not any(faults(bot, rooms).values()))
    await bot.until_quiet(1)
    return faults(bot, rooms)


def usual_rooms(bot):
    *halls, corner = bot.channels
    return [*(WeeklyNight(bot, hall, 2, 75) for hall in halls), LoneChallenger(bot, corner, 1, followers=5)]


async def night_kills(count, seed=1, conditions=REALISTIC):
    chance, landed = random.Random(seed), Counter()
    async with with_nights(usual_rooms, 5, conditions) as (bot, rooms):
        for number in range(count):
            if number:
                _retry_now(bot)
                await bot.start()
            playing = [asyncio.create_task(room.play()) for room in rooms]
            await (_amid_a_call(bot, chance) if number % 4 else asyncio.sleep(chance.uniform(0.05, LONGEST_LIFE)))
            await bot.stop(kill=True)
            await end(*playing)
            await until(lambda: not bot.discord.calls_in_flight)
            landed.update(_in_doubt(bot))
        if any((found := await play_out(bot, rooms)).values()):
            print(bot.log, *(+room.pings() or -room.pings() for room in rooms), sep="\n", file=sys.stderr)
        tally = {
            "alerts owed": sum(len(sessions) for room in rooms for sessions in room.owed.values()),
            "events made": len(bot.discord.servers.events_made),
            "role changes": bot.discord.servers.role_calls[True],
        }
        return {"kills": count, "kills in game nights": count, **found, **tally, **landed}


async def a_large_night():
    async with with_nights(lambda bot: [WeeklyNight(bot, bot.channels[0], 60, 300)], 1) as (bot, [room]):
        room.rate, playing = 3, asyncio.create_task(room.play())
        await until(lambda: room.owed["lobby"], 120)
        await end(playing)
        await room.finish(seconds=300)
        await at_most(30, lambda: not any(faults(bot, [room]).values()))
        return faults(bot, [room]) | bot.discord.traffic()


if __name__ == "__main__":
    print(json.dumps(asyncio.run(a_large_night()), indent=2))
