"""Beetle's board message, at each stage of a match."""

from functools import partial

from bugbox.bot.beetle import calling, commentary, notes, panels
from bugbox.bot.beetle.describing import describe
from bugbox.bot.beetle.words import names, pace_name, rule_names
from bugbox.bot.chat.screen import GO, PLAIN, PRIMARY, Block, Button, Picture, Screen, row
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces.contests import more_button, options_button
from bugbox.bot.faces.doors import album_button
from bugbox.bot.faces.footnotes import footnotes
from bugbox.bot.faces.view import View
from bugbox.games.beetle.match import MIN_PLAYERS, Match, Pace, Seat, Stage
from bugbox.games.beetle.round import Round
from bugbox.language import _
from bugbox.render.beetle.board import draw_board
from bugbox.render.beetle.captions import match_length

Blocks = list[Block | None]


def board(view: View[Match]) -> Screen:
    match, position = view.state, view.state.round
    picture = Picture(partial(draw_board, match, names(view)), describe(view))
    if match.uncalled and match.caller:
        return Screen([picture, *calling.blocks(view, [match.caller.number])])
    if match.stage is Stage.LOBBY:
        return Screen([picture, *_lobby(view)])
    if position is None:
        return Screen([lines(f"### {_('Beetle')}", commentary.why_it_ended(match))])
    if match.due:
        return Screen([picture, *_rolling(view, position, match.due)])
    return Screen([picture, *(_over if match.stage is Stage.OVER else _between)(view, position)])


def _lobby(view: View[Match]) -> Blocks:
    match = view.state
    can_start = len(match.players) >= MIN_PLAYERS or not view.session.place.has_company
    chosen = dotted(pace_name(match.pace), match_length(match.target), *rule_names(match))
    wants_drive = match.is_full or any(seat.wants_drive for seat in match.seats)
    return [
        lines(small(chosen), footnotes(notes.of(view), 5)),
        row(
            Button(_("Start"), view.tap("round"), GO if can_start else PLAIN, "▶️"),
            _join_button(view, is_obvious=not can_start),
            Button(_("Leave"), view.tap("leave")),
        ),
        None if match.is_full else row(*panels.adding_buttons(view)),
        row(panels.drawing_button(view), options_button(view), more_button(view)),
        row(panels.drive_button(view)) if wants_drive else None,
    ]


def _rolling(view: View[Match], position: Round, due: Seat) -> Blocks:
    """Each line above Roll is there on every tap, and too short to wrap. What comes and goes is under the buttons."""
    match = view.state
    other_pace = Pace.TURNS if match.pace is Pace.QUICK else Pace.QUICK
    # A mention can take a second line, on a board that has just been posted anew.
    is_calling = match.paused or due.roller in view.notified
    return [
        lines(
            commentary.prompt(view, due),
            "" if is_calling else small(commentary.remark(match, position)),
            small(commentary.clock(view)),
        ),
        row(
            Button(_("Roll a lap") if match.rolls_by_lap else _("Roll"), view.tap("roll"), PRIMARY, "🎲"),
            panels.drawing_button(view),
        ),
        row(
            Button(pace_name(other_pace), view.tap("pace", other_pace)),
            Button(_("Auto-roll"), view.tap("auto")),
            more_button(view),
        ),
        footnotes(notes.of(view), _room_for_notes(position, 4 - match.paused)),
    ]


def _between(view: View[Match], position: Round) -> Blocks:
    match, call = view.state, commentary.winners_call(view, position)
    if view.is_archived:
        return [lines(call, *map(small, notes.of(view))), panels.chart(view)]
    return [
        lines(call, footnotes(notes.of(view), _room_for_notes(position, 3))),
        row(
            Button(_("Another round"), view.tap("round"), GO, "▶️"),
            Button(_("Finish"), view.tap("finish"), emoji="🏁") if match.target is None else None,
        ),
        row(
            _join_button(view, is_obvious=False),
            Button(_("Chances"), view.tap("details"), emoji="📈") if panels.has_chart(match) else None,
            more_button(view),
        ),
    ]


def _over(view: View[Match], position: Round) -> Blocks:
    match = view.state
    return [
        lines(commentary.verdict(view), footnotes(notes.of(view), _room_for_notes(position, 3))),
        row(view.rematch_button(), album_button() if any(seat.points for seat in match.seats) else None),
        row(Button(_("How it went"), view.details())),
    ]


def _room_for_notes(position: Round, at_a_full_table: int) -> int:
    """In small lines. The picture is shorter by three of them for up to four players."""
    return at_a_full_table + 3 * (len(position.sheets) <= 4)


def _join_button(view: View[Match], *, is_obvious: bool) -> Button | None:
    # Join stays at a full table, because a tap on it then offers a drive.
    join = Button(_("Join"), view.tap("join"), PRIMARY if is_obvious else PLAIN)
    return join if view.session.place.has_company else None
