"""The board's How to play, in pages. It holds every tip, for whoever no longer gets them."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from bugbox.bot.bugball import words
from bugbox.bot.bugball.tips import Tip
from bugbox.bot.chat.pages import page_asked, page_of
from bugbox.bot.chat.screen import Button, Picture, Screen, back_button, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.doors import LESSONS
from bugbox.bot.faces.view import RULES, View
from bugbox.games.bugball.match import Match
from bugbox.language import _
from bugbox.render.bugball.lessons import Lesson, draw_lesson

FROM_MORE = "more"
"""Marks a button under More…, so that what it opens has a way back there."""


class _Topic(NamedTuple):
    lesson: Lesson
    alt: str
    text: str
    tips: Sequence[Tip]


def how_to_play(view: View[Match], tap: Tap) -> Screen:
    topics = [_in_teams(view), *_topics()] if view.state.sides else _topics()
    page, origin = page_of(topics, page_asked(tap)), tap.argument.partition(".")[0]
    [topic] = page.items
    back = back_button(view.tap("more")) if origin == FROM_MORE else None
    rules = Button(_("All the rules"), RULES._replace(argument=view.session.game), emoji="📖")
    return Screen(
        [
            page.heading(_("How to play")),
            Picture(partial(draw_lesson, topic.lesson), topic.alt),
            lines(topic.text, *(small(tip.sentence) for tip in topic.tips)),
            row(*page.buttons(view.tap("how", FROM_MORE if back else "")), back),
            row(Button(_("Lessons"), LESSONS, emoji="🎓"), rules),
        ]
    )


def _in_teams(view: View[Match]) -> _Topic:
    sentence = _(
        "**A side shares its five characters.** Move your own, and tap Done to leave the rest. If a team-mate is "
        "choosing, your tap waits in line. After {wait} with no move, anyone may move for the others."
    )
    return _topics()[0]._replace(text=sentence.format(wait=words.wait_for_a_mate(view)), tips=(Tip.OWN,))


def _topics() -> list[_Topic]:
    return [
        _Topic(
            Lesson.GOAL,
            _("A character kicks the ball past the keeper into the goal."),
            _(
                "**The first goal wins.** You defend the goal that has your name. In your turn, each of your "
                "characters may move once: tap it, and then a numbered choice."
            ),
            (Tip.MARKS, Tip.ANYWHERE, Tip.REST),
        ),
        _Topic(
            Lesson.MOVE,
            _("A character flips over its edge, one disc at a time, in any direction."),
            _("Everything moves in flips, each one disc long. A character's **speed** is how many it can make."),
            (Tip.NUMBERS, Tip.BALL, Tip.THREAT, Tip.RELAY),
        ),
        _Topic(
            Lesson.KICK,
            _("The ball winds between characters, and then crawls the way the arrow points."),
            _(
                "Land on the ball, and you may **kick** it. It is a bug, so it then crawls a flip by itself! "
                "Pass to someone who hasn't moved, and they can kick again in the same turn."
            ),
            (Tip.CRAWL, Tip.PASS, Tip.SHOT),
        ),
        _Topic(
            Lesson.TACKLE,
            _("A strong character pushes an opponent over the edge."),
            _(
                "Land on an opponent, and you may push them. Compare **strength**: the weaker pushes one flip, "
                "an equal two and the stronger three. Over the edge is out, until their next turn."
            ),
            (Tip.TACKLE, Tip.OUT),
        ),
    ]
