"""A person's level against the computer, on a result and on their card."""

from collections.abc import Sequence

from bugbox.bot.bugball import words
from bugbox.bot.chat.screen import GO, Button
from bugbox.bot.chat.words import small
from bugbox.bot.faces.view import View
from bugbox.data.standings import Profile
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.ladder import Bout, best_win, fitting_level
from bugbox.games.bugball.match import CHALLENGER, MOST_HINTS, Match
from bugbox.language import _

_LEVELS_ON_A_CARD = 3


def news(view: View[Match]) -> str:
    if view.state.was_won_by_hints:
        return small(_("💡 To count for your level, win with at most {count} hints.").format(count=MOST_HINTS))
    bouts = _bouts(view)
    before, now = fitting_level(bouts[:-1]).number, fitting_level(bouts).number
    return _("⏫ You have gone up to level {number}!").format(number=now) if now > before else ""


def button(view: View[Match]) -> Button | None:
    """It starts a game at the level that fits now. None if Rematch does that."""
    if not (bouts := _bouts(view)) or (level := fitting_level(bouts)) is bouts[-1].level:
        return None
    is_higher = level.number > bouts[-1].level.number and bouts[-1].score == 1
    label = _("Next level: {level}") if is_higher else _("Your level: {level}")
    tap = view.rematch_button().tap._replace(argument=level)
    return Button(label.format(level=words.level_name(level)), tap, GO, "⏫" if is_higher else "🤖")


def facts(profile: Profile) -> list[tuple[str, str]]:
    """Their level, their best win, and their records at the levels that they played last."""
    if not (bouts := profile.bouts):
        return []
    found = [(_("Level against the computer"), str(fitting_level(bouts).number))]
    if best := best_win(bouts):
        found.append((_("Best win"), _("Level {number}").format(number=best.number)))
    latest = [*dict.fromkeys(bout.level for bout in reversed(bouts))][:_LEVELS_ON_A_CARD]
    for level in Level:
        if level in latest and (score := profile.unrated.get(level)):
            found.append((_("Against {name}").format(name=words.level_player(level)), f"{score.wins}–{score.losses}"))
    return found


def _bouts(view: View[Match]) -> Sequence[Bout]:
    change = view.standing_changes.get(CHALLENGER)
    return change.bouts if change else ()
