"""A trial kills the bot again and again, and has Discord, the database and the disk fail it in between."""

import asyncio
import resource
import signal
import sqlite3
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import AsyncExitStack, closing
from time import monotonic

from bench.faults.scene import Activity, Scene, has_a_repeat
from bench.stand_in.process import Bot, running_bot, until, wait_for_login
from bench.stand_in.server import FAULTS
from bench.stand_in.standby import STANDING_BY, cue_of

FAULT_RATE = 0.04
LOCK_RATE = 0.03
FULL_DISK_RATE = 0.07
_BYTES_OF_A_SEMAPHORE = 32
"""A worker's semaphores are files in memory, which a full disk would not refuse."""
_SECONDS_TO_AIM = 10
_SECONDS_BETWEEN_CHANGES = 0.5


class Trial:
    """Each kill is aimed at one activity: it comes just after that has made progress."""

    def __init__(self, scene: Scene, activities: Sequence[Activity], stormy: bool, breaks: Sequence[str] = ()) -> None:
        """Only a `stormy` trial has faults beside its kills. `breaks` are keys of `BREAKS` in `broken_bot.py`."""
        self.scene = scene
        self.activities = activities
        self.seconds_to_finish = 400 if stormy else 60
        breaking = "".join(f"from bench.faults.broken_bot import BREAKS; BREAKS[{name!r}](); " for name in breaks)
        self._program = ("-c", breaking + STANDING_BY)
        self._processes = AsyncExitStack()
        self.stormy = stormy
        self.seen = Counter[str]()
        self.log: list[str] = []
        self.problems: list[str] = []
        self._steps: dict[Activity, asyncio.Task[None]] = {}

    async def run(self, targets: Iterable[Activity]) -> list[str]:
        """Kill the bot once for each target, and return what went wrong."""
        discord = self.scene.discord
        async with self._processes:
            standby = await self._stand_by()
            await self._prepare()
            discord.fault_rate = FAULT_RATE if self.stormy else 0
            for target in targets:
                bot, standby = standby, await self._stand_by()
                await self._run_and_kill(bot, target)
            discord.fault_rate = 0
            self.scene.kills_go_on = False
            await self._finish(standby)
        await self._check()
        return self.problems

    async def _stand_by(self) -> Bot:
        """Start a new process, which opens nothing until its cue."""
        scene, seconds = self.scene, 2 * self.seconds_to_finish + 120
        bot = running_bot(scene.discord, scene.folder, seconds, self.log, self._program, wait=False)
        return await self._processes.enter_async_context(bot)

    async def _cue(self, bot: Bot) -> None:
        self.scene.bot = bot
        cue_of(self.scene.folder, bot.process.pid).touch()
        await wait_for_login(bot, self.scene.discord.gateway)

    def _nothing_is_owed(self) -> bool:
        return not self.scene.rows("SELECT 1 FROM posts UNION ALL SELECT 1 FROM standalone_posts")

    async def _prepare(self) -> None:
        scene = self.scene
        async with running_bot(scene.discord, scene.folder, seconds=180, log=self.log) as bot:
            await asyncio.gather(*(activity.prepare() for activity in self.activities))
            await until(self._nothing_is_owed, seconds=60)
            await bot.stop()
        scene.keep_every_post()
        for activity in self.activities:
            await activity.begin()

    async def _run_and_kill(self, bot: Bot, target: Activity) -> None:
        random = self.scene.random
        await target.before_run()
        progress = target.progress()
        await self._cue(bot)
        self._keep_busy(target)
        roll = random.random() if self.stormy else 1
        if roll < LOCK_RATE:
            await self._lock_database()
        elif roll < LOCK_RATE + FULL_DISK_RATE:
            await self._fill_disk(bot)
        await self._aim(target, progress, changes=random.randint(1, target.changes_in_a_run))
        await asyncio.sleep(random.choice((0, 0.01, 0.1)) * random.random())
        await bot.stop(signal.SIGKILL)
        self.seen["kills"] += 1
        self.seen[f"kills aimed at {target.name}"] += 1

    def _keep_busy(self, activity: Activity) -> None:
        """Start the activity's next step, unless it is in the middle of one or has failed."""
        step = self._steps.get(activity)
        if step is None or (step.done() and not step.exception()):
            self._steps[activity] = asyncio.create_task(activity.step())

    async def _aim(self, target: Activity, progress: object, changes: int) -> None:
        """Wait until the target's progress has changed so many times, or has stopped changing."""
        give_up_at = monotonic() + _SECONDS_TO_AIM
        while changes and monotonic() < give_up_at:
            before, progress = progress, target.progress()
            if progress == before:
                self._keep_busy(target)
                await asyncio.sleep(0.005)
            else:
                changes -= 1
                give_up_at = monotonic() + _SECONDS_BETWEEN_CHANGES

    async def _lock_database(self) -> None:
        """Hold the write lock. Every second time it is held for longer than the bot will wait."""
        seconds = 6 if self.seen["locks"] % 2 == 1 else 1
        path = self.scene.folder / "wardrounds.sqlite3"
        with closing(sqlite3.connect(path, timeout=30, check_same_thread=False)) as connection:
            await asyncio.to_thread(connection.execute, "BEGIN IMMEDIATE")
            await asyncio.sleep(seconds)
        self.seen["locks"] += 1

    async def _fill_disk(self, bot: Bot) -> None:
        """Make every write fail for a second, with a limit on the size of the bot's files."""
        soft, hard = resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (_BYTES_OF_A_SEMAPHORE, hard))
        await asyncio.sleep(1)
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (soft, hard))
        self.seen["full disks"] += 1

    async def _finish(self, bot: Bot) -> None:
        """Let everything end under a bot that is left alone, and wait until it has sent all that it owes."""
        await self._cue(bot)
        for activity in self.activities:
            await self._let_finish(activity)
        if self.stormy:
            # A connection that comes back has the bot try its failed posts again at once.
            await self.scene.discord.gateway.drop()
        if not await until(self._nothing_is_owed, self.seconds_to_finish, every=0.1):
            self.problems.append("posts were held up")
        if self.stormy:
            await self._start_a_second_copy()
        if await bot.stop() != 0:
            self.problems.append("SIGTERM did not stop it cleanly")

    async def _let_finish(self, activity: Activity) -> None:
        try:
            async with asyncio.timeout(self.seconds_to_finish):
                if activity in self._steps:
                    await self._steps[activity]
                await activity.finish()
        except TimeoutError:
            self.problems.append(f"{activity.name} never came to an end")
        except AssertionError as problem:
            self.problems.append(str(problem))

    async def _start_a_second_copy(self) -> None:
        async with running_bot(self.scene.discord, self.scene.folder, seconds=30, wait=False) as second:
            await second.process.wait()
        if "Another copy" not in "".join(second.log):
            self.problems.append("a second copy started")

    async def _check(self) -> None:
        discord = self.scene.discord
        for activity in self.activities:
            self.problems += await activity.check()
        self.problems += ["a post came twice" for messages in discord.messages.values() if has_a_repeat(messages)]
        self.problems += discord.nuisances
        self.problems += [f"the bot met a bug: {line}" for line in self.log if ": fault " in line][:3]

    def figures(self) -> dict[str, int]:
        discord = self.scene.discord
        figures = dict(self.seen)
        for activity in self.activities:
            figures |= activity.figures()
        figures["posts"] = sum(map(len, discord.messages.values()))
        figures["writes refused"] = sum("cannot be written" in line for line in self.log)
        return figures | {name: discord.seen[name] for name in ("edits", *FAULTS, "repeats caught by a nonce")}
