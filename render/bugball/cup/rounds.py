"""What a cup's rounds are called."""

from bugbox.games.bugball.cup.state import Cup
from bugbox.language import _


def round_name(cup: Cup, number: int) -> str:
    """A round's name in the singular, as for one of its matches. The first round is 0."""
    return name_before_the_final(cup.rounds - 1 - number)


def name_before_the_final(rounds: int) -> str:
    names = _("Final"), _("Semi-final"), _("Quarter-final"), _("Round of 16"), _("Round of 32")
    return names[rounds]
