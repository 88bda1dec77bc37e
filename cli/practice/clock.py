"""The practice table's clock, which can skip days."""

import time

from storage import meta
from tables.durations import DAY
from tables.host import Host

_DAYS_SKIPPED = "practice_days_skipped"


class PracticeClock:
    """The days skipped are kept with the games. The bot would take a clock that fell back for one that was wrong."""

    def __init__(self) -> None:
        self.days_skipped = 0

    def __call__(self) -> float:
        return time.time() + self.days_skipped * DAY

    async def load(self, host: Host) -> None:
        async with host.session() as session:
            self.days_skipped = int(await meta.get(session.tx, _DAYS_SKIPPED) or 0)

    async def skip_a_day(self, host: Host) -> None:
        async with host.session() as session:
            days = int(await meta.get(session.tx, _DAYS_SKIPPED) or 0) + 1
            await meta.put(session.tx, _DAYS_SKIPPED, str(days))
        self.days_skipped = days
