"""Ten thousand live tables against the stand-in, with every picture really drawn. It runs only on Linux."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.stand_in import payloads
from bench.stand_in.crowd import POSITIONS, Click, Crowd, catch_positions, multiply
from bench.stand_in.party import rows
from bench.stand_in.process import UNCHANGED, Bot, running_bot, until
from bench.stand_in.server import DEADLINE, Interaction, Message, StandIn
from bench.verdict import Verdict

TABLES = 10_000
FEW_TABLES = 1_000
RATE = 25
SECONDS = 300
STRETCH_RATE = 50
STRETCH_SECONDS = 60
STORM_SECONDS = 40
COMPARED = 6 * POSITIONS
"""The cost of this many moves is compared. They are the same mix at either size."""
_SECONDS_BETWEEN_HINTS = 20
_SECONDS_UNTIL_STORM = 12
_WITHOUT_PICTURES = ("-m", "bench.stand_in.altered", "pictures")
_BARE_BOT = ("-m", "bench.stand_in.bare_bot")


class Site(NamedTuple):
    """A site is one running bot, with its stand-in and the clicks that its tables are ready for."""

    discord: StandIn
    bot: Bot
    folder: Path
    clicks: list[Click]

    async def send(self, click: Click) -> Interaction:
        return await self.discord.click(click.guild, click.thread, click.user, click.custom_id)

    def messages(self) -> list[Message]:
        return [message for thread in self.discord.messages.values() for message in thread]


@dataclass
class Figures:
    """These are the figures of one run at a steady rate. Times are in seconds, and infinite for what never came."""

    moves: int
    played: int = 0
    acknowledge_times: list[float] = field(default_factory=list)
    panel_times: list[float] = field(default_factory=list)
    turn_post_times: list[float] = field(default_factory=list)
    outbox_sizes: list[int] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    cpu_a_move: float = 0
    """This is the mean over the first `COMPARED` moves."""
    cores: float = 0
    requests_a_turn: float = 0
    pictures: int = 0

    @property
    def holds(self) -> bool:
        """Every move was played in time, and the outbox ended with under a second's work more than it began with."""
        quarter = len(self.outbox_sizes) // 4
        growth = mean(self.outbox_sizes[-quarter:]) - mean(self.outbox_sizes[:quarter])
        return (
            self.played == self.moves
            and max(self.acknowledge_times) < DEADLINE
            and growth < RATE
            and _percentile_99(self.panel_times) < 2 * DEADLINE
        )

    @property
    def memory_growth(self) -> float:
        """Return how much more memory the last quarter took than the second, in per cent."""
        quarter = len(self.megabytes) // 4
        ratio = mean(self.megabytes[-quarter:]) / mean(self.megabytes[quarter : 2 * quarter])
        return 100 * (ratio - 1)


class Target(NamedTuple):
    name: str
    measured: float
    most: float


def _percentile_99(times: list[float]) -> float:
    return sorted(times)[len(times) * 99 // 100]


def _is_reminder(message: Message) -> bool:
    return "for you." in message.text


def _make_a_reminder_due_at_every_table(folder: Path) -> None:
    first_at_each_table = "SELECT table_id, min(user_id) FROM timers WHERE kind = 'turn' GROUP BY table_id"
    sql = f"UPDATE timers SET due = ? WHERE kind = 'turn' AND (table_id, user_id) IN ({first_at_each_table})"
    rows(folder, sql, time.time() + _SECONDS_UNTIL_STORM)


@asynccontextmanager
async def _running_site(
    crowd: Crowd, tables: int, program: tuple[str, ...] = UNCHANGED, storm: bool = False
) -> AsyncIterator[Site]:
    with TemporaryDirectory() as name:
        folder = Path(name)
        clicks = multiply(crowd, folder / "wardrounds.sqlite3", tables)
        guilds: dict[int, list[int]] = defaultdict(list)
        for click in clicks:
            guilds[click.guild].append(click.thread)
        if storm:
            _make_a_reminder_due_at_every_table(folder)
        async with (
            StandIn(guilds).running() as discord,
            running_bot(discord, folder, SECONDS + 300, program=program) as bot,
        ):
            await asyncio.sleep(3)
            yield Site(discord, bot, folder, clicks)
            complaints = [line for line in bot.log if " ERROR " in line or " WARNING " in line]
            for line in complaints[:3]:
                print(f"  The bot logged: {line[:200]}")


def _shuffled(clicks: list[Click]) -> list[Click]:
    return Random(0).sample(clicks, len(clicks))


async def _click_steadily(site: Site, rate: int, moves: int) -> Figures:
    """Send each click on time, whether or not the last was answered."""
    clicks = _shuffled(site.clicks[:COMPARED]) + _shuffled(site.clicks[COMPARED:])
    idle = clicks[-1]
    figures = Figures(moves)
    sent: dict[Click, Interaction] = {}
    requests_before = site.discord.seen["counted"]
    began = time.monotonic()
    cpu_before = site.bot.cpu_seconds()
    for number, click in enumerate(clicks[:moves]):
        await asyncio.sleep(began + number / rate - time.monotonic())
        sent[click] = await site.send(click)
        if number % rate == 0:
            [(owed,)] = rows(site.folder, "SELECT (SELECT count(*) FROM posts) + count(*) FROM standalone_posts")
            figures.outbox_sizes.append(owed)
            figures.megabytes.append(site.bot.megabytes())
        if number % (_SECONDS_BETWEEN_HINTS * rate) == 0:
            # A hint now and then keeps a worker alive.
            await site.discord.interact(idle.guild, idle.thread, idle.user, payloads.command("hint"))
        if number == COMPARED - 1:
            figures.cpu_a_move = (site.bot.cpu_seconds() - cpu_before) / COMPARED
    figures.cores = (site.bot.cpu_seconds() - cpu_before) / (time.monotonic() - began)

    def caught_up() -> bool:
        answered = all(interaction.answer.done() for interaction in sent.values())
        return answered and not rows(site.folder, "SELECT 1 FROM posts WHERE kind NOT IN ('reminder', 'news_ping')")

    await until(caught_up, seconds=20, every=0.5)
    for click, interaction in sent.items():
        _count_click(figures, site, click, interaction)
    figures.requests_a_turn = (site.discord.seen["counted"] - requests_before) / len(figures.turn_post_times)
    figures.pictures = site.discord.seen["panel pictures"] + sum(message.files for message in site.messages())
    return figures


def _count_click(figures: Figures, site: Site, click: Click, interaction: Interaction) -> None:
    acknowledged = interaction.acknowledged_after
    figures.acknowledge_times.append(math.inf if acknowledged is None else acknowledged)
    if interaction.answered_after is not None:
        figures.panel_times.append(interaction.answered_after)
        if "⛔" not in payloads.text_of(interaction.answer.result()):
            figures.played += 1
    if click.ends_turn:
        posts = [message for message in site.discord.messages[click.thread] if not _is_reminder(message)]
        figures.turn_post_times.append(posts[0].at - interaction.at if posts else math.inf)


def _report(title: str, figures: Figures) -> None:
    print(
        f"{title}: {figures.played:,} of {figures.moves:,} moves played, and {figures.pictures:,} pictures\n"
        f"  99th percentile: acknowledged in {_percentile_99(figures.acknowledge_times):.3f} s "
        f"(slowest {max(figures.acknowledge_times):.3f}), "
        f"panel in {_percentile_99(figures.panel_times):.2f} s, "
        f"turn post in {_percentile_99(figures.turn_post_times):.2f} s\n"
        f"  Outbox at most {max(figures.outbox_sizes):,}, and at last {figures.outbox_sizes[-1]:,}. "
        f"{figures.cpu_a_move * 1000:.1f} ms of CPU a move, {figures.cores:.2f} cores, "
        f"at most {max(figures.megabytes):.0f} MB",
        flush=True,
    )


async def _time_click(site: Site, click: Click) -> float:
    interaction = await site.send(click)
    await asyncio.wait_for(interaction.answer, 10)
    seconds = time.monotonic() - interaction.at
    await asyncio.sleep(0.015)
    return seconds


async def _compare_with_bare_bot(crowd: Crowd) -> float:
    """Return how many times as long as the bare bot ours takes to answer a click, without its picture."""
    our_times = []
    bare_times = []
    async with (
        _running_site(crowd, FEW_TABLES, _WITHOUT_PICTURES) as our_site,
        _running_site(crowd, FEW_TABLES, _BARE_BOT) as bare_site,
    ):
        # The two take turns, so that a busy spell on the machine slows both.
        for click in our_site.clicks[: 3 * POSITIONS]:
            our_times.append(await _time_click(our_site, click))
            bare_times.append(await _time_click(bare_site, click))
    ours = median(our_times)
    bare = median(bare_times)
    print(f"A click without its picture: {ours * 1000:.1f} ms, against {bare * 1000:.1f} ms for the bare handler")
    return ours / bare


async def _measure(crowd_database: Path) -> Verdict:
    crowd = await catch_positions(crowd_database)
    against_bare_bot = await _compare_with_bare_bot(crowd)
    async with _running_site(crowd, FEW_TABLES) as site:
        few = await _click_steadily(site, RATE, COMPARED)
        _report(f"{FEW_TABLES:,} tables, {RATE} a second", few)
    async with _running_site(crowd, TABLES) as site:
        many = await _click_steadily(site, RATE, RATE * SECONDS)
        _report(f"{TABLES:,} tables on {site.discord.gateway.shards} shards, {RATE} a second", many)
    async with _running_site(crowd, TABLES) as site:
        stretch = await _click_steadily(site, STRETCH_RATE, STRETCH_RATE * STRETCH_SECONDS)
        _report(f"{STRETCH_RATE} a second", stretch)
    async with _running_site(crowd, TABLES, storm=True) as site:
        storm = await _click_steadily(site, RATE, RATE * STORM_SECONDS)
        _report(f"With {TABLES:,} reminders due at once", storm)
        reminders = [message for message in site.messages() if _is_reminder(message)]
        refused = site.discord.seen["over the global limit"]
        print(f"  {len(reminders):,} reminders went out meanwhile, and {refused} requests were over Discord's limit")

    targets = [
        Target("seconds to acknowledge", _percentile_99(many.acknowledge_times), 1),
        Target(f"cost of a move against {FEW_TABLES:,} tables", many.cpu_a_move / few.cpu_a_move, 1.2),
        Target("a click against the bare one", against_bare_bot, 4),
        Target("requests a turn", many.requests_a_turn, 2),
        Target("MB", max(many.megabytes), 500),
        Target("per cent more memory in the last quarter than the second", many.memory_growth, 5),
        Target("seconds to acknowledge among reminders", _percentile_99(storm.acknowledge_times), 1),
        Target("seconds for a turn post among reminders", _percentile_99(storm.turn_post_times), 5),
    ]
    lines = [_whether_it_holds(RATE, many), _whether_it_holds(STRETCH_RATE, stretch)]
    lines += [f"{target.name} {target.measured:.2f} (at most {target.most})" for target in targets]
    on_target = all(target.measured <= target.most for target in targets)
    return Verdict("; ".join(lines), met=many.holds and len(reminders) > 0 and on_target)


def _whether_it_holds(rate: int, figures: Figures) -> str:
    if figures.holds:
        return f"{rate} moves a second hold"
    return f"{rate} moves a second do not hold"


def run() -> Verdict:
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder) / "positions.sqlite3"))
