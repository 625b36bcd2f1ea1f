"""What a choice is called, with what would come of it: briefly on a button, and in full where there is room."""

from collections.abc import Sequence

from bugbox.bot.bugball import words
from bugbox.bot.chat.screen import Icon
from bugbox.bot.chat.words import dotted, isolated
from bugbox.games.bugball.actions import Kick, Tackle
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.position import Position
from bugbox.language import _, percent
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.offers.offer import RISKY, WORTH_TELLING, Offer, ground_gained
from bugbox.sessions.bugball.offers.pushes import Feat, gain_of

RISK = "⚠️"


def of_choice(number: int, offer: Offer, position: Position, person: str | None = None) -> str:
    """Two of these fit side by side on a phone, each with an emoji. Whom it is about is left to `emoji_of`.

    In a team game, a pass names the `person` who gets it.
    """
    if person and offer.aim is Aim.PASS:
        return f"{number} {isolated(person)} {_ground(offer, position)} {_tight(offer.reached or 0)}"
    return f"{number} {_briefly(offer, position)}"


def emoji_of(offer: Offer, *, names_whom: bool = False) -> Icon | str | None:
    """A warning of an own goal, or the face of whoever is tackled or passed to. A slight risk leaves the face."""
    if offer.own_goal >= (RISKY if offer.aim is Aim.PASS else WORTH_TELLING):
        return RISK
    has_face = offer.aim in (Aim.OPPONENT, Aim.PASS) or names_whom
    return words.face(offer.about) if offer.about and has_face else None


def risks(offers: Sequence[Offer]) -> str:
    """The line that goes with numbered choices if any may end in an own goal, since a button has no room for that."""
    risky = [
        _("{chance} with {number}").format(chance=chance(offer.own_goal), number=number)
        for number, offer in enumerate(offers, start=1)
        if offer.own_goal >= WORTH_TELLING
    ]
    return f"{RISK} " + _("Own goal: {risks}").format(risks=", ".join(risky)) if risky else ""


def of_square(offer: Offer, position: Position) -> str:
    """For a keypad. It names where the disc comes to rest, or where it lands on the ball or an opponent."""
    is_landing = offer.aim in (Aim.BALL, Aim.OPPONENT)
    square = square_of(position.field, offer.path[-1] if is_landing else offer.at)
    if offer.aim is Aim.BALL:
        return f"{square} ⚽"
    if offer.puts_out or offer.aim is Aim.OVER_THE_EDGE:
        return _("{square} out!").format(square=square)
    # A kick's chances have no room here. They are shown before it is confirmed.
    return f"{square} 🥅" if offer.aim is Aim.SCORE else square


def in_full(offer: Offer, position: Position, *, names_whom: bool = False) -> str:
    """For text, where no face goes with it."""
    name, label = name_of(offer.about or ""), _briefly(offer, position)
    if offer.aim is Aim.PASS:
        label = _("Pass to {name} {ground} {chance}").format(
            name=name, ground=_ground(offer, position), chance=chance(offer.reached or 0)
        )
    elif offer.aim is Aim.OPPONENT:
        return f"{label} ({name})"
    elif isinstance(offer.action, Tackle):
        return f"{name}: {label}" if names_whom else label
    told = [(_("goal {chance}"), offer.goal)] if offer.aim is Aim.PASS else []
    told += [(_("own goal {chance}"), offer.own_goal)]
    return dotted(label, *(text.format(chance=chance(share)) for text, share in told if share >= WORTH_TELLING))


def chance(share: float) -> str:
    """Only what is certain reads as 100%, and only what is impossible as 0%."""
    return percent(share if share in (0, 1) else min(max(share, 0.01), 0.99))


def _briefly(offer: Offer, position: Position) -> str:
    square = square_of(position.field, offer.at)
    if isinstance(offer.action, Kick):
        return _kick(offer).format(square=square, ground=_ground(offer, position))
    if offer.about:
        feat, squares = gain_of(position, offer)
        if feat is Feat.MOVED and not squares and offer.aim is Aim.OPPONENT:
            return _("Tackle")
        return (_push if isinstance(offer.action, Tackle) else _tackle)(feat).format(square=square, squares=squares)
    moves = {
        Aim.BALL: _("To the ball"),
        Aim.CHASE: _("Chase the ball"),
        Aim.GUARD: _("Guard goal"),
        Aim.BLOCK: _("Block"),
        Aim.ATTACK: _("Run upfield"),
    }
    return moves.get(offer.aim, _("To {square}")).format(square=square)


def _tight(share: float) -> str:
    """Finnish and Norwegian put a space before the sign, for which a pass's button has no room."""
    return "".join(chance(share).split())


def _ground(offer: Offer, position: Position) -> str:
    return f"{round(ground_gained(position, offer)):+}".replace("-", "−")


def _tackle(feat: Feat) -> str:
    return {
        Feat.OUT: _("Tackle: out!"),
        Feat.OFF_THE_GOAL: _("Tackle off goal"),
        Feat.OFF_THE_BALL: _("Tackle off ball"),
        Feat.OUT_OF_THE_WAY: _("Tackle aside"),
        Feat.BACK: _("Tackle {squares} back"),
        Feat.MOVED: _("Tackle {squares} away"),
    }[feat]


def _push(feat: Feat) -> str:
    return {
        Feat.OUT: _("Over the edge"),
        Feat.OFF_THE_GOAL: _("Off goal: {square}"),
        Feat.OFF_THE_BALL: _("Off ball: {square}"),
        Feat.OUT_OF_THE_WAY: _("Aside: {square}"),
        Feat.BACK: _("Tackle {squares} back"),
        Feat.MOVED: _("Push to {square}"),
    }[feat]


def _kick(offer: Offer) -> str:
    if offer.aim is Aim.SCORE:
        return _("Score! {chance}").format(chance=chance(1))
    if offer.aim is Aim.PASS:
        return _("Pass {ground} {chance}").replace("{chance}", _tight(offer.reached or 0))
    if offer.goal >= WORTH_TELLING:
        return _("Shoot {chance}").format(chance=chance(offer.goal))
    return {Aim.SHOOT: _("Forward {ground}"), Aim.CLEAR: _("Clear {ground}")}.get(offer.aim, _("Kick to {square}"))
