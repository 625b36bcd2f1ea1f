"""One's own sheet, at a table and in a drive."""

import pytest

from bugbox.bot.beetle import results
from bugbox.bot.beetle.drive import contest
from bugbox.bot.registry import KINDS
from bugbox.data import sessions
from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import Part
from bugbox.render.beetle.naming import beetle_name
from tests.bot.club import alts_of, ids_of, labels_of, private, shown, text_of
from tests.bot.playing import call, panel
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)
BOTH = pytest.mark.parametrize("command", ["beetle start", "beetle drive"])


async def begin(club, command, guest=None, **options):
    await club.slash(club.ada, command, **options | ({"pace": "quick"} if command == "beetle start" else {}))
    await club.tap(club.ben, "join")
    if guest:
        await club.slash(club.ada, "beetle guest", name=guest)
    await club.tap(club.ada, "Start")


async def roll_until(club, is_enough):
    while not is_enough(club.state):
        for who in (club.ada, club.ben):
            if not is_enough(club.state):
                await club.tap(who, "roll")


def has_ended(state):
    return not state.allows_drawing


def button_for(sheet, part):
    return next(one for one in ids_of(sheet, "style") if f".{part}." in one)


@BOTH
async def test_each_tap_gives_an_earned_part_its_next_style_and_leaves_the_board_and_the_clock_alone(club, command):
    await begin(club, command)
    sheet = await panel(club, club.ada, "Draw mine")
    assert (sheet.ephemeral, ids_of(sheet, "style"), "nothing yet" in alts_of(sheet)[0]) == (True, [], True)
    await roll_until(club, lambda state: state.earned(0).body)
    await club.tap(club.ada, "sheet", sheet)
    assert (len(ids_of(sheet, "style")), any(labels_of(sheet))) == (1, False)

    board = "SELECT revision, shown_revision, deadline FROM sessions"
    before, calls, bodies = club.query(board), len(club.env.http_requests), []
    for _ in range(8):
        await club.tap(club.ada, button_for(sheet, Part.BODY), sheet)
        bodies.append(club.state.seats[0].design.body)
        assert f"1 body in style {bodies[-1] + 1}" in alts_of(sheet)[0]
    assert (sorted(bodies), club.query(board)) == ([*range(8)], before)
    assert ["/interactions/" in request.path for request in club.env.http_requests[calls:]] == [True] * 8
    assert recount(club.path) == []


@BOTH
async def test_a_sheet_that_is_left_open_changes_neither_the_result_nor_the_next_round(club, command):
    await begin(club, command)
    await roll_until(club, lambda state: state.earned(0).body)
    sheet = await panel(club, club.ada, "Draw mine")
    old = [button_for(sheet, Part.BODY), *ids_of(sheet, "surprise")]
    await roll_until(club, has_ended)
    for custom_id in (*old, *ids_of(sheet, "paint")):
        assert "Pencils down" in await club.refused(club.forge(club.ada, custom_id, message=sheet))
    await call(club)
    winner = next(seat for seat in club.state.seats if club.state.earned(seat.number).size == 12)
    theirs = shown(await club.forge(club.player(winner.number), "looks:1::sheet:"))
    assert beetle_name(winner.design) in text_of(theirs)

    if command == "beetle start":
        await club.tap(club.ada, "round")
    await roll_until(club, lambda state: state.round_number == 2 and state.earned(0).body)
    for custom_id in old:
        assert "next roll" in await club.refused(club.forge(club.ada, custom_id, message=sheet))
    await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    assert "The game is over" in await club.refused(club.forge(club.ada, old[0], message=sheet))


@BOTH
async def test_a_guardian_draws_for_a_guest_who_keeps_her_colour_and_nobody_else_can(club, command):
    await begin(club, command, "Mia")
    others, sheet = club.state.seats[:2], await panel(club, club.ada, "Draw mine")
    await club.tap(club.ada, "Mia (Ada)", sheet)
    colour, [paint] = (club.state.seats[2].design.colour + 1) % 8, ids_of(sheet, "paint")
    await club.refused(club.forge(club.ben, paint))
    assert "no beetle in this game" in await club.refused(club.tap(club.cy, "Draw mine"))
    await club.tap(club.ada, paint, sheet)
    assert (club.state.seats[:2], club.state.seats[2].design.colour) == (others, colour)
    assert club.query("SELECT species, colour FROM family") == [(None, colour)]

    await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    await begin(club, command, "Mia")
    assert (club.state.seats[2].design.colour, club.state.seats[2].surprise is None) == (colour, False)


@BOTH
async def test_a_chosen_species_is_kept_until_surprises_are_asked_for(club, command):
    await begin(club, command, "Mia")
    club.query("INSERT INTO preferences (user_id, species, colour) VALUES (?, 3, 5)", club.ada.id)
    club.query("UPDATE family SET species = 7, colour = 1")

    async def in_a_new_game():
        await club.confirm(club.ada, await club.slash(club.ada, "game end"))
        await begin(club, command, "Mia")
        return [club.state.seats[seat].design for seat in (0, 2)]

    assert await in_a_new_game() == [Design.of_species(3, 5), Design.of_species(7, 1)]
    await club.tap(club.ada, "surprise", await panel(club, club.ada, "Draw mine"))
    assert club.state.seats[0].design != Design.of_species(3, 5)
    own, guests = await in_a_new_game()
    assert (own == Design.of_species(3, 5), own.colour, guests) == (False, 5, Design.of_species(7, 1))


@BOTH
async def test_a_replay_has_each_rounds_beetles_as_they_were_finished(club, command, monkeypatch):
    drawn, rounds = [], []

    def animate(states, _names):
        drawn.append([[seat.design for seat in state.seats] for state in states])
        return b""

    monkeypatch.setattr(results, "animate_match", animate)
    monkeypatch.setattr(contest, "animate_drive", lambda closed, names: animate([one.drive for one in closed], names))
    await begin(club, command)
    for number in (1, 2):
        await roll_until(club, lambda state, number=number: state.round_number == number and state.earned(0).body)
        sheet = await panel(club, club.ada, "Draw mine")
        for custom_id in (button_for(sheet, Part.BODY), *ids_of(sheet, "paint")):
            await club.tap(club.ada, custom_id, sheet)
        await roll_until(club, has_ended)
        rounds.append([seat.design for seat in club.state.seats])
        await call(club)
        if (command, number) == ("beetle start", 1):
            await club.tap(club.ada, "round")
    session = await sessions.load(club.bot.database, 1)
    kind, service = KINDS[session.game], club.bot.parts.service
    kind.replays.whole(kind.face.view(await service.read(session)), await service.events_of(session)).draw()
    assert drawn == [rounds]
    assert rounds[0][0].colour != rounds[1][0].colour


async def test_in_the_lobby_the_gift_is_only_for_someone_who_has_a_species(club):
    club.query("INSERT INTO preferences (user_id, species, colour) VALUES (?, 3, 5)", club.ada.id)
    await club.slash(club.ada, "beetle start")
    sheet = await panel(club, club.ada, "Draw mine")
    assert "keep your species" in text_of(sheet)
    await club.tap(club.ada, "surprise", sheet)
    assert ("keep your species" in text_of(sheet), ids_of(sheet, "surprise")) == (False, [])
    assert club.query("SELECT species, colour FROM preferences") == [(None, 5)]


async def test_a_colour_chosen_in_the_lobby_is_shown_there_at_once(club):
    await club.slash(club.ada, "beetle start")
    [(shown_before,)] = club.query("SELECT shown_revision FROM sessions")
    await club.tap(club.ada, "paint", await panel(club, club.ada, "Draw mine"))
    assert club.query("SELECT shown_revision FROM sessions") == [(shown_before + 1,)]


@pytest.mark.parametrize("argument", ["", "0.1", "0.1.nose.1", "0.1.body.8", "0.1.body.-1", "0.1.body.x"])
async def test_a_choice_that_no_button_offers_changes_nothing(club, argument):
    await begin(club, "beetle start")
    assert "doesn't work here" in await club.refused(club.forge(club.ada, f"looks:1::style:{argument}"))


async def test_the_buttons_and_menus_that_it_replaced_still_lead_somewhere(club):
    menu = shown(await club.slash(club.ada, "play"))
    assert "Draw mine" in private(await club.forge(club.ada, "looks:::open:beetle", message=menu))
    assert "saved" in private(await club.forge(club.ada, "looks:::species:beetle.own", ["3"], menu))
    await begin(club, "beetle drive")
    assert club.state.seats[0].design == Design.of_species(3, club.state.seats[0].colour)
    for custom_id in ("looks:::open:beetle", "drive:1::mine:"):
        assert ids_of(shown(await club.forge(club.ada, custom_id)), "paint")
