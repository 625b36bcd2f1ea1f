import pytest

from bugbox.bot.beetle import board as beetle_board
from bugbox.bot.faces.names import told_apart
from bugbox.render.names import Name
from tests.bot.club import alts_of, parts, private, text_of
from tests.bot.playing import beetle_round, panel, roll_out


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ([("Sam", "sam_k"), ("sam", "sam_t"), ("Ann", "ann")], ["Sam (sam_k)", "sam (sam_t)", "Ann"]),
        ([("Sam", ""), ("Sam", "sam_k")], ["Sam 2", "Sam"]),
        ([("Sam", ""), ("Ｓam\u200b", ""), ("Sam 1", "")], ["Sam 2", "Ｓam\u200b 3", "Sam 1"]),
        ([("Sam", "a"), ("Sam", "b"), ("Sam (a)", "c")], ["Sam 1", "Sam (b)", "Sam (a)"]),
    ],
)
def test_equal_names_are_told_apart(names, shown):
    assert [name.display for name in told_apart(dict(enumerate(Name(*one) for one in names))).values()] == shown


async def test_two_called_sam_differ_on_the_board_in_menus_and_in_the_standings(club):
    club.ada, club.ben = club.member("Sam", "samk"), club.member("Sam", "samt")
    await beetle_round(club, pace="quick")
    await roll_out(club)
    for name in ("Sam \\(samk\\)", "Sam \\(samt\\)"):
        assert name in text_of(await panel(club, club.ada))
    await club.slash(club.ada, "beetle guest", name="Sam")
    wanted = ["Sam (samk)", "Sam (samt)", "Sam (Sam)"]
    assert [
        one["name"] for one in await club.ada.autocomplete(club.channel, "beetle free-seat", "player", "")
    ] == wanted
    more = await panel(club, club.ada)
    assert {option["label"] for option in parts(more, 3)[0]["options"]} >= set(wanted[1:])
    standings = alts_of((await club.slash(club.cy, "leaderboard")).response)[0]
    assert ("Sam (samk)" in standings, "Sam (samt)" in standings) == (True, True)
    assert "Against Sam (samt)" in alts_of((await club.slash(club.ben, "stats", player=club.ada)).response)[0]


async def test_a_guest_cannot_pass_for_a_computer_player(club):
    await club.slash(club.ada, "beetle start")
    await club.slash(club.ada, "beetle computer")
    [_, computer] = await club.ada.autocomplete(club.channel, "beetle free-seat", "player", "")
    await club.slash(club.ada, "beetle guest", name=computer["name"])
    assert f"{computer['name']} 1 (computer)" in club.alt()


async def test_the_standings_show_the_newest_name_that_the_bot_has_seen(club):
    await beetle_round(club, pace="quick")
    await roll_out(club)
    for member, nick in ((club.ada, "Adele"), (club.ben, "Benno")):
        club.env.backend.get_member(club.guild.id, member.id).nick = nick
    await club.slash(club.ben, "help")
    answer = (await club.slash(club.ada, "leaderboard")).response
    assert "Adele" in text_of(answer)
    assert ("Adele" in alts_of(answer)[0], "Benno" in alts_of(answer)[0]) == (True, True)


@pytest.mark.parametrize("blank", ["\u3164", "\u2800\u2800", "\u115f\u200b"])
async def test_a_name_that_shows_nothing_gives_way_to_the_username(club, blank):
    member = club.member(blank, "ghost")
    await club.slash(member, "beetle start")
    assert "ghost (host)" in club.alt()
    assert "needs a nickname" in private(await club.slash(member, "beetle guest", name=blank))
    club.query("UPDATE people SET name = ?", blank)
    await club.slash(club.ada, "game show")
    assert "ghost (host)" in club.alt()


async def test_a_name_that_no_font_has_gets_the_same_stand_in_in_text_and_picture(club, monkeypatch):
    drawn, draw = [], beetle_board.draw_board
    monkeypatch.setattr(beetle_board, "draw_board", lambda match, names: drawn.append(names) or draw(match, names))
    member = club.member("𓆣𓆣", "scarab")
    await club.slash(member, "beetle start")
    await club.slash(member, "beetle guest", name="𓆦")
    assert [name.legible(seat) for seat, name in drawn[-1].items()] == ["scarab", "Player 2"]
    assert "𓆣𓆣 (scarab) (host) and 𓆦 (Player 2) (guest)" in club.alt()
    assert "**𓆣𓆣 \\(scarab\\)**" in text_of(await panel(club, member))


async def test_right_to_left_names_keep_their_own_points(club):
    club.ada, club.ben = club.member("נמלה", "ant"), club.member("דבורה", "bee")
    await beetle_round(club, pace="quick")
    await roll_out(club)
    points = text_of(await panel(club, club.ada))
    for seat, name in zip(club.state.seats, ("נמלה", "דבורה"), strict=True):
        assert f"\u2069**\xa0{seat.points}" in points
        assert f"**\u2068{name}" in points
        assert f"\u2068{name}" in alts_of(club.board())[0]
