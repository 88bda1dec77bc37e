"""The time that a hint takes, on an idle bot and beside tables where hard computers play on without a pause."""

import asyncio
from random import Random
from statistics import median

from bench.load.clicking import seconds_to_answer, went_well
from bench.load.crowd import Seated
from bench.load.mix import ask_for_hint, lend_seat
from bench.load.part import Size, Target
from bench.load.site import Site, running_site
from engine.players import HARD

COMPUTER_TABLES = 30
HINTS = 12
_TABLES = 1_000
_SPARES = 400
_THINKING = "(SELECT DISTINCT table_id FROM seats WHERE computer != '' AND waiting_since IS NOT NULL)"


async def _time_hint(site: Site, player: Seated) -> float:
    interaction = await ask_for_hint(site, player)
    await asyncio.wait_for(interaction.answer, 60)
    if not went_well(interaction):
        raise RuntimeError(f"{player} was refused a hint")
    return seconds_to_answer(interaction)


async def _keep_computers_busy(site: Site, unused: list[Seated]) -> None:
    """Lend every seat at more tables, until enough are under way. The computers play each to its end."""
    while missing := max(0, COMPUTER_TABLES - site.count(_THINKING)):
        players = [unused.pop() for _ in range(missing)]
        seats = [player._replace(seat=seat) for player in players for seat in range(player.seats)]
        lent = [await lend_seat(site, seat, HARD) for seat in seats]
        await asyncio.wait_for(asyncio.gather(*(interaction.answer for interaction in lent)), 60)


async def measure(size: Size) -> list[Target]:
    crowd = await size.crowd(moves=0, rate=1, spares=_SPARES)
    # One person's computers queue together, and neighbouring tables have the same people.
    players = Random(0).sample(crowd.spares, _SPARES)
    asking, unused = players[:HINTS], players[HINTS:]
    # Each has a bot of its own, so that neither finds the other's pictures drawn.
    async with running_site(crowd, min(size.tables, _TABLES)) as site:
        alone = [await _time_hint(site, player) for player in asking]
    async with running_site(crowd, min(size.tables, _TABLES)) as site:
        beside = []
        for player in asking:
            await _keep_computers_busy(site, unused)
            beside.append(await _time_hint(site, player))
    print(
        f"A hint beside {COMPUTER_TABLES} computer tables: {median(beside):.2f} s (slowest {max(beside):.2f}), "
        f"against {median(alone):.2f} s (slowest {max(alone):.2f}) for the same {HINTS} on an idle bot"
    )
    return [Target(f"seconds for the slowest hint beside {COMPUTER_TABLES} computer tables", max(beside), 2)]
