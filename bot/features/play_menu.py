"""What the menu offers one person in one place. Every button on it works there."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from bugbox.bot.bugball.puzzles.taps import lessons_button, puzzle_button
from bugbox.bot.chat.screen import GO, MENU, PRIMARY, Block, Button, Buttons, PeopleMenu, Picture, Screen, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import clipped, dotted, isolated, lines, small, timestamp
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import LOOKS, SHOW, album_button
from bugbox.bot.faces.guests import tap_for
from bugbox.bot.faces.view import RULES
from bugbox.bot.features import leaderboard, replay, settings, stats
from bugbox.bot.features.forget import privacy_notice
from bugbox.bot.game import Game
from bugbox.bot.registry import GAMES, KINDS
from bugbox.data.records import Guest, Place, Session
from bugbox.language import _
from bugbox.render.front_door import draw_front_door
from bugbox.sessions.update import Snapshot

IN_A_THREAD = "-thread"
_GUESTS_AT_HAND = 3
"""How many guests get a button. One fewer do while a game runs, since a message holds only 40 components."""
_GUEST_NAME_LENGTH = 16
_MOST_BESIDE = 4


class Asker(NamedTuple):
    user_id: int
    place: Place
    guests: Sequence[Guest]
    running: Snapshot[Any] | None
    is_place_free: bool
    may_open_thread: bool
    beside: Sequence[Session]
    """The channel's live drives and cups that don't stop another game from starting there."""
    has_replays: bool
    is_new_to_bugball: bool


def banner() -> Picture:
    return Picture(draw_front_door, _("Bugbox: beetles, a die, and creatures who play football with a bug."))


def not_an_opponent() -> str:
    return _("Choose another person to challenge, or one of the computers.")


def menu(asker: Asker, note: str, *, with_help: bool) -> Screen:
    # A note replaces the picture at the top, so that it is read first.
    blocks: list[Block | None] = [note or banner(), *(_running(asker, asker.running) if asker.running else ())]
    if asker.is_place_free or asker.may_open_thread:
        blocks += (block for game in GAMES.values() for block in _starts(game, asker))
    about = _help() if with_help else small(_("`/help` lists the commands, and says what I store about you."))
    return Screen(
        [
            *blocks,
            *_on_ones_own(asker),
            lines(*map(_beside, asker.beside[:_MOST_BESIDE]), about),
            _other_things(asker),
        ]
    )


def _running(asker: Asker, running: Snapshot[Any]) -> list[Block]:
    game = KINDS[running.session.game]
    view, is_playing = game.face.view(running), asker.user_id in game.rulebook.present(running)
    has_room = game.rulebook.has_room(running.state, running.seat_of(asker.user_id))
    if asker.is_place_free:
        others = _("It has been left for a while, so a new game would take its place.")
    elif asker.may_open_thread:
        others = _("Any game that you start below gets a thread of its own.")
    elif is_playing:
        others = _("A new game can start here when it has ended.")
    else:
        others = _("For a game of your own, use `/play` in another channel, or in a direct message with me.")
    return [
        lines(_("### {game} is being played here").format(game=game.face.title()), small(others)),
        row(
            Button(_("Join"), view.tap("join"), GO) if has_room else None,
            Button(_("Show the board"), SHOW, PRIMARY if has_room else GO),
            Button(_("Leave the game"), view.tap("leave")) if is_playing else None,
        ),
    ]


def _beside(session: Session) -> str:
    title = KINDS[session.game].face.title() if session.game in KINDS else ""
    when = "" if session.starts_at is None else timestamp(session.starts_at)
    return "🏆 " + dotted(title, when, notices.link(session.place, session.board.message_id))


def _starts(game: Game[Any], asker: Asker) -> Iterator[Block]:
    purpose, has_company = game.key + IN_A_THREAD * (not asker.is_place_free), asker.place.has_company
    ways = [
        Button(way.label, Tap(MENU.topic, "start", f"{purpose}.{key}"), way.style, way.emoji)
        for key, way in game.starts.ways().items()
        if has_company or not way.needs_company
    ]
    if (contest := game.contest) and (has_company or not contest.needs_company):
        ways.append(Button(contest.label(), Tap(MENU.topic, "contest", purpose), emoji="🏆"))
    with_guest = Tap(MENU.topic, "guest", purpose)
    guests = [
        Button(
            _("With {name}").format(name=isolated(clipped(guest.name, _GUEST_NAME_LENGTH))),
            tap_for(with_guest, guest.id),
            emoji="👤",
        )
        for guest in asker.guests[: _GUESTS_AT_HAND - bool(asker.running)]
    ]
    other_guest = Button(_("Another guest…") if guests else _("With a guest…"), tap_for(with_guest), emoji="👤")
    looks = game.looks and Button(game.looks.title(), LOOKS._replace(argument=game.key), emoji="🎨")
    yield lines(f"### {game.face.title()}", game.guide.blurb())
    yield Buttons([*ways, *guests, other_guest, looks])
    if game.starts.challenge and has_company:
        yield PeopleMenu(_("Challenge someone by name"), Tap(MENU.topic, "challenge", purpose))


def _on_ones_own(asker: Asker) -> list[Block | None]:
    """Puzzles, lessons and the album. They are private, so they work whatever the channel is playing."""
    text, buttons = _("A new Bugball puzzle every day."), [puzzle_button(), lessons_button()]
    if asker.is_new_to_bugball:
        text, buttons = _("New to Bugball? Six small lessons take five minutes."), buttons[::-1]
    return [lines("### " + _("On your own"), text), row(*buttons, album_button())]


def _other_things(asker: Asker) -> Buttons:
    game = asker.running.session.game if asker.running else next(iter(GAMES))
    return row(
        Button(_("Rules"), RULES._replace(argument=game), emoji="📖"),
        Button(_("Leaderboard"), leaderboard.OPEN, emoji="🏆") if asker.place.has_company else None,
        Button(_("My stats"), stats.OPEN, emoji="📊"),
        Button(_("Replays"), replay.OPEN, emoji="🎞️") if asker.has_replays else None,
        Button(_("Settings"), settings.OPEN, emoji="⚙️"),
    )


def _help() -> str:
    commands = _(
        "`/play` opens this menu, and is the only command that you need.\n"
        "`/game show` brings the board back, and `/game replay` shows a finished game.\n"
        "`/game join`, `/game leave` and `/game end` do what they say.\n"
        "`/beetle start` and `/bugball start` have more options, such as the clock.\n"
        "`/beetle drive` and `/bugball cup` are for a whole room, now or at a set time.\n"
        "`/puzzle` is today's puzzle, and `/album` shows what you have collected."
    )
    return lines(commands, small(privacy_notice()))
