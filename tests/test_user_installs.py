"""Bugbox as a person's own app, where it can only answer: the real process, since simcord has no such chats."""

import time

import pytest
import pytest_asyncio

from benchmarks.loopback import wire
from benchmarks.loopback.audit import spare_boards
from benchmarks.loopback.interactions import MOST_FOLLOW_UPS, TOKEN_SECONDS
from benchmarks.loopback.network import INSTANT
from benchmarks.loopback.players import Board, Party, callers
from benchmarks.loopback.process import rig, until
from benchmarks.loopback.wire import EPHEMERAL, parts_of, text_of
from tests.bot.recount import recount

# They share one process, which takes seconds to start.
pytestmark = pytest.mark.asyncio(loop_scope="module")
QUICKLY = {"LOOPBACK_TICK": "0.1", "LOOPBACK_COLD": "1"}
HOUR = 3600


class Chat(Party):
    """Three people in a chat without the bot. They look at what Discord has, once the bot has fallen quiet."""

    def __init__(self, running, where, kind):
        # The ids are short enough for their names not to be cut.
        channels, first = running.discord.channels, time.time_ns() // 1000 % 10**12
        self.ada, self.ben, self.cy = people = first, first + 1, first + 2
        channel = {
            "dm": lambda: channels.between_friends(*people[:2]),
            "group": lambda: channels.between_friends(self.cy, self.ada, self.ben),
            "server": channels.in_other_server,
            "commands": lambda: channels.in_other_server(has_commands=True),
        }[where]()
        super().__init__(running.discord, channel, kind)
        self.rig, self.users = running, people[:2]
        running.discord.messages.on_change = lambda to, *change: to == channel and self.notice(*change)

    @property
    def said(self):
        return [text_of(message) for message in self.discord.messages.of[self.channel].values()]

    @property
    def boards_and_last_ping(self):
        """Earlier pings stay if no token reaches them."""
        *earlier, last = self.discord.messages.public(self.channel)
        return [text_of(message) for message in earlier if message["components"]] + [last["content"]]

    @property
    def pinged(self):
        return [one.user for one in self.discord.messages.notifications if one.channel == self.channel]

    @property
    def orphans(self):
        """On a busy machine a command is deferred, and all that follows it must quote its withdrawn placeholder."""
        deferred = {one.original for one in self.sent if one.was_deferred}
        headed = self.discord.messages.headed_as_orphans(self.channel)
        return [one for one in headed if one["message_reference"]["message_id"] not in deferred]

    @property
    def waiting(self):
        return sum(self.users) - self.due

    async def private(self, user, verb):
        """This person's newest private message with such a button."""

        def newest():
            messages = reversed(self.discord.messages.of[self.channel].values())
            own = (one for one in messages if one["interaction_metadata"]["user"]["id"] == str(user))
            return next(
                (Board.read(one) for one in own if one["flags"] & EPHEMERAL and Board.read(one).ids(verb)), None
            )

        return await until(newest, 10, verb)

    async def settled(self):
        behind = """SELECT 1 FROM sessions WHERE id = (SELECT max(id) FROM sessions)
                    AND shown_revision < revision AND NOT show_failures"""
        for _ in range(2):
            await until(lambda: not self.rig.query(behind), 10)
            await self.rig.until_quiet(0.1)

    async def answered(self, interaction):
        await until(lambda: interaction.acknowledged_at, 10)
        await self.settled()
        return interaction

    async def press_private(self, user, *verbs):
        for verb in verbs:
            await self.press(user, verb, on=await self.private(user, verb))

    async def slash(self, user, words, **options):
        name, *inner = words.split()
        typed = [{"name": key, "type": 3, "value": value} for key, value in options.items()]
        typed = [{"name": inner[0], "type": 1, "options": typed}] if inner else typed
        return await self.answered(self.command(name, typed, user))

    async def press(self, user, *verbs, on=None):
        board = on or self.board
        return await self.answered(self.tap(user, board.ids(*verbs)[0], board))

    async def begin(self):
        await self.play_until("roll", "who")
        await until(lambda: "nothing to install" in "".join(self.said))
        await self.settled()

    def age(self, seconds):
        """Nobody has tapped for this long."""
        shift = "deadline = deadline - ?1, waiting_since = waiting_since - ?1, changed_at = changed_at - ?1"
        self.rig.query(f"UPDATE sessions SET {shift} WHERE channel_id = ?2", seconds, self.channel)
        for interaction in self.sent:
            interaction.sent_at -= seconds

    def statuses(self):
        return [row[0] for row in self.rig.query("SELECT status FROM sessions WHERE channel_id = ?", self.channel)]


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def process():
    async with rig(1, INSTANT, **QUICKLY) as running:
        await running.start()
        yield running


@pytest.fixture
def running(process):
    yield process
    assert process.discord.forbidden_calls == process.discord.calls["open_direct"] == 0
    assert " ERROR " not in process.log, process.log
    assert process.query("SELECT id FROM sessions WHERE suspended_at IS NOT NULL") == []


@pytest.mark.parametrize(("where", "kind"), [("dm", "bugball"), ("group", "quick"), ("commands", "hard")])
async def test_a_game_is_played_to_its_replay_with_one_board(running, where, kind):
    chat = Chat(running, where, kind)
    chat.wins = 2
    await chat.finish(patience=2, seconds=90)
    await until(lambda: ".gif" in str(running.discord.messages.public(chat.channel)[-1]), what="the replay")
    assert (chat.statuses(), spare_boards(chat), recount(running.database)) == (["finished"], 0, [])
    assert sum("nothing to install" in text for text in chat.said) == 1
    assert not any("permissions" in text for text in chat.said)
    # A round's result stays in the chat.
    assert kind != "quick" or len(running.discord.messages.public(chat.channel)) >= 4
    # By the third turn, each has been called to one.
    turn = "SELECT json_extract(state, '$.position.turn_number') FROM sessions WHERE channel_id = ?"
    [(turns,)] = running.query(turn, chat.channel)
    assert kind != "bugball" or turns < 3 or set(chat.pinged) == set(chat.users)
    assert chat.orphans == []


async def test_each_game_of_a_match_leaves_its_result_and_replay_above_the_next(running):
    chat = Chat(running, "dm", "match")
    await chat.finish(patience=2, seconds=120)
    await until(lambda: ".gif" in str(running.discord.messages.public(chat.channel)[-1]), what="the replay")
    kept = [one for one in running.discord.messages.public(chat.channel) if Board.read(one).alt]
    assert [".gif" in str(one) for one in kept] == [False, True] * len(chat.statuses())
    assert ("the match" in chat.board.text, set(chat.statuses()), spare_boards(chat)) == (True, {"finished"}, 0)
    assert max(one.follow_up_count for one in chat.sent) <= MOST_FOLLOW_UPS
    assert (set(chat.pinged), chat.orphans) == (set(chat.users), [])


async def test_a_team_match_in_a_group_dm(running):
    chat = Chat(running, "group", "teams")
    chat.team_mates = (chat.cy,)
    await chat.finish(patience=2, seconds=120)
    assert "the match" in chat.board.text
    assert (set(chat.statuses()), spare_boards(chat), recount(running.database)) == ({"finished"}, 0, [])
    assert set(chat.pinged) == {chat.ada, chat.ben, chat.cy}


async def test_the_private_menu_opens_a_game_for_all_to_see(running):
    chat = Chat(running, "group", "beetle")
    await chat.slash(chat.ada, "play")
    assert running.discord.messages.public(chat.channel) == []
    await chat.press_private(chat.ada, "game")
    await chat.press_private(chat.ada, "start")
    await until(lambda: chat.live_boards)
    assert chat.statuses() == ["live"]


async def test_a_chat_keeps_its_own_standings_and_its_games_when_a_friend_is_forgotten(running):
    chat = Chat(running, "dm", "quick")
    await chat.finish(patience=2, seconds=60)
    await chat.slash(chat.ada, "leaderboard")
    await until(lambda: "is number" in "".join(chat.said))
    assert not chat.board.ids("scope")
    other = running.discord.channels.between_friends(*chat.users, chat.cy)
    whole_server = [{"name": "scope", "type": 3, "value": "server"}]
    await chat.answered(Party(running.discord, other, "").command("leaderboard", whole_server, chat.ada))
    [shown] = await until(lambda: running.discord.messages.public(other))
    assert "Nobody is listed yet" in Board.read(shown).alt
    assert running.query("SELECT guild_id FROM people WHERE user_id = ?", chat.ada) == [(chat.channel,)]
    await chat.slash(chat.ada, "forget-me")
    await chat.press_private(chat.ada, "me!")
    assert running.query("SELECT user_id FROM people WHERE user_id IN (?, ?)", *chat.users) == [(chat.ben,)]
    await chat.slash(chat.ben, "leaderboard")
    await until(lambda: f"player{chat.ben}" in chat.board.alt and f"player{chat.ada}" not in chat.board.alt)
    assert chat.statuses() == ["finished"]


async def test_a_win_on_time_needs_a_reminder_that_was_posted_and_its_time(running):
    chat = Chat(running, "server", "bugball")
    await chat.begin()
    late, waiting, version = chat.due, chat.waiting, running.version(chat.channel)
    pings = chat.pinged.count(late)
    chat.age(24 * HOUR)
    await running.until_quiet()
    await chat.press(late, "how")
    assert (running.version(chat.channel), "Reminder <t:" in chat.board.text) == (version, True)

    # Discord refuses the reminder.
    failing = chat.tap(waiting, chat.board.ids("how")[0])
    failing.follow_up_count = 5
    await chat.answered(failing)
    assert chat.pinged.count(late) == pings
    chat.age(24 * HOUR)
    for _ in range(2):
        await chat.press(waiting, "how")
        assert (chat.pinged.count(late), "Still there?" in chat.board.text) == (pings + 1, True)
    assert (chat.board.ids("claim"), len(chat.live_boards)) == ([], 1)

    chat.age(121)
    tap = await chat.press(waiting, "who")
    assert await until(lambda: tap.private) == ["The time had run out. The board now shows what happened."]
    await chat.press(waiting, "claim")
    assert chat.statuses() == ["finished"]


async def test_a_slow_game_stays_in_its_channel_and_calls_the_next_player_with_a_link(running):
    chat = Chat(running, "server", "bugball")
    await chat.slash(chat.ada, "bugball start", clock="slow")
    await chat.begin()
    await chat.press(chat.due, "end_turn")
    await chat.press(chat.due, "end_turn")
    board, ping = chat.live_boards[-1].message, running.discord.messages.public(chat.channel)[-1]
    assert ping["content"].startswith(f"<@{chat.due}>")
    assert ping["content"].endswith(f"/{chat.channel}/{board['id']}")
    assert (len(chat.live_boards), sum("discord.com/channels" in text for text in chat.said)) == (1, 1)


@pytest.mark.parametrize(("blocked", "reminders"), [("https://", 1), ("your turn in", 0)])
async def test_a_ping_that_automod_blocks_goes_without_its_link_and_the_clock_runs_either_way(
    running, blocked, reminders
):
    chat, channels = Chat(running, "server", "bugball"), running.discord.channels
    channels.blocked_words[channels.guild_of[chat.channel]].append(blocked)
    await chat.slash(chat.ada, "bugball start", clock="slow")
    await chat.begin()
    late, waiting = chat.due, chat.waiting
    pings = chat.pinged.count(late)
    for _stage in ("reminder", "claimable"):
        chat.age(72 * HOUR)
        await chat.press(waiting, "how")
    assert chat.pinged.count(late) - pings == reminders
    await chat.press(waiting, "claim")
    assert chat.statuses() == ["finished"]


async def test_whoever_asks_for_something_that_automod_blocks_is_told_so(running):
    chat, channels = Chat(running, "server", "beetle"), running.discord.channels
    channels.blocked_words[channels.guild_of[chat.channel]].append("e")
    for words in ("album", "beetle start"):
        asked = await chat.slash(chat.ada, words)
        await until(lambda asked=asked: "AutoMod" in "".join(asked.private[-1:]), 10)


async def test_a_board_comes_in_words_where_uploads_are_limited(running):
    chat, channels = Chat(running, "server", "beetle"), running.discord.channels
    channels.without_uploads.add(channels.guild_of[chat.channel])
    await chat.begin()
    assert ("has an empty sheet" in chat.board.text, "limited uploads" in chat.board.text) == (True, True)


async def test_no_board_answers_a_deleted_one_and_only_an_old_one_moves_down(running, monkeypatch):
    chat, messages = Chat(running, "group", "bugball"), running.discord.messages
    with monkeypatch.context() as patch:
        # These messages are six minutes old, by their ids.
        patch.setattr(wire, "EPOCH_MS", wire.EPOCH_MS + 360_000)
        await chat.begin()
    boards = [chat.board.message["id"]]
    for _turn in range(3):
        mover = chat.due
        while chat.due == mover:
            await chat.press(mover, "end_turn")
        boards.append(chat.board.message["id"])
        assert (chat.orphans, chat.pinged[-1]) == ([], chat.due)
    assert boards[0] != boards[1] == boards[2] == boards[3]
    assert text_of(messages.find(chat.channel, boards[0])) == "-# ⬇️"
    assert (len(chat.live_boards), sum("discord.com/channels" in text for text in chat.said)) == (1, 1)


async def test_a_friend_s_tap_rolls_once_for_someone_who_is_late(running):
    chat = Chat(running, "group", "beetle")
    await chat.begin()
    chat.age(24 * HOUR)
    await chat.press(chat.due, "roll")
    lapses = "SELECT count(*) FROM log JOIN sessions ON id = session_id WHERE channel_id = ? AND seat IS NULL"
    assert running.query(lapses, chat.channel) == [(0,)]
    chat.age(24 * HOUR)
    await chat.press(chat.waiting, "roll")
    assert running.query(lapses, chat.channel) == [(1,)]
    assert "takes a tap by someone else" in chat.board.text


@pytest.mark.parametrize(("has_begun", "idle"), [(False, 31 * 60), (True, 2 * HOUR)])
async def test_a_game_that_was_left_makes_way_and_nobody_loses_it(running, has_begun, idle):
    chat = Chat(running, "group", "bugball")
    await (chat.begin() if has_begun else chat.slash(chat.ada, "bugball start"))
    old = chat.board
    assert "already running" in (await chat.slash(chat.cy, "beetle start")).private[0]
    chat.age(idle)
    await chat.slash(chat.cy, "beetle start")
    assert chat.statuses() == ["finished" if has_begun else "dropped", "live"]
    assert running.query("SELECT * FROM tallies WHERE guild_id = ?", chat.channel) == []
    await chat.press(chat.ben, "how", on=old)
    assert not any(board.ids("who") or "opponent" in board.text for board in chat.live_boards)


async def test_an_old_board_goes_at_once_if_a_token_reaches_it_and_otherwise_when_tapped(running):
    chat = Chat(running, "dm", "bugball")
    await chat.begin()
    await chat.slash(chat.ada, "game show")
    [old] = chat.live_boards
    for interaction in chat.sent:
        interaction.sent_at -= TOKEN_SECONDS
    await chat.slash(chat.ada, "game show")
    _old, new = chat.live_boards
    await chat.press(chat.ben, "how", on=old)
    assert [board.message["id"] for board in chat.live_boards] == [new.message["id"]]


async def test_the_owner_of_a_group_may_end_its_game_from_a_private_question(running):
    chat = Chat(running, "group", "bugball")
    await chat.begin()
    await chat.slash(chat.cy, "game end")
    await chat.press_private(chat.cy, "end!")
    assert (chat.statuses(), chat.is_finished, spare_boards(chat)) == (["finished"], True, 0)


async def test_without_external_apps_each_person_has_a_private_board(running):
    chat = Chat(running, "server", "beetle")
    running.discord.channels.no_external_apps[chat.channel] |= set(chat.users)
    for user in chat.users:
        await chat.slash(user, "beetle start")
    for user in chat.users:
        board = await chat.private(user, "computer")
        await chat.press_private(user, "computer", "round", "roll", "more", "end", "end!")
        assert (await chat.private(user, "rematch")).message["id"] == board.message["id"]
    assert sum("Use External Apps" in text for text in chat.said) == 2
    assert running.discord.messages.public(chat.channel) == []


async def test_someone_without_external_apps_plays_on_a_friend_s_board(running):
    chat = Chat(running, "server", "bugball")
    running.discord.channels.no_external_apps[chat.channel].add(chat.ben)
    await chat.begin()
    await chat.press(chat.ben, "more")
    await chat.press_private(chat.ben, "leave", "leave!")
    assert (chat.statuses(), len(chat.live_boards), chat.is_finished) == (["finished"], 1, True)


@pytest.mark.parametrize("by_command", [False, True])
async def test_a_game_goes_on_by_taps_when_the_bot_is_removed_from_its_server(running, by_command):
    chat = Chat(running, "server", "beetle")
    channels, guild = running.discord.channels, running.discord.channels.guild_of[chat.channel]
    channels.without_bot.remove(chat.channel)
    running.discord.gateway.dispatch(guild, "GUILD_CREATE", {"id": str(guild), "name": "a", "channels": []})
    await chat.play_until("roll")
    await chat.settled()
    assert "takes a tap" not in chat.board.text
    channels.without_bot.add(chat.channel)
    channels.with_commands.add(chat.channel)
    running.discord.gateway.dispatch(guild, "GUILD_DELETE", {"id": str(guild)})
    await until(lambda: running.query("SELECT 1 FROM sessions WHERE suspended_at"))
    await (chat.slash(chat.due, "game show") if by_command else chat.press(chat.due, "roll"))
    await until(lambda: "takes a tap" in chat.board.text)
    assert len(chat.live_boards) == 1


@pytest.mark.parametrize("is_the_winner", [True, False])
async def test_a_call_that_is_overdue_is_the_winner_s_own_or_the_bot_s_at_a_friend_s_tap(running, is_the_winner):
    chat = Chat(running, "group", "beetle")
    chat.wins = 0
    await chat.play_until("roll")
    await chat.press(chat.ada, "sheet")
    await chat.press_private(chat.ada, "paint")
    await chat.play_until("call")
    await chat.settled()
    [winner] = callers(chat.board)
    assert "in a moment" not in chat.board.text
    chat.age(HOUR / 60)
    await chat.press(winner if is_the_winner else sum(chat.users) - winner, "call")
    assert ("I call for" in chat.board.text, len(chat.board.ids("round"))) == (not is_the_winner, 1)


async def test_a_table_that_becomes_a_drive_is_played_to_its_podium(running):
    chat = Chat(running, "group", "beetle")
    await chat.slash(chat.ada, "beetle start")
    await chat.press(chat.ben, "join")
    await chat.press(chat.ada, "more")
    await chat.press_private(chat.ada, "drive")
    await until(lambda: chat.board and chat.board.ids("start"))
    await chat.press(chat.ada, "options")
    options = await chat.private(chat.ada, "more")
    menu = next(part for part in parts_of(options.message["components"]) if ":rounds:" in part.get("custom_id", ""))
    await chat.answered(chat.choose(chat.ada, menu["custom_id"], "1", options))
    await chat.press(chat.ada, "start")
    [late_roll] = chat.board.ids("roll")
    while roll := (board := await until(lambda: chat.board)).ids("roll"):
        taps = [chat.tap(user, roll[0], board) for user in chat.users * 20]
        await until(lambda taps=taps: all(tap.is_decided for tap in taps if tap))
        assert not any(tap.private for tap in taps if tap)
    await chat.settled()
    await chat.press(callers(chat.board)[0], "call")
    await until(lambda: len(running.discord.messages.public(chat.channel)) == 4)
    *public, table = running.discord.messages.public(chat.channel)
    assert ["wins the Beetle Drive" in text_of(message) for message in public] == [False, False, True]
    assert "Game nights" in str(table["components"]), table["components"]
    assert len(chat.live_boards) == 1

    # A podium that is slow to appear.
    chat.age(60)
    running.query("UPDATE sessions SET revision = revision + 1 WHERE id = (SELECT max(id) FROM sessions)")
    assert [len((await chat.answered(chat.tap(chat.ben, late_roll))).private) for _ in range(2)] == [0, 1]


async def test_a_cup_outlives_a_no_show_and_a_kill_between_two_matches(running):
    chat = Chat(running, "group", "cup")
    await chat.slash(chat.ada, "bugball cup")
    for user in (chat.ben, chat.cy, chat.cy + 1):
        chat.tap(user, chat.board.ids("join")[0])
    await until(lambda: "Players: 4" in chat.board.alt)
    await chat.press(chat.ada, "start")
    await until(lambda: len(chat.pinged) == 2)
    for _stage in ("reminder", "out"):
        chat.age(HOUR)
        await chat.press(chat.cy + 2, "more")
    await until(lambda: len(chat.pinged) == 5)
    *_, result, bracket, match, ping = chat.boards_and_last_ping
    assert ("ran out of time" in result, "here:" in bracket, "🏆 Cup · " in match, "is ready" in ping) == (True,) * 4

    old, running.discord.failures.upload_seconds = chat.board, 0.3
    chat.subcommand(chat.due, "bugball resign")
    await until(lambda: chat.statuses().count("finished") == 2)
    await running.stop(kill=True)
    running.discord.failures.upload_seconds = 0
    await running.start()
    await until(lambda: len(chat.statuses()) == 4, what="the final")
    await running.until_quiet(0.5)
    await chat.press(chat.ada, "more", on=old)
    await until(lambda: len(chat.pinged) == 7, 10, "the final's ping")
    *_, result, bracket, match, ping = chat.boards_and_last_ping
    assert ("resigned" in result, "Final, here:" in bracket, "Cup · Final" in match) == (True,) * 3
    chat.subcommand(chat.due, "bugball resign")
    await until(lambda: "wins the Bugball cup" in chat.board.text)


async def test_a_board_catches_up_after_a_restart_with_user_installs_off(running):
    def registered():
        return {(*one["integration_types"], "in", *one["contexts"]) for one in running.discord.commands}

    assert registered() == {(0, 1, "in", 0, 1, 2)}
    chat = Chat(running, "dm", "beetle")
    await chat.begin()
    await running.stop(kill=True)
    running.query("UPDATE sessions SET revision = revision + 1 WHERE channel_id = ?", chat.channel)
    running.discord.application.has_user_installs = False
    await running.start()
    await until(lambda: registered() == {(0, "in", 0, 1)})
    assert (
        running.log.count("Invite the bot with") == running.log.count("&integration_type=1") == len(running.processes)
    )
    running.discord.application.has_user_installs = True
    await running.until_quiet()
    shown = len(chat.history)
    await chat.press(chat.ada, "more")
    assert (len(chat.history), len(chat.live_boards)) == (shown + 1, 1)
    assert sum("nothing to install" in text for text in chat.said) == 1


async def test_the_puzzle_is_played_in_private_and_shared_by_those_who_may_speak(running):
    for where in ("group", "server"):
        chat = Chat(running, where, "bugball")
        await chat.slash(chat.ada, "puzzle")
        await chat.press_private(chat.ada, "who", "more", "give_up")
        assert running.discord.messages.public(chat.channel) == []
        await chat.press_private(chat.ada, "share")
        [shared] = await until(lambda chat=chat: running.discord.messages.public(chat.channel))
        assert "didn't solve it" in text_of(shared)
    running.discord.channels.no_external_apps[chat.channel].add(chat.ben)
    await chat.press(chat.ben, "day", on=Board.read(shared))
    await chat.press_private(chat.ben, "who", "more", "give_up")
    await until(lambda: sum("Here is one solution" in text for text in chat.said) == 2)
    assert (await chat.private(chat.ben, "past")).ids("share") == []
    assert chat.statuses() == []
