"""What a drive's buttons do."""

from collections.abc import Sequence

from bugbox.bot.beetle import calling, sheet
from bugbox.bot.beetle.drive import panels, words
from bugbox.bot.chat.screen import GO, Button, Done, Reply, Screen, confirm
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import Notice, bold, lines
from bugbox.bot.faces import contests, hosting
from bugbox.bot.faces.guests import adding_button, chosen_guest
from bugbox.bot.faces.view import View
from bugbox.games.beetle.call import MakeCall, PlayOn
from bugbox.games.beetle.drive import rules
from bugbox.games.beetle.drive.actions import AddGuest, SetRules
from bugbox.games.beetle.drive.seating import kept_out
from bugbox.games.beetle.drive.state import MAX_ROUNDS, Drive, Stage
from bugbox.games.beetle.parts import TABLES
from bugbox.games.chance import Luck
from bugbox.games.common import Refused
from bugbox.games.contest import Leave, NotAllowed, Reason
from bugbox.language import _
from bugbox.sessions.beetle.drive import rulebook, seating
from bugbox.sessions.contests import authority
from bugbox.sessions.guests import check_allowed, seated
from bugbox.sessions.update import Update


def on_tap(update: Update[Drive], tap: Tap) -> Reply:
    drive = update.state
    match tap.verb:
        case "roll" if drive.is_playing(update.seat):
            rulebook.roll(update)
        case "join" | "roll":
            return _join(update)
        case "start" if not (hosting.is_in_charge(update) or drive.is_playing(update.seat)):
            seating.join(update)
            return Screen([_("You're in. Nothing more to do until it begins.")])
        case "start":
            hosting.start(update)
        case "mine":
            # Boards that were posted before Draw mine have this button.
            return sheet.screen(words.view_of(update), update.seat, tap.value)
        case calling.CALL:
            _call(update)
        case calling.PLAY_ON:
            if drive.uncalled:
                update.act(PlayOn())
        case "guest":
            return _add_guest(update, tap)
        case "computer":
            seating.add_computer(update)
        case "options":
            return panels.options(update)
        case "rounds" | "table":
            update.act_for(authority(update), _rules_with(drive, tap))
            return panels.options(update) if tap.argument == hosting.ON_THE_PANEL else None
        case _:
            return _under_more(update, tap)
    return None


def _call(update: Update[Drive]) -> None:
    if update.state.uncalled:
        if update.seat not in update.state.may_call:
            raise Notice(calling.not_yours(words.view_of(update), words.to_call(update.state)))
        update.act(MakeCall())


def is_moot(tap: Tap, refusal: Refused | None) -> bool:
    return hosting.is_moot(tap, refusal) or (refusal is None and tap.verb in (calling.CALL, calling.PLAY_ON))


def _rules_with(drive: Drive, tap: Tap) -> SetRules:
    if tap.verb == "rounds":
        return SetRules(drive.table, number_in(range(1, MAX_ROUNDS + 1), tap.value))
    if tap.value not in TABLES:
        raise UnknownTap
    return SetRules(TABLES[tap.value], drive.rounds)


def ways_on(refusal: Refused, view: View[Drive]) -> Sequence[Button | None]:
    reason = refusal.reason if isinstance(refusal, NotAllowed) else None
    if reason is Reason.TOO_FEW:
        computer = Button(_("Add computer player"), view.tap("computer"), emoji="🤖")
        return [computer, adding_button(view, "👤")]
    if reason is Reason.NOT_A_PLAYER and not kept_out(view.state, len(view.state.seats)):
        return [Button(_("Join"), view.tap("join"), GO)]
    return contests.ways_on(refusal, view)


def _under_more(update: Update[Drive], tap: Tap) -> Reply:
    drive, view = update.state, words.view_of(update)
    match tap.verb:
        case hosting.HEADLINE:
            return hosting.headline(update, view, tap) or panels.options(update)
        case "more":
            return panels.more(update)
        case "leave":
            update.act(Leave())
            if drive.has_begun and drive.stage is not Stage.OVER:
                stakes = _("Points from finished rounds stay in the list, but only a player can be champion.")
                away = _("You needn't leave to take a break: one tap in a round is enough to score in it.")
                confirm(tap, lines(_("Leave the drive?"), stakes, away * (len(drive.people) > 1)), _("Leave"))
            return Done(_("You have left the game."))
        case "remove":
            has_a_title = len(drive.people) > 1 or not drive.is_family
            return hosting.remove(update, view, tap, lambda after: after.seats, has_a_title=has_a_title)
        case "end":
            return hosting.end(update, tap, _("It then has no champion.") * drive.has_begun)
    raise UnknownTap


def _join(update: Update[Drive]) -> Reply:
    seating.join(update)
    if not update.state.has_begun:
        return Done(_("You're in. Nothing more to do until it begins."))
    sentence = _("You're in, from round {number}. Tap Roll when it begins.")
    if update.state.is_last_round:
        return Screen([_("You're back with your points, and can be champion.")])
    return Screen([sentence.format(number=update.state.round_number + 1)])


def _add_guest(update: Update[Drive], tap: Tap) -> Reply:
    # Tried out first, so that nobody types a name for a place that they can't have.
    check_allowed(update)
    rules.play(update.state, update.seat, AddGuest(0, 0), Luck())
    seating.check_may_bring(update)
    if not isinstance(
        name := chosen_guest(update.preferences.guests, tap, seated(update, update.state.is_playing)), str
    ):
        return name
    seating.add_guest(update, name)
    return Done(_("{name} has a seat.").format(name=bold(name)))
