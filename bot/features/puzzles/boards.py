"""Showing private boards, and taking taps on them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import copy
from datetime import date, datetime, time, timedelta

from cachetools import LRUCache

from bugbox.bot.bugball.early_taps import EARLY_TAPS, meaning
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import DANGER, PRIMARY, Button, Screen, Suggestion, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import Notice, lines
from bugbox.bot.features.puzzles import playing, results, taps, words
from bugbox.bot.features.puzzles.results import Standing
from bugbox.data import puzzles
from bugbox.data.database import Database
from bugbox.language import _
from bugbox.sessions.locks import Locks
from bugbox.sessions.puzzles import streaks
from bugbox.sessions.puzzles.attempts import Attempts, Gone, TooLate
from bugbox.sessions.puzzles.board import TOPIC, PrivateBoard
from bugbox.sessions.puzzles.exercise import Exercise, Kind

_VERSIONS_REMEMBERED = 200


def adds_up(tap: Tap) -> bool:
    return tap.topic == TOPIC and tap.verb in EARLY_TAPS.adding_up


@asynccontextmanager
async def keeping_the_message(responder: Responder) -> AsyncIterator[None]:
    """A notice goes below the private message that was tapped, where it would otherwise take its place."""
    try:
        yield
    except Suggestion:
        raise
    except Notice as notice:
        await responder.send_private(Screen([str(notice)]))


class PrivateBoards:
    def __init__(self, database: Database, attempts: Attempts) -> None:
        self._database, self._attempts = database, attempts
        self._earlier: LRUCache[tuple[int, int | None], PrivateBoard] = LRUCache(_VERSIONS_REMEMBERED)
        self._in_order = Locks()
        """Held until the answer has been given, so that an older board never lands on a newer one."""

    async def open(self, responder: Responder, exercise: Exercise) -> None:
        await self.show(responder, await self._attempts.open(responder.user, exercise))

    async def load(self, origin: Origin, board_id: int) -> PrivateBoard:
        return await self._apply(origin, board_id, Tap(TOPIC, "show"))

    async def on_tap(self, responder: Responder, tap: Tap, board_id: int) -> None:
        """A tap that can't be played shows the board as it stands, which says all there is to say."""
        async with self._in_order[responder.user.user_id]:
            try:
                board = await self._apply(responder, board_id, tap)
            except TooLate as late:
                board = await self._attempts.open_day(responder.user, responder.place, late.day)
                await self.show(responder, board, _("That day is over, so this is now practice."))
                return
            if tap.verb == "more" and board.attempt.exercise.has_tries and not board.attempt.is_over:
                await responder.show_privately(await self._more(responder, board))
            else:
                await self.show(responder, board, shows_solution=tap.verb == "solution")

    async def show(
        self, responder: Responder, board: PrivateBoard, note: str = "", *, shows_solution: bool = False
    ) -> None:
        attempt = board.attempt
        if not attempt.is_over:
            screen = playing.screen(board)
        elif day := attempt.exercise.day:
            standing = await self._standing(responder, attempt.exercise.kind, day)
            screen = results.of_puzzle(board, standing, shows_solution=shows_solution)
        else:
            screen = results.of_exercise(board)
        first, *others = screen.blocks
        await responder.show_privately(Screen([lines(note, str(first)), *others]))

    async def _apply(self, origin: Origin, board_id: int, tap: Tap) -> PrivateBoard:
        def step(board: PrivateBoard) -> None:
            if tap.verb == "give_up":
                board.give_up()
            elif self._is_on_offer(board, tap):
                self._earlier[board_id, board.session.version] = copy(board)
                playing.on_tap(board, tap)

        try:
            return await self._attempts.apply(origin.user, board_id, step)
        except Gone:
            sentence = _("That board is no longer kept.")
            raise Suggestion(sentence, taps.puzzle_button(), taps.lessons_button()) from None

    def _is_on_offer(self, board: PrivateBoard, tap: Tap) -> bool:
        """One from an earlier version must still mean the same, and its button must have told of the same cost."""
        if tap.version is None or board.attempt.is_over or not (button := playing.button_for(board, tap)):
            return False
        if tap.version == board.session.version:
            return True
        then = self._earlier.get((board.session.id, tap.version))
        if then is None or meaning(then, tap) != meaning(board, tap):
            return False
        return playing.button_for(then, tap) == button._replace(tap=tap)

    async def _more(self, origin: Origin, board: PrivateBoard) -> Screen:
        view, exercise = view_of(board), board.attempt.exercise
        today = (await self._attempts.time_at(origin.place)).date()
        rules = _(
            "Find a goal that needs no luck: the kick itself must go in, with no crawl. Someone has to be tackled or "
            "moved out of the way first, and each character moves once.\n"
            "There are three tries. Undo and Start over are free until someone lands on the ball.\n"
            "Solve each day's puzzle to keep your streak. Those who solve it are named in the channels where they "
            "opened it."
        )
        return Screen(
            [
                lines(words.heading_of(exercise), rules),
                row(
                    Button(_("Back to the puzzle"), view.tap("show"), PRIMARY),
                    Button(_("Give up, and see the solution"), view.tap("give_up"), DANGER),
                ),
                row(
                    None if exercise.day == today else taps.puzzle_button()._replace(tap=taps.for_day(today)),
                    taps.past_button(),
                    taps.lessons_button(),
                ),
            ]
        )

    async def _standing(self, origin: Origin, kind: Kind, day: date) -> Standing:
        place, user_id = origin.place, origin.user.user_id
        now, puzzler = await self._attempts.time_at(place), await puzzles.puzzler(self._database, user_id)
        due = streaks.due(puzzler, now)
        if due in puzzler.days and puzzler.days[due].is_over:
            tomorrow = max(due, *puzzler.days) + timedelta(days=1)
            standing = Standing(next_at=datetime.combine(tomorrow, time(), now.tzinfo).timestamp())
        else:
            standing = Standing(next_day=due)
        if kind is Kind.PRACTICE:
            return standing
        return standing._replace(
            streak=streaks.streak(puzzler, now),
            best_streak=puzzler.best_streak,
            solvers=await puzzles.solvers(self._database, place, day) if place.has_company else (),
            may_share=origin.may_speak and not await puzzles.is_shared(self._database, user_id, place, day),
        )
