import asyncio
from types import SimpleNamespace

import pytest

from bugbox.bot.chat import failures, pacing
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.layout import Text


async def test_a_call_that_is_given_up_runs_on_so_that_it_can_lift_a_global_429(monkeypatch):
    monkeypatch.setattr(failures, "CALL_SECONDS", 0.01)
    waited_out, lifted = asyncio.Event(), asyncio.Event()

    async def send(**_):
        await waited_out.wait()
        lifted.set()

    directory = SimpleNamespace(get_partial_messageable=lambda _id: SimpleNamespace(send=send))
    with pytest.raises(failures.Undelivered):
        await Channels(directory, pacing.Pacer()).post(1, Text("hello"))
    waited_out.set()
    await asyncio.wait_for(lifted.wait(), 5)


async def test_tidying_up_waits_for_every_board(monkeypatch):
    monkeypatch.setattr(pacing, "WINDOW_SECONDS", 0.1)
    pacer, order = pacing.Pacer(), []

    async def call(kind, wait):
        await wait()
        order.append(kind)

    boards = [call("board", pacer.wait) for _ in range(50)]
    await asyncio.gather(*boards[:30], *(call("tidy", pacer.wait_for_spare_room) for _ in range(5)), *boards[30:])
    assert order == ["board"] * 50 + ["tidy"] * 5
