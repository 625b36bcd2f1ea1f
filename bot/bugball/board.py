"""Bugball's board message: the challenge, the game and the result."""

from collections.abc import Sequence
from functools import partial

from bugbox.bot.bugball import commentary, words
from bugbox.bot.bugball.clocks import clock_line
from bugbox.bot.bugball.panels import panel
from bugbox.bot.chat.screen import DANGER, GO, PRIMARY, Block, Button, Menu, Option, Picture, Screen, row
from bugbox.bot.chat.words import lines, small
from bugbox.bot.sessions.table import Table
from bugbox.games.bugball.computer import Level
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import CHALLENGER, OPPONENT, Lateness, Match, SetUp
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.rules import TURNS_TO_A_DRAW
from bugbox.language import _, ngettext
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.cards import draw_challenge, draw_draft
from bugbox.render.names import Name

_DRAW_WARNING_TURNS = 6


def board(table: Table[Match]) -> Screen:
    match, position = table.state, table.state.position
    if position is None:
        if match.closing:
            return Screen([lines(f"### {_('Bugball')}", commentary.closing(table, match.closing))])
        return Screen(_challenge(table))
    if match.is_over:
        return Screen(_result(table, position))
    return Screen(_turn(table, position))


def names(table: Table[Match]) -> dict[Team, Name]:
    match = table.state
    is_open = match.position is None and not (match.invited or match.computer)
    return {match.team_of(seat): table.name(seat) for seat in ((CHALLENGER,) if is_open else (CHALLENGER, OPPONENT))}


def _challenge(table: Table[Match]) -> list[Block | None]:
    match = table.state
    if match.computer:
        call = _("{name}, choose the computer's level and how to begin.")
    else:
        call = (
            _("{opponent}, {name} challenges you!")
            if match.invited
            else _("{name} is looking for an opponent. Who dares?")
        )
    alt = _("A poster for a game of Bugball, on a field {width} discs wide and {length} long.")
    labels = {SetUp.QUICK: _("Quick start"), SetUp.FULL: _("Full set-up")}
    levels = [Option(words.level_name(level), level, is_chosen=level == match.computer) for level in Level]
    is_open = not (match.invited or match.computer)
    return [
        Picture(
            partial(draw_challenge, match.field, names(table)),
            alt.format(width=match.field.width, length=match.field.length),
        ),
        lines(
            call.format(name=table.bold(CHALLENGER), opponent=table.address(OPPONENT)),
            small(
                _("Quick start deals fair teams and kicks off. In the full set-up you draft and line up yourselves.")
            ),
            clock_line(table),
        ),
        Menu(_("Level"), table.tap("computer"), levels) if match.computer else None,
        row(
            *(
                Button(
                    label,
                    table.tap("join", set_up),
                    GO if set_up is (match.set_up or SetUp.QUICK) else PRIMARY,
                )
                for set_up, label in labels.items()
                if match.set_up in (None, set_up)
            )
        ),
        row(
            Button(_("Play the computer"), table.tap("computer", Level.NORMAL), emoji="🤖") if is_open else None,
            Button(_("Decline") if match.invited else _("Withdraw"), table.tap("leave")),
            Button(_("How to play"), table.tap("how")),
        ),
    ]


def _turn(table: Table[Match], position: Position) -> list[Block | None]:
    match = table.state
    hint, controls, overlay = panel(table, position)
    events = match.this_turn or match.last_turn
    player = table.address(match.seat_of(position.turn))
    return [
        _picture(table, position, events, overlay),
        _story(table, position, events),
        lines(
            commentary.read_as(table.controls and table.controls.reading),
            *_warnings(table, position),
            f"{words.BADGES[position.turn]} {hint.format(player=player)}",
            clock_line(table),
        ),
        *controls,
        row(
            Button(_("Claim the win"), table.tap("claim"), DANGER) if match.lateness is Lateness.CLAIMABLE else None,
            Button(_("Accept the draw"), table.choice("draw"), emoji="🤝") if match.draw_offer else None,
            Button(_("How to play"), table.tap("how")),
            Button(_("More…"), table.tap("more")),
        ),
    ]


def _story(table: Table[Match], position: Position, events: Sequence[Event]) -> str:
    match = table.state
    if not events:
        return small(_("🪙 The coin toss: {name} starts.").format(name=table.bold(match.seat_of(position.starter))))
    story = commentary.narrate(position.field, events) or _("The turn was passed without a move.")
    return f"> {story}"


def _warnings(table: Table[Match], position: Position) -> list[str]:
    match, warnings = table.state, []
    if match.draw_offer:
        warnings.append(_("🤝 {name} offers a draw.").format(name=table.bold(match.seat_of(match.draw_offer))))
    left = TURNS_TO_A_DRAW - position.turns_without_kick
    if left <= _DRAW_WARNING_TURNS and position.last_kick_turn != position.turn_number:
        sentence = ngettext(
            "{count} more turn without a kick is a draw.",
            "{count} more turns without a kick are a draw.",
            left,
        )
        warnings.append(small(sentence.format(count=left)))
    return warnings


def _result(table: Table[Match], position: Position) -> list[Block | None]:
    match = table.state
    if position.outcome:
        heading = commentary.verdict(table, position.outcome)
    else:
        heading = commentary.closing(table, match.closing) if match.closing else ""
    story = commentary.narrate(position.field, match.this_turn)
    return [
        f"### {heading}",
        _picture(table, position, match.this_turn, Overlay()),
        story and f"> {story}",
        lines(
            commentary.read_as(table.controls and table.controls.reading),
            commentary.aftermath(table),
        ),
        row(table.rematch_button()),
    ]


def _picture(table: Table[Match], position: Position, events: Sequence[Event], overlay: Overlay) -> Picture:
    if position.pool:
        return Picture(partial(draw_draft, position, names(table)), commentary.describe_draft(position))
    return Picture(partial(draw_board, position, names(table), events, overlay), commentary.describe(position))
