"""Buttons carry the bot's own emojis, and ordinary ones whenever that fails."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from simcord.components import walk_components
from simcord.http import router

from benchmarks.loopback.network import EMOJIS
from benchmarks.loopback.process import until
from benchmarks.loopback.wire import APPLICATION
from bugbox.bot.beetle import board as beetle_board
from bugbox.bot.beetle import panels
from bugbox.bot.chat import emojis, failures
from bugbox.bot.chat.channels import Channels, Pacer
from bugbox.bot.chat.emojis import Emojis
from bugbox.bot.chat.layout import Drawn
from bugbox.bot.chat.screen import Button, Icon, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.uploads import Uploads
from bugbox.bot.faces import contests
from tests.bot.club import BUTTON, forbid, parts
from tests.bot.logged_in import logged_in
from tests.bot.playing import beetle_round

ZIP = Icon("zip", "🐝")


def art(**pictures):
    return {name: lambda rest=rest: b"\x89PNG\r\n\x1a\n" + rest for name, rest in pictures.items()}


@pytest.fixture
async def loopback(monkeypatch):
    async with logged_in(monkeypatch) as server:
        yield server


async def started(loopback, icons, *, may_upload=True):
    loaded = Emojis(icons)
    await loaded.load(loopback.client, may_upload=may_upload)
    return loaded


async def test_only_new_art_is_uploaded_and_nothing_is_deleted(loopback):
    loopback.emojis.names["7"] = "zip"
    first, second = [await started(loopback, art(zip=b"1", hop=b"1")) for _ in range(2)]
    assert (first.ids, loopback.calls["create_emoji"]) == (second.ids, 2)
    later = await started(loopback, art(zip=b"2", hop=b"1"))
    assert later.ids["hop"] == first.ids["hop"]
    assert list(loopback.emojis.names) == ["7", *map(str, (first.of(ZIP).id, first.ids["hop"], later.of(ZIP).id))]


async def test_uploads_use_what_is_left_of_their_limit_and_go_on_when_it_has_passed(loopback, monkeypatch):
    bucket, uploaded_by_the_wait = loopback.network.bucket(EMOJIS, APPLICATION), []
    bucket.leave(2, 3600)

    async def sleep(_seconds):
        uploaded_by_the_wait.append(len(loopback.emojis.names))
        bucket.leave(50, 3600)

    monkeypatch.setattr(failures, "asyncio", SimpleNamespace(timeout=asyncio.timeout, sleep=sleep))
    loaded = await started(loopback, art(zip=b"1", hop=b"1", grom=b"1"))
    assert (uploaded_by_the_wait, len(loaded.ids), len(loopback.emojis.names)) == ([2], 3, 3)


async def test_other_processes_wait_for_the_one_that_uploads(loopback, monkeypatch):
    monkeypatch.setattr(emojis, "WAITS_SECONDS", [0.01] * 500)
    other = asyncio.create_task(started(loopback, art(zip=b"1"), may_upload=False))
    await until(lambda: loopback.calls["list_emojis"])
    first = await started(loopback, art(zip=b"1"))
    assert ((await other).ids, loopback.calls["create_emoji"]) == (first.ids, 1)


@pytest.mark.parametrize("icons", [art(zip=bytes(2**18), hop=b"1"), {"zip": lambda: 1 / 0}], ids=["refused", "undrawn"])
async def test_a_failed_upload_is_one_line_in_the_log(loopback, caplog, icons):
    assert (await started(loopback, icons)).of(ZIP) == "🐝"
    assert len(caplog.get_records("call")) == 1


async def test_a_rejected_emoji_is_not_tried_again_at_once(loopback):
    drawn = Drawn([row(Button("", Tap("a", "b"), emoji=ZIP))], emojis=await started(loopback, art(zip=b"1")))
    [emoji_id] = loopback.emojis.names
    for _ in range(3):
        await Channels(loopback.client, Pacer()).post(1, drawn)
        loopback.emojis.names.clear()
    shown = [message["components"][0]["components"][0]["emoji"] for message in loopback.messages.public(1)]
    assert [(one.get("id"), one["name"]) for one in shown] == [(int(emoji_id), "zip"), (None, "🐝"), (None, "🐝")]
    assert loopback.calls["channel_post"] == 4


async def test_a_rejected_message_goes_again_with_fallbacks_on_every_path(club, monkeypatch):
    dispatch, rejected, resent = router.dispatch, [], []

    def rejecting(backend, method, path, *, json=None, **options):
        body = (json or {}).get("data") or json or {}
        if any(part.get("emoji", {}).get("id") for part in walk_components(body.get("components", []))):
            rejected.append((method, path))
            response = type("Response", (), {"status": 400, "reason": ""})
            raise discord.HTTPException(response, {"code": 50035, "message": "Invalid emoji"})
        if len(resent) < len(rejected):
            resent.append((method, path))
        return dispatch(backend, method, path, json=json, **options)

    def with_icon(*arguments, **options):
        return Button(*arguments, **options)._replace(label="", emoji=ZIP)

    for module in (beetle_board, panels, contests):
        monkeypatch.setattr(module, "Button", with_icon)
    monkeypatch.setattr(emojis, "SET_ASIDE_SECONDS", 0)
    club.bot.parts.emojis.icons = art(zip=b"1")
    await club.bot.load_emojis()
    monkeypatch.setattr(router, "dispatch", rejecting)
    await beetle_round(club)
    await club.env.advance_time(50)
    monkeypatch.setattr(Uploads, "are_slow", True)
    await club.tap(club.player(club.state.due.roller), "roll")
    assert (await club.tap(club.ada, "more")).followups
    await club.slash(club.cy, "game show")
    forbid(club, send_messages=True)
    await club.slash(club.cy, "game show")
    assert resent == rejected
    paths = {"POST interactions", "POST webhooks", "PATCH webhooks", "POST channels", "PATCH channels"}
    assert {f"{method} {path.split('/')[1]}" for method, path in rejected} == paths
    [board] = club.messages()
    assert {button["emoji"]["name"] for button in parts(board, BUTTON)} == {"🐝"}
