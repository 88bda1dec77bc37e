"""Time zones by city, common name, country and offset. The names come from tzdata and from Babel's copy of CLDR."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from engine.wording import listed, quoted
from tables.parsing.readings import LONGEST_TIME, Reading, Unclear, tidy
from tables.refusals import Refused

# Large cities that give no zone its name.
_OTHER_CITIES = {
    "America/Los_Angeles": "San Francisco, Seattle, San Diego, Portland, Las Vegas",
    "America/Chicago": "Dallas, Houston, Austin, Minneapolis",
    "America/New_York": "Boston, Washington, Philadelphia, Atlanta, Miami",
    "America/Toronto": "Montreal, Ottawa",
    "America/Edmonton": "Calgary",
    "America/Mexico_City": "Guadalajara",
    "America/Sao_Paulo": "Rio de Janeiro",
    "Europe/London": "Manchester, Birmingham, Edinburgh, Glasgow, Cardiff",
    "Europe/Berlin": "Munich, Hamburg, Cologne, Frankfurt",
    "Europe/Kyiv": "Kharkiv, Lviv",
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
# Many zones share a name such as EST. These are the ones that people mean by it, and they lead every list.
_BEST_KNOWN = (
    *("America/New_York", "America/Chicago", "America/Denver", "America/Phoenix", "America/Los_Angeles"),
    *("America/Anchorage", "Pacific/Honolulu", "America/Halifax", "America/St_Johns", "America/Sao_Paulo"),
    *("Europe/London", "UTC", "Europe/Berlin", "Europe/Athens", "Europe/Moscow", "Europe/Lisbon", "Asia/Kolkata"),
    *("Europe/Dublin", "Asia/Jerusalem", "Asia/Shanghai", "Asia/Tokyo", "Africa/Johannesburg", "Pacific/Auckland"),
    *("Australia/Sydney", "Australia/Brisbane", "Australia/Adelaide", "Australia/Darwin", "Australia/Perth"),
)
# These are everyday names that neither library has.
_OTHER_COUNTRY_NAMES = {
    "US": ("US", "USA", "America", "United States of America", "Georgia"),
    "GB": ("UK", "GB", "Britain", "Great Britain", "England", "Scotland", "Wales", "Northern Ireland"),
    "NL": ("Holland", "The Netherlands"),
    "AE": ("UAE",),
    "KR": ("Korea",),
    "NZ": ("NZ",),
}
_OTHER_CLOCK_NAMES = {
    "UTC": ("GMT", "Greenwich Mean Time"),
    "America/Sao_Paulo": ("BRT",),
    "America/Argentina/Buenos_Aires": ("ART",),
    "Asia/Bangkok": ("ICT",),
    "Asia/Kuala_Lumpur": ("MYT",),
    "Asia/Manila": ("PHT",),
    "Asia/Singapore": ("SGT",),
}
# The database carries each zone's latest rules forward, so a far winter and summer show the clock that it keeps.
_SEASONS = (datetime(2100, 1, 15, tzinfo=UTC), datetime(2100, 7, 15, tzinfo=UTC))
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?(\d{1,2})(?::?([0-5]\d))?")


class Name(NamedTuple):
    name: str
    zone: str

    @property
    def label(self) -> str:
        title = zone_title(self.zone)
        return title if title == self.name else f"{self.name} ({title})"


def _key(text: str) -> str:
    return re.sub(r"[^a-z0-9+]", "", unicodedata.normalize("NFKD", text).casefold())


def city_of(zone: str) -> str:
    return zone_title(zone).rpartition("/")[2].replace("_", " ")


def zone_title(zone: str) -> str:
    """Return the zone's name, but a fixed offset as people write it. The database reverses its sign."""
    if fixed := re.fullmatch(r"Etc/GMT([+-]\d+)", zone):
        return f"UTC{-int(fixed[1]):+}"
    return zone


@cache
def _all_zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone)


@cache
def _cities() -> list[Name]:
    """Return the cities by name. Among namesakes a shorter zone name comes first, so a zone is before its aliases."""
    zones = [zone for zone in _all_zones() if zone.split("/")[0] in _REGIONS]
    cities = [Name("UTC", "UTC")]
    cities += [Name(city_of(zone), zone) for zone in sorted(zones, key=len)]
    for zone, names in _OTHER_CITIES.items():
        cities.extend(Name(name, zone) for name in names.split(", "))
    return sorted(cities, key=lambda city: city.name)


def _tzdata_rows(table: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(table).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]


@cache
def country_of_each_zone() -> dict[str, str]:
    return {row[2]: row[0] for row in _tzdata_rows("zone.tab")}


@cache
def _countries() -> list[Name]:
    territories = Locale("en").territories
    database_names = {row[0]: row[1] for row in _tzdata_rows("iso3166.tab")}
    countries = []
    for zone, code in country_of_each_zone().items():
        names = [territories.get(code, code), database_names[code], *_OTHER_COUNTRY_NAMES.get(code, ())]
        countries += [Name(name, zone) for name in dict.fromkeys(names)]
    return countries


@cache
def _clock_names() -> list[Name]:
    names = [Name(name, zone) for zone in country_of_each_zone() for name in _names_of_clock(zone)]
    for zone, others in _OTHER_CLOCK_NAMES.items():
        names += [Name(name, zone) for name in others]
    return names


def _names_of_clock(zone: str) -> Iterator[str]:
    """Yield names such as EST, ET and Eastern Time."""
    yield from (name for name in abbreviations(ZoneInfo(zone)) if name.isalpha())
    english = Locale("en")
    # CLDR files a zone that was renamed under its first name.
    for filed_as in (zone, *_former_names()[zone]):
        shared = english.meta_zones.get(get_global("meta_zones").get(filed_as), {})
        for names in (shared, english.time_zones.get(filed_as, {})):
            for width in ("short", "long"):
                yield from names.get(width, {}).values()


@cache
def _former_names() -> defaultdict[str, list[str]]:
    former = defaultdict(list)
    for alias, zone in get_global("zone_aliases").items():
        former[zone].append(alias)
    return former


@cache
def _by_key() -> tuple[dict[str, str], defaultdict[str, list[str]], defaultdict[str, list[str]]]:
    """Return the zone of each city, the zones of each country, and the zones of each clock's name."""
    cities: dict[str, str] = {}
    for city in _cities():
        cities.setdefault(_key(city.name), city.zone)
    for zone in _all_zones():
        cities.setdefault(_key(zone), zone)
    countries, clocks = defaultdict(list), defaultdict(list)
    for name, zone in _countries():
        countries[_key(name)].append(zone)
    for name, zone in _clock_names():
        clocks[_key(name).removesuffix("time")].append(zone)
    return cities, countries, clocks


def abbreviations(zone: tzinfo) -> dict[str, timedelta]:
    """Return the offset that each of a zone's abbreviations stands for."""
    seasons = [moment.astimezone(zone) for moment in _SEASONS]
    return {local.tzname() or "": local.utcoffset() or timedelta() for local in seasons}


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    return tuple(moment.astimezone(ZoneInfo(zone)).utcoffset() for moment in _SEASONS)


def _rank(zone: str) -> tuple[int, bool]:
    place = _BEST_KNOWN.index(zone) if zone in _BEST_KNOWN else len(_BEST_KNOWN)
    return place, zone not in _OTHER_CITIES


def _one_for_each_clock(zones: Iterable[str]) -> list[str]:
    kept: dict[tuple[timedelta | None, ...], str] = {}
    for zone in sorted(zones, key=_rank):
        kept.setdefault(_offsets(zone), zone)
    return list(kept.values())


def zones_named(text: str) -> list[str]:
    """Return the zone that the text names, or one for each clock if it may mean several."""
    cities, countries, clocks = _by_key()
    key = _key(text)
    short_key = key.removesuffix("zone").removesuffix("time")
    if key in cities:
        return [cities[key]]
    if key in countries:
        return _one_for_each_clock(countries[key])
    if short_key in clocks:
        best_known = [zone for zone in clocks[short_key] if zone in _BEST_KNOWN]
        return _one_for_each_clock(best_known or clocks[short_key])
    if short_key != key:
        return zones_named(short_key)
    return []


def fixed_offset(text: str) -> timezone | None:
    """Read tidy text such as "utc+2" or "-05:00"."""
    parts = _OFFSET.fullmatch(text)
    if not parts or int(parts[2]) > 14:
        return None
    offset = timedelta(hours=int(parts[2]), minutes=int(parts[3] or 0))
    return timezone(-offset if parts[1] == "-" else offset)


def _zones_at(offset: timezone) -> list[str]:
    """Return a zone that keeps the offset all year if there is one, and else those that have it for a season."""
    ahead = offset.utcoffset(None)
    hours, rest = divmod(ahead, timedelta(hours=1))
    if not ahead:
        return ["UTC"]
    if not rest and hours >= -12:
        return [f"Etc/GMT{-hours:+}"]
    return _one_for_each_clock(zone for zone in country_of_each_zone() if ahead in _offsets(zone))


def read_zone(typed: str) -> str:
    text = tidy(typed)
    # A suggestion's label ends with its zone, in brackets.
    if label := re.fullmatch(r".+ \((.+/.+|utc.*)\)", text):
        text = label[1]
    offset = fixed_offset(text)
    zones = _zones_at(offset) if offset else zones_named(text)
    if len(zones) == 1:
        return zones[0]
    if zones:
        raise Unclear("zone", typed, [Reading(city_of(zone), zone) for zone in zones])
    unknown = f"I know no time zone called {quoted(typed)}."
    near = _names_like(text)[:3] if _key(text) else []
    if not near:
        raise Refused(f"{unknown} Type a large city near you, your country, or an offset such as UTC+2.")
    readings = [Reading(name.label, name.zone) for name in near]
    names = listed(dict.fromkeys(name for name, _ in near), "or")
    raise Unclear("zone", typed, readings, f"{unknown} Did you mean {names}?")


def find_zones(typed: str, now: float) -> list[Name]:
    """Return what the text names exactly, or else what it could be the start of."""
    text = tidy(typed[:LONGEST_TIME])
    if not text:
        return [Name(city_of(zone), zone) for zone in _BEST_KNOWN]
    if offset := fixed_offset(text):
        ahead = offset.utcoffset(None)
        places = [zone for zone in country_of_each_zone() if _offset_at(now, zone) == ahead]
        zones = dict.fromkeys([*_zones_at(offset), *_one_for_each_clock(places)])
        return [Name(city_of(zone), zone) for zone in zones]
    exact = [Name(city_of(zone), zone) for zone in zones_named(text)]
    if not exact:
        return _names_like(text)
    begun = [city for city in _cities() if _key(city.name).startswith(_key(text))]
    # A city is listed under its own name, but EST must not bring up Estonia.
    if any(_key(city.name) == _key(text) for city in begun):
        return begun
    return exact


def _offset_at(moment: float, zone: str) -> timedelta | None:
    return datetime.fromtimestamp(moment, ZoneInfo(zone)).utcoffset()


@cache
def _keyed_names() -> list[tuple[str, Name]]:
    """Return the cities, and then the countries and the clocks with one zone for each clock that they may mean."""
    names = list(_cities())
    for name in dict.fromkeys(name for name, _ in [*_countries(), *_clock_names()]):
        names += [Name(name, zone) for zone in zones_named(name)]
    return [(_key(name.name), name) for name in dict.fromkeys(names)]


def _names_like(text: str) -> list[Name]:
    """Return the names that begin with the text, or else hold it, or else are in such a zone or spelled nearly so."""
    wanted = _key(text)
    names = _keyed_names()
    matches = [name for key, name in names if key.startswith(wanted)]
    matches.sort(key=lambda name: _rank(name.zone))
    if not matches:
        matches = [name for key, name in names if wanted in key]
    if not matches:
        matches = [city for city in _cities() if wanted in _key(city.zone)]
    if not matches:
        near = get_close_matches(wanted, {key for key, _ in names}, cutoff=0.75)
        matches = [name for spelling in near for key, name in names if key == spelling]
    return matches
