"""What a choice is called, with what would come of it."""

from bugbox.bot.chat.words import dotted
from bugbox.games.bugball.actions import Kick, Move, Tackle
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.map import square_of
from bugbox.language import _, percent
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.offers.offer import WORTH_TELLING, Offer


def of_offer(offer: Offer, field: Field, *, names_whom: bool = False) -> str:
    if isinstance(offer.action, Kick):
        label = _kick(offer)
    elif isinstance(offer.action, Move):
        label = _move(offer)
    else:
        pushes = {Aim.OVER_THE_EDGE: _("Over the edge: out!"), Aim.AWAY: _("Push away, to {square}")}
        label = "{name}: " * names_whom + pushes.get(offer.aim, _("Push to {square}"))
    return label.format(name=name_of(offer.about or ""), square=square_of(field, offer.at))


def of_square(offer: Offer, field: Field, *, names_whom: bool = False) -> str:
    """It names where the disc comes to rest. The square of the ball or an opponent is named by what is on it."""
    square, purpose = square_of(field, offer.at), of_offer(offer, field, names_whom=names_whom)
    if offer.aim in (Aim.BALL, Aim.OPPONENT):
        landing = square_of(field, offer.path[-1])
        return purpose if landing == square else dotted(landing, purpose)
    if offer.aim is not Aim.SPOT:
        return dotted(square, purpose)
    return purpose if names_whom and isinstance(offer.action, Tackle) else dotted(square, ", ".join(chances(offer)))


def chances(offer: Offer) -> list[str]:
    """Those of a kick that are large enough to tell."""
    told = ((_("goal {chance}"), offer.goal), (_("own goal {chance}"), offer.own_goal))
    return [words.format(chance=chance(share)) for words, share in told if share >= WORTH_TELLING]


def chance(share: float) -> str:
    """Only what is certain reads as 100%, and only what is impossible as 0%."""
    return percent(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def _move(offer: Offer) -> str:
    if offer.aim is Aim.OPPONENT:
        tackles = {True: _("Tackle {name}: out!"), False: _("Tackle {name}: not out"), None: _("Tackle {name}")}
        return tackles[offer.puts_out]
    moves = {
        Aim.BALL: _("To the ball"),
        Aim.CHASE: _("Chase the ball"),
        Aim.GUARD: _("Guard the goal"),
        Aim.BLOCK: _("Block"),
        Aim.ATTACK: _("Run upfield"),
    }
    return moves.get(offer.aim, _("To {square}"))


def _kick(offer: Offer) -> str:
    if offer.aim is Aim.SCORE:
        return _("Score! {chance}").format(chance=chance(1))
    if offer.aim is Aim.SHOOT and offer.goal >= WORTH_TELLING:
        return ", ".join([_("Shoot {chance}").format(chance=chance(offer.goal)), *chances(offer)[1:]])
    kicks = {Aim.SHOOT: _("Kick toward goal"), Aim.PASS: _("Pass to {name}"), Aim.CLEAR: _("Clear the ball")}
    reached = f" {chance(offer.reached)}" if offer.reached else ""
    return ", ".join([kicks.get(offer.aim, _("Kick to {square}")) + reached, *chances(offer)])
