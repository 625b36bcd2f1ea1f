"""Messages, and the calls that reach them through their channel."""

import re
import time
from collections import defaultdict
from typing import NamedTuple

from aiohttp import web

from benchmarks.loopback.wire import (
    BODY,
    BOT_USER,
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    THREAD_CREATED,
    Refusal,
    answer,
    new_id,
    text_of,
    timestamp,
)

NONCE_SECONDS = 120
"""Discord says "the past few minutes"."""


class Notification(NamedTuple):
    at: float
    channel: int
    user: int
    message: dict


class Messages:
    def __init__(self, channels, emojis):
        self.of = defaultdict(dict)
        """Each channel's messages by id, oldest first. A message is replaced, and never changed in place."""
        self.notifications = []
        self.senders = defaultdict(set)
        """The bot tokens that have called each channel."""
        self.on_change = lambda channel, message_id, message: None
        """For public messages. A deleted one is None."""
        self._channels, self._emojis, self._nonces = channels, emojis, {}

    def routes(self):
        path = "/api/channels/{channel}/messages"
        return [
            web.get(path, self._history, name="channel_history"),
            web.post(path, self._post, name="channel_post"),
            web.get(path + "/{message}", self._get, name="channel_get"),
            web.patch(path + "/{message}", self._edit, name="channel_edit"),
            web.delete(path + "/{message}", self._delete, name="channel_delete"),
        ]

    def public(self, channel):
        return [message for message in self.of[channel].values() if not message["flags"] & EPHEMERAL]

    def headed_as_orphans(self, channel):
        """The public messages over which Discord says that the one which they answer was deleted."""
        answers = (one for one in self.public(channel) if "message_id" in one.get("message_reference", ()))
        return [one for one in answers if one["message_reference"]["message_id"] not in self.of[channel]]

    def find(self, channel, message_id):
        if message_id not in self.of[channel]:
            raise Refusal(404, 10008)
        return self.of[channel][message_id]

    def create(self, channel, body, **fields):
        blank = {"id": new_id(), "author": BOT_USER, "type": 0, "content": "", "components": []}
        blank |= {"flags": body.get("flags") or 0, "timestamp": timestamp(), "edited_timestamp": None}
        blank |= dict.fromkeys(("attachments", "embeds", "mentions", "mention_roles"), ())
        message = _filled(blank | self._channels.where(channel) | fields, body)
        self._check(channel, message, body)
        if not message["flags"] & EPHEMERAL:
            self._channels.reopen(channel)
            now = time.monotonic()
            self.notifications += [Notification(now, channel, user, message) for user in _notified(message, body)]
        return self._store(channel, message, "MESSAGE_CREATE")

    def announce_thread(self, thread):
        """Discord's own line in the thread's channel, in the name of whoever opened it."""
        reference = {"channel_id": thread["id"], "guild_id": thread["guild_id"]}
        body = {"content": thread["name"], "allowed_mentions": {"parse": []}}
        self.create(int(thread["parent_id"]), body, type=THREAD_CREATED, message_reference=reference)

    def edit(self, channel, message_id, body):
        message = self.find(channel, message_id)
        if not message["flags"] & EPHEMERAL:
            self._channels.check_open(channel)
        flags = message["flags"] & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
        message = _filled(message | {"flags": flags, "edited_timestamp": timestamp()}, body)
        self._check(channel, message, body)
        return self._store(channel, message, "MESSAGE_UPDATE")

    def delete(self, channel, message_id):
        if not self.find(channel, message_id)["flags"] & EPHEMERAL:
            self._channels.check_open(channel)
            self.on_change(channel, message_id, None)
            self._channels.dispatch(channel, "MESSAGE_DELETE", {"id": message_id, **self._channels.where(channel)})
        del self.of[channel][message_id]

    def _check(self, channel, message, body):
        self._emojis.check(body.get("components") or ())
        guild = self._channels.guild_of.get(channel)
        if body.get("attachments") and guild in self._channels.without_uploads:
            raise Refusal(403, 400001)
        is_moderated = self._channels.is_by_user_install(channel) and not message["flags"] & EPHEMERAL
        if is_moderated and any(word in text_of(message) for word in self._channels.blocked_words[guild]):
            raise Refusal(400, 200000)

    def _store(self, channel, message, event):
        self.of[channel][message["id"]] = {key: value for key, value in message.items() if key != "nonce"}
        if not message["flags"] & EPHEMERAL:
            self.on_change(channel, message["id"], message)
            self._channels.dispatch(channel, event, message)
        return message

    def _channel(self, request):
        channel = int(self._channels[int(request.match_info["channel"])]["id"])
        self.senders[channel].add(request.headers["Authorization"].removeprefix("Bot "))
        return channel

    def _target(self, request):
        channel, message_id = self._channel(request), request.match_info["message"]
        if self.find(channel, message_id)["flags"] & EPHEMERAL:
            raise Refusal(404, 10008)
        return channel, message_id

    async def _post(self, request):
        channel, body = self._channel(request), request[BODY]
        if (nonce := body.get("nonce")) is None:
            return answer(self.create(channel, body))
        if len(str(nonce)) > 25:
            raise Refusal(400, 50035)
        expires, *first = self._nonces.get(str(nonce), [0])
        if body.get("enforce_nonce") and time.monotonic() < expires:
            return answer(self.find(*first) | {"nonce": nonce})
        message = self.create(channel, body, nonce=nonce)
        self._nonces[str(nonce)] = time.monotonic() + NONCE_SECONDS, channel, message["id"]
        return answer(message)

    async def _history(self, request):
        query = request.query
        after, before, most = int(query.get("after", 0)), int(query.get("before", 2**64)), int(query.get("limit", 50))
        found = [one for one in self.public(self._channel(request)) if after < int(one["id"]) < before]
        return answer((found[:most] if "after" in query else found[-most:])[::-1])

    async def _get(self, request):
        return answer(self.find(*self._target(request)))

    async def _edit(self, request):
        return answer(self.edit(*self._target(request), request[BODY]))

    async def _delete(self, request):
        self.delete(*self._target(request))
        return web.Response(status=204)


def _filled(message, body):
    """What the body leaves out stays as it was."""
    message = message | {key: body[key] or empty for key, empty in (("content", ""), ("components", [])) if key in body}
    if message["content"] and message["flags"] & COMPONENTS_V2:
        raise Refusal(400, 50035)
    return message


def _notified(message, body):
    allowed = body.get("allowed_mentions") or {"parse": ["users"]}
    mentioned = {int(user) for user in re.findall(r"<@!?([0-9]+)>", text_of(message))}
    return mentioned if "users" in allowed.get("parse", ()) else mentioned & set(map(int, allowed.get("users", ())))
