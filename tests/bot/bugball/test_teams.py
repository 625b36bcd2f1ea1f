"""Team games in the chat."""

import json

import pytest

from bugbox.bot.bugball.tips import Tip
from bugbox.data.standings import head_to_head
from bugbox.games.bugball.field import Team
from tests.bot.club import alts_of, forbid, id_for, ids_of, labels_of, mentions, parts, private, shown, text_of
from tests.bot.playing import bugball_game, first_choice, quick_goal, team_game, to_tap
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


def name(member):
    return member.user.global_name


def seat_of(club, member):
    query = "SELECT seat FROM seats JOIN people ON id = person_id WHERE session_id = ? AND user_id = ?"
    return club.query(query, club.session_id, member.id)[0][0]


def own(club, member):
    """Their unmoved characters, the fastest first."""
    unmoved = sorted(club.state.position.unmoved, key=lambda piece: -piece.speed)
    return [piece.id for piece in unmoved if club.state.sides.owners[piece.id] == seat_of(club, member)]


async def two_against_two(club, **options):
    return await team_game(club, [club.ada, club.ben], [club.cy, club.admin], **options)


async def open_choices(club, member, who=None):
    return await club.tap(member, id_for(club.board(), "who", who or own(club, member)[0]))


async def quiet_move(club, member):
    """A move that lands on nothing."""
    await open_choices(club, member)
    await club.tap(member, ids_of(club.board(), "choose")[-1])
    assert club.state.position.contact is None


async def onto_the_ball(club):
    """Turns pass until someone can land on it. Returns them, and their team-mate."""
    while not ids_of(club.board(), "ball"):
        custom_id = first_choice(club.board())
        await club.tap(to_tap(club, club.state, 1, custom_id), custom_id)
    custom_id = ids_of(club.board(), "ball")[0]
    await club.tap(kicker := to_tap(club, club.state, 1, custom_id), custom_id)
    [mate] = [one for one in map(club.player, club.state.people_of(club.state.due)) if one is not kicker]
    return kicker, mate


async def test_from_the_menu_to_a_goal_that_is_credited_and_changes_no_rating(club):
    menu = shown(await club.slash(club.ada, "play"))
    for label in ("Bugball", "With people…", "Teams, for 2 to 10"):
        menu = shown(await club.tap(club.ada, label, menu))
    assert ids_of(club.board(), "start") == []
    await club.tap(club.ben, "Join Blue")
    await club.tap(club.cy, "Join Red")
    await club.slash(club.admin, "game join")
    assert alts_of(club.board()) == ["The sides so far. Blue: Ada and Ben. Red: Cy and Admin."]
    await club.tap(club.cy, "Start")
    side = [name(club.player(seat)) for seat in club.state.people_of(club.state.due)]
    assert f"To move: {side[0]}, {side[1]}" in club.text()
    characters = [one["label"] for one in parts(club.board(), 2) if ":who:" in one["custom_id"]]
    assert sorted(map(characters.count, side)) == [2, 3]

    await quick_goal(club, 0)
    result, sides = club.board_of(1), club.state.sides
    scorer, passer = club.player(sides.kicker), club.player(sides.passer)
    assert "**Blue** wins" in text_of(result)
    assert f"{name(scorer)} scored, from a pass by {name(passer)}." in alts_of(result)[0]
    assert club.query("SELECT won, rating_after FROM results ORDER BY seat") == [(1, None)] * 2 + [(0, None)] * 2
    assert club.query("SELECT * FROM ratings") == []
    for who, counts in ((scorer, (1, 0)), (passer, (0, 1))):
        [card] = alts_of(shown(await club.slash(who, "stats")))
        assert "Goals in teams {}, Assists {}".format(*counts) in card


async def test_those_who_have_played_only_in_teams_stand_at_the_first_rating(club):
    await bugball_game(club)
    await quick_goal(club, 0)
    await team_game(club, [club.cy], [club.admin])
    await quick_goal(club, 1)
    [table] = alts_of(shown(await club.slash(club.ada, "leaderboard", game="bugball", period="all")))
    assert sorted(("Ada", "Admin", "Cy", "Ben"), key=table.index) == ["Ada", "Admin", "Cy", "Ben"]


async def test_team_mates_have_not_played_against_each_other(club):
    await two_against_two(club)
    await quick_goal(club, 0)
    met = [
        await head_to_head(club.bot.database, club.guild.id, "bugball", club.ada.id, one.id)
        for one in (club.ben, club.cy)
    ]
    assert met == [(0, 0, 0), (1, 0, 0)]


async def test_one_tap_makes_fair_sides_by_rating(club):
    await club.slash(club.ada, "bugball start", teams=True)
    for member in (club.ben, club.cy, club.admin):
        await club.tap(member, "Join Blue")
    for who, mu in (("Ada", 40), ("Ben", 38), ("Cy", 22)):
        club.query("INSERT INTO ratings SELECT id, 'bugball', ?, 3, 9 FROM people WHERE name = ?", mu, who)
    await club.tap(club.ben, "Shuffle fairly")
    assert sorted(map(club.state.sides.people, Team)) == [[2, 4], [3, 5]]


async def test_all_together_against_the_computer_earns_no_robot(club):
    await club.slash(club.ada, "bugball start", teams=True)
    await club.tap(club.ben, "Join Red")
    await club.tap(club.ben, "All against the computer")
    await club.choose(club.ada, "computer", "easy")
    await club.tap(club.ada, "Start")
    await quick_goal(club, 0)
    assert club.query("SELECT computer FROM results") == [("team",)] * 2
    assert (club.query("SELECT * FROM albums"), club.query("SELECT * FROM tallies")) == ([], [])


async def test_a_pass_names_the_person_that_it_brings_in(club):
    await two_against_two(club)
    passes = []
    while not passes:
        custom_id = first_choice(club.board())
        await club.tap(to_tap(club, club.state, 1, custom_id), custom_id)
        [(controls,)] = club.query("SELECT controls FROM sessions")
        choices = json.loads(controls).get("mode", {}).get("choices", ())
        passes = [(index, one["about"]) for index, one in enumerate(choices) if one.get("aim") == "pass"]
    for index, who in passes:
        assert labels_of(club.board())[index].startswith(
            f"{index + 1} {name(club.player(club.state.sides.owners[who]))} "
        )


async def test_two_who_tap_at_once_each_get_their_own_move(club):
    (one, other), _rivals = await two_against_two(club)
    board, (first, second) = club.board(), (own(club, one)[0], own(club, other)[0])
    as_seen = [part.to_dict() for part in board.components]
    await open_choices(club, one)
    choices, ones_board = labels_of(club.board()), club.board()
    as_one_saw_it = [part.to_dict() for part in ones_board.components]
    late = await club.forge(other, id_for(board, "who", second), components=as_seen)
    assert (late.followups, labels_of(club.board())) == ([], choices)
    assert f"Next in line: {name(other)}" in club.text()

    await club.forge(one, ids_of(ones_board, "choose")[-1], components=as_one_saw_it)
    assert club.text().startswith(f"{club.text()[0]} **{name(other)}:** Where do you go?")
    await club.tap(other, ids_of(club.board(), "choose")[-1])
    moves = club.query("SELECT seat, action ->> 'who' FROM log WHERE action ->> 'do' = 'move'")
    assert moves == [(seat_of(club, one), first), (seat_of(club, other), second)]


async def test_a_tap_on_a_team_mates_choices_plays_nothing_and_asks_for_the_board(club):
    (one, other), (rival, _) = await two_against_two(club)
    assert "team-mate's" in await club.refused(open_choices(club, other, own(club, one)[0]))
    await open_choices(club, one)
    await club.tap(other, "choose")
    assert (club.state.this_turn, f"Next in line: {name(other)}" in club.text()) == ((), True)
    assert "turn" in await club.refused(club.tap(rival, "choose"))
    assert "choosing a move" in await club.refused(
        club.slash(other, "bugball move", who=own(club, other)[0], flips="n")
    )
    await club.tap(one, "Back")
    assert "Next in line:" not in club.text()


@pytest.mark.bot(tick=600)
@pytest.mark.parametrize(("clock", "wait"), [("live", 20), ("slow", 3600)])
async def test_whoever_is_on_the_ball_keeps_it_until_the_wait_has_passed(club, clock, wait):
    forbid(club, create_public_threads=True)
    await two_against_two(club, clock=clock)
    _kicker, mate = await onto_the_ball(club)
    before = club.state.position
    await club.env.advance_time(wait - 2)
    for verb in ("choose", "end_turn"):
        await club.tap(mate, verb)
    await club.slash(mate, "bugball kick", flips="n")
    assert club.state.position == before
    await club.env.advance_time(3)
    await club.slash(mate, "bugball kick", flips="e")
    assert club.state.position.ball != before.ball


async def test_on_the_slow_clock_a_half_chosen_move_keeps_nobody_from_their_own(club):
    forbid(club, create_public_threads=True)
    (one, other), _rivals = await two_against_two(club, clock="slow")
    await open_choices(club, one)
    await club.env.advance_time(21)
    await club.tap(other, "choose")
    assert club.state.this_turn == ()
    await quiet_move(club, other)


async def test_an_absent_person_never_stalls_a_side(club):
    (one, absent), _rivals = await two_against_two(club)
    side = club.state.due
    await club.tap(one, "Done")
    assert f"To move: {name(absent)}\n" in club.text()
    assert "yet to move" in await club.refused(club.slash(one, "bugball end-turn"))
    await club.env.advance_time(21)
    await open_choices(club, one, own(club, absent)[0])
    await club.tap(one, ids_of(club.board(), "choose")[-1])
    await club.slash(one, "bugball end-turn")
    assert (club.state.due, "End the turn for everyone?" in club.text()) == (side, True)
    await club.tap(one, "End turn")
    assert club.state.due == 1 - side


async def test_done_puts_away_a_half_chosen_move(club):
    (one, other), _rivals = await two_against_two(club)
    await open_choices(club, one)
    await club.tap(one, "Done")
    assert (ids_of(club.board(), "choose"), len(ids_of(club.board(), "who"))) == ([], 5)
    await quiet_move(club, other)


@pytest.mark.parametrize("wait", [0, 21])
async def test_the_last_ones_move_the_rest_ends_the_turn_and_spares_those_who_are_done(club, wait):
    (one, other), _rivals = await two_against_two(club)
    side, theirs, before = club.state.due, own(club, other), club.state.position.standing()
    await club.tap(other, "Done")
    await club.env.advance_time(wait)
    await club.tap(one, "rest")
    await club.tap(one, "Done")
    moved = {who for who, at in club.state.position.standing().items() if at != before[who]}
    assert (club.state.due, bool(moved), moved & set(theirs)) == (1 - side, True, set())


async def test_move_the_rest_moves_only_ones_own_and_nobody_undoes_anothers_move(club):
    (one, other), _rivals = await two_against_two(club)
    side, others = club.state.due, own(club, other)
    await club.tap(one, "rest")
    await club.tap(one, "Done")
    assert (club.state.due, own(club, other), bool(club.state.checkpoints)) == (side, others, True)
    assert "only they can undo" in await club.refused(club.tap(other, "Undo"))
    await club.tap(other, "rest")
    await club.tap(other, "Done")
    assert club.state.due == 1 - side


@pytest.mark.parametrize("clock", ["live", pytest.param("slow", marks=pytest.mark.bot(tick=3600))])
async def test_a_sides_turn_pings_its_people_once_and_a_reminder_only_those_who_are_late(club, clock):
    forbid(club, create_public_threads=True)
    first, second = await two_against_two(club, clock=clock)
    before = len(mentions(club))
    for member in first:
        await club.tap(member, "Done")
    await quiet_move(club, second[0])
    await club.tap(second[0], "Done")
    assert mentions(club)[before:] == [one.id for one in second]
    await club.env.advance_time(245 if clock == "live" else 22 * 3600)
    assert mentions(club)[before + 2 :] == [second[1].id]


async def test_a_holder_who_leaves_frees_the_board_and_hands_on_their_characters(club):
    (one, other), _rivals = await two_against_two(club)
    await open_choices(club, one)
    await club.confirm(one, await club.slash(one, "game leave"))
    assert [button["label"] for button in parts(club.board(), 2) if ":who:" in button["custom_id"]] == [name(other)] * 5
    assert "not in this game" in await club.refused(club.tap(one, "who"))
    await club.confirm(other, await club.slash(other, "forget-me"))
    assert "resigned" in club.text()
    assert recount(club.path) == []


async def test_nobody_resigns_or_draws_for_their_side_alone(club):
    await two_against_two(club)
    for words in ("bugball resign", "bugball draw"):
        await club.slash(club.ada, words)
    assert (club.state.is_over, club.state.draw_offer) == (False, None)
    assert "1 of 2 in Blue would resign" in club.text()
    await club.confirm(club.ben, await club.tap(club.ben, "Vote to resign", shown(await club.tap(club.ben, "more"))))
    assert club.state.position.outcome.winner is Team.RED


async def test_a_team_match_keeps_its_people_and_a_rematch_their_sides(club):
    await two_against_two(club, wins=2)
    owners = club.state.sides.owners
    await quick_goal(club, 1)
    await club.confirm(club.ben, await club.slash(club.ben, "game leave"))
    await club.tap(club.admin, "Kick off")
    assert club.state.sides.owners == {who: 2 if seat == 3 else seat for who, seat in owners.items()}
    await quick_goal(club, 1)
    assert "**Red** wins the match 2–0" in club.text()
    for member in (club.cy, club.admin, club.ada, club.cy):
        await club.forge(member, ids_of(club.board_of(2), "rematch")[0], message=club.board_of(2))
    assert alts_of(club.board()) == ["The sides so far. Blue: Ada. Red: Cy and Admin."]
    assert club.state.wins == 2


async def test_how_to_play_begins_with_what_differs_in_a_team_game(club):
    await club.slash(club.ada, "bugball start", teams=True)
    told = private(await club.tap(club.ben, "how"))
    assert "20 seconds" in told
    assert Tip.OWN.sentence in told


async def test_a_third_person_may_ask_for_teams_and_the_challenger_decides(club):
    await club.slash(club.ada, "bugball start", opponent=club.ben, wins=2)
    await club.tap(club.cy, "Ask for teams", shown(await club.tap(club.cy, "Quick start")))
    assert ("in teams" in club.text(), club.state.sides) == (True, None)
    await club.tap(club.ada, "Teams")
    assert "has become a team game" in text_of(club.messages()[-2])
    await club.tap(club.cy, "Join Red")
    assert (alts_of(club.board()), club.state.wins) == (["The sides so far. Blue: Ada. Red: Cy."], 2)


async def test_someone_who_comes_too_late_gets_a_team_game_afterwards(club):
    await bugball_game(club)
    assert "finished" in private(await club.tap(club.cy, "Teams after this?", shown(await club.tap(club.cy, "who"))))
    await quick_goal(club, 0)
    await club.tap(club.cy, "Teams", club.board_of(1))
    assert alts_of(club.board()) == ["The sides so far. Blue: Cy. Red: nobody."]


async def test_someone_who_leaves_a_lobby_can_come_back_and_the_last_to_leave_closes_it(club):
    await club.slash(club.ada, "bugball start", teams=True)
    for words in ("game join", "game leave", "game join"):
        await club.slash(club.ben, words)
    assert club.query("SELECT seat FROM seats") == [(2,), (3,)]
    assert "Join a side first" in await club.refused(club.tap(club.cy, "Start"))
    for member in (club.ada, club.ben):
        await club.tap(member, "Leave")
    assert "Everyone has left" in text_of(club.messages()[-1])


async def test_nobody_keeps_the_board_by_steering_for_ever(club):
    (hog, other), _rivals = await two_against_two(club)
    await open_choices(club, hog)
    await club.tap(hog, "steer")
    for _ in range(4):
        await club.tap(other, "back")
        assert f"**{name(hog)}:**" in club.text()
        await club.env.advance_time(16)
        await club.tap(hog, ids_of(club.board(), "unflip")[0] if ids_of(club.board(), "unflip") else "flip")
    await club.tap(other, "back")
    await quiet_move(club, other)


async def test_the_next_in_line_who_taps_again_after_the_wait_gets_their_own_move(club):
    (one, other), _rivals = await two_against_two(club)
    await open_choices(club, one)
    await club.tap(other, "choose")
    await club.env.advance_time(21)
    await club.tap(other, "choose")
    assert (club.state.this_turn, ids_of(club.board(), "choose")) == ((), [])


@pytest.mark.bot(tick=60)
async def test_a_sides_time_costs_an_absent_person_their_move_and_the_others_nothing(club):
    (one, _absent), _rivals = await two_against_two(club)
    side = club.state.due
    await club.tap(one, "Done")
    await club.env.advance_time(490)
    assert (club.state.due, club.state.is_over, recount(club.path)) == (1 - side, False, [])


async def test_a_moderator_who_has_left_cannot_end_the_game(club):
    await two_against_two(club)
    await club.confirm(club.admin, await club.slash(club.admin, "game leave"))
    assert "can't end it" in await club.refused(club.slash(club.admin, "game end"))


async def test_whoever_inherits_a_character_on_the_ball_holds_the_board(club):
    await two_against_two(club)
    kicker, mate = await onto_the_ball(club)
    await club.confirm(kicker, await club.slash(kicker, "game leave"))
    assert json.loads(club.query("SELECT controls FROM sessions")[0][0])["floor"]["holder"] == seat_of(club, mate)


async def test_a_tap_on_terms_that_have_changed_since_begins_nothing(club):
    await club.slash(club.ada, "bugball start", teams=True)
    await club.tap(club.ben, "Join Red")
    start, as_seen = ids_of(club.board(), "start")[0], [part.to_dict() for part in club.board().components]
    await club.choose(club.ben, "wins", "3")
    await club.refused(club.forge(club.ada, start, components=as_seen))


async def test_in_the_full_set_up_nobody_is_done_early_or_plays_an_unseen_line_up(club):
    await two_against_two(club, set_up="full")
    while club.state.position.pool:
        await club.tap(club.player(club.state.people_of(club.state.due)[0]), "pick")
    one, other = map(club.player, club.state.people_of(club.state.due))
    assert "line up" in await club.refused(club.slash(one, "bugball end-turn"))
    line_up, as_seen = ids_of(club.board(), "line_up")[0], [part.to_dict() for part in club.board().components]
    [unchosen, *_] = [one["value"] for one in parts(club.board(), 3)[0]["options"] if not one.get("default")]
    await club.choose(other, "formation", unchosen)
    await club.refused(club.forge(one, line_up, components=as_seen))
