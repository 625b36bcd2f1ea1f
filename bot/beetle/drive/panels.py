"""A drive's private panels: More…, the host's options, and how it went."""

from functools import partial

from bugbox.bot.beetle.drive import words
from bugbox.bot.beetle.words import table_hint, table_name
from bugbox.bot.chat.screen import GO, Button, Menu, Option, Picture, Screen, menu_button, row
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces import hosting
from bugbox.bot.faces.footnotes import footnotes
from bugbox.bot.faces.guests import adding_button, list_button
from bugbox.bot.faces.view import View
from bugbox.games.beetle.drive.seating import kept_out
from bugbox.games.beetle.drive.state import MAX_ROUNDS, Drive
from bugbox.games.beetle.parts import TABLES
from bugbox.language import _
from bugbox.render.beetle.drive.gallery import draw_gallery
from bugbox.sessions.beetle.drive import seating
from bugbox.sessions.update import STRANGER, Update

HOW_IT_WENT = "totals"


def more(update: Update[Drive]) -> Screen:
    drive, view = update.state, words.view_of(update)
    removable = [one.number for one in drive.players if hosting.is_in_charge(update) or one.guardian == update.seat]
    own = _way_in(update, view) if drive.has_begun else None
    return hosting.more(update, view, words.title(), removable, words.removals(view), own)


def _way_in(update: Update[Drive], view: View[Drive]) -> Button | None:
    """For this person, or if they are playing, for a guest of theirs."""
    drive = update.state
    if drive.is_playing(update.seat):
        has_room = not kept_out(drive, len(drive.seats)) and seating.may_bring(update)
        return adding_button(view, "👤") if has_room else None
    if kept_out(drive, len(drive.seats) if update.seat == STRANGER else update.seat):
        return None
    has_played = any(seat.number == update.seat and seat.has_played for seat in drive.seats)
    return Button(_("Come back") if has_played else _("Join"), view.tap("join"), GO)


def options(update: Update[Drive]) -> Screen:
    drive, view = update.state, words.view_of(update)
    lengths = [Option(words.rounds(one), str(one), is_chosen=one == drive.rounds) for one in range(1, MAX_ROUNDS + 1)]
    tables = [
        Option(_("Rules: {names}").format(names=table_name(one)), name, table_hint(one), one == drive.table)
        for name, one in TABLES.items()
    ]
    menus = [
        Menu(_("Rounds"), view.tap("rounds", hosting.ON_THE_PANEL), lengths),
        Menu(_("Rules"), view.tap("table", hosting.ON_THE_PANEL), tables),
    ]
    return hosting.options(update, view, words.title(), menus)


def details(view: View[Drive], page: str) -> Screen:
    """Everyone's beetles, or on the other page the totals and every note."""
    drive = view.state
    if page != HOW_IT_WENT:
        alt = _("Everyone's beetles.") + " " + words.describe_totals(view)
        gallery = Picture(partial(draw_gallery, drive, words.names(view)), alt)
        return Screen([gallery, row(Button(_("How it went"), view.details(HOW_IT_WENT)), menu_button())])
    told = [f"### {words.title()}", words.call(view), small(words.totals(view))]
    if drive.champion is not None:
        champion = drive.seats[drive.champion]
        told += [small(words.decider(view, champion)), footnotes(words.closing_notes(view, champion), 11)]
    return Screen(
        [lines(*told), row(Button(_("Everyone's beetles"), view.details())), row(list_button(view), menu_button())]
    )
