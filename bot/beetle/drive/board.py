"""A drive's board message, at each stage."""

from collections.abc import Callable, Mapping
from functools import partial

from bugbox.bot.beetle import looks
from bugbox.bot.beetle.drive import words
from bugbox.bot.beetle.words import table_hint, table_name
from bugbox.bot.chat.screen import PRIMARY, Block, Button, Buttons, Menu, Option, Picture, Screen, row
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces import contests
from bugbox.bot.faces.doors import LOOKS, album_button
from bugbox.bot.faces.guests import tap_for
from bugbox.bot.faces.view import View
from bugbox.games.beetle.drive.seating import kept_out
from bugbox.games.beetle.drive.state import MAX_ROUNDS, PATIENCE_SECONDS, Drive, Seat, Stage
from bugbox.games.beetle.match import Kind
from bugbox.games.beetle.parts import TABLES
from bugbox.language import _
from bugbox.render.beetle.drive.call import draw_call
from bugbox.render.beetle.drive.gallery import draw_gallery
from bugbox.render.beetle.drive.lobby import draw_lobby
from bugbox.render.beetle.drive.podium import draw_podium
from bugbox.render.beetle.drive.race import draw_race
from bugbox.render.names import Name
from bugbox.sessions.beetle.rulebook import RULEBOOK as BEETLE

Blocks = list[Block | None]


def board(view: View[Drive]) -> Screen:
    drive = view.state
    if drive.champion is not None:
        return Screen(_won(view, drive.seats[drive.champion]))
    stages = {Stage.LOBBY: _lobby, Stage.ROLLING: _race, Stage.BETWEEN: _call, Stage.OVER: _unfinished}
    return Screen(stages[drive.stage](view))


def _picture(view: View[Drive], draw: Callable[[Drive, Mapping[int, Name]], bytes], alt: str) -> Picture:
    return Picture(partial(draw, view.state, words.names(view)), alt)


def _lobby(view: View[Drive]) -> Blocks:
    drive = view.state
    lengths = [Option(words.rounds(one), str(one), is_chosen=one == drive.rounds) for one in range(1, MAX_ROUNDS + 1)]
    tables = [
        Option(_("Rules: {names}").format(names=table_name(one)), name, table_hint(one), one == drive.table)
        for name, one in TABLES.items()
    ]
    return [
        _picture(view, draw_lobby, words.describe_lobby(view)),
        contests.lobby_text(view, words.title(), words.SIZE),
        *contests.lobby_buttons(
            view,
            Button(_("Add computer player"), view.tap("computer"), enabled=not drive.is_full),
            Button(_("Add guest"), tap_for(view.tap("guest")), enabled=not drive.is_full),
            Button(looks.title(), LOOKS._replace(argument=BEETLE.key), emoji="🎨"),
        ),
        Menu(_("Rounds"), view.tap("rounds"), lengths),
        Menu(_("Rules"), view.tap("table"), tables),
    ]


def _race(view: View[Drive]) -> Blocks:
    """Its text names nobody, so that it keeps its height, and Roll its place."""
    drive = view.state
    count = len(drive.racing) - len(drive.yet_to_roll)
    rolled = _("{count}/{all} rolled").format(count=count, all=count + len(drive.awaited))
    status = dotted(words.round_of(drive), _("Lap {number}").format(number=drive.lap), rolled)
    hint = _(
        "Everyone taps Roll once a lap. If someone is slow, tap again after {seconds} seconds, and I roll for them."
    )
    if any(map(drive.is_away, drive.people)):
        hint = _("I don't wait for those who are away. Whoever never taps Roll in a round scores nothing in it.")
    if len(drive.people) == 1:
        hint = _("Each tap on Roll is a lap. The first whole beetle ends the round.")
    return [
        _picture(view, draw_race, words.describe_race(view)),
        lines(status, small(hint.format(seconds=PATIENCE_SECONDS))),
        _controls(view),
    ]


def _call(view: View[Drive]) -> Blocks:
    drive = view.state
    result: Blocks = [
        lines(words.call(view), words.totals(view), words.removals(view)),
        _picture(view, draw_call, words.describe_totals(view)),
    ]
    if view.is_archived:
        return result
    here = max(1, len(drive.ready) + len(drive.awaited))
    ready = _("{count}/{all} ready").format(count=len(drive.ready), all=here)
    status = dotted(_("Tap Roll for round {number}").format(number=drive.round_number + 1), ready)
    hint = _(
        "It begins when all are ready. If someone is slow, tap again after {seconds} seconds, and I roll for them."
    )
    return [
        *result,
        lines(status, small(hint.format(seconds=PATIENCE_SECONDS)) if here > 1 else ""),
        _controls(view),
    ]


def _controls(view: View[Drive]) -> Buttons:
    """Roll keeps its place from the first lap to the last."""
    drive, join = view.state, None
    if not kept_out(drive, len(drive.seats)):
        join = Button(_("Join"), view.tap("join"))
    elif any(seat.kind is Kind.PERSON and not kept_out(drive, seat.number) for seat in drive.seats):
        join = Button(_("Come back"), view.tap("join"))
    return row(
        Button(_("Roll"), view.tap("roll"), PRIMARY, "🎲"),
        Button(_("My beetle"), view.tap("mine")),
        join if view.session.place.has_company else None,
        contests.more_button(view),
    )


def _won(view: View[Drive], champion: Seat) -> Blocks:
    podium = _("A podium. {name} is the champion.").format(name=view.label(champion.number))
    return [
        "### " + _("🏆 {name} wins the Beetle Drive!").format(name=view.bold(champion.number)),
        _picture(view, draw_podium, podium),
        lines(words.call(view), words.totals(view), words.removals(view), words.how_it_was_won(view, champion)),
        _picture(view, draw_gallery, _("Everyone's beetles.") + " " + words.describe_totals(view)),
        contests.farewell(view, words.SIZE),
        row(contests.again_button(view), album_button()),
    ]


def _unfinished(view: View[Drive]) -> Blocks:
    text = lines(f"### {words.title()}", contests.farewell(view, words.SIZE), words.totals(view))
    if not view.state.has_begun:
        return [text]
    picture = _picture(view, draw_race, words.describe_race(view)) if view.state.racing else None
    return [text, picture, row(contests.again_button(view))]
