"""The bot dies just as Discord takes a new message, and so never hears its id."""

import sqlite3
from contextlib import closing
from fnmatch import fnmatch

import pytest
from simcord.backend.errors import BackendError
from simcord.http import router

from bugbox.bot.boards.locations import BURIED_UNDER
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.chat.uploads import Uploads
from bugbox.data import boards
from tests.bot.club import forbid, ids_of, stop, text_of
from tests.bot.playing import beetle_round, bugball_game, due

pytestmark = pytest.mark.bot(draws=False)
ANSWER, POST, FOLLOW_UP = "POST /interactions/*", "POST /channels/*/messages", "POST /webhooks/*"


class Crash:
    """Stands between the bot and simcord, and also honours nonces, which simcord doesn't."""

    def __init__(self, club, dispatch):
        self._club, self._dispatch, self._by_nonce = club, dispatch, {}
        self._fatal_calls, self._database = [], None
        self.notified = []

    def after(self, *calls):
        """Die once these have all got through."""
        self._fatal_calls, self.notified = list(calls), []

    async def restart(self):
        """With the database as it was at that moment."""
        await stop(self._club.bot)
        with closing(self._database) as kept, closing(sqlite3.connect(self._club.path)) as database:
            kept.backup(database)
        self._database = None
        await self._club.restart()
        await self._club.env.advance_time(6)
        assert self._club.query("SELECT attempt, revision - shown_revision FROM sessions") == [(None, 0)]

    def at_the_restart(self, statement):
        self._database.execute(statement)

    def dispatch(self, backend, method, path, *, json=None, **options):
        if self._database:
            raise BackendError(503, 0, "the bot is dead")
        body = json.get("data", json) if method == "POST" else {}
        if first := self._by_nonce.get(body.get("nonce")):
            return self._dispatch(backend, "PATCH", f"{path}/{first}", json={})
        answer = self._dispatch(backend, method, path, json=json, **options)
        if "nonce" in body:
            self._by_nonce[body["nonce"]] = answer["id"]
        if method == "POST" and json.get("type", 4) == 4:
            self.notified += map(int, body.get("allowed_mentions", {}).get("users", ()))
        if self._fatal_calls and fnmatch(f"{method} {path}", self._fatal_calls[0]):
            del self._fatal_calls[0]
            if not self._fatal_calls:
                self._database = sqlite3.connect(":memory:", isolation_level=None)
                with closing(sqlite3.connect(self._club.path)) as database:
                    database.backup(self._database)
        return answer


@pytest.fixture
def crash(club, monkeypatch):
    async def describe(_pool, picture, _index):
        return picture

    crash = Crash(club, router.dispatch)
    monkeypatch.setattr(router, "dispatch", crash.dispatch)
    monkeypatch.setattr(RenderPool, "_draw", describe)
    return crash


def live_boards(club):
    return [message.id for message in club.messages() if ids_of(message)]


async def end_turn(club):
    await due(club).click(club.board(), label="End turn")


@pytest.mark.parametrize("is_deferred", [False, True])
async def test_a_commands_board_is_found_again(club, crash, monkeypatch, is_deferred):
    monkeypatch.setattr(Uploads, "are_slow", is_deferred)
    crash.after(POST if is_deferred else ANSWER)
    await club.ada.slash(club.channel, "bugball start", opponent=club.ben)
    await crash.restart()
    assert (live_boards(club), crash.notified) == ([club.board().id], [club.ben.id])


async def test_a_private_placeholder_is_not_taken_for_the_board(club, crash, monkeypatch):
    monkeypatch.setattr(Uploads, "are_slow", True)
    crash.after(ANSWER)
    await club.ada.slash(club.channel, "bugball start", opponent=club.ben)
    await crash.restart()
    assert (live_boards(club), crash.notified) == ([club.board().id], [club.ben.id])


@pytest.mark.parametrize("calls_again", [False, True])
async def test_a_post_that_another_has_overtaken_is_replaced(club, crash, calls_again):
    _, waiting = await bugball_game(club)
    crash.after(POST)
    await end_turn(club)
    crash.at_the_restart("UPDATE sessions SET revision = revision + 1, repost_revision = revision + 1")
    if calls_again:
        crash.at_the_restart("UPDATE sessions SET notify_revision = revision")
    await crash.restart()
    assert (live_boards(club), crash.notified) == ([club.board().id], [waiting.id] * (1 + calls_again))


async def test_a_buried_board_that_a_move_brought_down_is_found_again(club, crash):
    await beetle_round(club)
    club.bot.parts.watcher._locations.in_channel(club.channel.id).messages_below = BURIED_UNDER
    crash.after(POST)
    await club.player(club.state.due.roller).click(club.board(), label="Roll")
    await crash.restart()
    assert live_boards(club) == [club.board().id]


@pytest.mark.parametrize("takes_edits", [True, False])
async def test_an_archived_board_and_the_next_are_each_there_once(club, crash, takes_edits):
    await beetle_round(club)
    await boards.ask_redraw(club.bot.database, club.session_id)
    club.query("UPDATE sessions SET archived = state")
    if not takes_edits:
        club.env.inject_error("PATCH", "*", status=400, code=30046, times=2)
    crash.after(POST)
    await club.env.advance_time(5)
    await crash.restart()
    assert [bool(ids_of(message)) for message in club.messages()] == [False, True]


async def test_a_slow_games_ping_is_sent_once_and_links_to_the_board_that_stays(club, crash):
    await club.slash(club.ada, "bugball start", clock="slow")
    [club.channel] = club.channel.threads
    await club.tap(club.ben, "Quick start")
    crash.after(POST, POST)
    await end_turn(club)
    crash.at_the_restart("UPDATE sessions SET revision = revision + 1, repost_revision = revision + 1")
    await crash.restart()
    [ping] = [message for message in club.messages() if message.id != club.board().id]
    assert (text_of(ping).split()[-1], crash.notified) == (club.board().jump_url, [due(club).id])


@pytest.mark.parametrize("calls", [[FOLLOW_UP], [FOLLOW_UP, "PATCH /webhooks/*"]], ids=["posted", "given controls"])
async def test_a_follow_up_has_controls_only_if_it_can_be_found_again(club, crash, calls):
    _, waiting = await bugball_game(club)
    forbid(club, send_messages=True)
    crash.after(*calls)
    await end_turn(club)
    forbid(club)
    await crash.restart()
    assert (live_boards(club), crash.notified) == ([club.board().id], [waiting.id])
