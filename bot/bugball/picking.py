"""The numbered choices of a character that has been chosen, or that has landed on something."""

from collections.abc import Iterator

from bugbox.bot.bugball import coaching, keypad, labels
from bugbox.bot.bugball.panel import (
    IN_A_GAME,
    LOCK,
    Panel,
    PanelOptions,
    PlayableView,
    back_button,
    tap_about,
    turn_row,
)
from bugbox.bot.chat.screen import DANGER, GO, PLAIN, PRIMARY, Button, Buttons, row
from bugbox.bot.chat.words import lines, small
from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.marks import Mark, Overlay, Tone
from bugbox.games.bugball.position import Position
from bugbox.language import _
from bugbox.render.bugball.creatures import name_of
from bugbox.sessions.bugball.choosing import Picking
from bugbox.sessions.bugball.offers.subject import Deed, Subject, subject_of, subjects_for

_TONES = {
    Aim.BALL: Tone.BALL,
    Aim.OPPONENT: Tone.TACKLE,
    Aim.OVER_THE_EDGE: Tone.TACKLE,
    Aim.SCORE: Tone.GOAL,
}
_STYLES = {Tone.BALL: PRIMARY, Tone.TACKLE: DANGER, Tone.GOAL: GO}


def panel(view: PlayableView, position: Position, picking: Picking, options: PanelOptions = IN_A_GAME) -> Panel:
    subjects = subjects_for(position, picking.who)
    offers = picking.choices
    first = subject_of(offers[0].action) if picking.column and offers else subjects[0]
    marks = tuple(_mark(position, picking, index) for index in range(len(offers)))
    buttons = []
    for index, (offer, mark) in enumerate(zip(offers, marks, strict=True)):
        label = _label(position, picking, index, options)
        face = labels.emoji_of(offer, names_whom=len(subjects) > 1)
        if picking.column and face != labels.RISK:
            face = None
        style, emoji = _STYLES.get(mark.tone, PLAIN), LOCK if offer.action in options.locked else face
        if picking.hint and picking.hint.choice == index:
            style, emoji = GO, "💡"
        buttons.append(Button(label, view.choice("choose", index), style, emoji))
    overlay = Overlay(
        picking.who,
        first.start(position),
        first.limit(position),
        marks,
        crawls=tuple(offer.at for offer in offers if isinstance(offer.action, Kick) and offer.aim is not Aim.SCORE),
    )
    if options.is_game and first.deed is not Deed.KICK:
        overlay = coaching.with_threats(overlay, view.state, position)
    if picking.column:
        prompt = keypad.square_prompt(picking.column, is_open=bool(offers))
        return Panel(prompt, keypad.square_keys(view, buttons, options), overlay)
    steer = Button(_("Steer"), tap_about(view, "steer", first), emoji="🧭")
    controls = [
        Buttons(buttons, per_row=2),
        row(keypad.square_button(tap_about(view, "square", first)), steer, _way_out(view, position, first)),
        turn_row(view, options),
    ]
    notes = map(small, _notes(view, position, picking, options))
    return Panel(lines(_prompt(picking, first, options), *notes), controls, overlay)


def _mark(position: Position, picking: Picking, index: int) -> Mark:
    offer = picking.choices[index]
    tone = _TONES.get(offer.aim, Tone.PLAIN)
    if picking.column:
        return Mark(square_of(position.field, offer.path[-1])[1:], offer.path[-1], (), tone)
    return Mark(str(index + 1), offer.at, offer.path, tone)


def _label(position: Position, picking: Picking, index: int, options: PanelOptions) -> str:
    offer = picking.choices[index]
    if picking.column:
        return labels.of_square(offer, position)
    return labels.of_choice(index + 1, offer, position, options.owners.get(offer.about or ""))


def _way_out(view: PlayableView, position: Position, first: Subject) -> Button | None:
    if first.deed is not Deed.MOVE:
        return Button(_("Skip"), view.choice("skip")) if position.unmoved else None
    return back_button(view) if position.contact or len(position.unmoved) > 1 else None


def _prompt(picking: Picking, first: Subject, options: PanelOptions) -> str:
    if options.owners:
        # In a team game, discs bear people's names. The one that is meant is gold.
        asked = {
            Deed.MOVE: _("Where do you go?"),
            Deed.KICK: _("Where do you kick?"),
            Deed.PUSH: _("Where do you push?"),
        }
        return asked[first.deed] if picking.choices else _("That one is hemmed in.")
    if not picking.choices:
        return _("{name} is hemmed in.").format(name=name_of(picking.who))
    return {
        Deed.MOVE: _("Where does {name} go?"),
        Deed.KICK: _("Where does {name} kick?"),
        Deed.PUSH: _("Where does {name} push?"),
    }[first.deed].format(name=name_of(picking.who))


def _notes(view: PlayableView, position: Position, picking: Picking, options: PanelOptions) -> Iterator[str]:
    if picking.hint:
        yield coaching.hint(view.state, picking, picking.hint, options.owners)
        if position.contact and position.contact.who != picking.who:
            yield _("That skips {name}. Back returns there.").format(name=name_of(position.contact.who))
    yield labels.risks(picking.choices) if picking.choices else _("Move someone else first, or steer.")
