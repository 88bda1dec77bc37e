"""The bot in a process of its own, pointed at the stand-in and nowhere else."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from bench.stand_in import payloads
from bench.stand_in.server import StandIn

UNCHANGED = ("-m", "cli")
_ROOT = Path(__file__).parents[2]


def check_loopback(*addresses: str) -> None:
    """Only a literal address will do, since a name might resolve to anywhere."""
    for address in addresses:
        with suppress(ValueError):
            if ip_address(urlsplit(address).hostname or "").is_loopback:
                continue
        raise ValueError(f"{address!r} is not on loopback, so the bot was not started")


async def until(condition: Callable[[], object], seconds: float, every: float = 0.02) -> bool:
    for _ in range(round(seconds / every)):
        if condition():
            return True
        await asyncio.sleep(every)
    return bool(condition())


class Bot:
    def __init__(self, process: asyncio.subprocess.Process, log: list[str]) -> None:
        self.process, self.log = process, log

    async def read_log(self) -> None:
        assert self.process.stdout
        async for line in self.process.stdout:
            self.log.append(line.decode(errors="replace").rstrip())

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await asyncio.wait_for(self.process.wait(), 30)

    def _family(self) -> list[Path]:
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        children = [pid for task in tasks for pid in task.read_text().split()]
        return [Path("/proc", str(pid)) for pid in (self.process.pid, *children)]

    def cpu_seconds(self) -> float:
        """Its own, without its workers'. On Linux."""
        fields = (self._family()[0] / "stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """Resident, with its workers. On Linux."""
        pages = sum(int((one / "statm").read_text().split()[1]) for one in self._family())
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


@asynccontextmanager
async def running_bot(
    discord: StandIn,
    folder: Path,
    seconds: int,
    log: list[str] | None = None,
    program: Sequence[str] = UNCHANGED,
    wait: bool = True,
) -> AsyncIterator[Bot]:
    """It is killed on leaving, and by its own alarm after `seconds` if this process has died."""
    check_loopback(discord.api_url, discord.gateway.url)
    settings = {
        "DISCORD_TOKEN": payloads.TOKEN,
        "DISCORD_API_URL": discord.api_url,
        "DISCORD_GATEWAY_URL": discord.gateway.url,
        "DATA_DIR": str(folder),
        "COMPONENTS_DIR": "",
        "PYTHONPATH": str(_ROOT),
    }
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, *program),
        cwd=folder,
        env=os.environ | settings,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        preexec_fn=lambda: signal.alarm(seconds),
    )
    bot, logins = Bot(process, [] if log is None else log), discord.gateway.seen["identify"]
    reading = asyncio.create_task(bot.read_log())
    try:
        if wait:
            gateway = discord.gateway
            await until(
                lambda: process.returncode is not None or (gateway.seen["identify"] > logins and gateway.connected), 60
            )
            if not gateway.connected:
                raise RuntimeError("the bot did not connect:\n" + "\n".join(bot.log[-30:]))
        yield bot
    finally:
        await bot.stop(signal.SIGKILL)
        await reading
