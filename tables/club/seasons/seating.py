"""Seating a round, so that people meet new opponents and take turns at going first."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations, permutations
from random import Random

from tables.club.seasons.formats import Lineup, table_sizes

_MOST_SWAPS = 150
_SWAPS_AT_REST = 3
"""Someone who was just moved stays put for this many swaps, so that the search does not go round in a circle."""


class _History:
    def __init__(self, earlier: Sequence[Lineup]) -> None:
        self.meetings = Counter(pair for lineup in earlier for pair in permutations(lineup, 2))
        self.firsts = Counter(lineup[0] for lineup in earlier)
        self.lateness: Counter[int] = Counter()
        for lineup in earlier:
            self.lateness.update({entrant: seat for seat, entrant in enumerate(lineup)})

    def repeats(self, table: Sequence[int]) -> int:
        """Weigh the pairs who have met. A third meeting is worse than two second ones."""
        return sum(self.meetings.get(pair, 0) ** 2 for pair in combinations(table, 2))

    def fewest_firsts(self, table: Sequence[int]) -> int:
        return min(self.firsts.get(entrant, 0) for entrant in table)

    def in_seat_order(self, table: Sequence[int]) -> Lineup:
        """Whoever has gone first least often goes first. Those who have sat late come next."""
        first = min(table, key=lambda entrant: (self.firsts[entrant], -self.lateness[entrant]))
        others = [entrant for entrant in table if entrant != first]
        return (first, *sorted(others, key=lambda entrant: -self.lateness[entrant]))


def _deal(entrants: Sequence[int], sizes: Sequence[int], history: _History, chance: Random) -> list[list[int]]:
    """Give each table one of those whose turn it is to go first, and deal out the rest."""
    order = sorted(entrants)
    chance.shuffle(order)
    order.sort(key=lambda entrant: history.firsts[entrant])
    return [order[number :: len(sizes)] for number in range(len(sizes))]


def _swap_one(tables: list[list[int]], resting: Sequence[int], history: _History, chance: Random) -> list[int]:
    """Move someone from a table with a repeat by the best swap that keeps going first fair. Return who moved."""
    here = chance.choice([table for table in tables if history.repeats(table)])
    mover = chance.choice([one for one in here if any(history.meetings[one, other] for other in here)])
    staying = [entrant for entrant in here if entrant != mover]
    swaps = []
    for there in tables:
        if there is here:
            continue
        firsts = history.fewest_firsts(here) + history.fewest_firsts(there)
        repeats = history.repeats(here) + history.repeats(there)
        for other in there:
            new_here = [*staying, other]
            new_there = [mover if entrant == other else entrant for entrant in there]
            if other not in resting and history.fewest_firsts(new_here) + history.fewest_firsts(new_there) == firsts:
                change = history.repeats(new_here) + history.repeats(new_there) - repeats
                swaps.append((change, chance.random(), other, there))
    if not swaps:
        return []
    _, _, other, there = min(swaps)
    here[here.index(mover)] = other
    there[there.index(other)] = mover
    return [mover, other]


def seat_round(entrants: Sequence[int], seats: range, earlier: Sequence[Lineup], seed: int) -> list[Lineup]:
    """Seat each entrant once, given every table of the earlier rounds. The same arguments give the same tables.

    Those who have gone first least often go first. Within that, a short search keeps apart those who have met.
    """
    history = _History(earlier)
    chance = Random(f"{seed} {len(earlier)}")
    tables = _deal(entrants, table_sizes(len(entrants), seats), history, chance)
    best = [history.in_seat_order(table) for table in tables]
    fewest = sum(map(history.repeats, tables))
    moved: list[int] = []
    for _ in range(_MOST_SWAPS):
        if fewest == 0:
            break
        moved = [*moved, *_swap_one(tables, moved, history, chance)][-_SWAPS_AT_REST:]
        repeats = sum(map(history.repeats, tables))
        if repeats < fewest:
            best = [history.in_seat_order(table) for table in tables]
            fewest = repeats
    return best
