"""The HTTP API, with its rate limits, nonces, 3-second deadline and archived threads, and faults on demand."""

import asyncio
from collections import Counter, defaultdict, deque
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from random import Random
from time import monotonic
from typing import NamedTuple, Self

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler
from discord import InteractionType
from discord.utils import time_snowflake, utcnow

from bench.stand_in import payloads, quirks
from bench.stand_in.gateway import Gateway
from bench.stand_in.message_limits import broken_limits
from bench.stand_in.payloads import Json
from bench.stand_in.portal import Portal


class RateLimit(NamedTuple):
    requests: int
    seconds: int


class Latency(NamedTuple):
    """A request takes about so many seconds, and one that carries a file takes longer."""

    seconds: float
    upload_seconds: float


DISTANT = Latency(seconds=0.1, upload_seconds=0.3)
DEADLINE = 3
NONCE_WINDOW = 120
GLOBAL_LIMIT = RateLimit(requests=50, seconds=1)
CHANNEL_LIMIT = RateLimit(requests=5, seconds=5)
"""Discord does not publish this limit."""
FAULTS = ("429", "500", "503", "lost")
_API = "/api/v10"


class Message(NamedTuple):
    id: int
    nonce: str
    text: str
    """This is what it says after its last edit."""
    files: int
    at: float
    pinged: tuple[int, ...] = ()


class _Posted(NamedTuple):
    at: float
    payload: Json


class _Body(NamedTuple):
    payload: Json
    files: int


@dataclass
class Interaction:
    id: int
    channel: int
    at: float = field(default_factory=monotonic)
    acknowledged_after: float | None = None
    answered_after: float | None = None
    answer: asyncio.Future[list[Json]] = field(default_factory=asyncio.Future)

    def record_answer(self, components: list[Json]) -> None:
        """Keep the bot's first answer."""
        if not self.answer.done():
            self.answered_after = monotonic() - self.at
            self.answer.set_result(components)


def _json(data: object, status: int = 200) -> web.Response:
    headers = {"Content-Type": "application/json", "Via": "1.1"}
    return web.Response(body=msgspec.json.encode(data), status=status, headers=headers)


def _refusal(status: int, code: int, message: str = "Refused") -> web.Response:
    return _json({"code": code, "message": message}, status)


def _too_fast(seconds: float, is_global: bool) -> web.Response:
    return _json({"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}, 429)


def _answers_interaction(request: web.Request) -> bool:
    """These requests carry their own token, and do not count towards the global limit."""
    return request.path.startswith((f"{_API}/interactions/", f"{_API}/webhooks/"))


def _boundary(request: web.Request) -> str:
    """Return what divides the parts of an upload. Any other request has none."""
    return request.headers.get("Content-Type", "").partition("multipart/form-data; boundary=")[2]


async def _read_body(request: web.Request) -> _Body:
    """An upload is split here, because aiohttp's reader would take much of a core from the bot under load."""
    body = await request.read()
    if not (boundary := _boundary(request)):
        return _Body(msgspec.json.decode(body or b"{}"), files=0)
    payload: Json = {}
    files = 0
    for part in body.split(f"--{boundary}".encode())[1:-1]:
        headers, _, content = part.partition(b"\r\n\r\n")
        if b"filename=" in headers:
            files += 1
        else:
            payload = msgspec.json.decode(content)
    return _Body(payload, files)


def _edited(message: Message, edit: Json, files: int) -> Message:
    """An edit that lists no attachments keeps the message's files."""
    text = edit.get("content") or payloads.text_of(edit.get("components", [])) or message.text
    return message._replace(text=text, files=files if "attachments" in edit else message.files)


class StandIn:
    def __init__(self, guilds: dict[int, list[int]], seed: int = 0, latency: Latency | None = None) -> None:
        self.latency = latency
        self.gateway = Gateway(guilds)
        self.portal = Portal()
        self.api_url = ""
        self.random = Random(seed)
        self.messages: dict[int, list[Message]] = defaultdict(list)
        self.written_at: dict[int, float] = {}
        """This says when each channel last had a message posted or edited."""
        self.archived: set[int] = set()
        self.deleted: set[int] = set()
        """An edit of one of these messages finds nothing."""
        self.broken: set[int] = set()
        """In these channels every post gets a 500."""
        self.channel_limit = CHANNEL_LIMIT
        self.fault_rate = 0.0
        """This share of the requests to channels and interactions meet one of `FAULTS`."""
        self.quirks = quirks.Quirks()
        self.seen = Counter[str]()
        self.nuisances = Counter[str]()
        """This counts what the bot did that Discord allows and a player would mind, or that comes near a limit."""
        self.counts_nuisances = True
        self._sent: dict[int, dict[int, Json]] = defaultdict(dict)
        self._ids = count(1 << 50)
        self._interactions: dict[str, Interaction] = {}
        self._nonces: dict[str, _Posted] = {}
        self._windows: dict[str, deque[float]] = defaultdict(deque)

    async def interact(self, guild: int, channel: int, user: int, data: Json) -> Interaction:
        # As on Discord, the id says when it was made.
        interaction = Interaction(time_snowflake(utcnow()) + next(self._ids) % (1 << 22), channel)
        self._interactions[str(interaction.id)] = interaction
        event = payloads.interaction(interaction.id, guild, channel, user, data)
        if "custom_id" in data:
            event["message"] = payloads.message(interaction.id, channel, payloads.panel_with(data["custom_id"]))
        await self.gateway.dispatch(guild, "INTERACTION_CREATE", event)
        return interaction

    async def click(self, guild: int, channel: int, user: int, custom_id: str) -> Interaction:
        return await self.interact(guild, channel, user, payloads.button_press(custom_id))

    def _seconds_until_room(self, bucket: str, limit: RateLimit) -> float:
        """Return how long it is until the bucket has room. If it has room now, the request is counted."""
        window = self._windows[bucket]
        now = monotonic()
        while window and window[0] <= now - limit.seconds:
            window.popleft()
        if len(window) >= limit.requests:
            return window[0] + limit.seconds - now
        window.append(now)
        return 0

    @web.middleware
    async def _delay(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """All of the delay comes before a request takes effect, so no time that is measured here leaves any out."""
        if self.latency and request.path.startswith(_API):
            seconds = self.latency.upload_seconds if _boundary(request) else self.latency.seconds
            await asyncio.sleep(seconds * self.random.uniform(0.8, 1.2))
        return await handler(request)

    @web.middleware
    async def _enforce_limits(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path.startswith(_API) and not _answers_interaction(request):
            if request.headers.get("Authorization") != f"Bot {payloads.TOKEN}":
                return _refusal(401, 0, "Unauthorized")
            self.seen["counted"] += 1
            if seconds := self._seconds_until_room("global", GLOBAL_LIMIT):
                self.seen["over the global limit"] += 1
                return _too_fast(seconds, is_global=True)
        channel = request.match_info.get("channel")
        seconds = self._seconds_until_room(channel, self.channel_limit) if channel else 0
        if seconds:
            return _too_fast(seconds, is_global=False)
        return await handler(request)

    @web.middleware
    async def _inject_faults(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        channel = request.match_info.get("channel")
        fault = None
        if (channel or _answers_interaction(request)) and self.random.random() < self.fault_rate:
            fault = self.random.choice(FAULTS)
            self.seen[fault] += 1
        if fault == "429":
            return _too_fast(0.2, is_global=False)
        if fault == "503":
            return _refusal(503, 0, "Server error")
        if fault == "500" or (channel and int(channel) in self.broken):
            return _refusal(500, 0, "Server error")
        try:
            response = await handler(request)
        except ConnectionError:
            return web.Response()
        if fault == "lost" and request.transport:
            request.transport.abort()
        return response

    @web.middleware
    async def _announce_channel_limit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        response = await handler(request)
        channel = request.match_info.get("channel")
        if channel and self._windows[channel]:
            window = self._windows[channel]
            reset_after = max(0.001, window[0] + self.channel_limit.seconds - monotonic())
            response.headers["X-RateLimit-Limit"] = str(self.channel_limit.requests)
            response.headers["X-RateLimit-Remaining"] = str(self.channel_limit.requests - len(window))
            response.headers["X-RateLimit-Reset-After"] = str(reset_after)
            response.headers["X-RateLimit-Bucket"] = "channel"
        return response

    def _note(self, message: Json, nuisances: Iterable[str] = ()) -> None:
        if self.counts_nuisances:
            self.nuisances.update([*broken_limits(message), *nuisances])

    async def _history(self, request: web.Request) -> web.Response:
        channel = int(request.match_info["channel"])
        sent = self._sent[channel]
        if any(quirks.is_v2(message) for message in sent.values()):
            return _refusal(*quirks.SERVER_ERROR)
        return _json([payloads.message(number, channel, []) | {"flags": 0} | sent[number] for number in reversed(sent)])

    async def _member(self, request: web.Request) -> web.Response:
        return _json(payloads.member(int(request.match_info["user"])))

    async def _login(self, request: web.Request) -> web.Response:
        match request.match_info["path"]:
            case "users/@me":
                return _json(payloads.user(payloads.APPLICATION))
            case "oauth2/applications/@me":
                return _json(payloads.application())
            case "gateway/bot":
                limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
                return _json({"url": self.gateway.url, "shards": self.gateway.shards, "session_start_limit": limit})
        match request.match_info["path"].split("/"):
            case ["guilds", _, "members", user]:
                return _json(payloads.member(int(user)))
        return _refusal(404, 0, "Not found")

    async def _sync(self, request: web.Request) -> web.Response:
        self.seen["sync"] += 1
        commands = await request.json()
        for command in commands:
            command.update(id=str(next(self._ids)), application_id=str(payloads.APPLICATION), version="1")
        return _json(commands)

    async def _acknowledge(self, request: web.Request) -> web.Response:
        interaction = self._interactions[request.match_info["token"]]
        body = await _read_body(request)
        if interaction.acknowledged_after is not None:
            return _refusal(400, 40060, "Interaction has already been acknowledged.")
        seconds = monotonic() - interaction.at
        if seconds > DEADLINE:
            self.seen["too late"] += 1
            return _refusal(404, 10062, "Unknown interaction")
        message = body.payload.get("data", {})
        self._note(message, quirks.callback_nuisances(body.payload))
        if refusal := self.quirks.refuse_message(message):
            return _refusal(*refusal)
        interaction.acknowledged_after = seconds
        # A public reply begins as a silent message that only holds its place.
        if "components" in message and message["flags"] & quirks.EPHEMERAL:
            interaction.record_answer(message["components"])
        return _json({"interaction": {"id": str(interaction.id), "type": InteractionType.component.value}})

    async def _reply(self, request: web.Request) -> web.Response:
        interaction = self._interactions[request.match_info["token"]]
        body = await _read_body(request)
        if interaction.acknowledged_after is None:
            return _refusal(404, 10015, "Unknown Webhook")
        self._note(body.payload, quirks.nuisances(body.payload) if request.method == "POST" else ())
        if refusal := self.quirks.refuse_message(body.payload):
            return _refusal(*refusal)
        self.seen["panel pictures"] += body.files
        components = body.payload.get("components", [])
        interaction.record_answer(components)
        return _json(payloads.message(interaction.id, interaction.channel, components))

    async def _post(self, request: web.Request) -> web.Response:
        channel = int(request.match_info["channel"])
        payload, files = await _read_body(request)
        self._note(payload, quirks.nuisances(payload))
        if refusal := self.quirks.refuse_post(channel, payload):
            return _refusal(*refusal)
        nonce = payload.get("nonce", "")
        now = monotonic()
        earlier = self._nonces.get(nonce)
        if payload.get("enforce_nonce") and earlier and now - earlier.at < NONCE_WINDOW:
            self.seen["repeats caught by a nonce"] += 1
            return _json(earlier.payload)
        self.archived.discard(channel)
        components = payload.get("components", [])
        text = payload.get("content") or payloads.text_of(components)
        number = next(self._ids)
        self.written_at[channel] = now
        self.seen["post pictures"] += files
        pinged = tuple(map(int, payload.get("allowed_mentions", {}).get("users", ())))
        self.messages[channel].append(Message(number, nonce, text, files, now, pinged))
        message = payloads.message(number, channel, [])
        self._sent[channel][number] = {"content": payload.get("content"), "flags": payload.get("flags", 0)}
        self._nonces[nonce] = _Posted(now, message)
        return _json(message | {"components": components})

    async def _edit(self, request: web.Request) -> web.Response:
        channel = int(request.match_info["channel"])
        if channel in self.archived:
            return _refusal(400, 50083, "Thread is archived")
        number = int(request.match_info["message"])
        if number in self.deleted:
            return _refusal(404, 10008, "Unknown Message")
        edit, files = await _read_body(request)
        self._note(edit, quirks.edit_nuisances(edit))
        if refusal := quirks.refuse_edit(self._sent[channel].get(number, {}), edit) or self.quirks.refuse_message(edit):
            return _refusal(*refusal)
        self.seen["edits"] += 1
        self.seen["post pictures"] += files
        self.written_at[channel] = monotonic()
        for index, message in enumerate(self.messages[channel]):
            if message.id == number:
                self.messages[channel][index] = _edited(message, edit, files)
        return _json(payloads.message(number, channel, []))

    async def _delete_message(self, request: web.Request) -> web.Response:
        """The message stays in its channel's list, which records what arrived."""
        number = int(request.match_info["message"])
        if number in self.deleted:
            return _refusal(404, 10008, "Unknown Message")
        self.deleted.add(number)
        return web.Response(status=204)

    async def _start_thread(self, request: web.Request) -> web.Response:
        guild = int(request.match_info["channel"])
        thread = int(request.match_info["message"])
        if thread in self.gateway.guilds[guild]:
            return _refusal(400, 160004, "A thread has already been created for this message")
        self.gateway.guilds[guild].append(thread)
        await self.gateway.dispatch(guild, "THREAD_CREATE", payloads.channel(guild, thread))
        return _json(payloads.channel(guild, thread))

    async def _reopen(self, request: web.Request) -> web.Response:
        self.archived.discard(int(request.match_info["channel"]))
        return _json({})

    def _first_routes(self) -> list[web.RouteDef]:
        """A subclass gives the routes that it adds, or that take the place of the usual ones."""
        return []

    async def archive(self, guild: int, thread: int) -> None:
        self.archived.add(thread)
        await self.gateway.dispatch(guild, "THREAD_UPDATE", payloads.channel(guild, thread, archived=True))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        middlewares = [self._enforce_limits, self._inject_faults, self._announce_channel_limit, self._delay]
        app = web.Application(middlewares=middlewares, client_max_size=25 << 20)
        app.add_routes(self._first_routes())
        app.add_routes(
            [
                web.get("/", self.gateway.serve),
                *self.portal.routes(_API),
                web.get(_API + "/channels/{channel}/messages", self._history),
                web.get(_API + "/guilds/{guild}/members/{user}", self._member),
                web.get(_API + "/{path:.+}", self._login),
                web.put(_API + "/applications/{application}/commands", self._sync),
                web.post(_API + "/interactions/{number}/{token}/callback", self._acknowledge),
                web.route("*", _API + "/webhooks/{application}/{token}{rest:(/.*)?}", self._reply),
                web.post(_API + "/channels/{channel}/messages", self._post),
                web.patch(_API + "/channels/{channel}/messages/{message}", self._edit),
                web.delete(_API + "/channels/{channel}/messages/{message}", self._delete_message),
                web.post(_API + "/channels/{channel}/messages/{message}/threads", self._start_thread),
                web.patch(_API + "/channels/{channel}", self._reopen),
            ]
        )
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            port = runner.addresses[0][1]
            self.api_url = f"http://127.0.0.1:{port}{_API}"
            self.gateway.url = f"ws://127.0.0.1:{port}/"
            yield self
        finally:
            await runner.cleanup()
