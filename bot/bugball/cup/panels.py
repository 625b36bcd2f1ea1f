"""A cup's private panels: its menu, the host's options, the matches being played, and how it went."""

from functools import partial

from bugbox.bot.bugball import story, typed
from bugbox.bot.bugball.cup import words
from bugbox.bot.chat.pages import page_asked, page_of
from bugbox.bot.chat.screen import Button, Menu, Option, Picture, Screen, back_button, menu_button, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces import hosting
from bugbox.bot.faces.footnotes import footnotes
from bugbox.bot.faces.view import View
from bugbox.data.records import Clock
from bugbox.games.bugball.cup.state import Cup, Goal
from bugbox.games.bugball.match import SetUp
from bugbox.language import _
from bugbox.render.bugball.cup.bracket import draw_bracket
from bugbox.render.bugball.replay import animate
from bugbox.sessions.bugball.cup.rulebook import clock_of
from bugbox.sessions.update import Update

_BRACKET, _GOAL = "bracket", "goal"
_MATCHES_ON_A_PAGE = 8
_WINS = ((1, 1), (2, 1), (3, 1), (2, 2), (3, 3))
"""What a host may choose: the wins for the final, and for each tie before it."""


def more(update: Update[Cup]) -> Screen:
    cup, view = update.state, words.view_of(update)
    still_in = [one.number for one in cup.players if cup.is_playing(one.number)]
    return hosting.more(
        update, view, words.title(), still_in if hosting.is_in_charge(update) else (), words.leavers(view)
    )


def matches(update: Update[Cup], tap: Tap) -> Screen:
    """Links to those being played, with one's own first."""
    view = words.view_of(update)
    live = words.live_matches(view)
    page = page_of(sorted(live, key=lambda tie: update.seat not in tie.players), page_asked(tap), _MATCHES_ON_A_PAGE)
    links = [lines(_("Your match:") * (update.seat in tie.players), live[tie]) for tie in page.items]
    return Screen(
        [
            lines(page.heading(_("Matches")), *links, small(words.queue(update.state))),
            row(*page.buttons(view.tap("matches")), back_button(view.tap("more"))),
        ]
    )


def options(update: Update[Cup]) -> Screen:
    view = words.view_of(update)
    return hosting.options(update, view, words.title(), _menus(view))


def _menus(view: View[Cup]) -> list[Menu]:
    cup, named, field_title = view.state, typed.field_names(), _("Field")
    fields = typed.FIELDS | ({} if cup.field in typed.FIELDS.values() else {"own": cup.field})
    sizes = [
        Option(dotted(field_title, named.get(key, ""), f"{one.width} × {one.length}"), key, is_chosen=one == cup.field)
        for key, one in fields.items()
    ]
    set_ups = [
        Option(
            dotted(_("Matches"), _("Quick start")), SetUp.QUICK, _("Fair teams are dealt"), cup.set_up is SetUp.QUICK
        ),
        Option(
            dotted(_("Matches"), _("Full set-up")),
            SetUp.FULL,
            _("The players draft and line up"),
            cup.set_up is SetUp.FULL,
        ),
    ]
    clocks = [
        Option(
            dotted(_("Clock"), _("Live: minutes a turn")),
            Clock.LIVE,
            _("For a cup in an evening"),
            clock_of(cup) is Clock.LIVE,
        ),
        Option(
            dotted(_("Clock"), _("Slow: a day a turn")),
            Clock.SLOW,
            _("For a cup over weeks"),
            clock_of(cup) is Clock.SLOW,
        ),
    ]
    lengths = [
        Option(words.length(*wins), "{}.{}".format(*wins), is_chosen=wins == (cup.final_wins, cup.earlier_wins))
        for wins in _WINS
    ]
    return [
        Menu(_("One game, or a match"), view.tap("wins", hosting.ON_THE_PANEL), lengths),
        Menu(field_title, view.tap("field", hosting.ON_THE_PANEL), sizes),
        Menu(_("Matches"), view.tap("set_up", hosting.ON_THE_PANEL), set_ups),
        Menu(_("Clock"), view.tap("clock", hosting.ON_THE_PANEL), clocks),
    ]


def details_buttons(view: View[Cup], shown: str = "") -> list[Button]:
    """To the pages about a cup that has been won, but for the one that is `shown`."""
    pages = {_BRACKET: _("The bracket"), _GOAL: _("Winning goal") if view.state.winning_goal else ""}
    return [Button(label, view.details(page)) for page, label in pages.items() if label and page != shown]


def details(view: View[Cup], page: str) -> Screen:
    cup = view.state
    if page == _GOAL and cup.winning_goal:
        return Screen([_goal(view, cup.winning_goal), row(*details_buttons(view, _GOAL), menu_button())])
    notes = [] if cup.champion is None else words.closing_notes(view, cup.champion)
    return Screen([bracket(view), footnotes(notes, 10), row(*details_buttons(view, _BRACKET), menu_button())])


def bracket(view: View[Cup]) -> Picture:
    return Picture(partial(draw_bracket, view.state, words.names(view)), words.describe_bracket(view))


def _goal(view: View[Cup], goal: Goal) -> Picture:
    names = {team: view.name(seat) for team, seat in goal.seats.items()}
    alt = _("An animation of the turn that scored. {story}").format(
        story=" ".join(story.told(goal.start.field, goal.events))
    )
    return Picture(partial(animate, goal.start, goal.events, names), alt, is_animated=True)
