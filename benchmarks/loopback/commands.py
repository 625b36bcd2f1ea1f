"""The application's commands."""

from aiohttp import web

from benchmarks.loopback.wire import APPLICATION, BODY, Refusal, answer, new_id

ENTRY_POINT = 4


class Commands:
    def __init__(self):
        self.registered = []
        self.has_user_installs = True
        """The switch on the portal's Installation page."""
        self.portal = {}
        """Whatever else has been set there, as the application's fields."""
        self.logins_left = 1000

    def routes(self):
        path = "/api/applications/{app}/commands"
        return [web.get(path, self._list, name="list_commands"), web.put(path, self._overwrite, name="register")]

    def switch_activities_on(self):
        """Discord then adds a command of its own."""
        launch = {"name": "launch", "name_localizations": {"de": "starten"}, "description": "Launch", "handler": 2}
        self.registered.append(launch | {"type": ENTRY_POINT, "id": new_id(), "application_id": APPLICATION})

    async def _list(self, request):
        left_out = () if request.query.get("with_localizations") == "true" else ("name_localizations",)
        return answer([{key: one[key] for key in one if key not in left_out} for one in self.registered])

    async def _overwrite(self, request):
        commands = request[BODY]
        if not self.has_user_installs and any(1 in (one.get("integration_types") or ()) for one in commands):
            raise Refusal(400, 50035)
        if _has_entry_point(self.registered) and not _has_entry_point(commands):
            raise Refusal(400, 50240)
        self.registered = [{"id": new_id(), "application_id": APPLICATION} | one for one in commands]
        return answer(self.registered)


def _has_entry_point(commands):
    return any(one.get("type") == ENTRY_POINT for one in commands)
