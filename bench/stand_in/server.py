"""The HTTP API, with its rate limits, nonces, 3-second deadline and archived threads, and faults on demand."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from random import Random
from time import monotonic
from typing import NamedTuple

import msgspec
from aiohttp import web

from bench.stand_in import payloads
from bench.stand_in.gateway import Gateway
from bench.stand_in.payloads import Json

DEADLINE, NONCE_WINDOW = 3, 120
GLOBAL_LIMIT, CHANNEL_LIMIT = (50, 1), (5, 5)
"""Requests, and in how many seconds. Discord does not publish the second."""
FAULTS = ("429", "500", "503", "lost")


class Sent(NamedTuple):
    nonce: str
    text: str
    files: int
    at: float


@dataclass
class Asked:
    """An interaction."""

    number: int
    channel: int
    at: float = field(default_factory=monotonic)
    acknowledged: float | None = None
    """After how many seconds."""
    answer: asyncio.Future[list[Json]] = field(default_factory=asyncio.Future)


def _json(data: object, status: int = 200, headers: dict[str, str] | None = None) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(data),
        status=status,
        headers={"Content-Type": "application/json", "Via": "1.1", **(headers or {})},
    )


def _refusal(status: int, code: int, message: str) -> web.Response:
    return _json({"code": code, "message": message}, status)


async def _body(request: web.Request) -> tuple[Json, int]:
    """With the number of files."""
    if request.content_type != "multipart/form-data":
        return msgspec.json.decode(await request.read() or b"{}"), 0
    data = await request.read()
    start = data.index(b"\r\n\r\n") + 4
    return msgspec.json.decode(data[start : data.index(b"\r\n--", start)]), data.count(b'; filename="')


class StandIn:
    def __init__(self, guilds: dict[int, list[int]], seed: int = 0) -> None:
        self.gateway, self.api_url, self.random = Gateway(guilds), "", Random(seed)
        self.messages: dict[int, list[Sent]] = defaultdict(list)
        self.archived: set[int] = set()
        self.broken: set[int] = set()
        """Channels in which every post gets a 500."""
        self.channel_limit = CHANNEL_LIMIT
        self.mischief = 0.0
        """The share of requests in play that meet one of `FAULTS`."""
        self.seen = Counter[str]()
        self._ids, self._asked = count(1 << 50), dict[str, Asked]()
        self._nonces: dict[str, tuple[float, Json]] = {}
        self._windows: dict[str, deque[float]] = defaultdict(deque)

    async def ask(self, guild: int, channel: int, user: int, data: Json) -> Asked:
        number = next(self._ids)
        self._asked[str(number)] = asked = Asked(number, channel)
        event = payloads.interaction(number, guild, channel, user, data)
        if "custom_id" in data:
            event["message"] = payloads.message(number, channel, payloads.panel_with(data["custom_id"]))
        await self.gateway.dispatch(guild, "INTERACTION_CREATE", event)
        return asked

    async def click(self, guild: int, channel: int, user: int, custom_id: str) -> Asked:
        return await self.ask(guild, channel, user, {"component_type": 2, "custom_id": custom_id})

    def _wait(self, bucket: str, limit: tuple[int, int]) -> float:
        """Until the bucket has room. If that is now, the request is counted."""
        window, now = self._windows[bucket], monotonic()
        while window and window[0] <= now - limit[1]:
            window.popleft()
        if len(window) >= limit[0]:
            return window[0] + limit[1] - now
        window.append(now)
        return 0

    def _too_fast(self, seconds: float, everywhere: bool) -> web.Response:
        return _json({"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}, 429)

    @web.middleware
    async def _guard(
        self, request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        kind, channel = request.path.split("/")[3:4], request.match_info.get("channel", "")
        if kind and kind[0] not in ("interactions", "webhooks"):
            if request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                return _refusal(401, 0, "Unauthorized")
            self.seen["counted"] += 1
            if seconds := self._wait("", GLOBAL_LIMIT):
                self.seen["over the global limit"] += 1
                return self._too_fast(seconds, everywhere=True)
        if channel and (seconds := self._wait(channel, self.channel_limit)):
            return self._too_fast(seconds, everywhere=False)
        in_play = channel or kind in (["interactions"], ["webhooks"])
        fault = self.random.choice(FAULTS) if in_play and self.random.random() < self.mischief else ""
        self.seen[fault] += 1
        if fault == "429":
            return self._too_fast(0.2, everywhere=False)
        if fault in ("500", "503") or (channel and int(channel) in self.broken):
            return _refusal(int(fault) if fault == "503" else 500, 0, "Server error")
        try:
            response = await handler(request)
        except ConnectionError:
            return web.Response()
        if fault and request.transport:
            request.transport.abort()
        if channel and (window := self._windows[channel]):
            left, reset = (
                self.channel_limit[0] - len(window),
                max(0.001, window[0] + self.channel_limit[1] - monotonic()),
            )
            limits = {"Limit": self.channel_limit[0], "Remaining": left, "Reset-After": reset, "Bucket": "channel"}
            response.headers.update({f"X-RateLimit-{name}": str(value) for name, value in limits.items()})
        return response

    async def _login(self, request: web.Request) -> web.Response:
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        answers = {
            "users/@me": payloads.user(payloads.APPLICATION),
            "oauth2/applications/@me": payloads.application(),
            "gateway/bot": {"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": limit},
        }
        return (
            _json(answers[path]) if (path := request.match_info["path"]) in answers else _refusal(404, 0, "Not found")
        )

    async def _sync(self, request: web.Request) -> web.Response:
        self.seen["sync"] += 1
        made = {"application_id": str(payloads.APPLICATION), "version": "1"}
        return _json([one | made | {"id": str(next(self._ids))} for one in await request.json()])

    async def _acknowledge(self, request: web.Request) -> web.Response:
        asked, (body, _) = self._asked[request.match_info["token"]], await _body(request)
        if asked.acknowledged is not None:
            return _refusal(400, 40060, "Interaction has already been acknowledged.")
        if monotonic() - asked.at > DEADLINE:
            self.seen["too late"] += 1
            return _refusal(404, 10062, "Unknown interaction")
        asked.acknowledged = monotonic() - asked.at
        if "components" in body.get("data", {}):
            asked.answer.set_result(body["data"]["components"])
        return _json({"interaction": {"id": str(asked.number), "type": 3}})

    async def _reply(self, request: web.Request) -> web.Response:
        asked, (body, files) = self._asked[request.match_info["token"]], await _body(request)
        if asked.acknowledged is None:
            return _refusal(404, 10015, "Unknown Webhook")
        self.seen["panel pictures"] += files
        if not asked.answer.done():
            asked.answer.set_result(body.get("components", []))
        return _json(payloads.message(asked.number, asked.channel, body.get("components", [])))

    async def _post(self, request: web.Request) -> web.Response:
        channel, (body, files) = int(request.match_info["channel"]), await _body(request)
        nonce, now = body.get("nonce", ""), monotonic()
        if body.get("enforce_nonce") and (earlier := self._nonces.get(nonce)) and now - earlier[0] < NONCE_WINDOW:
            self.seen["repeats caught by a nonce"] += 1
            return _json(earlier[1])
        self.archived.discard(channel)
        self.messages[channel].append(Sent(nonce, payloads.text_of(body["components"]), files, now))
        self._nonces[nonce] = now, payloads.message(next(self._ids), channel, [])
        return _json(self._nonces[nonce][1] | {"components": body["components"]})

    async def _edit(self, request: web.Request) -> web.Response:
        if (channel := int(request.match_info["channel"])) in self.archived:
            return _refusal(400, 50083, "Thread is archived")
        return _json(payloads.message(int(request.match_info["message"]), channel, []))

    async def _start_thread(self, request: web.Request) -> web.Response:
        guild, thread = int(request.match_info["channel"]), int(request.match_info["message"])
        if thread in self.gateway.guilds[guild]:
            return _refusal(400, 160004, "A thread has already been created for this message")
        self.gateway.guilds[guild].append(thread)
        await self.gateway.dispatch(guild, "THREAD_CREATE", payloads.channel(guild, thread))
        return _json(payloads.channel(guild, thread))

    async def _reopen(self, request: web.Request) -> web.Response:
        self.archived.discard(int(request.match_info["channel"]))
        return _json({})

    async def archive(self, guild: int, thread: int) -> None:
        self.archived.add(thread)
        await self.gateway.dispatch(guild, "THREAD_UPDATE", payloads.channel(guild, thread, archived=True))

    @asynccontextmanager
    async def running(self) -> AsyncIterator["StandIn"]:
        app, api = web.Application(middlewares=[self._guard], client_max_size=25 << 20), "/api/v10"
        app.add_routes(
            [
                web.get("/", self.gateway.serve),
                web.get(api + "/{path:.+}", self._login),
                web.put(api + "/applications/{application}/commands", self._sync),
                web.post(api + "/interactions/{number}/{token}/callback", self._acknowledge),
                web.route("*", api + "/webhooks/{application}/{token}{rest:(/.*)?}", self._reply),
                web.post(api + "/channels/{channel}/messages", self._post),
                web.patch(api + "/channels/{channel}/messages/{message}", self._edit),
                web.post(api + "/channels/{channel}/messages/{message}/threads", self._start_thread),
                web.patch(api + "/channels/{channel}", self._reopen),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            port = runner.addresses[0][1]
            self.api_url, self.gateway.url = f"http://127.0.0.1:{port}{api}", f"ws://127.0.0.1:{port}/"
            yield self
        finally:
            await runner.cleanup()
