"""The gateway: hello, heartbeats, identifying by shard, and resuming with what was missed."""

import asyncio
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec
from aiohttp import WSMsgType, web

from bench.stand_in import payloads
from bench.stand_in.payloads import Json

_DISPATCH, _HEARTBEAT, _IDENTIFY, _RESUME, _INVALID, _HELLO, _ACK = 0, 1, 2, 6, 9, 10, 11
GUILDS_A_SHARD = 2500


@dataclass
class Session:
    name: str
    socket: web.WebSocketResponse
    sequence: int = 0
    recent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=200))

    async def dispatch(self, kind: str, data: Json) -> None:
        self.sequence += 1
        text = msgspec.json.encode({"op": _DISPATCH, "t": kind, "s": self.sequence, "d": data}).decode()
        self.recent.append((self.sequence, text))
        with suppress(ConnectionError):
            await self.socket.send_str(text)


class Gateway:
    def __init__(self, guilds: dict[int, list[int]]) -> None:
        """`guilds` are servers, with their active threads."""
        self.guilds, self.url = guilds, ""
        self.shards = len(guilds) // GUILDS_A_SHARD + 1
        self.sessions: dict[int, Session] = {}
        self.seen = Counter[str]()
        self.intents = 0

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shards

    @property
    def connected(self) -> bool:
        return sum(not one.socket.closed for one in self.sessions.values()) == self.shards

    async def dispatch(self, guild_id: int, kind: str, data: Json) -> None:
        if session := self.sessions.get(self.shard_of(guild_id)):
            await session.dispatch(kind, data)

    async def drop(self) -> None:
        for session in list(self.sessions.values()):
            await session.socket.close(code=4000)

    async def _identify(self, socket: web.WebSocketResponse, data: Json) -> None:
        shard, shards = data.get("shard", (0, 1))
        if data["token"] != payloads.TOKEN or shards != self.shards:
            await socket.close(code=4004 if shards == self.shards else 4011)
            return
        self.seen["identify"] += 1
        self.intents, session = data["intents"], Session(f"session{self.seen['identify']}", socket)
        mine = [guild for guild in self.guilds if self.shard_of(guild) == shard]
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in mine],
            "session_id": session.name,
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
            "application": {"id": str(payloads.APPLICATION), "flags": 0},
        }
        await session.dispatch("READY", ready)
        for guild in mine:
            await session.dispatch("GUILD_CREATE", payloads.guild(guild, self.guilds[guild]))
        self.sessions[shard] = session

    async def _resume(self, socket: web.WebSocketResponse, data: Json) -> None:
        if not (session := next((one for one in self.sessions.values() if one.name == data["session_id"]), None)):
            return await socket.send_json({"op": _INVALID, "d": False})
        self.seen["resume"] += 1
        session.socket = socket
        for _, text in [one for one in session.recent if one[0] > data["seq"]]:
            await socket.send_str(text)
        return await session.dispatch("RESUMED", {})

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": _HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                sent: Json = frame.json() if frame.type is WSMsgType.TEXT else {"op": None}
                if sent["op"] == _HEARTBEAT:
                    # discord.py takes an instant answer for a very late one to the beat before.
                    await asyncio.sleep(0.1)
                    await socket.send_json({"op": _ACK})
                elif sent["op"] in (_IDENTIFY, _RESUME):
                    await (self._identify if sent["op"] == _IDENTIFY else self._resume)(socket, sent["d"])
        return socket
