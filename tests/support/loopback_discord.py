"""As much of Discord's REST API and gateway as the real process needs, on 127.0.0.1."""

import asyncio
import itertools
import json
import time
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from aiohttp.test_utils import TestServer

TOKEN = "loopback.test.token"
APPLICATION = "100000000000000001"
CUT = (0, None)  # the fault of a connection that closes with no reply
_CHANNEL = "100000000000000002"
_BOT = {"id": APPLICATION, "username": "Tablejudge", "discriminator": "0", "avatar": None, "bot": True}
_PLAYER = {"id": "100000000000000003", "username": "player", "discriminator": "0", "avatar": None}
_PATIENCE = 60


@dataclass
class Exchange:
    """What the bot sent for one interaction."""

    acknowledgement: dict | None = None
    sent: float = field(default_factory=time.monotonic)
    acknowledged_after: float | None = None
    acknowledged: asyncio.Event = field(default_factory=asyncio.Event)
    message: asyncio.Future = field(default_factory=asyncio.Future)

    @property
    def embed(self):
        return self.message.result()["embeds"][0]


def _json(body, status=200):
    # discord.py takes a body for text if its content type names a charset.
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


def _member_of(server):
    guild, user = (str(base + server) for base in (300000000000000000, 400000000000000000))
    member = {"user": _PLAYER | {"id": user}, "roles": [], "joined_at": None, "flags": 0, "permissions": "0"}
    channel = {"id": _CHANNEL, "type": 0, "name": "games", "position": 0, "guild_id": guild}
    return {"guild_id": guild, "member": member, "channel": channel, "authorizing_integration_owners": {"0": guild}}


class LoopbackDiscord:
    def __init__(self):
        self.commands = []
        self.registrations = 0
        self.identified = None
        self.refuse_at_gateway = None  # or the code to close with
        self.advised_shards = 1
        self.shards = []  # as each identified itself
        self.resumed = asyncio.Event()
        # A (status, body) for each next such request.
        self.faults = {"acknowledge": [], "advice": [], "login": [], "reply": []}
        self._exchanges = {}
        self._ids = itertools.count(200000000000000000)
        self._sequence = itertools.count(1)
        self._socket = None
        app = web.Application()
        original = "/api/v10/webhooks/{app}/{token}/messages/@original"
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
                web.get("/api/v10/gateway/bot", self._advice),
                web.get("/api/v10/users/@me", self._me),
                web.get("/api/v10/oauth2/applications/@me", self._application),
                web.get("/api/v10/applications/{app}/commands", self._get_commands),
                web.put("/api/v10/applications/{app}/commands", self._put_commands),
                web.post("/api/v10/interactions/{id}/{token}/callback", self._acknowledge),
                web.patch(original, self._reply),
                web.post("/api/v10/webhooks/{app}/{token}", self._reply),
            ]
        )
        self._server = TestServer(app, host="127.0.0.1")

    async def __aenter__(self):
        await self._server.start_server()
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    @property
    def settings(self):
        return {
            "DISCORD_TOKEN": TOKEN,
            "TABLEJUDGE_DISCORD_API_URL": f"http://127.0.0.1:{self._server.port}/api/v10",
            "TABLEJUDGE_DISCORD_GATEWAY_URL": f"ws://127.0.0.1:{self._server.port}/gateway",
        }

    async def slash(self, name, /, **options):
        return await self._answered(await self.send_slash(name, **options))

    async def send_slash(self, name, /, *, server=None, **options):
        """Doesn't wait for the reply. With a server's number, it comes from a member of that server."""
        command = next(command for command in self.commands if command["name"] == name)
        types = {option["name"]: option["type"] for option in command.get("options", ())}
        given = [{"name": key, "type": types[key], "value": value} for key, value in options.items()]
        data = {"id": command["id"], "name": name, "type": 1, "options": given}
        return await self._interact(2, data=data, **_member_of(server) if server else {})

    async def click(self, exchange, label):
        message = exchange.message.result()
        button = next(b for row in message["components"] for b in row["components"] if b["label"] == label)
        data = {"custom_id": button["custom_id"], "component_type": 2}
        return await self._answered(await self._interact(3, data=data, message=message))

    async def drop_gateway(self, code=4000):
        await self._socket.close(code=code)

    async def _answered(self, exchange):
        await asyncio.wait_for(exchange.message, _PATIENCE)
        return exchange

    async def _interact(self, kind, **fields):
        number = str(next(self._ids))
        exchange = self._exchanges[f"token{number}"] = Exchange()
        interaction = {
            "id": number,
            "application_id": APPLICATION,
            "type": kind,
            "token": f"token{number}",
            "version": 1,
            "user": _PLAYER,
            "channel": {"id": _CHANNEL, "type": 1, "recipients": [_PLAYER]},
            "attachment_size_limit": 10 * 2**20,
        }
        await self._dispatch("INTERACTION_CREATE", interaction | fields)
        return exchange

    async def _dispatch(self, event, data):
        await self._socket.send_json({"op": 0, "t": event, "s": next(self._sequence), "d": data})

    async def _gateway(self, request):
        socket = self._socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        async for frame in socket:
            sent = frame.json() if frame.type is WSMsgType.TEXT else {}
            if sent.get("op") == 1:
                await socket.send_json({"op": 11})
            elif sent.get("op") == 6:
                await self._dispatch("RESUMED", {})
                self.resumed.set()
            elif sent.get("op") == 2 and self.refuse_at_gateway:
                await socket.close(code=self.refuse_at_gateway)
            elif sent.get("op") == 2:
                self.identified = sent["d"]
                resume = self.settings["TABLEJUDGE_DISCORD_GATEWAY_URL"]
                ready = {"v": 10, "user": _BOT, "guilds": [], "session_id": "1", "resume_gateway_url": resume}
                self.shards.append(sent["d"]["shard"])
                await self._dispatch("READY", ready | {"shard": sent["d"]["shard"]})
        return socket

    async def _advice(self, request):
        if self.faults["advice"]:
            return self._fault("advice", request)
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        return _json({"url": "ws://127.0.0.1:1/", "shards": self.advised_shards, "session_start_limit": limit})

    def _fault(self, kind, request):
        status, body = self.faults[kind].pop(0)
        if not status:
            request.transport.close()
        response = _json(body, status)
        response.headers["Via"] = "1.1 loopback"  # without it, discord.py takes a 429 for a ban
        return response

    async def _me(self, request):
        if self.faults["login"]:
            return self._fault("login", request)
        if request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"message": "401: Unauthorized", "code": 0}, 401)
        return _json(_BOT)

    async def _application(self, request):
        named = {"id": APPLICATION, "name": "Tablejudge", "description": "", "icon": None, "owner": _PLAYER}
        return _json(named | {"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0})

    async def _get_commands(self, request):
        return _json(self.commands)

    async def _put_commands(self, request):
        self.registrations += 1
        self.commands = [
            {"description": ""} | command | {"id": str(next(self._ids)), "application_id": APPLICATION, "version": "1"}
            for command in await request.json()
        ]
        return _json(self.commands)

    async def _acknowledge(self, request):
        if self.faults["acknowledge"]:
            return self._fault("acknowledge", request)
        exchange = self._exchanges[request.match_info["token"]]
        exchange.acknowledgement = body = await request.json()
        exchange.acknowledged_after = time.monotonic() - exchange.sent
        exchange.acknowledged.set()
        if body["type"] in (4, 7):
            exchange.message.set_result(self._message(body["data"]))
        return _json({"interaction": {"id": request.match_info["id"], "type": body["type"]}})

    async def _reply(self, request):
        if self.faults["reply"]:
            return self._fault("reply", request)
        message = self._message(await request.json())
        self._exchanges[request.match_info["token"]].message.set_result(message)
        return _json(message)

    def _message(self, sent):
        blank = {"content": "", "embeds": [], "attachments": [], "mentions": [], "mention_roles": [], "type": 0}
        stamps = {"timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None}
        return blank | stamps | sent | {"id": str(next(self._ids)), "channel_id": _CHANNEL, "author": _BOT}
