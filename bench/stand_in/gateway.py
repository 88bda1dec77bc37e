"""The gateway: hello, heartbeats, identifying by shard, and resuming with what was missed."""

import asyncio
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from enum import IntEnum

import msgspec
from aiohttp import WSMsgType, web

from bench.stand_in import payloads
from bench.stand_in.payloads import Json

GUILDS_A_SHARD = 2500


class Opcode(IntEnum):
    DISPATCH = 0
    HEARTBEAT = 1
    IDENTIFY = 2
    RESUME = 6
    INVALID_SESSION = 9
    HELLO = 10
    HEARTBEAT_ACK = 11


class CloseCode(IntEnum):
    UNKNOWN_ERROR = 4000
    AUTHENTICATION_FAILED = 4004
    SHARDING_REQUIRED = 4011


@dataclass
class GatewaySession:
    name: str
    socket: web.WebSocketResponse
    sequence: int = 0
    recent: deque[tuple[int, str]] = field(default_factory=lambda: deque(maxlen=200))

    async def dispatch(self, kind: str, data: Json) -> None:
        self.sequence += 1
        text = msgspec.json.encode({"op": Opcode.DISPATCH, "t": kind, "s": self.sequence, "d": data}).decode()
        self.recent.append((self.sequence, text))
        with suppress(ConnectionError):
            await self.socket.send_str(text)


class Gateway:
    def __init__(self, guilds: dict[int, list[int]]) -> None:
        self.guilds = guilds
        """This maps each server to its active threads."""
        self.url = ""
        self.shards = len(guilds) // GUILDS_A_SHARD + 1
        self.sessions: dict[int, GatewaySession] = {}
        self.seen = Counter[str]()
        self.intents = 0

    def shard_of(self, guild_id: int) -> int:
        return (guild_id >> 22) % self.shards

    @property
    def connected(self) -> bool:
        open_sessions = [session for session in self.sessions.values() if not session.socket.closed]
        return len(open_sessions) == self.shards

    async def dispatch(self, guild_id: int, kind: str, data: Json) -> None:
        if session := self.sessions.get(self.shard_of(guild_id)):
            await session.dispatch(kind, data)

    async def drop(self) -> None:
        for session in list(self.sessions.values()):
            await session.socket.close(code=CloseCode.UNKNOWN_ERROR)

    async def _identify(self, socket: web.WebSocketResponse, data: Json) -> None:
        shard, shards = data.get("shard", (0, 1))
        if shards != self.shards:
            await socket.close(code=CloseCode.SHARDING_REQUIRED)
            return
        if data["token"] != payloads.TOKEN:
            await socket.close(code=CloseCode.AUTHENTICATION_FAILED)
            return
        self.seen["identify"] += 1
        self.intents = data["intents"]
        session = GatewaySession(f"session{self.seen['identify']}", socket)
        shard_guilds = [guild for guild in self.guilds if self.shard_of(guild) == shard]
        ready = {
            "user": payloads.user(payloads.APPLICATION),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in shard_guilds],
            "session_id": session.name,
            "resume_gateway_url": self.url,
            "shard": [shard, shards],
            "application": {"id": str(payloads.APPLICATION), "flags": 0},
        }
        await session.dispatch("READY", ready)
        for guild in shard_guilds:
            await session.dispatch("GUILD_CREATE", payloads.guild(guild, self.guilds[guild]))
        self.sessions[shard] = session

    async def _resume(self, socket: web.WebSocketResponse, data: Json) -> None:
        by_name = {session.name: session for session in self.sessions.values()}
        session = by_name.get(data["session_id"])
        if session is None:
            await socket.send_json({"op": Opcode.INVALID_SESSION, "d": False})
            return
        self.seen["resume"] += 1
        session.socket = socket
        missed = [text for sequence, text in session.recent if sequence > data["seq"]]
        for text in missed:
            await socket.send_str(text)
        await session.dispatch("RESUMED", {})

    async def _receive(self, socket: web.WebSocketResponse, payload: Json) -> None:
        match payload["op"]:
            case Opcode.HEARTBEAT:
                # discord.py takes an instant answer for a very late one to the beat before.
                await asyncio.sleep(0.1)
                await socket.send_json({"op": Opcode.HEARTBEAT_ACK})
            case Opcode.IDENTIFY:
                await self._identify(socket, payload["d"])
            case Opcode.RESUME:
                await self._resume(socket, payload["d"])

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1)
        await socket.prepare(request)
        with suppress(ConnectionError):
            await socket.send_json({"op": Opcode.HELLO, "d": {"heartbeat_interval": 41250}})
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(socket, frame.json())
        return socket
