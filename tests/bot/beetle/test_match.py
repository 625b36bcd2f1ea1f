import pytest

from bugbox.games.beetle.match import Pace, SeatKind, Stage
from tests.bot.club import alts_of, ids_of, labels_of, parts, private, text_of
from tests.bot.playing import beetle_round, choose_option, panel, roll_out, roll_to_half_a_beetle
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


@pytest.mark.bot(draws=True)
async def test_a_match_by_buttons_with_a_restart_in_the_middle(club):
    await beetle_round(club)
    first_board = club.board().id
    for _ in range(9):
        await club.tap(club.player(club.state.due.number), "Roll")
    await club.restart()
    await roll_out(club)
    assert club.board().id == first_board
    assert "“Beetle!”" in club.text()
    assert "chance to win" in alts_of(await panel(club, club.cy, "Chances"))[0]

    await club.tap(club.cy, "Join")
    assert "In the next round: **Cy**" in club.text()
    await club.tap(club.ben, "Another round")
    result, board = club.messages()
    assert (result.id, ids_of(result)) == (first_board, [])
    assert "“Beetle!”" in text_of(result)
    assert "chance to win" in alts_of(result)[1]
    assert "Roll" in labels_of(board)
    await club.tap(club.cy, "Quick pace")
    await roll_out(club)
    await club.tap(club.cy, "Finish")

    assert "🏆" in club.text()
    assert sum(seat.points for seat in club.state.seats) == 2
    assert club.query("SELECT round, count(*), sum(won) FROM results GROUP BY 1") == [(1, 2, 1), (2, 3, 1)]
    assert club.messages()[-1].attachments[0].filename.endswith(".gif")
    assert recount(club.path) == []

    await club.tap(club.ben, "Rematch")
    assert (club.state.stage, club.state.pace, len(club.state.players)) == (Stage.LOBBY, Pace.QUICK, 1)


async def test_a_match_by_slash_commands_alone(club):
    await club.slash(club.ada, "beetle start", wins=1)
    await club.slash(club.ben, "game join")
    await club.slash(club.ada, "beetle computer")
    await club.slash(club.ben, "beetle guest", name="Tot")
    await club.slash(club.ben, "beetle options", table="british", roll_again=True)
    await club.slash(club.ben, "beetle round")
    await club.slash(club.ada, "beetle auto-roll")
    while club.state.due:
        old = club.board().id
        await club.slash(club.ben, "beetle roll")
        assert old not in [message.id for message in club.messages()]
    assert club.state.round.sheet(club.state.round.winner).beetle.size == 14
    await club.env.advance_time(15)
    assert "overall winner" in club.text()
    assert club.query("SELECT name FROM results JOIN people ON people.id = person_id ORDER BY 1") == [
        ("Ada",),
        ("Ben",),
    ]
    assert club.query("SELECT DISTINCT lowest, highest FROM tallies") == [(None, None)]

    await club.slash(club.ben, "game rematch")
    assert [seat.kind for seat in club.state.players] == [SeatKind.PERSON, SeatKind.COMPUTER, SeatKind.GUEST]
    assert "Tot" in club.alt()


async def test_the_lobby_sets_pace_length_and_rules(club):
    await club.slash(club.ada, "beetle start")
    await choose_option(club, club.ada, "pace", "quick")
    await choose_option(club, club.ada, "rules", "american")
    await choose_option(club, club.ada, "rules", "parts.1")
    assert "only in an open match" in await club.refused(choose_option(club, club.ada, "length", "3"))
    await choose_option(club, club.ada, "rules", "parts.0")
    await choose_option(club, club.ada, "length", "3")
    assert (club.state.pace, club.state.target, club.state.variant.table.name) == (Pace.QUICK, 3, "american")
    assert "Join" in await club.refused(club.tap(club.ben, "Options…"))


async def test_refusals_are_private_and_change_nothing(club):
    await club.slash(club.ada, "beetle start")
    assert "takes two" in await club.refused(club.tap(club.ada, "Start"))
    assert "have your seat" in await club.refused(club.tap(club.ada, "Join"))
    second_start = await club.refused(club.slash(club.ben, "beetle start"))
    assert club.board().jump_url in second_start
    assert "already running" in second_start
    await club.tap(club.ben, "Join")
    for _ in range(4):
        await club.tap(club.ada, "Add computer player")
    assert ids_of(club.board(), "computer") == []
    assert "6 seats are taken" in await club.refused(club.slash(club.cy, "game join"))
    await club.tap(club.ada, "Start")
    assert "being played" in await club.refused(club.slash(club.ada, "beetle round"))
    waiting = club.player(1 - club.state.due.number)
    assert "'s roll" in await club.refused(club.tap(waiting, "Roll"))
    assert "not in this round" in await club.refused(club.tap(club.cy, "Roll"))
    assert "playing Beetle" in await club.refused(club.slash(club.ada, "bugball end-turn"))


async def test_a_guest_is_named_in_a_form_and_stays_off_the_leaderboard(club):
    await club.slash(club.ada, "beetle start", pace="quick", wins=1)
    assert "Join" in await club.refused(club.tap(club.ben, "Add guest"))
    await club.ada.submit_modal(await club.tap(club.ada, "Add guest"), {"0": "Tot"})
    assert "Tot (guest)" in club.alt()
    await club.tap(club.ada, "Start")
    await roll_out(club)
    assert "count" not in club.text()
    assert club.query("SELECT * FROM tallies") == []


async def test_a_guest_who_comes_back_has_their_old_seat(club):
    await club.slash(club.ada, "beetle start")
    assert "needs a nickname" in await club.refused(club.slash(club.ada, "beetle guest", name="\u200b"))
    await club.slash(club.ada, "beetle guest", name="Tot")
    await club.confirm(club.ada, await club.slash(club.ada, "beetle free-seat", player="Tot"))
    await club.slash(club.ada, "beetle guest", name="Tot")
    assert [seat.number for seat in club.state.players] == [0, 1]


async def test_with_every_seat_automatic_each_lap_waits_for_a_tap(club):
    await club.slash(club.ada, "beetle start")
    await club.tap(club.ada, "Add computer player")
    await club.tap(club.ada, "Start")
    await club.tap(club.ada, "Auto-roll")
    before = len(club.state.round.rolls)
    await club.tap(club.ada, "Roll a lap")
    assert len(club.state.round.rolls) == before + 2 <= 3
    assert "Auto-roll is on for: **Ada**" in club.text()


async def test_the_rest_play_on_when_the_host_leaves_and_the_leaver_has_lost(club):
    await beetle_round(club, club.ben, club.cy, pace="quick")
    await roll_to_half_a_beetle(club)
    question = await club.slash(club.ada, "game leave")
    assert "counts as lost" in private(question)
    assert len(club.state.players) == 3
    assert private(await club.confirm(club.ada, question)) == "You have left the game."
    assert "**Ada** has left. **Ben** is the host now." in club.text()
    assert "Ada (points: 0) left the round" in alts_of(club.board())[0]
    await roll_out(club)
    assert club.query("SELECT won FROM results WHERE seat = 0") == [(0,)]


async def test_only_the_host_or_a_moderator_frees_a_seat_or_ends_the_game(club):
    await club.slash(club.ada, "beetle start")
    await club.tap(club.ben, "Join")
    await club.tap(club.cy, "Join")
    assert "Only the host" in await club.refused(club.slash(club.ben, "beetle free-seat", player="cy"))
    assert "Only the host" in await club.refused(club.slash(club.ben, "game end"))
    panel = await club.tap(club.ada, "More…")
    await club.choose(club.ada, "free", "2", panel.response)
    assert len(club.state.players) == 3
    await club.confirm(club.ada, panel)
    moderator = club.member("Mod", manage_messages=True)
    [suggested] = await moderator.autocomplete(club.channel, "beetle free-seat", "player", "be")
    await club.confirm(moderator, await club.slash(moderator, "beetle free-seat", player=suggested["value"]))
    assert len(club.state.players) == 1
    join = ids_of(club.board(), "join")[0]
    question = (await club.slash(moderator, "game end")).response
    assert "Nothing was changed" in await club.refused(club.tap(moderator, "Cancel", question))
    await club.confirm(moderator, await club.slash(moderator, "game end"))
    assert "ended early" in club.text()
    assert "game is over" in await club.refused(club.forge(club.ben, join))


async def test_in_a_direct_message_you_play_the_computer(club):
    user = club.env.create_user("solo")
    await user.slash("beetle start", pace="quick", wins=1)
    for label in ("Add computer player", "Start"):
        await user.click(club.board(user.dm_channel), label=label)
    while club.state.due:
        await user.click(club.board(user.dm_channel), label="Roll a lap")
    assert [seat.kind for seat in club.state.players] == [SeatKind.PERSON, SeatKind.COMPUTER]
    assert "overall winner" in club.text(user.dm_channel)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("@everyone", "\\@\u200beveryone"),
        ("**x** <@1>", "\\*\\*x\\*\\* \\<\\@\u200b1\\>"),
        ("{name} {0}", "\\{name\\} \\{0\\}"),
        ("http://a.b", "http\\:\\/\\/a\\.b"),
        ("'); DROP--\u202e", "\\'\\)\\; DROP\\-\\-"),
    ],
)
async def test_a_name_stays_text(club, name, shown):
    member = club.member(name, "plain")
    await club.slash(member, "beetle start")
    await club.slash(member, "beetle guest", name=f"{name}x")
    await club.tap(member, "Start")
    first = club.text()
    await club.tap(member, "Roll")
    assert f"**{shown}**, your roll" in first + club.text()
    assert f"**{shown}x**, your roll" in first + club.text()
    assert not club.board().mentions
    assert not club.board().mention_everyone


async def test_a_leaver_hears_that_their_guests_go_too_and_an_abandoned_round_is_not_counted(club):
    await beetle_round(club, pace="quick")
    await roll_out(club)
    await club.slash(club.ben, "beetle guest", name="Tot")
    await club.tap(club.ada, "Another round")
    assert "leave with you: **Tot \\(Ben\\)**" in private(await club.slash(club.ben, "game leave"))
    await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    [menu] = parts((await club.slash(club.cy, "game replay")).response, 3)
    assert menu["options"][0]["label"].endswith("· 1 round")
