"""A page of a leaderboard as a message: its picture, what it means for the asker, and its buttons."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from bugbox.bot.chat.screen import Button, Buttons, Menu, Option, Picture, Screen, menu_button, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import bold, dotted, isolated, lines, small, timestamp
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.bot.features.season_words import month_name, zone_name
from bugbox.bot.game import Game
from bugbox.bot.registry import GAMES
from bugbox.data.leaderboards import Order, Standing, TablePage
from bugbox.data.periods import Period, Span, date_at
from bugbox.data.ratings import PROVISIONAL_GAMES
from bugbox.data.records import Player
from bugbox.language import _, ngettext
from bugbox.render.leaderboard import TableRow, draw_leaderboard

TOPIC = "leaderboard"
NIGHTS = "nights"
"""In place of a game's key, for the points of drives and cups."""


class Scope(StrEnum):
    CHANNEL = "channel"
    SERVER = "server"


class Request(NamedTuple):
    game: Game[Any] | None
    """None for the points of drives and cups."""
    scope: Scope
    period: Period
    page: int = 0

    @property
    def title(self) -> str:
        return self.game.face.title() if self.game else _("Game nights")

    @property
    def order(self) -> Order:
        if self.game is None:
            return Order.POINTS
        if self.period is Period.TODAY:
            # Titles rank first, so that tonight's drive or cup winner tops the table whatever else was played.
            return Order.TITLES
        return Order.RATING if self.period is Period.ALL and self.game.rulebook.is_rated else Order.WINS

    def tap(self, verb: str) -> Tap:
        """A tap that opens this page. `verb` means nothing, but Discord wants each id in a message to differ."""
        return Tap(TOPIC, verb, f"{self.game.key if self.game else NIGHTS}.{self.scope}.{self.period}.{self.page}")


class _Words(NamedTuple):
    name: str
    nobody: str
    not_listed: str


def _words() -> dict[Period, _Words]:
    return {
        Period.TODAY: _Words(
            _("Today"),
            _("No games today have counted here yet."),
            _("{name} has no games today on this leaderboard."),
        ),
        Period.WEEK: _Words(
            _("This week"),
            _("No games this week have counted here yet."),
            _("{name} has no games this week on this leaderboard."),
        ),
        Period.MONTH: _Words(
            _("This month"),
            _("No games this month have counted here yet."),
            _("{name} has no games this month on this leaderboard."),
        ),
        Period.LAST_MONTH: _Words(
            _("Last month"),
            _("No games counted here last month."),
            _("{name} had no games last month on this leaderboard."),
        ),
        Period.ALL: _Words(
            _("All time"),
            _("Nobody is listed yet."),
            _("{name} isn't listed here yet. Games between people count, unless they are given up early."),
        ),
    }


def _scopes() -> dict[Scope, str]:
    return {Scope.CHANNEL: _("This channel"), Scope.SERVER: _("This server")}


class _Column(NamedTuple):
    heading: str
    cell: Callable[[Standing], str]


def table(
    request: Request, page: TablePage, asker: Player, span: Span, zone: ZoneInfo, *, is_server: bool, is_private: bool
) -> Screen:
    words, order = _words()[request.period], request.order
    apart = page.own if page.own not in page.standings else None
    everyone = [*page.standings, apart] if apart else page.standings
    headings, rows = tabulated(order, everyone, asker)
    is_over = request.period is Period.LAST_MONTH
    paging = _("Page {number} of {pages}").format(number=page.number + 1, pages=page.pages) if page.pages > 1 else ""
    subtitle = dotted(
        _scopes()[request.scope], month_name(date_at(span.start, zone)) if is_over else words.name, paging
    )
    title, shown, own = request.title, rows[: len(page.standings)], apart and rows[-1]
    draw = partial(draw_leaderboard, title, subtitle, headings, shown, own, rule(order, everyone), is_over=is_over)
    told = [read_out(one, headings) for one in rows] or [words.nobody]
    own_name = next((one.name for one in rows if one.is_asker), name_of(asker))
    return Screen(
        [
            Picture(draw, " ".join([dotted(title, subtitle) + ".", *told])),
            lines(
                small(_own_place(page, words, bold(own_name.display))),
                small(_ending(request.period, span, zone)),
            ),
            _periods(request),
            _other_tables(request, is_server=is_server),
            row(*_turning(request, page.pages), menu_button() if is_private else None),
        ]
    )


def tabulated(
    order: Order, standings: Sequence[Standing], asker: Player | None = None
) -> tuple[list[str], list[TableRow]]:
    """The headings, and a row for each."""
    listed = {one.user_id: Player(one.user_id, one.name, one.username) for one in standings}
    listed |= {asker.user_id: asker} if asker else {}
    names, columns = told_apart({user_id: name_of(one) for user_id, one in listed.items()}), _columns(order, standings)

    def line(one: Standing) -> TableRow:
        has_won = bool(
            one.tally.rating if order is Order.RATING else one.tally.wins or one.titles or one.points > one.played
        )
        is_asker = asker is not None and one.user_id == asker.user_id
        return TableRow(one.place, names[one.user_id], tuple(column.cell(one) for column in columns), is_asker, has_won)

    return [column.heading for column in columns], [*map(line, standings)]


def _turning(request: Request, pages: int) -> list[Button]:
    """Both buttons keep their places, also on the first page and the last."""

    def turn(step: int, verb: str, emoji: str) -> Button:
        number = request.page + step
        return Button("", request._replace(page=max(0, number)).tap(verb), emoji=emoji, enabled=number in range(pages))

    return [turn(-1, "back", "◀️"), turn(1, "on", "▶️")] if pages > 1 else []


def _columns(order: Order, standings: Sequence[Standing]) -> list[_Column]:
    """The figures that put the rows in order, the weightiest first. Titles are left out if nobody has any."""
    won = _Column(_("Won"), lambda one: str(one.tally.wins))
    played = _Column(_("Played"), lambda one: str(one.played))
    if order is Order.RATING:
        return [_Column(_("Rating"), lambda one: one.tally.shown_rating), won, played]
    titles = [_Column(_("Titles"), lambda one: str(one.titles))] * any(one.titles for one in standings)
    if order is Order.POINTS:
        return [_Column(_("Points"), lambda one: str(one.points)), *titles, played]
    return [*titles, won, played] if order is Order.TITLES else [won, *titles, played]


def rule(order: Order, standings: Sequence[Standing]) -> str:
    """Why the rows stand as they do, with no more than these rows call for."""
    if order is Order.POINTS:
        return _("A drive or a cup gives 1 point for playing, and 1 for each person who finishes behind you.")
    if order is Order.RATING:
        sentences = [_("Highest rating first.")]
        if any(one.tally.rating and one.tally.is_provisional for one in standings):
            sentence = ngettext(
                "A ? stays until {count} game is played.",
                "A ? stays until {count} games are played.",
                PROVISIONAL_GAMES,
            )
            sentences.append(sentence.format(count=PROVISIONAL_GAMES))
    elif not any(one.titles for one in standings):
        sentences = [_("Most wins first.")]
    elif order is Order.TITLES:
        sentences = [_("Titles come first: drives and cups won. Then wins.")]
    else:
        sentences = [_("Most wins first, then titles: drives and cups won.")]
    if any(one.place == below.place and one.played < below.played for one, below in pairwise(standings)):
        sentences.append(_("On a shared place, fewer games stand higher."))
    return " ".join(sentences)


def read_out(line: TableRow, headings: Sequence[str]) -> str:
    figures = (f"{heading} {cell}" for heading, cell in zip(headings, line.cells, strict=True))
    return f"{line.place}. {isolated(line.name.display)}: {', '.join(figures)}."


def _own_place(page: TablePage, words: _Words, name: str) -> str:
    if page.own:
        return _("{name} is number {place}.").format(name=name, place=page.own.place)
    sentence = _("{name} is off this server's standings.") if page.is_asker_unlisted else words.not_listed
    return sentence.format(name=name)


def _ending(period: Period, span: Span, zone: ZoneInfo) -> str:
    if period is Period.ALL:
        return ""
    is_over = period is Period.LAST_MONTH
    sentence = _("Ended {when}, at midnight ({zone}).") if is_over else _("Ends {when}, at midnight ({zone}).")
    return sentence.format(when=timestamp(span.end), zone=zone_name(zone.key))


def _periods(request: Request) -> Menu:
    options = [Option(words.name, period, is_chosen=period is request.period) for period, words in _words().items()]
    return Menu(_("Period"), request._replace(page=0).tap("period"), options)


def _other_tables(request: Request, *, is_server: bool) -> Buttons:
    other = Scope.SERVER if request.scope is Scope.CHANNEL else Scope.CHANNEL
    return row(
        Button(_scopes()[other], request._replace(scope=other, page=0).tap("scope")) if is_server else None,
        *(
            Button(table.title, table.tap("game"))
            for table in (request._replace(game=game, page=0) for game in (*GAMES.values(), None))
            if table.game is not request.game
        ),
    )
