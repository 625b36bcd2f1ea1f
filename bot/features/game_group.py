"""/game: what can be done in whichever game this channel is playing."""

from contextlib import suppress

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Done
from bugbox.bot.chat.taps import UnknownTap
from bugbox.bot.faces.face import Step
from bugbox.bot.features.rematch import Rematch
from bugbox.bot.features.replay import ReplayCommand
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.moves import Moves
from bugbox.bot.registry import KINDS
from bugbox.data import boards, sessions
from bugbox.data.database import Database
from bugbox.language import _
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
        await self._answering.serve(interaction, self.show_board, limits.PICTURES, anywhere=True)

    @app_commands.command(description="Play this channel's last game again")
    async def rematch(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self._rematch.of_the_last_game, limits.PICTURES)

    @app_commands.command(description="Watch or export a finished game of this channel")
    async def replay(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self._replay.offer)

    async def _tap(self, interaction: discord.Interaction, verb: str) -> None:
        await self._answering.serve(
            interaction, lambda responder: self._moves.play_here(responder, _steps(verb), verb), anywhere=True
        )

    async def ask_which(self, responder: Responder, verb: str, page: int) -> None:
        """Turning a page plays nothing, even if only one game is left to choose."""
        if verb not in ("join", "leave", "end"):
            raise UnknownTap
        here, actor = await self._moves.sessions_here(responder), await self._answering.gate.actor_of(responder)
        raise self._moves.meant.which(self._moves.meant.fitting(here, actor, _steps(verb), verb), verb, page)

    async def show_board(self, responder: Responder, cup_id: int | None = None) -> None:
        await self._answering.gate.admit_to_a_game(responder)
        await self._bring_suspended_game(responder)
        here = await self._moves.sessions_here(responder)
        if not (here := [one for one in here if cup_id in (None, one.session.id, one.session.parent_id)]):
            raise Over
        game = self._moves.meant.to_look_at(here, responder.user.user_id)
        self._service.admit(game, await self._answering.gate.actor_of(responder))
        session = game.session
        if not await self._moves.overdue.settle(responder, session.id):
            await boards.ask_repost(self._database, session.id)
            await self._service.visit(session.id, responder.place)
        await self._moves.show(responder, session.id, Done(_("The board is at the bottom of the chat.")))

    async def _bring_suspended_game(self, responder: Responder) -> None:
        """Move the player's suspended game to this channel, if they have one and this channel is free."""
        actor = await self._answering.gate.actor_of(responder)
        for session in await sessions.live_with(self._database, responder.user.user_id):
            with suppress(Over):
                if session.is_suspended and await self._service.move(session.id, actor, responder.place):
                    return


def _steps(verb: str) -> dict[str, Step]:
    return {key: kind.face.tapping(verb) for key, kind in KINDS.items()}
