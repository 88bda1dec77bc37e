"""Ten thousand live tables against the stand-in, with every picture really drawn. Linux only."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.crowd import POSITIONS, Click, Next, catch_positions, multiply
from bench.stand_in import payloads
from bench.stand_in.party import rows
from bench.stand_in.process import UNCHANGED, Bot, running_bot, until
from bench.stand_in.server import DEADLINE, Asked, StandIn

TABLES, FEW_TABLES = 10_000, 1_000
RATE, SECONDS = 25, 300
STRETCH_RATE, STRETCH_SECONDS = 50, 60
STORM_SECONDS = 40
COMPARED = 6 * POSITIONS
"""The moves whose cost is compared: the same mix at either size."""
_REMINDER = "for you."


class Held(NamedTuple):
    moves: int
    played: int
    acknowledged: list[float]
    """Sorted. One that never was counts as infinite."""
    answered: list[float]
    post_delays: list[float]
    outbox: list[int]
    megabytes: list[float]
    cost: float
    """CPU seconds for each of the first `COMPARED` moves."""
    busy: float
    requests_a_turn: float
    pictures: int

    @property
    def holds(self) -> bool:
        """Every move was played in time, and the outbox ended with under a second's work more than it began with."""
        quarter = len(self.outbox) // 4
        growth = mean(self.outbox[-quarter:]) - mean(self.outbox[:quarter])
        return (
            self.played == self.moves
            and self.acknowledged[-1] < DEADLINE
            and growth < RATE
            and _most(self.answered) < 2 * DEADLINE
        )


def _most(times: list[float]) -> float:
    """The 99th percentile."""
    return times[len(times) * 99 // 100]


class Site(NamedTuple):
    discord: StandIn
    bot: Bot
    folder: Path
    clicks: list[Click]


@asynccontextmanager
async def _site(
    positions: Path, nexts: list[Next], tables: int, program: tuple[str, ...] = UNCHANGED, storm: bool = False
) -> AsyncIterator[Site]:
    with TemporaryDirectory() as name:
        folder, guilds = Path(name), defaultdict[int, list[int]](list)
        clicks = multiply(positions, nexts, folder / "wardrounds.sqlite3", tables)
        for click in clicks:
            guilds[click.guild].append(click.thread)
        if storm:
            firsts = "SELECT table_id, min(user_id) FROM timers WHERE kind = 'turn' GROUP BY table_id"
            rows(
                folder,
                f"UPDATE timers SET due = ? WHERE kind = 'turn' AND (table_id, user_id) IN ({firsts})",
                time.time() + 12,
            )
        async with (
            StandIn(guilds).running() as discord,
            running_bot(discord, folder, SECONDS + 300, None, program) as bot,
        ):
            await asyncio.sleep(3)
            yield Site(discord, bot, folder, clicks)
            for line in [line for line in bot.log if " ERROR " in line or " WARNING " in line][:3]:
                print(f"  The bot logged: {line[:200]}")


async def _hold(site: Site, rate: int, moves: int) -> Held:
    """Clicks go out on time, whether or not the last was answered. A hint now and then keeps a worker alive."""
    discord, bot, folder, clicks = site
    clicks = [
        *Random(0).sample(clicks[:COMPARED], COMPARED),
        *Random(0).sample(clicks[COMPARED:], len(clicks) - COMPARED),
    ]
    asked, answered, outbox, megabytes = list[Asked](), list[float](), list[int](), list[float]()
    counted, began, spent, cost = discord.seen["counted"], time.monotonic(), bot.cpu_seconds(), 0.0
    for number, click in enumerate(clicks[:moves]):
        await asyncio.sleep(began + number / rate - time.monotonic())
        asked.append(one := await discord.click(*click[:4]))
        one.answer.add_done_callback(lambda _, at=one.at: answered.append(time.monotonic() - at))  # type: ignore[misc]
        if number % rate == 0:
            outbox.append(rows(folder, "SELECT count(*) FROM posts")[0][0])
            megabytes.append(bot.megabytes())
        if number % (20 * rate) == 0:
            await discord.ask(*clicks[-1][:3], {"id": "1", "type": 1, "name": "hint"})
        cost = (bot.cpu_seconds() - spent) / COMPARED if number == COMPARED - 1 else cost
    busy = (bot.cpu_seconds() - spent) / (time.monotonic() - began)
    await until(
        lambda: len(answered) == moves and not rows(folder, "SELECT 1 FROM posts WHERE body NOT LIKE '%\"call\"%'"),
        20,
        0.5,
    )
    turns = [
        (one, [sent for sent in discord.messages[click.thread] if _REMINDER not in sent.text])
        for one, click in zip(asked, clicks, strict=False)
        if click.ends_turn
    ]
    return Held(
        moves,
        sum(one.answer.done() and "⛔" not in payloads.text_of(one.answer.result()) for one in asked),
        sorted(float("inf") if one.acknowledged is None else one.acknowledged for one in asked),
        sorted(answered),
        sorted(posts[0].at - one.at if posts else float("inf") for one, posts in turns),
        outbox,
        megabytes,
        cost,
        busy,
        (discord.seen["counted"] - counted) / len(turns),
        discord.seen["panel pictures"] + sum(sent.files for posts in discord.messages.values() for sent in posts),
    )


def _tell(what: str, held: Held) -> None:
    print(
        f"{what}: {held.played:,} of {held.moves:,} moves played, and {held.pictures:,} pictures\n"
        f"  99th percentile: acknowledged in {_most(held.acknowledged):.3f} s (slowest {held.acknowledged[-1]:.3f}), "
        f"panel in {_most(held.answered):.2f} s, turn post in {_most(held.post_delays):.2f} s\n"
        f"  Outbox at most {max(held.outbox):,}, and at last {held.outbox[-1]:,}. "
        f"{held.cost * 1000:.1f} ms of CPU a move, {held.busy:.2f} cores, at most {max(held.megabytes):.0f} MB",
        flush=True,
    )


async def _click_times(positions: Path, nexts: list[Next]) -> tuple[float, float]:
    """Medians from click to answer, one at a time and in turns, for the bot without pictures and for the bare one."""
    times: tuple[list[float], list[float]] = ([], [])
    async with (
        _site(positions, nexts, FEW_TABLES, ("-m", "bench.stand_in.altered", "pictures")) as ours,
        _site(positions, nexts, FEW_TABLES, ("-m", "bench.stand_in.bare_bot")) as bare,
    ):
        for click in ours.clicks[: 3 * POSITIONS]:
            for site, taken in zip((ours, bare), times, strict=True):
                await asyncio.wait_for((asked := await site.discord.click(*click[:4])).answer, 10)
                taken.append(time.monotonic() - asked.at)
                await asyncio.sleep(0.015)
    return median(times[0]), median(times[1])


async def _measure(positions: Path) -> tuple[str, bool]:
    nexts = await catch_positions(positions)
    ours, bare = await _click_times(positions, nexts)
    print(
        f"A click without its picture: {ours * 1000:.1f} ms, against {bare * 1000:.1f} ms for the bare handler",
        flush=True,
    )
    async with _site(positions, nexts, FEW_TABLES) as site:
        _tell(f"{FEW_TABLES:,} tables, {RATE} a second", few := await _hold(site, RATE, COMPARED))
    async with _site(positions, nexts, TABLES) as site:
        _tell(
            f"{TABLES:,} tables on {site.discord.gateway.shards} shards, {RATE} a second",
            held := await _hold(site, RATE, RATE * SECONDS),
        )
    async with _site(positions, nexts, TABLES) as site:
        _tell(f"{STRETCH_RATE} a second", stretch := await _hold(site, STRETCH_RATE, STRETCH_RATE * STRETCH_SECONDS))
    async with _site(positions, nexts, TABLES, storm=True) as site:
        _tell(f"With {TABLES:,} reminders due at once", storm := await _hold(site, RATE, RATE * STORM_SECONDS))
        reminded = sum(_REMINDER in sent.text for posts in site.discord.messages.values() for sent in posts)
        refused = site.discord.seen["over the global limit"]
        print(f"  {reminded:,} reminders went out meanwhile, and {refused} requests were over Discord's limit")
    quarter = len(held.megabytes) // 4
    drift = mean(held.megabytes[-quarter:]) / mean(held.megabytes[quarter : 2 * quarter]) - 1
    ceilings = {
        "seconds to acknowledge": (_most(held.acknowledged), 1),
        f"cost of a move against {FEW_TABLES:,} tables": (held.cost / few.cost, 1.2),
        "a click against the bare one": (ours / bare, 4),
        "requests a turn": (held.requests_a_turn, 2),
        "MB": (max(held.megabytes), 500),
        "per cent more memory in the last quarter than the second": (100 * drift, 5),
        "seconds to acknowledge among reminders": (_most(storm.acknowledged), 1),
        "seconds for a turn post among reminders": (_most(storm.post_delays), 5),
    }
    words = [
        f"{rate} moves a second {'hold' if one.holds else 'do not hold'}"
        for rate, one in ((RATE, held), (STRETCH_RATE, stretch))
    ]
    words += [f"{name} {found:.2f} (at most {most})" for name, (found, most) in ceilings.items()]
    return "; ".join(words), held.holds and reminded > 0 and all(found <= most for found, most in ceilings.values())


def run() -> tuple[str, bool]:
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder) / "positions.sqlite3"))
