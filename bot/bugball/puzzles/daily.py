"""/puzzle: the day's Bugball position, played in private."""

from collections.abc import Sequence
from datetime import date

import discord

from bugbox.bot.bugball.puzzles import results, taps
from bugbox.bot.bugball.puzzles.boards import PuzzleBoards, keeping_the_message
from bugbox.bot.bugball.puzzles.past import past_puzzles
from bugbox.bot.chat import limits
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Suggestion
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.data import puzzles, settings
from bugbox.data.database import Database
from bugbox.language import _, speaking
from bugbox.sessions.bugball.puzzles.attempts import Attempts, NotOut
from bugbox.sessions.bugball.puzzles.board import PuzzleBoard
from bugbox.sessions.bugball.puzzles.exercise import Kind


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
            elif tap.verb == "share":
                board = await self._boards.load(responder, tap.session_id)
                await self._share(responder, board)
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

    async def _note(self, responder: Responder, board: PuzzleBoard, asked_for: date | None) -> str:
        """Says why, if someone asked for today's puzzle and gets an earlier one, or only practice."""
        exercise, today = board.attempt.exercise, (await self._attempts.time_at(responder.place)).date()
        if asked_for is None and exercise.day != today:
            return _("This earlier puzzle still counts for your streak, so it comes before today's.")
        if asked_for is None and exercise.kind is Kind.PRACTICE:
            return _("You have seen this one already, in another time zone, so it is only practice.")
        return ""

    async def _share(self, responder: Responder, board: PuzzleBoard) -> None:
        """Post the result in the channel. A second tap posts nothing."""
        attempt, user, place = board.attempt, responder.user, responder.place
        if not (attempt.is_over and attempt.exercise.kind is Kind.DAILY and (day := attempt.exercise.day)):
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
