"""The lessons of Bugball."""

from bugbox.bot.bugball.puzzles.boards import PuzzleBoards, keeping_the_message
from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.faces.doors import LESSONS
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.data import puzzles
from bugbox.data.database import Database
from bugbox.sessions.bugball.puzzles.lessons import NUMBERS, lesson


class Lessons(Feature):
    topic = LESSONS.topic

    def __init__(self, answering: Answering, database: Database, boards: PuzzleBoards) -> None:
        self._answering, self._database, self._boards = answering, database, boards

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        """With no number, the first lesson that they have not solved, or else the very first."""
        async with keeping_the_message(responder):
            if tap.verb != LESSONS.verb:
                raise UnknownTap
            self._answering.spend(responder, limits.PICTURES)
            solved = (await puzzles.puzzler(self._database, responder.user.user_id)).lessons_solved
            due = min(set(NUMBERS) - solved, default=NUMBERS[0])
            number = number_in(NUMBERS, tap.argument) if tap.argument else due
            await self._boards.open(responder, lesson(number))
