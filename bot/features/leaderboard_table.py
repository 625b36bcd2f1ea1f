"""A page of a leaderboard as a message: its picture, what it means for the asker, and its buttons."""

from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from bugbox.bot.chat.screen import PLAIN, PRIMARY, Button, Buttons, Picture, Screen, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import bold, dotted, isolated, lines, small, timestamp
from bugbox.bot.faces.extras import Column
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.bot.features.season_words import month_name, titles_won, zone_name
from bugbox.bot.game import Game
from bugbox.bot.registry import GAMES
from bugbox.data.leaderboards import Order, Page, Standing
from bugbox.data.periods import Period, Span, date_at
from bugbox.data.records import Player
from bugbox.language import _
from bugbox.render.leaderboard import TableRow, draw_leaderboard

TOPIC = "leaderboard"


class Scope(StrEnum):
    CHANNEL = "channel"
    SERVER = "server"


class Request(NamedTuple):
    game: Game[Any]
    scope: Scope
    period: Period
    page: int = 0

    @property
    def order(self) -> Order:
        if self.period is Period.TODAY:
            # Titles rank first, so that tonight's drive or cup winner tops the table whatever else was played.
            return Order.TITLES
        return Order.RATING if self.period is Period.ALL and self.game.rulebook.is_rated else Order.WINS

    def tap(self, verb: str) -> Tap:
        """A tap that opens this page. `verb` means nothing, but Discord wants each id in a message to differ."""
        return Tap(TOPIC, verb, f"{self.game.key}.{self.scope}.{self.period}.{self.page}")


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
            _(
                "{name} isn't listed here yet. Games between people count, unless they are given up early. "
                "A drive counts only for its champion."
            ),
        ),
    }


def _scopes() -> dict[Scope, str]:
    return {Scope.CHANNEL: _("This channel"), Scope.SERVER: _("This server")}


def table(request: Request, page: Page, asker: Player, span: Span, zone: ZoneInfo, *, is_server: bool) -> Screen:
    game, columns, words = request.game, _columns(request), _words()[request.period]
    listed = {one.user_id: Player(one.user_id, one.name, one.username) for one in page.standings}
    names = told_apart({user_id: name_of(one) for user_id, one in (listed | {asker.user_id: asker}).items()})

    def line(standing: Standing) -> TableRow:
        cells = tuple(column.cell(standing.tally) for column in columns)
        return TableRow(standing.place, names[standing.user_id], cells, standing == page.own, standing.titles)

    is_over = request.period is Period.LAST_MONTH
    paging = _("Page {number} of {pages}").format(number=page.number + 1, pages=page.pages) if page.pages > 1 else ""
    subtitle = dotted(
        _scopes()[request.scope], month_name(date_at(span.start, zone)) if is_over else words.name, paging
    )
    shown = [line(standing) for standing in page.standings]
    own = line(page.own) if page.own and page.own not in page.standings else None
    title, headings = game.face.title(), [column.heading for column in columns]
    draw = partial(draw_leaderboard, title, subtitle, headings, shown, own, game.standings.footnote(), is_over=is_over)
    all_lines = [*shown, own] if own else shown
    rows = [_read_out(one, headings[0]) for one in all_lines]
    return Screen(
        [
            Picture(draw, " ".join([dotted(title, subtitle) + ".", *(rows or [words.nobody])])),
            lines(
                small(_own_place(page, words, bold(names[asker.user_id].display))),
                small(_about_titles(request.order) if any(one.titles for one in all_lines) else ""),
                small(_ending(request.period, span, zone)),
            ),
            _periods(request),
            _controls(request, page.pages, is_server=is_server),
        ]
    )


def _columns(request: Request) -> list[Column]:
    """The table's columns, starting with the one that it is ranked by."""
    columns = request.game.standings.columns()
    if request.order is Order.RATING:
        return list(columns)
    won = Column(_("Won"), lambda tally: str(tally.wins))
    return [won, *(column for column in columns if column.heading != won.heading)]


def _read_out(line: TableRow, heading: str) -> str:
    figures = filter(None, [f"{heading} {line.cells[0]}", titles_won(line.titles)])
    return f"{line.place}. {isolated(line.name.display)}: {', '.join(figures)}."


def _own_place(page: Page, words: _Words, name: str) -> str:
    if page.own:
        return _("{name} is number {place}.").format(name=name, place=page.own.place)
    sentence = _("{name} is off this server's standings.") if page.is_asker_unlisted else words.not_listed
    return sentence.format(name=name)


def _about_titles(order: Order) -> str:
    return {
        Order.TITLES: _("🏆 Titles are drives and cups won. In a day's table, they rank first."),
        Order.WINS: _("🏆 Titles are drives and cups won. They break ties."),
        Order.RATING: _("🏆 Titles are drives and cups won."),
    }[order]


def _ending(period: Period, span: Span, zone: ZoneInfo) -> str:
    if period is Period.ALL:
        return ""
    is_over = period is Period.LAST_MONTH
    sentence = _("Ended {when}, at midnight ({zone}).") if is_over else _("Ends {when}, at midnight ({zone}).")
    return sentence.format(when=timestamp(span.end), zone=zone_name(zone.key))


def _periods(request: Request) -> Buttons:
    buttons = [
        Button(
            words.name,
            request._replace(period=period, page=0).tap("period"),
            PRIMARY if period is request.period else PLAIN,
        )
        for period, words in _words().items()
    ]
    return Buttons(buttons)


def _controls(request: Request, pages: int, *, is_server: bool) -> Buttons:
    def turn(step: int, verb: str, emoji: str) -> Button | None:
        number = request.page + step
        return Button("", request._replace(page=number).tap(verb), emoji=emoji) if number in range(pages) else None

    other = Scope.SERVER if request.scope is Scope.CHANNEL else Scope.CHANNEL
    return row(
        turn(-1, "back", "◀️"),
        turn(1, "on", "▶️"),
        Button(_scopes()[other], request._replace(scope=other, page=0).tap("scope")) if is_server else None,
        *(
            Button(game.face.title(), request._replace(game=game, page=0).tap("game"))
            for game in GAMES.values()
            if game is not request.game
        ),
    )
