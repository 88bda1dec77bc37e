"""The times that the world's clocks show at one moment, and the places that show each."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from babel import Locale

from tables.durations import DAY
from tables.parsing.clock_times import MIDNIGHT
from tables.parsing.zone_names import city_of, country_of_each_zone

# Where cities share a time, these lead in this order, and stand for the others of their country.
_LANDMARKS = """
    America/New_York America/Chicago America/Denver America/Los_Angeles America/Phoenix America/Anchorage
    America/Toronto America/Vancouver America/Edmonton America/Winnipeg America/Regina America/Halifax America/St_Johns
    America/Mexico_City America/Sao_Paulo America/Argentina/Buenos_Aires America/Bogota America/Lima America/Santiago
    America/Caracas America/Nuuk Atlantic/Azores Atlantic/Cape_Verde America/Noronha
    Europe/London Europe/Berlin Europe/Paris Europe/Madrid Europe/Dublin Europe/Lisbon Europe/Athens Europe/Kyiv
    Europe/Helsinki Europe/Moscow Europe/Istanbul Africa/Lagos Africa/Johannesburg Africa/Cairo Africa/Nairobi
    Africa/Accra Atlantic/Reykjavik Asia/Dubai Asia/Tehran Asia/Kabul Asia/Karachi Asia/Tashkent Asia/Kolkata
    Asia/Colombo Asia/Kathmandu Asia/Dhaka Asia/Yangon Asia/Bangkok Asia/Jakarta Asia/Shanghai Asia/Singapore
    Asia/Manila Asia/Tokyo Asia/Seoul Australia/Sydney Australia/Brisbane Australia/Adelaide Australia/Darwin
    Australia/Perth Pacific/Auckland Pacific/Honolulu Pacific/Fiji Pacific/Noumea Pacific/Pago_Pago
"""
_RANKS = {zone: rank for rank, zone in enumerate(_LANDMARKS.split())}
_DAYS_COMPARED = 366


class Place(NamedTuple):
    zone: str
    country: str
    shares_country: bool = False
    """Another place of its country shows the same time now, but will not all year."""

    @property
    def city(self) -> str:
        return city_of(self.zone)

    @property
    def label(self) -> str:
        return f"{self.country} ({self.city})" if self.shares_country else self.country


@cache
def _zones() -> list[ZoneInfo]:
    """Return the zone of every inhabited place, the best known first."""
    names = [zone for zone, country in country_of_each_zone().items() if country != "AQ"]
    return [ZoneInfo(name) for name in sorted(names, key=lambda name: _RANKS.get(name, len(_RANKS)))]


def _minutes_ahead(zone: ZoneInfo, moment: float) -> int:
    """Return how far the zone's clock is ahead of UTC. A clock shows no date, so this is less than a day."""
    local = datetime.fromtimestamp(moment, zone)
    return (local.hour * 60 + local.minute - int(moment // 60)) % MIDNIGHT


def zones_by_clock(now: float) -> dict[int, list[str]]:
    """Return the zones, the best known first, by the minutes that their clocks are now ahead of UTC."""
    clocks = defaultdict(list)
    for zone in _zones():
        clocks[_minutes_ahead(zone, now)].append(zone.key)
    return dict(clocks)


def landmarks(zones: list[str]) -> list[str]:
    """Return the well-known zones among these, or else the first."""
    return [zone for zone in zones if zone in _RANKS] or zones[:1]


def places_at(ahead: int, now: float) -> list[Place]:
    """Return each country with this clock, and once more for each part that changes its clocks on other days."""
    countries = Locale("en").territories
    kept: dict[object, Place] = {}
    for zone in zones_by_clock(now).get(ahead, []):
        country = countries[country_of_each_zone()[zone]]
        kept.setdefault((country, _offsets_for_a_year(zone, now)), Place(zone, country))
    parts = Counter(place.country for place in kept.values())
    return [place._replace(shares_country=parts[place.country] > 1) for place in kept.values()]


def changes_clocks(zone: str, now: float) -> bool:
    return len(set(_offsets_for_a_year(zone, now))) > 1


def _offsets_for_a_year(name: str, now: float) -> tuple[timedelta | None, ...]:
    zone = ZoneInfo(name)
    return tuple(datetime.fromtimestamp(now + day * DAY, zone).utcoffset() for day in range(_DAYS_COMPARED))
