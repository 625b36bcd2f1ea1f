"""A Bugball cup in the chat."""

import json

import pytest
from click.testing import CliRunner

from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.cli.main import bugbox
from bugbox.data import sessions
from bugbox.games.bugball.cup.state import Way
from bugbox.games.bugball.match import Lateness
from bugbox.sessions.bugball.cup import matches
from bugbox.sessions.bugball.cup.organiser import Organiser
from bugbox.sessions.service import SessionService
from tests.bot.club import alts_of, forbid, ids_of, labels_of, mentions, private, shown, text_of
from tests.bot.playing import first_choice, panel
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)
CUP = 1


async def begin(club, count=4, **options):
    await club.slash(club.ada, "bugball cup", **options)
    for member in (club.ben, club.cy, club.admin)[: count - 1]:
        await club.tap(member, "Join")
    await club.tap(club.ada, "Start")


def live(club):
    return [one for (one,) in club.query("SELECT id FROM sessions WHERE parent_id AND status = 'live' ORDER BY id")]


def players(club, match):
    seated = "SELECT user_id FROM seats JOIN people ON id = person_id WHERE session_id = ? ORDER BY seat"
    members = {member.id: member for member in (club.ada, club.ben, club.cy, club.admin)}
    return [members[user_id] for (user_id,) in club.query(seated, match)]


async def more(club, who, match, verb):
    return await club.tap(who, verb, shown(await club.tap(who, "more", club.board_of(match))))


async def resign(club, match, seat=1):
    who = players(club, match)[seat]
    await club.confirm(who, await more(club, who, match, "leave"))


async def draw(club, match):
    for who in players(club, match):
        await more(club, who, match, "draw")


async def test_a_cup_in_threads_to_its_champion_and_winning_goal(club, tmp_path):
    await club.slash(club.ada, "bugball cup", field="small")
    await club.tap(club.ben, "Join")
    assert "at least 3" in await club.refused(club.tap(club.ada, "Start"))
    for member in (club.cy, club.admin):
        await club.tap(member, "Join")
    await club.tap(club.ada, "Start")
    assert [f"<#{thread.id}>" in text_of(club.board_of(CUP)) for thread in club.channel.threads] == [True, True]
    assert sorted(mentions(club)) == sorted(one.id for one in (club.ada, club.ben, club.cy, club.admin))
    assert "too late" in await club.refused(club.slash(club.member("Di"), "game join"))

    for match in live(club):
        await resign(club, match)
        assert "goes through" in text_of(club.board_of(match))
        assert "Rematch" not in labels_of(club.board_of(match))
    late = club.forge(club.ada, f"bugball:{match}::more:", message=club.board_of(CUP))
    assert "bracket shows" in await club.refused(late)
    [final] = live(club)
    await club.restart()
    while not (match := club.state_of(final)).is_over:
        board = club.board_of(final)
        await club.tap(players(club, final)[match.due], first_choice(board), board)

    last_board, table = [message for message in club.messages() if message.components]
    assert (last_board.id, alts_of(table)[0][:11]) == (club.board_of(CUP).id, "Game nights")
    champion = players(club, final)[match.seat_of(match.position.outcome.winner)]
    assert f"**{champion.user.global_name}** wins the Bugball cup" in text_of(club.board_of(CUP))
    assert "the turn that scored" in alts_of(await panel(club, club.cy, "Winning goal", club.board_of(CUP)))[0]
    assert (
        f"1. {champion.user.global_name}"
        in alts_of((await club.slash(club.cy, "leaderboard", period="today")).response)[0]
    )
    assert club.query("SELECT game, counts FROM titles") == [("bugball", 1)]
    assert club.query("SELECT count(*) FROM ratings") == [(2,)]
    await club.choose(club.cy, "watch", "1", (await club.slash(club.cy, "game replay")).response)
    export = shown(await club.tap(club.cy, "Export", club.messages()[-1]))
    (tmp_path / "cup.json").write_bytes(await export.message.attachments[0].read())
    reports = json.loads(CliRunner().invoke(bugbox, ["referee", str(tmp_path / "cup.json")]).output)
    assert [report["winner"] for report in reports] == ["blue", "blue", match.position.outcome.winner]
    assert recount(club.path) == []


async def test_the_best_rated_gets_the_bye_and_the_channel_stays_free(club):
    await club.slash(club.ada, "bugball cup")
    for member in (club.ben, club.cy):
        await club.tap(member, "Join")
    club.query(
        "INSERT INTO ratings SELECT id, 'bugball', iif(name = 'Cy', 30, 20), 1, 9 FROM people WHERE name != 'Ben'"
    )
    await club.tap(club.ada, "Start")
    assert [entrant.seed for entrant in club.state_of(CUP).entrants] == [3, 2, 1]
    assert players(club, live(club)[0]) == [club.ben, club.ada]
    await club.slash(club.admin, "beetle start")
    assert "Add guest" in labels_of(club.board())


async def test_without_threads_the_matches_follow_each_other_in_place(club):
    forbid(club, create_public_threads=True)
    await club.restart()
    await begin(club)
    for _ in range(3):
        [match] = live(club)
        assert [message for message in club.messages() if ids_of(message, "more")][-1] == club.board_of(match)
        assert "already running" in await club.refused(club.slash(club.ada, "beetle start"))
        offered = shown(await club.tap(club.ada, "more", club.board_of(match)))
        assert ids_of(shown(await club.tap(club.ada, "Cup menu…", offered)), "end")
        await club.tap(club.cy, "Show the match", club.board_of(CUP))
        await club.slash(players(club, match)[0], "bugball resign")
    assert (club.channel.threads, live(club)) == ([], [])
    assert club.messages()[-1] == club.board_of(CUP)
    assert "resigned the final" in text_of(club.board_of(CUP))


async def test_a_draw_is_played_again_with_the_other_starter_and_then_the_better_seed_goes_through(club):
    await begin(club, 3)
    await draw(club, first := live(club)[0])
    [second] = live(club)
    assert club.state_of(second).position.starter is club.state_of(first).position.starter.other
    assert len(club.channel.threads) == 1
    await draw(club, second)
    cup = club.state_of(CUP)
    assert (cup.ties[1].way, cup.entrants[cup.ties[1].winner].seed) == (Way.SEED, 2)
    assert f"by lot: **{players(club, second)[0].user.global_name}**" in text_of(club.board_of(second))


@pytest.mark.parametrize("recovers", [True, False])
async def test_a_thread_is_never_archived_with_an_old_board_in_it(club, recovers):
    await begin(club, 3)
    [first], [thread] = live(club), club.channel.threads
    club.env.inject_error("DELETE", "*", status=503, times=None)
    old = club.board_of(first).id
    await club.slash(club.cy, "game show", thread)
    await draw(club, first)
    assert old in [message.id for message in club.messages(thread)]
    if recovers:
        club.env.backend.faults.clear()
    await resign(club, live(club)[0])
    is_gone = old not in [message.id for message in club.messages(thread)]
    assert is_gone == club.env.backend.get_channel(thread.id).thread_metadata.archived == recovers


async def test_a_thread_is_not_archived_before_the_last_board_of_an_earlier_game_in_it(club):
    await begin(club, 3)
    [first], [thread] = live(club), club.channel.threads
    await draw(club, first)
    old = club.board_of(first).id
    # As after a crash between storing a game's end and showing it.
    club.query(
        "UPDATE sessions SET revision = revision + 1, repost_revision = revision + 1, show_after = 1e12 "
        f"WHERE id = {first}"
    )
    await resign(club, live(club)[0])
    assert old not in [message.id for message in club.messages(thread)]
    assert club.env.backend.get_channel(thread.id).thread_metadata.archived


async def test_a_match_that_reaches_its_turn_limit_is_drawn(club, monkeypatch):
    monkeypatch.setattr(matches, "TURN_LIMIT", 5)
    await begin(club, 3)
    [match] = live(club)
    for turn in range(1, 6):
        assert ("1 more turn brings" in text_of(club.board_of(match))) == (turn == 5)
        await club.tap(players(club, match)[club.state_of(match).due], "end_turn", club.board_of(match))
    assert "turns ran out" in text_of(club.board_of(match))
    assert club.query("SELECT drawn FROM results") == [(1,), (1,)]
    assert club.state_of(CUP).ties[1].draws == 1
    assert "Turn 1 of 5" in private(await club.forge(players(club, match)[0], f"review:{match}::turn:1"))
    assert "when it ended" in private(await club.tap(players(club, match)[0], "Review", club.board_of(match)))


@pytest.mark.bot(tick=60)
async def test_with_nobody_there_whoever_is_to_move_is_out_and_the_cup_still_ends(club):
    await begin(club, 3)
    [match] = live(club)
    waiting = players(club, match)[1 - club.state_of(match).due]
    await club.env.advance_time(310)
    assert club.state_of(match).lateness is Lateness.REMINDED
    await club.env.advance_time(190)
    assert waiting in players(club, live(club)[0])
    await club.env.advance_time(600)
    assert club.state_of(CUP).ties[-1].way is Way.TIMED_OUT
    assert club.query("SELECT counts FROM titles") == [(0,)]


async def test_whoever_leaves_is_removed_or_is_forgotten_is_out(club):
    await begin(club)
    first, second = live(club)
    leaver, stayer = players(club, first)
    await club.confirm(leaver, await club.slash(leaver, "game leave"))
    assert club.state_of(CUP).ties[0].way is Way.WALKOVER
    assert "has left the cup" in text_of(club.board_of(first))
    assert f"**{leaver.user.global_name}** has left" in text_of(club.board_of(CUP))
    await club.confirm(stayer, await club.slash(stayer, "forget-me"))
    seat = club.state_of(CUP).ties[1].players[0]
    champion = players(club, second)[1]
    moderator = club.member("Mod", manage_messages=True)
    menu = shown(await club.tap(moderator, "Cup menu…", club.board_of(CUP)))
    await club.confirm(moderator, await club.choose(moderator, "remove", str(seat), menu))
    assert f"**{champion.user.global_name}** wins" in text_of(club.board_of(CUP))
    [bracket] = alts_of(await panel(club, moderator, "The bracket", club.board_of(CUP)))
    assert ("Former player" in bracket, stayer.user.global_name in bracket) == (True, False)


async def test_a_match_whose_threads_are_deleted_gets_new_ones_and_in_the_end_the_channel(club):
    await begin(club, 3)
    [match] = live(club)
    position = club.state_of(match).position
    for _ in range(3):
        [thread] = club.channel.threads
        assert f"<#{thread.id}>" in text_of(club.board_of(CUP))
        club.env.backend.delete_channel(thread.id)
        await club.env.settle()
    assert (club.channel.threads, club.state_of(match).position) == ([], position)
    assert len(mentions(club)) == 8
    await club.slash(players(club, match)[0], "bugball resign")
    assert len(club.channel.threads) == 1


async def test_a_late_refusal_from_a_deleted_thread_leaves_the_match_in_its_new_one(club):
    await begin(club, 3)
    [match], parts = live(club), club.bot.parts
    as_it_was = await sessions.load(club.bot.database, match)
    club.env.backend.delete_channel(as_it_was.place.channel_id)
    await club.env.settle()
    before = club.query("SELECT * FROM sessions")
    await parts.watcher._out_of_reach.try_later(as_it_was, Undelivered())
    await parts.watcher._out_of_reach.suspend(as_it_was, tell=True)
    await club.env.settle()
    assert (len(club.channel.threads), club.query("SELECT * FROM sessions")) == (1, before)


async def test_ending_a_cup_stops_its_matches_and_names_no_champion(club):
    await begin(club)
    first, second = live(club)
    assert "Only the host" in await club.refused(club.slash(club.ben, "game end"))
    question = await club.slash(club.ada, "game end")
    assert "no champion" in private(question)
    await club.confirm(club.ada, question)
    assert (live(club), club.state_of(CUP).champion) == ([], None)
    for match in (first, second):
        said = text_of(club.board_of(match))
        assert ("**Ada** resigned" if club.ada in players(club, match) else "no result") in said
        assert ("The cup was ended" in said, "goes through" in said) == (True, False)


@pytest.mark.parametrize(
    ("owner", "method"), [(Organiser, "_report"), (SessionService, "open_part"), (Organiser, "_tell")]
)
async def test_a_crash_between_two_matches_loses_nothing_and_opens_nothing_twice(club, monkeypatch, owner, method):
    async def die(*_arguments, **_options):
        club.bot.parts.tasks.is_stopping = True

    await begin(club, 3)
    with monkeypatch.context() as patch:
        patch.setattr(owner, method, die)
        await resign(club, live(club)[0])
    await club.restart()
    await club.env.advance_time(11)
    [final] = live(club)
    assert club.state_of(CUP).ties[-1].venue.session_id == final
    assert len(club.env.backend.get_guild(club.guild.id).thread_ids) == 2
    assert len(mentions(club)) == 4


async def test_a_match_that_ends_before_any_move_takes_its_call_away(club):
    await begin(club, 3)
    [match], [thread] = live(club), club.channel.threads
    assert any("is ready" in message.content for message in club.messages(thread))
    await resign(club, match)
    assert not any("is ready" in message.content for message in club.messages(thread))
