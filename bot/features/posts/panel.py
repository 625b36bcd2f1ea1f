"""The panel on which a moderator switches a channel's posts on and off."""

from collections.abc import Callable

from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import GO, Button, Buttons, Screen, back_button, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap, one_of
from bugbox.bot.chat.words import Notice, lines, small
from bugbox.bot.features.posts.poster import MORNING
from bugbox.bot.features.season_words import zone_name
from bugbox.bot.features.settings import POSTS, first_panel, may_order_posts
from bugbox.bot.interactions.feature import Feature
from bugbox.data import posts, server_rules, settings
from bugbox.data.database import Database
from bugbox.data.posts import PostKind
from bugbox.language import _, listed


class PostsPanel(Feature):
    topic = POSTS.topic
    works_anywhere = True

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if not (responder.is_from_private_message and responder.place.can_schedule):
            raise UnknownTap
        if not may_order_posts(responder):
            raise Notice(_("That needs the Manage Channels or Manage Messages permission. Ask someone who has it."))
        if responder.place.is_thread:
            raise Notice(_("I post in channels, not in threads. Open `/settings` in the channel that should get them."))
        if tap != POSTS:
            await self._switch(responder, one_of(PostKind, tap.verb), tap.argument)
        await responder.replace(await self._panel(responder))

    async def _switch(self, responder: Responder, kind: PostKind, value: str) -> None:
        if value == "off":
            await posts.switch_off(self._database, responder.place.channel_id, kind)
        elif value != "on":
            raise UnknownTap
        elif not responder.missing_permissions:
            await posts.switch_on(self._database, responder.place, kind, responder.language, self._now())

    async def _panel(self, responder: Responder) -> Screen:
        stored = await posts.in_channel(self._database, responder.place.channel_id)
        zone = await settings.zone_of(self._database, responder.place.guild_id)

        def switch(kind: PostKind, what: str, start: str, stop: str) -> tuple[str, Buttons]:
            tap = POSTS._replace(verb=kind)
            if any(post.kind == kind and post.due_at is not None for post in stored):
                return _("{post}: **on**").format(post=what), row(Button(stop, tap._replace(argument="off")))
            return _("{post}: **off**").format(post=what), row(Button(start, tap._replace(argument="on"), GO))

        note = _(
            "I post at {time} ({zone}), and ping nobody. "
            "The puzzle rests when nobody here has tried one for three days, and comes back when someone does."
        )
        trouble = ""
        if lacking := responder.missing_permissions:
            sentence = _("I can't post here. First give me these permissions: {permissions}.")
            trouble = sentence.format(permissions=listed(lacking))
        elif not (await server_rules.of(self._database, responder.place.guild_id)).plays_in(responder.place):
            trouble = _("Bugbox doesn't play in this channel, so the puzzle is not posted here.")
        elif any(post.was_refused for post in stored):
            trouble = _("I switched a post off, because Discord wouldn't let me post here. You can switch it on again.")
        return Screen(
            [
                lines(
                    "### " + _("Posts in this channel"),
                    small(note.format(time=f"{MORNING:%H:%M}", zone=zone_name(zone.key))),
                    trouble and f"⚠️ {trouble}",
                ),
                *switch(
                    PostKind.PUZZLE,
                    _("🧩 The day's puzzle, with yesterday's solvers"),
                    _("Post each day's puzzle"),
                    _("Stop posting the puzzle"),
                ),
                *switch(
                    PostKind.CHAMPIONS,
                    _("🏆 The server's champions of the month"),
                    _("Post each month's champions"),
                    _("Stop posting the champions"),
                ),
                row(back_button(first_panel(responder)), menu_button()),
            ]
        )
