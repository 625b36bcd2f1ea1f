"""A small server on simcord, with the real bot in it."""

import sqlite3

import discord
from simcord.backend.models import Overwrite
from simcord.builders import ChannelHandle
from simcord.components import walk_components

from bugbox.bot.client import Bugbox
from bugbox.bot.registry import KINDS
from bugbox.sessions.codec import decode
from tests.bot.phone import LONGEST_NAME

BUTTON, SELECT, PEOPLE, ROLES, CHANNELS, TEXT, GALLERY = 2, 3, 5, 6, 8, 10, 12
_connections = {}
"""Kept until the bot stops, since a new one reads the whole schema first."""


def parts(message, *kinds):
    message = getattr(message, "message", message)
    found = [*walk_components([component.to_dict() for component in message.components])]
    return [part for kind in kinds for part in found if part["type"] == kind]


def text_of(message):
    return "\n".join(filter(None, [message.content, *(part["content"] for part in parts(message, TEXT))]))


def alts_of(message):
    return [item["description"] for gallery in parts(message, GALLERY) for item in gallery["items"]]


def ids_of(message, verb=None):
    """The custom ids of the controls that can be used, or of those with one verb."""
    found = parts(message, BUTTON, SELECT, PEOPLE, ROLES, CHANNELS)
    controls = [part for part in found if not (part.get("disabled") or "url" in part)]
    return [part["custom_id"] for part in controls if verb in (None, part["custom_id"].split(":")[3].rstrip("!"))]


def id_for(message, verb, argument):
    [custom_id] = [one for one in ids_of(message, verb) if one.endswith(f":{argument}")]
    return custom_id


def labels_of(message):
    return [button.get("label") for button in parts(message, BUTTON)]


def private(result):
    """The text of an interaction's last answer, which must be private."""
    answer = (result.followups or [result.response])[-1]
    assert answer.ephemeral
    return text_of(answer)


def shown(result):
    """An interaction's last answer."""
    return (result.followups or [result.response])[-1]


def mentions(club):
    """Everyone whom a new message has notified so far."""
    posts = [request for request in club.env.http_requests if request.method == "POST" and request.json]
    bodies = [request.json.get("data") or request.json for request in posts]
    return [int(user) for body in bodies for user in body.get("allowed_mentions", {}).get("users", ())]


def forbid(club, **permissions):
    """Take permissions away from the bot alone."""
    denied = discord.Permissions(**permissions).value
    stored = club.env.backend.get_channel(club.channel.id)
    stored.overwrites = [Overwrite(club.bot.user.id, 1, 0, denied)] if denied else []


def check_limits(message):
    """Discord's limits that simcord does not hold the bot to."""
    assert all(0 < len(alt) <= 1024 for alt in alts_of(message))
    assert all(attachment.size < 10 * 2**20 for attachment in message.attachments)
    assert all(len(label or "") <= 34 + 16 * max(0, (label or "").count("%") - 1) for label in labels_of(message))
    assert len(alts_of(message)) == sum(not file.filename.endswith(".json") for file in message.attachments)


class Club:
    def __init__(self, env, path, **options):
        self.env, self.path, self._options = env, path, options
        self.guild, self._members = env.create_guild(), {}
        self.channel = self.guild.create_text_channel("games")
        self.ada, self.ben, self.cy = map(self.member, ("Ada", "Ben", "Cy"))
        self.admin = self.member("Admin", administrator=True)

    @property
    def bot(self):
        return self.env.bot

    def member(self, name, username=None, **permissions):
        roles = [self.guild.create_role(name, permissions=discord.Permissions(**permissions))] if permissions else []
        member = self.guild.add_member(self.env.create_user(username or name.lower(), global_name=name), roles=roles)
        return self._members.setdefault(member.id, member)

    def name_of(self, user_id):
        member = self._members.get(user_id)
        return member.user.global_name if member else LONGEST_NAME

    def take_longest_names(self, count=3):
        """Ada, Ben and Cy become people whose names are as long as can be. Returns `count` such people."""
        people = [self.member(f"{LONGEST_NAME[:30]}{number:02}", f"{'w' * 30}{number:02}") for number in range(count)]
        self.ada, self.ben, self.cy = people[:3]
        return people

    def messages(self, channel=None):
        history = (channel or self.channel).history()
        return [message for message in history if message.author.bot and not message.flags.ephemeral]

    def board(self, channel=None):
        message_id = self.query(
            "SELECT message_id FROM sessions WHERE channel_id = ? ORDER BY id DESC", (channel or self.channel).id
        )[0][0]
        [board] = [message for message in self.messages(channel) if message.id == message_id]
        check_limits(board)
        return board

    def text(self, channel=None):
        return text_of(self.board(channel))

    def alt(self, channel=None):
        return alts_of(self.board(channel))[0]

    def query(self, statement, *parameters):
        if self.path not in _connections:
            _connections[self.path] = sqlite3.connect(self.path)
        with _connections[self.path] as connection:
            return connection.execute(statement, parameters).fetchall()

    @property
    def session_id(self):
        """The newest in the club's channel, or else anywhere."""
        return self.query("SELECT id FROM sessions ORDER BY channel_id = ? DESC, id DESC", self.channel.id)[0][0]

    @property
    def state(self):
        return self.state_of(self.session_id)

    def state_of(self, session_id):
        [(game, state)] = self.query("SELECT game, state FROM sessions WHERE id = ?", session_id)
        return decode(state, KINDS[game].rulebook.types.state)

    def channel_of(self, session_id):
        [(channel_id,)] = self.query("SELECT channel_id FROM sessions WHERE id = ?", session_id)
        return ChannelHandle(self.env, self.guild, self.env.backend.get_channel(channel_id))

    def board_of(self, session_id):
        [(message_id,)] = self.query("SELECT message_id FROM sessions WHERE id = ?", session_id)
        [board] = [message for message in self.messages(self.channel_of(session_id)) if message.id == message_id]
        check_limits(board)
        return board

    def snapshot(self):
        return [self.query(f"SELECT * FROM {table}") for table in ("log", "seats", "results")] + self.query(
            "SELECT state, controls, version, status FROM sessions"
        )

    def player(self, seat, session_id=None):
        [(user_id,)] = self.query(
            "SELECT user_id FROM seats JOIN people ON id = person_id WHERE seat = ? AND session_id = ?",
            seat,
            session_id or self.session_id,
        )
        return self._members[user_id]

    async def slash(self, who, command, channel=None, /, **options):
        options = {name.replace("_", "-"): value for name, value in options.items()}
        return self._answered(await who.slash(channel or self.channel, command, **options))

    async def tap(self, who, label, message=None):
        """Tap the button with this label, or else the first with this verb."""
        message = message or self.board()
        if label in labels_of(message):
            return self._answered(await who.click(message, label=label))
        return self._answered(await who.click(message, custom_id=label if ":" in label else ids_of(message, label)[0]))

    async def choose(self, who, verb, value, message=None):
        message = message or self.board()
        return self._answered(await who.select(message, [value], custom_id=ids_of(message, verb)[0]))

    async def confirm(self, who, question):
        custom_id, _cancel = ids_of(question.response)
        return await self.tap(who, custom_id, question.response)

    async def forge(self, who, custom_id, values=None, message=None, channel=None, components=None):
        """An interaction that no control on the message would send, or one from its earlier `components`."""
        backend, channel = self.env.backend, channel or self.channel
        stored = backend.get_message(channel.id, (message or self.board(channel)).id)
        genuine = stored.components
        control = {"type": BUTTON, "style": 1, "label": "x", "custom_id": custom_id}
        if values is not None:
            options = [{"label": "x", "value": value} for value in values]
            control = {"type": SELECT, "custom_id": custom_id, "options": options, "max_values": len(options)}
        stored.components = forged = components or [{"type": 1, "components": [control]}]
        target = next(one for one in channel.history(viewer=who) if one.id == stored.id)
        result = await (
            who.select(target, values, custom_id=custom_id) if values else who.click(target, custom_id=custom_id)
        )
        if stored.components is forged:
            stored.components = genuine
        return self._answered(result)

    async def refused(self, attempt):
        """The private sentence for something that must change nothing."""
        before = self.snapshot()
        sentence = private(await attempt)
        assert self.snapshot() == before
        return sentence

    async def restart(self, downtime=0):
        await stop(self.bot)
        await self.env.advance_time(downtime)
        await self.env.restart_bot(Bugbox(self.path, shard_count=1, **self._options))

    def _answered(self, result):
        assert result.acknowledged
        for message in filter(None, [*result.followups, result.ephemeral and not result.deferred and result.response]):
            check_limits(message)
        return result


async def stop(bot):
    await bot.finish_work()
    if connection := _connections.pop(bot.database.path, None):
        connection.close()
    await bot.database.close()
