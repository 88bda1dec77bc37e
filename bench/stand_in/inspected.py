"""A stand-in for the self-test, which reads Discord's answers closely. Any of them can be refused or altered."""

from collections.abc import Awaitable, Callable
from time import monotonic
from typing import Any, NamedTuple

import msgspec
from aiohttp import web
from discord import ChannelType

from bench.stand_in import payloads, quirks
from bench.stand_in.payloads import Json
from bench.stand_in.quirks import Refusal
from bench.stand_in.server import _API, NONCE_WINDOW, StandIn, _json, _read_body, _refusal

DM_CHANNEL = 77
_UNKNOWN_MESSAGE = Refusal(404, 10008)
_ARCHIVED = Refusal(400, 50083)


class Request(NamedTuple):
    action: str
    """This is the name that `Inspected` gives the route, such as "post" or "edit"."""
    channel: int
    body: Json

    @property
    def text(self) -> str:
        return (self.body.get("content") or "") + payloads.text_of(self.body.get("components") or [])


Answer = Callable[[web.Request, Request], Awaitable[Any]]
"""This returns the JSON of an answer, a refusal, or None for an answer with no content."""


class Inspected(StandIn):
    """It keeps each message whole and gives it back, which the benchmarks have no use for and no CPU to spare for."""

    def __init__(self, guilds: dict[int, list[int]]) -> None:
        super().__init__(guilds)
        self.kept: dict[int, Json] = {}
        """These are the messages that have not been deleted, but for private replies."""
        self.requests: list[Request] = []
        self.before: Callable[[Request], Refusal | None] = lambda request: None
        """This may refuse a request, or change its body, before it takes effect."""
        self.after: Callable[[Request, Any], Any] = lambda request, answer: answer
        """This returns what is answered, in place of the true answer."""
        self.refusal_words = "Refused"
        self._by_nonce: dict[str, tuple[float, Json]] = {}
        self._reply_flags: dict[str, int] = {}

    def _first_routes(self) -> list[web.RouteDef]:
        channel = "/channels/{channel}"
        message = channel + "/messages/{message}"
        routes: list[tuple[str, str, str, Answer]] = [
            ("log in", "GET", "/{path:users/@me}", _as_usual(self._login)),
            ("application", "GET", "/{path:oauth2/applications/@me}", _as_usual(self._login)),
            ("commands", "PUT", "/applications/{application}/commands", _as_usual(self._sync)),
            ("member", "GET", "/guilds/{guild}/members/{user}", _as_usual(self._member)),
            ("start thread", "POST", message + "/threads", _as_usual(self._start_thread)),
            ("acknowledge", "POST", "/interactions/{number}/{token}/callback", self._promise_reply),
            ("reply", "*", "/webhooks/{application}/{token}/messages/@original", self._fill_in_reply),
            ("open DM", "POST", "/users/@me/channels", self._open_dm),
            ("post", "POST", channel + "/messages", self._keep),
            ("edit", "PATCH", message, self._change),
            ("delete", "DELETE", message, self._forget),
            ("read thread", "GET", channel, self._describe_thread),
            ("edit thread", "PATCH", channel, self._describe_thread),
            ("delete thread", "DELETE", channel, self._delete_thread),
        ]
        return [
            web.route(method, _API + path, self._handler(action, answer)) for action, method, path, answer in routes
        ]

    def _handler(self, action: str, answer: Answer) -> Callable[[web.Request], Awaitable[web.Response]]:
        async def handle(http: web.Request) -> web.Response:
            body = (await _read_body(http)).payload
            request = Request(action, int(http.match_info.get("channel", 0)), body)
            self.requests.append(request)
            answered = self.before(request) or await answer(http, request)
            answered = self.after(request, answered)
            if isinstance(answered, Refusal):
                return _refusal(*answered, self.refusal_words)
            return web.Response(status=204) if answered is None else _json(answered)

        return handle

    def _written(self, message: Json, body: Json) -> Json:
        """Return the message with what the body says. Files that a body does not list are kept."""
        written = message | {name: body[name] for name in ("content", "components") if body.get(name) is not None}
        if "attachments" in body:
            stored = {"size": 1, "url": "", "proxy_url": ""}
            written["attachments"] = [file | stored | {"id": str(next(self._ids))} for file in body["attachments"]]
        return written

    async def _keep(self, http: web.Request, request: Request) -> Json | Refusal:
        body = request.body
        self._note(body, quirks.nuisances(body))
        if refusal := self.quirks.refuse_post(request.channel, body):
            return refusal
        earlier = self._by_nonce.get(body.get("nonce", ""))
        if earlier and body.get("enforce_nonce") and monotonic() - earlier[0] < NONCE_WINDOW:
            return earlier[1]
        self.archived.discard(request.channel)
        number = next(self._ids)
        message = self._written(payloads.message(number, request.channel, []), body)
        message |= {"flags": body.get("flags", 0), "mentions": [payloads.user(user) for user in quirks.pinged(body)]}
        self.kept[number] = message
        self._by_nonce[body.get("nonce", "")] = (monotonic(), message)
        return message

    async def _change(self, http: web.Request, request: Request) -> Json | Refusal:
        number = int(http.match_info["message"])
        if request.channel in self.archived:
            return _ARCHIVED
        if number not in self.kept:
            return _UNKNOWN_MESSAGE
        self._note(request.body, quirks.edit_nuisances(request.body))
        if refusal := quirks.refuse_edit(self.kept[number], request.body) or self.quirks.refuse_message(request.body):
            return refusal
        self.kept[number] = self._written(self.kept[number], request.body)
        return self.kept[number]

    async def _forget(self, http: web.Request, request: Request) -> Refusal | None:
        if request.channel in self.archived:
            return _ARCHIVED
        return None if self.kept.pop(int(http.match_info["message"]), None) else _UNKNOWN_MESSAGE

    async def _describe_thread(self, http: web.Request, request: Request) -> Json:
        if request.body.get("archived"):
            self.archived.add(request.channel)
        elif "archived" in request.body:
            self.archived.discard(request.channel)
        return payloads.channel(self._guild_of(request.channel), request.channel, request.channel in self.archived)

    async def _delete_thread(self, http: web.Request, request: Request) -> Json:
        guild = self._guild_of(request.channel)
        self.gateway.guilds[guild].remove(request.channel)
        self.kept = {number: kept for number, kept in self.kept.items() if int(kept["channel_id"]) != request.channel}
        return payloads.channel(guild, request.channel)

    def _guild_of(self, thread: int) -> int:
        return next(guild for guild, threads in self.gateway.guilds.items() if thread in threads)

    async def _open_dm(self, http: web.Request, request: Request) -> Json:
        recipient = payloads.user(int(request.body["recipient_id"]))
        return {"id": str(DM_CHANNEL), "type": ChannelType.private.value, "recipients": [recipient]}

    async def _promise_reply(self, http: web.Request, request: Request) -> Any:
        self._reply_flags[http.match_info["token"]] = request.body.get("data", {}).get("flags", 0)
        return await _as_usual(self._acknowledge)(http, request)

    async def _fill_in_reply(self, http: web.Request, request: Request) -> Json | Refusal | None:
        if http.method == "DELETE":
            return None
        self._note(request.body)
        if refusal := self.quirks.refuse_message(request.body):
            return refusal
        token = http.match_info["token"]
        interaction = self._interactions[token]
        reply = self._written(payloads.message(interaction.id, interaction.channel, []), request.body)
        return reply | {"flags": reply["flags"] | self._reply_flags[token]}


def _as_usual(handler: Callable[[web.Request], Awaitable[web.Response]]) -> Answer:
    async def answer(http: web.Request, request: Request) -> Any:
        response = await handler(http)
        assert isinstance(response.body, bytes)
        answered = msgspec.json.decode(response.body)
        return answered if response.status == web.HTTPOk.status_code else Refusal(response.status, answered["code"])

    return answer
