"""Sparing discord.py the reading of boards, which Discord sends back with every tap, answer and edit."""

import json
from typing import Any

import discord
import msgspec
from discord.http import Route
from discord.webhook.async_ import async_context, interaction_message_response_params


def read_less(client: discord.Client) -> None:
    parsers = client._connection.parsers
    parse_interaction = parsers["INTERACTION_CREATE"]

    def parse_without_board(event: dict[str, Any]) -> None:
        if message := event.get("message"):
            # The first component carries the drawing's number.
            event = event | {"message": message | {"components": message.get("components", [])[:1], "attachments": []}}
        parse_interaction(event)

    parsers["INTERACTION_CREATE"] = parse_without_board
    parsers["MESSAGE_UPDATE"] = lambda _event: None
    # Where discord.py puts orjson, if that is installed.
    discord.utils._from_json, discord.utils._to_json = _from_json, _to_json


async def answer_with_edit(interaction: discord.Interaction, **message: Any) -> None:
    """As `interaction.response.edit_message`, which also asks for the message back."""
    route = Route(
        "POST",
        "/interactions/{webhook_id}/{webhook_token}/callback",
        webhook_id=interaction.id,
        webhook_token=interaction.token,
    )
    body = interaction_message_response_params(type=discord.InteractionResponseType.message_update.value, **message)
    await async_context.get().request(
        route, interaction._session, payload=body.payload, multipart=body.multipart, files=body.files
    )


def _from_json(text: str) -> Any:
    try:
        return msgspec.json.decode(text)
    except msgspec.DecodeError:
        # Half a surrogate pair, as in a name that has been cut short.
        return json.loads(text)


def _to_json(obj: Any) -> str:
    try:
        return msgspec.json.encode(obj).decode()
    except (TypeError, UnicodeError):
        return json.dumps(obj)
