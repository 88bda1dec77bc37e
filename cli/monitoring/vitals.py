"""How the running bot stands, as gauges and as a verdict. It is read only when someone asks."""

import asyncio
import time
from datetime import UTC, datetime
from typing import NamedTuple

from prometheus_client import CollectorRegistry, Gauge

from bot.client import WardRounds
from cli.backups import CHECK_INTERVAL
from storage.files import backups
from storage.files.formats import StorageError
from tables.checkup import LATE, Backlog, backlog

_SECONDS_TO_READ = 5


class Reading(NamedTuple):
    connected: bool
    backlog: Backlog | None
    """This is None if the database did not answer."""
    backed_up_at: float
    """This is 0 if there is no backup."""
    running_for: float


def troubles(reading: Reading, now: float) -> list[str]:
    """Return what is wrong, in sentences."""
    found = []
    if not reading.connected:
        found.append("The bot is not connected to Discord.")
    if reading.backlog is None:
        found.append("The database does not answer.")
    else:
        if reading.backlog.oldest_post_seconds > LATE:
            found.append("A post has been owed for over an hour.")
        if reading.backlog.most_overdue_seconds > LATE:
            found.append("A timer fell due over an hour ago.")
    had_time_to_back_up = reading.running_for > 2 * CHECK_INTERVAL
    if had_time_to_back_up and now - reading.backed_up_at > backups.OVERDUE.total_seconds():
        found.append("There is no backup from the last two days.")
    return found


class Vitals:
    def __init__(self, bot: WardRounds, registry: CollectorRegistry) -> None:
        self._bot = bot
        self._started = time.monotonic()

        def gauge(name: str, meaning: str) -> Gauge:
            return Gauge(f"wardrounds_{name}", meaning, registry=registry)

        self._healthy = gauge("healthy", "1 if /health finds nothing wrong.")
        self._connected = gauge("connected", "1 if every shard is connected to Discord.")
        self._posts = gauge("outbox_posts", "Posts owed, but for those held for a table that has lost its channel.")
        self._age = gauge("outbox_age_seconds", "How long the oldest of those posts has been owed.")
        self._timers = gauge("timers_overdue", "Timers that fell due over a minute ago.")
        self._backed_up = gauge("last_backup_timestamp_seconds", "When the newest backup was made, or 0.")

    async def check(self) -> list[str]:
        """Bring the gauges up to date, and return what is wrong."""
        reading = await self._read()
        found = troubles(reading, time.time())
        self._healthy.set(not found)
        self._connected.set(reading.connected)
        self._backed_up.set(reading.backed_up_at)
        if reading.backlog:
            self._posts.set(reading.backlog.posts)
            self._age.set(reading.backlog.oldest_post_seconds)
            self._timers.set(reading.backlog.timers_overdue)
        else:
            for unknown in (self._posts, self._age, self._timers):
                unknown.set(float("nan"))
        return found

    async def _read(self) -> Reading:
        host = self._bot.host
        try:
            owed = await asyncio.wait_for(backlog(host), _SECONDS_TO_READ)
        except (StorageError, TimeoutError):
            owed = None
        kept = await asyncio.to_thread(backups.usable, host.database.path, datetime.now(UTC))
        shards = self._bot.shards.values()
        return Reading(
            connected=self._bot.is_ready() and not any(shard.is_closed() for shard in shards),
            backlog=owed,
            backed_up_at=kept[-1].made.timestamp() if kept else 0,
            running_for=time.monotonic() - self._started,
        )
