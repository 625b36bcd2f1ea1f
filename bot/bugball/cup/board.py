"""A cup's board message: the lobby, the bracket and the champion."""

from functools import partial

from bugbox.bot.bugball import in_a_cup
from bugbox.bot.bugball.cup import panels, words
from bugbox.bot.chat.screen import PLAIN, PRIMARY, Block, Button, Picture, Screen, row
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces import contests
from bugbox.bot.faces.doors import SHOW, album_button
from bugbox.bot.faces.footnotes import footnotes
from bugbox.bot.faces.view import View
from bugbox.games.bugball.cup.state import Cup, Stage
from bugbox.language import _, ngettext
from bugbox.render.bugball.cup.champion import draw_champion
from bugbox.render.bugball.cup.lobby import draw_lobby

Blocks = list[Block | None]
_MOST_LINKS = 2
"""More matches than this are listed in private, where one's own comes first."""


def board(view: View[Cup]) -> Screen:
    cup = view.state
    if cup.champion is not None:
        return Screen(_won(view, cup.champion))
    stages = {Stage.LOBBY: _lobby, Stage.SEEDING: _seeding, Stage.PLAYING: _playing, Stage.OVER: _unfinished}
    return Screen(stages[cup.stage](view))


def _poster(view: View[Cup]) -> Picture:
    return Picture(partial(draw_lobby, view.state, words.names(view)), words.describe_lobby(view))


def _lobby(view: View[Cup]) -> Blocks:
    return [
        _poster(view),
        lines(contests.lobby_text(view, words.SIZE), small(words.chosen(view.state))),
        contests.joining_row(view),
        row(contests.rules_button(view), contests.options_button(view), contests.more_button(view)),
    ]


def _seeding(view: View[Cup]) -> Blocks:
    return [_poster(view), _("I'm drawing up the bracket…"), row(contests.more_button(view))]


def _playing(view: View[Cup]) -> Blocks:
    cup, live = view.state, words.live_matches(view)
    is_here = not cup.has_threads or any(
        tie.venue and tie.venue.channel_id == view.session.place.channel_id for tie in cup.ties
    )
    how = _("Each match has a thread of its own. Win, and I open your next one.")
    if not cup.has_threads:
        how = _("The matches are played here, one after another.")
    how += " " + _("I'll ping you when it's time to play.") if view.session.pings else ""
    show = Button(_("Show the match"), SHOW._replace(argument=str(view.session.id)), PRIMARY) if is_here else None
    if len(live) > _MOST_LINKS:
        count = ngettext("⚽ {count} match is being played.", "⚽ {count} matches are being played.", len(live))
        matches = count.format(count=len(live))
        find = Button(_("Find a match"), view.tap("matches"), PLAIN if is_here else PRIMARY)
    else:
        matches, find = lines(*live.values()), None
    return [
        panels.bracket(view),
        lines(matches, footnotes([words.queue(cup), *words.leavers(view), how], 4)),
        row(show, find),
        row(in_a_cup.menu_button(view.session.id), contests.rules_button(view)),
    ]


def _won(view: View[Cup], champion: int) -> Blocks:
    cup, alt = view.state, _("{name}, the champion, with the cup.").format(name=view.label(champion))
    return [
        Picture(partial(draw_champion, cup, words.names(view)), alt),
        lines(
            "### " + _("🏆 {name} wins the Bugball cup!").format(name=view.bold(champion)),
            footnotes(words.closing_notes(view, champion), 6),
        ),
        row(contests.again_button(view), album_button()),
        row(*panels.details_buttons(view)),
    ]


def _unfinished(view: View[Cup]) -> Blocks:
    text = lines(f"### {contests.called(view, words.title())}", contests.farewell(view, words.SIZE))
    if not view.state.ties:
        return [text]
    return [
        panels.bracket(view),
        lines(text, footnotes([_("Its finished games still count."), *words.leavers(view)], 5)),
        row(contests.again_button(view)),
    ]
