"""One's own pings and challenges, and a moderator's say over who is on the standings."""

import pytest

from tests.bot.club import alts_of, ids_of, labels_of, mentions, private, shown
from tests.bot.playing import bugball_game, due, two_turns_each

pytestmark = pytest.mark.bot(draws=False)


async def switch_off(club, who, verb):
    await club.choose(who, verb, "off", shown(await club.slash(who, "settings")))


async def test_with_pings_off_one_is_named_but_never_notified(club):
    await switch_off(club, club.ben, "pings")
    await club.restart()
    await bugball_game(club, opponent=club.ben)
    await two_turns_each(club)
    assert set(mentions(club)) == {club.ada.id}


async def test_refusing_challenges_leaves_open_ones_and_ones_own_rematch(club):
    await switch_off(club, club.ben, "challenges")
    assert "doesn't take challenges" in await club.refused(club.slash(club.ada, "bugball start", opponent=club.ben))
    await bugball_game(club)
    await club.slash(club.ada, "bugball resign")
    result = club.board()
    assert "doesn't take challenges" in await club.refused(club.tap(club.ada, "Rematch"))
    await club.tap(club.ben, "Rematch")
    await club.tap(club.ben, "Rematch", result)
    await club.tap(club.ada, "Rematch", result)
    assert not club.state.is_over
    assert club.state.position


async def test_forget_me_takes_settings_and_guests_too(club):
    await switch_off(club, club.ada, "pings")
    await club.slash(club.ada, "beetle start")
    await club.slash(club.ada, "beetle guest", name="Tiddler")
    panel = shown(await club.slash(club.ada, "settings"))
    await club.confirm(club.ada, await club.tap(club.ada, "Forget me…", panel))
    assert club.query("SELECT user_id FROM preferences UNION SELECT user_id FROM family") == []
    assert all(b"Tiddler" not in file.read_bytes() for file in club.path.parent.glob("bugbox.db*"))


async def test_a_moderator_takes_someone_off_the_standings_and_puts_them_back(club):
    async def listed():
        return alts_of((await club.slash(club.ada, "leaderboard")).response)[0]

    moderator = club.member("Mod", manage_messages=True)
    await bugball_game(club)
    await two_turns_each(club)
    await club.slash(due(club), "bugball resign")
    before = await listed()
    own = shown(await club.slash(club.cy, "settings"))
    assert "For moderators" not in labels_of(own)
    assert "permission" in private(await club.forge(club.cy, "standings:::off:", [str(club.ben.id)], own))

    panel = shown(await club.slash(moderator, "settings"))
    for label in ("For moderators", "Take someone off the leaderboard"):
        await club.tap(moderator, label, panel)
    [off] = ids_of(panel, "off")
    assert "have not played" in private(await moderator.select(panel, [club.cy], custom_id=off))
    panel = shown(await moderator.select(panel, [club.ben], custom_id=off))
    assert "1. Ada" in await listed()
    assert "Ben" not in await listed()
    await club.choose(moderator, "back", str(club.ben.id), panel)
    assert await listed() == before
