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
from bench.stand_in.gateway import Gateway
from bench.stand_in.server import StandIn

UNCHANGED = ("-m", "cli")
ROOT = Path(__file__).parents[2]
_USER_TICKS = 11
_ALL_TICKS = slice(11, 15)
"""These are the user and system time of a process, and then those of its children that have ended."""
_RESIDENT_PAGES = 21


def _is_loopback(address: str) -> bool:
    """Only a literal address will do, since a name might resolve to anywhere."""
    try:
        return ip_address(urlsplit(address).hostname or "").is_loopback
    except ValueError:
        return False


def check_loopback(*addresses: str) -> None:
    for address in addresses:
        if not _is_loopback(address):
            raise ValueError(f"{address!r} is not on loopback, so the bot was not started")


async def until(condition: Callable[[], object], seconds: float, every: float = 0.02) -> bool:
    """Wait for the condition, and return whether it came to hold in time."""
    for _ in range(round(seconds / every)):
        if condition():
            return True
        await asyncio.sleep(every)
    return bool(condition())


class Bot:
    def __init__(self, process: asyncio.subprocess.Process, log: list[str]) -> None:
        self.process = process
        self.log = log

    async def read_log(self) -> None:
        assert self.process.stdout
        async for line in self.process.stdout:
            self.log.append(line.decode(errors="replace").rstrip())

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        with suppress(ProcessLookupError):
            self.process.send_signal(how)
        return await asyncio.wait_for(self.process.wait(), 30)

    def own_cpu_seconds(self) -> float:
        """Return the CPU time of the bot without its workers. It needs Linux."""
        status = _status(self.process.pid)
        return (int(status[_USER_TICKS]) + int(status[_USER_TICKS + 1])) / os.sysconf("SC_CLK_TCK")

    def cpu_seconds(self) -> float:
        """Return the CPU time of the bot and its workers, those that have ended too. It needs Linux."""
        ticks = sum(int(field) for status in _family(self.process.pid) for field in status[_ALL_TICKS])
        return ticks / os.sysconf("SC_CLK_TCK")

    def megabytes(self) -> float:
        """Return the resident memory of the bot and its workers. It needs Linux."""
        pages = sum(int(status[_RESIDENT_PAGES]) for status in _family(self.process.pid))
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def _status(pid: int) -> list[str]:
    """Return the fields that follow the process's name in its `stat` file."""
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()


def _family(pid: int) -> list[list[str]]:
    """Return the status of a process and of all its descendants. Any of them may end meanwhile."""
    statuses = []
    with suppress(FileNotFoundError, ProcessLookupError):
        statuses.append(_status(pid))
        for thread in list(Path(f"/proc/{pid}/task").iterdir()):
            with suppress(FileNotFoundError, ProcessLookupError):
                for child in (thread / "children").read_text().split():
                    statuses += _family(int(child))
    return statuses


@asynccontextmanager
async def running_bot(
    discord: StandIn,
    folder: Path,
    seconds: int,
    log: list[str] | None = None,
    program: Sequence[str] = UNCHANGED,
    wait: bool = True,
    tree: Path = ROOT,
) -> AsyncIterator[Bot]:
    """Start the bot. It is killed on leaving, or by its own alarm after `seconds` if this process has died."""
    check_loopback(discord.api_url, discord.gateway.url)
    settings = {
        "DISCORD_TOKEN": payloads.TOKEN,
        "DISCORD_API_URL": discord.api_url,
        "DISCORD_GATEWAY_URL": discord.gateway.url,
        "DATA_DIR": str(folder),
        "COMPONENTS_DIR": "",
        "PYTHONPATH": str(tree),
    }
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *program,
        cwd=folder,
        env=os.environ | settings,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
        preexec_fn=lambda: signal.alarm(seconds),
    )
    bot = Bot(process, [] if log is None else log)
    reading = asyncio.create_task(bot.read_log())
    try:
        if wait:
            await wait_for_login(bot, discord.gateway)
        yield bot
    finally:
        await bot.stop(signal.SIGKILL)
        await reading


async def wait_for_login(bot: Bot, gateway: Gateway) -> None:
    logins_before = gateway.seen["identify"]

    def logged_in_or_exited() -> bool:
        logged_in = gateway.seen["identify"] > logins_before and gateway.connected
        return logged_in or bot.process.returncode is not None

    await until(logged_in_or_exited, seconds=60)
    if not gateway.connected:
        raise RuntimeError("the bot did not connect:\n" + "\n".join(bot.log[-30:]))
