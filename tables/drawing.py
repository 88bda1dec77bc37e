"""The worker that draws. One serves every table, so all share what it has drawn, and no picture is drawn twice."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from render import orders
from render.orders import Order
from render.picture import DrawnPicture, Picture
from tables.piped_worker import PipedWorker

log = logging.getLogger(__name__)

MOST_WAITING = 40
"""So many orders take up to a second to draw. A panel that would wait behind more is given in words."""
_NICENESS = 3
"""A transaction holds up every table, so the bot's threads come first. Pictures still come before hints."""
_SENT_AT_ONCE = 4
"""Panels and posts may each have so many orders in the worker, so that neither queues behind all of the other's."""


def _undrawn(order: Order) -> list[Picture]:
    return [DrawnPicture.of(picture, b"") for picture in order.laid_out()]


class Studio:
    """Until its worker is started, as at the practice table, it draws in a thread."""

    def __init__(self) -> None:
        self._worker: PipedWorker | None = None
        self._thread = ThreadPoolExecutor(1, "drawing")
        self._sent = asyncio.Semaphore(_SENT_AT_ONCE)
        self._sent_for_posts = asyncio.Semaphore(_SENT_AT_ONCE)
        self._waiting = 0
        self._left_undrawn = 0

    def start(self) -> None:
        self._worker = PipedWorker(_NICENESS, orders.__name__)
        # A semaphore belongs to the event loop that first waits on it.
        self._sent = asyncio.Semaphore(_SENT_AT_ONCE)
        self._sent_for_posts = asyncio.Semaphore(_SENT_AT_ONCE)

    def stop(self) -> None:
        if self._worker:
            self._worker.stop()
        self._worker = None

    async def pictures(self, order: Order) -> list[Picture]:
        """Return the order's pictures. The worker lays them out and words them too."""
        if not self._worker or not order.subjects:
            return order.pictures()
        if self._waiting >= MOST_WAITING:
            self._fall_behind()
            return _undrawn(order)
        self._waiting += 1
        try:
            return await self._fill(order, self._sent)
        finally:
            self._waiting -= 1
            if not self._waiting:
                self._catch_up()

    async def pictures_for_post(self, order: Order) -> list[Picture]:
        """A post stays in its thread, so it waits for its pictures however far behind the worker is."""
        if not self._worker:
            return order.pictures()
        return await self._fill(order, self._sent_for_posts)

    async def _fill(self, order: Order, turn: asyncio.Semaphore) -> list[Picture]:
        try:
            async with turn:
                # The worker may have been stopped during the wait.
                if not self._worker:
                    return order.pictures()
                return await self._worker.run(partial(orders.fill, order))
        except Exception:
            log.exception("Could not draw the pictures %s", ", ".join(order.subjects))
            return _undrawn(order)

    def _fall_behind(self) -> None:
        if not self._left_undrawn:
            log.warning("Drawing cannot keep up, so some panels are given in words. The bot needs a faster processor.")
        self._left_undrawn += 1

    def _catch_up(self) -> None:
        if self._left_undrawn:
            log.warning("Drawing has caught up. Panels given in words meanwhile: %d", self._left_undrawn)
        self._left_undrawn = 0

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
