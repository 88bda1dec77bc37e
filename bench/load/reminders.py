"""Moves at a steady rate while a reminder is due at every idle table."""

import time

from bench.load.clicking import click_steadily, percentile_99, report, warm_up
from bench.load.part import Size, Target
from bench.load.site import running_site
from bench.stand_in.party import rows
from bench.stand_in.process import until

RATE = 25
SECONDS = 20


async def measure(size: Size) -> list[Target]:
    rate = size.rate or RATE
    crowd = await size.crowd(rate * (size.seconds or SECONDS), rate)
    last_played = max(click.player.table for click in crowd.clicks)
    async with running_site(crowd, size.tables) as site:
        await warm_up(site)
        first_at_each = "SELECT table_id, min(user_id) FROM timers WHERE kind = 'turn' AND table_id > ? GROUP BY 1"
        sql = f"UPDATE timers SET due = ? WHERE kind = 'turn' AND (table_id, user_id) IN ({first_at_each})"
        rows(site.folder, sql, time.time(), last_played)
        due = len(rows(site.folder, first_at_each, last_played))
        # The bot sleeps until the next timer that it knows of, and looks again when its connection comes back.
        await site.discord.gateway.drop()
        await until(lambda: site.discord.gateway.seen["resume"] >= site.discord.gateway.shards, seconds=30)
        figures = await click_steadily(site, crowd.clicks, rate)
    report(f"With {due:,} reminders due at once", figures)
    sent = sum(len(messages) for thread, messages in site.discord.messages.items() if thread > last_played)
    print(f"  {sent:,} reminders went out meanwhile")
    return [
        Target("runs in which no reminder went out", not sent, 0),
        Target("moves among reminders that were not played", figures.moves - figures.played, 0),
        Target("seconds to acknowledge among reminders", percentile_99(figures.acknowledge_times), 1),
        Target("seconds to the turn's post among reminders", percentile_99(figures.turn_post_times), 5),
    ]
