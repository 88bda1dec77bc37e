"""Time zones by city, and quiet hours on the wall clock."""

import re
import unicodedata
from datetime import UTC, datetime, tzinfo
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from engine.wording import listed, quoted
from storage.people import PersonRow
from tables.table import Refused

# Large cities that give no zone its name.
_OTHER_CITIES = {
    "America/Los_Angeles": "San Francisco, Seattle, San Diego, Portland, Las Vegas",
    "America/Chicago": "Dallas, Houston, Austin, Minneapolis",
    "America/New_York": "Boston, Washington, Philadelphia, Atlanta, Miami",
    "America/Toronto": "Montreal, Ottawa",
    "America/Edmonton": "Calgary",
    "America/Sao_Paulo": "Rio de Janeiro",
    "Europe/London": "Manchester, Birmingham, Edinburgh, Glasgow, Cardiff",
    "Europe/Berlin": "Munich, Hamburg, Cologne, Frankfurt",
    "Europe/Madrid": "Barcelona",
    "Europe/Rome": "Milan",
    "Europe/Zurich": "Geneva",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai",
    "Asia/Shanghai": "Beijing, Shenzhen",
    "Asia/Tokyo": "Osaka",
    "Africa/Johannesburg": "Cape Town",
    "Pacific/Auckland": "Wellington",
}
_REGIONS = ("Africa", "America", "Antarctica", "Asia", "Atlantic", "Australia", "Europe", "Indian", "Pacific")
_MINUTES_A_DAY = 24 * 60


class City(NamedTuple):
    name: str
    zone: str


def _key(text: str) -> str:
    return re.sub(r"[^a-z0-9+]", "", unicodedata.normalize("NFKD", text).casefold())


@cache
def _cities() -> list[City]:
    """Return the cities by name. Among namesakes a shorter zone name comes first, so a zone is before its aliases."""
    zones = [zone for zone in available_timezones() if zone.split("/")[0] in _REGIONS]
    cities = [City("UTC", "UTC")]
    for zone in sorted(zones, key=len):
        cities.append(City(zone.rpartition("/")[2].replace("_", " "), zone))
    for zone, names in _OTHER_CITIES.items():
        cities.extend(City(name, zone) for name in names.split(", "))
    return sorted(cities, key=lambda city: city.name)


def find_cities(typed: str) -> list[City]:
    """Return the cities that match by name, or else by zone, or else by a near spelling."""
    key = _key(typed)
    matches = [city for city in _cities() if key in _key(city.name)]
    if not matches:
        matches = [city for city in _cities() if key in _key(city.zone)]
    if not matches:
        near = get_close_matches(key, [_key(city.name) for city in _cities()], cutoff=0.75)
        matches = [city for city in _cities() if _key(city.name) in near]
    return sorted(matches, key=lambda city: not _key(city.name).startswith(key))


def city_label(city: str, zone: str) -> str:
    return f"{city} ({zone})"


def read_zone(typed: str) -> str:
    key = _key(typed)
    for city, zone in _cities():
        if key in (_key(city), _key(zone), _key(city_label(city, zone))):
            return zone
    near = [city for city, _ in find_cities(typed)[:3]] if key else []
    hint = f"Did you mean {listed(near, 'or')}?" if near else "Type a large city near you, and pick from the list."
    raise Refused(f"I know no time zone called {quoted(typed)}. {hint}")


def zone_of(person: PersonRow) -> tzinfo:
    return ZoneInfo(person.zone) if person.zone else UTC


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
