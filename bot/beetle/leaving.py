"""The More… screen, and its ways to give up a seat or end the game. Each is tried out before the player is asked."""

from bugbox.bot.beetle.words import view_of
from bugbox.bot.chat.screen import DANGER, Button, Menu, Option, Screen, confirm, row
from bugbox.bot.chat.taps import Tap, number_in
from bugbox.bot.chat.words import lines
from bugbox.bot.faces.view import View
from bugbox.games.beetle import rules
from bugbox.games.beetle.actions import Action, FreeSeat, Leave, NotAllowed, Reason, Stop
from bugbox.games.beetle.match import Match, Stage
from bugbox.games.chance import Luck
from bugbox.language import _, listed
from bugbox.sessions.beetle.drive.seating import from_table
from bugbox.sessions.update import STRANGER, Update


def more(update: Update[Match]) -> Screen:
    """The More… screen, with only the choices that this person is allowed."""
    match, view = update.state, view_of(update)
    is_playing = match.is_playing(update.seat)
    if not (is_playing or update.is_moderator):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    is_in_charge = update.is_moderator or update.seat == match.host
    seats = [
        Option(view.label(seat.number), str(seat.number))
        for seat in match.players
        if seat.number != update.seat and (is_in_charge or seat.guardian == update.seat)
    ]
    return Screen(
        [
            f"### {_('Beetle')}",
            Menu(_("Free a seat"), view.tap("free"), seats) if seats and match.stage is not Stage.ROLLING else None,
            row(
                drive_button(view) if is_in_charge and match.stage is Stage.LOBBY else None,
                Button(_("Leave the game"), view.tap("leave")) if is_playing else None,
                Button(_("End the game"), view.tap("end"), DANGER) if is_in_charge else None,
            ),
        ]
    )


def drive_button(view: View[Match]) -> Button:
    return Button(_("Turn it into a Beetle Drive"), view.tap("drive"), emoji="🏁")


def make_drive(update: Update[Match]) -> None:
    from_table(update, _authority(update))


def leave(update: Update[Match], tap: Tap) -> None:
    match, after = update.state, try_out(update, update.seat, Leave())
    guests = [view_of(update).bold(seat.number) for seat in match.players if seat.guardian == update.seat]
    along = _("Your guests leave with you: {names}.").format(names=listed(guests)) if guests else ""
    if match.stage is Stage.ROLLING:
        if update.seat in after.quitters or (after.round_counts and update.seat not in after.excused):
            terms, question = "lost", _("Leave in the middle of the round? It counts as lost.")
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
        else:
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
