"""/game: what can be done in whichever game this channel is playing."""

from contextlib import suppress

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.features.rematch import Rematch
from bugbox.bot.features.replay import ReplayCommand
from bugbox.bot.features.session_meant import session_meant
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.moves import Moves
from bugbox.bot.registry import KINDS
from bugbox.data import boards, sessions
from bugbox.data.database import Database
from bugbox.data.records import Session
from bugbox.sessions.errors import Over
from bugbox.sessions.service import SessionService


class GameGroup(app_commands.Group, name="game", description="The game that this channel is playing"):
    def __init__(
        self,
        answering: Answering,
        database: Database,
        service: SessionService,
        *,
        moves: Moves,
        rematch: Rematch,
        replay: ReplayCommand,
    ) -> None:
        super().__init__()
        self._answering, self._database, self._service = answering, database, service
        self._moves, self._rematch, self._replay = moves, rematch, replay

    @app_commands.command(description="Take a seat in this channel's game")
    async def join(self, interaction: discord.Interaction) -> None:
        await self._tap(interaction, "join")

    @app_commands.command(description="Leave this channel's game")
    async def leave(self, interaction: discord.Interaction) -> None:
        await self._tap(interaction, "leave")

    @app_commands.command(description="End this channel's game")
    async def end(self, interaction: discord.Interaction) -> None:
        await self._tap(interaction, "end")

    @app_commands.command(description="Bring the board to the bottom of the chat")
    async def show(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self.show_board, limits.PICTURES)

    @app_commands.command(description="Play this channel's last game again")
    async def rematch(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self._rematch.of_the_last_game, limits.PICTURES)

    @app_commands.command(description="Watch or export a finished game of this channel")
    async def replay(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self._replay.offer)

    async def _tap(self, interaction: discord.Interaction, verb: str) -> None:
        async def handler(responder: Responder) -> None:
            session = await self._session_meant(responder, verb)
            await self._moves.play_in(responder, session.id, KINDS[session.game].face.tapping(verb))

        await self._answering.serve(interaction, handler)

    async def _session_meant(self, responder: Responder, verb: str, cup_id: int | None = None) -> Session:
        here = await self._moves.sessions_here(responder)
        here = [session for session in here if cup_id in (session.id, session.parent_id)] if cup_id else here
        if not here:
            raise Over
        return session_meant([await self._service.read(session) for session in here], responder, verb).session

    async def show_board(self, responder: Responder, cup_id: int | None = None) -> None:
        await self._bring_suspended_game(responder)
        session = await self._session_meant(responder, "show", cup_id)
        if await self._moves.overdue.settle(responder, session.id):
            await responder.finish()
            return
        await boards.ask_repost(self._database, session.id)
        await self._service.resume(session.id)
        await self._moves.show(responder, session.id)

    async def _bring_suspended_game(self, responder: Responder) -> None:
        """A player's game that lost its channel goes on in this one, if this one is free."""
        actor = await self._moves.actor_of(responder)
        for session in await sessions.live_with(self._database, responder.user.user_id):
            with suppress(Over):
                if session.is_suspended and await self._service.move(session.id, actor, responder.place):
                    return
