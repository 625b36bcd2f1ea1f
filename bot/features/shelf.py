"""The album's page of finished beetles: one of them large, to look at, to pin or to post."""

from collections.abc import Sequence
from functools import partial

from bugbox.bot.chat.screen import PRIMARY, Button, Picture, Screen, back_button, row
from bugbox.bot.chat.words import isolated
from bugbox.bot.faces.doors import ALBUM
from bugbox.data.kept_beetles import KeptBeetle
from bugbox.language import _, listed
from bugbox.render.album.shelf import draw_shelf
from bugbox.render.beetle.naming import beetle_name
from bugbox.render.names import Name

SHOW, PIN, POST = (ALBUM._replace(verb=verb) for verb in ("beetle", "pin", "post_beetle"))
"""The argument of each is a kept beetle's id."""


def button() -> Button:
    return Button(_("My beetles"), SHOW, emoji="🐞")


def chosen(beetles: Sequence[KeptBeetle], beetle_id: str) -> KeptBeetle:
    """That one if it is still kept, or else the favourite, or else the newest."""
    return max(beetles, key=lambda one: (str(one.id) == beetle_id, one.is_pinned, one.id))


def screen(owner: Name, beetles: Sequence[KeptBeetle], shown: KeptBeetle, *, may_post: bool) -> Screen:
    index, own = beetles.index(shown), str(shown.id)
    # A mark after the id keeps the two arrows' ids apart, where both lead to the same beetle.
    arrows = [
        Button("", SHOW._replace(argument=f"{beetles[(index + step) % len(beetles)].id}.{step}"), emoji=emoji)
        for step, emoji in ((-1, "◀️"), (1, "▶️"))
        if len(beetles) > 1
    ]
    pin = Button(_("My favourite") if shown.is_pinned else _("Pin it"), PIN._replace(argument=own), emoji="❤️")
    post = Button(_("Post it here"), POST._replace(argument=own), PRIMARY, "📣")
    return Screen(
        [
            picture(owner, beetles, shown),
            row(*arrows, pin._replace(enabled=not shown.is_pinned)),
            row(post if may_post else None, back_button(ALBUM)),
        ]
    )


def picture(owner: Name, beetles: Sequence[KeptBeetle], shown: KeptBeetle) -> Picture:
    favourite = next((index for index, one in enumerate(beetles) if one.is_pinned), None)
    large = _("{beetle}, the favourite beetle of {name}.") if shown.is_pinned else _("{beetle}, a beetle by {name}.")
    alt = large.format(beetle=beetle_name(shown.design), name=isolated(owner.display))
    if others := [beetle_name(one.design) for one in beetles if one != shown]:
        alt += " " + _("Beetles: {items}.").format(items=listed(others))
    drawn = [(one.design, one.table) for one in beetles]
    return Picture(partial(draw_shelf, owner, drawn, beetles.index(shown), favourite), alt)
