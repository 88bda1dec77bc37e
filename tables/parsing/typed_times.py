"""Times as people type them. dateparser reads them; this refuses what it would only guess at."""

import calendar
import re
from datetime import UTC, datetime, timedelta, tzinfo
from typing import NamedTuple

import dateparser

from engine.wording import quoted
from tables.durations import QUICKEST_PACE, SLOWEST_PACE, spoken
from tables.table import Refused

_LONGEST = 60
_ANY_DAY = datetime(2001, 1, 1, tzinfo=UTC)
_NUMERIC_DATE = re.compile(r"(?<![\d/.:-])(\d{1,2})([/.-])(\d{1,2})(?:\2(\d{4}|\d{2}))?\.?(?![\d/:-])(?!\s*[ap]m)")
_RANGE = re.compile(r"(?:from\s+)?(.+?)\s*(?:[-‐‑‒–—−~]|\bto\b|\buntil\b|\btill\b)\s*(.+)")
_CLOCK = re.compile(r"(\d{1,2})(?:[:.h]?(\d{2})|h)?\s*(?:([ap])\.?m?\.?)?|noon|midnight")


def _tidy(text: str) -> str:
    if len(text) > _LONGEST:
        raise Refused(f"{quoted(text)} is too long to be a time.")
    return " ".join(text.casefold().split())


def _parse(text: str, base: datetime, *parsers: str, prefer: str = "future") -> datetime | None:
    settings = {"RELATIVE_BASE": base.replace(tzinfo=None), "PREFER_DATES_FROM": prefer, "PARSERS": list(parsers)}
    # A month named alone means its first day. That setting would also move "1 month" there.
    settings |= {"PREFER_DAY_OF_MONTH": "current" if "month" in text else "first", "TIMEZONE": "UTC"}
    try:
        parsed: datetime | None = dateparser.parse(text, languages=["en"], settings=settings)
    except (OverflowError, ValueError):
        return None
    return parsed


def _span(text: str) -> float | None:
    if text.startswith("-") or not re.search(r"\d\s*[a-z]|\b(an?|one|two|three|four|five|six) ", text):
        return None
    parsed = _parse(re.sub(r"^(every|for) ", "", text), _ANY_DAY, "relative-time")
    return (parsed.replace(tzinfo=UTC) - _ANY_DAY).total_seconds() if parsed else None


def read_pace(text: str) -> float:
    seconds = _span(_tidy(text))
    if seconds is None:
        raise Refused(f"I cannot read {quoted(text)} as a length of time. Give it with a unit: 12h, 2 days or 1d 6h.")
    if not QUICKEST_PACE <= seconds <= SLOWEST_PACE:
        raise Refused(f"A pace is from {spoken(QUICKEST_PACE)} to {spoken(SLOWEST_PACE)}, and {quoted(text)} is not.")
    return seconds


def _spell_date(date: re.Match[str]) -> str:
    """Write a numeric date with its month's name, and refuse one that reads two ways."""
    first, second = int(date[1]), int(date[3])
    year = date[4] or ""
    if len(year) == 2:
        year = f"20{year}"
    readings = []
    for day, month in dict.fromkeys([(first, second), (second, first)]):
        if 1 <= month <= 12 and 1 <= day <= 31:
            readings.append(f"{day} {calendar.month_name[month]} {year}".strip())
    if len(readings) > 1:
        raise Refused(f"Does {quoted(date[0])} mean {readings[0]} or {readings[1]}? Type it with the month's name.")
    return readings[0] if readings else date[0]


def read_moment(text: str, now: float, zone: tzinfo) -> float:
    """Read a length of time from now, or a day or time on the reader's own calendar. A day begins at midnight."""
    tidy = re.sub(r"^(until|till) ", "", _tidy(text))
    local = datetime.fromtimestamp(now, zone)
    seconds = _span(tidy)
    if seconds is not None and not re.search("month|year|tomorrow|today", tidy):
        return now + seconds
    if re.fullmatch(r"\d{1,4}", tidy):
        raise Refused(f"{quoted(text)} of what? Try {tidy} days, or a date such as 3 Jan.")
    tidy = _NUMERIC_DATE.sub(_spell_date, tidy)
    base = local.replace(hour=0, minute=0, second=0, microsecond=0) if tidy == "tomorrow" else local
    parsed = _parse(tidy, base, "relative-time", "absolute-time")
    if not parsed:
        raise Refused(f"I cannot read {quoted(text)} as a time. Try 2 days, friday, 3 Jan or 2027-01-03.")
    moment = parsed if parsed.tzinfo else parsed.replace(tzinfo=zone)
    if moment <= local and _CLOCK.fullmatch(tidy):
        moment += timedelta(days=1)
    return moment.timestamp()


def read_past_day(text: str, today: datetime) -> str:
    """Return the day as an ISO date."""
    tidy = _NUMERIC_DATE.sub(_spell_date, _tidy(text))
    parsed = None if tidy.isdecimal() else _parse(tidy, today, "relative-time", "absolute-time", prefer="past")
    if not parsed:
        raise Refused(f"I cannot read {quoted(text)} as a date. Try yesterday, 3 Jan or 2026-01-03.")
    # A day's grace, for a player whose time zone is not set.
    if parsed.date() > today.date() + timedelta(days=1):
        raise Refused(f"{quoted(text)} has not come yet.")
    return parsed.date().isoformat()


class _TimeOfDay(NamedTuple):
    minutes: int
    """The minutes are counted from midnight."""
    unambiguous: bool


def _read_time_of_day(text: str, whole: str) -> _TimeOfDay:
    parts = _CLOCK.fullmatch(text)
    if not parts:
        raise Refused(f"I cannot read {quoted(whole)} as quiet hours. Try 10pm-7am or 22:00-07:00.")
    hour, minute, half = parts.groups()
    spelled = text
    if hour:
        spelled = f"{'0' if hour == '24' else hour}:{minute or '00'}"
    if half:
        spelled += f" {half}m"
    parsed = _parse(spelled, _ANY_DAY, "relative-time", "absolute-time")
    if not parsed or (half and int(hour) > 12):
        raise Refused(f"{quoted(text)} is not a time of day.")
    unambiguous = not hour or half is not None or hour.startswith("0") or int(hour) > 12
    return _TimeOfDay(parsed.hour * 60 + parsed.minute, unambiguous)


def read_quiet_hours(text: str) -> tuple[int, int]:
    """Return the start and the end, in minutes after midnight."""
    ends = _RANGE.fullmatch(_tidy(text))
    if not ends:
        raise Refused(f"Quiet hours need a start and an end, such as 10pm-7am. I got {quoted(text)}.")
    start = _read_time_of_day(ends[1], text)
    end = _read_time_of_day(ends[2], text)
    if not start.unambiguous and (":" not in ends[1] or "m" in ends[2]):
        raise Refused(f"Is {quoted(ends[1])} in the morning or the evening? Try 10pm-7am or 22:00-07:00.")
    if start.minutes == end.minutes:
        raise Refused("Quiet hours cannot last all day. To have no reminders, set your pace to never.")
    return start.minutes, end.minutes
