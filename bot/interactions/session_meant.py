"""Which of a channel's sessions a command is about. Where several fit, the person is asked."""

from collections.abc import Mapping, Sequence
from typing import Any

from bugbox.bot.chat.pages import page_of
from bugbox.bot.chat.screen import Button, Buttons, Question, Screen, Suggestion, row
from bugbox.bot.chat.taps import Tap
from bugbox.bot.chat.words import Notice, lines, small
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import WHICH
from bugbox.bot.faces.face import Face, Step
from bugbox.games.common import Refused
from bugbox.language import _
from bugbox.sessions.errors import SessionError
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Actor, SearchNeeded, Snapshot, Update

_ON_A_PAGE = 3
_MOST_LINKED = 10
"""More would not fit in a message."""


class SessionMeant:
    def __init__(self, service: SessionService, faces: Mapping[str, Face[Any]]) -> None:
        self._service, self._faces = service, faces

    def for_step(
        self, here: Sequence[Snapshot[Any]], actor: Actor, steps: Mapping[str, Step], verb: str | None
    ) -> Snapshot[Any]:
        """The session that would allow the step, with the person's own before others'. If none would, one refuses it.

        If several would, the person is asked. `verb` names the button that does the same, to offer for each of them.
        """
        meant = self.fitting(here, actor, steps, verb)
        if len(meant) > 1:
            raise self._links(meant) if verb is None else self.which(meant, verb)
        return meant[0]

    def fitting(
        self, here: Sequence[Snapshot[Any]], actor: Actor, steps: Mapping[str, Step], verb: str | None
    ) -> list[Snapshot[Any]]:
        ids = {one.session.id for one in here}
        if verb == "end":
            # Where a cup plays its matches in its own channel, ending the game means the cup, and not one match.
            here = [one for one in here if one.session.parent_id not in ids]
        own = [one for one in here if self._is_own(one, actor.player.user_id)]
        taking = [one for one in here if self._takes(one, actor, steps[one.session.game])] if len(here) > 1 else []
        meant = [one for one in taking if one in own] or taking or (own or here)[:1]
        # Between a cup and its match, take the match: leaving that leaves the cup too.
        return [one for one in meant if all(other.session.parent_id != one.session.id for other in meant)]

    def to_look_at(self, here: Sequence[Snapshot[Any]], user_id: int) -> Snapshot[Any]:
        """One that waits for this person, or else one that they are playing, or else the channel's game."""
        parents = {one.session.parent_id for one in here}
        own = [one for one in here if one.session.id not in parents and not one.session.starts_at]
        own = [one for one in own if self._is_own(one, user_id)]
        waiting = [one for one in own if user_id in self._service.rulebooks[one.session.game].awaited_users(one)]
        return (waiting or own or here)[0]

    def describe(self, snapshot: Snapshot[Any], *, is_linked: bool = False) -> str:
        face, rulebook = self._faces[snapshot.session.game], self._service.rulebooks[snapshot.session.game]
        seats = [seat for seat in snapshot.session.players if rulebook.is_playing(snapshot.state, seat)]
        title = notices.linked(face.title(), snapshot.session) if is_linked else face.title()
        return notices.which_game(title, face.view(snapshot), seats)

    def _is_own(self, snapshot: Snapshot[Any], user_id: int) -> bool:
        rulebook = self._service.rulebooks[snapshot.session.game]
        return user_id in rulebook.present(snapshot) or rulebook.is_planned_by(snapshot, user_id)

    def _takes(self, snapshot: Snapshot[Any], actor: Actor, step: Step) -> bool:
        """Whether the session would allow the step. It is tried out on a copy, which is never stored."""
        trial = Update(snapshot, self._service.rulebooks[snapshot.session.game].rules, actor, self._service.now())
        try:
            return step(trial) is None or trial.has_changed
        except (Question, SearchNeeded):
            return True
        except (Refused, Notice, SessionError):
            return False

    def which(self, several: Sequence[Snapshot[Any]], verb: str, number: int = 0) -> Suggestion:
        page = page_of([*enumerate(several, start=1)], number, _ON_A_PAGE)
        listed = (small(f"{place} · {self.describe(one, is_linked=True)}") for place, one in page.items)
        buttons = [
            Button(
                f"{place} · {self._faces[one.session.game].title()}", Tap(one.session.game, verb, "", one.session.id)
            )
            for place, one in page.items
        ]
        question, turning = Suggestion(_("Which game?")), page.buttons(WHICH._replace(argument=verb))
        question.screen = Screen(
            [lines(page.heading(str(question)), *listed), Buttons(buttons, per_row=1), row(*turning)]
        )
        return question

    def _links(self, several: Sequence[Snapshot[Any]]) -> Suggestion:
        listed = (f"- {self.describe(one, is_linked=True)}" for one in several[:_MOST_LINKED])
        sentence = _("That fits more than one game here. Use the buttons on its board.")
        return Suggestion(lines(sentence, *listed, "…" * (len(several) > _MOST_LINKED)))
