"""The worker that draws. One serves every table, so all share what it has drawn, and no picture is drawn twice."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from render import orders
from render.orders import Order
from render.picture import DrawnPicture, Picture
from tables.workers import Workers

log = logging.getLogger(__name__)


class Studio:
    """Until its worker is started, as at the practice table, it draws in a thread."""

    def __init__(self) -> None:
        self._worker: Workers | None = None
        self._thread = ThreadPoolExecutor(1, "drawing")

    def start(self) -> None:
        # A person is waiting for most pictures, so the worker ranks with the bot.
        self._worker = Workers(1, niceness=0)
        self._worker.start(orders.__name__)

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None

    async def pictures(self, order: Order) -> list[Picture]:
        """Return the order's pictures. The worker lays them out and words them too."""
        if not self._worker or not order.subjects:
            return order.pictures()
        try:
            return await self._worker.run(partial(orders.fill, order))
        except Exception:
            log.exception("Could not draw the pictures %s", ", ".join(order.subjects))
            return [DrawnPicture.of(picture, b"") for picture in order.pictures()]

    async def png(self, picture: Picture) -> bytes:
        """Return the picture's file, which is empty if it cannot be drawn."""
        if isinstance(picture, DrawnPicture):
            return picture.drawing
        try:
            if self._worker:
                return await self._worker.run(picture.portable_png)
            return await asyncio.get_running_loop().run_in_executor(self._thread, picture.png)
        except Exception:
            log.exception("Could not draw the picture %s", picture.subject)
            return b""


STUDIO = Studio()
"""Any card may hold a picture, and a card knows no host."""
