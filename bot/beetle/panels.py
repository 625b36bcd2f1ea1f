"""Beetle's private panels: More…, the lobby's options, and how a round went."""

from functools import partial
from typing import Any

from bugbox.bot.beetle import commentary, notes, words
from bugbox.bot.chat.screen import (
    DANGER,
    MORE_VERB,
    Button,
    Menu,
    Option,
    Picture,
    Screen,
    back_button,
    menu_button,
    row,
)
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.contests import options_button
from bugbox.bot.faces.doors import SHEET
from bugbox.bot.faces.footnotes import footnotes
from bugbox.bot.faces.guests import adding_button, list_button
from bugbox.bot.faces.hosting import ON_THE_PANEL
from bugbox.bot.faces.view import View
from bugbox.games.beetle import odds
from bugbox.games.beetle.actions import NotAllowed, Reason
from bugbox.games.beetle.match import Match, Pace, Stage
from bugbox.games.beetle.parts import TABLES
from bugbox.language import _
from bugbox.render.beetle.captions import chance, match_length
from bugbox.render.beetle.chart import draw_odds
from bugbox.sessions.contests import may_host
from bugbox.sessions.update import Update

_TARGETS = (1, 2, 3, 5)


def more(update: Update[Match]) -> Screen:
    """With only the choices that this person is allowed."""
    match, view = update.state, words.view_of(update)
    is_playing = match.is_playing(update.seat)
    if not (is_playing or update.is_moderator):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    is_in_charge = update.is_moderator or update.seat == match.host
    seats = [
        Option(view.label(seat.number), str(seat.number))
        for seat in match.players
        if seat.number != update.seat and (is_in_charge or seat.guardian == update.seat)
    ]
    is_between = is_playing and match.stage is Stage.BETWEEN
    host = _("The host is {host}.").format(host=view.bold(match.host))
    return Screen(
        [
            lines(f"### {_('Beetle')}", host, small(commentary.points(view)), footnotes(notes.of(view), 11)),
            Menu(_("Free a seat"), view.tap("free"), seats) if seats and match.stage is not Stage.ROLLING else None,
            row(*adding_buttons(view)) if is_between else None,
            row(options_button(view)) if is_playing and match.stage is Stage.LOBBY else None,
            row(drive_button(view)) if is_in_charge and may_host(update.actor) and match.stage is Stage.LOBBY else None,
            row(
                Button(_("Leave the game"), view.tap("leave", MORE_VERB)) if is_playing else None,
                Button(_("End the game"), view.tap("end", MORE_VERB), DANGER) if is_in_charge else None,
            ),
            row(list_button(view), menu_button()),
        ]
    )


def adding_buttons(view: View[Match]) -> list[Button | None]:
    has_room = not view.state.is_full
    return [
        Button(_("Add computer player"), view.tap("computer"), enabled=has_room),
        adding_button(view, enabled=has_room),
    ]


def drawing_button(view: View[Any]) -> Button:
    return Button(_("Draw mine"), SHEET._replace(session_id=view.session.id), emoji="🎨")


def drive_button(view: View[Match]) -> Button:
    return Button(_("Turn it into a Beetle Drive"), view.tap("drive"), emoji="🏁")


def details(view: View[Match]) -> Screen:
    """The last round's chart, the points, and every note that the board may have had no room for."""
    match = view.state
    call = commentary.winners_call(view, match.round) if match.round else ""
    points = small(commentary.points(view))
    way_back = menu_button() if match.stage is Stage.OVER else back_button(view.tap("more"))
    text = lines(call, points, footnotes(notes.of(view), 9)) or _("The round was not finished.")
    return Screen([chart(view), text, row(list_button(view), way_back)])


def has_chart(match: Match) -> bool:
    position = match.round
    return position is not None and position.winner is not None and not (position.is_walkover or match.is_family)


def chart(view: View[Match]) -> Picture | None:
    position = view.state.round
    if position is None or position.winner is None or not has_chart(view.state):
        return None
    worst = odds.comeback(odds.chance_history(position), position.winner)
    alt = _("A chart of each player's chance to win, roll by roll. The lowest for {name}, who won, was {chance}.")
    alt = alt.format(name=view.label(position.winner), chance=chance(worst.chance))
    return Picture(partial(draw_odds, view.state, words.names(view)), alt)


def options(update: Update[Match]) -> Screen:
    match, view = update.state, words.view_of(update)
    if not match.is_playing(update.seat):
        raise NotAllowed(Reason.NOT_A_PLAYER)
    is_open = match.stage is Stage.LOBBY
    return Screen(
        [
            lines(f"### {_('Beetle')}", small(_("A choice takes effect at once."))),
            _pace_menu(view),
            _length_menu(view) if is_open else None,
            _rules_menu(view) if is_open else None,
            row(back_button(view.tap("more"))),
        ]
    )


def _length_menu(view: View[Match]) -> Menu:
    chosen = view.state.target
    targets = (None, *sorted({*_TARGETS, chosen or 1}))
    lengths = [Option(match_length(target), str(target or 0), is_chosen=target == chosen) for target in targets]
    return Menu(_("Match length"), view.tap("length", ON_THE_PANEL), lengths)


def _pace_menu(view: View[Match]) -> Menu:
    hints = {
        Pace.TURNS: _("Everyone taps for their own roll"),
        Pace.QUICK: _("Any player's tap rolls one lap of the table"),
    }
    options = [Option(words.pace_name(pace), pace, hint, pace is view.state.pace) for pace, hint in hints.items()]
    return Menu(_("Pace"), view.tap("pace", ON_THE_PANEL), options)


def _rules_menu(view: View[Match]) -> Menu:
    variant = view.state.variant

    def option(label: str, hint: str, is_on: bool, value: str) -> Option:
        return Option(f"✓ {label}" if is_on else label, value, hint)

    again, parts = variant.roll_again, variant.score_by_parts
    options = [
        *(
            option(words.table_name(one), words.table_hint(one), one == variant.table, name)
            for name, one in TABLES.items()
        ),
        option(_("Roll again"), _("Whoever draws a part rolls again"), again, f"again.{int(not again)}"),
        option(_("Score by parts"), _("A point for each part drawn"), parts, f"parts.{int(not parts)}"),
    ]
    return Menu(
        _("Rules: {names}").format(names=", ".join(words.rule_names(view.state))),
        view.tap("rules", ON_THE_PANEL),
        options,
    )
