"""As much of Discord as the bot uses, on 127.0.0.1: its parts, logging in, and the way that every call takes."""

import asyncio
import json
from collections import Counter
from functools import partial

from aiohttp import web

from benchmarks.loopback.channels import Channels
from benchmarks.loopback.commands import Commands
from benchmarks.loopback.emojis import Emojis
from benchmarks.loopback.failures import Failures
from benchmarks.loopback.gateway import Gateway
from benchmarks.loopback.interactions import Interactions
from benchmarks.loopback.messages import Messages
from benchmarks.loopback.network import REALISTIC, Network
from benchmarks.loopback.servers import Servers
from benchmarks.loopback.wire import APPLICATION, BODY, BOT_USER, Refusal, answer, error


class LoopbackDiscord:
    def __init__(self, guilds, conditions=REALISTIC):
        """`guilds` maps each server's id to its channels' ids."""
        self.network, self.failures = Network(conditions), Failures()
        self.gateway = Gateway(guilds, self.network)
        self.channels = Channels(guilds, self.gateway)
        self.application, self.emojis, self.servers = Commands(), Emojis(), Servers()
        self.messages = Messages(self.channels, self.emojis)
        self.interactions = Interactions(self.channels, self.messages)
        self.gateway.describe, self.channels.on_thread = self.channels.describe, self.messages.announce_thread
        self.calls, self.calls_in_flight = Counter(), 0
        self.forbidden_calls = 0
        """To channels that the bot is not in."""

    async def __aenter__(self):
        app = web.Application(middlewares=[self._carry], client_max_size=10 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/api/{path:users/@me|oauth2/applications/@me|gateway/bot}", self._about, name="log_in")
        for part in (self.application, self.channels, self.emojis, self.servers, self.messages, self.interactions):
            app.add_routes(part.routes())
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        return self

    async def __aexit__(self, *_):
        await self.close()

    async def close(self):
        await self._runner.cleanup()

    @property
    def commands(self):
        return self.application.registered

    def traffic(self):
        """The 429s are those that the bot brought on itself, and not the injected ones."""
        return {
            "calls": dict(self.calls),
            "bucket 429s": self.network.refused["bucket"],
            "global 429s": self.network.refused["global"],
            "notifications": len(self.messages.notifications),
        }

    @web.middleware
    async def _carry(self, request, handler):
        """If the bot hangs up, a call on its way in is lost. One on its way out has taken effect."""
        if request.path == "/gateway":
            return await handler(request)
        try:
            request[BODY] = await _body(request)
        except ConnectionError:
            return error(400, 0)
        self.calls[request.match_info.route.name or f"unknown: {request.method} {request.path}"] += 1
        self.calls_in_flight += 1
        try:
            one_way = self.network.delay("call") / 2
            await asyncio.sleep(max(one_way, self.failures.upload_seconds * _has_files(request)))
            if request.transport is None:
                return error(400, 0)
            if int(request.match_info.get("channel", 0)) in self.channels.without_bot:
                self.forbidden_calls += 1
                return error(403, 50001)
            blocked = self.failures.global_block(request)
            response, headers = self.network.limit(request) if blocked is None else (blocked, {})
            if response is None:
                response = await self.failures.handle(request, partial(_answer_or_refuse, handler))
            response.headers.update(headers if response.status < 500 else {})
            await asyncio.sleep(one_way)
            return response
        finally:
            self.calls_in_flight -= 1

    async def _about(self, request):
        if "rejected" in request.headers["Authorization"]:
            raise Refusal(401, 0)
        limit = {"total": 1000, "remaining": self.application.logins_left, "reset_after": 0, "max_concurrency": 1}
        application = {"id": APPLICATION, "name": "Bugbox", "description": "", "icon": None, "verify_key": ""}
        application["integration_types_config"] = {"0": {}} | ({"1": {}} if self.application.has_user_installs else {})
        return answer(
            {
                "users/@me": BOT_USER,
                "gateway/bot": {"url": f"ws://{request.host}/gateway", "shards": 1, "session_start_limit": limit},
                "oauth2/applications/@me": application
                | {"owner": BOT_USER, "bot_public": True, "bot_require_code_grant": False}
                | self.application.portal,
            }[request.match_info["path"]]
        )


async def _answer_or_refuse(handler, request):
    try:
        return await handler(request)
    except Refusal as refusal:
        return error(refusal.status, refusal.code, refusal.errors)


def _has_files(request):
    return request.content_type.startswith("multipart")


async def _body(request):
    content = await request.read()
    if _has_files(request):
        # The JSON is the first part. The files after it are only carried.
        content = content.split(b"\r\n\r\n", 1)[1].split(b"\r\n--", 1)[0]
    return json.loads(content) if content else {}
