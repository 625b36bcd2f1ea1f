"""Review: why a finished game of Bugball went as it did, for each of its players."""

from bugbox.bot.bugball.puzzles.boards import PuzzleBoards, keeping_the_message
from bugbox.bot.bugball.puzzles.review_graph import graph_screen
from bugbox.bot.bugball.puzzles.review_mistake import mistake_screen
from bugbox.bot.bugball.puzzles.review_turns import turn_screen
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
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.tactics import all_back
from bugbox.language import _
from bugbox.sessions.bugball.puzzles.exercise import Exercise, ExerciseKind, Task
from bugbox.sessions.bugball.puzzles.reviews import Reviews
from bugbox.sessions.bugball.puzzles.weighing import Mistake
from bugbox.sessions.bugball.rulebook import RULEBOOK
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import STRANGER

PATIENCE_SECONDS = 4.0
"""How long the weighing is waited for. Then the review opens with what there is."""
_STEPS = ("turn", "first", "previous", "next", "last", "moment", "go_to")
"""These verbs all show a turn. They differ only because no two controls of a message may have the same id."""
_GRAPH, _MISTAKE = (REVIEW.verb, "graph"), ("better", "watch_better")
_TRIES = ("try", "try_reply")
_TURN = (*_STEPS, "watch", "refresh")
"""Only reviews that were posted by a release have `try_reply` and `refresh`."""


class GameReview(Feature):
    topic = REVIEW.topic

    def __init__(
        self, answering: Answering, database: Database, service: SessionService, reviews: Reviews, boards: PuzzleBoards
    ) -> None:
        self._answering, self._database, self._service = answering, database, service
        self._reviews, self._boards = reviews, boards

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        async with keeping_the_message(responder):
            if tap.verb not in (*_GRAPH, *_MISTAKE, *_TRIES, *_TURN):
                raise UnknownTap
            if tap.verb not in _STEPS:
                self._answering.spend(responder, limits.PICTURES)
            await self._show(responder, tap, await self._own_game(responder, tap.session_id))

    async def _show(self, responder: Responder, tap: Tap, view: View[Match]) -> None:
        patience = 0 if tap.verb in _TURN else PATIENCE_SECONDS
        review = await self._reviews.of(view.session, _reader(view, responder.user.user_id, tap), patience)
        if not review.turns:
            raise Notice(_("It ended before the first move, so there is nothing to watch."))
        number = number_in(range(1, len(review.turns) + 1), tap.value or "1")
        mistake = review.mistake_in(number)
        if mistake and tap.verb in _TRIES:
            await self._boards.open(responder, _exercise(view.session.id, number, mistake))
        elif mistake and tap.verb in _MISTAKE:
            await responder.show_privately(mistake_screen(view, number, mistake, is_animated=tap.verb != "better"))
        elif tap.verb in _GRAPH:
            await responder.show_privately(graph_screen(view, review))
        else:
            await responder.show_privately(turn_screen(view, review, number, is_animated=tap.verb == "watch"))

    async def _own_game(self, responder: Responder, session_id: int | None) -> View[Match]:
        session = None if session_id is None else await sessions.load(self._database, session_id)
        if not session or session.status is not Status.FINISHED or session.game != RULEBOOK.key:
            raise UnknownTap
        view = view_of(await self._service.read(session))
        if view.seat_of(responder.user.user_id) == STRANGER:
            raise Notice(_("A review is for the two who played. `/game replay` shows the game to anyone."))
        return view


def _reader(view: View[Match], user_id: int, tap: Tap) -> Team:
    """Whose review a tap asks for. On a phone that two have passed, and for a try, it is the side that had its turn."""
    match = view.state
    if match.position and tap.value and (match.has_guest or tap.verb in _TRIES):
        number = number_in(range(1, match.position.turn_number + 1), tap.value)
        return match.position.starter if number % 2 else match.position.starter.other
    return match.team_of(match.side_of(view.seat_of(user_id)))


def _exercise(session_id: int, number: int, mistake: Mistake) -> Exercise:
    start = all_back(mistake.better.start)
    return Exercise(
        ExerciseKind.REVIEW,
        start,
        mistake.solution,
        Task.BEST_CHANCE,
        number=number,
        session_id=session_id,
        best_chance=mistake.best_chance,
    )
