"""A click without its picture, against a bare discord.py handler. The stand-in answers at once, to hide nothing."""

import asyncio
import time
from statistics import median

from bench.load.clicking import went_well
from bench.load.crowd import Click
from bench.load.part import Size, Target
from bench.load.site import Site, running_site

SECONDS = 25
_RATE = 20
_TABLES = 1_000
_WITHOUT_PICTURES = ("-m", "bench.stand_in.altered", "pictures")
_BARE_BOT = ("-m", "bench.stand_in.bare_bot")


async def _time_click(site: Site, click: Click) -> float:
    interaction = await site.play(click)
    await asyncio.wait_for(interaction.answer, 10)
    seconds = time.monotonic() - interaction.at
    if not went_well(interaction):
        raise RuntimeError(f"{click} was refused")
    await asyncio.sleep(0.015)
    return seconds


async def measure(size: Size) -> list[Target]:
    crowd = await size.crowd(_RATE * (size.seconds or SECONDS), _RATE)
    tables = min(size.tables, _TABLES)
    our_times = []
    bare_times = []
    async with (
        running_site(crowd, tables, _WITHOUT_PICTURES, latency=None) as our_site,
        running_site(crowd, tables, _BARE_BOT, latency=None) as bare_site,
    ):
        our_cpu, bare_cpu = our_site.bot.cpu_seconds(), bare_site.bot.cpu_seconds()
        # The two take turns, so that a busy spell on the machine slows both.
        for click in crowd.clicks:
            our_times.append(await _time_click(our_site, click))
            bare_times.append(await _time_click(bare_site, click))
        our_cpu = (our_site.bot.cpu_seconds() - our_cpu) / len(crowd.clicks)
        bare_cpu = (bare_site.bot.cpu_seconds() - bare_cpu) / len(crowd.clicks)
    if our_site.discord.seen["panel pictures"]:
        raise RuntimeError("the bot that was to draw nothing sent pictures")
    ours, bare = median(our_times), median(bare_times)
    print(
        f"A click without its picture: {ours * 1000:.1f} ms, against {bare * 1000:.1f} ms for the bare handler\n"
        f"  CPU, with the turn's posts: {our_cpu * 1000:.1f} ms against {bare_cpu * 1000:.1f} ms"
    )
    return [Target("a click against the bare one", ours / bare, 2)]
