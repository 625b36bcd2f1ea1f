"""The last turn as an animation, for whoever asks."""

from functools import partial, reduce

from msgspec.structs import replace

from bugbox.bot.bugball import story, words
from bugbox.bot.bugball.how_to_play import FROM_MORE
from bugbox.bot.chat.screen import Button, Picture, Screen, back_button, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import Notice, small
from bugbox.bot.faces.doors import SHOW
from bugbox.bot.faces.view import View
from bugbox.games.bugball.events import Crawled, Event, Kicked, Moved, Pushed, Returned, TurnPassed
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.language import _
from bugbox.render.bugball.replay import animate


def can_be_watched(match: Match) -> bool:
    return any(isinstance(event, Moved) for event in match.last_turn)


def last_turn(view: View[Match], tap: Tap) -> Screen:
    match = view.state
    if match.position is None or not can_be_watched(match):
        raise Notice(_("Nobody moved in the last turn, so there is nothing to watch."))
    start = reduce(_before, reversed(match.last_turn + match.this_turn), match.position)
    told = story.told(start.field, match.last_turn)
    alt = " ".join([_("An animation of the last turn."), *told])
    return Screen(
        [
            Picture(partial(animate, start, match.last_turn, words.names(view)), alt, is_animated=True),
            small(" ".join(told)),
            row(back_button(view.tap("more")) if tap.argument == FROM_MORE else Button(_("Show the board"), SHOW)),
        ]
    )


def _before(position: Position, event: Event) -> Position:
    def put_back(who: str, at: Point | None) -> Position:
        piece = position.piece(who)
        return position.with_piece(replace(piece, at=at, moved=False)) if piece else position

    match event:
        case Returned():
            return put_back(event.who, None)
        case Moved():
            return put_back(event.who, event.path[0])
        case Pushed():
            return put_back(event.whom, event.path[0])
        case Kicked() | Crawled():
            return replace(position, ball=event.path[0])
        case TurnPassed():
            return replace(position, turn=event.to.other, turn_number=position.turn_number - 1, contact=None)
    return position
