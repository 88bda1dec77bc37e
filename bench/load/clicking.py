"""Sending a crowd's clicks at a steady rate, and the figures of that."""

import asyncio
import math
import time
from collections import Counter
from dataclasses import dataclass, field, fields
from statistics import mean

from bench.load.crowd import Click
from bench.load.mix import Mix
from bench.load.scripts import WARM_UP_RATE
from bench.load.site import Site
from bench.stand_in import payloads
from bench.stand_in.party import rows
from bench.stand_in.process import until
from bench.stand_in.server import DEADLINE, Interaction

_SECONDS_TO_CATCH_UP = 20
_FAILURES = ("⛔", "went wrong", "for another step")


@dataclass
class Figures:
    """Times are in seconds, and infinite for what never came."""

    rate: int
    moves: int
    played: int = 0
    without_pictures: int = 0
    acknowledge_times: list[float] = field(default_factory=list)
    panel_times: list[float] = field(default_factory=list)
    turn_post_times: list[float] = field(default_factory=list)
    outbox_sizes: list[int] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)
    cpu: float = 0
    """This is all that the bot and its workers used, until the last post had gone."""
    main_cpu: float = 0
    stand_in_cpu: float = 0
    seen: Counter[str] = field(default_factory=Counter)
    """This is what the stand-in counted meanwhile."""

    @property
    def cpu_a_move(self) -> float:
        return self.cpu / self.moves

    @property
    def holds(self) -> bool:
        """Every move was played and drawn in time, and the outbox grew by under a second's work."""
        return (
            self.played == self.moves
            and not self.without_pictures
            and max(self.acknowledge_times) < DEADLINE
            and _quarter(self.outbox_sizes, 4) - _quarter(self.outbox_sizes, 1) < self.rate
            and percentile_99(self.panel_times) < 2 * DEADLINE
        )

    @property
    def memory_growth(self) -> float:
        """Return how much more memory the last quarter took than the second, in per cent."""
        return 100 * (_quarter(self.megabytes, 4) / _quarter(self.megabytes, 2) - 1)


def summed(parts: list[Figures]) -> Figures:
    """Return the figures of several spells of play at one rate, as if they were one."""
    whole = Figures(parts[0].rate, moves=0)
    for name in (each.name for each in fields(Figures) if each.name != "rate"):
        setattr(whole, name, sum((getattr(part, name) for part in parts), getattr(whole, name)))
    return whole


def _quarter(samples: list[int] | list[float], number: int) -> float:
    return mean(samples[len(samples) * (number - 1) // 4 : len(samples) * number // 4])


def percentile_99(times: list[float]) -> float:
    return sorted(times)[len(times) * 99 // 100]


def seconds_to_answer(interaction: Interaction) -> float:
    return math.inf if interaction.answered_after is None else interaction.answered_after


def went_well(interaction: Interaction) -> bool:
    if not interaction.answer.done():
        return False
    text = payloads.text_of(interaction.answer.result())
    return not any(failure in text for failure in _FAILURES)


async def warm_up(site: Site) -> None:
    """A bot that has just started loads fonts and pieces as it first needs them, which is no cost of every move."""
    figures = await click_steadily(site, site.crowd.warm_up, WARM_UP_RATE)
    print(
        f"  Its first {figures.moves} moves, which count nowhere else: {figures.cpu_a_move * 1000:.1f} ms of CPU each, "
        f"and the slowest panel in {max(figures.panel_times):.2f} s",
        flush=True,
    )


async def click_steadily(site: Site, clicks: list[Click], rate: int, mix: Mix | None = None) -> Figures:
    """Send each click on time, whether or not the last was answered."""
    figures = Figures(rate, len(clicks))
    sent: dict[Click, Interaction] = {}
    seen_before = site.discord.seen.copy()
    cpu, main_cpu, stand_in_cpu = site.bot.cpu_seconds(), site.bot.own_cpu_seconds(), time.process_time()
    began = time.monotonic()
    for number, click in enumerate(clicks):
        due = began + number / rate
        await asyncio.sleep(due - time.monotonic())
        sent[click] = await site.play(click)
        # If this process was late, the wait counts as it would have for a person.
        sent[click].at = due
        if mix:
            await mix.go_with(number)
        if number % rate == 0:
            figures.outbox_sizes.append(site.count("posts"))
            figures.megabytes.append(site.bot.megabytes())

    def caught_up() -> bool:
        return all(interaction.answer.done() for interaction in sent.values()) and not site.count("posts")

    await until(caught_up, _SECONDS_TO_CATCH_UP, every=0.5)
    figures.cpu = site.bot.cpu_seconds() - cpu
    figures.main_cpu = site.bot.own_cpu_seconds() - main_cpu
    figures.stand_in_cpu = time.process_time() - stand_in_cpu
    figures.seen = site.discord.seen - seen_before
    _count_clicks(figures, site, sent)
    return figures


def _count_clicks(figures: Figures, site: Site, sent: dict[Click, Interaction]) -> None:
    """A move is played if its panel came and its seat has moved on. A turn is posted once its last message is."""
    seats = rows(site.folder, "SELECT table_id, seat, revision FROM seats")
    revisions = {(table, seat): revision for table, seat, revision in seats}
    owing = {table for (table,) in rows(site.folder, "SELECT table_id FROM posts")}
    for click, interaction in sent.items():
        table, seat, _ = click.player
        acknowledged = interaction.acknowledged_after
        figures.acknowledge_times.append(math.inf if acknowledged is None else acknowledged)
        figures.panel_times.append(seconds_to_answer(interaction))
        if went_well(interaction) and revisions[table, seat] > click.revision:
            figures.played += 1
            if not payloads.has_picture(interaction.answer.result()):
                figures.without_pictures += 1
        if click.is_posted:
            seconds = site.discord.written_at.get(table, 0) - interaction.at
            figures.turn_post_times.append(seconds if seconds > 0 and table not in owing else math.inf)


def report(title: str, figures: Figures) -> None:
    moves = figures.moves
    seen = figures.seen
    print(
        f"{title}: {figures.played:,} of {moves:,} moves played, {len(figures.turn_post_times):,} turns posted, "
        f"and {seen['panel pictures'] + seen['post pictures']:,} pictures. "
        f"{figures.without_pictures:,} panels had none\n"
        f"  99th percentile: acknowledged in {percentile_99(figures.acknowledge_times):.3f} s "
        f"(slowest {max(figures.acknowledge_times):.3f}), "
        f"panel in {percentile_99(figures.panel_times):.2f} s, "
        f"turn posted in {percentile_99(figures.turn_post_times):.2f} s\n"
        f"  CPU a move: {figures.cpu_a_move * 1000:.1f} ms, of which {figures.main_cpu / moves * 1000:.1f} in the "
        f"main process. The stand-in took {figures.stand_in_cpu / moves * 1000:.1f} more\n"
        f"  Outbox at most {max(figures.outbox_sizes):,}, and at last {figures.outbox_sizes[-1]:,}. "
        f"At most {max(figures.megabytes):.0f} MB. {seen['counted'] / moves:.2f} requests a move count against "
        f"Discord's limit, and {seen['over the global limit']} were over it",
        flush=True,
    )
