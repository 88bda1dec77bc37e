"""The connector that every request asks for a connection as it leaves. A trace would see that too, but is slower."""

from aiohttp import ClientRequest, ClientTimeout, MultipartWriter, TCPConnector
from aiohttp.connector import Connection
from aiohttp.tracing import Trace

from bot.delivery.pacing.request_limit import RequestLimit


class Connector(TCPConnector):
    def __init__(self, request_limit: RequestLimit) -> None:
        super().__init__(limit=0)
        self._request_limit = request_limit

    async def connect(self, req: ClientRequest, traces: list[Trace], timeout: ClientTimeout) -> Connection:  # noqa: ASYNC109
        if isinstance(req.body, MultipartWriter):
            # An upload would otherwise leave in nine small writes or more.
            await req.update_body(await req.body.as_bytes())
        # The answer to an interaction goes without the bot's token, and Discord does not count it.
        if "Authorization" not in req.headers:
            return await super().connect(req, traces, timeout)
        await self._request_limit.take()
        try:
            connection = await super().connect(req, traces, timeout)
        except BaseException:
            self._request_limit.finish()
            raise
        connection.add_callback(self._request_limit.finish)
        return connection
