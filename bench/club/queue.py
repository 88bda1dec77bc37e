"""How long people wait in the queue for a match, in a small server and a large one.

The matching is the bot's own, run whenever the bot would run it. The people are a model: each joins about once a week
while awake, on terms that never change, and everyone confirms. Whoever completes a table waits no time at all, and
is counted.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from math import inf
from random import Random
from statistics import median
from typing import NamedTuple

from games import CATALOG
from storage.people import PersonRow
from tables.club.queue.matching import STANDARDS, Group, Seeker, find_groups
from tables.club.queue.terms import PACES, SIZES, Terms
from tables.club.queue.waking_hours import waking_hours
from tables.durations import DAY, QUEUE_ENTRY_LASTS, WEEK, spoken
from tables.parsing.zones import next_awake

SERVERS = {10: 100, 200: 5}
"""This many servers of each size are simulated, which makes 1,000 people of each."""
WEEKS = 12
START = 1_800_000_000.0
ZONES = ("America/Los_Angeles", "America/New_York", "Europe/London", "Europe/Berlin", "Australia/Sydney")
RATING_SPREAD = 200
_NOBODY = -1


class Player(NamedTuple):
    settings: PersonRow
    terms: Terms
    ratings: dict[str, float]


def _player(user_id: int, random: Random, is_choosy: bool) -> Player:
    """A choosy player names one or two of each: games, numbers of players and paces."""
    settings = PersonRow(user_id=user_id, zone=random.choice(ZONES), quiet_from=23 * 60, quiet_to=7 * 60)
    terms = Terms()
    if is_choosy:
        terms = Terms(
            tuple(random.sample(list(CATALOG), random.randint(1, 2))),
            tuple(random.sample(SIZES, random.randint(1, 2))),
            tuple(random.sample(PACES, random.randint(1, 2))),
        )
    ratings = {key: random.gauss(1000, RATING_SPREAD) for key, game in CATALOG.items() if not game.cooperative}
    return Player(settings, terms, ratings)


def _arrivals(player: Player, random: Random) -> Iterator[tuple[float, int]]:
    """Yield the player's visits. A third of those drawn fall at night and are dropped, so more are drawn."""
    moment = START
    while (moment := moment + random.expovariate(1.5 / WEEK)) < START + (WEEKS + 1) * WEEK:
        if next_awake(player.settings, moment) == moment:
            yield moment, player.settings.user_id


class Outcome(NamedTuple):
    waits: list[float]
    """The wait of an entry that expired is infinite."""
    wrong_matches: int


def _is_sound(group: Group, players: list[Player]) -> bool:
    """Return whether the table is full, with nobody at it twice or against their terms."""
    game, size, pace = group.setup
    if len(group.user_ids) != size or len(set(group.user_ids)) != size:
        return False
    for user_id in group.user_ids:
        games, sizes, paces = players[user_id].terms
        if (games and game not in games) or (sizes and size not in sizes) or (paces and pace not in paces):
            return False
    return True


def simulate_a_server(size: int, choosy_share: float, seed: int) -> Outcome:
    """A further week is run, so that the last entries can run out."""
    random = Random(seed)
    players = [_player(user_id, random, random.random() < choosy_share) for user_id in range(size)]
    events = [arrival for player in players for arrival in _arrivals(player, random)]
    heapify(events)
    waiting: dict[int, Seeker] = {}
    waits: dict[tuple[int, float], float] = {}
    wrong_matches = 0
    while events:
        now, user_id = heappop(events)
        waiting = {key: seeker for key, seeker in waiting.items() if seeker.since + QUEUE_ENTRY_LASTS > now}
        if user_id != _NOBODY and user_id not in waiting:
            settings, terms, ratings = players[user_id]
            waiting[user_id] = Seeker(user_id, now, terms.setups(DAY), ratings, waking_hours(settings, now))
            waits[user_id, now] = inf
            for standard in STANDARDS[1:]:
                heappush(events, (now + standard.waited, _NOBODY))
        for group in find_groups(list(waiting.values()), now):
            if not _is_sound(group, players) or not waiting.keys() >= set(group.user_ids):
                wrong_matches += 1
                continue
            for matched in group.user_ids:
                since = waiting.pop(matched).since
                waits[matched, since] = now - since
    return Outcome([wait for (_, since), wait in waits.items() if since < START + WEEKS * WEEK], wrong_matches)


def report() -> list[str]:
    """Print the waits, which have no target. The only miss is a match that should not have been made."""
    misses = []
    for size, servers in SERVERS.items():
        for who, choosy_share in (("all take any game", 0.0), ("half are choosy", 0.5), ("all are choosy", 1.0)):
            outcomes = [simulate_a_server(size, choosy_share, seed) for seed in range(servers)]
            waits = [wait for outcome in outcomes for wait in outcome.waits]
            middle = median(waits)
            words = "none" if middle == inf else spoken(middle, 2)
            within_a_day = sum(wait <= DAY for wait in waits) / len(waits)
            print(
                f"Queue, {size} players, {who}: median wait {words}, {within_a_day:.0%} matched within a day, "
                f"{waits.count(inf) / len(waits):.0%} expired, of {len(waits):,} entries"
            )
            if wrong := sum(outcome.wrong_matches for outcome in outcomes):
                misses.append(f"{wrong} matches break terms or use an entry twice, in servers of {size} where {who}")
    return misses
