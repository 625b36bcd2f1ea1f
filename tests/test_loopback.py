"""The loopback Discord keeps Discord's rules, so that the benchmarks mean something."""

import asyncio
import io

import aiohttp
import pytest

from benchmarks.loopback import interactions
from benchmarks.loopback.channels import ANNOUNCEMENTS
from benchmarks.loopback.network import INSTANT, THREADS, Conditions, DelayLine
from benchmarks.loopback.server import LoopbackDiscord
from benchmarks.loopback.wire import COMPONENTS_V2, EPHEMERAL

POST = "channels/1/messages"


class Caller:
    def __init__(self, discord, http):
        self.discord, self.http, self.headers = discord, http, None

    async def __call__(self, method, path, **body):
        """The status, and the body or its error code."""
        async with self.http.request(method, f"/api/{path}", json=body) as response:
            self.headers = response.headers
            found = await response.json() if response.status != 204 else {}
            return response.status, found.get("code", found)

    def interact(self, message_id=None):
        return self.discord.interactions.make(1, 7, {}, message_id)

    async def acknowledge(self, interaction, kind, **data):
        return await self(
            "POST", "interactions/{id}/{token}/callback".format(**interaction.payload), type=kind, data=data
        )


def hook(interaction, message_id=None):
    return f"webhooks/1000/{interaction.payload['token']}" + (f"/messages/{message_id}" if message_id else "")


@pytest.fixture
async def call():
    async with (
        LoopbackDiscord({1 << 22: range(1, 60)}, INSTANT) as discord,
        aiohttp.ClientSession(f"http://127.0.0.1:{discord.port}", headers={"Authorization": "Bot x"}) as http,
    ):
        yield Caller(discord, http)


@pytest.fixture
def limits(call, monkeypatch):
    """On a clock that stands still."""
    clock = type("Clock", (), {"monotonic": staticmethod(lambda: 1.0), "time": staticmethod(lambda: 1.0)})
    monkeypatch.setattr("benchmarks.loopback.network.time", clock)
    call.discord.network.conditions = Conditions(has_limits=True)


@pytest.mark.usefixtures("limits")
async def test_a_channel_takes_five_calls_and_all_channels_fifty_but_interactions_go_on(call):
    for remaining in "43210":
        assert (await call("POST", POST, content="a"))[0] == 200
        assert call.headers["X-RateLimit-Remaining"] == remaining
    status, body = await call("DELETE", f"{POST}/{next(iter(call.discord.messages.of[1]))}")
    assert (status, body["global"], body["retry_after"], "Via" in call.headers) == (429, False, 5, True)
    statuses = [(await call("POST", f"channels/{channel}/messages", content="a"))[0] for channel in range(2, 47)]
    assert statuses == [200] * 44 + [429]
    assert call.headers["X-RateLimit-Global"] == "true"
    command = call.interact()
    assert (await call.acknowledge(command, 4, content="a"))[0] == 204
    assert [(await call("POST", hook(command), content="a"))[0] for _ in range(6)] == [200] * 5 + [429]
    assert call.discord.network.refused == {"bucket": 2, "global": 1}


async def test_a_token_dies_and_reaches_only_its_own_messages(call):
    (_, board), (_, other) = await call("POST", POST, content="a"), await call("POST", POST, content="b")
    late, tap = call.interact(board["id"]), call.interact(board["id"])
    late.sent_at -= interactions.ANSWER_SECONDS
    assert await call.acknowledge(late, 6) == (404, 10062)
    assert await call("PATCH", hook(late, "@original"), content="c") == (404, 10015)
    assert (await call.acknowledge(tap, 6))[0] == 204
    assert await call.acknowledge(tap, 6) == (400, 40060)
    assert await call("PATCH", hook(tap, other["id"]), content="c") == (404, 10008)
    _, edited = await call("PATCH", hook(tap, "@original"), content="c")
    assert (edited["id"], board["edited_timestamp"], bool(edited["edited_timestamp"])) == (board["id"], None, True)
    assert (tap.payload["message"]["content"], call.interact(board["id"]).payload["message"]["content"]) == ("a", "c")
    tap.sent_at -= interactions.TOKEN_SECONDS
    assert await call("PATCH", hook(tap, "@original"), content="d") == (401, 50027)


async def test_a_slow_upload_counts_against_the_time_to_answer(call, monkeypatch):
    monkeypatch.setattr(interactions, "ANSWER_SECONDS", 0.05)
    call.discord.failures.upload_seconds = 0.06
    form = aiohttp.FormData({"payload_json": '{"type": 4}', "files[0]": io.BytesIO(b"picture")})
    path = "/api/interactions/{id}/{token}/callback".format(**call.interact().payload)
    async with call.http.post(path, data=form) as response:
        assert (await response.json())["code"] == 10062


async def test_a_follow_up_fills_a_private_placeholder(call):
    command = call.interact()
    await call.acknowledge(command, 5, flags=EPHEMERAL)
    await call("POST", hook(command), flags=COMPONENTS_V2, components=[{"type": 10, "content": "first"}])
    await call("POST", hook(command), content="second")
    assert command.private == ["first"]
    assert [message["content"] for message in call.discord.messages.public(1)] == ["second"]


async def test_an_enforced_nonce_posts_once_and_only_allowed_mentions_in_new_messages_notify(call):
    ping = {"content": "<@7> <@8>", "allowed_mentions": {"users": ["7"]}, "nonce": "n", "enforce_nonce": True}
    (_, first), (_, second) = await call("POST", POST, **ping), await call("POST", POST, **ping)
    await call("PATCH", f"{POST}/{first['id']}", **ping)
    assert first == second
    assert [one.user for one in call.discord.messages.notifications] == [7]
    await call("DELETE", f"{POST}/{first['id']}")
    assert await call("POST", POST, **ping) == (404, 10008)
    assert call.interact(first["id"]) is None


async def test_an_archived_thread_refuses_edits_until_a_post_reopens_it(call):
    _, thread = await call("POST", "channels/1/threads", name="slow")
    path = f"channels/{thread['id']}"
    assert (await call("PUT", f"{path}/thread-members/7"))[0] == 204
    _, board = await call("POST", f"{path}/messages", content="a")
    await call("PATCH", path, archived=True)
    assert await call("PATCH", f"{path}/messages/{board['id']}", content="b") == (400, 50083)
    await call("POST", f"{path}/messages", content="c")
    assert (await call("PATCH", f"{path}/messages/{board['id']}", content="b"))[0] == 200


async def test_a_direct_message_has_no_server(call):
    _, direct = await call("POST", "users/@me/channels", recipient_id=7)
    status, message = await call("POST", f"channels/{direct['id']}/messages", content="a")
    assert (status, "guild_id" in message) == (200, False)


async def test_a_chat_without_the_bot_takes_five_follow_ups_and_no_channel_call(call):
    channels = call.discord.channels
    group, server = channels.between_friends(7, 8, 9), channels.in_other_server()
    channels.no_external_apps[server].add(7)
    for channel, public in ((group, 6), (server, 0)):
        assert await call("POST", f"channels/{channel}/messages", content="a") == (403, 50001)
        command = call.discord.interactions.make(channel, 7, {})
        await call.acknowledge(command, 4, content="a")
        assert [(await call("POST", hook(command), content="a"))[0] for _ in range(6)] == [200] * 5 + [400]
        assert len(call.discord.messages.public(channel)) == public
    assert call.discord.forbidden_calls == 2


async def test_a_resume_replays_what_was_missed(call):
    async with call.http.ws_connect("/gateway") as socket:
        await socket.send_json({"op": 2, "d": {"intents": 0, "shard": [0, 1]}})
        _hello, ready, guild = [await socket.receive_json() for _ in range(3)]
    await call("POST", POST, flags=COMPONENTS_V2, components=[{"type": 10, "content": "a"}])
    async with call.http.ws_connect("/gateway") as socket:
        await socket.send_json({"op": 6, "d": {"session_id": ready["d"]["session_id"], "seq": guild["s"]}})
        _hello, missed, resumed = [await socket.receive_json() for _ in range(3)]
    assert (missed["t"], missed["d"]["components"][0]["content"], resumed["t"]) == ("MESSAGE_CREATE", "a", "RESUMED")


async def test_delayed_events_keep_their_order():
    line, arrived = DelayLine(), asyncio.Queue()
    for delay in (0.02, 0, 0.01):
        line.put(delay, lambda delay=delay: arrived.put_nowait(delay))
    assert [await arrived.get() for _ in range(3)] == [0.02, 0, 0.01]


async def test_a_thread_is_announced_and_told_of_at_login_until_it_is_archived_or_deleted(call):
    channels = call.discord.channels
    ids = [(await call("POST", "channels/1/threads", name=name))[1]["id"] for name in "abc"]
    assert [(one["type"], one["content"]) for one in call.discord.messages.public(1)] == [(18, name) for name in "abc"]
    await call("PATCH", f"channels/{ids[0]}", archived=True)
    channels.delete_thread(int(ids[1]))
    assert [thread["id"] for thread in channels.describe(channels.guild_of[1])["threads"]] == ids[2:]
    assert await call("POST", f"channels/{ids[1]}/messages", content="a") == (404, 10003)
    channels.without_threads.add(1)
    assert await call("POST", "channels/1/threads", name="d") == (403, 50013)


@pytest.mark.usefixtures("limits")
async def test_opening_threads_has_a_long_bucket(call):
    await call("POST", "channels/1/threads", name="a")
    assert (call.headers["X-RateLimit-Remaining"], call.headers["X-RateLimit-Reset-After"]) == ("49", "300.000")
    call.discord.network.bucket(THREADS, 1).leave(0, 200)
    status, body = await call("POST", "channels/1/threads", name="b")
    assert (status, body["retry_after"]) == (429, 200)


async def test_threads_are_of_their_channel_s_kind_and_a_server_has_only_so_many(call):
    call.discord.channels[1]["type"], call.discord.channels.most_threads = ANNOUNCEMENTS, 1
    assert await call("POST", "channels/1/threads", name="a", type=11) == (400, 50035)
    _, thread = await call("POST", "channels/1/threads", name="a", type=10)
    assert await call("POST", "channels/2/threads", name="b") == (400, 160006)
    await call("PATCH", f"channels/{thread['id']}", archived=True)
    assert (await call("POST", "channels/2/threads", name="b"))[0] == 201


async def test_an_overwrite_must_keep_the_entry_point_command(call):
    call.discord.application.switch_activities_on()
    for commands, code in (([], 50240), (call.discord.commands, None)):
        async with call.http.put("/api/applications/1000/commands", json=commands) as response:
            assert (None if response.ok else (await response.json())["code"]) == code


async def test_a_server_can_refuse_files_and_its_automod_what_a_person_s_app_says_in_public(call):
    channels = call.discord.channels
    channels.without_uploads.add(channels.guild_of[1])
    assert await call("POST", POST, attachments=[{"id": 0}]) == (403, 400001)
    channels.blocked_words[channels.guild_of[server := channels.in_other_server()]].append("bug")
    command = call.discord.interactions.make(server, 7, {})
    assert await call.acknowledge(command, 4, content="a bug") == (400, 200000)
    assert (await call.acknowledge(command, 4, content="a bug", flags=EPHEMERAL))[0] == 204


async def test_a_follow_up_answers_the_message_that_was_tapped(call):
    _, board = await call("POST", POST, content="a")
    await call.acknowledge(tap := call.interact(board["id"]), 6)
    _, answer = await call("POST", hook(tap), content="b")
    assert call.discord.messages.headed_as_orphans(1) == []
    await call("DELETE", hook(tap, "@original"))
    assert [one["id"] for one in call.discord.messages.headed_as_orphans(1)] == [answer["id"]]
