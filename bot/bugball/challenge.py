"""Before the game: the challenge's board, and choosing an opponent."""

from functools import partial

from bugbox.bot.bugball import commentary, giving_up, in_a_series, words
from bugbox.bot.chat.screen import GO, PLAIN, PRIMARY, Block, Button, Buttons, Menu, Option, Picture, Reply, Screen, row
from bugbox.bot.chat.taps import Tap, one_of
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.guests import adding_button, chosen_guest, tap_for
from bugbox.bot.faces.view import View
from bugbox.data.records import Clock
from bugbox.games.bugball import match_rules
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Match, SeatGuest, SetUp
from bugbox.games.chance import Luck
from bugbox.language import _
from bugbox.render.bugball.cards import draw_challenge
from bugbox.sessions import guests
from bugbox.sessions.bugball import seating
from bugbox.sessions.update import Update

COMPUTER_INSTEAD, LEAVE_OPEN = Tap("challenge", "computer"), Tap("challenge", "slow")
"""Under a challenge that has run out."""


def blocks(view: View[Match]) -> list[Block | None]:
    match = view.state
    alt = _("A poster for a game of Bugball, on a field {width} discs wide and {length} long.")
    labels = {SetUp.QUICK: _("Quick start"), SetUp.FULL: _("Full set-up")}
    is_open = not (match.invited or match.is_solo)
    can_begin = view.session.place.has_company or not is_open
    set_ups = _("Quick start deals fair teams and kicks off. In the full set-up you draft and line up yourselves.")
    if not match.is_solo:
        set_ups = " ".join([_("To accept, choose how to begin."), set_ups])
    begin = [
        Button(label, view.choice("join", set_up), GO if set_up is (match.set_up or SetUp.QUICK) else PRIMARY)
        for set_up, label in labels.items()
        if match.set_up in (None, set_up)
    ]
    return [
        Picture(
            partial(draw_challenge, match.field, words.names(view), match.wins),
            alt.format(width=match.field.width, length=match.field.length),
        ),
        lines(
            _call(view).format(name=view.bold(CHALLENGER), opponent=view.address(OPPONENT)),
            in_a_series.standing(view, match.series) if match.series and match.series.games else "",
            _("👥 Someone else would like to play too, in teams.") * match.is_asked_for_teams,
            small(set_ups if match.set_up is None or not match.rematch_of else "") if can_begin else "",
            small("🐌 " + _("Slow: a day a turn")) * (view.session.clock is Clock.SLOW and not match.is_solo),
            *map(small, commentary.clock_lines(view)),
        ),
        words.level_menu(view),
        in_a_series.wins_menu(view),
        Buttons(begin) if can_begin else None,
        row(
            Button(_("Play the computer"), view.tap("computer")) if is_open else None,
            adding_button(view, label=_("Play a guest")) if is_open else None,
        ),
        row(
            Button(_("Decline"), view.tap("leave", giving_up.DECLINE)) if match.invited else None,
            None if match.invited else Button(_("Withdraw"), view.tap("leave")),
            Button(_("Teams"), view.tap("teams"), PRIMARY if match.is_asked_for_teams else PLAIN)
            if view.session.place.has_company and not match.is_solo
            else None,
            Button(_("How to play"), view.tap("how")),
        ),
    ]


def ways_on(view: View[Match]) -> list[Block]:
    """For one that has run out."""
    computer, slow = (tap._replace(session_id=view.session.id) for tap in (COMPUTER_INSTEAD, LEAVE_OPEN))
    buttons = [Button(_("Play the computer"), computer, GO, "🤖")]
    if not view.session.place.has_company:
        return [Buttons(buttons)]
    note = _("{name} can leave it open for three days, as a slow game: a day a turn.")
    buttons.append(Button(_("Leave it open"), slow, PRIMARY, "🐌"))
    return [small(note.format(name=view.bold(CHALLENGER))), Buttons(buttons, per_row=1)]


def _call(view: View[Match]) -> str:
    match = view.state
    if match.computer:
        return _("{name}, choose the computer's level and how to begin.")
    if match.has_guest:
        return _("{name} and {opponent}, choose how to begin. Then pass the phone between turns.")
    if match.series and match.series.games:
        return _("{opponent}, {name} wants to make it best of three!")
    if match.invited:
        return (
            _("🔁 {opponent}, {name} wants a rematch!") if match.rematch_of else _("{opponent}, {name} challenges you!")
        )
    if view.session.place.has_company:
        return _("{name} is looking for an opponent. Who dares?")
    return _("{name}, will you play the computer, or a guest beside you?")


def join(update: Update[Match], set_up: SetUp | None) -> Reply:
    match = update.state
    if update.seat == CHALLENGER and not (match.position or match.is_solo or match.is_break):
        return _while_waiting(words.view_of(update), set_up or SetUp.QUICK)
    seating.accept(update, set_up)
    return None


def seat_computer(update: Update[Match], tap: Tap) -> None:
    """The tap may name a level. If a set-up follows, as in `easy.quick` or `.quick`, the game also begins."""
    level, _dot, set_up = tap.value.partition(".")
    seating.seat_computer(update, one_of(Level, level) if level else None)
    if set_up:
        seating.accept(update, one_of(SetUp, set_up))


def seat_guest(update: Update[Match], tap: Tap) -> Reply:
    # Tried out first, so that nobody types a name for a seat that isn't theirs to give.
    guests.check_allowed(update)
    match_rules.play(update.state, update.seat, SeatGuest(), Luck())
    if not isinstance(name := chosen_guest(update.preferences.guests, tap), str):
        return name
    seating.seat_guest(update, name)
    if set_up := tap.argument.partition(".")[0]:
        seating.accept(update, one_of(SetUp, set_up))
    return None


def _while_waiting(view: View[Match], set_up: SetUp) -> Screen:
    """For whoever taps the green button on their own challenge."""
    if view.state.invited:
        sentence = _("The game begins when {name} taps that button. You can wait, or withdraw and play someone else.")
        return Screen([sentence.format(name=view.bold(OPPONENT)), row(Button(_("Withdraw"), view.tap("leave")))])
    sentence = _("Whom will you play?")
    if view.session.place.has_company:
        sentence = _("The game begins when someone else taps that button. Or begin now, against one of these:")
    computer = Button(_("Play the computer"), view.tap("computer", f".{set_up}"), PRIMARY, "🤖")
    levels = [Option(words.level_label(level), f"{level}.{set_up}") for level in Level]
    guest = Button(_("A guest…"), tap_for(view.tap("guest", set_up)), emoji="👤")
    level_menu = Menu(_("Or choose its level"), view.tap("computer"), levels)
    return Screen([sentence, row(computer), level_menu, row(guest if view.session.allows_guests else None)])
