"""Showing puzzle boards, and taking taps on them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from copy import copy
from datetime import date, datetime, time, timedelta

from bugbox.bot.bugball.puzzles import playing, results, taps, words
from bugbox.bot.bugball.puzzles.results import DayResult
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import DANGER, PRIMARY, Button, Screen, Suggestion, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice, lines
from bugbox.bot.faces import album_news
from bugbox.bot.interactions.judge import Judge
from bugbox.data import puzzles, settings
from bugbox.data.database import Database
from bugbox.language import _, speaking
from bugbox.sessions.bugball.puzzles import streaks
from bugbox.sessions.bugball.puzzles.attempts import Attempts, Gone, TooLate
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.exercise import Exercise, ExerciseKind
from bugbox.sessions.locks import Locks

_ON_OLDER_BOARDS = ("column", "hint", "start_over")
"""Boards that were posted by a release have these on screens that now do without them."""


@asynccontextmanager
async def keeping_the_message(responder: Responder) -> AsyncIterator[None]:
    """Send a notice as a new message. Otherwise it would replace the private message that holds the board."""
    try:
        yield
    except Suggestion:
        raise
    except Notice as notice:
        await responder.send_private(Screen([str(notice)]))


def _is_open_puzzle(board: PuzzleBoard) -> bool:
    return board.attempt.exercise.has_tries and not board.attempt.is_over


class PuzzleBoards:
    def __init__(self, database: Database, attempts: Attempts, judge: Judge) -> None:
        self._database, self._attempts, self._judge = database, attempts, judge
        self._in_order = Locks()
        """Held until the answer has been given, so that an older board never lands on a newer one."""

    async def open(self, responder: Responder, exercise: Exercise) -> None:
        await self.show(responder, await self._attempts.open(responder.user, exercise))

    async def on_tap(self, responder: Responder, tap: Tap, board_id: int) -> None:
        """A tap that can't be played gets no notice: the board is just shown as it stands."""
        async with self._in_order[responder.user.user_id]:
            try:
                board = await self._apply(responder, board_id, tap)
            except TooLate as late:
                board = await self._attempts.open_day(responder.user, responder.place, late.day)
                await self.show(responder, board, _("That day is over, so this is now practice."))
                return
            if tap.verb == "share":
                await self._share(responder, board)
            if tap.verb == "more" and _is_open_puzzle(board):
                await responder.show_privately(await self._more(responder, board))
            elif tap.verb == "hint" and board.attempt.is_hinted and _is_open_puzzle(board):
                await responder.show_privately(playing.hint_screen(board))
            else:
                await self.show(responder, board, shows_solution=tap.verb == "solution")

    async def show(
        self, responder: Responder, board: PuzzleBoard, note: str = "", *, shows_solution: bool = False
    ) -> None:
        attempt = board.attempt
        if not attempt.is_over or attempt.chance is not None:
            screen = playing.screen(board, note)
        elif day := attempt.exercise.day:
            standing = await self._standing(responder, attempt.exercise.kind, day)
            screen = results.of_puzzle(board, standing, shows_solution=shows_solution)
        else:
            screen = results.of_exercise(board)
        await responder.show_privately(screen)

    async def _apply(self, origin: Origin, board_id: int, tap: Tap) -> PuzzleBoard:
        def step(board: PuzzleBoard) -> None:
            if tap.verb == "give_up":
                board.give_up()
            elif self._may_play(board, tap):
                earlier = copy(board)
                self._judge.remember(tap.topic, board.id, board.version, lambda: earlier)
                playing.on_tap(board, tap)

        try:
            return await self._attempts.apply(origin.user, board_id, step)
        except Gone:
            sentence = _("That board is no longer kept.")
            raise Suggestion(sentence, taps.puzzle_button(), taps.lessons_button()) from None

    def _may_play(self, board: PuzzleBoard, tap: Tap) -> bool:
        """Only what the screen offers, since Bugball's rules allow more than a puzzle does."""
        if tap.version is None or board.attempt.is_over:
            return False
        if tap.version == board.version and tap.verb in _ON_OLDER_BOARDS and not board.attempt.miss:
            return True
        screen = playing.screen(board)
        is_offered = tap._replace(version=board.version) in screen.taps()
        return is_offered and not self._judge.is_stale(tap, board.version, board, lambda: screen)

    async def _more(self, origin: Origin, board: PuzzleBoard) -> Screen:
        view, exercise = taps.PuzzleView(board), board.attempt.exercise
        today = (await self._attempts.time_at(origin.place)).date()
        rules = _(
            "Find a goal that needs no luck: the kick itself must go in, with no crawl. Someone has to be tackled or "
            "moved out of the way first, and each character moves once.\n"
            "There are three tries. Undo and Restart are free until someone lands on the ball. A hint shows as 💡 "
            "in your result.\n"
            "Solve each day's puzzle to keep your streak. Those who solve it are named in the channels where they "
            "opened it."
        )
        return Screen(
            [
                lines(words.heading_of(exercise), rules),
                row(Button(_("Back to the puzzle"), view.tap("show"), PRIMARY), menu_button()),
                row(Button(_("Give up, and see the solution"), view.tap("give_up"), DANGER)),
                row(taps.past_button(), taps.lessons_button()),
                row(None if exercise.day == today else taps.puzzle_button()._replace(tap=taps.for_day(today))),
            ]
        )

    async def _share(self, responder: Responder, board: PuzzleBoard) -> None:
        """Post the result in the channel. A second tap posts nothing."""
        attempt, user, place = board.attempt, responder.user, responder.place
        if not (attempt.is_over and attempt.exercise.kind is ExerciseKind.DAILY and (day := attempt.exercise.day)):
            raise UnknownTap
        if not responder.may_speak:
            raise Notice(_("You can't post in this channel, so I can't share your result here."))
        record = (await puzzles.puzzler(self._database, user.user_id)).days.get(day)
        language = (await settings.in_force(self._database, place)).get("language", responder.language)
        await puzzles.visit(self._database, user, place, day)
        if record and await puzzles.set_shared(self._database, user.user_id, place, day, to=True):
            try:
                with speaking(language):
                    await responder.publish(results.shared(board, day, record.streak))
            except Undelivered as error:
                # Allow another try only if Discord refused. After a timeout, it may have been posted.
                if error.was_refused:
                    await puzzles.set_shared(self._database, user.user_id, place, day, to=False)
                raise

    async def _standing(self, origin: Origin, kind: ExerciseKind, day: date) -> DayResult:
        place, user_id = origin.place, origin.user.user_id
        now, puzzler = await self._attempts.time_at(place), await puzzles.puzzler(self._database, user_id)
        due = streaks.due(puzzler, now)
        if due in puzzler.days and puzzler.days[due].is_over:
            tomorrow = max(due, *puzzler.days) + timedelta(days=1)
            standing = DayResult(next_at=datetime.combine(tomorrow, time(), now.tzinfo).timestamp())
        else:
            standing = DayResult(next_day=due)
        if kind is ExerciseKind.PRACTICE:
            return standing
        return standing._replace(
            streak=streaks.streak(puzzler, now),
            best_streak=puzzler.best_streak,
            album_news=album_news.of_puzzle(puzzler.days[day]) if day in puzzler.days else "",
            solvers=await puzzles.solvers(self._database, place, day) if place.has_company else (),
            may_share=origin.may_speak and not await puzzles.is_shared(self._database, user_id, place, day),
        )
