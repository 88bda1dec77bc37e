"""A person's own clock, and their quiet hours on it."""

from datetime import UTC, date, datetime, tzinfo
from zoneinfo import ZoneInfo

from storage.people import PersonRow

_MINUTES_A_DAY = 24 * 60


def zone_of(person: PersonRow) -> tzinfo:
    return ZoneInfo(person.zone) if person.zone else UTC


def local_day(person: PersonRow, moment: float) -> date:
    return datetime.fromtimestamp(moment, zone_of(person)).date()


def next_awake(person: PersonRow, moment: float) -> float:
    """Return that moment, or the end of the quiet hours that it falls in."""
    length = (person.quiet_to - person.quiet_from) % _MINUTES_A_DAY
    zone = zone_of(person)
    while True:
        local = datetime.fromtimestamp(moment, zone)
        left = length - (local.hour * 60 + local.minute - person.quiet_from) % _MINUTES_A_DAY
        if left <= 0:
            return moment
        # Clocks change on a quarter hour, so these steps cannot jump over a change.
        moment = moment // 60 * 60 + 60 * min(left, 15 - local.minute % 15)
