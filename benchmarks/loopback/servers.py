"""A server's own events, and its members' roles."""

from collections import Counter, defaultdict

from aiohttp import web

from benchmarks.loopback.wire import APPLICATION, BODY, BOT_USER, Refusal, answer, member, new_id, person


class Servers:
    def __init__(self):
        self.events = {}
        """By id."""
        self.events_made = []
        self.roles = defaultdict(set)
        """By server and user."""
        self.role_calls = Counter()
        """By whether they changed anything."""

    def routes(self):
        events, one = "/api/guilds/{guild}/scheduled-events", "/api/guilds/{guild}/members/{user}"
        return [
            web.get(events, self._list_events, name="list_events"),
            web.post(events, self._create_event, name="create_event"),
            web.patch(events + "/{event}", self._edit_event, name="edit_event"),
            web.delete(events + "/{event}", self._delete_event, name="delete_event"),
            web.get(one, self._member, name="get_member"),
            web.put(one + "/roles/{role}", self._set_role, name="add_role"),
            web.delete(one + "/roles/{role}", self._set_role, name="remove_role"),
        ]

    def _event(self, request):
        if (event_id := request.match_info["event"]) not in self.events:
            raise Refusal(404, 10070)
        return self.events[event_id]

    async def _list_events(self, request):
        return answer([one for one in self.events.values() if one["guild_id"] == request.match_info["guild"]])

    async def _create_event(self, request):
        made = {"id": new_id(), "guild_id": request.match_info["guild"], "creator_id": APPLICATION, "status": 1}
        self.events[made["id"]] = event = request[BODY] | made | {"entity_id": None}
        self.events_made.append(event)
        return answer(event)

    async def _edit_event(self, request):
        self._event(request).update(request[BODY])
        return answer(self._event(request))

    async def _delete_event(self, request):
        del self.events[self._event(request)["id"]]
        return web.Response(status=204)

    def _roles_of(self, request):
        return self.roles[int(request.match_info["guild"]), int(request.match_info["user"])]

    async def _member(self, request):
        if request.match_info["user"] == APPLICATION:
            return answer(member(BOT_USER, [str(int(request.match_info["guild"]) + 1)]))
        return answer(member(person(request.match_info["user"]), self._roles_of(request)))

    async def _set_role(self, request):
        held, role, is_given = self._roles_of(request), request.match_info["role"], request.method == "PUT"
        self.role_calls[(role in held) != is_given] += 1
        (held.add if is_given else held.discard)(role)
        return web.Response(status=204)
