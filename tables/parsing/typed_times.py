"""Paces, moments and past days as people type them. Each is read exactly, or asked about, or refused."""

import math
import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from engine.wording import listed, quoted
from tables.durations import QUICKEST_PACE, SLOWEST_PACE, spoken
from tables.parsing.days import Outlook, days_meant, whole_month
from tables.parsing.lengths import Length, add_months, exact_length, likely_lengths
from tables.parsing.moments import moments_meant, phrases
from tables.parsing.readings import Reading, Unclear, tidy
from tables.parsing.zone_names import city_of
from tables.refusals import Refused

_ONE_DAY = timedelta(days=1)
_SOON = timedelta(days=31)
_OFF_THE_CALENDAR = (OverflowError, ValueError)


def read_pace(text: str) -> float:
    """Return the pace in seconds."""
    words = re.sub(r"^\d+:\d\d$", r"\g<0>h", tidy(text))
    exact = exact_length(words)
    lengths = [exact] if exact else likely_lengths(words)
    if not lengths:
        raise Refused(f"I cannot read {quoted(text)} as a length of time. Give it with a unit: 12h, 2 days or 1d 6h.")
    allowed = [seconds for seconds, months in lengths if not months and QUICKEST_PACE <= seconds <= SLOWEST_PACE]
    if not allowed and not exact:
        raise Refused(f"Give {quoted(text)} with a unit, from {spoken(QUICKEST_PACE)} to {spoken(SLOWEST_PACE)}.")
    if not allowed:
        raise Refused(f"A pace is from {spoken(QUICKEST_PACE)} to {spoken(SLOWEST_PACE)}, and {quoted(text)} is not.")
    if not exact:
        raise Unclear("pace", text, [Reading(spoken(seconds), spoken(seconds)) for seconds in allowed])
    return allowed[0]


def read_moment(text: str, now: float, zone: tzinfo, latest: float = math.inf) -> float:
    """Read a length of time from now, or a day or time on the reader's own calendar.

    A question offers only moments from now to `latest`. The moment that is returned may lie outside them.
    """
    words = re.sub(r"^(?:(?:until|till?|by|back) )+", "", tidy(text))
    if words == "today":
        # A day alone means its start, which has gone by.
        words = "tonight"
    local = datetime.fromtimestamp(now, zone)
    try:
        exact = _moments(words, local)
        moments = _distinct(exact or _likely_moments(words, local))
    except _OFF_THE_CALENDAR:
        raise Refused(f"{quoted(text)} is too far from today.") from None
    if not moments:
        raise Refused(f"I cannot read {quoted(text)} as a time. Try 2 days, friday, 3 Jan or 2027-01-03.")
    allowed = [moment for moment in moments if now < moment.timestamp() <= latest]
    if not allowed or (exact and len(moments) == 1):
        return moments[0].timestamp()
    labels = {moment.isoformat(timespec="minutes"): _label(moment, local) for moment in allowed}
    readings = [Reading(f"{datetime.fromisoformat(iso):%a} {label}", iso) for iso, label in labels.items()]
    raise Unclear("until", text, readings, f"Does {quoted(text)} mean {listed(labels.values(), 'or')}?")


def _moments(text: str, now: datetime) -> list[datetime]:
    if length := exact_length(text):
        return [_after(length, now), *_other_meanings(text, now)]
    outlook = Outlook(now.date(), now.date() + _ONE_DAY, 1)
    if first := whole_month(text, outlook):
        text = first.isoformat()
    return [moment for phrase in phrases(text, outlook) for moment in moments_meant(phrase, now)]


def _other_meanings(length: str, now: datetime) -> list[datetime]:
    """Return what else a length may be: 2m may be months, and 18h30 a time of day."""
    if re.fullmatch(r"(?:in |for )?[1-3] ?m", length):
        return _moments(f"{length}o", now)
    if re.fullmatch(r"(?:0?[6-9]|1\d|2[0-3])h[0-5]\d", length):
        return _moments(f"at {length}", now)
    return []


def _likely_moments(text: str, now: datetime) -> list[datetime]:
    moments = [_after(length, now) for length in likely_lengths(text)]
    if text.isdecimal():
        moments += _moments(f"{text}th", now)
        if int(text) > 12:
            moments += _moments(f"at {text}", now)
    return moments


def _after(length: Length, now: datetime) -> datetime:
    """Months go by the calendar. Days and hours are time that passes, whatever the clocks do meanwhile."""
    start = add_months(now, length.months) if length.months else now
    return datetime.fromtimestamp(start.timestamp() + length.seconds, now.tzinfo)


def _distinct(moments: Iterable[datetime]) -> list[datetime]:
    by_instant: dict[float, datetime] = {}
    for moment in moments:
        by_instant.setdefault(moment.timestamp(), moment)
    return list(by_instant.values())


def _label(moment: datetime, now: datetime) -> str:
    label = f"{moment.day} {moment:%B}"
    if moment.hour or moment.minute:
        label += f", {moment:%H:%M}"
    happens_twice = moment.replace(fold=0).utcoffset() != moment.replace(fold=1).utcoffset()
    if moment.tzinfo is not now.tzinfo and isinstance(moment.tzinfo, ZoneInfo):
        label += f" ({city_of(moment.tzinfo.key)})"
    elif moment.tzinfo is not now.tzinfo or happens_twice:
        label += f" (UTC{moment:%z})"
    return label


def day_in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B %Y}"


def read_past_day(text: str, now: datetime, zone_is_known: bool = True) -> str:
    """Return the day as an ISO date. Where the player's zone is not known, it may be tomorrow already."""
    words = tidy(text)
    latest = now.date() if zone_is_known else now.date() + _ONE_DAY
    outlook = Outlook(now.date(), latest, -1)
    try:
        days = _past_days(words, now, outlook)
        # A date that is just ahead is as likely a slip as a game of a year ago.
        just_ahead = _past_days(words, now, outlook._replace(nearest=latest + _SOON))
    except _OFF_THE_CALENDAR:
        raise Refused(f"{quoted(text)} is too far from today.") from None
    if not days:
        raise Refused(f"I cannot read {quoted(text)} as a date. Try yesterday, 3 Jan or 2026-01-03.")
    allowed = [day for day in days if day <= latest]
    if not allowed:
        raise Refused(f"{quoted(text)} has not come yet.")
    if len(days) > 1 or (just_ahead != days and latest - days[0] > 2 * _SOON):
        raise Unclear("date", text, [Reading(day_in_words(day), day.isoformat()) for day in allowed])
    return days[0].isoformat()


def _past_days(text: str, now: datetime, outlook: Outlook) -> list[date]:
    if text in ("now", "just now"):
        return [now.date()]
    length = exact_length(text.removesuffix(" ago"))
    if length and text.endswith(" ago"):
        return [_after(Length(-length.seconds, -length.months), now).date()]
    if first := whole_month(text, outlook):
        last = min(add_months(first, 1) - _ONE_DAY, outlook.today)
        return [first, last] if first < last else [first]
    days = []
    for phrase in phrases(text, outlook):
        if phrase.day:
            days += days_meant(phrase.day, outlook)
        else:
            days += [moment.astimezone(now.tzinfo).date() - _ONE_DAY for moment in moments_meant(phrase, now)]
    return list(dict.fromkeys(days))
