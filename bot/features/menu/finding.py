"""Finding a game: one's own, and those in this server that anyone may join."""

from collections.abc import Sequence
from typing import Any

from bugbox.bot.chat.pages import page_of
from bugbox.bot.chat.screen import MENU, Block, Button, Buttons, Link, Screen, back_button, row
from bugbox.bot.chat.words import clipped, dotted, isolated, lines, small
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import FOLLOW, stop_telling_button
from bugbox.bot.features.menu.asker import Asker, Found, Standing
from bugbox.bot.registry import KINDS
from bugbox.data.followers import ANY_GAME
from bugbox.language import _
from bugbox.sessions.update import Snapshot

FIND = MENU._replace(verb="find")
_ON_A_PAGE, _LONGEST_LABEL = 6, 26
_MARKS = {Standing.THEIR_TURN: "⏳", Standing.OWN: "🎲", Standing.OPEN: "🙋", Standing.PLANNED: "🗓️"}


def find_button() -> Button:
    return Button(_("Find a game…"), FIND, emoji="🔎")


def listed_games(games: Sequence[Found], user_id: int) -> list[Block]:
    """Each group under a small heading."""
    headings = {
        Standing.THEIR_TURN: _("Your turn"),
        Standing.OWN: _("Your other games"),
        Standing.OPEN: _("Open to anyone"),
        Standing.PLANNED: _("Planned"),
    }
    blocks: list[Block] = []
    for standing, heading in headings.items():
        if links := [_link(one, user_id) for one in games if one.standing is standing]:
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
            *listed_games(page.items, asker.user_id),
            small(note),
            row(switch),
            row(*page.buttons(FIND), back_button(MENU)),
        ]
    )


def _link(found: Found, user_id: int) -> Link:
    session = found.game.session
    title = KINDS[session.game].face.title()
    about = _about(found.game, user_id) if found.is_seen else _("elsewhere")
    label = dotted(title, isolated(clipped(about, max(6, _LONGEST_LABEL - len(title) - 3))))
    return Link(label, notices.link(session.place, session.board.message_id), _MARKS[found.standing])


def _about(game: Snapshot[Any], user_id: int) -> str:
    """What tells it from other games of its kind: its name, or else who else plays."""
    if (headline := getattr(game.state, "headline", None)) and headline.name:
        return str(headline.name)
    kind = KINDS[game.session.game]
    view, own = kind.face.view(game), game.seat_of(user_id)
    others = [seat for seat in view.seats if seat != own and kind.rulebook.is_playing(game.state, seat)]
    return view.name(others[0]).display if others else ""
