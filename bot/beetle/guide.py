"""Beetle in the menu and /rules."""

from functools import partial

from bugbox.bot.beetle import words
from bugbox.bot.chat.screen import Picture
from bugbox.bot.chat.words import lines
from bugbox.bot.faces.extras import Chapter, Guide
from bugbox.games.beetle.parts import AMERICAN, BILLE, BRITISH, PartTable
from bugbox.language import _
from bugbox.render.beetle.drive.sample import draw_example
from bugbox.render.beetle.rules import draw_rules
from bugbox.render.front_door import draw_beetle_cover


def cover() -> Picture:
    return Picture(draw_beetle_cover, _("Beetle: beetles and a die."))


def blurb() -> str:
    return _("Roll the die and race to draw a beetle. For 2 to 6 players.")


def chapters() -> list[Chapter]:
    bille = _("Roll one die in turn. The face says what you may draw.")
    a_round = _(
        "- The body comes first, so everyone begins by waiting for a six.\n"
        "- Eyes and antennae need the head.\n"
        "- Nothing is saved up: a roll that you can't use is gone.\n"
        "- The first whole beetle wins the round and a point. Most points wins the match."
    )
    drawing = _("- Each part's style is a surprise, and **Draw mine** changes it. Styles don't affect who wins.")
    others = _("Choose this table under Options in the lobby. Eyes and antennae need the head, and all else the body.")
    house_rules = _(
        "Two house rules go with any table:\n"
        "- **Roll again:** whoever draws a part rolls again.\n"
        "- **Score by parts:** a point for each part drawn when the round ends. Only in an open match.\n"
        "Only plain Bille counts for the fastest beetle and the longest wait."
    )
    return [
        _chapter(BILLE, bille, (_("How a round goes"), lines(a_round, drawing))),
        _chapter(BRITISH, others),
        _chapter(AMERICAN, others, (_("House rules"), house_rules)),
        _drive(),
    ]


def _drive() -> Chapter:
    text = _(
        "Beetle for a whole room: 2 to 60 players, and one champion. Start one from `/play`, or with `/beetle drive`."
    )
    rules = _(
        "- Everyone rolls once in each lap, in any order. You score in a round only if you tap in it.\n"
        "- From 4 seconds after a lap's first roll, a second tap closes it, and I roll for the rest.\n"
        "- The lap with the first whole beetle ends the round. Everyone scores a point for each part.\n"
        "- The highest total wins, then the most calls of “Beetle!”, and then a roll-off.\n"
        "- Latecomers begin with the next round. Whoever has left can't be champion unless they come back."
    )
    alt = _("Eight beetles race toward the flag, with the leaders large.")
    return Chapter(
        _("Beetle Drive"), text, Picture(partial(draw_example, words.COMPUTERS), alt), [(_("How a drive goes"), rules)]
    )


def _chapter(table: PartTable, text: str, *more: tuple[str, str]) -> Chapter:
    faces = (f"{table.face(part)}: {words.counted(part, table.whole.count(part))}" for part in table.parts)
    alt = _("What each face of the die draws. {faces}.").format(faces=", ".join(faces))
    return Chapter(words.table_name(table), text, Picture(partial(draw_rules, table), alt), more)


GUIDE = Guide(cover, blurb, chapters)
