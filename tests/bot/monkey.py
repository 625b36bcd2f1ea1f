"""A crowd that uses every command and control at random, while time jumps and things are deleted."""

import random
from collections import Counter

from discord import AppCommandOptionType, app_commands

from bugbox.bot.registry import KINDS
from bugbox.data import sessions
from bugbox.data.records import Status
from tests.bot.club import BUTTON, PEOPLE, SELECT, ids_of, parts, shown, text_of
from tests.bot.recount import counted_from_logs, recount

TYPED = {
    "when": ("5m", "2h", "7:30", "in 2 days", "soon"),
    "name": ("Mia", "mia", "Tot", "**@everyone**", "\u200b", "'; DROP TABLE people"),
    "field": ("small", "small", "8 4 2", "vast"),
    "who": ("grom", "zip", "fizz", "moss", "?"),
    "to": ("d4", "e5", "ball", "goal", "z99"),
    "flips": ("n", "0 45", "s s", "up a bit"),
    "player": ("#1", "Ben"),
}
IN_FORMS = ("5m", "7:30", "Mia", "Oslo", "d5", " ")
# Games should mostly get somewhere before they are given up.
WEIGHTS = {"end": 0.05, "leave": 0.1, "remove": 0.3, "free": 0.3, "me": 0.3, "reset": 0.3, "column": 0.1, "flip": 0.3}
WEIGHTS |= {"roll": 8, "join": 4, "start": 2, "round": 3, "ball": 6, "choose": 2, "confirm": 4, "end_turn": 2}
OPENERS = ("play", "play", "settings", "beetle start", "bugball start", "beetle drive", "bugball cup")
ONWARD = ("roll", "call", "return", "pick", "line_up", "place", "choose", "ball", "who", "end_turn", "back")
BROKEN = ("went wrong", "doesn't work here", "couldn't read that command")


class Monkey:
    def __init__(self, club, seed):
        self.club, self.pick = club, random.Random(seed)
        self.people = [club.ada, club.ben, club.cy, club.admin, *map(club.member, ("Di", "Ed", "Flo"))]
        self.people.append(club.member("Mod", manage_messages=True, manage_events=True))
        self.homes = [club.channel, *(club.guild.create_text_channel("games") for _ in range(2))]
        self.commands = {
            one.qualified_name: one for one in club.bot.tree.walk_commands() if isinstance(one, app_commands.Command)
        }
        self._unused = []
        self._seen = []
        """Boards as they once were."""
        self.used, self.wiped = Counter(), Counter()
        """What has been tried, and what a moderator has reset."""

    @property
    def channels(self):
        return [channel for home in self.homes for channel in (home, *home.threads) if not self._is_archived(channel)]

    async def step(self):
        deeds = {
            self.play: 30,
            self.play_on: 14,
            self.command: 20,
            self.open: 10,
            self.gather: 4,
            self.team_up: 3,
            self.draw: 3,
            self.stale_tap: 8,
            self.wait: 6,
        }
        deeds |= {self.restart: 1, self.delete_channel: 1, self.delete_board: 1, self.forget: 0.5}
        [deed] = self.pick.choices([*deeds], deeds.values())
        self.used[deed.__name__] += 1
        await deed(self.pick.choice(self.people), self.pick.choice(self.channels))

    async def play(self, who, channel):
        """A few taps on one of the newest boards, mostly by someone who has a seat there."""
        for _ in range(self.pick.choice((1, 4, 12))):
            if channel.id not in [one.id for one in self.channels]:
                return
            if not (boards := [one for one in self.club.messages(channel)[-3:] if ids_of(one)]):
                return
            seated = self.club.query(
                """SELECT user_id FROM sessions s JOIN seats ON s.id = session_id JOIN people p ON p.id = person_id
                   WHERE channel_id = ? AND status = 'live'""",
                channel.id,
            )
            players = [one for one in self.people if (one.id,) in seated]
            who = self.pick.choice(players if players and self.pick.random() < 0.7 else self.people)
            board = self.pick.choice(boards)
            buttons = [one["custom_id"] for one in parts(board, BUTTON) if not (one.get("disabled") or "url" in one)]
            self._seen.append((channel, board.id, [one.to_dict() for one in board.components], buttons))
            await self._follow(who, await self._tap(who, board))

    async def play_on(self, _who, _channel):
        """In earnest, so that games reach their ends."""
        live = self.club.query("SELECT id, channel_id FROM sessions WHERE status = 'live' AND game != 'cup'")
        channels = {one.id: one for one in self.channels}
        if not (live := [(session_id, channels[place]) for session_id, place in live if place in channels]):
            return
        session_id, channel = self.pick.choice(live[-4:])
        for _ in range(25):
            session = await sessions.load(self.club.bot.database, session_id)
            if session is None or session.status is not Status.LIVE:
                return
            rulebook = KINDS[session.game].rulebook
            awaited = [one for one in self.people if one.id in rulebook.awaited_users(rulebook.read(session))]
            boards = [one for one in self.club.messages(channel) if one.id == session.board.message_id]
            offered = {one.split(":")[3]: one for board in boards for one in reversed(ids_of(board))}
            if not (awaited and (verb := next(filter(offered.get, ONWARD), None))):
                return
            await self.club.tap(self.pick.choice(awaited), offered[verb], boards[0])

    async def draw(self, who, channel):
        """A few laps of Beetle, and then taps on one's own sheet."""
        await self.club.slash(who, "beetle start", channel, pace="quick")
        for verb in ("computer", "round", *["roll"] * 8, "sheet"):
            if not (boards := [one for one in self.club.messages(channel) if ids_of(one, "sheet")]):
                return
            result = await self.club.tap(who, verb, boards[-1]) if ids_of(boards[-1], verb) else None
        if result:
            await self._follow(who, result)

    async def gather(self, who, channel):
        """A drive or a cup, which a few join before it is started."""
        command, options = self.pick.choice((("beetle drive", {"rounds": 1}), ("bugball cup", {"field": "small"})))
        await self.club.slash(self.club.admin, command, channel, when="1h", **options)
        if lobby := next((one for one in self.club.messages(channel)[-1:] if ids_of(one, "start")), None):
            for member in (who, *self.pick.sample(self.people, 2)):
                await self.club.tap(member, "join", lobby)
            await self._follow(self.club.admin, await self.club.tap(self.club.admin, "start", lobby))

    async def team_up(self, who, channel):
        """A team game, which a few join before it is started."""
        await self.club.slash(who, "bugball start", channel, teams=True, wins=self.pick.choice((1, 2)), field="small")
        if any(ids_of(one, "side") for one in self.club.messages(channel)[-1:]):
            for member in self.pick.sample(self.people, 3):
                await self.club.slash(member, "game join", channel)
            if ids_of(lobby := self.club.board(channel), "start"):
                await self.club.tap(who, "start", lobby)

    async def open(self, who, channel):
        await self._slash(who, channel, self.pick.choice(OPENERS))

    async def command(self, who, channel):
        """Each has its turn before any has another."""
        self._unused = self._unused or self.pick.sample([*self.commands], len(self.commands))
        await self._slash(who, channel, self._unused.pop())

    async def stale_tap(self, who, _channel):
        if not self._seen:
            return
        channel, message_id, components, buttons = self.pick.choice(self._seen[-30:])
        is_there = channel.id in [one.id for one in self.channels]
        message = next((one for one in self.club.messages(channel) if one.id == message_id), None) if is_there else None
        if message and buttons:
            result = await self.club.forge(who, self.pick.choice(buttons), None, message, channel, components)
            assert not any(BROKEN[0] in text_of(one) for one in self._answers(result))

    async def wait(self, _who, _channel):
        await self.club.env.advance_time(self.pick.choice((4, 4, 20, 320, 2000)))

    async def restart(self, _who, _channel):
        await self.club.restart(downtime=self.pick.choice((0, 900, 86_400, 40 * 86_400)))

    async def delete_channel(self, _who, channel):
        for gone in (*channel.threads, channel) if channel in self.homes else (channel,):
            self.club.env.backend.delete_channel(gone.id)
        self.homes = [self.club.guild.create_text_channel("games") if one is channel else one for one in self.homes]
        await self.club.env.settle()

    async def delete_board(self, _who, channel):
        for message in self.club.messages(channel)[-1:]:
            self.club.env.backend.delete_message(channel.id, message.id)
        await self.club.env.settle()

    async def forget(self, who, channel):
        await self.club.confirm(who, await self.club.slash(who, "forget-me", channel))
        assert self.club.query("SELECT * FROM people WHERE user_id = ?", who.id) == []

    async def _slash(self, who, channel, name):
        wanted = (one for one in self.commands[name].parameters if one.required or self.pick.random() < 0.3)
        options = {one.display_name: self._value_for(one) for one in wanted}
        self.used[f"/{name}"] += 1
        await self._follow(who, await self.club.slash(who, name, channel, **options))

    def _value_for(self, option):
        if option.choices:
            return self.pick.choice(option.choices).value
        if option.type is AppCommandOptionType.user:
            return self.pick.choice(self.people)
        if option.type is AppCommandOptionType.integer:
            return self.pick.randint(option.min_value, option.min_value + 1)
        if option.type is AppCommandOptionType.boolean:
            return self.pick.random() < 0.5
        return self.pick.choice(TYPED.get(option.name, TYPED["who"]))

    async def _follow(self, who, result):
        """Through forms and private messages, for as long as they lead on."""
        for _ in range(8):
            if result.modal:
                count = len(result.modal["components"])
                result = await who.submit_modal(result, {str(one): self.pick.choice(IN_FORMS) for one in range(count)})
            answers = self._answers(result)
            assert result.acknowledged
            assert not [text for text in map(text_of, answers) if any(words in text for words in BROKEN)]
            if not (answers and shown(result).ephemeral and ids_of(shown(result)) and self.pick.random() < 0.85):
                return
            result = await self._tap(who, shown(result))

    async def _tap(self, who, message):
        ids = ids_of(message)
        weights = [WEIGHTS.get(one.split(":")[3].rstrip("!"), 1) for one in ids]
        # What has hardly been tried comes first.
        weights = [weight * (1 if self.used[_kind(one)] else 20) for one, weight in zip(ids, weights, strict=True)]
        [custom_id] = self.pick.choices(ids, weights)
        self.used[_kind(custom_id)] += 1
        if ":reset!:" in custom_id:
            assert recount(self.club.path, self.wiped) == []
            self.wiped = counted_from_logs(self.club.path)[0]
        for menu in parts(message, SELECT, PEOPLE):
            if menu["custom_id"] == custom_id:
                values = [one["value"] for one in menu.get("options", ())] or self.people
                return await who.select(message, [self.pick.choice(values)], custom_id=custom_id)
        return await self.club.tap(who, custom_id, message)

    def _answers(self, result):
        return [one for one in (result.response, *result.followups) if one]

    def _is_archived(self, channel):
        metadata = self.club.env.backend.get_channel(channel.id).thread_metadata
        return bool(metadata and metadata.archived)


def _kind(custom_id):
    topic, _session, _version, verb, _argument = custom_id.split(":")
    return f"{topic}:{verb}"
