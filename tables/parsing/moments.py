"""Moments in tidy text: a day, a time of day, or both, with or without a zone after them."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from tables.parsing.clock_times import time_of_day, times_meant
from tables.parsing.days import Outlook, days_meant
from tables.parsing.zone_names import abbreviations, fixed_offset, zones_named

# In this order, these part the day, the time and the zone with spaces.
_REWRITES = (
    (r"^(\d{4}-\d\d-\d\d)[t ](\d\d:[\d:.]+)([+-]\d\d)", r"\1 \2 utc\3"),
    (r"^(\d{4}-\d\d-\d\d)t(?=\d)", r"\1 "),
    (r"(:\d\d|\d ?[ap]m) ?(\+\d|-\d{4}$)", r"\1 utc\2"),
    (r"(?<=\d)z$", " utc"),
    (r"(\d\d:\d\d:\d\d) (\d{4})$", r"\2 \1"),
    (r"^([a-z]+)(?=\d)", r"\1 "),
    (r"@", " at "),
    (r"\btonight\b", "today night"),
    (r"\blast night\b", "yesterday night"),
    (r"\bthis (morning|afternoon|evening)\b", r"today \1"),
    (r"[()]| - ", " "),
)
_MOST_WORDS_IN_A_ZONE = 5


class Phrase(NamedTuple):
    """A phrase is one way to divide the text."""

    day: str
    clock: str
    zone: str


def phrases(text: str, outlook: Outlook) -> list[Phrase]:
    """Return the ways to divide the text that make sense of each part, giving the zone as few words as will do."""
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    words = text.split()
    for zone_words in range(min(len(words), _MOST_WORDS_IN_A_ZONE + 1)):
        cut = len(words) - zone_words
        zone = " ".join(words[cut:]).removeprefix("in ")
        found = [Phrase(day, clock, zone) for day, clock in _days_and_clocks(words[:cut], outlook)]
        if found and (not zone or _clocks_named(zone, UTC)):
            return found
    return []


def _days_and_clocks(words: list[str], outlook: Outlook) -> Iterator[tuple[str, str]]:
    whole = " ".join(words)
    if days_meant(whole, outlook):
        yield whole, ""
    elif _is_clock(whole, day=""):
        yield "", whole
    for cut in range(1, len(words)):
        head, tail = " ".join(words[:cut]), " ".join(words[cut:])
        for day, clock in ((head, tail), (tail, head)):
            if _is_clock(clock, day) and days_meant(day, outlook):
                yield day, clock


def _is_clock(text: str, day: str) -> bool:
    """A bare number is an hour only beside a day that has no number of its own, and 2027 is never a time."""
    if text.isdecimal() and (len(text) > 2 or not day or re.search(r"\d", day)):
        return False
    return bool(times_meant(text, bool(day)))


def _clocks_named(text: str, own: tzinfo) -> list[tzinfo]:
    """Return the clocks that a zone's name may mean. To someone whose own clock has that name, it is theirs."""
    if text in ("utc", "gmt"):
        return [UTC]
    if not text or text.upper() in abbreviations(own):
        return [own]
    if offset := fixed_offset(text):
        # After a time, "-7" is more likely the end of a range.
        return [] if text.startswith("-") else [offset]
    return [ZoneInfo(zone) for zone in zones_named(text)]


def moments_meant(phrase: Phrase, now: datetime) -> list[datetime]:
    """Return each moment that a phrase may mean, on the clock that it names. A day begins at midnight."""
    assert now.tzinfo
    moments = []
    for zone in _clocks_named(phrase.zone, now.tzinfo):
        for moment in _on_clock(phrase, zone, now):
            moments.append(moment)
            # PST in July is either the clock on the wall or the winter's offset.
            offset = abbreviations(zone).get(phrase.zone.upper())
            if offset is not None and zone is not now.tzinfo:
                moments.append(moment.replace(tzinfo=timezone(offset, phrase.zone.upper())))
    return moments


def _on_clock(phrase: Phrase, zone: tzinfo, now: datetime) -> list[datetime]:
    today = now.date()
    tomorrow = today + timedelta(days=1)
    if not phrase.clock:
        return [datetime.combine(day, time(), zone) for day in days_meant(phrase.day, Outlook(today, tomorrow, 1))]
    times = times_meant(phrase.clock, bool(phrase.day))
    if not phrase.day:
        return _next_times(phrase.clock, times, zone, now)
    later_today = any(_is_after(_at(today, minutes, zone)[-1], now) for minutes in times)
    days = days_meant(phrase.day, Outlook(today, today if later_today else tomorrow, 1))
    moments = [moment for day in days for minutes in times for moment in _at(day, minutes, zone)]
    if len(days) > 1:
        return moments
    return [moment for moment in moments if _is_after(moment, now)] or moments[:1]


def _next_times(text: str, times: list[int], zone: tzinfo, now: datetime) -> list[datetime]:
    """Return when the clock next shows each time. 9:30 is read as written, unless 21:30 comes sooner."""
    days = [now.astimezone(zone).date() + timedelta(days=number) for number in (-1, 0, 1)]
    coming = []
    for minutes in times:
        by_day = ([moment for moment in _at(day, minutes, zone) if _is_after(moment, now)] for day in days)
        coming.append(next(moments for moments in by_day if moments))
    written = time_of_day(text.removeprefix("at "))
    if written and written.has_minutes and _is_after(coming[-1][0], coming[0][0]):
        return coming[0]
    return sorted((moment for moments in coming for moment in moments), key=datetime.timestamp)


def _at(day: date, minutes: int, zone: tzinfo) -> list[datetime]:
    """Return both moments that a time may mean. They differ only in the hour that a clock change skips or repeats."""
    wall = datetime.combine(day, time(), zone) + timedelta(minutes=minutes)
    instants = sorted({wall.replace(fold=fold).timestamp() for fold in (0, 1)})
    return [datetime.fromtimestamp(instant, zone) for instant in instants]


def _is_after(moment: datetime, other: datetime) -> bool:
    # Two times in one zone compare by the wall clock, which is wrong in the hour that repeats.
    return moment.timestamp() > other.timestamp()
