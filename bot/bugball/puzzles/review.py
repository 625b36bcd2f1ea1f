"""Review: a finished game of Bugball, turn by turn, for either of its players."""

from bugbox.bot.bugball.puzzles.boards import PuzzleBoards, keeping_the_message
from bugbox.bot.bugball.puzzles.review_screen import turn_screen
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import Notice
from bugbox.bot.faces.doors import REVIEW
from bugbox.bot.faces.view import View
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Status
from bugbox.games.bugball.match import Match
from bugbox.language import _
from bugbox.sessions.bugball.puzzles.exercise import Exercise, ExerciseKind
from bugbox.sessions.bugball.puzzles.reviews import Reviews
from bugbox.sessions.bugball.rulebook import RULEBOOK
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import STRANGER

PATIENCE_SECONDS = 4.0
"""How long the search is waited for. Then the review opens with what has been found."""
_STEPS = ("turn", "first", "previous", "next", "last", "moment", "go_to")
"""These verbs all show a turn. They differ only because no two controls of a message may have the same id."""
_WAITING = (REVIEW.verb, "refresh", "try", "try_reply")


class GameReview(Feature):
    topic = REVIEW.topic

    def __init__(
        self, answering: Answering, database: Database, service: SessionService, reviews: Reviews, boards: PuzzleBoards
    ) -> None:
        self._answering, self._database, self._service = answering, database, service
        self._reviews, self._boards = reviews, boards

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        async with keeping_the_message(responder):
            if tap.verb not in (*_STEPS, *_WAITING, "watch"):
                raise UnknownTap
            if tap.verb not in _STEPS:
                self._answering.spend(responder, limits.PICTURES)
            await self._show(responder, tap, await self._own_game(responder, tap.session_id))

    async def _show(self, responder: Responder, tap: Tap, view: View[Match]) -> None:
        review = await self._reviews.of(view.session, PATIENCE_SECONDS * (tap.verb in _WAITING))
        if not review.turns:
            raise Notice(_("It ended before the first move, so there is nothing to watch."))
        number = number_in(range(1, len(review.turns) + 1), tap.value or "1")
        if goal := {"try": review.missed(number), "try_reply": review.given_away(number)}.get(tap.verb):
            position, solution = goal.puzzle.position, goal.puzzle.solution
            exercise = Exercise(ExerciseKind.REVIEW, position, solution, number=number, session_id=view.session.id)
            await self._boards.open(responder, exercise)
        else:
            reader = view.state.side_of(view.seat_of(responder.user.user_id))
            await responder.show_privately(turn_screen(view, review, number, reader, is_animated=tap.verb == "watch"))

    async def _own_game(self, responder: Responder, session_id: int | None) -> View[Match]:
        session = None if session_id is None else await sessions.load(self._database, session_id)
        if not session or session.status is not Status.FINISHED or session.game != RULEBOOK.key:
            raise UnknownTap
        view = view_of(await self._service.read(session))
        if view.seat_of(responder.user.user_id) == STRANGER:
            raise Notice(_("A review is for the two who played. `/game replay` shows the game to anyone."))
        return view
