"""The ways to open a puzzle board: /puzzle, and the list of past puzzles."""

from collections.abc import Sequence
from datetime import date, timedelta

import discord

from bugbox.bot.bugball.puzzles import taps, words
from bugbox.bot.bugball.puzzles.boards import PuzzleBoards, keeping_the_message
from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import MENU_LENGTH, Button, Menu, Option, Screen, Suggestion, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.data import puzzles
from bugbox.data.database import Database
from bugbox.data.puzzles import Day, Puzzler
from bugbox.language import _
from bugbox.sessions.bugball.puzzles.attempts import Attempts, NotOut
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.daily import FIRST_DAY, puzzle_for
from bugbox.sessions.bugball.puzzles.exercise import ExerciseKind


class DailyPuzzle(Feature):
    """It also takes the taps on the boards of lessons and reviews, since all puzzle boards share one topic."""

    topic = taps.TOPIC

    def __init__(self, answering: Answering, database: Database, attempts: Attempts, boards: PuzzleBoards) -> None:
        self._answering, self._database, self._attempts, self._boards = answering, database, attempts, boards

    def commands(self) -> Sequence[Command]:
        return [command("puzzle", "Today's Bugball puzzle, in private", self._puzzle)]

    async def _puzzle(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self._open, limits.PICTURES)

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        async with keeping_the_message(responder):
            if tap.version is None:
                self._answering.spend(responder, limits.PICTURES)
            if tap.session_id is None:
                await self._find(responder, tap)
            else:
                await self._answering.gate.admit_anywhere(responder)
                await self._boards.on_tap(responder, tap, tap.session_id)

    async def _find(self, responder: Responder, tap: Tap) -> None:
        if tap == taps.OPEN:
            await self._open(responder)
        elif tap.verb in ("day", "practise"):
            await self._open(responder, taps.day_in(tap), again=tap.verb == "practise")
        elif tap.verb == taps.PAST.verb:
            puzzler = await puzzles.puzzler(self._database, responder.user.user_id)
            today = (await self._attempts.time_at(responder.place)).date()
            await responder.show_privately(_past_puzzles(puzzler, today, tap))
        else:
            raise UnknownTap

    async def _open(self, responder: Responder, day: date | None = None, *, again: bool = False) -> None:
        try:
            board = await self._attempts.open_day(responder.user, responder.place, day, again=again)
        except NotOut:
            raise Suggestion(_("There is no puzzle for that date here yet."), taps.puzzle_button()) from None
        await self._boards.show(responder, board, await self._note(responder, board, day))

    async def _note(self, responder: Responder, board: PuzzleBoard, asked_for: date | None) -> str:
        """Says why, if someone asked for today's puzzle and gets an earlier one, or only practice."""
        exercise, today = board.attempt.exercise, (await self._attempts.time_at(responder.place)).date()
        if asked_for is None and exercise.day != today:
            return _("This earlier puzzle still counts for your streak, so it comes before today's.")
        if asked_for is None and exercise.kind is ExerciseKind.PRACTICE:
            return _("You have seen this one already, in another time zone, so it is only practice.")
        return ""


def _past_puzzles(puzzler: Puzzler, today: date, tap: Tap) -> Screen:
    """One page of the list, newest first."""
    first = min(FIRST_DAY, today - timedelta(weeks=1))
    pages = range(0, (today - first).days, MENU_LENGTH)
    page = number_in(range(len(pages)), tap.argument)
    days = (today - timedelta(days=1 + pages[page] + index) for index in range(MENU_LENGTH))
    options = [_option(day, puzzler.days.get(day)) for day in days if day >= first]

    def turn_to(other: int, label: str) -> Button | None:
        return Button(label, taps.PAST._replace(argument=str(other))) if other in range(len(pages)) else None

    return Screen(
        [
            lines("### 🗓️ " + _("Past puzzles"), small(_("Practice counts for no streak."))),
            Menu(_("Choose a puzzle"), Tap(taps.PAST.topic, "practise"), options),
            row(turn_to(page - 1, _("Newer")), turn_to(page + 1, _("Older"))),
            row(taps.puzzle_button(), menu_button()),
        ]
    )


def _option(day: date, record: Day | None) -> Option:
    label = dotted(words.title(day), words.day_name(day), "✅" if record and record.is_solved else "")
    return Option(label, day.isoformat(), words.size(puzzle_for(day)))
