"""What Beetle's buttons do. The slash commands come here too."""

import hashlib

from msgspec.structs import replace

from bugbox.bot.chat.screen import DANGER, Blank, Button, Form, Menu, Option, Screen, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice, is_visible, lines, one_line
from bugbox.bot.sessions.game import Opening
from bugbox.bot.sessions.table import STRANGER, Play, Reply, Table
from bugbox.games.beetle import rules
from bugbox.games.beetle.actions import (
    Action,
    AddComputer,
    AddGuest,
    Finish,
    FreeSeat,
    Join,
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
from bugbox.games.beetle.match import LOOKS, MAX_TARGET, Kind, Match, Pace, Stage
from bugbox.games.beetle.parts import TABLES
from bugbox.games.chance import Luck
from bugbox.language import _

LONGEST_GUEST_NAME = 24
_PLAIN_VERBS: dict[str, Action] = {
    "roll": Throw(),
    "round": StartRound(),
    "finish": Finish(),
    "computer": AddComputer(),
}


def favourite_look(user_id: int) -> int:
    """A person gets the same beetle in every game, where it is free."""
    return hashlib.sha256(str(user_id).encode()).digest()[0] % LOOKS


def opening(blank: Match) -> Opening:
    def seat_the_starter(play: Play[Match]) -> None:
        join(play)
        if play.is_direct:
            play.act(AddComputer())

    return Opening(blank, seat_the_starter)


def rematch(table: Table[Match], asker: int) -> Opening:
    """The same rules, computers and own guests. Other people tap Join themselves."""
    old = table.state

    def seat_the_asker(play: Play[Match]) -> None:
        join(play)
        for seat in old.players:
            if seat.kind is Kind.COMPUTER and not play.state.is_full:
                play.act(AddComputer(seat.look))
            elif seat.guardian == asker and not play.state.is_full:
                add_guest(play, table.name(seat.number).display)

    return Opening(Match(variant=old.variant, pace=old.pace, target=old.target), seat_the_asker)


def on_tap(play: Play[Match], tap: Tap) -> Reply:
    match tap.verb:
        case verb if verb in _PLAIN_VERBS:
            play.act(_PLAIN_VERBS[verb])
        case "more":
            return _more(play)
        case "join":
            join(play)
        case "guest" if tap.values:
            add_guest(play, tap.value)
        case "guest":
            _try_out(play, play.seat, AddGuest())
            hint = _("Someone beside you. You tap Roll for them.")
            return Form(_("Add a guest"), tap, [Blank(_("Their name"), LONGEST_GUEST_NAME, hint=hint)])
        case "auto":
            switch_auto(play)
        case "pace":
            play.act(SetPace(one_of(Pace, tap.value)))
        case "length":
            play.act(SetRules(play.state.variant, number_in(range(MAX_TARGET + 1), tap.value) or None))
        case "rules":
            _change_rules(play, tap.value)
        case _:
            _take_away(play, tap)
    return None


def join(play: Play[Match]) -> None:
    if play.seat == STRANGER:
        play.sit(len(play.state.seats))
    play.act(Join(favourite_look(play.user.user_id) if play.user else 0))


def add_guest(play: Play[Match], typed: str) -> None:
    name = one_line(typed)
    if not is_visible(name) or len(name) > LONGEST_GUEST_NAME:
        raise Notice(_("A guest needs a name of 1 to {most} letters.").format(most=LONGEST_GUEST_NAME))
    absent = (one.number for one in play.state.seats if one.guardian == play.seat and not one.present)
    old_seat = next((number for number in absent if play.name(number).display == name), None)
    seat = old_seat or len(play.state.seats)
    play.act(AddGuest(old_seat))
    if play.user:
        play.reserve(seat, play.user._replace(guest_name=name))


def switch_auto(play: Play[Match], on: bool | None = None) -> None:
    is_on = play.state.is_playing(play.seat) and play.state.seats[play.seat].auto
    play.act(SetAuto(not is_on if on is None else on))


def _more(play: Play[Match]) -> Screen:
    match = play.state
    if not (match.is_playing(play.seat) or play.is_moderator):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    seats = [Option(play.name(seat.number).display, str(seat.number)) for seat in match.players]
    leave = Button(_("Leave the game"), play.tap("leave")) if match.is_playing(play.seat) else None
    return Screen(
        [
            None if match.stage is Stage.ROLLING else Menu(_("Free a seat"), play.tap("free"), seats),
            row(leave, Button(_("End the game"), play.tap("end"), DANGER)),
        ]
    )


def _change_rules(play: Play[Match], value: str) -> None:
    variant = play.state.variant
    name, _dot, setting = value.partition(".")
    if value in TABLES:
        variant = replace(variant, table=TABLES[value])
    elif name == "again":
        variant = replace(variant, roll_again=bool(number_in(range(2), setting)))
    elif name == "parts":
        variant = replace(variant, score_by_parts=bool(number_in(range(2), setting)))
    else:
        raise UnknownTap
    play.act(SetRules(variant, play.state.target))


def _take_away(play: Play[Match], tap: Tap) -> None:
    """What costs someone their seat or their game is confirmed first."""
    authority = None if play.is_moderator else play.seat
    match tap.verb:
        case "leave":
            _try_out(play, play.seat, Leave())
            if play.state.stage is Stage.ROLLING:
                play.confirm(tap, _("Leave in the middle of the round? It counts as lost."), _("Leave"))
            play.act(Leave())
        case "free":
            action = FreeSeat(number_in(range(len(play.state.seats)), tap.value))
            _try_out(play, authority, action)
            play.confirm(tap, _("Take {name} out of the game?").format(name=play.bold(action.seat)), _("Free the seat"))
            play.act_for(authority, action)
        case "end":
            stop = Stop(None if play.seat == STRANGER else play.seat)
            _try_out(play, authority, stop)
            warning = _("If you are behind, this round counts as lost for you.")
            is_at_stake = play.state.due and play.state.round_counts and play.state.is_playing(play.seat)
            play.confirm(tap, lines(_("End the game for everyone?"), warning if is_at_stake else ""), _("End the game"))
            play.act_for(authority, stop)
        case _:
            raise UnknownTap


def _try_out(play: Play[Match], seat: int | None, action: Action) -> None:
    """Raise the refusal now, so that nobody is asked about something that they may not do."""
    rules.play(play.state, seat, action, Luck())
