"""As much of Discord as the bot uses, on 127.0.0.1: a gateway, interactions and messages."""

import asyncio
import itertools
import json
import random
import time
from collections import defaultdict
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

APPLICATION = "1000"
BOT_USER = {"id": APPLICATION, "username": "Bugbox", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL = 1 << 6
MESSAGE, THINKING, UPDATE = 4, 5, 7
_EVERY_PERMISSION = str(2**50 - 1)
_BODY = web.RequestKey("body", dict)
_JOINED = "2026-01-01T00:00:00+00:00"


@dataclass
class Interaction:
    payload: dict
    original: str | None
    sent_at: float = field(default_factory=time.monotonic)
    acknowledged_at: float | None = None
    callbacks: int = 0
    private: list = field(default_factory=list)


def answer(body, status=200, **headers):
    # discord.py wants this content type with no charset.
    return web.Response(
        body=json.dumps(body).encode(), status=status, headers={"Content-Type": "application/json", **headers}
    )


def error(status, code):
    return answer({"code": code, "message": f"error {code}"}, status)


class LoopbackDiscord:
    def __init__(self, guilds):
        """`guilds` maps each server's id to its channels' ids."""
        self.guilds = guilds
        self.guild_of = {channel: guild for guild, channels in guilds.items() for channel in channels}
        self.channels = defaultdict(dict)
        self.interactions = {}
        self.sockets = {}
        self.shard_count = 1
        self.on_board = lambda channel, message: None
        self.senders = defaultdict(set)
        """The tokens that have written to each channel."""
        self.failure_share, self.failures, self.requests = 0.0, 0, 0
        self.commands = []
        self._ids, self._sequence = itertools.count(10**17), itertools.count(1)
        self._nonces = {}
        self._random = random.Random(1)

    async def __aenter__(self):
        app = web.Application(middlewares=[self._misbehave], client_max_size=10 * 2**20)
        app.router.add_get("/gateway", self._gateway)
        app.router.add_get("/api/{path:users/@me|oauth2/applications/@me|gateway/bot}", self._about)
        app.router.add_put("/api/applications/{app}/commands", self._register)
        app.router.add_post("/api/interactions/{id}/{token}/callback", self._callback)
        for prefix in ("/api/webhooks/{app}/{token}", "/api/channels/{channel}"):
            app.router.add_post(prefix + "/messages" * ("channel" in prefix), self._post)
            app.router.add_patch(prefix + "/messages/{message}", self._edit)
            app.router.add_delete(prefix + "/messages/{message}", self._delete)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def new_id(self):
        return str(next(self._ids))

    async def interact(self, channel, user, data, message=None):
        """A slash command, or with a message, a tap on it."""
        token = self.new_id()
        member = {"user": {**BOT_USER, "id": str(user), "username": f"player{user}", "bot": False}, "roles": []}
        payload = {
            "id": token,
            "token": token,
            "type": 3 if message else 2,
            "application_id": APPLICATION,
            "version": 1,
            "guild_id": str(self.guild_of[channel]),
            "channel": {"id": str(channel), "type": 0, "name": "games", "position": 0},
            "member": {**member, "joined_at": _JOINED, "flags": 0, "permissions": "0"},
            "app_permissions": _EVERY_PERMISSION,
            "attachment_size_limit": 10 * 2**20,
            "locale": "en-US",
            "data": data,
        } | ({"message": message} if message else {})
        self.interactions[token] = interaction = Interaction(payload, message and message["id"])
        await self.dispatch(channel, "INTERACTION_CREATE", payload)
        return interaction

    async def dispatch(self, channel, event, data):
        socket = self.sockets.get((self.guild_of[channel] >> 22) % self.shard_count)
        if socket is not None:
            await self._send(socket, event, data)

    async def drop_gateway(self):
        for socket in list(self.sockets.values()):
            await socket.close(code=4000)

    async def _send(self, socket, event, data):
        try:
            await socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})
        except ConnectionError:
            return

    async def _gateway(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            packet = frame.json() if frame.type is WSMsgType.TEXT else {}
            if packet.get("op") == 1:
                await socket.send_json({"op": 11})
            elif packet.get("op") == 2:
                self.intents = packet["d"]["intents"]
                await self._ready(socket, *packet["d"]["shard"])
            elif packet.get("op") == 6:
                await self._send(socket, "RESUMED", {})
                self.sockets[int(packet["d"]["session_id"])] = socket
        self.sockets = {shard: other for shard, other in self.sockets.items() if other is not socket}
        return socket

    async def _ready(self, socket, shard, shard_count):
        self.shard_count = shard_count
        own = [guild for guild in self.guilds if (guild >> 22) % shard_count == shard]
        ready = {
            "user": BOT_USER,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in own],
            "session_id": str(shard),
            "resume_gateway_url": f"ws://127.0.0.1:{self.port}/gateway",
            "shard": [shard, shard_count],
            "application": {"id": APPLICATION, "flags": 0},
        }
        await self._send(socket, "READY", ready)
        for guild in own:
            channels = [{"id": str(one), "type": 0, "name": "games", "position": 0} for one in self.guilds[guild]]
            await self._send(socket, "GUILD_CREATE", {"id": str(guild), "name": "Server", "channels": channels})
        self.sockets[shard] = socket

    async def _about(self, request):
        if "rejected" in request.headers["Authorization"]:
            return error(401, 0)
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        application = {"id": APPLICATION, "name": "Bugbox", "description": "", "icon": None, "verify_key": ""}
        return answer(
            {
                "users/@me": BOT_USER,
                "gateway/bot": {
                    "url": f"ws://127.0.0.1:{self.port}/gateway",
                    "shards": 1,
                    "session_start_limit": limit,
                },
                "oauth2/applications/@me": application
                | {"owner": BOT_USER, "bot_public": True, "bot_require_code_grant": False},
            }[request.match_info["path"]]
        )

    async def _register(self, request):
        self.commands = await request.json()
        return answer([command | {"id": self.new_id(), "application_id": APPLICATION} for command in self.commands])

    @web.middleware
    async def _misbehave(self, request, handler):
        """Fail a share of the calls: before or after they take effect, and in every way that Discord does."""
        try:
            request[_BODY] = await self._body(request)
        except ConnectionError:
            return error(400, 0)
        self.requests += 1
        if request.method == "GET" or self._random.random() >= self.failure_share:
            return await handler(request)
        self.failures += 1
        kind = self._random.choices(["429", "500", "502 after", "cut", "cut after", "late"], [6, 6, 3, 2, 2, 1])[0]
        if kind == "429":
            return answer({"message": "slow down", "retry_after": 0.3, "global": False}, 429, Via="1.1 loopback")
        if kind == "late":
            await asyncio.sleep(self.late_by)
        if kind == "late" or kind.endswith("after"):
            await handler(request)
        if kind.startswith("cut") and request.transport:
            request.transport.abort()
        return error(502 if kind == "502 after" else 500, 0)

    late_by = 17
    """Seconds: after the bot has given the call up."""

    @staticmethod
    async def _body(request):
        content = await request.read()
        if request.content_type.startswith("multipart"):
            # The JSON is the first part. The files after it are only carried.
            content = content.split(b"\r\n\r\n", 1)[1].split(b"\r\n--", 1)[0]
        return json.loads(content) if content else {}

    async def _callback(self, request):
        interaction, body = self.interactions[request.match_info["token"]], request[_BODY]
        interaction.callbacks += 1
        if interaction.acknowledged_at:
            return error(400, 40060)
        if time.monotonic() - interaction.sent_at > 3:
            return error(404, 10062)
        interaction.acknowledged_at = time.monotonic()
        channel, reply = int(interaction.payload["channel"]["id"]), {"id": interaction.payload["id"], "type": 3}
        if body["type"] in (MESSAGE, THINKING):
            message = await self._create(channel, body.get("data", {}), interaction)
            interaction.original = reply["response_message_id"] = message["id"]
        elif body["type"] == UPDATE and not await self._change(
            channel, interaction.original, body["data"], interaction
        ):
            return error(404, 10008)
        return answer({"interaction": reply})

    def _target(self, request):
        """The channel, the interaction if any, and the message if any, that a call is about."""
        interaction = self.interactions.get(request.match_info.get("token"))
        channel = int(interaction.payload["channel"]["id"] if interaction else request.match_info["channel"])
        if not interaction:
            self.senders[channel].add(request.headers["Authorization"].removeprefix("Bot "))
        message = request.match_info.get("message")
        return channel, interaction, interaction.original if message == "@original" else message

    async def _post(self, request):
        channel, interaction, _ = self._target(request)
        if interaction and not interaction.acknowledged_at:
            return error(404, 10015)
        nonce = request[_BODY].get("nonce") or self.new_id()
        if nonce not in self._nonces:
            self._nonces[nonce] = await self._create(channel, request[_BODY], interaction)
        return answer(self._nonces[nonce])

    async def _edit(self, request):
        channel, interaction, message_id = self._target(request)
        message = await self._change(channel, message_id, request[_BODY], interaction)
        return answer(message) if message else error(404, 10008)

    async def _delete(self, request):
        channel, _, message_id = self._target(request)
        if not self.channels[channel].pop(message_id, None):
            return error(404, 10008)
        where = {"channel_id": str(channel), "guild_id": str(self.guild_of[channel])}
        await self.dispatch(channel, "MESSAGE_DELETE", {"id": message_id, **where})
        return web.Response(status=204)

    async def _create(self, channel, body, interaction):
        message = {
            "id": self.new_id(),
            "channel_id": str(channel),
            "guild_id": str(self.guild_of[channel]),
            "author": BOT_USER,
            "type": 0,
            "flags": body.get("flags") or 0,
            "timestamp": _JOINED,
        } | dict.fromkeys(("attachments", "embeds", "mentions", "mention_roles"), ())
        return await self._store(channel, message, body, interaction, "MESSAGE_CREATE")

    async def _change(self, channel, message_id, body, interaction):
        message = self.channels[channel].get(message_id)
        return message and await self._store(channel, message, body, interaction, "MESSAGE_UPDATE")

    async def _store(self, channel, message, body, interaction, event):
        message = message | {"content": body.get("content") or "", "components": body.get("components") or []}
        self.channels[channel][message["id"]] = message
        if message["flags"] & EPHEMERAL:
            interaction.private.append(message["content"])
        else:
            self.on_board(channel, message)
            await self.dispatch(channel, event, message)
        return message
