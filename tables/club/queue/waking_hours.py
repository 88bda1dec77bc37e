"""When people are awake, on one clock for all of them."""

from datetime import datetime

from storage.people import PersonRow
from tables.durations import DAY, MINUTE
from tables.parsing.zones import zone_of

_STEP = 15 * MINUTE
_STEPS = range(DAY // _STEP)
_USUAL_NIGHT = (23 * 60, 7 * 60)
"""Someone who has a time zone but no quiet hours is taken to sleep between these minutes of their day."""

WakingHours = frozenset[int]
"""These are the quarters of an hour, counted from midnight UTC, in which someone is awake."""
ALWAYS: WakingHours = frozenset(_STEPS)


def waking_hours(person: PersonRow, now: float) -> WakingHours:
    """Someone of whose day nothing is known fits everybody."""
    if person.quiet_from != person.quiet_to:
        start, end = person.quiet_from * MINUTE, person.quiet_to * MINUTE
    elif person.zone:
        start, end = (minute * MINUTE for minute in _USUAL_NIGHT)
    else:
        return ALWAYS
    offset = datetime.fromtimestamp(now, zone_of(person)).utcoffset()
    assert offset is not None
    night = (end - start) % DAY
    return frozenset(step for step in _STEPS if (step * _STEP + offset.total_seconds() - start) % DAY >= night)


def overlap(one: WakingHours, other: WakingHours) -> float:
    """Return the share of the shorter day in which both are awake."""
    return len(one & other) / max(1, min(len(one), len(other)))
