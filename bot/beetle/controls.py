"""What Beetle's buttons do. The slash commands come here too."""

from msgspec.structs import replace

from bugbox.bot.beetle.words import view_of
from bugbox.bot.chat.screen import DANGER, Button, Form, Menu, Option, Reply, Screen, TextField, confirm, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice, is_visible, lines, one_line
from bugbox.games.beetle import rules
from bugbox.games.beetle.actions import (
    Action,
    AddComputer,
    AddGuest,
    Finish,
    FreeSeat,
    Leave,
    NotAllowed,
    Reason,
    SetAuto,
    SetPace,
    SetRules,
    StartRound,
    Stop,
    Throw,
)
from bugbox.games.beetle.match import MAX_TARGET, Match, Pace, Stage
from bugbox.games.beetle.parts import TABLES
from bugbox.games.chance import Luck
from bugbox.games.common import Refused
from bugbox.language import _
from bugbox.sessions.beetle import seating
from bugbox.sessions.snapshot import STRANGER
from bugbox.sessions.update import Update

LONGEST_GUEST_NAME = 24
_PLAIN_VERBS: dict[str, Action] = {
    "roll": Throw(),
    "round": StartRound(),
    "finish": Finish(),
    "computer": AddComputer(),
}
_MOOT = {("roll", None), ("roll", Reason.NO_ROUND), ("round", Reason.ROUND_IN_PROGRESS), ("finish", None)}


def on_tap(update: Update[Match], tap: Tap) -> Reply:
    match tap.verb:
        case verb if verb in _PLAIN_VERBS:
            update.act(_PLAIN_VERBS[verb])
        case "more":
            return _more(update)
        case "join":
            seating.join(update)
        case "guest" if tap.values:
            add_guest(update, tap.value)
        case "guest":
            _try_out(update, update.seat, AddGuest())
            hint = _("Someone beside you. You tap Roll for them.")
            return Form(_("Add a guest"), tap, [TextField(_("Their name"), LONGEST_GUEST_NAME, hint=hint)])
        case "auto":
            switch_auto(update)
        case "pace":
            update.act(SetPace(one_of(Pace, tap.value)))
        case "length":
            update.act(SetRules(update.state.variant, number_in(range(MAX_TARGET + 1), tap.value) or None))
        case "rules":
            _change_rules(update, tap.value)
        case _:
            _take_away(update, tap)
    return None


def is_moot(tap: Tap, refusal: Refused | None) -> bool:
    """A roll just after the round was won, or a start that someone else was quicker with."""
    reason = refusal.reason if isinstance(refusal, NotAllowed) else None
    return (tap.verb, reason) in _MOOT


def add_guest(update: Update[Match], typed: str) -> None:
    name = one_line(typed)
    if not is_visible(name) or len(name) > LONGEST_GUEST_NAME:
        raise Notice(_("A guest needs a name of 1 to {most} letters.").format(most=LONGEST_GUEST_NAME))
    seating.add_guest(update, name)


def switch_auto(update: Update[Match], on: bool | None = None) -> None:
    is_on = update.state.is_playing(update.seat) and update.state.seats[update.seat].auto
    update.act(SetAuto(not is_on if on is None else on))


def _more(update: Update[Match]) -> Screen:
    match, view = update.state, view_of(update)
    if not (match.is_playing(update.seat) or update.is_moderator):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    seats = [Option(view.label(seat.number), str(seat.number)) for seat in match.players]
    leave = Button(_("Leave the game"), view.tap("leave")) if match.is_playing(update.seat) else None
    return Screen(
        [
            None if match.stage is Stage.ROLLING else Menu(_("Free a seat"), view.tap("free"), seats),
            row(leave, Button(_("End the game"), view.tap("end"), DANGER)),
        ]
    )


def _change_rules(update: Update[Match], value: str) -> None:
    variant = update.state.variant
    name, _dot, setting = value.partition(".")
    if value in TABLES:
        variant = replace(variant, table=TABLES[value])
    elif name == "again":
        variant = replace(variant, roll_again=bool(number_in(range(2), setting)))
    elif name == "parts":
        variant = replace(variant, score_by_parts=bool(number_in(range(2), setting)))
    else:
        raise UnknownTap
    update.act(SetRules(variant, update.state.target))


def _take_away(update: Update[Match], tap: Tap) -> None:
    """What costs someone their seat or their game is confirmed first."""
    authority = None if update.is_moderator else update.seat
    match tap.verb:
        case "leave":
            _try_out(update, update.seat, Leave())
            if update.state.stage is Stage.ROLLING:
                confirm(tap, _("Leave in the middle of the round? It counts as lost."), _("Leave"))
            update.act(Leave())
        case "free":
            action = FreeSeat(number_in(range(len(update.state.seats)), tap.value))
            _try_out(update, authority, action)
            confirm(
                tap,
                _("Take {name} out of the game?").format(name=view_of(update).bold(action.seat)),
                _("Free the seat"),
            )
            update.act_for(authority, action)
        case "end":
            stop = Stop(None if update.seat == STRANGER else update.seat)
            _try_out(update, authority, stop)
            warning = _("If you are behind, this round counts as lost for you.")
            is_at_stake = update.state.due and update.state.round_counts and update.state.is_playing(update.seat)
            confirm(tap, lines(_("End the game for everyone?"), warning if is_at_stake else ""), _("End the game"))
            update.act_for(authority, stop)
        case _:
            raise UnknownTap


def _try_out(update: Update[Match], seat: int | None, action: Action) -> None:
    """Raise the refusal now, so that nobody is asked about something that they may not do."""
    rules.play(update.state, seat, action, Luck())
