"""The controls that a drive and a cup share: their private panels, starting, removing someone, and ending it."""

from collections.abc import Callable, Sequence
from typing import Any

import discord

from bugbox.bot.chat.screen import (
    DANGER,
    MENU_LENGTH,
    MORE_VERB,
    Button,
    Done,
    Form,
    Menu,
    Option,
    Screen,
    TextField,
    back_button,
    confirm,
    menu_button,
    row,
)
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import Notice, full_date, is_visible, lines, one_line, small
from bugbox.bot.faces.contests import options_button, rules_button, start_now_button, timing_buttons
from bugbox.bot.faces.footnotes import footnotes
from bugbox.bot.faces.guests import list_button
from bugbox.bot.faces.view import View
from bugbox.games.contest import Headline, NotAllowed, Reason, Remove, SetHeadline, Start, Stop
from bugbox.language import _
from bugbox.sessions.contests import authority
from bugbox.sessions.update import STRANGER, Update

ON_THE_PANEL = "panel"
"""The argument of a menu under Options…, which stays open after a choice. Older lobbies have the same menus."""
_MOST_SEATS = 10**6
HEADLINE = "headline"
LONGEST_NAME, LONGEST_STAKES = 32, 48


def is_in_charge(update: Update[Any]) -> bool:
    return authority(update) in (None, update.state.host)


def more(
    update: Update[Any],
    view: View[Any],
    title: str,
    removable: Sequence[int],
    notes: Sequence[str],
    *own: Button | None,
) -> Screen:
    """Only what this person may do. `notes` are the board's, which may have had no room for them all."""
    options = [Option(view.label(seat), str(seat), _guardian(view, seat)) for seat in removable if seat != update.seat]
    options.sort(key=lambda option: option.label.casefold())
    menus = [
        Menu(_("Remove a player") + _span(some) * (len(options) > MENU_LENGTH), view.tap("remove", number), some)
        for number, some in enumerate(discord.utils.as_chunks(options, MENU_LENGTH))
    ]
    host = _("The host is {host}.").format(host=view.bold(update.state.host))
    has_options = not update.state.has_begun and _may_choose(update)
    return Screen(
        [
            lines(f"### {title}", host, footnotes(notes, 9)),
            *menus,
            row(*own, options_button(view) if has_options else None, list_button(view)),
            row(
                Button(_("Leave"), view.tap("leave", MORE_VERB)) if update.state.is_playing(update.seat) else None,
                Button(_("End it for everyone"), view.tap("end", MORE_VERB), DANGER) if is_in_charge(update) else None,
            ),
            row(rules_button(view), menu_button()),
        ]
    )


def _guardian(view: View[Any], seat: int) -> str | None:
    player = view.session.players.get(seat)
    if player is None or not player.guest_name:
        return None
    return _("brought by {name} ({username})").format(name=player.name, username=player.username)


def options(update: Update[Any], view: View[Any], title: str, menus: Sequence[Menu]) -> Screen:
    """The host's panel in the lobby. Someone with Manage Events gets it for setting a time."""
    if update.state.has_begun:
        raise NotAllowed(Reason.BEGUN)
    if not _may_choose(update):
        raise NotAllowed(Reason.NOT_THE_HOST)
    plan = update.state.plan
    return Screen(
        [
            lines(
                f"### {title}",
                f"🗓️ {full_date(plan.at)}" if plan else "",
                small(_("A choice takes effect at once.")),
                small(_("With a set time, it can repeat weekly.")) * (not plan and view.session.place.can_schedule),
            ),
            *(menus if is_in_charge(update) else ()),
            row(Button(_("Name and stakes…"), view.tap(HEADLINE), emoji="✏️") if is_in_charge(update) else None),
            timing_buttons(view),
            row(start_now_button(view) if plan else None, back_button(view.tap("more"))),
        ]
    )


def headline(update: Update[Any], view: View[Any], tap: Tap) -> Form | None:
    """Ask for a name and stakes, or take the answer."""
    if not is_in_charge(update):
        raise NotAllowed(Reason.NOT_THE_HOST)
    if update.state.has_begun:
        raise NotAllowed(Reason.BEGUN)
    if not tap.argument:
        old: Headline = update.state.headline
        fields = [
            TextField(_("What is it called?"), LONGEST_NAME, old.name, is_required=False),
            TextField(_("What is at stake?"), LONGEST_STAKES, old.stakes, _("As in: the last biscuit"), False),
        ]
        return Form(_("Name and stakes"), view.tap(HEADLINE, "typed"), fields)
    name, stakes = (one_line(text).strip() if is_visible(text) else "" for text in (*tap.values, "", "")[:2])
    if len(name) > LONGEST_NAME or len(stakes) > LONGEST_STAKES:
        raise Notice(_("That is too long, so nothing was changed."))
    update.act_for(authority(update), SetHeadline(Headline(name, stakes)))
    return None


def _may_choose(update: Update[Any]) -> bool:
    return is_in_charge(update) or (update.manages_events and update.session.place.can_schedule)


def _span(options: Sequence[Option]) -> str:
    return f" ({options[0].label[:12]} – {options[-1].label[:12]})"


def start(update: Update[Any]) -> None:
    update.act_for(authority(update), Start())


def remove(
    update: Update[Any],
    view: View[Any],
    tap: Tap,
    seats_of: Callable[[Any], Sequence[Any]],
    stakes: str = "",
    *,
    has_a_title: bool = True,
) -> Done:
    """The question comes after the rules have allowed it, and undoes it until it is answered."""
    seat, is_playing = number_in(range(_MOST_SEATS), tap.value.partition(".")[0]), update.state.is_playing(update.seat)
    if seat == update.seat:
        raise UnknownTap
    if update.seat == STRANGER and update.state.has_begun:
        # So that the board can say who it was.
        update.sit(len(seats_of(update.state)))
    update.act_for(authority(update), Remove(seat, _own_seat(update)))
    removed, name = seats_of(update.state)[seat], view.bold(seat)
    costs_the_title = has_a_title and is_playing and removed.removed_by is not None
    question = lines(
        _("Take {name} out of the game?").format(name=name),
        _("They can't come back to it.") * removed.was_removed,
        _("If you then win, your title is on no leaderboard.") * costs_the_title,
        _("You then get no points for your place.") * (is_playing and update.seat in update.state.meddlers),
        stakes,
    )
    confirm(tap, question, _("Remove"), f"{seat}.{_terms(update, stakes)}")
    return Done(_("{name} is out of the game.").format(name=name))


def end(update: Update[Any], tap: Tap, stakes: str) -> Done:
    if not is_in_charge(update):
        raise NotAllowed(Reason.NOT_THE_HOST)
    plan = update.state.plan
    weekly = _("It won't repeat.") if plan and plan.is_weekly else ""
    is_placed = update.state.has_begun and update.seat in update.state.attendees and update.session.place.has_company
    points = _("You then get no points for your place.") * is_placed
    confirm(tap, lines(_("End it for everyone?"), stakes, points, weekly), _("End it"), _terms(update, stakes))
    update.act_for(authority(update), Stop(_own_seat(update)))
    return Done(_("You have ended it."))


def _terms(update: Update[Any], stakes: str) -> str:
    """A question is asked again if the contest has begun since, or more has come to be at stake."""
    return f"{int(update.before.state.has_begun)}{len(stakes.splitlines())}"


def _own_seat(update: Update[Any]) -> int | None:
    return None if update.seat == STRANGER else update.seat


def is_moot(tap: Tap, refusal: object) -> bool:
    """A roll just after the end, or a start that someone else was quicker with."""
    reason = refusal.reason if isinstance(refusal, NotAllowed) else None
    return (tap.verb, reason) in (("roll", None), ("start", Reason.BEGUN))
