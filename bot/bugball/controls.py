"""What Bugball's buttons do."""

from bugbox.bot.bugball import guide, lining_up, steering
from bugbox.bot.bugball.choosing import (
    Controls,
    Deed,
    Picking,
    Steering,
    Subject,
    fresh_mode,
    mode_of,
    moves_of,
)
from bugbox.bot.chat.screen import DANGER, Button, Screen, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice
from bugbox.bot.sessions.game import Opening
from bugbox.bot.sessions.table import STRANGER, Play, Reply, Table
from bugbox.data.records import Player
from bugbox.games.bugball.actions import Action, EndTurn, Pick, Return, Side
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.computer import Level
from bugbox.games.bugball.match import (
    CHALLENGER,
    OPPONENT,
    Accept,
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


def opening(blank: Match, opponent: Player | None, *, at_once: bool) -> Opening:
    """A challenge, or with `at_once` a game against the computer that has begun."""

    def seat_the_challenger(play: Play[Match]) -> None:
        play.sit(CHALLENGER)
        if opponent:
            play.reserve(OPPONENT, opponent)
            play.repost(notify=OPPONENT)
        elif at_once:
            play.act(Accept(blank.set_up or SetUp.QUICK))

    return Opening(blank, seat_the_challenger)


def rematch(table: Table[Match], asker: int) -> Opening:
    """The same opponent and field, with the colours swapped."""
    old = table.state
    opponent = table.session.players.get(1 - asker)
    set_up = old.set_up if old.computer else None
    blank = Match(old.field, old.team_of(asker).other, opponent is not None, old.computer, set_up)
    return opening(blank, opponent, at_once=old.computer is not None)


def on_tap(play: Play[Match], tap: Tap) -> Reply:
    match tap.verb:
        case "how":
            return guide.how_to_play(play)
        case "more":
            return _more(play)
        case "join":
            accept(play, one_of(SetUp, tap.argument) if tap.argument else None)
        case "computer":
            play.act(SeatComputer(one_of(Level, tap.value).value))
        case "leave" | "end":
            _leave(play, tap)
        case "draw":
            play.act(OfferDraw())
        case "claim":
            play.act(Claim())
        case _ if tap.version is None and tap.verb not in lining_up.FORMS:
            raise UnknownTap
        case _:
            return _take_turn(play, check_turn(play.state, play.seat), tap)
    return None


def accept(play: Play[Match], set_up: SetUp | None) -> None:
    match = play.state
    if play.seat == STRANGER and not (match.invited or match.computer or match.position):
        play.sit(OPPONENT)
    play.act(Accept(match.set_up or set_up or SetUp.QUICK))


def _more(play: Play[Match]) -> Screen:
    if play.seat == STRANGER:
        raise NotAllowed(Reason.NOT_A_PLAYER)
    draw = None if play.state.computer else Button(_("Offer a draw"), play.tap("draw"), emoji="🤝")
    return Screen([_("Other ways to end the game:"), row(draw, Button(_("Resign"), play.tap("leave"), DANGER, "🏳️"))])


def _leave(play: Play[Match], tap: Tap) -> None:
    """A player resigns, whichever way they ask and whatever their permissions."""
    if play.seat != STRANGER:
        if play.state.position:
            play.confirm(tap, _("Resign? It counts as a lost game."), _("Resign"))
        play.act(Leave())
    elif tap.verb == "leave":
        raise NotAllowed(Reason.NOT_A_PLAYER)
    elif play.is_moderator:
        play.confirm(tap, _("End this game for both players, with no result?"), _("End the game"))
        play.act_for(None, Stop())
    else:
        raise Notice(_("Only its players, or someone with Manage Messages, can end this game. Ask them."))


def _take_turn(play: Play[Match], position: Position, tap: Tap) -> Reply:
    first, _dot, second = tap.argument.partition(".")
    match tap.verb, mode_of(play.controls):
        case "who", _:
            play.controls = Controls(moves_of(position, tap.argument))
        case "ball", _:
            play.act(_to_the_ball(position, tap.argument))
        case "choose", Picking(choices=choices):
            play.act(choices[number_in(range(len(choices)), tap.argument)].action)
        case "steer", _:
            subject = Subject(one_of(Deed, first), second)
            subject.limit(position)
            play.controls = Controls(Steering(subject))
        case "flip" | "turn" | "unflip", Steering() as steered:
            play.controls = Controls(steering.adjusted(position, steered, tap))
        case "confirm", Steering(subject, flips) if flips:
            play.act(subject.action(flips))
        case "back", Steering(Subject(Deed.MOVE, who)):
            play.controls = Controls(moves_of(position, who))
        case "skip", Picking():
            play.controls = None
        case "back", _:
            play.controls = Controls(fresh_mode(play.state))
        case "undo", _:
            play.act(Undo())
        case "end_turn", _:
            play.act(EndTurn())
        case "return", _:
            play.act(Return(first, one_of(Side, second)))
        case "pick", _:
            play.act(Pick(tap.argument))
        case _:
            return lining_up.on_tap(play, position, tap)
    return None


def _to_the_ball(position: Position, who: str) -> Action:
    for choice in moves_of(position, who).choices:
        if choice.aim is Aim.BALL:
            return choice.action
    raise UnknownTap
