"""Finding groups among those who wait. This stores nothing and has no clock of its own."""

from collections.abc import Mapping, Sequence
from math import inf
from typing import NamedTuple

from tables.club.queue.terms import Setup
from tables.club.queue.waking_hours import WakingHours, overlap
from tables.durations import HOUR


class Standard(NamedTuple):
    """A standard is what the queue asks of every two players in a group, once one of them has waited this long."""

    waited: float
    rating_gap: float
    overlap: float


STANDARDS = (
    Standard(waited=0, rating_gap=150, overlap=0.75),
    Standard(waited=HOUR, rating_gap=300, overlap=0.6),
    Standard(waited=4 * HOUR, rating_gap=600, overlap=0.4),
    Standard(waited=12 * HOUR, rating_gap=inf, overlap=0),
)


class Seeker(NamedTuple):
    user_id: int
    since: float
    setups: Sequence[Setup]
    """Of the tables of one size, the first is preferred."""
    ratings: Mapping[str, float]
    """Each competitive game among the setups has one."""
    awake: WakingHours


class Group(NamedTuple):
    setup: Setup
    user_ids: list[int]


def standard_at(since: float, now: float) -> Standard:
    reached = [standard for standard in STANDARDS if since + standard.waited <= now]
    return reached[-1] if reached else STANDARDS[0]


def find_groups(seekers: Sequence[Seeker], now: float) -> list[Group]:
    """Serve the longest wait first. Nobody is in two groups, and no group could be made of those who are left."""
    in_line = sorted(seekers, key=lambda seeker: seeker.since)
    takers: dict[Setup, dict[int, Seeker]] = {}
    for seeker in in_line:
        for setup in seeker.setups:
            takers.setdefault(setup, {})[seeker.user_id] = seeker

    groups = []
    served: set[int] = set()
    for first in in_line:
        if first.user_id in served:
            continue
        _strike_off(takers, first.user_id)
        if group := _group_for(first, takers, standard_at(first.since, now)):
            groups.append(group)
            served.update(group.user_ids)
            for user_id in group.user_ids:
                _strike_off(takers, user_id)
    return groups


def _strike_off(takers: Mapping[Setup, dict[int, Seeker]], user_id: int) -> None:
    for seekers in takers.values():
        seekers.pop(user_id, None)


def _group_for(first: Seeker, takers: Mapping[Setup, dict[int, Seeker]], standard: Standard) -> Group | None:
    """Return the largest table that can be filled, with those who are closest to the first."""
    for setup in sorted(first.setups, key=lambda setup: -setup.size):
        others = [other for other in takers[setup].values() if _fit(first, other, setup.game, standard)]
        others.sort(key=lambda other: _distance(first, other, setup.game))
        if players := _fill([first], others, setup, standard):
            return Group(setup, [player.user_id for player in players])
    return None


def _fill(seated: list[Seeker], others: list[Seeker], setup: Setup, standard: Standard) -> list[Seeker] | None:
    """Fill the table from the others, each of whom fits all who are seated."""
    if len(seated) == setup.size:
        return seated
    for index, newcomer in enumerate(others):
        rest = [other for other in others[index + 1 :] if _fit(newcomer, other, setup.game, standard)]
        if players := _fill([*seated, newcomer], rest, setup, standard):
            return players
    return None


def _rating_gap(one: Seeker, other: Seeker, game: str) -> float:
    if game not in one.ratings:
        return 0
    return abs(one.ratings[game] - other.ratings[game])


def _fit(one: Seeker, other: Seeker, game: str, standard: Standard) -> bool:
    return _rating_gap(one, other, game) <= standard.rating_gap and overlap(one.awake, other.awake) >= standard.overlap


def _distance(one: Seeker, other: Seeker, game: str) -> float:
    """Add up the two differences, each as a share of what the strictest standard allows."""
    strictest = STANDARDS[0]
    hours_apart = 1 - overlap(one.awake, other.awake)
    return _rating_gap(one, other, game) / strictest.rating_gap + hours_apart / (1 - strictest.overlap)
