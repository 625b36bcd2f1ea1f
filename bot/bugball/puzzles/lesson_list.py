"""The list of lessons, with a tick for each that is done, and the taps that open it or one of them."""

from collections.abc import Collection

from bugbox.bot.bugball.puzzles import taps, teaching
from bugbox.bot.bugball.puzzles.boards import PuzzleBoards, keeping_the_message
from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import GO, PLAIN, Button, Buttons, Screen, menu_button
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import dotted
from bugbox.bot.faces.doors import LESSONS
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.data import puzzles
from bugbox.data.database import Database
from bugbox.language import _
from bugbox.sessions.bugball.puzzles.lessons import NUMBERS, lesson


class Lessons(Feature):
    topic = LESSONS.topic

    def __init__(self, answering: Answering, database: Database, boards: PuzzleBoards) -> None:
        self._answering, self._database, self._boards = answering, database, boards

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        """Someone who has solved none goes straight to the first, unless they ask for the list itself."""
        async with keeping_the_message(responder):
            if tap.verb not in (LESSONS.verb, taps.LESSON_LIST.verb):
                raise UnknownTap
            solved = (await puzzles.puzzler(self._database, responder.user.user_id)).lessons_solved
            if tap == taps.LESSON_LIST or (solved and not tap.argument):
                await responder.show_privately(_list(solved))
                return
            self._answering.spend(responder, limits.PICTURES)
            number = number_in(NUMBERS, tap.argument) if tap.argument else NUMBERS[0]
            await self._boards.open(responder, lesson(number))


def _list(solved: Collection[int]) -> Screen:
    left = [number for number in NUMBERS if number not in solved]

    def button(number: int) -> Button:
        style, emoji = (GO, "▶️") if number in left[:1] else (PLAIN, "⬜" if number in left else "✅")
        return Button(dotted(str(number), teaching.words_of(number).title), taps.for_lesson(number), style, emoji)

    done = _("{count} of {total} done").format(count=len(NUMBERS) - len(left), total=len(NUMBERS))
    return Screen(
        [
            "### 🎓 " + dotted(_("Lessons"), done),
            Buttons([*map(button, NUMBERS), None if left else taps.computer_button(), menu_button()], per_row=1),
        ]
    )
