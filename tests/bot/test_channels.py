import asyncio
from types import SimpleNamespace

import pytest

from benchmarks.loopback.network import THREADS
from benchmarks.loopback.wire import text_of
from bugbox.bot.chat import failures
from bugbox.bot.chat.channels import Channels, Pacer
from bugbox.bot.chat.layout import TEXT_LENGTH, Drawn, Image, Text
from bugbox.bot.chat.screen import Download
from tests.bot.logged_in import logged_in


async def test_a_call_that_is_given_up_runs_on_so_that_it_can_lift_a_global_429(monkeypatch):
    monkeypatch.setattr(failures, "CALL_SECONDS", 0.01)
    waited_out, lifted = asyncio.Event(), asyncio.Event()

    async def send(**_):
        await waited_out.wait()
        lifted.set()

    directory = SimpleNamespace(get_partial_messageable=lambda _id: SimpleNamespace(send=send))
    with pytest.raises(failures.Undelivered):
        await Channels(directory, Pacer()).post(1, Text("hello"))
    waited_out.set()
    await asyncio.wait_for(lifted.wait(), 5)


async def test_tidying_up_waits_for_every_board(monkeypatch):
    monkeypatch.setattr("bugbox.bot.chat.channels.WINDOW_SECONDS", 0.1)
    pacer, order = Pacer(), []

    async def call(kind, wait):
        await wait()
        order.append(kind)

    boards = [call("board", pacer.wait) for _ in range(50)]
    await asyncio.gather(*boards[:30], *(call("tidy", pacer.wait_for_spare_room) for _ in range(5)), *boards[30:])
    assert order == ["board"] * 50 + ["tidy"] * 5


async def test_a_thread_that_waits_out_a_429_is_not_given_up_to_be_asked_for_again(monkeypatch):
    async with logged_in(monkeypatch) as loopback:
        channel = await loopback.client.fetch_channel(1)
        monkeypatch.setattr(failures, "CALL_SECONDS", 0.01)
        loopback.network.bucket(THREADS, 1).leave(0, 0.3)
        thread = await Channels(loopback.client, Pacer()).open_thread(channel, "a")
        assert loopback.channels.threads[1] == [thread.id]


async def test_pictures_that_are_refused_come_in_words_that_fit_and_are_not_tried_again_at_once(monkeypatch):
    picture = Image(Download("a.png", b"a"), "<@7> https://a.example " * 50)
    drawn = Drawn(["a" * 3000, picture, picture, Download("a.json", b"a")], language="fi")
    async with logged_in(monkeypatch) as loopback:
        loopback.channels.without_uploads.add(1 << 22)
        channels = Channels(loopback.client, Pacer())
        await channels.edit(1, await channels.post(1, drawn), drawn)
        [message] = loopback.messages.public(1)
    assert sum(len(part["content"]) for part in message["components"]) <= TEXT_LENGTH
    assert [word in text_of(message) for word in ("example", "<@7>", "https://", "tiedosto")] == [1, 0, 0, 1]
    assert (loopback.calls["channel_post"], loopback.calls["channel_edit"]) == (2, 1)
