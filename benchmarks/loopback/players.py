"""People at a table. They know only what the chat shows, and play as newcomers: by the first choice."""

import asyncio
import re
import time
from contextlib import suppress
from typing import NamedTuple

from benchmarks.loopback.server import EPHEMERAL

ROW, BUTTON, TEXT, GALLERY = 1, 2, 10, 12


class Board(NamedTuple):
    message: dict
    text: str
    alt: str
    buttons: list

    @classmethod
    def read(cls, message):
        parts = message["components"]
        rows = (part["components"] for part in parts if part["type"] == ROW)
        return cls(
            message,
            "\n".join(part["content"] for part in parts if part["type"] == TEXT),
            next((part["items"][0]["description"] for part in parts if part["type"] == GALLERY), ""),
            [one for row in rows for one in row if one["type"] == BUTTON and not one.get("disabled")],
        )

    def ids(self, *verbs):
        return [one["custom_id"] for verb in verbs for one in self.buttons if one["custom_id"].split(":")[3] == verb]


class Party:
    """One channel. `kind` is beetle, quick (Beetle at quick pace, with computers), bugball, or a computer's level."""

    def __init__(self, discord, channel, kind):
        self.discord, self.channel, self.kind = discord, channel, kind
        self.users = (2 * channel, 2 * channel + 1)
        self.sent, self.shown = [], []
        self.changed = asyncio.Event()
        self.changed_at = 0.0

    @property
    def board(self):
        """The lowest message with buttons."""
        public = (one for one in reversed(self.discord.channels[self.channel].values()) if not one["flags"] & EPHEMERAL)
        return next((board for board in map(Board.read, public) if board.buttons), None)

    @property
    def is_finished(self):
        return bool(self.board and self.board.ids("rematch"))

    @property
    def plays_computer(self):
        return self.kind in ("easy", "normal", "hard")

    def saw(self, message):
        board = Board.read(message)
        if board.buttons:
            self.shown.append(board)
            self.changed_at = time.monotonic()
            self.changed.set()

    def next_tap(self):
        """Who taps what, or None while the computer thinks."""
        board, (host, guest) = self.board, self.users
        if rematch := board.ids("rematch"):
            return host, rematch[0]
        if board.ids("round"):
            if f"player{guest}" not in board.text:
                return guest, board.ids("join")[0]
            wants_more = self.kind == "quick" and board.text.count("(computer)") < self.channel % 5
            return host, board.ids("computer" if wants_more else "round")[0]
        if accept := board.ids("join"):
            return guest, accept[0]
        choices = board.ids("roll", "return", "choose", "ball", "who", "end_turn")
        due = re.search(r"^(?:🎲|🔵|🟥) (?:\*\*player|<@)([0-9]+)", board.text, re.MULTILINE)
        return (int(due[1]) if due else host, choices[0]) if choices else None

    async def send(self, tap=None):
        """The next command or tap, without waiting for its answer."""
        self.changed.clear()
        if self.board is None:
            game = "beetle" if self.kind in ("beetle", "quick") else "bugball"
            options = {"wins": 1, "pace": "quick" if self.kind == "quick" else "turns"} if game == "beetle" else {}
            options |= {"computer": self.kind} if self.plays_computer else {}
            typed = [{"name": name, "type": 4 if value == 1 else 3, "value": value} for name, value in options.items()]
            data = {"id": "1", "name": game, "type": 1, "options": [{"name": "start", "type": 1, "options": typed}]}
            return await self._interact(self.users[0], data)
        if not (tap := tap or self.next_tap()):
            return None
        data = {"custom_id": tap[1], "component_type": BUTTON}
        return await self._interact(tap[0], data, self.board.message)

    async def _interact(self, user, data, message=None):
        self.sent.append(await self.discord.interact(self.channel, user, data, message))
        return self.sent[-1]

    async def step(self, tap=None, patience=10):
        """Tap, and wait for the board to change. Returns the seconds that took, or None."""
        started = time.monotonic()
        await self.send(tap)
        with suppress(TimeoutError):
            await asyncio.wait_for(self.changed.wait(), patience)
            return self.changed_at - started
        return None

    async def finish(self, patience=10, most_taps=3000):
        for _ in range(most_taps):
            if self.is_finished:
                return
            await self.step(patience=patience)


def seat_parties(rig, kinds):
    parties = {
        channel: Party(rig.discord, channel, kinds[index % len(kinds)]) for index, channel in enumerate(rig.channels)
    }
    rig.discord.on_board = lambda channel, message: parties[channel].saw(message)
    return list(parties.values())
