"""Bugball in the menu and /rules."""

from functools import partial

from bugbox.bot.chat.screen import Picture
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.extras import Chapter, Guide
from bugbox.language import _
from bugbox.render.bugball.cup.sample import draw_example
from bugbox.render.bugball.lessons import Lesson, draw_lesson
from bugbox.render.front_door import draw_bugball_cover


def cover() -> Picture:
    return Picture(draw_bugball_cover, _("Bugball: creatures who play football with a bug."))


def blurb() -> str:
    return _("Football with a ball that crawls off by itself. The first goal wins.")


def chapters() -> list[Chapter]:
    def chapter(lesson: Lesson, title: str, alt: str, rules: str, rulings: str) -> Chapter:
        ours = small(_("Our rulings: {rulings}").format(rulings=rulings))
        return Chapter(title, lines(rules, ours), Picture(partial(draw_lesson, lesson), alt))

    return [
        chapter(
            Lesson.GOAL,
            _("Scoring"),
            _("A character kicks the ball past the keeper into the goal."),
            _(
                "The first goal wins. The ball is in when it hits the front of a goal, kicked or crawling there "
                "by itself. A goalpost counts. This is an unofficial version of a Finnish tabletop game."
            ),
            _("A keeper under the ball is a save. An own goal loses. Twenty turns in a row without a kick are a draw."),
        ),
        chapter(
            Lesson.MOVE,
            _("Moving"),
            _("A character flips over its edge, one disc at a time, in any direction."),
            _(
                "In your turn you may move each of your characters. It flips over its edge as many times as its "
                "**speed**, in any direction. If it lands on another disc, its move ends and it slides off. "
                "It may then kick the ball, or tackle the opponents, that it landed on."
            ),
            _("Fewer flips are allowed. Only where a flip lands counts. No flip may land on a goal box."),
        ),
        chapter(
            Lesson.KICK,
            _("Kicking"),
            _("The ball winds between characters, and then crawls the way the arrow points."),
            _(
                "The ball makes as many flips as the kicker's **kick**, and its path may wind. It stops on any "
                "character, and at the edge. Then the arrow is tossed and the bug crawls one flip that way, "
                "again and again until it lies on nobody."
            ),
            _("A character either kicks or tackles, never both. A goal ends the game at once, with no crawl."),
        ),
        chapter(
            Lesson.TACKLE,
            _("Tackling"),
            _("A strong character pushes an opponent over the edge."),
            _(
                "Compare **strength**. A weaker tackler pushes the opponent one flip, an equal one two, and a "
                "stronger one three. Whoever is pushed wholly over the edge comes back beside their own goal."
            ),
            _("The tackler chooses each direction. The owner brings the character back as their next turn begins."),
        ),
        chapter(
            Lesson.SET_UP,
            _("Setting up"),
            _("A team lined up in chains from its goal, with the ball in front."),
            _(
                "A coin toss picks the starter. Take turns picking characters until each has five. Line up so that "
                "everyone touches your goal, or is linked to it by a chain of at most three. The player who "
                "doesn't start puts the ball anywhere in front of their own team."
            ),
            _("The starter picks second and lines up first. The characters and their numbers are our own."),
        ),
        _cup(),
    ]


def _cup() -> Chapter:
    text = _("A knockout for 3 to 32 people. Start one from `/play`, or with `/bugball cup`.")
    rules = _(
        "- Players are seeded by rating, and the best seeds get the byes.\n"
        "- Each match is an ordinary rated game, and begins as soon as both its players are known.\n"
        "- A match is drawn after 60 turns. After a draw you play once more, and the other one starts. "
        "After a second draw, the better seed goes through.\n"
        "- Whoever resigns, leaves or runs out of time is out.\n"
        "- The host, or a moderator, can remove a player or end the cup."
    )
    picture = Picture(draw_example, _("The bracket of a cup for six, half played."))
    return Chapter(_("Bugball cup"), text, picture, [(_("How a cup goes"), rules)])


GUIDE = Guide(cover, blurb, chapters)
