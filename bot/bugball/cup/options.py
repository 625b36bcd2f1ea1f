"""The options of `/bugball cup`, short enough for a button's id."""

from bugbox.bot.chat.taps import UnknownTap
from bugbox.games.bugball.cup.state import Cup
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.match import SetUp
from bugbox.games.contest import Plan
from bugbox.sessions.bugball.cup import seating
from bugbox.sessions.update import Opening


def written(cup: Cup) -> str:
    return f"{cup.field.length}.{cup.field.goal}.{cup.field.wing}.{cup.set_up}"


def opening(options: str, plan: Plan) -> Opening:
    try:
        length, goal, wing, set_up = options.split(".")
        blank = Cup(field=Field(int(length), int(goal), int(wing)), set_up=SetUp(set_up), plan=plan)
    except ValueError:
        raise UnknownTap from None
    return seating.opening(blank)
