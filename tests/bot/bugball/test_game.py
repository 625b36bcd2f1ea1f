import math
import random
import statistics

import pytest

from bugbox.games.bugball.actions import Kick, Move
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Ending, Phase
from bugbox.sessions.bugball.choosing import offers_for
from bugbox.sessions.bugball.offers.subject import Deed, Subject, open_subjects
from tests.bot.club import alts_of, id_for, ids_of, labels_of, private, text_of
from tests.bot.playing import bugball_game, due, first_choice, play_out, two_turns_each
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False)


@pytest.mark.bot(draws=True)
async def test_a_whole_game_by_taps_from_challenge_to_goal(club):
    await bugball_game(club)
    await club.tap(due(club), "who")
    half_chosen = club.board()
    await club.restart()
    await club.tap(due(club), "choose", half_chosen)
    assert statistics.median(await play_out(club)) <= 12
    assert club.state.position.outcome.ending in (Ending.GOAL, Ending.OWN_GOAL)
    result, replay = club.messages()
    assert "wins!" in text_of(result)
    assert "provisional" in text_of(result)
    assert "the turn that scored" in alts_of(replay)[0]
    assert recount(club.path) == []

    await club.tap(club.ada, "Rematch", result)
    assert club.state.challenger is Team.RED
    assert [user.id for user in club.board().mentions] == [club.ben.id]


async def test_a_whole_game_by_slash_commands_from_draft_to_goal(club):
    await club.slash(club.ada, "bugball start", opponent=club.ben, colour="red", field="small")
    await club.slash(club.ben, "bugball accept", set_up="full")
    while club.state.position.pool:
        [first, *_] = await due(club).autocomplete(club.channel, "bugball pick", "who", "")
        await club.slash(due(club), "bugball pick", who=first["value"].upper())
    await club.slash(due(club), "bugball line-up", formation="wall")
    spots = "c1 d1 e1 d2 d3" if club.state.position.turn is Team.BLUE else "c8; d8; e8; 3.5 6.5; 3,5 5,5"
    await club.slash(due(club), "bugball line-up", spots=spots)
    await club.slash(due(club), "bugball place-ball")
    while not club.state.is_over:
        position, player = club.state.position, due(club)
        if position.returning:
            await club.slash(player, "bugball return", side=ids_of(club.board(), "return")[0].rpartition(".")[2])
            continue
        subject = (open_subjects(position) or [Subject(Deed.MOVE, position.unmoved[0].id)])[0]
        action = offers_for(position, subject)[0].action
        flips = " ".join(map(repr, action.flips))
        if isinstance(action, Move):
            await club.slash(player, "bugball move", who=action.who, flips=flips)
        elif isinstance(action, Kick):
            await club.slash(player, "bugball kick", flips=flips)
        else:
            await club.slash(player, "bugball tackle", whom=action.whom, flips=flips)
        assert ("Read as" in club.text()) == (club.state.position.turn is position.turn)
        assert club.state.position != position
        assert position.turn_number < 40
    assert club.state.position.outcome.ending in (Ending.GOAL, Ending.OWN_GOAL)
    assert recount(club.path) == []


@pytest.mark.bot(draws=True)
async def test_random_taps_on_the_largest_field_always_work_and_keep_within_the_limits(club):
    await bugball_game(club, "Full set-up", field="16 4 5")
    assert club.state.field == Field(16, 4, 5)
    picker = random.Random(1)
    for _ in range(90):
        board = club.board()
        skipped = {
            *(ids for verb in ("how", "more", "watch", "own", "elsewhere", "formation") for ids in ids_of(board, verb))
        }
        custom_id = picker.choice([*sorted(set(ids_of(board)) - skipped), *ids_of(board, "confirm") * 5])
        version = club.query("SELECT version FROM sessions")
        await club.tap(due(club), custom_id)
        assert club.query("SELECT version FROM sessions") > version, custom_id
    assert club.state.position.turn_number > 1


@pytest.mark.bot(draws=True)
async def test_the_full_set_up_lets_you_choose_who_stands_where(club):
    await bugball_game(club, "Full set-up")
    assert "as cards" in alts_of(club.board())[0]
    while club.state.position.pool:
        await club.tap(due(club), "pick")
    player, team = due(club), club.state.position.turn
    first, second = (custom_id.rpartition(":")[2] for custom_id in ids_of(club.board(), "swap")[:2])
    row, ahead = (1, 1) if team is Team.BLUE else (10, -1)
    squares = [f"d{row}", f"e{row}", f"f{row}", f"d{row + ahead}", f"d{row + 2 * ahead}"]
    await club.choose(player, "formation", "arrow")
    form = await club.tap(player, "own")
    prefilled = [label["component"]["value"] for label in form.modal["components"]]
    assert max(map(len, prefilled)) < 10
    assert not (await player.submit_modal(form, {str(n): one for n, one in enumerate(prefilled)})).followups

    async def own(typed):
        return await player.submit_modal(await club.tap(player, "own"), {str(n): one for n, one in enumerate(typed)})

    assert "chain of at most three" in private(await own([*squares[:4], "a5"]))
    assert "'value': 'a5'" in str((await club.tap(player, "own")).modal)
    await own(squares)
    await club.tap(player, id_for(club.board(), "swap", first))
    await club.tap(player, id_for(club.board(), "swap", second))
    await club.tap(player, "Line up")
    assert (club.state.position.piece(first).at.x, club.state.position.piece(second).at.x) == (4.5, 3.5)

    await club.tap(due(club), "Line up")
    placer = due(club)
    await placer.submit_modal(await club.tap(placer, "elsewhere"), {"0": "1,25 5"})
    assert (club.state.position.ball, club.state.position.phase) == (Point(1.25, 5), Phase.PLAY)


async def test_steering_plays_nothing_until_it_is_confirmed(club):
    player, _ = await bugball_game(club)
    before = club.state.position
    piece = max(before.unmoved, key=lambda piece: before.field.depth(piece.team, piece.at))
    ahead = 0 if piece.team is Team.BLUE else 180
    await club.tap(player, id_for(club.board(), "who", piece.id))
    await club.tap(player, "Steer")
    for verb, argument in (("flip", ahead), ("flip", ahead), ("unflip", ""), ("turn", 15), ("turn", -2)):
        [custom_id] = [one for one in ids_of(club.board(), verb) if one.endswith(f":{argument}")]
        await club.tap(player, custom_id)
    assert f"{ahead + 13}°" in club.text()
    assert club.state.position == before
    await club.tap(player, "Confirm")
    angle = math.radians(ahead + 13)
    assert club.state.position.piece(piece.id).at == pytest.approx(
        (piece.at.x + math.sin(angle), piece.at.y + math.cos(angle))
    )
    await club.tap(player, "Undo")
    assert club.state.position == before


async def test_only_the_player_on_turn_can_use_the_controls_and_only_on_the_newest_board(club):
    player, waiting = await bugball_game(club)
    assert "'s turn" in await club.refused(club.tap(waiting, "who"))
    assert "not in this game" in await club.refused(club.tap(club.cy, "End turn"))
    assert "first goal wins" in await club.refused(club.tap(club.cy, "How to play"))
    old = ids_of(club.board(), "who")[1]
    await club.tap(player, "who")
    assert "board changed" in await club.refused(club.forge(player, old))


async def test_a_passed_turn_brings_a_new_board_that_notifies_the_next_player(club):
    player, waiting = await bugball_game(club)
    old = club.board().id
    await club.tap(player, "End turn")
    [board] = club.messages()
    assert board.id != old
    assert [user.id for user in board.mentions] == [waiting.id]
    assert "nothing to undo" in await club.refused(club.slash(waiting, "bugball undo"))


async def test_a_typed_move_says_how_it_was_read_or_why_not(club):
    player, _ = await bugball_game(club)
    position = club.state.position
    keeper = min(
        position.unmoved, key=lambda piece: (position.field.depth(piece.team, piece.at), abs(piece.at.x - 4.5))
    )
    back, square, y = ("s", "E 4", 3.5) if keeper.team is Team.BLUE else ("n", "e7", 6.5)

    def move(**how):
        return club.slash(player, "bugball move", who=keeper.id, **how)

    assert "Flip 1 would land on a goal box" in await club.refused(move(flips=back))
    assert "Flip 2: I can't read “banana”" in await club.refused(move(flips="0 banana"))
    assert f"Flip {keeper.speed + 1} is one too many" in await club.refused(move(flips="1 2 3 4 5 6"))
    assert "too far" in await club.refused(move(to="a5"))
    assert "either" in await club.refused(move())
    assert "landed on the ball" in await club.refused(club.slash(player, "bugball kick", to="goal"))
    runner = max(position.unmoved, key=lambda piece: (position.field.depth(piece.team, piece.at), piece.speed))
    await club.slash(player, "bugball move", who=runner.id[:3], to=square)
    assert club.state.position.piece(runner.id).at == pytest.approx((4.5, y))
    assert f"Read as: to (4.5; {y})" in club.text()


async def test_every_suggested_target_can_be_played(club):
    player, _ = await bugball_game(club)
    for piece in club.state.position.unmoved:
        suggested = await player.autocomplete(club.channel, "bugball move", "to", "", who=piece.id)
        assert suggested
        for suggestion in suggested[:3]:
            await club.slash(player, "bugball move", who=piece.id, to=suggestion["value"])
            assert club.state.position.piece(piece.id).moved
            await club.slash(player, "bugball undo")


async def test_a_named_opponent_accepts_or_declines(club):
    assert "another person" in await club.refused(club.slash(club.ada, "bugball start", opponent=club.ada))
    assert "length 8 to 16" in await club.refused(club.slash(club.ada, "bugball start", field="7 3 3"))
    await club.slash(club.ada, "bugball start", opponent=club.ben)
    assert "for someone else" in await club.refused(club.tap(club.cy, "Quick start"))
    assert "when **Ben** taps" in await club.refused(club.tap(club.ada, "Quick start"))
    await club.tap(club.ben, "Decline")
    assert "declined" in club.text()
    assert club.query("SELECT * FROM results") == []


@pytest.mark.parametrize("command", ["game leave", "game end"])
async def test_a_player_who_ends_or_leaves_resigns_even_with_manage_messages(club, command):
    await club.slash(club.admin, "bugball start")
    await club.tap(club.ben, "Quick start")
    await two_turns_each(club)
    assert "Only its players" in await club.refused(club.slash(club.cy, "game end"))
    await club.confirm(club.admin, await club.slash(club.admin, command))
    assert "**Admin** resigned" in club.text()
    assert club.query("SELECT seat, won FROM results") == [(0, 0), (1, 1)]


async def test_a_draw_takes_both(club):
    player, waiting = await bugball_game(club)
    await two_turns_each(club)
    await club.tap(player, "Offer a draw", (await club.tap(player, "More…")).response)
    assert "Accept…" not in labels_of(club.board())
    assert "offer of a draw stands" in await club.refused(club.slash(player, "bugball draw"))
    await club.tap(player, "End turn")
    assert "offer of a draw stands" in await club.refused(club.tap(player, "Accept…"))
    await club.confirm(waiting, await club.tap(waiting, "Accept…"))
    assert club.query("SELECT won, drawn FROM results") == [(0, 1), (0, 1)]


async def test_the_computer_drafts_lines_up_and_plays_an_unrated_game(club):
    await club.slash(club.ada, "bugball start")
    assert "whoever made" in await club.refused(club.tap(club.ben, "Play the computer"))
    await club.tap(club.ada, "Play the computer")
    await club.choose(club.ada, "computer", "easy")
    await club.tap(club.ada, "Full set-up")
    while not club.state.is_over:
        assert club.state.due == 0
        await club.tap(club.ada, first_choice(club.board()))
    [(won,)] = club.query("SELECT won FROM results")
    assert ("You have gone up to level 2!" if won else "At this level: 0 won") in club.text()
    assert club.query("SELECT computer FROM results") == [("easy",)]
    assert club.query("SELECT * FROM ratings") == club.query("SELECT * FROM tallies") == []
    assert recount(club.path) == []


async def test_a_restart_during_the_computers_turn_resumes_it(club, monkeypatch):
    await club.slash(club.ada, "bugball start", computer="normal")
    assert "How to play" in labels_of((await club.tap(club.ada, "More…")).response)

    monkeypatch.setattr(club.bot.parts.computer_turns, "start", lambda _session_id: None)
    while club.state.due == 0:
        await club.tap(club.ada, "end_turn" if ids_of(club.board(), "end_turn") else "return")
    assert "is thinking" in club.text()
    turn = club.state.position.turn_number
    await club.restart(downtime=100)
    assert club.state.is_over or club.state.position.turn_number == turn + 1
    assert "is thinking" not in club.text()
    assert "never agrees" in private(await club.slash(club.ada, "bugball draw")) or club.state.is_over
