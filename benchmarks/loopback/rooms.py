"""A room full of people at a drive or a cup. Like a party, they know only what the chat showed a moment ago."""

import asyncio
import random
import re
import time
from collections import Counter
from contextlib import suppress

from benchmarks.loopback.players import Board, Party, callers, session_of, whose_turn
from benchmarks.loopback.process import at_most
from benchmarks.loopback.wire import EPHEMERAL, parts_of

GLANCE_SECONDS = 0.03
_OF_A_MATCH = ("bugball", "review")
_FINISHED = "SELECT 1 FROM sessions WHERE channel_id = ? AND parent_id IS NULL AND status = 'finished'"


class Room(Party):
    """Its first person is the host, who starts one contest after another."""

    def __init__(self, rig, channel, size, **options):
        """`options` are those of the host's command."""
        super().__init__(rig.discord, channel, self.KIND)
        self.rig, self.options = rig, options
        self.users = tuple(range(100 * channel, 100 * channel + size))
        self.patience = 2
        """Seconds until someone who sees no effect tries again."""
        self.threads = {}
        self._tried, self._starts_more = {}, True
        self.discord.interactions.event_managers.add(self.users[0])

    @property
    def places(self):
        return [self, *self.threads.values()]

    @property
    def contest(self):
        """The newest one's board, or that of the table which is to become one."""
        own = [one for one in self.boards.values() if topic_of(one) not in _OF_A_MATCH]
        return max(own, key=session_of, default=None)

    @property
    def is_finished(self):
        """A weekly one has left next week's lobby."""
        unfinished = "SELECT 1 FROM sessions WHERE home_id = ? AND status = 'live' AND coalesce(starts_at, 0) <= ?"
        has_one = any(one.ids("rematch", "details") for one in self.boards.values())
        return has_one and not self.rig.query(unfinished, self.channel, time.time())

    async def play(self):
        """Until it is cancelled."""
        async with asyncio.TaskGroup() as group:
            for habit in self._habits():
                group.create_task(habit)

    async def finish(self, patience=2, seconds=900):
        """Play the contest that is on, or else one more, to its end."""
        self.patience, self._starts_more = patience, False
        playing = asyncio.create_task(self.play())
        await at_most(seconds, lambda: self.is_finished or playing.done())
        await end(playing)

    async def gather(self):
        """Until everyone is in the lobby."""
        while not (self.contest and _joined(self.contest) == len(self.users)):
            self._organise(may_start=False)
            await asyncio.sleep(GLANCE_SECONDS)

    def _habits(self):
        return [self._keep(self._organise)]

    async def _keep(self, acting):
        while True:
            acting()
            await asyncio.sleep(GLANCE_SECONDS)

    def _is_new(self, *what):
        """Whether it is time to try this, for the first time or again."""
        if is_new := time.monotonic() - self._tried.get(what, float("-inf")) > self.patience:
            self._tried[what] = time.monotonic()
        return is_new

    def _organise(self, may_start=True):
        board, host = self.contest, self.users[0]
        if board is None:
            # A second command would set a second time, beside the one whose board is on its way.
            if self._is_new("open") and not self.rig.version(self.channel):
                self._open()
        elif again := board.ids("rematch"):
            # Again would make one that is not weekly, while next week's lobby is on its way.
            if self._starts_more and "weekly" not in self.options and self._is_new("again", session_of(board)):
                self._again(board, again[0])
        elif board.ids("start", "round", "on") and not self._invite(board) and may_start:
            self._start_it(board, host)

    def _invite(self, board):
        """Those who are not in the lobby tap Join. False if all are."""
        absent = [user for user in self.users if f"player{user}" not in board.alt + board.text]
        for user in absent if _joined(board) != len(self.users) else ():
            if board.ids("join") and self._is_new("join", user, session_of(board)):
                self.tap(user, board.ids("join")[0], board)
        return bool(absent) and _joined(board) != len(self.users)

    def _open(self):
        self.subcommand(self.users[0], self.COMMAND, **self.options)

    def _again(self, board, custom_id):
        self.tap(self.users[0], custom_id, board)

    def _start_it(self, board, host):
        if not self._is_new("start", session_of(board)):
            return
        if "when" not in self.options:
            self.tap(host, board.ids("start")[0], board)
        elif self._starts_more or not self.rig.query(_FINISHED, self.channel):
            # Nobody waits for a week.
            has_come = "UPDATE sessions SET starts_at = ? WHERE id = ? AND starts_at IS NOT NULL"
            self.rig.query(has_come, time.time(), session_of(board))


class DriveRoom(Room):
    KIND, COMMAND = "drive", "beetle drive"
    rate = 4
    """Each person's taps on Roll in a second."""
    away = 0
    """So many join, and never roll."""

    def _habits(self):
        return [*super()._habits(), *map(self._keep_rolling, self.users[: len(self.users) - self.away])]

    async def _keep_rolling(self, user):
        chance = random.Random(user)
        while True:
            await asyncio.sleep(chance.uniform(0.7, 1.3) / self.rate)
            if (board := self.contest) and topic_of(board) == self.KIND and (roll := board.ids("roll")):
                self.tap(user, roll[0], board)
            elif board and (call := board.ids("call")) and user in callers(board):
                self.tap(user, call[0], board)


class TableRoom(DriveRoom):
    """They sit down at a Beetle table, which the host turns into a drive."""

    def _open(self):
        self.subcommand(self.users[0], "beetle start")

    def _again(self, _board, _custom_id):
        self._open()

    def _start_it(self, board, host):
        if topic_of(board) == self.KIND:
            super()._start_it(board, host)
            return
        private = (
            Board.read(one) for one in self.discord.messages.of[self.channel].values() if one["flags"] & EPHEMERAL
        )
        menu = next((one for one in private if one.ids("drive") and session_of(one) == session_of(board)), None)
        if self._is_new("turn", session_of(board), bool(menu)):
            self.tap(host, (menu or board).ids("drive", "more")[0], menu or board)


class CupRoom(Room):
    KIND, COMMAND = "cup", "bugball cup"

    def __init__(self, rig, channel, size, fates=("goal",), wins=1, **options):
        """The games meet these `fates` in turn, after `warm_up` moves: goal, resign, draw, leave, away or delete.

        So many `wins` take each tie.
        """
        super().__init__(rig, channel, size, **options)
        self.fates, self.wins, self.warm_up = fates, wins, 2
        self.fate_of, self._moves = {}, Counter()

    def _habits(self):
        return [*super()._habits(), self._keep(self._play_matches)]

    def _start_it(self, board, host):
        chosen = "SELECT coalesce(state ->> 'earlier_wins', 1) FROM sessions WHERE id = ?"
        if self.rig.query(chosen, cup := session_of(board)) == [(self.wins,)]:
            super()._start_it(board, host)
            return
        private = (one for one in self.discord.messages.of[self.channel].values() if one["flags"] & EPHEMERAL)
        menus = {
            part["custom_id"]: Board.read(one)
            for one in private
            for part in parts_of(one["components"])
            if re.match(f"cup:{cup}:[0-9]*:wins:", part.get("custom_id", ""))
        }
        if not self._is_new("wins", cup, bool(menus)):
            return
        if menus:
            menu, options = menus.popitem()
            self.choose(host, menu, f"{self.wins}.{self.wins}", options)
        else:
            self.tap(host, board.ids("options")[0], board)

    def _play_matches(self):
        for place in self.places:
            for game, board in place.boards.items():
                if topic_of(board) != "bugball" or place.channel not in self.discord.channels:
                    continue
                if whose_turn(board):
                    self._play_match(place, game, board)
                elif (kick_off := board.ids("join")) and self._is_new(place.channel, kick_off[0]):
                    place.tap(int(re.search("player([0-9]+)", board.alt)[1]), kick_off[0], board)

    def _play_match(self, place, game, board):
        fate = self.fate_of.setdefault(game, self.fates[len(self.fate_of) % len(self.fates)])
        moves, due = place.moves(board), whose_turn(board)
        is_drawing = fate == "draw" and self._moves[game] >= self.warm_up
        if not (moves and (is_drawing or self._is_new(place.channel, moves[0]))):
            return
        if fate == "away":
            # Their minutes pass at once.
            self.rig.query("UPDATE sessions SET deadline = ? WHERE id = ? AND status = 'live'", time.time(), game)
        elif fate in ("goal", "deleted") or self._moves[game] < self.warm_up:
            self._moves[game] += 1
            place.tap(due, moves[0], board)
        elif fate == "leave":
            self._leave(due)
        elif fate == "draw":
            seated = "SELECT user_id FROM seats JOIN people ON id = person_id WHERE session_id = ?"
            for (user,) in self.rig.query(seated, game) if self._is_new("draw", game) else ():
                place.subcommand(user, "bugball draw")
        elif fate == "delete" and place is not self:
            self.fate_of[game] = "deleted" if "goal" in self.fates else "resign"
            self.discord.channels.delete_thread(place.channel)
        else:
            place.subcommand(due, "bugball resign")

    def _leave(self, user):
        """By the command, and then by its question."""
        if not self.contest or self.contest.ids("rematch", "start", "on"):
            # The match's board is behind. They would leave the next cup, which might then have another host.
            return
        own = (one for one in self.discord.messages.of[self.channel].values() if one["flags"] & EPHEMERAL)
        asked = [Board.read(one) for one in own if one["interaction_metadata"]["user"]["id"] == str(user)]
        if asked and (sure := asked[-1].ids("leave!")):
            self.tap(user, sure[0], asked[-1])
        else:
            self.subcommand(user, "game leave")


def topic_of(board):
    parts = (one["custom_id"].split(":") for one in board.buttons)
    return next(topic for topic, session, *_ in parts if session)


def _joined(board):
    counted = re.search(r"Players: ([0-9]+) of", board.alt)
    return int(counted[1]) if counted else None


async def end(*tasks):
    """Cancel them, and raise what any has failed with."""
    for task in tasks:
        task.cancel()
    for task in tasks:
        with suppress(asyncio.CancelledError):
            await task


def watch(rig, parties):
    """Let each see its channel, and a room its threads too."""
    places = {party.channel: party for party in parties}

    def on_change(channel, message_id, message):
        if channel not in places and (room := places.get(int(rig.discord.channels[channel].get("parent_id", 0)))):
            places[channel] = room.threads[channel] = Party(rig.discord, channel, "bugball")
        if channel in places:
            places[channel].notice(message_id, message)

    rig.discord.messages.on_change = on_change
