"""People at a table. They know only what the chat showed a moment ago, and play as newcomers: by the first choice."""

import asyncio
import random
import re
import time
from contextlib import suppress
from typing import NamedTuple

from benchmarks.loopback.network import DelayLine
from benchmarks.loopback.wire import BUTTON, GALLERY, MENU, parts_of, text_of

MOVES = ("roll", "return", "choose", "ball", "who", "end_turn")
_NO_BOARD = ("follow:::off:", "leaderboard:::own:")
"""The buttons of a ping, and of a night's table."""
_OPTION_TYPES = {str: 3, int: 4, bool: 5}


class Board(NamedTuple):
    message: dict
    text: str
    alt: str
    buttons: list
    at: float
    """When it was read."""

    @classmethod
    def read(cls, message):
        parts = list(parts_of(message["components"]))
        buttons = (one for one in parts if one["type"] == BUTTON and one.get("custom_id"))
        return cls(
            message,
            text_of(message),
            next((part["items"][0]["description"] for part in parts if part["type"] == GALLERY), ""),
            [one for one in buttons if not (one.get("disabled") or one["custom_id"].startswith(_NO_BOARD))],
            time.monotonic(),
        )

    def ids(self, *verbs):
        return [one["custom_id"] for verb in verbs for one in self.buttons if verb_of(one["custom_id"]) == verb]


def verb_of(custom_id):
    return custom_id.split(":")[3]


def session_of(board):
    """Some buttons, such as a cup's Show the match, name none."""
    return int(next(filter(None, (one["custom_id"].split(":")[1] for one in board.buttons))))


def in_order(boards):
    """As in the chat, but for a result that was slow to be posted again, and has landed below its own rematch."""
    *earlier, last = boards or [None]
    if last and last.ids("rematch"):
        for index, board in enumerate(earlier):
            is_game = re.match("(beetle|bugball|game):[0-9]", board.buttons[0]["custom_id"])
            if is_game and session_of(board) > session_of(last):
                return [*earlier[:index], last, *earlier[index:]]
    return boards


def whose_turn(board):
    named = re.search(r"player([0-9]+) to play\.$", board.alt)
    # The older Bugball boards that `benchmarks.cost` plays on say it in their text, as Beetle's do.
    named = named or re.search(r"^(?:🎲|🔵|🟥) [^\w\n]*(?:player|<@)([0-9]+)", board.text, re.MULTILINE)
    return int(named[1]) if named else None


def callers(board):
    """Those whom a Beetle board names as having the call."""
    return [int(user) for user in re.findall("player([0-9]+)", board.text)]


def lineups(board):
    """Where the characters stand, which is the same for all boards between two moves."""
    return tuple(re.findall(r"(?:Blue|Red): [^.]+", board.alt))


def hemmed_in(board):
    """The character that has been chosen, if it has no numbered choice."""
    steer = None if board.ids("choose") else next(iter(board.ids("steer")), None)
    return steer and steer.rpartition(".")[2]


def owners(board):
    """In a team game, the user whose each character is, as the picture's description has it."""
    shares = re.findall(r"player([0-9]+): ([A-Za-z, ]+)\.", board.alt)
    return {name.lower(): int(user) for user, names in shares for name in names.split(", ")}


def owner_of(board, custom_id):
    """Of the character that this control names or that is chosen, or else of any on the side that is to play."""
    side = "Blue" if "To play: Blue" in board.alt else "Red"
    words = re.findall("[a-z]+", f"{custom_id.split(':')[4]} {board.alt.partition('Chosen:')[2]}".lower())
    words += re.search(f"{side}: ([A-Za-z]+)", board.alt)[1].lower().split()
    return next(filter(None, map(owners(board).get, words)))


class Party:
    """One channel. `kind` is beetle, quick (Beetle at quick pace, with computers), bugball, or a computer's level.

    It may also be match (Bugball to two wins), or teams (such a match, two against two).
    """

    def __init__(self, discord, channel, kind):
        self.discord, self.channel, self.kind = discord, channel, kind
        self.users = (2 * channel, 2 * channel + 1)
        self.team_mates = (channel + 10**6, channel + 2 * 10**6) if kind == "teams" else ()
        self.wins = 2 if kind in ("match", "teams") else 1
        self.sent = []
        self.history = []
        """Every version of every public message, as it reached Discord."""
        self.changed = asyncio.Event()
        """The players have seen a new board since their last tap."""
        self.changed_at = 0.0
        """When that board reached Discord."""
        self._seen, self._sight, self._hemmed_in = {}, DelayLine(), set()

    @property
    def shown(self):
        return [board for board in self.history if board.buttons]

    @property
    def board(self):
        """The lowest message with buttons, as the players see it."""
        return next(reversed(in_order([board for board in self._seen.values() if board.buttons])), None)

    @property
    def boards(self):
        """Each session's lowest message with buttons, as the players see it."""
        return {session_of(board): board for board in self._seen.values() if board.buttons}

    @property
    def live_boards(self):
        """The messages with buttons, as Discord has them."""
        boards = map(Board.read, self.discord.messages.public(self.channel))
        return in_order([board for board in boards if board.buttons])

    @property
    def is_finished(self):
        return bool(self.board and self.board.ids("rematch"))

    @property
    def plays_computer(self):
        return self.kind in ("easy", "normal", "hard")

    @property
    def due(self):
        """Whom the board asks to play, or else the host."""
        return whose_turn(self.board) or self.users[0]

    def notice(self, message_id, message):
        if board := message and Board.read(message):
            self.history.append(board)
        self._sight.put(self.discord.network.delay("sight"), lambda: self._see(message_id, board))

    def _see(self, message_id, board):
        if board is None:
            self._seen.pop(message_id, None)
            return
        self._seen[message_id] = board
        if who := hemmed_in(board):
            self._hemmed_in.add((lineups(board), who))
        if board.buttons:
            self.changed_at = board.at
            self.changed.set()

    def moves(self, board):
        """The best first. From a character that is hemmed in they go back, and take another."""
        if hemmed_in(board):
            return board.ids("skip", "back", "end_turn")
        stands = lineups(board)
        return [one for one in board.ids(*MOVES) if (stands, one.split(":")[4]) not in self._hemmed_in]

    def next_tap(self):
        """Who taps what, or None while the computer thinks or there is no board."""
        board, (host, guest) = self.board, self.users
        if board is None:
            return None
        if rematch := board.ids("rematch"):
            return host, rematch[0]
        if call := board.ids("call"):
            return callers(board)[0], call[0]
        if board.ids("round"):
            if f"player{guest}" not in board.alt + board.text:
                return guest, board.ids("join")[0]
            wants_more = self.kind == "quick" and board.alt.count("(computer)") < self.channel % 5
            return host, board.ids("computer" if wants_more else "round", "round")[0]
        if (sides := board.ids("side")) or board.ids("shuffle"):
            absent = [user for user in (*self.users, *self.team_mates) if f"player{user}" not in board.alt]
            return (absent[0], sides[len(absent) % len(sides)]) if absent else (host, board.ids("start")[0])
        if accept := board.ids("join"):
            return guest, accept[0]
        if not (choices := self.moves(board)):
            return None
        if not self.team_mates:
            return self.due, choices[0]
        # Not always the first character, whose owner may be done for this turn.
        characters = board.ids("who")
        choice = (
            random.choice([one for one in choices if one in characters]) if choices[0] in characters else choices[0]
        )
        # If all who are left are hemmed in, it is their people who are waited for.
        about = random.choice(characters) if characters and verb_of(choice) == "end_turn" else choice
        return owner_of(board, about), choice

    def command(self, name, options=(), user=None):
        return self._interact(user or self.users[0], {"id": "1", "name": name, "type": 1, "options": list(options)})

    def subcommand(self, user, words, **options):
        group, name = words.split()
        typed = [{"name": key, "type": _OPTION_TYPES[type(value)], "value": value} for key, value in options.items()]
        return self.command(group, [{"name": name, "type": 1, "options": typed}], user)

    def tap(self, user, custom_id, board=None):
        """Returns the interaction, or None if that board has been deleted meanwhile."""
        data = {"custom_id": custom_id, "component_type": BUTTON}
        return self._interact(user, data, (board or self.board).message["id"])

    def choose(self, user, custom_id, value, board=None):
        data = {"custom_id": custom_id, "component_type": MENU, "values": [value]}
        return self._interact(user, data, (board or self.board).message["id"])

    def send(self, tap=None):
        """The next command or tap, if there is one to make."""
        if not self.history:
            return self._start()
        if tap := tap or self.next_tap():
            return self.tap(*tap)
        self.changed.clear()
        return None

    def _start(self):
        game = "beetle" if self.kind in ("beetle", "quick") else "bugball"
        options = {"wins": self.wins, "pace": "quick" if self.kind == "quick" else "turns"} if game == "beetle" else {}
        options |= {"computer": self.kind} if self.plays_computer else {}
        options |= {"wins": self.wins, "teams": self.kind == "teams"} if self.kind in ("match", "teams") else {}
        return self.subcommand(self.users[0], f"{game} start", **options)

    def _interact(self, user, data, message_id=None):
        self.changed.clear()
        if interaction := self.discord.interactions.make(self.channel, user, data, message_id):
            self.sent.append(interaction)
        return interaction

    async def step(self, tap=None, patience=10):
        """Tap, and wait to see a new board. Returns the seconds until that reached Discord, or None."""
        started = time.monotonic()
        self.send(tap)
        with suppress(TimeoutError):
            async with asyncio.timeout(patience):
                await self.changed.wait()
            return self.changed_at - started
        return None

    async def play_until(self, *verbs, patience=10, seconds=120):
        """Play on until the board offers one of these."""
        async with asyncio.timeout(seconds):
            while not (self.board and self.board.ids(*verbs)):
                await self.step(patience=patience)

    async def finish(self, patience=10, seconds=900):
        with suppress(TimeoutError):
            await self.play_until("rematch", patience=patience, seconds=seconds)


def seat_parties(rig, kinds):
    parties = {
        channel: Party(rig.discord, channel, kinds[index % len(kinds)]) for index, channel in enumerate(rig.channels)
    }

    def on_change(channel, message_id, message):
        if channel in parties:
            parties[channel].notice(message_id, message)

    rig.discord.messages.on_change = on_change
    return list(parties.values())
