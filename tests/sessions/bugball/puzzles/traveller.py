"""Someone who solves the daily puzzle in several time zones."""

from datetime import date, datetime

from bugbox.data import puzzles
from bugbox.data.records import Place
from bugbox.sessions.bugball.puzzles import streaks
from bugbox.sessions.bugball.puzzles.attempts import Attempts

HAWAII, LONDON, AUCKLAND = (Place(number, 10 * number, 10 * number) for number in (1, 2, 3))


class Traveller:
    """Times are UTC, in January 2027."""

    def __init__(self, stack):
        self.stack, self.player = stack, stack.ada.player
        self.attempts = Attempts(stack.database, lambda: stack.time, stack.workers)

    def at(self, when):
        self.stack.time = datetime.fromisoformat(f"2027-01-{when}Z").timestamp()

    async def open(self, when, place, day=None):
        self.at(when)
        self.board = await self.attempts.open_day(self.player, place, day and date(2027, 1, day))
        return self.board.attempt.exercise

    async def finish(self):
        def solve(board):
            for action in board.attempt.exercise.solution:
                board.act(action)

        await self.attempts.apply(self.player, self.board.id, solve)

    async def solve(self, when, place, day=None):
        """Returns the puzzle's day of the month, and the streak."""
        exercise = await self.open(when, place, day)
        if not self.board.attempt.is_over:
            await self.finish()
        return exercise.day.day, await self.streak(place)

    async def streak(self, place):
        puzzler = await puzzles.puzzler(self.stack.database, self.player.user_id)
        return streaks.streak(puzzler, await self.attempts.time_at(place))
