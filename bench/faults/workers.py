"""The bot's workers are killed while it draws a panel, which must still come with its picture."""

import asyncio
import os
import signal
from contextlib import suppress
from pathlib import Path

from bench.faults.scene import Activity, Scene
from bench.stand_in import payloads


def _descendants(pid: int) -> list[int]:
    found = []
    # A thread or a process may end while it is being read.
    with suppress(OSError):
        for children in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in map(int, children.read_text().split()):
                found += [child, *_descendants(child)]
    return found


def _kill_workers_of(pid: int) -> int:
    """Return how many were killed."""
    killed = 0
    for child in _descendants(pid):
        with suppress(OSError):
            if b"resource_tracker" not in Path(f"/proc/{child}/cmdline").read_bytes():
                os.kill(child, signal.SIGKILL)
                killed += 1
    return killed


class Workers(Activity):
    name = "workers"
    changes_in_a_run = 1

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.party = scene.new_party("clinic", 1)
        self.steps = 0
        self.killed = 0
        self.bare_panels = 0

    async def prepare(self) -> None:
        await self.party.sit_down(self.scene.folder)

    async def step(self) -> None:
        """Make one move so that the workers are up, and kill them during the next."""
        await self._move()
        await asyncio.gather(self._move(), self._kill_workers())
        await self._move()
        self.steps += 1

    async def _move(self) -> None:
        party = self.party
        if not party.game.waiting_on(party.state):
            return
        answer = await party.move()
        if party.game.waiting_on(party.state) and not payloads.has_picture(answer):
            self.bare_panels += 1

    async def _kill_workers(self) -> None:
        await asyncio.sleep(self.scene.random.uniform(0, 0.02))
        process = self.scene.bot.process
        if process.returncode is None:
            self.killed += _kill_workers_of(process.pid)

    def progress(self) -> object:
        return self.steps

    async def check(self) -> list[str]:
        problems = []
        if self.bare_panels:
            problems.append(f"a picture was lost with its worker, in {self.bare_panels} panels")
        if not self.killed:
            problems.append("no worker was found to kill")
        return problems

    def figures(self) -> dict[str, int]:
        return {"workers killed": self.killed}
