"""The application's own emojis."""

import base64
import re

from aiohttp import web

from benchmarks.loopback.wire import BODY, Refusal, answer, new_id, parts_of

MOST_BYTES = 256 * 2**10
_INVALID = {"components": {"0": {"emoji": {"id": {"_errors": [{"message": "Invalid emoji"}]}}}}}


class Emojis:
    def __init__(self):
        self.names = {}
        """By id."""

    def routes(self):
        path = "/api/applications/{app}/emojis"
        return [web.get(path, self._list, name="list_emojis"), web.post(path, self._create, name="create_emoji")]

    def check(self, components):
        for part in parts_of(components):
            if (emoji_id := part.get("emoji", {}).get("id")) and str(emoji_id) not in self.names:
                raise Refusal(400, 50035, _INVALID)

    async def _list(self, _request):
        return answer({"items": [{"id": emoji_id, "name": name} for emoji_id, name in self.names.items()]})

    async def _create(self, request):
        name, image = request[BODY]["name"], base64.b64decode(request[BODY]["image"].partition(",")[2])
        if not re.fullmatch("[A-Za-z0-9_]{2,32}", name) or name in self.names.values() or len(image) > MOST_BYTES:
            raise Refusal(400, 50035)
        self.names[emoji_id := new_id()] = name
        return answer({"id": emoji_id, "name": name}, 201)
