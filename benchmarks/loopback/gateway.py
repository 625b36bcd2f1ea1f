"""The gateway: events come late but in order, and a RESUME replays those that were missed."""

import asyncio
import json
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web

from benchmarks.loopback.network import DelayLine
from benchmarks.loopback.wire import APPLICATION, BOT_USER, new_id

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11


class Session:
    """A shard's numbered events. It outlives its socket."""

    def __init__(self):
        self.id, self.line = new_id(), DelayLine()
        self._events, self._sequence = deque(maxlen=2000), 0
        self._outbox = asyncio.Queue()

    def add(self, event, data, on_sent=None):
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._events.append((self._sequence, frame, on_sent))
        self._outbox.put_nowait(self._events[-1])

    def attach(self, socket, after):
        """Returns the task that writes every later event to the socket."""
        self._outbox = asyncio.Queue()
        for event in self._events:
            if event[0] > after:
                self._outbox.put_nowait(event)
        return asyncio.create_task(self._write(socket, self._outbox))

    @staticmethod
    async def _write(socket, outbox):
        with suppress(ConnectionError):
            while True:
                _, frame, on_sent = await outbox.get()
                if socket.closed:
                    return
                await socket.send_str(frame)
                if on_sent:
                    on_sent()


class Gateway:
    def __init__(self, guilds, network):
        self.sockets, self.intents = {}, None
        self._guilds, self._network = guilds, network
        self._sessions, self._shard_count = {}, 1
        self.describe = lambda guild: {"id": str(guild)}
        """A server as GUILD_CREATE has it."""

    def dispatch(self, guild, event, data, on_sent=None):
        """Direct messages have no guild, and go to shard 0."""
        if session := self._sessions.get(((guild or 0) >> 22) % self._shard_count):
            session.line.put(self._network.delay("event"), lambda: session.add(event, data, on_sent))

    async def drop(self):
        for socket in list(self.sockets.values()):
            await socket.close(code=4000)

    async def serve(self, request):
        socket, writer = web.WebSocketResponse(), None
        await socket.prepare(request)
        try:
            await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                packet = frame.json() if frame.type is WSMsgType.TEXT else {}
                if packet.get("op") == HEARTBEAT:
                    await socket.send_json({"op": HEARTBEAT_ACK})
                elif packet.get("op") == IDENTIFY:
                    writer = self._identify(socket, packet["d"], f"ws://{request.host}/gateway")
                elif packet.get("op") == RESUME and not (writer := self._resume(socket, packet["d"])):
                    await socket.send_json({"op": INVALID_SESSION, "d": False})
        except ConnectionError:
            pass
        finally:
            if writer:
                writer.cancel()
            self.sockets = {shard: other for shard, other in self.sockets.items() if other is not socket}
        return socket

    def _identify(self, socket, data, url):
        self.intents, (shard, self._shard_count) = data["intents"], data["shard"]
        self._sessions[shard] = session = Session()
        own = [guild for guild in self._guilds if (guild >> 22) % self._shard_count == shard]
        ready = {
            "user": BOT_USER,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in own],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": data["shard"],
            "application": {"id": APPLICATION, "flags": 0},
        }
        session.add("READY", ready)
        for guild in own:
            session.add("GUILD_CREATE", self.describe(guild))
        self.sockets[shard] = socket
        return session.attach(socket, after=0)

    def _resume(self, socket, data):
        for shard, session in self._sessions.items():
            if session.id == data["session_id"]:
                session.add("RESUMED", {})
                self.sockets[shard] = socket
                return session.attach(socket, after=data["seq"] or 0)
        return None
