"""Days in tidy text, looking ahead or back. Each reader returns every day that the text may mean."""

import calendar
import re
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from tables.durations import DAY
from tables.parsing.lengths import add_months, exact_length

_ONE_DAY = timedelta(days=1)
_ONE_WEEK = timedelta(weeks=1)
_WEEKDAYS = {name.lower()[:letters]: day for day, name in enumerate(calendar.day_name) for letters in range(2, 10)}
_WEEKDAYS["weds"] = calendar.WEDNESDAY
_MONTHS = {calendar.month_name[month].lower()[:letters]: month for month in range(1, 13) for letters in range(3, 10)}
_DAYS_FROM_TODAY = {
    "day before yesterday": -2,
    "yesterday": -1,
    "today": 0,
    "tomorrow": 1,
    "tmrw": 1,
    "tmr": 1,
    "day after tomorrow": 2,
}
_OTHER_NAMES = {
    "weekend": "saturday",
    "this weekend": "saturday",
    "next weekend": "next saturday",
    "last weekend": "last saturday",
    "after weekend": "monday",
    "christmas eve": "24 dec",
    "christmas": "25 dec",
    "christmas day": "25 dec",
    "new years eve": "31 dec",
    "new year": "1 jan",
    "new years": "1 jan",
    "new years day": "1 jan",
}
_DAY = r"(?P<day>\d{1,2})(?:st|nd|rd|th)?"
_MONTH = r"(?P<month>[a-z]{3,9})"
_YEAR = r"(?P<year>\d{4})"
_ANY_YEAR = r"(?P<year>\d{4}|\d{2})"
_GAP = r"[ ./,-]"
# A date in numbers fits two of these, which is what makes 3/4 a question.
_DATES = (
    rf"{_DAY}{_GAP}(?P<month>\d\d?)(?:{_GAP}{_ANY_YEAR})?",
    rf"(?P<month>\d\d?){_GAP}{_DAY}(?:{_GAP}{_ANY_YEAR})?",
    rf"{_YEAR}{_GAP}(?P<month>\d\d?|[a-z]{{3,9}}){_GAP}{_DAY}",
    rf"{_DAY}{_GAP}?{_MONTH}(?:{_GAP}?{_ANY_YEAR})?",
    rf"{_MONTH}{_GAP}?{_DAY}(?:{_GAP}{_ANY_YEAR})?",
    r"(?P<day>\d{1,2})(?:st|nd|rd|th)",
)
_WHOLE_MONTHS = (rf"{_MONTH}(?:{_GAP}?{_YEAR})?", rf"{_YEAR}-(?P<month>\d\d)", rf"(?P<month>\d\d?)/{_YEAR}")
_LONGEST_GAP_IN_MONTHS = 8 * 12
"""Two leap days can be this far apart."""


class Outlook(NamedTuple):
    """An outlook says where on the calendar to look for a day that is not given in full."""

    today: date
    nearest: date
    """The search begins with this day."""
    step: int
    """This is 1 to look ahead, and -1 to look back."""


def days_meant(text: str, outlook: Outlook) -> list[date]:
    words = [word for word in re.sub("['’]", "", text).split() if word not in ("the", "of")]
    text = " ".join(words).removeprefix("on ")
    text = _OTHER_NAMES.get(text, text)
    for read in _READERS:
        if days := read(text, outlook):
            return list(dict.fromkeys(days))
    return []


def whole_month(text: str, outlook: Outlook) -> date | None:
    """Return the first day of a month that is named without a day."""
    for pattern in _WHOLE_MONTHS:
        if parts := re.fullmatch(pattern, text):
            return _find(1, parts["month"], parts["year"], outlook)
    return None


def _from_today(text: str, outlook: Outlook) -> list[date]:
    if text in _DAYS_FROM_TODAY:
        return [outlook.today + _DAYS_FROM_TODAY[text] * _ONE_DAY]
    return []


def _weekday(text: str, outlook: Outlook) -> list[date]:
    parts = re.fullmatch(r"(?:(this|coming|this coming|next|last) )?([a-z]+)", text)
    if not parts or parts[2] not in _WEEKDAYS:
        return []
    today, _, step = outlook
    if parts[1] in ("next", "last"):
        step = 1 if parts[1] == "next" else -1
    distance = (_WEEKDAYS[parts[2]] - today.weekday()) * step % 7 or 7
    closest = today + distance * step * _ONE_DAY
    if parts[1] in ("next", "last"):
        # People differ on whether "next Friday" skips one that is close or in this week.
        if distance <= 2 or _monday_of(closest) == _monday_of(today):
            return [closest, closest + step * _ONE_WEEK]
        return [closest]
    today_will_do = step < 0 or outlook.nearest <= today
    if distance == 7 and today_will_do:
        return [today, closest]
    return [closest]


def _monday_of(day: date) -> date:
    return day - day.weekday() * _ONE_DAY


def _by_week_or_month(text: str, outlook: Outlook) -> list[date]:
    today = outlook.today
    monday, first = _monday_of(today), today.replace(day=1)
    match text.replace(" on ", " ").split():
        case ["next", "week"]:
            return [monday + _ONE_WEEK, today + _ONE_WEEK]
        case ["last", "week"]:
            return [monday - _ONE_WEEK + number * _ONE_DAY for number in range(7)]
        case ["next", "month"]:
            return [add_months(first, 1), add_months(today, 1)]
        case ["last", "month"]:
            return [add_months(today, -1), first - _ONE_DAY]
        case ["next", "year"]:
            return [date(today.year + 1, 1, 1)]
        case ["end", "week"] | ["end", "this", "week"]:
            return [monday + number * _ONE_DAY for number in (5, 7)]
        case ["end", "month"] | ["end", "this", "month"]:
            return [add_months(first, 1) - _ONE_DAY, add_months(first, 1)]
        case ["end", name] if month := whole_month(name, outlook._replace(nearest=first)):
            return [add_months(month, 1) - _ONE_DAY, add_months(month, 1)]
        case [name, which, "week"] | [which, "week", name] if name in _WEEKDAYS and which in ("next", "last"):
            week = monday + _ONE_WEEK if which == "next" else monday - _ONE_WEEK
            return [week + _WEEKDAYS[name] * _ONE_DAY]
    return []


def _counted(text: str, outlook: Outlook) -> list[date]:
    """Read "in 2 days", "2 days ago" and "a week on friday"."""
    starts, step = [outlook.today], outlook.step
    if text.endswith(" ago"):
        text, step = text.removesuffix(" ago"), -1
    elif parts := re.fullmatch(r"(.+) (?:from|on) ((?!now)[a-z]+)", text):
        text, step = parts[1], 1
        starts = _from_today(parts[2], outlook) or _weekday(parts[2], outlook)
    length = exact_length(text)
    if length is None or length.seconds % DAY or not re.search("[dwy]|mo", text):
        return []
    return [add_months(start, step * length.months) + step * timedelta(seconds=length.seconds) for start in starts]


def _date(text: str, outlook: Outlook) -> list[date]:
    days = []
    for pattern in _DATES:
        if parts := re.fullmatch(pattern, text):
            given = parts.groupdict()
            days.append(_find(int(given["day"]), given.get("month"), given.get("year"), outlook))
    return [day for day in days if day]


def _weekday_and_date(text: str, outlook: Outlook) -> list[date]:
    """If the date does not fall on that weekday, either of them may be the mistake."""
    name, _, rest = text.partition(" ")
    if name not in _WEEKDAYS:
        return []
    bare_number = rest.isdecimal()
    days = _date(f"{rest}th" if bare_number else rest, outlook)
    agreeing = [day for day in days if day.weekday() == _WEEKDAYS[name]]
    if agreeing or bare_number or not days:
        return agreeing
    shift = (_WEEKDAYS[name] - days[0].weekday() + 3) % 7 - 3
    return [*days, days[0] + shift * _ONE_DAY]


def _find(day: int, month_text: str | None, year_text: str | None, outlook: Outlook) -> date | None:
    """Return the nearest date that has the parts that are given."""
    month = None
    if month_text:
        month = int(month_text) if month_text.isdecimal() else _MONTHS.get(month_text, 0)
        if not 1 <= month <= 12:
            return None
    if month and year_text:
        return _real_date(_full_year(year_text, outlook.today), month, day)
    for first in _months_from(outlook):
        found = _real_date(first.year, first.month, day)
        if found and month in (None, found.month) and (found - outlook.nearest).days * outlook.step >= 0:
            return found
    return None


def _months_from(outlook: Outlook) -> Iterator[date]:
    for months in range(_LONGEST_GAP_IN_MONTHS + 1):
        yield add_months(outlook.nearest.replace(day=1), months * outlook.step)


def _real_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _full_year(text: str, today: date) -> int:
    """Two digits mean the nearest year that ends with them."""
    if len(text) == 4:
        return int(text)
    return today.year + (int(text) - today.year + 50) % 100 - 50


_READERS: tuple[Callable[[str, Outlook], list[date]], ...] = (
    _from_today,
    _weekday,
    _by_week_or_month,
    _date,
    _weekday_and_date,
    _counted,
)
