"""Guests, games with no clock, and everyone's own beetle."""

import pytest

from bugbox.games.beetle.match import Stage
from bugbox.games.bugball.match import OPPONENT
from tests.bot.club import alts_of, ids_of, labels_of, mentions, private, shown, text_of
from tests.bot.menus import menu_at
from tests.bot.playing import first_choice, roll_out
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)
HOUR = 3600


async def from_the_menu(club, custom_id):
    game = custom_id.rpartition(":")[2].partition(".")[0]
    return await club.tap(club.ada, custom_id, await menu_at(club, club.ada, f"play:::game:{game}"))


async def with_new_guest(club, game, name="Mia"):
    await club.ada.submit_modal(await from_the_menu(club, f"play:::guest:{game}.any"), {"0": name})


async def test_the_fullest_menu_fits_in_a_message(club):
    await club.slash(club.ada, "beetle start")
    for name in ("A", "B", "C", "D"):
        await club.slash(club.ada, "beetle guest", name=name)
    await club.tap(club.ada, "Start")
    await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    for command in ("play", "beetle start", "help"):
        await club.slash(club.ada, command)
    ways = ((), ("Everything else…",), ("Bugball", "With people…"))
    labels = [label for way in ways for label in labels_of(await menu_at(club, club.ada, *way))]
    assert {"Leave the game", "Lessons", "Today's puzzle", "My album", "Replays", "Cup, for 3 to 32"} <= set(labels)


async def test_two_pass_one_phone_through_a_whole_game_of_bugball(club):
    await with_new_guest(club, "bugball")
    board_id, seats = club.board().id, set()
    assert "Hint" in labels_of(club.board())
    assert "not in this game" in await club.refused(club.tap(club.ben, "end_turn"))
    while not club.state.is_over:
        seats.add(club.state.due)
        await club.tap(club.ada, first_choice(club.board()))
    assert (seats, club.board().id, mentions(club)) == ({0, 1}, board_id, [])
    assert club.query("SELECT count(*) FROM ratings UNION ALL SELECT count(*) FROM tallies") == [(0,), (0,)]
    assert recount(club.path) == []

    mia_won = int(club.state.position.outcome.winner is club.state.team_of(OPPONENT))
    stats = await club.slash(club.ada, "stats")
    assert f"With guests {1 - mia_won}–{mia_won}" in alts_of(stats.response)[0]
    assert "Mia" not in alts_of(stats.response)[0]
    assert f"**Mia**\n- Bugball, 1 played: {mia_won} to them, {1 - mia_won} to you" in private(stats)
    assert not (await club.slash(club.ben, "stats", player=club.ada)).followups

    colour = club.state.challenger
    await club.tap(club.ada, "Rematch")
    assert (club.state.has_guest, club.state.challenger, club.state.is_over) == (True, colour.other, False)


@pytest.mark.parametrize("name", ["Ada", "Mia"])
async def test_in_a_guests_turn_leaving_asks_who_gives_up(club, name):
    await with_new_guest(club, "bugball")
    if club.state.due != OPPONENT:
        await club.tap(club.ada, "End turn")
        assert "without moving" in club.text()
        await club.tap(club.ada, "end_turn")
    question = await club.tap(club.ada, "Leave the game", shown(await club.slash(club.ada, "play")))
    assert ("Who gives up?" in private(question), labels_of(shown(question))) == (True, ["Ada", "Mia", "Cancel"])
    assert private(await club.tap(club.ada, name, shown(question))) == f"**{name}** has resigned."
    assert f"**{name}** resigned" in club.text()


async def test_a_game_with_a_guest_can_simply_be_ended(club):
    await with_new_guest(club, "bugball")
    assert "No clock" in private(await club.tap(club.ada, "More…"))
    await club.tap(club.ada, "End turn")
    assert "without moving" in club.text()
    await club.confirm(
        club.ada, await club.tap(club.ada, "End with no result", shown(await club.tap(club.ada, "more")))
    )
    assert "ended, with no result" in club.text()
    card = await club.tap(club.ada, "My stats", await menu_at(club, club.ada, "Everything else…"))
    guests = await club.tap(club.ada, "My guests", shown(card))
    assert ("No game finished yet" in private(guests), guests.followups) == (True, [])
    assert len(club.messages()) == 1


async def test_a_guest_keeps_the_colour_that_was_chosen_for_them(club):
    await with_new_guest(club, "beetle")
    own, colour = club.state.seats[0].design, (club.state.seats[1].design.colour + 1) % 8
    sheet = shown(await club.tap(club.ada, "Mia", shown(await club.tap(club.ada, "Draw mine"))))
    await club.tap(club.ada, "paint", sheet)
    for _ in range(2):
        assert (club.state.seats[0].design, club.state.seats[1].design.colour) == (own, colour)
        assert recount(club.path) == []
        await club.confirm(club.ada, await club.slash(club.ada, "game end"))
        await from_the_menu(club, "play:::guest:beetle.1")


async def test_guests_are_remembered_tallied_and_forgotten(club):
    await with_new_guest(club, "beetle", "Little *Mia*")
    await club.tap(club.ada, "round")
    await club.tap(club.ada, "Quick pace")
    await roll_out(club)
    await club.tap(club.ada, "Finish")
    assert "- Beetle, 1 played: " in private(await club.slash(club.ada, "stats"))

    await club.slash(club.ada, "beetle start")
    await club.tap(club.ada, "Little *Mia*", shown(await club.tap(club.ada, "Add guest")))
    assert "Little *Mia* (guest)" in club.alt()
    await club.tap(club.ben, "join")
    assert (await club.tap(club.ben, "Add guest")).modal
    assert "With Little *Mia*" in labels_of(await menu_at(club, club.ada, "Beetle"))

    tally = shown(await club.slash(club.ada, "stats"))
    await club.confirm(club.ada, await club.choose(club.ada, "forget", "1", tally))
    assert "Former player (guest)" in club.alt()
    assert all(b"*Mia" not in file.read_bytes() for file in club.path.parent.glob("bugbox.db*"))
    assert "With guests" in alts_of((await club.slash(club.ada, "stats")).response)[0]


async def test_nobody_can_use_or_forget_another_persons_guest(club):
    await with_new_guest(club, "beetle")
    club.query("UPDATE sessions SET status = 'dropped'")
    offered = shown(await club.slash(club.ben, "play"))
    assert (await club.forge(club.ben, "play:::guest:beetle.1", message=offered)).modal
    await club.forge(club.ben, "family:::forget!:1", message=offered)
    assert club.query("SELECT guest_name FROM family") == [("Mia",)]


async def test_a_round_against_the_computer_is_on_the_card_but_no_leaderboard(club):
    await from_the_menu(club, "play:::start:beetle.computer")
    await roll_out(club)
    won = int(club.state.round.winner == 0)
    assert (
        f"Beetle: Against the computer {won}–{1 - won}." in alts_of((await club.slash(club.ada, "stats")).response)[0]
    )
    assert club.query("SELECT * FROM tallies") == []


@pytest.mark.bot(tick=600)
@pytest.mark.parametrize("start", ["play:::start:beetle.computer", "play:::start:bugball.computer"])
async def test_one_persons_game_has_no_clock_and_gives_way_only_to_others(club, start):
    await from_the_menu(club, start)
    before = club.snapshot()
    assert "already running" in private(await club.slash(club.ben, "beetle start"))
    await club.env.advance_time(5 * HOUR)
    assert club.snapshot() == before
    assert "already running" in private(await club.slash(club.ada, "beetle start"))
    assert "would take its place" in private(await club.slash(club.ben, "play"))
    await club.slash(club.ben, "beetle start")
    assert club.query("SELECT status FROM sessions") == [("finished",), ("live",)]
    assert club.query("SELECT * FROM results") == []
    assert "ended" in text_of(club.messages()[0])


async def test_the_clock_stops_when_the_other_person_leaves(club):
    await with_new_guest(club, "beetle")
    await club.tap(club.ben, "join")
    await club.tap(club.ada, "round")
    assert "I'll roll" in club.text()
    await club.confirm(club.ben, await club.slash(club.ben, "game leave"))
    assert (club.state.stage, club.query("SELECT deadline FROM sessions")) == (Stage.ROLLING, [(None,)])
    assert "I'll roll" not in club.text()


async def test_a_chosen_beetle_is_kept_even_beside_its_twin(club):
    def looks():
        return [(seat.look, seat.colour) for seat in club.state.seats]

    for who in (club.ada, club.ben):
        club.query("INSERT INTO preferences (user_id, species, colour) VALUES (?, 3, 5)", who.id)
    await club.slash(club.ada, "beetle start")
    await club.tap(club.ben, "join")
    assert looks() == [(3, 5), (3, 5)]
    assert ids_of(club.board(), "round")
