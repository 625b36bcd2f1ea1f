"""The questions that lead to a game: whom to play, and with other people, how."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from bugbox.bot.chat.screen import (
    GO,
    MENU,
    PLAIN,
    PRIMARY,
    Button,
    Buttons,
    Menu,
    Option,
    PeopleMenu,
    Screen,
    back_button,
    row,
)
from bugbox.bot.chat.taps import Tap, one_of
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.doors import GAME_MENU, opened_from
from bugbox.bot.faces.extras import COMPUTER, StartButton
from bugbox.bot.faces.guests import guest_buttons, tap_for
from bugbox.bot.faces.view import RULES
from bugbox.bot.features.game_option import game_called
from bugbox.bot.game import Game
from bugbox.bot.interactions.here import Here
from bugbox.data.records import Clock
from bugbox.language import _
from bugbox.sessions.update import Actor

PEOPLE = MENU._replace(verb="people")
_THREAD = "thread"
_GUESTS_AT_HAND = 2


class Answers(NamedTuple):
    """What has been settled so far. A tap's argument begins with it, as in `bugball-thread-slow`."""

    game: Game[Any]
    in_thread: bool = False
    clock: Clock | None = None
    """None leaves it to the channel's settings."""

    @classmethod
    def of(cls, tap: Tap) -> "Answers":
        key, *flags = tap.argument.partition(".")[0].split("-")
        clocks = [one_of(Clock, flag) for flag in flags if flag != _THREAD]
        return cls(game_called(key), _THREAD in flags, clocks[0] if clocks else None)

    def tap(self, verb: str, choice: str = "") -> Tap:
        written = "-".join(filter(None, (self.game.key, _THREAD * self.in_thread, self.clock)))
        return Tap(MENU.topic, verb, f"{written}.{choice}" if choice else written)


def whom_to_play(game: Game[Any], here: Here, actor: Actor) -> Screen:
    guests = actor.preferences.guests if actor.may_bring_guests else ()
    answers, has_company = Answers(game, not here.is_free), here.place.has_company
    with_guest, at_hand = answers.tap("guest"), guests[:_GUESTS_AT_HAND]
    people = Button(_("With people…") if has_company else _("More players…"), answers.tap(PEOPLE.verb), PRIMARY, "👥")
    levels = [Option(way.label, key) for key, way in game.starts.levels().items()]
    another = Button(_("Another guest…") if guests else _("With a guest…"), tap_for(with_guest), emoji="👤")
    rules = opened_from(GAME_MENU, RULES._replace(argument=game.key))
    return Screen(
        [
            game.guide.cover(),
            game.guide.blurb(),
            Buttons(_ways(answers, {COMPUTER: game.starts.computer()}, here)),
            Menu(_("Or choose its level"), answers.tap("start"), levels) if levels else None,
            _("Or play someone else:"),
            row(people if _ways(answers, game.starts.with_people(), here) or _contest(answers, here, actor) else None),
            guest_buttons(at_hand, with_guest, _("With {name}")),
            row(another if actor.may_bring_guests else None),
            row(Button(_("Rules"), rules, emoji="📖"), back_button(MENU)),
        ]
    )


def how_with_people(game: Game[Any], here: Here, actor: Actor, clock: Clock, note: str = "") -> Screen:
    # Where nobody else can tap, one person holds all the controls and no clock runs.
    has_company = here.place.has_company
    answers = Answers(game, not here.is_free, clock if has_company else None)
    by_name = PeopleMenu(_("Challenge someone by name"), answers.tap("challenge"))
    return Screen(
        [
            game.guide.cover(),
            *((_about(clock, game, here), _clocks(answers)) if has_company else ()),
            note or _("How shall we begin?"),
            Buttons(_ways(answers, game.starts.with_people(), here), per_row=1),
            by_name if game.starts.challenge and has_company else None,
            row(_contest(answers, here, actor)),
            row(back_button(GAME_MENU._replace(argument=game.key))),
        ]
    )


def _ways(answers: Answers, ways: Mapping[str, StartButton], here: Here) -> list[Button]:
    return [
        Button(way.label, answers.tap("start", key), PLAIN if number else GO, way.emoji)
        for number, (key, way) in enumerate(ways.items())
        if here.place.has_company or not way.needs_company
    ]


def _contest(answers: Answers, here: Here, actor: Actor) -> Button | None:
    if (contest := answers.game.contest) and actor.may_host and (here.place.has_company or not contest.needs_company):
        return Button(contest.label(), answers.tap("contest"), emoji="🏆")
    return None


def _clocks(answers: Answers) -> Buttons:
    def choice(clock: Clock, label: str, emoji: str) -> Button:
        tap = answers._replace(clock=clock).tap(PEOPLE.verb)
        return Button(label, tap, PRIMARY, "✅") if clock is answers.clock else Button(label, tap, PLAIN, emoji)

    return row(choice(Clock.LIVE, _("Live"), "⏱️"), choice(Clock.SLOW, _("Slow"), "🐌"))


def _about(clock: Clock, game: Game[Any], here: Here) -> str:
    notes = []
    if not here.is_free or (clock is Clock.SLOW and here.may_open_thread):
        notes.append(_("A game gets a thread of its own."))
    if game.contest and game.contest.clock not in (None, clock):
        notes.append(_("{contest} keeps its own pace.").format(contest=game.contest.face.title()))
    pace = _("Slow: a day a turn") if clock is Clock.SLOW else _("Live: minutes a turn")
    return lines(f"**{pace}**", small(" ".join(notes)))
