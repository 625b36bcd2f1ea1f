"""What Bugball's controls depend on, so that an early tap is played only where it still means the same."""

from bugbox.bot.bugball.in_a_team import want_of
from bugbox.bot.chat.taps import Tap
from bugbox.bot.faces.face import EarlyTaps
from bugbox.sessions.bugball.choosing import (
    Aiming,
    Arranging,
    Finishing,
    Picking,
    Placing,
    Playable,
    Steering,
    Want,
    mode_of,
)
from bugbox.sessions.bugball.clocks import turn_of


def meaning(board: Playable, tap: Tap) -> object:
    match, mode = board.state, mode_of(board.controls)
    turn = turn_of(match)
    match tap.verb, mode:
        case "join" | "start", _:
            return match.wins, match.computer
        case "line_up", Arranging(spots) if match.sides:
            return match.position, spots
        case _ if can_wait(board, tap):
            return turn
        case "draw", _:
            return match.draw_offer, match.is_early
        case "end_turn", Finishing(actions):
            return match.position, actions
        case "column", Picking(who):
            return match.position, who
        case "rest" | "hint" | "who" | "end_turn" | "return", _:
            return turn
        case "ball", _:
            return turn, match.position and match.position.ball
        case "choose", Picking(choices=choices, column=column):
            return turn, column, {str(index): choice.action for index, choice in enumerate(choices)}.get(tap.argument)
        case "place", Placing(spots):
            return match.position, spots
        case _, Steering(subject) | Aiming(subject=subject):
            return match.position, subject
    return match.position, type(mode)


def can_wait(board: Playable, tap: Tap) -> bool:
    """A tap on the list of characters keeps its place in the line, if a team-mate's was first.

    A late tap on a challenge is taken too, so that the rules can say who was quicker.
    """
    return tap.verb == "join" or (board.state.sides is not None and want_of(tap) not in (None, Want.BOARD))


EARLY_TAPS = EarlyTaps(meaning=meaning, can_wait=can_wait, adding_up=("flip", "turn", "unflip"))
