"""Discord's constants, ids and forms of answer."""

import itertools
import json
import time
from datetime import UTC, datetime

from aiohttp import web

APPLICATION = "1000"
BOT_USER = {"id": APPLICATION, "username": "Bugbox", "discriminator": "0", "avatar": None, "bot": True}
EPHEMERAL, LOADING, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 15
ROW, BUTTON, MENU, TEXT, GALLERY = 1, 2, 3, 10, 12
THREAD_CREATED = 18
MANAGE_THREADS, CREATE_THREADS = 1 << 34, 1 << 35
BODY = web.RequestKey("body", dict)
EPOCH_MS = 1420070400000
_serial = itertools.count()


class Refusal(Exception):
    """Ends a call with one of Discord's errors."""

    def __init__(self, status, code, errors=None):
        self.status, self.code, self.errors = status, code, errors


def answer(body, status=200, headers=None):
    # discord.py wants this content type with no charset.
    headers = {"Content-Type": "application/json", **(headers or {})}
    return web.Response(body=json.dumps(body).encode(), status=status, headers=headers)


def error(status, code, errors=None):
    return answer({"code": code, "message": f"error {code}"} | ({"errors": errors} if errors else {}), status)


def new_id():
    """A snowflake, which tells when it was made."""
    return str((int(1000 * time.time()) - EPOCH_MS) << 22 | next(_serial) % 2**22)


def timestamp():
    return datetime.now(UTC).isoformat()


def person(user):
    return BOT_USER | {"id": str(user), "username": f"player{user}", "bot": False}


def member(user, roles=()):
    return {"user": user, "roles": list(roles), "joined_at": "2026-01-01T00:00:00+00:00", "flags": 0}


def parts_of(components):
    """Every component, however deeply it is nested."""
    for part in components:
        yield part
        yield from parts_of([*part.get("components", ()), *filter(None, [part.get("accessory")])])


def text_of(message):
    texts = (part["content"] for part in parts_of(message["components"]) if part["type"] == TEXT)
    return "\n".join(filter(None, [message["content"], *texts]))
