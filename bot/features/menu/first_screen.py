"""The menu's first screen, and the list of all that has no room on it. Every button on them works where it is."""

from bugbox.bot.bugball.puzzles.taps import lessons_button, puzzle_button
from bugbox.bot.chat.screen import GO, MENU, PLAIN, Button, Buttons, Picture, Screen, back_button, row
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.doors import GAME_MENU, MORE, OWN_SETTINGS, album_button, opened_from
from bugbox.bot.faces.view import RULES
from bugbox.bot.features import leaderboard, replay, stats
from bugbox.bot.features.menu.asker import Asker, Found, Standing
from bugbox.bot.features.menu.finding import find_button, listed_games
from bugbox.bot.features.menu.help import HELP
from bugbox.bot.features.menu.lead import lead_for
from bugbox.bot.interactions.here import Here
from bugbox.bot.registry import GAMES, KINDS
from bugbox.language import _
from bugbox.render.front_door import draw_front_door

_MOST_LISTED = 4


def banner() -> Picture:
    return Picture(draw_front_door, _("Bugbox: beetles, a die, and creatures who play football with a bug."))


def first_screen(asker: Asker, note: str = "") -> Screen:
    lead, puzzle = lead_for(asker), puzzle_button()
    games = [
        Button(game.face.title(), GAME_MENU._replace(argument=key), PLAIN if lead.buttons else GO, game.starts.emoji)
        for key, game in GAMES.items()
        if asker.here.can_start
    ]
    question = _("Or start a game:") if lead.buttons else _("What shall we play?")
    on_ones_own = lessons_button() if puzzle in lead.buttons else puzzle._replace(style=PLAIN)
    others = [one for one in asker.games if one.game.session.id != lead.session_id]
    return Screen(
        [
            # A note replaces the picture at the top, so that it is read first. So do games, which need its room.
            note or (None if others else banner()),
            lead.text,
            Buttons(lead.buttons),
            *listed_games(_at_hand(others), asker),
            lines(question if games else "", small(_room_for_another(asker))),
            Buttons(games, per_row=2),
            row(on_ones_own, Button(_("Everything else…"), MORE)),
            row(find_button() if others or (asker.here.place.can_schedule and not asker.here.running) else None),
        ]
    )


def _at_hand(games: list[Found]) -> list[Found]:
    """As many as there is room for. One's own games never crowd out all that are open."""
    joinable = [one for one in games if one.standing > Standing.OWN]
    own = [one for one in games if one.standing <= Standing.OWN][: _MOST_LISTED - min(2, len(joinable))]
    return [*own, *joinable][:_MOST_LISTED]


def _room_for_another(asker: Asker) -> str:
    if (running := asker.here.running) is None:
        return ""
    if asker.here.is_free:
        return _("The game here has been left for a while, so a new game would take its place.")
    if asker.here.may_open_thread:
        return _("Any game that you start below gets a thread of its own.")
    if asker.user_id in KINDS[running.session.game].rulebook.present(running):
        return _("A new game can start here when this channel's game has ended.")
    return _("For a game of your own, use `/play` in another channel, or in a direct message with me.")


def everything_else(here: Here, *, has_replays: bool) -> Screen:
    rules = RULES._replace(argument=here.running.session.game if here.running else next(iter(GAMES)))
    return Screen(
        [
            banner(),
            "### " + _("What are you looking for?"),
            row(puzzle_button()._replace(style=PLAIN), lessons_button()),
            row(Button(_("My stats"), stats.OPEN, emoji="📊"), album_button()),
            row(
                Button(_("Leaderboard"), leaderboard.OPEN, emoji="🏆") if here.place.has_company else None,
                Button(_("Replays"), replay.OPEN, emoji="🎞️") if has_replays else None,
            ),
            row(Button(_("Rules"), opened_from(MORE, rules), emoji="📖"), Button(_("Help"), HELP, emoji="❓")),
            row(find_button() if here.place.can_schedule else None),
            row(Button(_("Settings"), OWN_SETTINGS, emoji="⚙️"), back_button(MENU)),
        ]
    )
