"""/puzzle: the day's Bugball position, played in private."""

from collections.abc import Sequence
from datetime import date

import discord

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Suggestion
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.features.feature import Command, Feature, command
from bugbox.bot.features.puzzles import taps
from bugbox.bot.features.puzzles.boards import PrivateBoards, keeping_the_message
from bugbox.bot.features.puzzles.past import past_puzzles
from bugbox.bot.features.puzzles.sharing import share
from bugbox.bot.interactions.answering import Answering
from bugbox.data import puzzles
from bugbox.data.database import Database
from bugbox.language import _
from bugbox.sessions.puzzles.attempts import Attempts, NotOut
from bugbox.sessions.puzzles.board import PrivateBoard
from bugbox.sessions.puzzles.exercise import Kind


class DailyPuzzle(Feature):
    """It also takes the taps on every other private board."""

    topic = taps.OPEN.topic

    def __init__(self, answering: Answering, database: Database, attempts: Attempts, boards: PrivateBoards) -> None:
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
            elif tap.verb == "share":
                board = await self._boards.load(responder, tap.session_id)
                await share(self._database, responder, board)
                await self._boards.show(responder, board)
            else:
                await self._boards.on_tap(responder, tap, tap.session_id)

    async def _find(self, responder: Responder, tap: Tap) -> None:
        if tap == taps.OPEN:
            await self._open(responder)
        elif tap.verb in ("day", "practise"):
            await self._open(responder, taps.day_in(tap), again=tap.verb == "practise")
        elif tap.verb == taps.PAST.verb:
            puzzler = await puzzles.puzzler(self._database, responder.user.user_id)
            today = (await self._attempts.time_at(responder.place)).date()
            await responder.show_privately(past_puzzles(puzzler, today, tap))
        else:
            raise UnknownTap

    async def _open(self, responder: Responder, day: date | None = None, *, again: bool = False) -> None:
        try:
            board = await self._attempts.open_day(responder.user, responder.place, day, again=again)
        except NotOut:
            raise Suggestion(_("There is no puzzle for that date here yet."), taps.puzzle_button()) from None
        await self._boards.show(responder, board, await self._note(responder, board, day))

    async def _note(self, responder: Responder, board: PrivateBoard, asked_for: date | None) -> str:
        """If what opens is not simply today's puzzle, though that was asked for."""
        exercise, today = board.attempt.exercise, (await self._attempts.time_at(responder.place)).date()
        if asked_for is None and exercise.day != today:
            return _("This earlier puzzle still counts for your streak, so it comes before today's.")
        if asked_for is None and exercise.kind is Kind.PRACTICE:
            return _("You have seen this one already, in another time zone, so it is only practice.")
        return ""
