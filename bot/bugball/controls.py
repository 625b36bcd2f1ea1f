"""What Bugball's buttons do."""

from bugbox.bot.bugball import giving_up, guide, lining_up, steering
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat.screen import Reply
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.games.bugball.actions import Action, EndTurn, Pick, Return, Side
from bugbox.games.bugball.choices import ball_choice
from bugbox.games.bugball.computer import Level
from bugbox.games.bugball.match import (
    Claim,
    Match,
    SeatComputer,
    SetUp,
    Undo,
)
from bugbox.games.bugball.match_rules import check_turn
from bugbox.games.bugball.position import Position
from bugbox.sessions.bugball import seating
from bugbox.sessions.bugball.choosing import (
    Controls,
    Deed,
    Picking,
    Steering,
    Subject,
    fresh_mode,
    mode_of,
    moves_of,
)
from bugbox.sessions.update import Update


def on_tap(update: Update[Match], tap: Tap) -> Reply:
    match tap.verb:
        case "how":
            return guide.how_to_play(view_of(update))
        case "more":
            return giving_up.more(update)
        case "join":
            seating.accept(update, one_of(SetUp, tap.argument) if tap.argument else None)
        case "computer":
            update.act(SeatComputer(one_of(Level, tap.value).value))
        case "leave" | "end":
            giving_up.leave(update, tap)
        case "draw":
            giving_up.draw(update, tap)
        case "claim":
            update.act(Claim())
        case _ if tap.version is None and tap.verb not in lining_up.FORMS:
            raise UnknownTap
        case _:
            return _take_turn(update, check_turn(update.state, update.seat), tap)
    return None


def _take_turn(update: Update[Match], position: Position, tap: Tap) -> Reply:
    first, _dot, second = tap.argument.partition(".")
    match tap.verb, mode_of(update.controls):
        case "who", _:
            update.controls = Controls(moves_of(position, tap.argument))
        case "ball", _:
            update.act(_to_the_ball(position, tap.argument))
        case "choose", Picking(choices=choices):
            update.act(choices[number_in(range(len(choices)), tap.argument)].action)
        case "steer", _:
            subject = Subject(one_of(Deed, first), second)
            subject.limit(position)
            update.controls = Controls(Steering(subject))
        case "flip" | "turn" | "unflip", Steering() as steered:
            update.controls = Controls(steering.adjusted(position, steered, tap))
        case "confirm", Steering(subject, flips) if flips:
            update.act(subject.action(flips))
        case "back", Steering(Subject(Deed.MOVE, who)):
            update.controls = Controls(moves_of(position, who))
        case "skip", Picking():
            update.controls = None
        case "back", _:
            update.controls = Controls(fresh_mode(update.state))
        case "undo", _:
            update.act(Undo())
        case "end_turn", _:
            update.act(EndTurn())
        case "return", _:
            update.act(Return(first, one_of(Side, second)))
        case "pick", _:
            update.act(Pick(tap.argument))
        case _:
            return lining_up.on_tap(update, position, tap)
    return None


def _to_the_ball(position: Position, who: str) -> Action:
    Subject(Deed.MOVE, who).limit(position)
    if choice := ball_choice(position, who):
        return choice.action
    raise UnknownTap
