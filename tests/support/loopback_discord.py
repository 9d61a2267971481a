"""As much of Discord's REST API and gateway as the real process needs, on 127.0.0.1."""

import asyncio
import itertools
import json
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web
from aiohttp.test_utils import TestServer

TOKEN = "loopback.test.token"
APPLICATION = "100000000000000001"
_CHANNEL = "100000000000000002"
_BOT = {"id": APPLICATION, "username": "Tablejudge", "discriminator": "0", "avatar": None, "bot": True}
_PLAYER = {"id": "100000000000000003", "username": "player", "discriminator": "0", "avatar": None}
_PATIENCE = 60


@dataclass
class Exchange:
    """What the bot sent for one interaction."""

    acknowledgement: dict | None = None
    message: asyncio.Future = field(default_factory=asyncio.Future)

    @property
    def embed(self):
        return self.message.result()["embeds"][0]


def _json(body, status=200):
    # discord.py takes a body for text if its content type names a charset.
    return web.Response(body=json.dumps(body).encode(), status=status, content_type="application/json")


class LoopbackDiscord:
    def __init__(self):
        self.commands = []
        self.registrations = 0
        self.identified = None
        self.refuse_at_gateway = False
        self._exchanges = {}
        self._ids = itertools.count(200000000000000000)
        self._sequence = itertools.count(1)
        self._socket = None
        app = web.Application()
        original = "/api/v10/webhooks/{app}/{token}/messages/@original"
        app.add_routes(
            [
                web.get("/gateway", self._gateway),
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

    async def slash(self, name, **options):
        command = next(command for command in self.commands if command["name"] == name)
        types = {option["name"]: option["type"] for option in command["options"]}
        given = [{"name": key, "type": types[key], "value": value} for key, value in options.items()]
        return await self._interact(2, data={"id": command["id"], "name": name, "type": 1, "options": given})

    async def click(self, exchange, label):
        message = exchange.message.result()
        button = next(b for row in message["components"] for b in row["components"] if b["label"] == label)
        return await self._interact(3, data={"custom_id": button["custom_id"], "component_type": 2}, message=message)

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
        await asyncio.wait_for(exchange.message, _PATIENCE)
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
            elif sent.get("op") == 2 and self.refuse_at_gateway:
                await socket.close(code=4004)
            elif sent.get("op") == 2:
                self.identified = sent["d"]
                resume = self.settings["TABLEJUDGE_DISCORD_GATEWAY_URL"]
                ready = {"v": 10, "user": _BOT, "guilds": [], "session_id": "1", "resume_gateway_url": resume}
                await self._dispatch("READY", ready)
        return socket

    async def _me(self, request):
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
        exchange = self._exchanges[request.match_info["token"]]
        exchange.acknowledgement = body = await request.json()
        if body["type"] in (4, 7):
            exchange.message.set_result(self._message(body["data"]))
        return _json({"interaction": {"id": request.match_info["id"], "type": body["type"]}})

    async def _reply(self, request):
        message = self._message(await request.json())
        self._exchanges[request.match_info["token"]].message.set_result(message)
        return _json(message)

    def _message(self, sent):
        blank = {"content": "", "embeds": [], "attachments": [], "mentions": [], "mention_roles": [], "type": 0}
        stamps = {"timestamp": "2026-01-01T00:00:00+00:00", "edited_timestamp": None}
        return blank | stamps | sent | {"id": str(next(self._ids)), "channel_id": _CHANNEL, "author": _BOT}
