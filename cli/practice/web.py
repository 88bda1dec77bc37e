"""The web server behind the page. Every path begins with a key that nobody can guess."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Sized
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path

import msgspec
import simcord
from aiohttp import web
from aiohttp.typedefs import Handler
from simcord.backend.cdn import CDN_BASE

from cli.practice.clock import PracticeClock
from cli.practice.composer import Composer, NotSent
from cli.practice.guild import PracticeGuild, Visit
from cli.practice.screen import Screen
from cli.settings import CommandError

_PAGE = Path(__file__).with_name("page")
_FONTS = str(files("fontpkg_inter") / "files")
_LOOPBACK = "127.0.0.1"
_MOST_REQUEST_BYTES = 15 * 2**20
"""Discord's largest upload fits in this, as base 64."""
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_CONTROL_GONE = "That message changed just as you pressed it. Look again."


class _Request(msgspec.Struct):
    player: str
    channel: str


class _File(msgspec.Struct):
    name: str
    data: bytes


class _Typed(_Request):
    line: str
    file: _File | None = None


class _OnMessage(_Request):
    message: int
    control: str = ""
    values: list[str] | None = None


@web.middleware
async def _explain_refusals(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except (NotSent, msgspec.DecodeError, simcord.SetupError, simcord.BackendError) as refusal:
        return web.Response(status=400, text=f"Not sent. {refusal}")


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


class Site:
    def __init__(
        self,
        guild: PracticeGuild,
        composer: Composer,
        clock: PracticeClock,
        skip_a_day: Callable[[], Awaitable[None]],
        bot_tasks: Sized,
    ) -> None:
        self._guild = guild
        self._composer = composer
        self._clock = clock
        self._skip_a_day = skip_a_day
        self._bot_tasks = bot_tasks
        self._screen = Screen(guild)
        self._dismissals = 0

    @asynccontextmanager
    async def serving(self, port: int) -> AsyncIterator[str]:
        """Serve the page, and yield its address."""
        root = f"/{secrets.token_urlsafe()}/"
        runner = web.AppRunner(self._application(root), access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            try:
                await web.TCPSite(runner, _LOOPBACK, port).start()
            except OSError as error:
                raise CommandError(f"The practice table cannot use port {port}: {error}. Try another --port.") from None
            yield f"http://{_LOOPBACK}:{runner.addresses[0][1]}{root}"
        finally:
            await runner.cleanup()

    def _application(self, root: str) -> web.Application:
        application = web.Application(middlewares=[_explain_refusals], client_max_size=_MOST_REQUEST_BYTES)
        application.on_response_prepare.append(_add_headers)
        routes = [
            web.get(root, self._index),
            web.static(f"{root}page", _PAGE),
            web.static(f"{root}fonts", _FONTS),
            web.get(f"{root}state", self._state),
            web.get(f"{root}files/{{path:.+}}", self._file),
            web.post(f"{root}use", self._use),
            web.post(f"{root}dismiss", self._dismiss),
            web.post(f"{root}send", self._send),
            web.post(f"{root}suggest", self._suggest),
            web.post(f"{root}skip", self._skip),
        ]
        application.add_routes(routes)
        return application

    def _visit(self, asked: _Request) -> Visit:
        return self._guild.visit(asked.player, asked.channel)

    async def _index(self, request: web.Request) -> web.FileResponse:
        return web.FileResponse(_PAGE / "index.html")

    async def _state(self, request: web.Request) -> web.Response:
        """Answer with the clock, and with the whole screen unless the page has this version of it."""
        visit = self._guild.visit(request.query.get("player", ""), request.query.get("channel", ""))
        version = f"{visit.player.id}.{visit.channel.id}.{self._guild.count_changes()}.{self._dismissals}"
        state = {
            "version": version,
            "busy": len(self._bot_tasks) > 0,
            "now": self._clock(),
            "days_skipped": self._clock.days_skipped,
        }
        if request.query.get("known") != version:
            state |= self._screen.read(visit)
        return web.json_response(state)

    async def _file(self, request: web.Request) -> web.Response:
        data = self._guild.env.backend.cdn.get(f"{CDN_BASE}/{request.match_info['path']}")
        if data is None:
            raise web.HTTPNotFound
        # With no type of its own, an uploaded page or script cannot run.
        return web.Response(body=data, headers={"Cache-Control": "private, max-age=86400"})

    async def _use(self, request: web.Request) -> web.Response:
        asked = msgspec.json.decode(await request.read(), type=_OnMessage, strict=False)
        try:
            await self._visit(asked).use(asked.message, asked.control, asked.values)
        except (simcord.SetupError, simcord.BackendError):
            raise web.HTTPConflict(text=_CONTROL_GONE) from None
        return web.json_response({})

    async def _dismiss(self, request: web.Request) -> web.Response:
        asked = msgspec.json.decode(await request.read(), type=_OnMessage, strict=False)
        self._visit(asked).dismiss(asked.message)
        self._dismissals += 1
        return web.json_response({})

    async def _send(self, request: web.Request) -> web.Response:
        asked = msgspec.json.decode(await request.read(), type=_Typed)
        upload = (asked.file.name, asked.file.data) if asked.file else None
        await self._composer.send(self._visit(asked), asked.line, upload)
        return web.json_response({})

    async def _suggest(self, request: web.Request) -> web.Response:
        asked = msgspec.json.decode(await request.read(), type=_Typed)
        suggestions = await self._composer.suggest(self._visit(asked), asked.line)
        return web.json_response([suggestion._asdict() for suggestion in suggestions])

    async def _skip(self, request: web.Request) -> web.Response:
        await self._skip_a_day()
        return web.json_response({})
