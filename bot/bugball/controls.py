"""What Bugball's buttons do."""

from bugbox.bot.bugball import guide, lining_up, steering
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat.screen import DANGER, Button, Reply, Screen, confirm, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice
from bugbox.games.bugball.actions import Action, EndTurn, Pick, Return, Side
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.computer import Level
from bugbox.games.bugball.match import (
    Claim,
    Leave,
    Match,
    NotAllowed,
    OfferDraw,
    Reason,
    SeatComputer,
    SetUp,
    Stop,
    Undo,
)
from bugbox.games.bugball.match_rules import check_turn
from bugbox.games.bugball.position import Position
from bugbox.language import _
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
from bugbox.sessions.snapshot import STRANGER
from bugbox.sessions.update import Update


def on_tap(update: Update[Match], tap: Tap) -> Reply:
    match tap.verb:
        case "how":
            return guide.how_to_play(view_of(update))
        case "more":
            return _more(update)
        case "join":
            seating.accept(update, one_of(SetUp, tap.argument) if tap.argument else None)
        case "computer":
            update.act(SeatComputer(one_of(Level, tap.value).value))
        case "leave" | "end":
            _leave(update, tap)
        case "draw":
            update.act(OfferDraw())
        case "claim":
            update.act(Claim())
        case _ if tap.version is None and tap.verb not in lining_up.FORMS:
            raise UnknownTap
        case _:
            return _take_turn(update, check_turn(update.state, update.seat), tap)
    return None


def _more(update: Update[Match]) -> Screen:
    if update.seat == STRANGER:
        raise NotAllowed(Reason.NOT_A_PLAYER)
    view = view_of(update)
    draw = None if update.state.computer else Button(_("Offer a draw"), view.tap("draw"), emoji="🤝")
    return Screen([_("Other ways to end the game:"), row(draw, Button(_("Resign"), view.tap("leave"), DANGER, "🏳️"))])


def _leave(update: Update[Match], tap: Tap) -> None:
    """A player resigns, whichever way they ask and whatever their permissions."""
    if update.seat != STRANGER:
        if update.state.position:
            confirm(tap, _("Resign? It counts as a lost game."), _("Resign"))
        update.act(Leave())
    elif tap.verb == "leave":
        raise NotAllowed(Reason.NOT_A_PLAYER)
    elif update.is_moderator:
        confirm(tap, _("End this game for both players, with no result?"), _("End the game"))
        update.act_for(None, Stop())
    else:
        raise Notice(_("Only its players, or someone with Manage Messages, can end this game. Ask them."))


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
    for choice in moves_of(position, who).choices:
        if choice.aim is Aim.BALL:
            return choice.action
    raise UnknownTap
