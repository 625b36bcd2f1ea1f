"""A cup's board message: the lobby, the bracket and the champion."""

from functools import partial

from bugbox.bot.bugball import in_a_cup, story, typed
from bugbox.bot.bugball.cup import words
from bugbox.bot.chat.screen import PRIMARY, Block, Button, Menu, Option, Picture, Screen, row
from bugbox.bot.chat.words import dotted, lines, small
from bugbox.bot.faces import contests
from bugbox.bot.faces.doors import SHOW, album_button
from bugbox.bot.faces.view import View
from bugbox.data.records import Clock
from bugbox.games.bugball.cup.state import Cup, Goal, Stage
from bugbox.games.bugball.match import SetUp
from bugbox.language import _
from bugbox.render.bugball.cup.bracket import draw_bracket
from bugbox.render.bugball.cup.champion import draw_champion
from bugbox.render.bugball.cup.lobby import draw_lobby
from bugbox.render.bugball.replay import animate
from bugbox.sessions.bugball.cup.rulebook import clock_of

Blocks = list[Block | None]


def board(view: View[Cup]) -> Screen:
    cup = view.state
    if cup.champion is not None:
        return Screen(_won(view, cup.champion))
    stages = {Stage.LOBBY: _lobby, Stage.SEEDING: _seeding, Stage.PLAYING: _playing, Stage.OVER: _unfinished}
    return Screen(stages[cup.stage](view))


def _poster(view: View[Cup]) -> Picture:
    return Picture(partial(draw_lobby, view.state, words.names(view)), words.describe_lobby(view))


def _bracket(view: View[Cup]) -> Picture:
    return Picture(partial(draw_bracket, view.state, words.names(view)), words.describe_bracket(view))


def _lobby(view: View[Cup]) -> Blocks:
    return [
        _poster(view),
        contests.lobby_text(view, words.title(), words.SIZE),
        *contests.lobby_buttons(view),
        *_menus(view),
    ]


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
    return [
        Menu(field_title, view.tap("field"), sizes),
        Menu(_("Matches"), view.tap("set_up"), set_ups),
        Menu(_("Clock"), view.tap("clock"), clocks),
    ]


def _seeding(view: View[Cup]) -> Blocks:
    text = lines(f"### {words.title()}", _("I'm drawing up the bracket…"))
    return [_poster(view), text, row(contests.more_button(view))]


def _playing(view: View[Cup]) -> Blocks:
    cup = view.state
    is_here = not cup.has_threads or any(
        tie.venue and tie.venue.channel_id == view.session.place.channel_id for tie in cup.ties
    )
    how = _("Each match has a thread of its own. Win, and I open your next one.")
    if not cup.has_threads:
        how = _("The matches are played here, one after another.")
    how += " " + _("I'll ping you when it's time to play.") if view.session.pings else ""
    return [
        _bracket(view),
        lines(words.live_matches(view), words.leavers(view), small(how)),
        row(
            in_a_cup.menu_button(view.session.id),
            Button(_("Show the match"), SHOW._replace(argument=str(view.session.id)), PRIMARY) if is_here else None,
            contests.rules_button(view),
        ),
    ]


def _won(view: View[Cup], champion: int) -> Blocks:
    cup, alt = view.state, _("{name}, the champion, with the cup.").format(name=view.label(champion))
    return [
        _bracket(view),
        "### " + _("🏆 {name} wins the Bugball cup!").format(name=view.bold(champion)),
        Picture(partial(draw_champion, cup, words.names(view)), alt),
        lines(
            words.how_the_final_went(view),
            words.leavers(view),
            small(words.why_uncounted(view, champion)),
        ),
        _goal(view, cup.winning_goal) if cup.winning_goal else None,
        contests.farewell(view, words.SIZE),
        row(contests.again_button(view), album_button()),
    ]


def _goal(view: View[Cup], goal: Goal) -> Picture:
    names = {team: view.name(seat) for team, seat in goal.seats.items()}
    alt = _("An animation of the turn that scored. {story}").format(
        story=" ".join(story.told(goal.start.field, goal.events))
    )
    return Picture(partial(animate, goal.start, goal.events, names), alt, is_animated=True)


def _unfinished(view: View[Cup]) -> Blocks:
    text = lines(f"### {words.title()}", contests.farewell(view, words.SIZE))
    if not view.state.ties:
        return [text]
    return [
        lines(text, words.leavers(view), small(_("Its finished games still count."))),
        _bracket(view),
        row(contests.again_button(view)),
    ]
