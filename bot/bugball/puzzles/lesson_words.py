"""What each lesson says before it is played, and after."""

from typing import NamedTuple

from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.puzzles.lessons import lesson


class Text(NamedTuple):
    title: str
    sentence: str
    afterwards: str


def text(number: int) -> Text:
    """`{first}` and `{last}` are the first and the last to move."""
    movers = lesson(number).puzzle.movers
    chosen = [
        Text(
            _("Flips"),
            _("Everyone moves in flips, each one disc long: take {first} to the ball."),
            _("The first of a character's three numbers is its speed: how many flips it can make."),
        ),
        Text(
            _("A kick and the crawl"),
            _("Whoever lands on the ball may kick it: try that, and see what the bug does next."),
            _("The ball is a bug. After every kick an arrow is tossed, and it crawls one flip that way."),
        ),
        Text(
            _("A bent shot"),
            _("A kick can turn at every flip: have {first} bend one round the defenders, and score."),
            _("The last number is the kick: how many flips the ball can make. The first goal wins the game."),
        ),
        Text(
            _("A tackle"),
            _("Land on an opponent and you may push them: have {first} tackle the keeper, and then {last} score."),
            _("The middle number is strength. A weaker tackler pushes one flip, an equal two, and a stronger three."),
        ),
        Text(
            _("The edge"),
            _("Whoever is pushed over the edge is out: have {first} tackle, and push all the way."),
            _("They come back beside their own goal in their next turn, which may be far from the ball."),
        ),
        Text(
            _("A relay"),
            _("Each character moves once in a turn: have {first} pass to {last}, who can then score."),
            _("Two kicks in one turn go a long way. That is all you need for a game!"),
        ),
    ][number - 1]
    return chosen._replace(sentence=chosen.sentence.format(first=name_of(movers[0]), last=name_of(movers[-1])))
