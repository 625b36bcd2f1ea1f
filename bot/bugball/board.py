"""Bugball's board message: the challenge, the game and the result."""

from collections.abc import Sequence
from functools import partial, reduce

from bugbox.bot.bugball import challenge, commentary, in_a_cup, story, watching, words
from bugbox.bot.bugball.panel import PanelOptions
from bugbox.bot.bugball.panels import panel
from bugbox.bot.bugball.words import names
from bugbox.bot.chat.screen import (
    DANGER,
    PRIMARY,
    Block,
    Button,
    Picture,
    Screen,
    row,
)
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.view import View
from bugbox.games.bugball.computer import Level
from bugbox.games.bugball.events import Event, Returned, after_event
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import Lateness, Match
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.rules import TURNS_TO_A_DRAW
from bugbox.language import _, ngettext
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.cards import draw_draft

_DRAW_WARNING_TURNS = 6


def board(view: View[Match]) -> Screen:
    match, position = view.state, view.state.position
    if position is None:
        if match.closing:
            return Screen([lines(f"### {_('Bugball')}", commentary.closing(view, match.closing))])
        return Screen(challenge.blocks(view))
    if match.is_over:
        return Screen(_result(view, position))
    return Screen(_turn(view, position))


def _turn(view: View[Match], position: Position) -> list[Block | None]:
    match = view.state
    prompt, controls, overlay, planned = panel(view, position, _options(view, position))
    player = view.address(match.seat_of(position.turn))
    has_begun = not all(isinstance(event, Returned) for event in match.this_turn)
    events = planned or (match.this_turn if has_begun else match.last_turn + match.this_turn)
    picture = _picture(view, reduce(after_event, planned, position), events, overlay)
    is_choosing = bool(overlay.chosen or overlay.ghosts or planned)
    is_new_turn = not (has_begun or is_choosing)
    return [
        # Above the picture, so that on a phone the field and the buttons are in sight together.
        lines(
            in_a_cup.heading(view),
            "" if position.pool else commentary.rosters(position),
            _last_turn(view, position) if is_new_turn else "",
        ),
        picture._replace(alt=" ".join([_("Planned, and not yet played."), picture.alt])) if planned else picture,
        lines(
            *([] if planned else _this_turn(match, position)),
            commentary.read_as(view.controls and view.controls.reading),
            *_warnings(view, position),
            f"{words.BADGES[position.turn]} {prompt.replace('{player}', player)}",
            commentary.clock_line(view),
            small(commentary.too_early(match)) if match.draw_offer or match.lateness is Lateness.CLAIMABLE else "",
        ),
        *controls,
    ]


def _options(view: View[Match], position: Position) -> PanelOptions:
    match = view.state
    # The controls are those of whoever has the turn.
    if match.draw_offer is position.turn.other:
        spare = Button(_("Accept the draw"), view.choice("draw"))
    elif watching.can_be_watched(match) and not match.computer_is_due:
        spare = Button(_("Watch"), view.tap("watch"), emoji="▶️")
    else:
        spare = Button(_("How to play"), view.tap("how"))
    is_claimable = match.lateness is Lateness.CLAIMABLE and not match.is_solo
    return PanelOptions(
        last_row=[Button(_("More…"), view.tap("more"))],
        spare=spare,
        claim=Button(_("Claim the win"), view.tap("claim"), DANGER) if is_claimable else None,
    )


def _this_turn(match: Match, position: Position) -> list[str]:
    if match.computer_is_due:
        return story.told(position.field, match.this_turn)
    # The prompt says what a character has landed on.
    return [] if position.contact else story.latest(position.field, match.this_turn)


def _last_turn(view: View[Match], position: Position) -> str:
    match = view.state
    if not match.last_turn and match.cup and match.cup.starter:
        return small(_("{name} starts this time.").format(name=view.bold(match.seat_of(position.starter))))
    if not match.last_turn:
        sentence = _("🪙 The coin toss: {name} starts.")
        if position.turn is not position.starter:
            sentence = _("🪙 The coin toss: {name} will move first, so {other} picks first.")
        starter = match.seat_of(position.starter)
        return small(sentence.format(name=view.bold(starter), other=view.bold(1 - starter)))
    told, name = story.told(position.field, match.last_turn), view.bold(match.seat_of(position.turn.other))
    if position.turn_number == 1:
        return _quoted(told)
    return _quoted(
        [_("Last turn, by {name}:").format(name=name), *told] if told else [_("{name} moved nobody.").format(name=name)]
    )


def _quoted(told: Sequence[str]) -> str:
    return lines(*(f"> {line}" for line in told))


def _warnings(view: View[Match], position: Position) -> list[str]:
    match, warnings = view.state, []
    if match.rematch_of and not (match.last_turn or match.this_turn):
        warnings.append(small(_("🔁 This is a rematch.")))
    if match.draw_offer:
        sentence = _("🤝 {name} offers a draw. {other} can accept it now under More…, or in their next turn.")
        if match.draw_offer is not position.turn or match.has_guest:
            sentence = _("🤝 {name} offers a draw.")
        name, other = (view.bold(match.seat_of(team)) for team in (match.draw_offer, match.draw_offer.other))
        warnings.append(sentence.format(name=name, other=other))
    left = TURNS_TO_A_DRAW - position.turns_without_kick
    if left <= _DRAW_WARNING_TURNS and position.last_kick_turn != position.turn_number:
        sentence = ngettext(
            "{count} more turn without a kick is a draw.",
            "{count} more turns without a kick are a draw.",
            left,
        )
        warnings.append(small(sentence.format(count=left)))
    return warnings


def _result(view: View[Match], position: Position) -> list[Block | None]:
    match = view.state
    if position.outcome:
        heading = commentary.verdict(view, position.outcome)
    else:
        heading = commentary.closing(view, match.closing) if match.closing else ""
    return [
        f"### {heading}",
        _picture(view, position, match.this_turn, Overlay()),
        _quoted(story.told(position.field, match.this_turn)),
        lines(
            commentary.read_as(view.controls and view.controls.reading),
            commentary.standing_changes(view),
            in_a_cup.what_follows(view),
        ),
        row(_next_level(view), None if match.cup else view.rematch_button(), words.review_button(view)),
    ]


def _next_level(view: View[Match]) -> Button | None:
    match, levels = view.state, list(Level)
    outcome = match.position and match.position.outcome
    if not (outcome and outcome.winner is match.challenger and match.computer in levels[:-1]):
        return None
    level = levels[levels.index(Level(match.computer or "")) + 1]
    label = _("Next level: {level}").format(level=words.level_name(level))
    return Button(label, view.rematch_button().tap._replace(argument=level), PRIMARY, "⏫")


def _picture(view: View[Match], position: Position, events: Sequence[Event], overlay: Overlay) -> Picture:
    if position.pool:
        return Picture(partial(draw_draft, position, names(view)), commentary.describe_draft(position))
    alt = commentary.describe(position, overlay, is_over=view.state.is_over)
    return Picture(partial(draw_board, position, names(view), events, overlay), alt)
