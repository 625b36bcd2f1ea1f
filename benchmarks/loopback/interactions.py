"""Commands and taps, and the calls that answer them with their token."""

import time
from dataclasses import dataclass, field

from aiohttp import web

from benchmarks.loopback.wire import (
    APPLICATION,
    BODY,
    CREATE_THREADS,
    EPHEMERAL,
    LOADING,
    Refusal,
    answer,
    member,
    new_id,
    person,
    text_of,
)

ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60
MOST_FOLLOW_UPS = 5
"""For an app that is installed on a person alone."""
COMMAND, TAP = 2, 3
MESSAGE, THINKING, DEFERRED_UPDATE, UPDATE = 4, 5, 6, 7
_EVERY_PERMISSION = 2**50 - 1
# View, send, embed, attach, history, connect, commands, create threads, send in threads.
_MEMBER_PERMISSIONS = sum(1 << bit for bit in (10, 11, 14, 15, 16, 20, 31, 35, 38))
_MANAGE_EVENTS, _CREATE_EVENTS, _USE_EXTERNAL_APPS = 1 << 33, 1 << 44, 1 << 50
# Embed, attach, mention everyone.
_WITHOUT_BOT = sum(1 << bit for bit in (14, 15, 17))


@dataclass
class Interaction:
    payload: dict
    channel: int
    user: int
    sent_at: float = field(default_factory=time.monotonic)
    reached_bot: bool = False
    """It was written to the bot's open socket."""
    acknowledged_at: float | None = None
    callbacks: int = 0
    original: str | None = None
    was_deferred: bool = False
    """It is a command whose first answer was a placeholder."""
    followups: set = field(default_factory=set)
    follow_up_count: int = 0
    private: list = field(default_factory=list)
    """The text of each private answer."""

    @property
    def is_decided(self):
        """Acknowledged, or past the time for it."""
        return bool(self.acknowledged_at) or time.monotonic() - self.sent_at > ANSWER_SECONDS


class Interactions:
    def __init__(self, channels, messages):
        self._channels, self._messages, self._by_token = channels, messages, {}
        self.event_managers, self.event_creators = set(), set()

    def routes(self):
        path = "/api/webhooks/{app}/{token}"
        return [
            web.post("/api/interactions/{interaction}/{token}/callback", self._callback, name="callback"),
            web.post(path, self._follow_up, name="token_post"),
            web.get(path + "/messages/{message}", self._get, name="token_get"),
            web.patch(path + "/messages/{message}", self._edit, name="token_edit"),
            web.delete(path + "/messages/{message}", self._delete, name="token_delete"),
        ]

    def make(self, channel, user, data, message_id=None):
        """A slash command, or a tap on a message as it is now. A tap on what is deleted comes to nothing."""
        message, token = self._messages.of[channel].get(message_id), new_id()
        if (message_id and not message) or channel not in self._channels:
            return None
        payload = {
            "id": token,
            "token": token,
            "type": TAP if message else COMMAND,
            "application_id": APPLICATION,
            "version": 1,
            "channel": self._channels[channel],
            "app_permissions": str(self._bot_permissions(channel)),
            "attachment_size_limit": 10 * 2**20,
            "locale": "en-US",
            "data": data,
        } | self._channels.where(channel)
        if guild := payload.get("guild_id"):
            granted = _MEMBER_PERMISSIONS | _USE_EXTERNAL_APPS * (user not in self._channels.no_external_apps[channel])
            granted |= _MANAGE_EVENTS * (user in self.event_managers) | _CREATE_EVENTS * (user in self.event_creators)
            payload |= {"context": 0, "member": member(person(user)) | {"permissions": str(granted)}}
        else:
            payload |= {"context": 2 if channel in self._channels.without_bot else 1, "user": person(user)}
        owners = {"0": guild or "0"}
        if self._channels.is_by_user_install(channel):
            # A tap runs on the install of whoever brought the message there.
            owners = message["interaction_metadata"]["authorizing_integration_owners"] if message else {"1": str(user)}
        payload |= {"authorizing_integration_owners": owners} | ({"message": message} if message else {})
        self._by_token[token] = interaction = Interaction(payload, channel, user)
        self.deliver(interaction)
        return interaction

    def _bot_permissions(self, channel):
        if channel in self._channels.without_bot:
            return _WITHOUT_BOT
        return _EVERY_PERMISSION - CREATE_THREADS * (not self._channels.may_open_threads(channel))

    def deliver(self, interaction):
        def on_sent():
            interaction.reached_bot = True

        self._channels.dispatch(interaction.channel, "INTERACTION_CREATE", interaction.payload, on_sent)

    async def _callback(self, request):
        if not (interaction := self._by_token.get(request.match_info["token"])):
            raise Refusal(404, 10062)
        interaction.callbacks += 1
        if interaction.is_decided:
            raise Refusal(400, 40060) if interaction.acknowledged_at else Refusal(404, 10062)
        kind, data, message = request[BODY]["type"], request[BODY].get("data") or {}, None
        if kind in (MESSAGE, THINKING):
            loading = {"flags": (data.get("flags") or 0) | LOADING}
            message = self._create(interaction, data if kind == MESSAGE else loading)
            interaction.original, interaction.was_deferred = message["id"], kind == THINKING
        elif kind in (DEFERRED_UPDATE, UPDATE):
            if "message" not in interaction.payload:
                raise Refusal(400, 50035)
            interaction.original = interaction.payload["message"]["id"]
            message = self._change(interaction, interaction.original, data) if kind == UPDATE else None
        interaction.acknowledged_at = time.monotonic()
        if request.query.get("with_response") not in ("1", "true"):
            return web.Response(status=204)
        about, resource = {"id": interaction.payload["id"], "type": interaction.payload["type"]}, {"type": kind}
        if message:
            about |= {
                "response_message_id": message["id"],
                "response_message_loading": kind == THINKING,
                "response_message_ephemeral": bool(message["flags"] & EPHEMERAL),
            }
            resource |= {} if kind == THINKING else {"message": message}
        return answer({"interaction": about, "resource": resource})

    def _owner(self, request):
        interaction = self._by_token.get(request.match_info["token"])
        if not (interaction and interaction.acknowledged_at):
            raise Refusal(404, 10015)
        if time.monotonic() - interaction.sent_at > TOKEN_SECONDS:
            raise Refusal(401, 50027)
        return interaction

    def _target(self, request):
        interaction, message_id = self._owner(request), request.match_info["message"]
        if message_id not in ("@original", interaction.original, *interaction.followups):
            raise Refusal(404, 10008)
        return interaction, interaction.original if message_id == "@original" else message_id

    async def _follow_up(self, request):
        interaction = self._owner(request)
        original = self._messages.of[interaction.channel].get(interaction.original)
        if original and original["flags"] & LOADING:
            # It fills the placeholder, and is as private as that was.
            return answer(self._change(interaction, interaction.original, request[BODY]))
        interaction.follow_up_count += 1
        if interaction.follow_up_count > MOST_FOLLOW_UPS and self._channels.is_by_user_install(interaction.channel):
            raise Refusal(400, 40094)
        message = self._create(interaction, request[BODY])
        interaction.followups.add(message["id"])
        return answer(message)

    async def _get(self, request):
        interaction, message_id = self._target(request)
        return answer(self._messages.find(interaction.channel, message_id))

    async def _edit(self, request):
        return answer(self._change(*self._target(request), request[BODY]))

    async def _delete(self, request):
        interaction, message_id = self._target(request)
        self._messages.delete(interaction.channel, message_id)
        return web.Response(status=204)

    def _create(self, interaction, body):
        cause = {"id": interaction.payload["id"], "type": interaction.payload["type"], "user": person(interaction.user)}
        cause["authorizing_integration_owners"] = interaction.payload["authorizing_integration_owners"]
        is_muted = interaction.user in self._channels.no_external_apps[interaction.channel]
        if is_muted and self._channels.is_by_user_install(interaction.channel):
            body = body | {"flags": (body.get("flags") or 0) | EPHEMERAL}
        fields = {"webhook_id": APPLICATION, "application_id": APPLICATION, "interaction_metadata": cause}
        # No field of the call says so, or can prevent it: it is shown as a reply.
        if answered := interaction.original or interaction.payload.get("message", {}).get("id"):
            fields["message_reference"] = {"message_id": answered, **self._channels.where(interaction.channel)}
        return _noted(interaction, self._messages.create(interaction.channel, body, **fields))

    def _change(self, interaction, message_id, body):
        return _noted(interaction, self._messages.edit(interaction.channel, message_id, body))


def _noted(interaction, message):
    if message["flags"] & EPHEMERAL and not message["flags"] & LOADING:
        interaction.private.append(text_of(message))
    return message
