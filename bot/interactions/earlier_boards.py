"""Taps on a board that has since been overtaken, and whether they still mean the same."""

from collections.abc import Mapping
from typing import Any

from cachetools import LRUCache

from bugbox.bot.chat.taps import Tap
from bugbox.bot.faces.face import Face
from bugbox.data.records import Session
from bugbox.sessions.rulebook import Rulebook
from bugbox.sessions.service import Changed
from bugbox.sessions.snapshot import Snapshot

_REMEMBERED = 500
"""Versions, of all sessions: a quarter of a minute's worth at 30 taps a second."""


class EarlierBoards:
    def __init__(self, rulebooks: Mapping[str, Rulebook[Any]], faces: Mapping[str, Face[Any]]) -> None:
        self._rulebooks, self._faces = rulebooks, faces
        self._sessions: LRUCache[tuple[int, int | None], Session] = LRUCache(_REMEMBERED)

    def on_change(self, changed: Changed) -> None:
        if changed.update and self._faces[(before := changed.update.session).game].early_taps.meaning:
            self._sessions[before.id, before.version] = before

    def still_offers(self, now: Snapshot[Any], tap: Tap) -> bool:
        """Whether today's board has this control, with the meaning that it had on the tapped one."""
        face, then = self._faces[now.session.game], self._sessions.get((now.session.id, tap.version))
        if then is None or (meaning := face.early_taps.meaning) is None:
            return False
        offered = {(one.verb, one.argument) for one in face.board(face.view(now)).taps()}
        earlier = self._rulebooks[then.game].read(then)
        return (tap.verb, tap.argument) in offered and meaning(earlier, tap) == meaning(now, tap)
