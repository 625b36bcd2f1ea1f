"""A drive's board message, at each stage."""

from collections.abc import Callable, Mapping
from functools import partial

from bugbox.bot.beetle import calling, quips
from bugbox.bot.beetle.drive import words
from bugbox.bot.beetle.drive.panels import HOW_IT_WENT
from bugbox.bot.beetle.panels import drawing_button
from bugbox.bot.chat.screen import PRIMARY, Block, Button, Picture, Screen, row
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces import contests
from bugbox.bot.faces.doors import album_button
from bugbox.bot.faces.footnotes import footnotes
from bugbox.bot.faces.guests import adding_button
from bugbox.bot.faces.view import View
from bugbox.games.beetle.drive.seating import kept_out
from bugbox.games.beetle.drive.state import PATIENCE_SECONDS, Drive, Seat, Stage
from bugbox.language import _
from bugbox.render.beetle.drive.call import draw_call
from bugbox.render.beetle.drive.lobby import draw_lobby
from bugbox.render.beetle.drive.podium import deciders, draw_podium
from bugbox.render.beetle.drive.race import draw_race
from bugbox.render.names import Name

Blocks = list[Block | None]


def board(view: View[Drive]) -> Screen:
    drive = view.state
    if drive.uncalled:
        return Screen(
            [_picture(view, draw_call, words.describe_call(view)), *calling.blocks(view, words.to_call(drive))]
        )
    if drive.champion is not None:
        return Screen(_won(view, drive.seats[drive.champion]))
    stages = {Stage.LOBBY: _lobby, Stage.ROLLING: _race, Stage.BETWEEN: _call, Stage.OVER: _unfinished}
    return Screen(stages[drive.stage](view))


def _picture(view: View[Drive], draw: Callable[[Drive, Mapping[int, Name]], bytes], alt: str) -> Picture:
    return Picture(partial(draw, view.state, words.names(view)), alt)


def _lobby(view: View[Drive]) -> Blocks:
    has_room = not view.state.is_full
    return [
        _picture(view, draw_lobby, words.describe_lobby(view)),
        contests.lobby_text(view, words.SIZE),
        contests.joining_row(view),
        row(
            Button(_("Add computer player"), view.tap("computer"), enabled=has_room),
            adding_button(view, enabled=has_room),
        ),
        row(drawing_button(view), contests.options_button(view), contests.more_button(view)),
    ]


def _race(view: View[Drive]) -> Blocks:
    drive = view.state
    count = len(drive.racing) - len(drive.yet_to_roll)
    rolled = _("{count}/{all} rolled").format(count=count, all=count + len(drive.awaited))
    if len(drive.people) == 1:
        hint = words.quip(drive, drive.people[0]) or _("The first whole beetle ends the round.")
    elif any(map(drive.is_away, drive.people)):
        hint = _("Whoever never taps Roll scores nothing.")
    elif drive.round_number == drive.lap == 1:
        hint = _("Everyone taps Roll once a lap.")
    elif drive.since is None and (empty := sum(not seat.parts for seat in drive.racing)):
        hint = quips.of_empty_sheets(drive.table, empty)
    else:
        hint = _hurrying()
    return [_picture(view, draw_race, words.describe_race(view)), *_rolling(view, rolled, hint)]


def _call(view: View[Drive]) -> Blocks:
    drive = view.state
    picture = _picture(view, draw_call, words.describe_call(view))
    if view.is_archived:
        return [picture, lines(words.call(view), *map(small, words.removals(view)))]
    here = max(1, len(drive.ready) + len(drive.awaited))
    ready = _("{count}/{all} ready").format(count=len(drive.ready), all=here)
    status = dotted(_("Roll for round {number}").format(number=drive.round_number + 1), ready)
    is_open = view.session.place.has_company and not kept_out(drive, len(drive.seats))
    if drive.ready:
        hint = _hurrying()
    else:
        hint = _("New here? Tap Roll to join in.") if is_open else _("It begins when all are ready.")
    return [picture, *_rolling(view, status, hint), footnotes(words.removals(view), 2)]


def _hurrying() -> str:
    return _("Someone slow? Tap again after {seconds} seconds.").format(seconds=PATIENCE_SECONDS)


def _rolling(view: View[Drive], status: str, hint: str) -> Blocks:
    """Two short lines that name nobody, so that Roll keeps its place from the first lap to the last."""
    roll = Button(_("Roll"), view.tap("roll"), PRIMARY, "🎲")
    return [lines(status, small(hint)), row(roll, drawing_button(view), contests.more_button(view))]


def _won(view: View[Drive], champion: Seat) -> Blocks:
    podium = _("A podium. {name} is the champion.").format(name=view.label(champion.number))
    # What broke a tie is drawn under the podium, and takes the room of four lines.
    room = 2 if deciders(view.state, words.names(view)) else 6
    return [
        _picture(view, draw_podium, f"{podium} {words.describe_totals(view)}"),
        lines(
            "### " + _("🏆 {name} wins the Beetle Drive!").format(name=view.bold(champion.number)),
            footnotes(words.closing_notes(view, champion), room),
        ),
        row(contests.again_button(view), album_button()),
        row(Button(_("Everyone's beetles"), view.details())),
    ]


def _unfinished(view: View[Drive]) -> Blocks:
    text = lines(f"### {contests.called(view, words.title())}", contests.farewell(view, words.SIZE))
    if not view.state.has_begun:
        return [text]
    picture = _picture(view, draw_race, words.describe_race(view)) if view.state.racing else None
    totals = Button(_("How it went"), view.details(HOW_IT_WENT)) if words.totals(view) else None
    return [picture, text, row(contests.again_button(view), totals)]
