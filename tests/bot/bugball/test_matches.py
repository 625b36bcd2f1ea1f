"""Matches in the chat: to two or three wins, against a person, a guest or the computer, and in a cup."""

import json

import pytest
from click.testing import CliRunner

from bugbox.bot.cli.main import bugbox
from bugbox.games.bugball.cup.state import Way
from bugbox.games.bugball.export import Record
from bugbox.games.bugball.field import Team
from bugbox.sessions.codec import decode, encode
from tests.bot.club import alts_of, forbid, ids_of, labels_of, mentions, private, shown, text_of
from tests.bot.contests.test_cup import CUP, draw, live, players, resign
from tests.bot.playing import bugball_game, quick_goal, score, two_turns_each
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


def statuses(club):
    return [status for (status,) in club.query("SELECT status FROM sessions ORDER BY id")]


async def give_up(club, who):
    question = await club.tap(who, "leave", shown(await club.tap(who, "more")))
    asked = private(question)
    await club.confirm(who, question)
    return asked


async def test_a_first_to_two_whose_games_are_each_rated_replayed_and_exported(club, tmp_path):
    await bugball_game(club, wins=2)
    assert alts_of(club.board())[0].startswith("A match: first to 2. Ada 0, Ben 0.")
    first = club.state.position
    await score(club, 0)
    result, replay, pause = club.messages()[-3:]
    assert "Goal! **Ada** leads 1–0" in text_of(result)
    assert (labels_of(result), labels_of(pause)) == (["Review"], ["Kick off", "More…"])
    assert "animation" in alts_of(replay)[0]

    await club.tap(club.ben, "Kick off")
    assert club.state.position.starter is first.starter.other
    assert {one.id for one in club.state.position.team(Team.RED)} == {one.id for one in first.team(Team.RED)}
    await score(club, 1)
    await club.tap(club.ada, "Kick off")
    assert "Ada 1, Ben 1" in alts_of(club.board())[0]
    await score(club, 1)
    assert "**Ben** wins the match 2–1" in club.text()
    assert alts_of(club.board())[0].count("scored for") == 3
    assert labels_of(club.board()) == ["Rematch", "Review"]
    assert club.query("SELECT games FROM ratings") == [(3,), (3,)]
    assert (statuses(club), recount(club.path)) == (["finished"] * 3, [])

    game = club.bot.parts.service.rulebooks["bugball"]
    [(log,)] = club.query("SELECT json_group_array(json(events)) FROM log WHERE session_id = 2")
    events = [event for step in decode(log, list[list[game.types.event]]) for event in step]
    (tmp_path / "game.json").write_text(encode(Record.read(events).export()))
    assert json.loads(CliRunner().invoke(bugbox, ["referee", str(tmp_path / "game.json")]).output)["winner"] == "red"

    for who in (club.ada, club.ben):
        await club.tap(who, "Rematch", club.board_of(3))
    assert (club.state.wins, club.state.series.games, club.state.due is not None) == (2, (), True)


async def test_the_challenger_alone_chooses_the_wins(club):
    await club.slash(club.ada, "bugball start")
    assert "made the challenge" in await club.refused(club.choose(club.ben, "wins", "3"))
    await club.choose(club.ada, "wins", "3")
    await club.tap(club.ben, "Quick start")
    assert club.state.wins == 3


@pytest.mark.parametrize("asker", ["ada", "ben"])
async def test_either_can_offer_best_of_three_and_only_its_own_button_accepts(club, asker):
    asker, other = (club.ada, club.ben) if asker == "ada" else (club.ben, club.ada)
    await bugball_game(club)
    await quick_goal(club, 0)
    await club.tap(asker, "Best of three", club.board_of(1))
    assert "best of three" in club.text()
    assert "**Ada** leads 1–0" in club.text()
    assert ids_of(club.board(), "wins") == []
    await club.refused(club.tap(other, "Rematch", club.board_of(1)))
    await club.tap(other, "Best of three", club.board_of(1))
    assert "Ada 1, Ben 0" in alts_of(club.board())[0]
    await quick_goal(club, 0 if asker is club.ada else 1)
    assert "**Ada** wins the match 2–0" in club.text()


async def test_against_the_computer_no_clock_runs_in_the_break(club):
    await club.slash(club.ada, "bugball start", computer="easy", wins=2)
    await club.tap(club.ada, "Switch the coach off", shown(await club.tap(club.ada, "more")))
    await quick_goal(club, 0)
    assert club.query("SELECT deadline FROM sessions WHERE id = 2") == [(None,)]
    await club.refused(club.tap(club.ben, "Kick off"))
    await club.tap(club.ada, "Kick off")
    assert (club.state.computer, club.state.has_coach, club.state.due) == ("easy", False, 0)


async def test_a_guest_stays_for_the_whole_match(club):
    await club.slash(club.ada, "bugball start", wins=2)
    await club.ada.submit_modal(await club.tap(club.ada, "Play a guest"), {"0": "Mia"})
    await club.tap(club.ada, "Quick start")
    await score(club, 1)
    await club.tap(club.ada, "Kick off")
    await score(club, 1)
    assert "**Mia** wins the match 2–0" in club.text()
    assert (mentions(club), recount(club.path)) == ([], [])


async def test_a_break_ends_by_itself_and_running_out_of_time_loses_the_match(club):
    await bugball_game(club, wins=3)
    await quick_goal(club, 0)
    assert "begins by itself" in club.text()
    await club.env.advance_time(185)
    late = club.state.due
    assert mentions(club)[-1] == club.player(late).id
    await club.env.advance_time(370)
    await club.tap(club.player(1 - late), "claim")
    assert f"**{['Ben', 'Ada'][late]}** wins the match!" in club.text()
    assert statuses(club) == ["finished"] * 2


async def test_the_leader_who_gives_up_in_a_break_loses_the_match(club):
    await bugball_game(club, wins=2)
    await score(club, 0)
    assert "You lose the whole match" in await give_up(club, club.ada)
    assert "**Ben** wins the match!" in club.text()
    assert "**Ada** resigned" in club.text()
    assert (club.query("SELECT games FROM ratings"), recount(club.path)) == ([(1,), (1,)], [])


async def test_two_draws_running_give_the_match_to_its_leader(club):
    await bugball_game(club, wins=2)
    await quick_goal(club, 1)
    for _ in range(2):
        await club.tap(club.ada, "Kick off")
        await two_turns_each(club)
        for who in (club.ada, club.ben):
            await club.slash(who, "bugball draw")
    assert "**Ben** wins the match 1–0" in club.text()


@pytest.mark.parametrize("in_the_break", [True, False])
async def test_being_forgotten_ends_the_match(club, in_the_break):
    await bugball_game(club, wins=2)
    await quick_goal(club, 0)
    if not in_the_break:
        await club.tap(club.ada, "Kick off")
    await club.confirm(club.ada, await club.slash(club.ada, "forget-me"))
    assert "**Ben** wins the match!" in club.text()
    assert (statuses(club), club.query("SELECT name FROM people")) == (["finished"] * 2, [("Ben",)])


async def test_a_restart_or_a_double_quick_goal_a_break_opens_nothing_twice(club):
    await bugball_game(club, wins=2)
    await quick_goal(club, 0)
    await club.restart()
    pause = club.board()
    kick_off, components = ids_of(pause, "join")[0], [one.to_dict() for one in pause.components]
    await club.tap(club.ada, "Kick off")
    began = club.state
    await club.forge(club.ben, kick_off, components=components)
    assert (club.state, statuses(club)) == (began, ["finished", "live"])


async def test_a_match_goes_on_in_its_own_thread(club):
    await club.slash(club.ada, "bugball start", computer="easy", clock="slow", wins=2)
    [thread] = club.channel.threads
    await quick_goal(club, 0)
    assert statuses(club) == ["finished", "live"]
    assert not club.env.backend.get_channel(thread.id).thread_metadata.archived
    assert "Kick off" in labels_of(club.board_of(2))


@pytest.mark.parametrize("has_threads", [True, False])
async def test_a_cups_final_as_a_match(club, has_threads):
    forbid(club, create_public_threads=not has_threads)
    await club.slash(club.ada, "bugball cup", field="small")
    for member in (club.ben, club.cy):
        await club.tap(member, "Join")
    await club.choose(club.ada, "wins", "2.1", shown(await club.tap(club.ada, "options")))
    assert "First to 2 in the final" in club.text()
    await club.tap(club.ada, "Start")
    assert club.state_of(live(club)[0]).series is None
    await resign(club, live(club)[0])

    places = set()
    for scorer, figures in ((1, "0–1"), (None, "0–1"), (0, "1–1")):
        [game] = live(club)
        places |= {*club.query("SELECT channel_id FROM sessions WHERE id = ?", game)}
        if club.state_of(game).is_break:
            await club.tap(players(club, game)[0], "Kick off", club.board_of(game))
        await (draw(club, game) if scorer is None else quick_goal(club, scorer, game))
        assert "goes through" not in text_of(club.board_of(game))
        assert figures in alts_of(club.board_of(CUP))[0].split(".")[1]
    [game] = live(club)
    await club.tap(players(club, game)[1], "Kick off", club.board_of(game))
    await quick_goal(club, 0, game)
    cup = club.state_of(CUP)
    assert (cup.champion, cup.ties[-1].way, len(places)) == (cup.ties[-1].players[0], Way.GOAL, 1)
    assert "2–1 against" in text_of(club.board_of(CUP))
    assert live(club) == []


async def test_a_host_who_is_behind_gains_nothing_by_removing_the_leader_in_a_break(club):
    await club.slash(club.ada, "bugball cup", field="small")
    for member in (club.ben, club.cy, club.admin):
        await club.tap(member, "Join")
    await club.choose(club.ada, "wins", "2.2", shown(await club.tap(club.ada, "options")))
    await club.tap(club.ada, "Start")
    [game] = [one for one in live(club) if club.ada in players(club, one)]
    rival = 1 - players(club, game).index(club.ada)
    await quick_goal(club, rival, game)
    seat = [club.ada, club.ben, club.cy, club.admin].index(players(club, game)[rival])
    more = shown(await club.tap(club.ada, "more", club.board_of(CUP)))
    await club.confirm(club.ada, await club.choose(club.ada, "remove", str(seat), more))
    assert not club.state_of(CUP).is_playing(0)


async def test_nobody_accepts_a_match_that_they_saw_as_one_game(club):
    await club.slash(club.ada, "bugball start")
    accept, as_seen = ids_of(club.board(), "join")[0], [part.to_dict() for part in club.board().components]
    await club.choose(club.ada, "wins", "3")
    await club.refused(club.forge(club.ben, accept, components=as_seen))


async def test_a_match_from_the_menu(club):
    menu = shown(await club.slash(club.ada, "play"))
    for label in ("Bugball", "With people…", "A match: first to 2"):
        menu = shown(await club.tap(club.ada, label, menu))
    await club.tap(club.ben, "Quick start")
    assert club.state.wins == 2
