"""Nobody gains a title, or escapes a loss, by removing, ending, resigning or staying away."""

import asyncio

import pytest

from bugbox.bot.boards.publisher import Publisher
from bugbox.games.beetle.drive.state import Stage
from bugbox.games.contest import Ending
from tests.bot.club import alts_of, private, shown, text_of
from tests.bot.contests import test_drive as drives
from tests.bot.contests.test_cup import CUP, begin, live, players, resign
from tests.bot.playing import tap_in
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


def titles(club):
    return club.query("SELECT name, counts FROM titles JOIN people ON id = person_id")


def results(club, match):
    return club.query("SELECT name, won FROM results JOIN people p ON p.id = person_id WHERE session_id = ?", match)


async def turns(club, match, count):
    for _ in range(count):
        await club.tap(players(club, match)[club.state_of(match).due], "end_turn", club.board_of(match))


async def remove(club, who, seat):
    menu = shown(await club.tap(who, "more", club.board_of(CUP)))
    question = await club.choose(who, "remove", str(seat), menu)
    asked = private(question)
    await club.confirm(who, question)
    return asked


async def ada_in_the_final(club):
    """After a win that counts. Returns the final, and the other finalist's seat in the cup."""
    await begin(club)
    for match in live(club):
        await turns(club, match, 4)
        await resign(club, match, int(players(club, match)[0] is club.ada))
    return live(club)[0], next(seat for seat in club.state_of(CUP).ties[-1].players if seat)


async def test_a_title_counts_after_a_win_that_counts(club):
    final, _seat = await ada_in_the_final(club)
    await resign(club, final, int(players(club, final)[0] is club.ada))
    assert titles(club) == [("Ada", 1)]


async def test_a_host_who_removes_the_other_finalist_gets_no_counted_title(club):
    final, seat = await ada_in_the_final(club)
    [other] = [one.user.global_name for one in players(club, final) if one is not club.ada]
    assert "your title is on no leaderboard" in await remove(club, club.ada, seat)
    assert (titles(club), results(club, final)) == ([("Ada", 0)], [])
    assert f"**{other}** was removed" in text_of(club.board_of(final))
    assert all(words in text_of(club.board_of(CUP)) for words in (f"**Ada** removed **{other}**", "removed a rival"))


async def test_removing_ones_opponent_in_mid_match_is_resigning(club):
    final, seat = await ada_in_the_final(club)
    await turns(club, final, 4)
    assert "you resign that match" in await remove(club, club.ada, seat)
    assert (("Ada", 0) in results(club, final), titles(club)) == (True, [])
    assert ("both are out" in text_of(club.board_of(final)), recount(club.path)) == (True, [])


async def test_a_removal_by_a_moderator_names_them_and_costs_the_champion_nothing(club):
    _final, seat = await ada_in_the_final(club)
    await remove(club, club.member("Mod", manage_messages=True), seat)
    assert (titles(club), "**Mod** removed" in text_of(club.board_of(CUP))) == ([("Ada", 1)], True)


async def test_whoever_ends_a_cup_has_resigned_their_match(club):
    final, _seat = await ada_in_the_final(club)
    await turns(club, final, 4)
    question = await club.slash(club.ada, "game end")
    assert "you resign it" in private(question)
    await club.confirm(club.ada, question)
    assert (("Ada", 0) in results(club, final), sum(won for _name, won in results(club, final))) == (True, 1)
    assert (titles(club), recount(club.path)) == ([], [])


async def test_a_cup_of_resignations_gives_no_counted_title(club):
    await begin(club, 3)
    while live(club):
        await resign(club, live(club)[0])
    assert [counts for _name, counts in titles(club)] == [0]
    assert "won no game that counts" in text_of(club.board_of(CUP))


async def test_whoever_is_removed_from_a_cups_lobby_stays_out(club):
    await club.slash(club.ada, "bugball cup")
    await club.tap(club.ben, "Join")
    await remove(club, club.ada, 1)
    assert "can't come back" in await club.refused(club.slash(club.ben, "game join"))


@pytest.mark.parametrize("rival", ["person", "own computer"])
async def test_a_drives_host_who_removes_a_rival_gets_no_counted_title(club, rival):
    await club.slash(club.ada, "beetle drive", rounds=2)
    await club.tap(club.ben, "Join")
    await (club.tap(club.cy, "Join") if rival == "person" else club.tap(club.ada, "computer"))
    await club.tap(club.ada, "Start")
    await drives.roll_while(club, Stage.ROLLING, club.ada, club.ben, *[club.cy] * (rival == "person"))
    await remove(club, club.ada, 2)
    assert "**Ada** removed" in club.text()
    await club.confirm(club.ben, await club.slash(club.ben, "game leave"))
    for stage in (Stage.BETWEEN, Stage.ROLLING):
        await drives.roll_while(club, stage, club.ada)
    assert (titles(club), "removed a rival" in club.text(), recount(club.path)) == ([("Ada", 0)], True, [])


async def test_a_moderator_who_clears_the_way_and_then_joins_gets_no_counted_title(club):
    await drives.begin(club, club.ben, club.cy, rounds=2)
    await remove(club, club.admin, 2)
    await tap_in(club, club.admin, "more", "Join")
    await drives.roll_while(club, Stage.ROLLING, club.ada, club.ben)
    for member in (club.ada, club.ben):
        await club.confirm(member, await club.slash(member, "game leave"))
    for stage in (Stage.BETWEEN, Stage.ROLLING):
        await drives.roll_while(club, stage, club.admin)
    assert titles(club) == [("Admin", 0)]


@pytest.mark.bot(draws=True)
async def test_of_fourteen_who_join_only_the_one_who_taps_is_on_the_podium(club):
    await drives.begin(club, *(club.member(f"P{number}") for number in range(13)), rounds=1)
    for _ in range(4):
        await club.tap(club.ada, "Roll")
        await club.env.advance_time(4)
    assert ("0/1 rolled" in club.text(), "scores nothing" in club.text()) == (True, True)
    await drives.roll_while(club, Stage.ROLLING, club.ada)
    assert (club.state.ending, titles(club)) == (Ending.WON, [("Ada", 0)])
    assert "Not placed, having never tapped Roll: **P0**" in club.text()
    assert club.alt().endswith("Totals: Ada 12.")
    assert ("P1" in " ".join(alts_of(club.board())), recount(club.path)) == (False, [])


async def test_a_late_first_tap_between_rounds_is_one_ready(club):
    await drives.begin(club, club.ben, club.cy, rounds=2)
    await drives.roll_while(club, Stage.ROLLING, club.ada, club.ben, club.cy)
    assert "0/3 ready" in club.text()
    await club.env.advance_time(5)
    await club.tap(club.ben, "Roll")
    assert "1/3 ready" in club.text()
    await club.env.advance_time(4)
    await club.tap(club.ben, "Roll")
    assert (club.state.stage, club.state.round_number) == (Stage.ROLLING, 2)


async def test_a_loser_who_walks_out_does_not_void_the_title(club):
    await drives.begin(club, club.ben, rounds=1)
    await club.tap(club.ben, "Roll")
    await club.confirm(club.ben, await club.slash(club.ben, "game leave"))
    await drives.roll_while(club, Stage.ROLLING, club.ada)
    assert titles(club) == [("Ada", 1)]


async def test_absent_starters_cannot_keep_a_latecomer_out(club):
    await drives.begin(club, club.ben, rounds=2)
    await tap_in(club, club.cy, "more", "Join")
    for _ in range(4):
        await club.tap(club.cy, "Roll")
        await club.env.advance_time(4)
    for stage in (Stage.BETWEEN, Stage.ROLLING):
        await drives.roll_while(club, stage, club.cy)
    assert (titles(club), recount(club.path)) == ([("Cy", 0)], [])


async def test_a_question_from_the_lobby_is_asked_again_once_a_match_is_at_stake(club):
    await club.slash(club.ada, "bugball cup")
    for member in (club.ben, club.cy, club.admin):
        await club.tap(member, "Join")
    ending = await club.slash(club.ada, "game end")
    removing = await club.choose(club.ada, "remove", "1", shown(await club.tap(club.ada, "More…")))
    await club.tap(club.ada, "Start")
    assert "you resign it" in await club.refused(club.confirm(club.ada, ending))
    assert "on no leaderboard" in await club.refused(club.confirm(club.ada, removing))


async def test_a_final_is_reported_before_its_replay_so_that_its_loser_cannot_end_the_cup(club, monkeypatch):
    meanwhile = []

    async def slow_replay(_publisher, _session):
        for _ in range(100):
            if not titles(club):
                await asyncio.sleep(0.01)
        meanwhile.append(len(titles(club)))

    final, _seat = await ada_in_the_final(club)
    monkeypatch.setattr(Publisher, "post_replay", slow_replay)
    await resign(club, final)
    await club.env.advance_time(2)
    assert set(meanwhile) == {1}


async def test_a_moderator_cannot_put_a_rival_out_by_ending_their_match(club):
    await begin(club)
    threads = {thread.id: thread for thread in club.channel.threads}
    other = next(one for one in live(club) if club.admin not in players(club, one))
    thread = threads[club.board_of(other).channel.id]
    assert "Cup menu…" in await club.refused(club.slash(club.admin, "game end", thread))
