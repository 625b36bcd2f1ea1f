"""Taps that were made on an earlier board, or before the last one was answered."""

import asyncio
from types import SimpleNamespace

import pytest

from bugbox.bot.bugball.puzzles.boards import PuzzleBoards
from bugbox.bot.chat.taps import Tap
from bugbox.data.records import Place, Player
from bugbox.games.bugball.actions import Move
from bugbox.sessions.bugball.choosing import Controls, Steering
from bugbox.sessions.bugball.offers.subject import subject_of
from bugbox.sessions.bugball.puzzles.attempts import Attempts
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import ids_of

pytestmark = pytest.mark.bot(draws=False)


class Table:
    """One person's board of the day, tapped with no Discord between."""

    def __init__(self, boards, attempts, user_id):
        self.boards, self.attempts, self.screens = boards, attempts, []
        self.user, self.place = Player(user_id, "Ada", "ada"), Place.private_to(user_id)

    async def open(self):
        self.id = (await self.attempts.open_day(self.user, self.place, None)).id
        return self

    async def change(self, step=lambda _board: None):
        return await self.attempts.apply(self.user, self.id, step)

    async def tap(self, version, verb, argument="", before_showing=None):
        async def show(screen):
            if before_showing:
                await before_showing()
            self.screens.append(screen)

        responder = SimpleNamespace(user=self.user, place=self.place, show_privately=show)
        await self.boards.on_tap(responder, Tap("puzzle", verb, argument, self.id, version), self.id)


@pytest.fixture
async def tables(club):
    attempts = Attempts(club.bot.database, club.bot.now, club.bot.parts.workers)
    boards = PuzzleBoards(club.bot.database, attempts, club.bot.parts.judge)
    return [await Table(boards, attempts, user_id).open() for user_id in (1, 2)]


async def test_an_old_confirm_does_not_play_another_character_s_steering(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("Zip", "steer")
    await phone.forge(ids_of(phone.message, "flip")[1])
    confirm = phone.id_of("confirm")
    await phone.tap("back", "back", "Grom", "steer")
    await phone.forge(ids_of(phone.message, "flip")[-2])
    stored = club.query("SELECT * FROM puzzle_boards")
    await phone.forge(confirm)
    assert club.query("SELECT * FROM puzzle_boards") == stored
    await phone.tap("confirm")
    assert ids_of(phone.message, "undo")


async def test_an_old_number_does_not_play_another_character_s_choice(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("Zip")
    numbers = ids_of(phone.message, "choose")
    await phone.tap("back", "Grom")
    stored = club.query("SELECT * FROM puzzle_boards")
    for number in numbers:
        await phone.forge(number)
    assert numbers
    assert club.query("SELECT * FROM puzzle_boards") == stored


@pytest.mark.parametrize(("flips", "is_played"), [(1, True), (2, False)])
async def test_an_early_confirm_never_uses_a_try_that_it_did_not_warn_of(tables, flips, is_played):
    ada = tables[0]
    # Two more flips after the first take Zip to the ball.
    move = Move("zip", (18.0,))

    def steer(board):
        board.controls = Controls(Steering(subject_of(move), move.flips))

    version = (await ada.change(steer)).version
    for _ in range(flips):
        await ada.tap(version, "flip", "0")
    await ada.tap(version, "confirm")
    board = await ada.change()
    assert (bool(board.attempt.events), board.attempt.is_try_spent) == (is_played, False)
    if not is_played:
        await ada.tap(board.version, "confirm")
        assert (await ada.change()).attempt.is_try_spent


async def test_an_old_start_over_does_not_give_up(tables):
    ada, versions = tables[0], []
    for _try in range(3):
        board = await ada.change(lambda board: board.act(Move("zip", (18.0, 0.0, 0.0))))
        versions.append(board.version)
        await ada.tap(versions[min(len(versions) - 1, 1)], "start_over")
    attempt = (await ada.change()).attempt
    assert (attempt.misses, attempt.is_try_spent, attempt.is_over) == (2, True, False)


async def test_a_slow_answer_never_lands_on_a_newer_board(tables):
    ada, ben = tables
    second = []

    async def slowly():
        second.append(asyncio.create_task(ada.tap(1, "back")))
        # Someone else's taps take the same way, so they give hers all the time that it needs.
        for version, verb, argument in ((0, "who", "zip"), (1, "back", ""), (2, "who", "zip")):
            await ben.tap(version, verb, argument)

    await ada.tap(0, "who", "zip", before_showing=slowly)
    await second[0]
    assert [max(tap.version or 0 for tap in screen.taps()) for screen in ada.screens] == [1, 2]
