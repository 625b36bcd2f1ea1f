"""Finding one's way through the menu."""

import re
from collections import deque
from functools import partial
from typing import NamedTuple

from tests.bot.club import BUTTON, CHANNELS, PEOPLE, ROLES, SELECT, ids_of, labels_of, parts, shown, text_of

MENU = "play:::menu:"
_BOARDS = ("puzzle", "lessons", "leaderboard", "album", "stats")
"""What these topics open is looked at, with its More…, and its other controls are left to its own tests."""


async def menu_at(club, who, *labels, channel=None):
    """/play, after each of these buttons has been tapped."""
    message = shown(await club.slash(who, "play", channel))
    for label in labels:
        await club.tap(who, label, message)
    return message


class Panel(NamedTuple):
    path: tuple[str, ...]
    """The fewest taps that lead to it."""
    text: str
    labels: list[str]
    ids: list[str]
    components: list
    leads_to: dict
    """By control, the panel that it opens."""
    starts: dict
    """By control, the game and clock of the session that it opens."""


async def crawl(club, who, message, channel):
    """Use every control of every panel below this one, and return the panels. Each tap must change this one message.

    Forms are filled in, questions are not confirmed, and games that are started are taken away again.
    """
    stored = club.env.backend.get_message(channel.id, message.id)
    [(newest,)] = club.query("SELECT coalesce(max(id), 0) FROM sessions")
    panels, waiting, opened, started = {}, deque(), {}, {}

    def note(path):
        key = frozenset(map(_kind_of, ids_of(message)))
        if key not in panels:
            labels = [label for label in labels_of(message) if label]
            panels[key] = Panel(path, text_of(message), labels, ids_of(message), stored.components, {}, {})
            waiting.append(panels[key])
        return panels[key]

    note(())
    while waiting:
        panel = waiting.popleft()
        for custom_id in filter(partial(_is_tried, panel), panel.ids):
            if (kind := _kind_of(custom_id)) not in opened:
                stored.components, before = panel.components, _private_messages(channel, who)
                await _use(club, who, message, custom_id)
                assert _private_messages(channel, who) == before, (*panel.path, custom_id)
                opened[kind] = note((*panel.path, custom_id))
                started[kind] = club.query("SELECT game, clock FROM sessions WHERE id > ? AND status = 'live'", newest)
                club.query("UPDATE sessions SET status = 'dropped' WHERE id > ?", newest)
            panel.leads_to[custom_id] = opened[kind]
            if started[kind]:
                [panel.starts[custom_id]] = started[kind]
    return list(panels.values())


def _kind_of(custom_id):
    """One guest's button is as good as another's."""
    return re.sub(r"(guest:[a-z-]+\.)\d+", r"\1", custom_id)


def _is_tried(panel, custom_id):
    verb = custom_id.split(":")[3]
    if panel.path and panel.path[-1].split(":")[0] in _BOARDS:
        return verb == "more"
    return not verb.endswith("!") and verb not in ("join", "leave")


async def _use(club, who, message, custom_id):
    [control] = [
        one for one in parts(message, BUTTON, SELECT, PEOPLE, ROLES, CHANNELS) if one.get("custom_id") == custom_id
    ]
    if control["type"] == BUTTON:
        result = await who.click(message, custom_id=custom_id)
    elif control["type"] in (ROLES, CHANNELS):
        result = await who.select(message, [], custom_id=custom_id)
    else:
        options = control.get("options", ())
        choice = next((one for one in options if one.get("default")), options[0])["value"] if options else club.ben
        result = await who.select(message, [choice], custom_id=custom_id)
    if result.modal:
        result = await who.submit_modal(result, {"0": "Mia"})
    assert result.acknowledged


def _private_messages(channel, who):
    return [one.id for one in channel.history(viewer=who) if one.flags.ephemeral]
