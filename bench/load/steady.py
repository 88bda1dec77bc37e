"""The whole mix at a steady rate."""

from bench.load.capacity import report_capacity
from bench.load.clicking import click_steadily, percentile_99, report, seconds_to_answer, warm_up, went_well
from bench.load.mix import Mix, spares_for
from bench.load.part import Size, Target
from bench.load.site import running_site

RATE = 50
SECONDS = 300


async def measure(size: Size) -> list[Target]:
    rate = size.rate or RATE
    moves = rate * (size.seconds or SECONDS)
    async with running_site(await size.crowd(moves, rate, spares_for(moves)), size.tables) as site:
        await warm_up(site)
        mix = Mix(site)
        figures = await click_steadily(site, site.crowd.clicks, rate, mix)
    report(f"{rate} moves a second {'hold' if figures.holds else 'do not hold'}", figures)
    failed = 0
    for kind, sent in mix.sent.items():
        answered = sum(went_well(interaction) for interaction in sent)
        failed += len(sent) - answered
        seconds = percentile_99([seconds_to_answer(interaction) for interaction in sent])
        print(f"  {kind.capitalize()}: {answered} of {len(sent)} answered, 99th percentile {seconds:.2f} s")
    report_capacity(site.crowd, figures)
    return [
        Target(f"runs at {rate} moves a second that do not hold", not figures.holds, 0),
        Target("other requests that failed", failed, 0),
        Target("seconds to acknowledge", percentile_99(figures.acknowledge_times), 0.5),
        Target("seconds to the panel", percentile_99(figures.panel_times), 2),
        Target("seconds to the turn's post", percentile_99(figures.turn_post_times), 5),
        Target("MB", max(figures.megabytes), 500),
        Target("per cent more memory in the last quarter than the second", figures.memory_growth, 5),
    ]
