"""The dates in a file. Whether the day or the month comes first is settled by all of them together."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from tables.parsing.days import Outlook, days_meant
from tables.parsing.readings import LONGEST_TIME, tidy

DAY_FIRST, MONTH_FIRST = "day", "month"
_EARLIEST_YEAR = 1990
_TIME = re.compile(r"(?:t|\s+(?:at\s+)?)\d{1,2}:\d\d.*")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ]+(\d\d?)[-/. ]+(\d\d?)\.?|(\d{4})(\d\d)(\d\d)")
_YEAR_LAST = re.compile(r"(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4}|\d\d)\.?")
_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_SERIAL_ZERO = date(1899, 12, 30)
"""A spreadsheet's cell that has lost its format shows the number of days since this one."""


class Readings(NamedTuple):
    day_first: date | None
    month_first: date | None

    @property
    def is_ambiguous(self) -> bool:
        return None not in self and self.day_first != self.month_first

    def taken(self, order: str) -> date | None:
        if order == MONTH_FIRST:
            return self.month_first or self.day_first
        return self.day_first or self.month_first


def read_dates(texts: Iterable[str], today: date) -> dict[str, Readings]:
    return {text: _readings(text, today) for text in texts}


def order_shown_by(dates: Iterable[Readings]) -> str:
    """Return the order that the dates prove. It is empty if none proves one, or if they disagree."""
    orders = set()
    for day_first, month_first in dates:
        if day_first and not month_first:
            orders.add(DAY_FIRST)
        elif month_first and not day_first:
            orders.add(MONTH_FIRST)
    return orders.pop() if len(orders) == 1 else ""


def _readings(text: str, today: date) -> Readings:
    if len(text) > LONGEST_TIME:
        return Readings(None, None)
    text = _TIME.sub("", " ".join(tidy(text).split()))
    if parts := _YEAR_LAST.fullmatch(text):
        first, second, year = map(int, parts.groups())
        if len(parts[3]) == 2:
            year += 2000
        return Readings(_real_date(year, second, first), _real_date(year, first, second))
    day = _plain_date(text, today)
    return Readings(day, day)


def _plain_date(text: str, today: date) -> date | None:
    """Read a date that has only one meaning."""
    if parts := _YEAR_FIRST.fullmatch(text):
        return _real_date(*(int(part) for part in parts.groups() if part))
    days = []
    if parts := _SERIAL.fullmatch(text):
        days = [_SERIAL_ZERO + timedelta(days=int(parts[1]))]
    elif len(re.findall(r"\d+", text)) == 2 and not re.search("ago|week", text):
        # With a month's name, the two numbers are the day and the year.
        with suppress(ValueError, OverflowError):
            if re.search("[a-z]{3}", text):
                days = days_meant(text.replace(". ", " "), Outlook(today, today, -1))
    return days[0] if len(days) == 1 and days[0].year >= _EARLIEST_YEAR else None


def _real_date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day) if year >= _EARLIEST_YEAR else None
    except ValueError:
        return None
