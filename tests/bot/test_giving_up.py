"""A game that is given up early counts against whoever gave it up, and for nobody else."""

import pytest

from bugbox.games.bugball import formations
from bugbox.games.bugball.formations import Formation
from bugbox.games.bugball.match import Match
from tests.bot.club import parts, private
from tests.bot.playing import beetle_round, bugball_game, due, two_turns_each
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


def standings(club):
    """By user: games, wins, and the games in their rating."""
    rows = club.query(
        """SELECT user_id, played, wins, games FROM tallies JOIN people ON id = person_id
           LEFT JOIN ratings USING (person_id, game) WHERE home_id = 0"""
    )
    return {user_id: tuple(figures) for user_id, *figures in rows}


@pytest.mark.parametrize("command", ["game leave", "game end"])
async def test_resigning_after_the_first_turn_loses_and_wins_nothing(club, command):
    starter, _ = await bugball_game(club)
    question = await club.slash(starter, command)
    assert "You haven't moved yet" in private(question)
    await club.tap(starter, "End turn")
    assert "counts as a lost game" in await club.refused(club.confirm(starter, question))
    await club.confirm(starter, question)
    assert "Only the loss counts" in club.text()
    assert "for nobody" not in club.text()
    assert standings(club) == {starter.id: (1, 0, 1)}
    [(before, after)] = club.query("SELECT rating_before, rating_after FROM results")
    assert after < before == 1000
    [game] = parts((await club.slash(club.cy, "game replay")).response, 3)[0]["options"]
    assert "only the loss counted" in game["label"]
    assert recount(club.path) == []
    club.query("DELETE FROM tallies")
    assert recount(club.path) == ["the standings differ from a recount"]


async def test_an_early_loss_costs_as_much_as_a_late_one_and_leaves_the_others_rating(club):
    async def ratings_after(channel, *, is_early):
        club.channel = club.guild.create_text_channel(channel)
        club.query("UPDATE ratings SET mu = 20 + 5 * person_id, sigma = 4")
        await bugball_game(club)
        for _ in range(2 if is_early else 4):
            await club.tap(due(club), "End turn")
        await club.slash(club.ada, "bugball resign")
        return club.query("SELECT mu, sigma FROM ratings ORDER BY person_id")

    await ratings_after("first", is_early=False)
    loser, _ = await ratings_after("late", is_early=False)
    assert await ratings_after("early", is_early=True) == [loser, (30, 4)]


async def test_being_forgotten_early_gives_the_other_nothing_and_later_a_win(club):
    starter, _ = await bugball_game(club)
    await club.tap(starter, "End turn")
    await club.confirm(starter, await club.slash(starter, "forget-me"))
    assert standings(club) == {}
    await bugball_game(club)
    await two_turns_each(club)
    await club.confirm(club.ben, await club.slash(club.ben, "forget-me"))
    assert standings(club) == {club.ada.id: (1, 1, 1)}


async def test_what_a_release_dealt_and_left_uncounted_still_replays(club, monkeypatch):
    with monkeypatch.context() as release:
        release.setattr(formations, "safe_formations", lambda _field: [Formation.ARROW])
        release.setattr(Match, "would_lose", lambda _match, _seat: False)
        starter, _ = await bugball_game(club, field="small")
        await club.tap(starter, "End turn")
        await club.slash(starter, "bugball resign")
    assert (standings(club), recount(club.path)) == ({}, [])


async def test_a_full_set_up_on_the_small_field_shows_the_wall_first(club):
    await bugball_game(club, "Full set-up", field="small")
    while club.state.position.pool:
        await club.tap(due(club), "pick")
    assert [option["value"] for option in parts(club.board(), 3)[0]["options"] if option.get("default")] == ["wall"]


async def test_leaving_beetle_after_a_roll_loses_and_wins_nothing(club):
    await beetle_round(club, pace="quick")
    await club.tap(club.ada, "roll")
    question = await club.slash(club.ben, "game leave")
    assert "It counts as lost" in private(question)
    await club.confirm(club.ben, question)
    assert "counts only as a loss for **Ben**" in club.text()
    assert standings(club) == {club.ben.id: (1, 0, None)}
    assert recount(club.path) == []
