"""/album: what a person has collected. It covers every server that they play in, so only they can post it."""

from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial

import discord
from cachetools import LRUCache

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import PRIMARY, Button, Picture, Screen, Suggestion, back_button, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import isolated, small
from bugbox.bot.faces.doors import ALBUM, album_button
from bugbox.bot.faces.names import name_of
from bugbox.bot.features import shelf
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.data import album as collections
from bugbox.data import kept_beetles, seasons, settings
from bugbox.data.database import Database
from bugbox.data.kept_beetles import KeptBeetle
from bugbox.language import _, speaking
from bugbox.render.album.contents import Album, Specimen, Trophy
from bugbox.render.album.page import draw_album
from bugbox.render.names import Name

_POST = ALBUM._replace(verb="post")
_BEETLE, _BUGBALL = "beetle", "bugball"


class Albums(Feature):
    topic = ALBUM.topic

    def __init__(self, answering: Answering, database: Database, now: Callable[[], float]) -> None:
        self._answering, self._database, self._now = answering, database, now
        self._posted_from: LRUCache[int | None, bool] = LRUCache(5000)
        """The private messages whose album has been posted, so that a double tap doesn't post it twice."""

    def commands(self) -> Sequence[Command]:
        return [command("album", "Show your album: the beetles and trophies that you have collected", self._command)]

    async def _command(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self._publish, limits.PICTURES)

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        is_of_a_beetle = tap._replace(argument="") in (shelf.SHOW, shelf.PIN, shelf.POST)
        if not (is_of_a_beetle or tap in (ALBUM, _POST)):
            raise UnknownTap
        self._answering.spend(responder, limits.PICTURES)
        if tap == _POST and responder.may_speak:
            await self._post_once(responder, partial(self._publish, responder))
            await responder.show_privately(Screen([_("Your album is posted."), row(menu_button())]))
            return
        if tap.verb == shelf.PIN.verb:
            await kept_beetles.pin(self._database, responder.user.user_id, number_in(range(10**18), tap.argument))
        beetles = await kept_beetles.of(self._database, responder.user.user_id)
        if is_of_a_beetle and beetles:
            await self._on_the_shelf(responder, tap, beetles)
            return
        self._posted_from.pop(responder.tapped_id, None)
        album = await self._album_of(responder)
        post = Button(_("Post it here"), _POST, PRIMARY, "📣") if responder.may_speak else None
        buttons = row(shelf.button() if beetles else None), row(post, menu_button())
        await responder.show_privately(Screen([_picture(name_of(responder.user), album), _advice(album), *buttons]))

    async def _on_the_shelf(self, responder: Responder, tap: Tap, beetles: Sequence[KeptBeetle]) -> None:
        owner, shown = name_of(responder.user), shelf.chosen(beetles, tap.argument.partition(".")[0])

        async def publish() -> None:
            with speaking(await self._language_here(responder)):
                await responder.publish(Screen([shelf.picture(owner, [shown], shown), row(album_button())]))

        if tap.verb != shelf.SHOW.verb and tap.argument != str(shown.id):
            raise Suggestion(_("That beetle has made room for newer ones."), shelf.button())
        if tap.verb == shelf.POST.verb and responder.may_speak:
            await self._post_once(responder, publish)
            back = back_button(shelf.SHOW._replace(argument=tap.argument))
            await responder.show_privately(Screen([_("Your beetle is posted."), row(back, menu_button())]))
            return
        self._posted_from.pop(responder.tapped_id, None)
        await responder.show_privately(shelf.screen(owner, beetles, shown, may_post=responder.may_speak))

    async def _post_once(self, responder: Responder, publish: Callable[[], Awaitable[None]]) -> None:
        if responder.tapped_id not in self._posted_from:
            self._posted_from[responder.tapped_id] = True
            try:
                await publish()
            except Exception:
                self._posted_from.pop(responder.tapped_id, None)
                raise

    async def _publish(self, responder: Responder) -> None:
        album, beetles = await self._album_of(responder), await kept_beetles.of(self._database, responder.user.user_id)
        with speaking(await self._language_here(responder)):
            onward = album_button() if responder.may_speak else menu_button()
            buttons = row(onward if responder.place.has_company else None, shelf.button() if beetles else None)
            await responder.publish(Screen([_picture(name_of(responder.user), album), _advice(album), buttons]))

    async def _language_here(self, responder: Responder) -> str:
        return (await settings.in_force(self._database, responder.place)).get("language", responder.language)

    async def _album_of(self, responder: Responder) -> Album:
        await seasons.award_around(self._database, responder.user.user_id, self._now())
        found = await collections.of(self._database, responder.user.user_id)
        drives, cups = found.titles.get(_BEETLE, 0), found.titles.get(_BUGBALL, 0)
        return Album(found.beetles, found.computers, drives, cups, found.months, found.best_streak)


def _advice(album: Album) -> str | None:
    if album.has_every_species:
        return None
    return small(_("For a new stamp, finish a beetle with a body that you lack. Draw mine changes it as you play."))


def _picture(name: Name, album: Album) -> Picture:
    sentences = [_("The album of {name}: {progress}.").format(name=isolated(name.display), progress=album.progress())]
    for sentence, places in (
        (_("Beetles: {items}."), album.specimens()),
        (_("Trophies: {items}."), album.titles()),
        (_("Robots earned: {items}."), album.levels()),
        (_("Puzzle streaks: {items}."), album.streaks()),
    ):
        if items := _listed(places):
            sentences.append(sentence.format(items=items))
    if not album.is_full:
        sentences.append(_("What is still to get is shown in outline."))
    return Picture(partial(draw_album, name, album), " ".join(sentences))


def _listed(places: Iterable[Specimen | Trophy]) -> str:
    return ", ".join(f"{one.label} ×{one.times}" if one.times > 1 else one.label for one in places if one.times)
