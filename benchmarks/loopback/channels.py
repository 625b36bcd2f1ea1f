"""Servers' channels, their threads, direct messages, and chats that the bot is not in."""

from collections import Counter, defaultdict

from aiohttp import web

from benchmarks.loopback.wire import (
    APPLICATION,
    BODY,
    BOT_USER,
    CREATE_THREADS,
    MANAGE_THREADS,
    Refusal,
    answer,
    member,
    new_id,
    person,
    timestamp,
)

TEXT_CHANNEL, DIRECT, GROUP, ANNOUNCEMENTS, ANNOUNCEMENT_THREAD, PUBLIC_THREAD = 0, 1, 3, 5, 10, 11
_THREADS_OF = {TEXT_CHANNEL: PUBLIC_THREAD, ANNOUNCEMENTS: ANNOUNCEMENT_THREAD}
_VIEW = 1 << 10
# View, send, embed, attach, create threads, send in threads.
INVITED_WITH = sum(1 << bit for bit in (10, 11, 14, 15, 35, 38))


def spare_role(guild):
    """One that grants nothing, below the bot's own."""
    return guild + 2


class Channels:
    def __init__(self, guilds, gateway):
        self.guild_of = {channel: guild for guild, channels in guilds.items() for channel in channels}
        self.thread_members = defaultdict(set)
        self._all = {
            channel: {"id": str(channel), "guild_id": str(guild), "type": TEXT_CHANNEL, "name": "games", "position": 0}
            for channel, guild in self.guild_of.items()
        }
        self._direct, self._gateway = {}, gateway
        self.granted = INVITED_WITH
        """To the bot's role. It hears of a change when it next connects."""
        self.withheld = Counter()
        """Permissions that the bot's role lacks, by server."""
        self.without_bot = set()
        self.with_commands = set()
        """Those of them whose server has installed the commands alone."""
        self.no_external_apps = defaultdict(set)
        """The people who lack Use External Apps, by channel."""
        self.without_uploads = set()
        """Servers whose uploads Discord has limited."""
        self.blocked_words = defaultdict(list)
        """What AutoMod refuses in the public messages of a person's own app, by server."""
        self.most_threads = 1000
        """That are active in one server."""
        self.without_threads = set()
        """Where the bot is denied Create Public Threads. It hears of that when it next connects."""
        self.threads = defaultdict(list)
        """Every thread that a channel has had, deleted ones too."""
        self.on_thread = lambda thread: None

    def __contains__(self, channel):
        return channel in self._all

    def __getitem__(self, channel):
        if channel not in self._all:
            raise Refusal(404, 10003)
        return self._all[channel]

    def routes(self):
        return [
            web.get("/api/channels/{channel}", self._get, name="get_channel"),
            web.get("/api/users/@me/guilds", self._list_servers, name="list_servers"),
            web.get("/api/guilds/{guild}", self._get_server, name="get_server"),
            web.delete("/api/channels/{channel}", self._delete_thread, name="delete_thread"),
            web.patch("/api/channels/{channel}", self._edit_thread, name="edit_thread"),
            web.post("/api/channels/{channel}/threads", self._create_thread, name="create_thread"),
            web.put("/api/channels/{channel}/thread-members/{user}", self._add_member, name="add_thread_member"),
            web.post("/api/users/@me/channels", self._open_direct, name="open_direct"),
        ]

    def describe(self, guild):
        """A server, with the bot's own role and member, and the threads that are not archived."""
        own = [one for channel, one in self._all.items() if self.guild_of.get(channel) == guild]
        role = str(guild + 1)
        denied = [{"id": role, "type": 0, "allow": "0", "deny": str(CREATE_THREADS)}]
        return {
            "id": str(guild),
            "name": "Server",
            "owner_id": "1",
            "roles": [
                {"id": str(guild), "name": "@everyone", "permissions": str(_VIEW & ~self.withheld[guild])},
                {"id": role, "name": "Bugbox", "permissions": str(self.granted & ~self.withheld[guild]), "position": 2},
                {"id": str(spare_role(guild)), "name": "Champion", "permissions": "0", "position": 1},
            ],
            "members": [member(BOT_USER, [role])],
            "channels": [
                one | {"permission_overwrites": denied if int(one["id"]) in self.without_threads else []}
                for one in own
                if one["type"] in _THREADS_OF
            ],
            "threads": self._active_threads(guild),
        }

    def _active_threads(self, guild):
        threads = (one for one in self._all.values() if "thread_metadata" in one and one["guild_id"] == str(guild))
        return [one for one in threads if not one["thread_metadata"]["archived"]]

    def delete_thread(self, channel):
        """As a moderator would."""
        thread = self._all.pop(channel)
        self.dispatch(channel, "THREAD_DELETE", {key: thread[key] for key in ("id", "guild_id", "parent_id", "type")})

    def may_open_threads(self, channel):
        return channel not in self.without_threads

    def direct(self, user):
        """The id of the bot's channel with this person."""
        if user not in self._direct:
            self._direct[user] = channel = int(new_id())
            self._all[channel] = {"id": str(channel), "type": DIRECT, "recipients": [person(user)]}
        return self._direct[user]

    def between_friends(self, *users):
        """The id of a new DM between two people, or a group DM that the first of them owns."""
        channel = int(new_id())
        kind = {"type": GROUP, "owner_id": str(users[0]), "name": None} if len(users) > 2 else {"type": DIRECT}
        self._all[channel] = {"id": str(channel), "recipients": [person(user) for user in users[1:]], **kind}
        self.without_bot.add(channel)
        return channel

    def in_other_server(self, *, has_commands=False):
        """The id of a channel in a new server, which doesn't have the bot."""
        guild, channel = new_id(), int(new_id())
        self._all[channel] = {"id": str(channel), "guild_id": guild, "type": TEXT_CHANNEL, "name": "a", "position": 0}
        self.guild_of[channel] = int(guild)
        self.without_bot.add(channel)
        if has_commands:
            self.with_commands.add(channel)
        return channel

    def is_by_user_install(self, channel):
        return channel in self.without_bot and channel not in self.with_commands

    def where(self, channel):
        guild = self.guild_of.get(channel)
        return {"channel_id": str(channel)} | ({"guild_id": str(guild)} if guild else {})

    def dispatch(self, channel, event, data, on_sent=None):
        if channel not in self.without_bot or event == "INTERACTION_CREATE":
            self._gateway.dispatch(self.guild_of.get(channel), event, data, on_sent)

    def check_open(self, channel):
        if self[channel].get("thread_metadata", {}).get("archived"):
            raise Refusal(400, 50083)

    def reopen(self, channel):
        """A new message reopens an archived thread, unless it is locked."""
        metadata = self[channel].get("thread_metadata", {})
        if metadata.get("archived"):
            if metadata["locked"]:
                raise Refusal(403, 160005)
            self._update(channel, {"archived": False})

    def _update(self, channel, changes):
        thread = self[channel]
        metadata = {key: changes.get(key, value) for key, value in thread["thread_metadata"].items()}
        self._all[channel] = thread | {"name": changes.get("name", thread["name"]), "thread_metadata": metadata}
        self.dispatch(channel, "THREAD_UPDATE", self[channel])

    def _thread(self, request):
        channel = int(request.match_info["channel"])
        if "thread_metadata" not in self[channel]:
            raise Refusal(400, 50024)
        return channel

    async def _get(self, request):
        channel = self[int(request.match_info["channel"])]
        listed = self.describe(int(channel["guild_id"]))["channels"] if "guild_id" in channel else ()
        return answer(next((one for one in listed if one["id"] == channel["id"]), channel))

    async def _list_servers(self, _request):
        own = {guild for channel, guild in self.guild_of.items() if channel not in self.without_bot}
        return answer([{"id": str(guild), "name": "Server", "approximate_member_count": 300} for guild in sorted(own)])

    async def _get_server(self, request):
        return answer(self.describe(int(request.match_info["guild"])) | {"members": [], "channels": [], "threads": []})

    async def _delete_thread(self, request):
        if not self.granted & MANAGE_THREADS:
            raise Refusal(403, 50013)
        thread = self[self._thread(request)]
        self.delete_thread(int(thread["id"]))
        return answer(thread)

    async def _create_thread(self, request):
        parent, body, channel = self[int(request.match_info["channel"])], request[BODY], int(new_id())
        if parent["type"] not in _THREADS_OF:
            raise Refusal(400, 50024)
        if not self.may_open_threads(int(parent["id"])):
            raise Refusal(403, 50013)
        kind = _THREADS_OF[parent["type"]]
        if not 1 <= len(body["name"]) <= 100 or body.get("type", kind) != kind:
            raise Refusal(400, 50035)
        if len(self._active_threads(parent["guild_id"])) >= self.most_threads:
            raise Refusal(400, 160006)
        self.guild_of[channel] = int(parent["guild_id"])
        self._all[channel] = {
            "id": str(channel),
            "guild_id": parent["guild_id"],
            "parent_id": parent["id"],
            "owner_id": APPLICATION,
            "type": kind,
            "name": body["name"],
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {
                "archived": False,
                "locked": False,
                "auto_archive_duration": body.get("auto_archive_duration", 1440),
                "archive_timestamp": timestamp(),
            },
        }
        self.dispatch(channel, "THREAD_CREATE", self[channel] | {"newly_created": True})
        self.threads[int(parent["id"])].append(channel)
        self.on_thread(self[channel])
        return answer(self[channel], 201)

    async def _edit_thread(self, request):
        channel = self._thread(request)
        if request[BODY].get("archived") is not False:
            self.check_open(channel)
        self._update(channel, request[BODY])
        return answer(self[channel])

    async def _add_member(self, request):
        channel = self._thread(request)
        self.check_open(channel)
        self.thread_members[channel].add(request.match_info["user"])
        return web.Response(status=204)

    async def _open_direct(self, request):
        return answer(self[self.direct(int(request[BODY]["recipient_id"]))])
