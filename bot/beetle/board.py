"""Beetle's board message, at each stage of a match."""

from functools import partial

from bugbox.bot.beetle import commentary, looks, words
from bugbox.bot.beetle.leaving import drive_button
from bugbox.bot.chat.screen import GO, PLAIN, PRIMARY, Block, Button, Menu, Option, Picture, Screen, row
from bugbox.bot.chat.words import dotted, lines, small, timestamp
from bugbox.bot.faces.doors import LOOKS, album_button
from bugbox.bot.faces.guests import tap_for
from bugbox.bot.faces.view import View
from bugbox.games.beetle import odds
from bugbox.games.beetle.match import Kind, Match, Pace, Seat, Stage
from bugbox.games.beetle.parts import TABLES
from bugbox.games.beetle.round import Round
from bugbox.language import _, listed
from bugbox.render.beetle.board import draw_board
from bugbox.render.beetle.captions import chance, match_length
from bugbox.render.beetle.chart import draw_odds
from bugbox.render.names import Name

_TARGETS = (1, 2, 3, 5)
_MOST_WAITING_NAMED = 3
Blocks = list[Block | None]


def board(view: View[Match]) -> Screen:
    match, position = view.state, view.state.round
    picture = Picture(partial(draw_board, match, names(view)), commentary.describe(view))
    if match.stage is Stage.LOBBY:
        return Screen([picture, *_lobby(view)])
    if position is None:
        return Screen([lines(f"### {_('Beetle')}", commentary.farewell(view))])
    below = _rolling(view, position, match.due) if match.due else _after_round(view, position)
    return Screen([picture, *below])


def names(view: View[Match]) -> dict[int, Name]:
    return {seat.number: view.name(seat.number) for seat in view.state.seats}


def _lobby(view: View[Match]) -> Blocks:
    match = view.state
    rematch = _("🔁 This is a rematch.") if match.rematch_of else ""
    return [
        lines(
            rematch, _seated(view), commentary.departures(view), _wanting_a_drive(view), _footnote(view), _closes(view)
        ),
        *_seating_buttons(view, Button(_("Start"), view.tap("round"), GO, "▶️")),
        row(drive_button(view)) if match.is_full or any(seat.wants_drive for seat in match.seats) else None,
        _pace_menu(view),
        Menu(
            _("Match length"),
            view.tap("length"),
            [
                Option(match_length(target), str(target or 0), is_chosen=target == match.target)
                for target in (None, *sorted({*_TARGETS, match.target or 1}))
            ],
        ),
        _rules_menu(view),
    ]


def _wanting_a_drive(view: View[Match]) -> str:
    waiting = [view.bold(seat.number) for seat in view.state.seats if seat.wants_drive]
    sentence = _("🙋 Also here, with no seat: {names}. {host}, a Beetle Drive would take everyone.")
    names = listed(waiting[:_MOST_WAITING_NAMED]) + "…" * (len(waiting) > _MOST_WAITING_NAMED)
    return sentence.format(names=names, host=view.bold(view.state.host)) if waiting else ""


def _rolling(view: View[Match], position: Round, due: Seat) -> Blocks:
    match = view.state
    first = _("The first roll of the round goes to {name}.").format(name=view.bold(due.number))
    if match.pace is Pace.QUICK:
        switch = Button(_("Switch to turns"), view.tap("pace", Pace.TURNS))
    else:
        switch = Button(_("Switch to quick pace"), view.tap("pace", Pace.QUICK))
    return [
        lines(commentary.last_rolls(view, position) or first, commentary.long_wait(view, position)),
        lines(commentary.departures(view), commentary.prompt(view, position, due), _footnote(view)),
        row(
            Button(_("Roll a lap") if match.rolls_by_lap else _("Roll"), view.tap("roll"), PRIMARY, "🎲"),
            Button(_("Auto-roll"), view.tap("auto")),
            switch,
            Button(_("More…"), view.tap("more")),
        ),
    ]


def _after_round(view: View[Match], position: Round) -> Blocks:
    match, winner = view.state, position.winner
    call = "" if winner is None else commentary.winners_call(view, position, winner)
    blocks: Blocks = [
        lines(call, commentary.departures(view), commentary.points(view, position)),
        _chart(view, position),
    ]
    if match.stage is Stage.OVER:
        return [
            commentary.farewell(view),
            *blocks,
            _footnote(view),
            row(view.rematch_button(), album_button() if any(seat.points for seat in match.seats) else None),
        ]
    if view.is_archived:
        return [*blocks, _footnote(view)]
    another = Button(_("Another round"), view.tap("round"), GO, "▶️")
    finish = Button(_("Finish"), view.tap("finish"), emoji="🏁") if match.target is None else None
    text = lines(_footnote(view), _closes(view))
    return [*blocks, text, *_seating_buttons(view, another, finish)]


def _chart(view: View[Match], position: Round) -> Picture | None:
    if position.winner is None or position.is_walkover:
        return None
    worst = odds.comeback(odds.chance_history(position), position.winner)
    alt = _("A chart of each player's chance to win, roll by roll. The lowest for {name}, who won, was {chance}.")
    alt = alt.format(name=view.label(position.winner), chance=chance(worst.chance))
    return Picture(partial(draw_odds, view.state, names(view)), alt)


def _seated(view: View[Match]) -> str:
    def label(seat: Seat) -> str:
        if seat.number == view.state.host:
            role = _("{name} (host)")
        else:
            role = {Kind.GUEST: _("{name} (guest)"), Kind.COMPUTER: _("{name} (computer)")}.get(seat.kind, "{name}")
        return role.format(name=view.bold(seat.number))

    return _("At the table: {names}.").format(names=listed(map(label, view.state.players)))


def _footnote(view: View[Match]) -> str:
    return small(dotted(*_unusual_rules(view.state), commentary.counting(view)))


def _unusual_rules(match: Match) -> list[str]:
    """The rules to name under the board: none if they are the usual ones, or in the lobby, whose menus show them."""
    if match.stage is Stage.LOBBY or (match.variant.is_plain and match.target is None):
        return []
    return [*words.rule_names(match), match_length(match.target)]


def _closes(view: View[Match]) -> str:
    deadline = view.session.deadline
    return (
        small(_("If nobody starts a round, the game closes {when}.").format(when=timestamp(deadline)))
        if deadline
        else ""
    )


def _seating_buttons(view: View[Match], *first: Button | None) -> Blocks:
    has_room = not view.state.is_full
    # Join stays at a full table, because a tap on it then offers a drive.
    join = (
        Button(_("Join"), view.tap("join"), PRIMARY if has_room else PLAIN) if view.session.place.has_company else None
    )
    return [
        row(*first, join, Button(_("Leave"), view.tap("leave"))),
        row(
            Button(_("Add computer player"), view.tap("computer"), enabled=has_room),
            Button(_("Add guest"), tap_for(view.tap("guest")), enabled=has_room),
            Button(looks.title(), LOOKS._replace(argument=view.session.game), emoji="🎨"),
            Button(_("More…"), view.tap("more")),
        ),
    ]


def _pace_menu(view: View[Match]) -> Menu:
    hints = {
        Pace.TURNS: _("Everyone taps for their own roll"),
        Pace.QUICK: _("Any player's tap rolls one lap of the table"),
    }
    options = [Option(words.pace_name(pace), pace, hint, pace is view.state.pace) for pace, hint in hints.items()]
    return Menu(_("Pace"), view.tap("pace"), options)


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
        view.tap("rules"),
        options,
    )
