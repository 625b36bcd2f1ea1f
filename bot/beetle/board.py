"""Beetle's board message, at each stage of a match."""

from functools import partial

from bugbox.bot.beetle import commentary, words
from bugbox.bot.chat.screen import GO, PRIMARY, Block, Button, Menu, Option, Picture, Screen, row
from bugbox.bot.chat.words import dotted, lines, small, timestamp
from bugbox.bot.sessions.table import Table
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
Blocks = list[Block | None]


def board(table: Table[Match]) -> Screen:
    match, position = table.state, table.state.round
    picture = Picture(partial(draw_board, match, names(table)), commentary.describe(table))
    if match.stage is Stage.LOBBY:
        return Screen([picture, *_lobby(table)])
    if position is None:
        return Screen([lines(f"### {_('Beetle')}", commentary.farewell(table))])
    below = _rolling(table, position, match.due) if match.due else _after_round(table, position)
    return Screen([picture, *below])


def names(table: Table[Match]) -> dict[int, Name]:
    return {seat.number: table.name(seat.number) for seat in table.state.seats}


def _lobby(table: Table[Match]) -> Blocks:
    match = table.state
    return [
        lines(_seated(table), _footnote(table), _closes(table)),
        *_seating_buttons(table, Button(_("Start"), table.tap("round"), GO, "▶️")),
        _pace_menu(table),
        Menu(
            _("Match length"),
            table.tap("length"),
            [
                Option(match_length(target), str(target or 0), is_chosen=target == match.target)
                for target in (None, *sorted({*_TARGETS, match.target or 1}))
            ],
        ),
        _rules_menu(table),
    ]


def _rolling(table: Table[Match], position: Round, due: Seat) -> Blocks:
    match = table.state
    first = _("The first roll of the round goes to {name}.").format(name=table.bold(due.number))
    other_pace = Pace.TURNS if match.pace is Pace.QUICK else Pace.QUICK
    return [
        lines(commentary.last_rolls(table, position) or first, commentary.long_wait(table, position)),
        lines(commentary.prompt(table, due), small(dotted(*_unusual_rules(match)))),
        row(
            Button(_("Roll a lap") if match.rolls_by_lap else _("Roll"), table.tap("roll"), PRIMARY, "🎲"),
            Button(_("Auto-roll"), table.tap("auto")),
            Button(words.pace_name(other_pace), table.tap("pace", other_pace)),
            Button(_("More…"), table.tap("more")),
        ),
    ]


def _after_round(table: Table[Match], position: Round) -> Blocks:
    match, winner = table.state, position.winner
    call = "" if winner is None else commentary.winners_call(table, position, winner)
    blocks: Blocks = [lines(call, commentary.points(table)), _chart(table, position)]
    if match.stage is Stage.OVER:
        return [commentary.farewell(table), *blocks, _footnote(table), row(table.rematch_button())]
    if table.is_keepsake:
        return [*blocks, _footnote(table)]
    another = Button(_("Another round"), table.tap("round"), GO, "▶️")
    finish = Button(_("Finish"), table.tap("finish"), emoji="🏁") if match.target is None else None
    text = lines(_footnote(table), _closes(table))
    return [*blocks, text, *_seating_buttons(table, another, finish)]


def _chart(table: Table[Match], position: Round) -> Picture | None:
    if position.winner is None or position.is_walkover:
        return None
    worst = odds.comeback(odds.chance_history(position), position.winner)
    alt = _("A chart of each player's chance to win, roll by roll. The lowest for {name}, who won, was {chance}.")
    alt = alt.format(name=table.name(position.winner).display, chance=chance(worst.chance))
    return Picture(partial(draw_odds, table.state, names(table)), alt)


def _seated(table: Table[Match]) -> str:
    def label(seat: Seat) -> str:
        if seat.number == table.state.host:
            role = _("{name} (host)")
        else:
            role = {Kind.GUEST: _("{name} (guest)"), Kind.COMPUTER: _("{name} (computer)")}.get(seat.kind, "{name}")
        return role.format(name=table.bold(seat.number))

    return _("At the table: {names}.").format(names=listed(map(label, table.state.players)))


def _footnote(table: Table[Match]) -> str:
    match = table.state
    looks_ahead = match.stage is Stage.BETWEEN and not table.is_keepsake
    counts = match.round_counts and not (looks_ahead and len(match.people) < 2)
    warning = _("With fewer than two people, it doesn't count for the leaderboard.")
    if looks_ahead and not match.round_counts and len(match.people) >= 2:
        warning = _("That round had fewer than two people and didn't count. The next one will.")
    return small(dotted(*_unusual_rules(match), "" if counts else warning))


def _unusual_rules(match: Match) -> list[str]:
    """The lobby's menus show them already."""
    if match.stage is Stage.LOBBY or (match.variant.is_plain and match.target is None):
        return []
    return [*words.rule_names(match), match_length(match.target)]


def _closes(table: Table[Match]) -> str:
    deadline = table.session.deadline
    return (
        small(_("If nobody starts a round, the game closes {when}.").format(when=timestamp(deadline)))
        if deadline
        else ""
    )


def _seating_buttons(table: Table[Match], *first: Button | None) -> Blocks:
    join = None if table.is_direct else Button(_("Join"), table.tap("join"), PRIMARY)
    has_room = not table.state.is_full
    return [
        row(*first, join, Button(_("Leave"), table.tap("leave"))),
        row(
            Button(_("Add computer player"), table.tap("computer"), enabled=has_room),
            Button(_("Add guest"), table.tap("guest"), enabled=has_room),
            Button(_("More…"), table.tap("more")),
        ),
    ]


def _pace_menu(table: Table[Match]) -> Menu:
    hints = {
        Pace.TURNS: _("Everyone taps for their own roll"),
        Pace.QUICK: _("Any player's tap rolls one lap of the table"),
    }
    options = [Option(words.pace_name(pace), pace, hint, pace is table.state.pace) for pace, hint in hints.items()]
    return Menu(_("Pace"), table.tap("pace"), options)


def _rules_menu(table: Table[Match]) -> Menu:
    variant = table.state.variant

    def option(label: str, hint: str, is_on: bool, value: str) -> Option:
        return Option(f"✓ {label}" if is_on else label, value, hint)

    hints = {
        "bille": _("12 parts, from Norway"),
        "british": _("14 parts, with wings"),
        "american": _("13 parts, with a tail"),
    }
    again, parts = variant.roll_again, variant.score_by_parts
    options = [
        *(option(words.table_name(one), hints[name], one == variant.table, name) for name, one in TABLES.items()),
        option(_("Roll again"), _("Whoever draws a part rolls again"), again, f"again.{int(not again)}"),
        option(_("Score by parts"), _("A point for each part drawn"), parts, f"parts.{int(not parts)}"),
    ]
    return Menu(
        _("Rules: {names}").format(names=", ".join(words.rule_names(table.state))),
        table.tap("rules"),
        options,
    )
