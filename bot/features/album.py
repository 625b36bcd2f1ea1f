"""/album: what a person has collected. It covers every server that they play in, so only they can post it."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

import discord
from cachetools import LRUCache

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import PRIMARY, Button, Picture, Screen, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import isolated, small
from bugbox.bot.faces.doors import ALBUM, LOOKS, album_button
from bugbox.bot.faces.names import name_of
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.data import album as collections
from bugbox.data import seasons, settings
from bugbox.data.database import Database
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
        if tap not in (ALBUM, _POST):
            raise UnknownTap
        self._answering.spend(responder, limits.PICTURES)
        if tap == _POST and responder.may_speak:
            await self._post_once(responder)
            return
        self._posted_from.pop(responder.tapped_id, None)
        album = await self._album_of(responder)
        post = Button(_("Post it here"), _POST, PRIMARY, "📣") if responder.may_speak else None
        buttons = row(_choose_button(album)), row(post, menu_button())
        await responder.show_privately(Screen([_picture(name_of(responder.user), album), _advice(album), *buttons]))

    async def _post_once(self, responder: Responder) -> None:
        if responder.tapped_id not in self._posted_from:
            self._posted_from[responder.tapped_id] = True
            try:
                await self._publish(responder)
            except Exception:
                self._posted_from.pop(responder.tapped_id, None)
                raise
        await responder.show_privately(Screen([_("Your album is posted."), row(menu_button())]))

    async def _publish(self, responder: Responder) -> None:
        album = await self._album_of(responder)
        with speaking((await settings.in_force(self._database, responder.place)).get("language", responder.language)):
            onward = album_button() if responder.may_speak else menu_button()
            buttons = row(onward if responder.place.has_company else None, _choose_button(album))
            await responder.publish(Screen([_picture(name_of(responder.user), album), _advice(album), buttons]))

    async def _album_of(self, responder: Responder) -> Album:
        await seasons.award_around(self._database, responder.user.user_id, self._now())
        found = await collections.of(self._database, responder.user.user_id)
        drives, cups = found.titles.get(_BEETLE, 0), found.titles.get(_BUGBALL, 0)
        return Album(found.beetles, found.computers, drives, cups, found.months, found.best_streak)


def _advice(album: Album) -> str | None:
    if album.has_every_species:
        return None
    return small(_("For a new stamp, choose a beetle that you lack, and finish it. Racing the computer counts too."))


def _choose_button(album: Album) -> Button | None:
    return (
        None if album.has_every_species else Button(_("Choose my beetle"), LOOKS._replace(argument=_BEETLE), emoji="🎨")
    )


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
