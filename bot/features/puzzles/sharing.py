"""Posting a puzzle's result in a channel, once."""

from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import UnknownTap
from bugbox.bot.chat.words import Notice
from bugbox.bot.features.puzzles import results
from bugbox.data import puzzles, settings
from bugbox.data.database import Database
from bugbox.language import _, speaking
from bugbox.sessions.puzzles.board import PrivateBoard
from bugbox.sessions.puzzles.exercise import Kind


async def share(database: Database, responder: Responder, board: PrivateBoard) -> None:
    """A second tap posts nothing."""
    attempt, user, place = board.attempt, responder.user, responder.place
    if not (attempt.is_over and attempt.exercise.kind is Kind.DAILY and (day := attempt.exercise.day)):
        raise UnknownTap
    if not responder.may_speak:
        raise Notice(_("You can't post in this channel, so I can't share your result here."))
    record = (await puzzles.puzzler(database, user.user_id)).days.get(day)
    language = (await settings.in_force(database, place)).get("language", responder.language)
    await puzzles.visit(database, user, place, day)
    if record and await puzzles.set_shared(database, user.user_id, place, day, to=True):
        try:
            with speaking(language):
                await responder.publish(results.shared(board, day, record.streak))
        except Undelivered as error:
            # One that is in doubt may have been posted.
            if error.was_refused:
                await puzzles.set_shared(database, user.user_id, place, day, to=False)
            raise
