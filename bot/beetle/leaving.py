"""The ways to give up a seat or end the game. Each is tried out before the player is asked."""

from bugbox.bot.beetle.words import view_of
from bugbox.bot.chat.screen import confirm
from bugbox.bot.chat.taps import Tap, number_in
from bugbox.bot.chat.words import lines
from bugbox.bot.faces.footnotes import few_of
from bugbox.games.beetle import rules
from bugbox.games.beetle.actions import Action, FreeSeat, Leave, NotAllowed, Reason, Stop
from bugbox.games.beetle.match import Match, Stage
from bugbox.games.chance import Luck
from bugbox.language import _
from bugbox.sessions.beetle.drive.seating import from_table
from bugbox.sessions.update import STRANGER, Update


def make_drive(update: Update[Match]) -> None:
    from_table(update, _authority(update))


def leave(update: Update[Match], tap: Tap) -> None:
    match, after = update.state, try_out(update, update.seat, Leave())
    guests = [seat.number for seat in match.players if seat.guardian == update.seat]
    along = _("Your guests leave with you: {names}.").format(names=few_of(view_of(update), guests)) if guests else ""
    if match.stage is Stage.ROLLING:
        if update.seat in after.quitters or (after.round_counts and update.seat not in after.excused):
            terms, question = "lost", _("Leave in the middle of the round? It counts as lost.")
        elif match.is_family:
            terms, question = "free", _("Leave in the middle of the round?")
        else:
            terms, question = "free", _("Leave in the middle of the round? It won't count for you.")
        confirm(tap, lines(question, along, _unfinished(after)), _("Leave"), terms)
    elif match.stage is Stage.BETWEEN and after.stage is Stage.OVER:
        confirm(tap, lines(_("Leave the match?"), _unfinished(after)), _("Leave"), "last")
    elif match.stage is Stage.BETWEEN and match.target is not None:
        question = _("Leave before the match is decided? Your points wait, but you can't win it unless you come back.")
        confirm(tap, lines(question, along), _("Leave"), "between")
    update.act(Leave())


def free_seat(update: Update[Match], tap: Tap) -> None:
    authority, action = _authority(update), FreeSeat(number_in(range(len(update.state.seats)), tap.value))
    after = try_out(update, authority, action)
    question = _("Take {name} out of the game?").format(name=view_of(update).bold(action.seat))
    confirm(tap, lines(question, _unfinished(after)), _("Free the seat"))
    update.act_for(authority, action)


def end(update: Update[Match], tap: Tap) -> None:
    authority, stop = _authority(update), Stop(None if update.seat == STRANGER else update.seat)
    after = try_out(update, authority, stop)
    terms, stakes = "free", ""
    if update.state.stage is Stage.ROLLING and update.state.is_playing(update.seat):
        if update.seat in after.quitters or any(result.seat == update.seat for result in rules.results(after)):
            terms, stakes = "lost", _("You are behind, so this round counts as lost for you.")
        elif not update.state.is_family:
            stakes = _("This round won't count for you.")
    confirm(tap, lines(_("End the game for everyone?"), stakes, _unfinished(after)), _("End the game"), terms)
    update.act_for(authority, stop)


def try_out(update: Update[Match], seat: int | None, action: Action) -> Match:
    """Play the action without storing it, so that nobody is asked to confirm what the rules would refuse."""
    return rules.play(update.state, seat, action, Luck()).match


def _authority(update: Update[Match]) -> int | None:
    if update.is_moderator:
        return None
    if not update.state.is_playing(update.seat):
        # The rules would tell them to join, but joining would not make them the host.
        raise NotAllowed(Reason.NOT_THE_HOST)
    return update.seat


def _unfinished(after: Match) -> str:
    return _("The match then ends unfinished, with no winner.") if after.round and after.is_unfinished else ""
