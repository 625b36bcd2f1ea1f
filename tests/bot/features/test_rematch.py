import asyncio

import pytest

from bugbox.games.beetle.match import SeatKind
from bugbox.games.bugball.match import SetUp
from tests.bot.club import ids_of, text_of
from tests.bot.playing import beetle_round, bugball_game
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


async def finished(club, game):
    """Returns the board of a game between Ada and Ben."""
    if game == "beetle":
        await beetle_round(club)
        await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    else:
        await bugball_game(club, "Full set-up")
        await club.slash(club.ada, "bugball resign")
    return club.board()


def serve_in_pairs(club, monkeypatch):
    """Simcord sends one tap at a time, so the first is held until the second has come."""
    serve, held = club.bot.parts.answering.serve, []

    async def together(*arguments, **options):
        held.append(serve(*arguments, **options))
        if len(held) == 2:
            await asyncio.gather(*held)

    monkeypatch.setattr(club.bot.parts.answering, "serve", together)


def complaints(*results):
    answers = (answer for result in results for answer in (result.response, *result.followups))
    return [
        text
        for answer in answers
        if answer and answer.ephemeral and (text := text_of(answer)) != "Done. The board in the chat shows it."
    ]


@pytest.mark.parametrize("game", ["beetle", "bugball"])
@pytest.mark.parametrize("how", ["at once", "in turn", "by command"])
async def test_when_both_ask_the_second_joins_and_asking_twice_is_no_error(club, monkeypatch, game, how):
    board = await finished(club, game)
    await club.restart()

    def ask(member):
        return club.slash(member, "game rematch") if how == "by command" else club.tap(member, "Rematch", board)

    if how == "at once":
        serve_in_pairs(club, monkeypatch)
        results = [await member.click(board, label="Rematch") for member in (club.ada, club.ben)]
    else:
        results = [await ask(club.ada), await ask(club.ada)]
        assert "rematch" in club.text()
        assert len(club.state.players) == 1 if game == "beetle" else club.state.position is None
        results += [await ask(club.ben), await ask(club.ben)]
    assert all(result.acknowledged for result in results)
    assert complaints(*results) == []
    assert club.query("SELECT status FROM sessions ORDER BY id") == [("finished",), ("live",)]
    assert len(club.state.players) == 2 if game == "beetle" else club.state.set_up is SetUp.FULL
    assert "This is a rematch" in club.text()
    assert [message.id for message in club.messages() if ids_of(message)] == [board.id, club.board().id]
    assert recount(club.path) == []


@pytest.mark.parametrize("other", ["beetle", "bugball"])
async def test_rematch_joins_no_other_game(club, other):
    board = await finished(club, "beetle")
    await club.slash(club.ada, f"{other} start", **({"opponent": club.cy} if other == "bugball" else {}))
    assert "already running" in await club.refused(club.tap(club.ben, "Rematch", board))


async def test_the_second_brings_their_guest(club):
    await club.slash(club.ada, "beetle start")
    await club.tap(club.ben, "join")
    await club.slash(club.ben, "beetle guest", name="Tot")
    await club.tap(club.ada, "round")
    await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    for member in (club.ada, club.ben):
        await club.slash(member, "game rematch")
    assert [(seat.kind, seat.guardian) for seat in club.state.players][2:] == [(SeatKind.GUEST, 1)]


async def test_a_slow_rematch_stays_where_the_game_was(club):
    board = await finished(club, "bugball")
    club.query("UPDATE sessions SET clock = 'slow'")
    for member in (club.ada, club.ben):
        await club.tap(member, "Rematch", board)
    assert (club.channel.threads, club.state.is_over, club.state.set_up) == ([], False, SetUp.FULL)
