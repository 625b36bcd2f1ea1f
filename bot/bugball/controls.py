"""What Bugball's buttons do."""

from bugbox.bot.bugball import challenge, giving_up, guide, lining_up, steering, watching
from bugbox.bot.bugball.words import view_of
from bugbox.bot.chat.screen import Done, Reply, Screen
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice
from bugbox.games.bugball.actions import Kick, Move, Pick, Return, Side, Tackle
from bugbox.games.bugball.choices import Aim, ball_choice
from bugbox.games.bugball.match import Claim, Match, SetCoach, SetUp
from bugbox.games.bugball.match_rules import check_turn
from bugbox.games.bugball.position import Position
from bugbox.language import _
from bugbox.sessions.bugball import coach, ending_turns
from bugbox.sessions.bugball.choosing import (
    Arranging,
    Controls,
    Mode,
    Picking,
    Placing,
    Steering,
    fresh_mode,
    mode_of,
    picking_for,
    picking_in_column,
)
from bugbox.sessions.bugball.offers.squares import columns_in_reach
from bugbox.sessions.bugball.offers.subject import Deed, Subject, subjects_for
from bugbox.sessions.update import Update


def on_tap(update: Update[Match], tap: Tap) -> Reply:
    match tap.verb:
        case "how":
            return guide.how_to_play(view_of(update))
        case "more":
            return giving_up.more(update)
        case "watch":
            return watching.last_turn(view_of(update))
        case "coach" if update.state.is_solo:
            update.act(SetCoach(is_on=tap.argument == "on"))
            return Screen([_("The coach is on.") if update.state.has_coach else _("The coach is off.")])
        case "join":
            return challenge.join(update, one_of(SetUp, tap.argument) if tap.argument else None)
        case "guest":
            return challenge.seat_guest(update, tap)
        case "computer":
            challenge.seat_computer(update, tap)
        case "leave" | "end":
            return giving_up.leave(update, tap)
        case "draw":
            giving_up.draw(update, tap)
            return Done(_("The game is drawn.") if update.state.is_over else _("Your offer of a draw is on the board."))
        case "claim":
            update.act(Claim())
        case _ if tap.version is None and tap.verb not in lining_up.FORMS:
            raise UnknownTap
        case _:
            return _take_turn(update, check_turn(update.state, update.seat), tap)
    return None


def _take_turn(update: Update[Match], position: Position, tap: Tap) -> Reply:
    match tap.verb, mode_of(update.controls):
        case "ball", _:
            update.act(_to_the_ball(position, tap.argument))
        case "choose", Picking() as picking:
            _choose(update, picking, tap)
        case "confirm", Steering(subject, flips) if flips:
            ending_turns.play(update, subject.action(flips))
        case "undo", _:
            ending_turns.undo(update)
        case "rest", _:
            ending_turns.move_the_rest(update)
        case "end_turn", _:
            ending_turns.end_turn(update)
        case "return", _:
            who, _dot, side = tap.argument.partition(".")
            update.act(Return(who, one_of(Side, side)))
        case "pick", _:
            update.act(Pick(tap.argument))
        case verb, Arranging() | Placing() if verb != "back":
            return lining_up.on_tap(update, position, tap)
        case _:
            update.controls = Controls(_next_mode(update, position, tap))
    return None


def _next_mode(update: Update[Match], position: Position, tap: Tap) -> Mode:
    """For the taps that play nothing."""
    match tap.verb, mode_of(update.controls):
        case "who", _:
            Subject(Deed.MOVE, tap.argument).limit(position)
            return picking_for(position, tap.argument)
        case "column", Picking(who) if tap.argument in columns_in_reach(position, subjects_for(position, who)):
            return picking_in_column(position, who, tap.argument)
        case "steer", _:
            deed, _dot, who = tap.argument.partition(".")
            subject = Subject(one_of(Deed, deed), who)
            subject.limit(position)
            return Steering(subject)
        case "flip" | "turn" | "unflip", Steering() as steered:
            return steering.adjusted(position, steered, tap)
        case ("back", Steering(Subject(Deed.MOVE, who))) | ("back", Picking(who, column=str())):
            return picking_for(position, who)
        case "back", _:
            return fresh_mode(update.state)
        case "skip", Picking():
            return None
        case "hint", _:
            return _hint(update, position)
    raise UnknownTap


def _choose(update: Update[Match], picking: Picking, tap: Tap) -> None:
    offer = picking.choices[number_in(range(len(picking.choices)), tap.argument)]
    if picking.column and isinstance(offer.action, Kick) and offer.aim is not Aim.SCORE:
        # A kick can't be undone, and a bare square says too little of it.
        update.controls = Controls(Steering(Subject(Deed.KICK), offer.action.flips))
    else:
        ending_turns.play(update, offer.action)
        if offer.aim is Aim.PASS and update.controls is None:
            update.controls = Controls(passed_to=offer.about)


def _hint(update: Update[Match], position: Position) -> Picking:
    if not update.state.has_coach:
        raise Notice(_("This game has no coach. Against the computer or a guest, you can switch it on under More…"))
    if (hinted := coach.hint(update, position)) is None:
        raise Notice(_("💡 The coach would end the turn here."))
    return hinted


def _to_the_ball(position: Position, who: str) -> Move | Kick | Tackle:
    Subject(Deed.MOVE, who).limit(position)
    if choice := ball_choice(position, who):
        return choice.action
    raise UnknownTap
