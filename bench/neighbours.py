"""One person asks for the costliest things that the limits allow, while another's clicks are timed. Linux only."""

import asyncio
import json
import math
import re
import resource
import shutil
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple

from bench.stand_in import payloads
from bench.stand_in.attachments import serving_files
from bench.stand_in.costliest import (
    GUILD,
    HEAVY_USER,
    LONG_LOG_THREAD,
    NEIGHBOUR,
    NEIGHBOURS_THREAD,
    PACKED_CLINIC_THREAD,
    THREADS,
    Costliest,
    make_costliest,
)
from bench.stand_in.payloads import Json
from bench.stand_in.play_logs import PLAYS, long_play_logs
from bench.stand_in.process import Bot, running_bot
from bench.stand_in.server import Interaction, StandIn
from bench.verdict import Verdict, verdict_on
from bot.ui.controls import Signal
from bot.ui.limits import TYPED_LINE
from tables.people.rate_limit import FILE_COST, HINT_COST, MOST_WAITING, PER_MINUTE, STORAGE_COST
from tables.solo.plays.reading.files import LARGEST_FILE

SECONDS_TO_ACKNOWLEDGE = 1
SECONDS_TO_ANSWER = 3
PROCESS_MEGABYTES = 500
"""The bot and each of its workers is capped at this much."""
ALL_MEGABYTES = 800
_SECONDS_OF_EACH = 6
_SECONDS_TO_START = 3
_SECONDS_TO_GIVE_UP = 40
_SECONDS_BETWEEN_CLICKS = 0.2
_SECONDS_BETWEEN_SLOW_CLICKS = 0.5
"""A case that lasts for a minute must keep the neighbour within their own rate limit."""


class Request(NamedTuple):
    name: str
    channel: int
    data: Json
    expected: str
    """The answer must hold this, so that a quick refusal cannot pass for the work."""


@dataclass
class Figures:
    acknowledge_times: list[float] = field(default_factory=list)
    answer_times: list[tuple[float, str]] = field(default_factory=list)
    megabytes: float = 0
    heavy_answers: int = 0
    faults: set[str] = field(default_factory=set)


Case = Callable[[StandIn, Sequence[Request], Figures], Awaitable[None]]


def _click(signal: Signal) -> Json:
    return payloads.button_press(signal.custom_id("b", 0))


def _import(url: str, size: int, command: str = "game import", expected: str = "Replay · 1 of") -> Request:
    return Request(f"/{command}", GUILD, payloads.with_file(command, url, size), expected)


def _heavy_requests(costliest: Costliest, files_url: str) -> dict[str, list[Request]]:
    """Return each case's requests. They are as many as a minute, or a person's queue, allows."""
    imports = [
        _import(f"{files_url}/most-phases", len(costliest.most_phases)),
        _import(f"{files_url}/longest-story", len(costliest.longest_story)),
    ]
    steps = [
        Request("a step", GUILD, _click(Signal("imported", 1, word=str(frame))), f"{frame + 1} of 1000")
        for frame in range(PER_MINUTE // FILE_COST)
    ]
    logs = [
        Request("/log", LONG_LOG_THREAD, payloads.slash("log"), "mark 1"),
        Request("/game replay", LONG_LOG_THREAD, payloads.slash("game replay"), "Replay"),
        Request("goals as text", GUILD, _click(Signal("goals-open", word="0")), "solitaire record"),
    ]
    exports = [
        Request("/game export", LONG_LOG_THREAD, payloads.slash("game export"), "opens this"),
        Request("the privacy file", GUILD, _click(Signal("my-data")), "What is stored about you"),
        Request("/goals export", GUILD, payloads.slash("goals export"), "CSV"),
    ]
    hint = Request("/hint", PACKED_CLINIC_THREAD, payloads.slash("hint"), "would play")
    # The last move is refused, so that every line meets the same position.
    line = ("accept; " + "\ufdfa" * TYPED_LINE)[:TYPED_LINE]
    typing = payloads.slash("play", move=line)
    typing["options"][0]["focused"] = True
    lines = [
        Request("a typed line", PACKED_CLINIC_THREAD, payloads.slash("play", move=line), "Nothing was played"),
        Request("the Move panel", PACKED_CLINIC_THREAD, payloads.slash("play"), "Clinic #"),
        Request("suggestions", PACKED_CLINIC_THREAD, typing, ""),
    ]
    deleting = Request("deleting data", GUILD, _click(Signal("forget")), "is deleted")
    return {
        "Imports": imports * (PER_MINUTE // STORAGE_COST // len(imports)),
        "Steps of an import": steps,
        "Logs and replays": logs * (MOST_WAITING // 2),
        "Exports": exports * (PER_MINUTE // FILE_COST // len(exports)),
        "Hints": [hint] * (PER_MINUTE // HINT_COST),
        "Typed lines": lines * (MOST_WAITING // 2),
        "Deleting": [deleting] * (PER_MINUTE // STORAGE_COST),
    }


def _neighbours_requests(costliest: Costliest) -> list[Request]:
    thread = NEIGHBOURS_THREAD
    return [
        Request("Take turn", thread, _click(Signal("turn", costliest.neighbours_table)), "Dice Hospital #"),
        Request("/game new", GUILD, payloads.slash("game new", game="clinic"), "Clinic"),
        Request("a move", thread, payloads.slash("play", move=costliest.neighbours_move), "✓"),
        Request("/log", thread, payloads.slash("log"), "Log"),
        Request("/undo", thread, payloads.slash("undo"), "Took back"),
        Request("/hint", thread, payloads.slash("hint"), "would play"),
        Request("/game replay", thread, payloads.slash("game replay"), "Replay"),
    ]


def _check_answer(figures: Figures, request: Request, interaction: Interaction) -> None:
    text = payloads.text_of(interaction.answer.result())
    if request.expected not in text:
        figures.faults.add(f"{request.name} was answered with “{text[:100]}”")


async def _time_request(discord: StandIn, request: Request, figures: Figures) -> None:
    interaction = await discord.interact(GUILD, request.channel, NEIGHBOUR, request.data)
    await asyncio.wait([interaction.answer], timeout=4 * SECONDS_TO_ANSWER)
    figures.acknowledge_times.append(interaction.acknowledged_after or math.inf)
    figures.answer_times.append((interaction.answered_after or math.inf, request.name))
    if interaction.answer.done():
        _check_answer(figures, request, interaction)


async def _watch_memory(bot: Bot, figures: Figures) -> None:
    while True:
        # A process may end while it is being read.
        with suppress(OSError):
            figures.megabytes = max(figures.megabytes, bot.megabytes())
        await asyncio.sleep(0.1)


async def _wait_until_idle(bot: Bot) -> None:
    """Wait until the bot's workers have started, which is when its memory stops growing."""
    await asyncio.sleep(_SECONDS_TO_START)
    before = 0.0
    while (megabytes := bot.megabytes()) > before:
        before = megabytes
        await asyncio.sleep(1)


async def _run_case(
    discord: StandIn, ordinary: Sequence[Request], figures: Figures, *, heavy: Sequence[Request]
) -> None:
    """Send the heavy requests all at once. Time ordinary ones until each kind of heavy one has been answered."""
    began = monotonic()
    sent = [(request, await discord.interact(GUILD, request.channel, HEAVY_USER, request.data)) for request in heavy]
    unanswered = {request.name for request in heavy if request.expected}
    while monotonic() - began < (_SECONDS_TO_GIVE_UP if unanswered else _SECONDS_OF_EACH):
        for request in ordinary:
            await _time_request(discord, request, figures)
            await asyncio.sleep(_SECONDS_BETWEEN_CLICKS)
        unanswered -= {request.name for request, interaction in sent if interaction.answer.done()}
    for request, interaction in sent:
        if interaction.answer.done():
            figures.heavy_answers += 1
            _check_answer(figures, request, interaction)
    figures.faults |= {f"{name} was never answered" for name in unanswered}


async def _import_plays(discord: StandIn, url: str, size: int, figures: Figures) -> None:
    """Take a long log through each step, one after another, and print how long each took."""
    times = []

    async def send(request: Request) -> str:
        interaction = await discord.interact(GUILD, request.channel, HEAVY_USER, request.data)
        answer = await asyncio.wait_for(interaction.answer, 2 * _SECONDS_TO_GIVE_UP)
        _check_answer(figures, request, interaction)
        figures.heavy_answers += 1
        times.append(f"{request.name} {interaction.answered_after:.2f} s")
        return json.dumps(answer)

    def word_of(action: str, answer: str) -> str:
        return "".join(re.findall(rf'"b:{action}:0:0:\d+:([^"]*)"', answer))

    await send(_import(url, LARGEST_FILE + 1, "plays import", "which is the limit")._replace(name="refusal"))
    preview = await send(_import(url, size, "plays import", f"{PLAYS:,} plays to add")._replace(name="preview"))
    store = Signal("plays-store", word=word_of("plays-store", preview))
    stored = await send(Request("Import", GUILD, _click(store), f"Imported {PLAYS:,}"))
    await send(Request("show", GUILD, payloads.slash("plays show"), "Page 1 of"))
    await send(Request("the cabinet", GUILD, payloads.slash("goals show"), "Try"))
    await send(Request("export", GUILD, payloads.slash("plays export"), "CSV"))
    take_back = Signal("plays-undo", word=word_of("plays-undo-ask", stored))
    await send(Request("Take back", GUILD, _click(take_back), f"Took back {PLAYS:,}"))
    print(f"{size:,} bytes: {', '.join(times)}", flush=True)


async def _run_plays_case(
    discord: StandIn, ordinary: Sequence[Request], figures: Figures, *, url: str, size: int
) -> None:
    importing = asyncio.create_task(_import_plays(discord, url, size, figures))
    while not importing.done():
        for request in ordinary:
            await _time_request(discord, request, figures)
            await asyncio.sleep(_SECONDS_BETWEEN_SLOW_CLICKS)
    await importing


async def _measure_case(costliest: Costliest, run_case: Case) -> Figures:
    """Run one case on a bot of its own, so that no cache is full and no work is left from another."""
    figures = Figures()
    with TemporaryDirectory() as folder:
        shutil.copy(costliest.database, Path(folder) / "wardrounds.sqlite3")
        async with (
            StandIn({GUILD: list(THREADS)}).running() as discord,
            running_bot(discord, Path(folder), seconds=4 * _SECONDS_TO_GIVE_UP) as bot,
        ):
            resource.prlimit(bot.process.pid, resource.RLIMIT_DATA, (PROCESS_MEGABYTES * 2**20,) * 2)
            await _wait_until_idle(bot)
            watching = asyncio.create_task(_watch_memory(bot, figures))
            try:
                await run_case(discord, _neighbours_requests(costliest), figures)
            finally:
                watching.cancel()
            figures.faults |= {f"the bot logged “{line[:200]}”" for line in bot.log if " ERROR " in line}
    return figures


def _report(case: str, sent: int, figures: Figures) -> list[str]:
    """Print the case's figures, and return its misses."""
    acknowledged = max(figures.acknowledge_times)
    answered, slowest = max(figures.answer_times)
    print(
        f"{case}: {figures.heavy_answers} of {sent} answered meanwhile. The neighbour's {len(figures.answer_times)} "
        f"were acknowledged within {acknowledged:.2f} s and answered within {answered:.2f} s ({slowest}). "
        f"At most {figures.megabytes:.0f} MB",
        flush=True,
    )
    misses = sorted(figures.faults)
    if acknowledged > SECONDS_TO_ACKNOWLEDGE:
        misses.append(f"acknowledged in {acknowledged:.2f} s")
    if answered > SECONDS_TO_ANSWER:
        misses.append(f"answered in {answered:.2f} s")
    if figures.megabytes > ALL_MEGABYTES:
        misses.append(f"{figures.megabytes:.0f} MB")
    return [f"{case}: {miss}" for miss in misses]


async def _measure(folder: Path, only_plays: bool) -> Verdict:
    costliest = await make_costliest(folder / "costliest.sqlite3")
    print(f"The imports have {len(costliest.most_phases):,} and {len(costliest.longest_story):,} bytes", flush=True)
    misses = []
    play_logs = long_play_logs()
    files = {"most-phases": costliest.most_phases, "longest-story": costliest.longest_story}
    async with serving_files(files | play_logs) as files_url:
        cases = {} if only_plays else _heavy_requests(costliest, files_url)
        for case, heavy in cases.items():
            misses += _report(case, len(heavy), await _measure_case(costliest, partial(_run_case, heavy=heavy)))
        for name, file in play_logs.items():
            figures = await _measure_case(
                costliest, partial(_run_plays_case, url=f"{files_url}/{name}", size=len(file))
            )
            misses += _report(f"Plays as {name}", figures.heavy_answers, figures)
    all_well = (
        f"the neighbour was always acknowledged within {SECONDS_TO_ACKNOWLEDGE} s and answered within "
        f"{SECONDS_TO_ANSWER} s, in under {ALL_MEGABYTES} MB"
    )
    return verdict_on(misses, all_well)


def run(part: str = "") -> Verdict:
    if part not in ("", "plays"):
        raise SystemExit("Usage: ./run bench neighbours [plays]")
    with TemporaryDirectory() as folder:
        return asyncio.run(_measure(Path(folder), only_plays=bool(part)))
