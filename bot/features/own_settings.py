"""Anyone's own settings, which hold wherever they play."""

from collections.abc import Sequence

from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Button, Buttons, Menu, Option, Screen, back_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import lines, small
from bugbox.bot.faces.doors import MORE, opened_from
from bugbox.bot.features import family, forget
from bugbox.data import preferences
from bugbox.data.database import Database
from bugbox.language import _

_SWITCHES = {"pings": preferences.set_pings, "challenges": preferences.set_challenges}


async def choose(database: Database, responder: Responder, tap: Tap) -> None:
    if tap.verb not in _SWITCHES or tap.value not in ("on", "off"):
        raise UnknownTap
    await _SWITCHES[tap.verb](database, responder.user.user_id, is_on=tap.value == "on")


async def panel(
    database: Database, responder: Responder, own: Tap, other_panels: Sequence[Button], footnote: str
) -> Screen:
    chosen = await preferences.of(database, responder.user.user_id)

    def switch(verb: str, on: str, off: str, *, is_on: bool) -> Menu:
        return Menu(on, own._replace(verb=verb), [Option(on, "on", None, is_on), Option(off, "off", None, not is_on)])

    note = _("These hold wherever you play. With pings off, your clock still runs, so look in on slow games.")
    return Screen(
        [
            lines("### " + _("My settings"), small(note)),
            switch("pings", _("Ping me when it's my turn"), _("Never ping me"), is_on=chosen.wants_pings),
            switch("challenges", _("Anyone may challenge me"), _("Refuse challenges"), is_on=chosen.takes_challenges),
            row(
                Button(_("My guests"), opened_from(own, family.OPEN), emoji="👤") if chosen.guests else None,
                Button(_("Forget me…"), forget.OPEN),
            ),
            Buttons([*other_panels, back_button(MORE)], per_row=1),
            small(footnote),
        ]
    )
