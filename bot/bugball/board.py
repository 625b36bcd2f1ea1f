"""Bugball's board message: the challenge, the game and the result."""

from collections.abc import Sequence
from functools import partial, reduce

from bugbox.bot.bugball import (
    challenge,
    commentary,
    giving_up,
    in_a_cup,
    in_a_series,
    in_a_team,
    lobby,
    on_the_ladder,
    story,
    watching,
    words,
)
from bugbox.bot.bugball.caption import caption, has_begun
from bugbox.bot.bugball.panel import PanelOptions
from bugbox.bot.bugball.panels import panel
from bugbox.bot.bugball.words import names
from bugbox.bot.chat.screen import (
    DANGER,
    PLAIN,
    PRIMARY,
    Block,
    Button,
    Picture,
    Screen,
    row,
)
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.doors import TEAM_GAME
from bugbox.bot.faces.view import View
from bugbox.games.bugball.events import Event, after_event
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.match import Lateness, Match
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.series import GOALS
from bugbox.language import _
from bugbox.render.bugball.board import draw_board
from bugbox.render.bugball.cards import draw_draft


def board(view: View[Match]) -> Screen:
    match, position = view.state, view.state.position
    if position is None:
        if match.closing:
            text = lines(f"### {_('Bugball')}", commentary.closing(view, match.closing))
            return Screen([text, *(challenge.ways_on(view) if match.has_run_out else ())])
        if match.is_break and match.series:
            return Screen(in_a_series.in_the_break(view, match.series))
        return Screen(lobby.blocks(view, match.sides) if match.sides else challenge.blocks(view))
    if match.is_over:
        return Screen(_result(view, position))
    return Screen(_turn(view, position))


def _turn(view: View[Match], position: Position) -> list[Block | None]:
    match = view.state
    shown = panel(view, position, _options(view, position))
    events = shown.planned or (match.this_turn if has_begun(match) else match.last_turn + match.this_turn)
    picture = _picture(view, reduce(after_event, shown.planned, position), events, shown.overlay)
    planned = _("Planned, and not yet played.") if shown.planned else ""
    to_play = _("{name} to play").format(name=view.label(match.seat_of(position.turn)))
    picture = picture._replace(alt=f"{planned} {picture.alt} {to_play}.".lstrip())
    # The words go above the picture, so that the field and the buttons stay together however much is said.
    return [caption(view, position, shown), picture, *shown.controls]


def _options(view: View[Match], position: Position) -> PanelOptions:
    match = view.state
    spare: Button | None
    # The controls are those of whoever has the turn.
    if match.draw_offer is position.turn.other:
        spare = Button(_("Accept…"), view.tap("draw", giving_up.ACCEPT), emoji="🤝")
    elif has_begun(match) and position.phase is Phase.PLAY:
        spare = None
    elif match.sides:
        # People's names make the characters' buttons wider.
        spare = None
    elif watching.can_be_watched(match) and not match.computer_is_due:
        spare = Button(_("Watch"), view.tap("watch"), emoji="▶️")
    else:
        spare = Button(_("How to play"), view.tap("how"))
    is_claimable = match.lateness is Lateness.CLAIMABLE and not match.is_solo
    return PanelOptions(
        last_row=[Button(_("More…"), view.tap("more"))],
        spare=spare,
        owners=in_a_team.owners(view),
        claim=Button(_("Claim the win"), view.tap("claim"), DANGER) if is_claimable else None,
    )


def _result(view: View[Match], position: Position) -> list[Block | None]:
    match, series = view.state, view.state.series_now if position.outcome else None
    if position.outcome:
        heading = commentary.verdict(view, position.outcome)
    else:
        heading = commentary.closing(view, match.closing) if match.closing else ""
    picture, deed = _picture(view, position, match.this_turn, Overlay()), _last_deed(view, position)
    if series:
        # A goal is seen in the replay below, so the match's last board can show all its games.
        picture = in_a_series.scoreboard(view, series) if series.is_over else picture
        deed = heading if series.is_over and series.games[-1].scorer is None else deed
        heading = in_a_series.verdict(view, series)
    is_last = not (match.cup or match.has_next_game)
    level = on_the_ladder.button(view) if is_last else None
    rematch = view.rematch_button()._replace(style=PLAIN) if level else view.rematch_button()
    standing = on_the_ladder.news(view) or commentary.standing_changes(view)
    # Beside the level, only its emoji has room.
    teams = Button("" if level else _("Teams"), TEAM_GAME, PRIMARY, "👥")
    return [
        f"### {heading}",
        picture,
        lines(small(deed), standing, in_a_cup.what_follows(view)),
        row(rematch if is_last else None, words.review_button(view)),
        row(level or in_a_series.best_of_three_button(view), teams if match.is_asked_for_teams and is_last else None),
    ]


def _last_deed(view: View[Match], position: Position) -> str:
    """How the goal came about, if one ended the game."""
    # In a team game, the picture credits people instead.
    if view.state.sides or not (position.outcome and position.outcome.ending in GOALS):
        return ""
    reading = commentary.read_as(view.controls and view.controls.reading)
    return reading or story.in_brief(position.field, story.last_action(view.state.this_turn))


def _picture(view: View[Match], position: Position, events: Sequence[Event], overlay: Overlay) -> Picture:
    billing = in_a_team.billing(view)
    if position.pool:
        draw, alt = partial(draw_draft, position, names(view), billing), commentary.describe_draft(position)
    else:
        draw = partial(draw_board, position, names(view), events, overlay, billing)
        alt = commentary.describe(position, overlay, is_over=view.state.is_over)
    score = in_a_series.describe(view, billing.series) if billing.series else ""
    return Picture(draw, " ".join(filter(None, [score, alt, in_a_team.describe(view, billing, overlay.chosen)])))
