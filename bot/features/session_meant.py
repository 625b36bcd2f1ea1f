"""Which of a channel's sessions a /game command is about, when a drive or a cup stands beside its game."""

from collections.abc import Sequence
from typing import Any

from bugbox.bot.chat.origin import Origin
from bugbox.bot.registry import KINDS
from bugbox.sessions.snapshot import Snapshot


def session_meant(here: Sequence[Snapshot[Any]], origin: Origin, verb: str) -> Snapshot[Any]:
    """`here` has the channel's game first."""
    user_id, ids = origin.user.user_id, {one.session.id for one in here}
    # To anyone but its players, a cup's match stands for the cup.
    whole = [one for one in here if one.session.parent_id not in ids]
    own = [one for one in here if user_id in KINDS[one.session.game].rulebook.present(one)]
    match verb:
        case "join":
            meant = [one for one in here if KINDS[one.session.game].rulebook.has_room(one.state, one.seat_of(user_id))]
        case "leave":
            meant = own
        case "end":
            meant = [] if origin.is_moderator else [one for one in own if one in whole]
        case _:
            parents = {one.session.parent_id for one in here}
            return next((one for one in own if one.session.id not in parents and not one.session.starts_at), here[0])
    return (meant or whole)[0]
