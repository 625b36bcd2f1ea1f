"""A guest is one person, however their name is typed, and keeps their beetle."""

import sqlite3
from contextlib import closing

import pytest

from bugbox.data import schema
from tests.bot.club import BUTTON, SELECT, labels_of, parts, private, shown, text_of
from tests.bot.menus import menu_at
from tests.bot.playing import roll_out
from tests.releases.offered import RELEASES

pytestmark = pytest.mark.bot(draws=False)


def beetles(state):
    return {seat.number: (seat.look, getattr(seat, "shown_colour", seat.colour)) for seat in state.players}


@pytest.mark.parametrize("command", ["beetle start", "beetle drive"])
@pytest.mark.parametrize("again", ["Åse", "åse", " ÅSE ", "A\u030ase"])
async def test_a_guest_has_one_seat(club, command, again):
    await club.slash(club.ada, command)
    await club.slash(club.ada, "beetle guest", name="Åse")
    assert "**Åse** is in this game already" in await club.refused(club.slash(club.ada, "beetle guest", name=again))
    await club.tap(club.ben, "Join")
    await club.slash(club.ben, "beetle guest", name=again)
    assert len(club.state.players) == 4


async def test_a_guest_has_one_tally(club):
    for name in ("Mia", "mia"):
        await club.slash(club.ada, "beetle start", pace="quick", wins=1)
        await club.slash(club.ada, "beetle guest", name=name)
        await club.tap(club.ada, "Start")
        await roll_out(club)
        assert "Mia" in club.alt()
    assert club.query("SELECT guest_name, played FROM family JOIN family_tallies ON guest_id = id") == [("Mia", 2)]


def test_an_upgrade_joins_tallies_that_letter_case_had_split(tmp_path):
    release = next(one for one in RELEASES if one.name == "9c3c70f")
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as database:
        database.executescript((release / "database.sql").read_text("utf-8"))
        database.executescript(
            """UPDATE family SET guest_name = 'Åse';
               UPDATE guests SET guest_name = 'åse';
               INSERT INTO family SELECT 50, user_id, 'åse', 99, 3, 4 FROM family WHERE id = 1;
               INSERT INTO family SELECT 51, user_id, 'ÅSE', 2, NULL, NULL FROM family WHERE id = 1;
               INSERT INTO family VALUES (52, 7, 'åse', 2, NULL, NULL);
               INSERT INTO family_tallies VALUES (1, 'beetle', 3, 1, 2), (50, 'beetle', 2, 2, 0),
                   (51, 'beetle', 1, 0, 1), (50, 'bugball', 1, 1, 0), (52, 'beetle', 9, 9, 0);"""
        )
        schema.prepare(path)
        assert database.execute("SELECT id, guest_name, session_id, species, colour FROM family").fetchall() == [
            (1, "Åse", 99, 3, 4),
            (52, "åse", 2, None, None),
        ]
        assert database.execute("SELECT * FROM family_tallies").fetchall() == [
            (1, "beetle", 6, 3, 3),
            (1, "bugball", 1, 1, 0),
            (52, "beetle", 9, 9, 0),
        ]
        assert database.execute("SELECT DISTINCT guest_name FROM guests").fetchall() == [("Åse",)]


@pytest.mark.parametrize("command", ["beetle start", "beetle drive"])
async def test_choosing_a_colour_keeps_a_chosen_species(club, command):
    club.query("INSERT INTO preferences (user_id, species, colour) VALUES (?, 3, 4)", club.ada.id)
    await club.slash(club.ada, command)
    await club.tap(club.ada, "paint", shown(await club.tap(club.ada, "Draw mine")))
    assert [beetles(club.state)[0]] == club.query("SELECT species, colour FROM preferences") == [(3, 5)]


@pytest.mark.parametrize("command", ["beetle start", "beetle drive"])
async def test_a_rematch_keeps_everyones_beetle(club, command, monkeypatch):
    monkeypatch.setattr("bugbox.sessions.beetle.seating.favourite_look", lambda _user_id: 2)
    await club.slash(club.ada, command)
    await club.slash(club.ada, "beetle guest", name="Mia")
    await club.tap(club.ben, "Join")
    await club.tap(club.ada, "Start")
    before = beetles(club.state)
    await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    last = club.board()
    for member in (club.ben, club.ada):
        await club.tap(member, "rematch", last)
    assert [*beetles(club.state).values()] == [before[2], before[0], before[1]]


async def test_a_blank_nickname_says_so_and_leads_on(club):
    menu = await menu_at(club, club.ada, "Beetle")
    form = await club.tap(club.ada, "play:::guest:beetle.any", menu)
    answer = await club.ada.submit_modal(form, {"0": " "})
    assert ("Nobody was added" in private(answer), labels_of(shown(answer))) == (True, ["Try again…", "Back"])
    await club.ada.submit_modal(await club.tap(club.ada, "Try again…", shown(answer)), {"0": "Mia"})
    assert ("Mia" in club.alt(), text_of(menu)) == (True, "Your game is in the chat.")


@pytest.mark.parametrize("command", ["beetle start", "beetle drive"])
async def test_only_guests_without_a_seat_are_offered_one(club, command):
    await club.slash(club.ada, command)
    for name in ("Mia", "Tot"):
        await club.slash(club.ada, "beetle guest", name=name)
    await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    await club.slash(club.ada, command)
    await club.slash(club.ada, "beetle guest", name="mia")
    buttons = parts(shown(await club.tap(club.ada, "Add guest")), BUTTON)
    assert [one["label"] for one in buttons if not one.get("disabled")] == ["Tot", "Someone new…", "Cancel"]


async def test_of_many_guests_the_latest_get_buttons_and_the_rest_a_list(club):
    for names in (("A", "B", "C"), ("D", "The same long name 1", "The same long name 2")):
        await club.slash(club.ada, "beetle start")
        for name in names:
            await club.slash(club.ada, "beetle guest", name=name)
        await club.confirm(club.ada, await club.slash(club.ada, "game end"))
    menu = await menu_at(club, club.ada, "Bugball", "Another guest…")
    listed = {option["label"]: option["value"] for option in parts(menu, SELECT)[0]["options"]}
    assert sorted([*labels_of(menu)[:-2], *listed]) == [*"ABCD", "The same long name 1", "The same long name 2"]
    await club.ada.select(menu, [listed["The same long name 2"]], custom_id="play:::guest:bugball.listed")
    assert club.query("SELECT guest_name FROM guests WHERE session_id = 3") == [("The same long name 2",)]
