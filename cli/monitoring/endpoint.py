"""The web server behind /metrics and /health. It runs on the bot's event loop, so a bot that hangs does not answer."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from http import HTTPStatus

from aiohttp import web
from prometheus_client import CollectorRegistry, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler
from yarl import URL

from bot.client import WardRounds
from cli.monitoring.traffic import Traffic
from cli.monitoring.vitals import Vitals
from cli.settings import CommandError

log = logging.getLogger(__name__)


class Endpoint:
    def __init__(self, host: str, port: int) -> None:
        self._host = host
        self._port = port
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        self.trace = Traffic(self._registry).trace
        """The bot must be made with this, for its requests to be counted."""

    @asynccontextmanager
    async def serving(self, bot: WardRounds) -> AsyncIterator[URL]:
        """Serve the figures of a bot that has logged in, for as long as the block runs."""
        runner = web.AppRunner(self._application(bot), access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            address = await self._listen(runner)
            log.info("Serving %s and %s", address / "metrics", address / "health")
            yield address
        finally:
            await runner.cleanup()

    async def _listen(self, runner: web.AppRunner) -> URL:
        try:
            await web.TCPSite(runner, self._host, self._port).start()
        except OSError as error:
            raise CommandError(
                f"Cannot serve metrics: {error.strerror}. Change METRICS_PORT or METRICS_HOST."
            ) from None
        return URL.build(scheme="http", host=self._host, port=runner.addresses[0][1])

    def _application(self, bot: WardRounds) -> web.Application:
        vitals = Vitals(bot, self._registry)
        expose = make_aiohttp_handler(self._registry)

        async def metrics(request: web.Request) -> web.StreamResponse:
            await vitals.check()
            return await expose(request)

        async def health(request: web.Request) -> web.Response:
            if troubles := await vitals.check():
                return web.Response(text="\n".join(troubles) + "\n", status=HTTPStatus.SERVICE_UNAVAILABLE)
            return web.Response(text="ok\n")

        application = web.Application()
        application.add_routes([web.get("/metrics", metrics), web.get("/health", health)])
        return application
