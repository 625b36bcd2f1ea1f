"""What Beetle's buttons do. The slash commands come here too."""

from msgspec.structs import replace

from bugbox.bot.beetle import leaving, panels
from bugbox.bot.beetle.calling import CALL, PLAY_ON
from bugbox.bot.beetle.words import view_of
from bugbox.bot.chat.screen import Done, Reply, Screen
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import bold
from bugbox.bot.faces.guests import chosen_guest
from bugbox.bot.faces.hosting import ON_THE_PANEL
from bugbox.games.beetle.actions import (
    Action,
    AddGuest,
    Finish,
    NotAllowed,
    Reason,
    SetAuto,
    SetPace,
    SetRules,
    StartRound,
    Throw,
)
from bugbox.games.beetle.call import MakeCall, PlayOn
from bugbox.games.beetle.match import MAX_TARGET, Match, Pace, Stage
from bugbox.games.beetle.parts import TABLES
from bugbox.games.common import Refused
from bugbox.language import _
from bugbox.sessions.beetle import seating
from bugbox.sessions.guests import check_allowed, seated
from bugbox.sessions.update import Update

_PLAIN_VERBS: dict[str, Action] = {
    "roll": Throw(),
    "round": StartRound(),
    "finish": Finish(),
    CALL: MakeCall(),
    PLAY_ON: PlayOn(),
}
_MOOT = {
    *((verb, None) for verb in ("roll", "finish", CALL, PLAY_ON)),
    ("roll", Reason.NO_ROUND),
    ("roll", Reason.MATCH_OVER),
    ("round", Reason.ROUND_IN_PROGRESS),
    (CALL, Reason.NO_CALL),
    (PLAY_ON, Reason.NO_CALL),
}


def on_tap(update: Update[Match], tap: Tap) -> Reply:
    match tap.verb:
        case "round" if _is_newcomer(update):
            # A newcomer's tap only seats them, since those at the table may be waiting for more players.
            seating.join(update)
            return Screen([_("You have a seat now. Tap the green button again when everyone is here.")])
        case verb if verb in _PLAIN_VERBS:
            update.act(_PLAIN_VERBS[verb])
        case "more":
            return panels.more(update)
        case "join":
            if update.state.is_full and not update.state.is_playing(update.seat):
                # Say "full" even in mid-round, since waiting for the round to end would free no seat.
                raise NotAllowed(Reason.TABLE_FULL)
            seating.join(update)
            return Done(_("You have a seat."))
        case "computer":
            seating.add_computer(update)
        case "race":
            seating.race_the_computer(update)
        case "guest":
            return _add_guest(update, tap)
        case "auto":
            switch_auto(update)
        case "details":
            return panels.details(view_of(update))
        case "options" | "pace" | "length" | "rules":
            return _change_options(update, tap)
        case _:
            return _change_seats(update, tap)
    return None


def _change_options(update: Update[Match], tap: Tap) -> Reply:
    match tap.verb:
        case "pace":
            update.act(SetPace(one_of(Pace, tap.value)))
        case "length":
            update.act(SetRules(update.state.variant, number_in(range(MAX_TARGET + 1), tap.value) or None))
        case "rules":
            _change_rules(update, tap.value)
    return panels.options(update) if tap.verb == "options" or tap.argument == ON_THE_PANEL else None


def _change_seats(update: Update[Match], tap: Tap) -> Reply:
    match tap.verb:
        case "leave":
            leaving.leave(update, tap)
            return Done(_("You have left the game."))
        case "free":
            leaving.free_seat(update, tap)
            return Done(_("The seat is free."))
        case "end":
            leaving.end(update, tap)
            return Done(_("You have ended it."))
        case "drive":
            leaving.make_drive(update)
        case "ask_drive":
            seating.ask_for_drive(update)
            return Screen([_("The lobby now shows that you asked. If it becomes a drive, you're in.")])
        case _:
            raise UnknownTap
    return None


def _add_guest(update: Update[Match], tap: Tap) -> Reply:
    check_allowed(update)
    leaving.try_out(update, update.seat, AddGuest())
    if not isinstance(
        name := chosen_guest(update.preferences.guests, tap, seated(update, update.state.is_playing)), str
    ):
        return name
    seating.add_guest(update, name)
    return Done(_("{name} has a seat.").format(name=bold(name)))


def _is_newcomer(update: Update[Match]) -> bool:
    match = update.state
    return match.stage is not Stage.ROLLING and not (match.is_playing(update.seat) or match.is_full)


def is_moot(tap: Tap, refusal: Refused | None) -> bool:
    """Whether a tap came too late to matter: a roll after the round was won, or a start that someone else made."""
    reason = refusal.reason if isinstance(refusal, NotAllowed) else None
    return (tap.verb, reason) in _MOOT


def switch_auto(update: Update[Match], on: bool | None = None) -> None:
    is_on = update.state.is_playing(update.seat) and update.state.seats[update.seat].auto
    update.act(SetAuto(not is_on if on is None else on))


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
