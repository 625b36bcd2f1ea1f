"""Finding a game: one's own, and those in this server that anyone may join."""

from collections.abc import Sequence
from datetime import datetime
from typing import Any

from babel.dates import format_skeleton

from bugbox.bot.chat.pages import page_of
from bugbox.bot.chat.screen import MENU, Block, Button, Buttons, Link, Screen, back_button, row
from bugbox.bot.chat.words import clipped, dotted, isolated, lines, small
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import FOLLOW, stop_telling_button
from bugbox.bot.features.menu.asker import Asker, Found, Standing
from bugbox.bot.registry import KINDS
from bugbox.data.followers import ANY_GAME
from bugbox.language import _, spoken
from bugbox.sessions.update import Snapshot

FIND = MENU._replace(verb="find")
_ON_A_PAGE, _LONGEST_LABEL, _LONGEST_NAME = 6, 25, 11
_MARKS = {Standing.THEIR_TURN: "⏳", Standing.OWN: "🎲", Standing.OPEN: "🙋", Standing.PLANNED: "🗓️"}


def find_button() -> Button:
    return Button(_("Find a game…"), FIND, emoji="🔎")


def listed_games(games: Sequence[Found], asker: Asker) -> list[Block]:
    """Each group under a small heading."""
    headings = {
        Standing.THEIR_TURN: _("Your turn"),
        Standing.OWN: _("Your games"),
        Standing.OPEN: _("Open to anyone"),
        Standing.PLANNED: _("Planned"),
    }
    blocks: list[Block] = []
    for standing, heading in headings.items():
        if links := [_link(one, asker) for one in games if one.standing is standing]:
            blocks += [small(heading), Buttons(links, per_row=1)]
    return blocks


def all_games(asker: Asker, number: int, *, is_following: bool) -> Screen:
    page = page_of(asker.games, number, _ON_A_PAGE)
    nothing = _("Nobody is waiting for players, and you have no game going. Start one from the menu.")
    switch, note = None, ""
    if asker.here.place.can_schedule and is_following:
        switch, note = (
            stop_telling_button(ANY_GAME),
            _("🔔 I'll ping you when someone here wants a game, at most once a day."),
        )
    elif asker.here.place.can_schedule:
        switch = Button(_("Tell me"), FOLLOW, emoji="🔔")
        note = _("I can ping you when someone here wants a game, at most once a day.")
    return Screen(
        [
            lines(page.heading(_("Find a game")), "" if page.items else nothing),
            *listed_games(page.items, asker),
            small(note),
            row(switch),
            row(*page.buttons(FIND), back_button(MENU)),
        ]
    )


def _link(found: Found, asker: Asker) -> Link:
    session = found.game.session
    title, about = KINDS[session.game].face.title(), _("elsewhere")
    if found.is_seen:
        headline = getattr(found.game.state, "headline", None)
        title, about = (headline and headline.name) or title, _others(found.game, asker.user_id)
    if session.starts_at:
        at = datetime.fromtimestamp(session.starts_at, asker.now.tzinfo)
        about = f"{format_skeleton('MMMd', at.date(), locale=spoken())} {at:%H:%M}"
    else:
        about = clipped(about, _LONGEST_NAME)
    label = dotted(*map(isolated, (clipped(title, _LONGEST_LABEL - len(about)), about)))
    return Link(label, notices.link(session.place, session.board.message_id), _MARKS[found.standing])


def _others(game: Snapshot[Any], user_id: int) -> str:
    """The first of the other players, to tell it from other games of its kind."""
    kind = KINDS[game.session.game]
    view, own = kind.face.view(game), game.seat_of(user_id)
    others = [seat for seat in view.seats if seat != own and kind.rulebook.is_playing(game.state, seat)]
    return view.name(others[0]).display if others else _("waiting")
