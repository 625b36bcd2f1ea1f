"""What the board of a cup's match says, beside what every game's does."""

from bugbox.bot.chat.screen import Block, Button, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import dotted, small
from bugbox.bot.faces.view import View
from bugbox.games.bugball.match import Cause, Match
from bugbox.games.bugball.position import Ending
from bugbox.language import _, ngettext
from bugbox.render.bugball.cup.rounds import name_before_the_final
from bugbox.sessions.bugball.cup.seating import KEY

_WARNING_TURNS = 10


def is_just_opened(view: View[Match]) -> bool:
    """Whether this board calls both players to a match that has just been opened, or moved to a new place."""
    board = view.session.board
    return view.state.cup is not None and board.must_notify and len(board.notify_seats) > 1


def heading(view: View[Match]) -> str:
    if (cup := view.state.cup) is None:
        return ""
    return dotted(_("🏆 Cup"), name_before_the_final(cup.rounds_to_go), _("Second game") if cup.is_replay else "")


def turns_left(view: View[Match]) -> str:
    cup, position = view.state.cup, view.state.position
    if cup is None or position is None or (left := cup.turn_limit - position.turn_number + 1) > _WARNING_TURNS:
        return ""
    limit = ngettext("A draw if {count} more turn brings no goal", "A draw if {count} more turns bring no goal", left)
    return limit.format(count=left)


def stakes(view: View[Match]) -> str:
    return _("🏆 Whoever loses, or runs out of time, is out.") if view.state.cup else ""


def stakes_of_a_draw(view: View[Match]) -> str:
    if (cup := view.state.cup) is None:
        return ""
    if view.state.series:
        return _("🏆 A drawn match goes to the better seed: {name}.").format(name=view.bold(cup.better_seed))
    if cup.is_replay:
        sentence = _("🏆 A second draw goes to the better seed, by rating and then by lot: {name}.")
        return sentence.format(name=view.bold(cup.better_seed))
    return _("🏆 After a draw you play once more, and the other one starts.")


def bracket_elsewhere(view: View[Match]) -> str | None:
    """A link to the channel that has the bracket. None if the match is played in that same channel."""
    channel_id = view.session.parent_channel_id
    return None if channel_id in (None, view.session.place.channel_id) else f"<#{channel_id}>"


def way_to_the_cup(view: View[Match]) -> list[Block]:
    """How to reach the cup's own menu. It goes under a match's More…, where people look for a way to leave."""
    session = view.session
    if session.parent_id is None:
        return []
    if channel := bracket_elsewhere(view):
        sentence = _("To leave the cup, remove a player or end it, use Cup menu… on the bracket in {channel}.")
        return [small(sentence.format(channel=channel))]
    return [row(menu_button(session.parent_id))]


def menu_button(cup_id: int) -> Button:
    return Button(_("Cup menu…"), Tap(KEY, "more", session_id=cup_id), emoji="🏆")


def what_follows(view: View[Match]) -> str:
    match, channel = view.state, bracket_elsewhere(view)
    outcome = match.position.outcome if match.position else None
    if match.cup is None or match.has_next_game:
        return ""
    series = match.series_now
    winning = series.winner if series else outcome.winner if outcome else None
    if match.cup.cut_short is Cause.CUP_ENDED:
        told = _("🏆 The cup was ended, and has no champion.")
    elif outcome is None:
        told = _("The cup's bracket shows what comes next.")
    elif winning is None:
        told = stakes_of_a_draw(view)
    else:
        sentence = _("🏆 {name} goes through.") if match.cup.rounds_to_go else _("🏆 {name} has won the final.")
        if match.cup.cut_short and outcome.ending is Ending.RESIGNED:
            sentence = _("🚪 {other} resigned by removing {name} from the cup, so both are out.")
        winner = match.seat_of(winning)
        told = sentence.format(name=view.bold(winner), other=view.bold(1 - winner))
    return small(f"{told} {channel}" if channel else told)
