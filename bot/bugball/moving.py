"""The taps that choose a move, a kick or a tackle. Games and puzzles share them."""

from collections.abc import Callable

from bugbox.bot.bugball import steering
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.games.bugball.actions import Kick, Move, Tackle
from bugbox.games.bugball.choices import Aim, ball_choice
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.sessions.bugball.choosing import (
    Aiming,
    Controls,
    Mode,
    Picking,
    Placing,
    Playable,
    Steering,
    fresh_mode,
    mode_of,
    picking_for,
    picking_in_column,
)
from bugbox.sessions.bugball.offers.squares import columns_in_reach
from bugbox.sessions.bugball.offers.subject import Deed, Subject, subject_of, subjects_for


def on_tap(board: Playable, position: Position, tap: Tap, play: Callable[[Move | Kick | Tackle], object]) -> None:
    """A tap either changes the board's controls, or completes an action, which is given to `play`."""
    match tap.verb, mode_of(board.controls):
        case "ball", _:
            Subject(Deed.MOVE, tap.argument).limit(position)
            if (choice := ball_choice(position, tap.argument)) is None:
                raise UnknownTap
            play(choice.action)
        case "choose", Picking(choices=choices, column=column):
            offer = choices[number_in(range(len(choices)), tap.argument)]
            if column and isinstance(offer.action, Kick) and offer.aim is not Aim.SCORE:
                # A kick can't be undone, so one that was chosen by its square alone is first shown, to be confirmed.
                board.controls = Controls(Steering(Subject(Deed.KICK), offer.action.flips))
            else:
                play(offer.action)
                if offer.aim is Aim.PASS and board.controls is None:
                    board.controls = Controls(passed_to=offer.about)
        case "confirm", Steering(subject, flips) if flips:
            play(subject.action(flips))
        case _, mode:
            board.controls = Controls(_next_mode(board.state, position, mode, tap))


def _next_mode(state: Match, position: Position, mode: Mode, tap: Tap) -> Mode:
    match tap.verb, mode:
        case "who", _:
            Subject(Deed.MOVE, tap.argument).limit(position)
            return picking_for(position, tap.argument)
        case "column", Picking(who) if tap.argument in columns_in_reach(position, subjects_for(position, who)):
            return picking_in_column(position, who, tap.argument)
        case "column", Aiming(who, subject) if tap.argument in columns_in_reach(position, [subject]):
            return picking_in_column(position, who, tap.argument, subject)
        case "square", Picking(who) | Aiming(who):
            if (subject := _subject(position, tap)) in subjects_for(position, who):
                return Aiming(who, subject)
        case "steer", _:
            return Steering(_subject(position, tap))
        case "flip" | "turn" | "unflip", Steering() as steered:
            return steering.adjusted(position, steered, tap)
        case "back", Picking(who, choices, column=str()) if choices and tap.argument:
            return Aiming(who, subject_of(choices[0].action))
        case "back", Placing(column=str()) if tap.argument:
            return Placing(())
        case "back", Steering(Subject(Deed.MOVE, who)) | Aiming(who) | Picking(who, column=str()):
            return picking_for(position, who)
        case "back", _:
            return fresh_mode(state)
        case "skip", Picking():
            return None
    raise UnknownTap


def _subject(position: Position, tap: Tap) -> Subject:
    """Raises `Illegal` if it can't be flipped now."""
    deed, _dot, who = tap.argument.partition(".")
    subject = Subject(one_of(Deed, deed), who)
    subject.limit(position)
    return subject
