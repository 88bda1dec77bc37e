"""Lengths of time in tidy text: "12h", "1d 6h", "2,5 days", "a day and a half"."""

import calendar
import re
from datetime import date, datetime
from typing import NamedTuple, TypeVar

from tables.durations import DAY, HOUR, MINUTE

Day = TypeVar("Day", date, datetime)


class Length(NamedTuple):
    """Months are kept apart from seconds, because only a calendar can tell how long they are."""

    seconds: float = 0
    months: int = 0


_WEEK = 7 * DAY
_SPELLINGS = {
    Length(1): "s sec secs second seconds",
    Length(MINUTE): "m min mins minute minutes",
    Length(HOUR): "h hr hrs hour hours",
    Length(DAY): "d day days",
    Length(_WEEK): "w wk wks week weeks",
    Length(2 * _WEEK): "fortnight fortnights",
    Length(months=1): "mo mos mon month months",
    Length(months=12): "y yr yrs year years",
}
_UNITS = {word: unit for unit, words in _SPELLINGS.items() for word in words.split()}
_ONES = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
_TEENS = ("ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen")
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBERS = dict(zip((*_ONES, *_TEENS, *_TENS), (*range(1, 20), *range(20, 100, 10)), strict=True))
_NUMBER_WORD = re.compile(rf"\b({'|'.join(_NUMBERS)})\b(?:(?<=ty)[ -]({'|'.join(_ONES)})\b)?")

# In this order, these turn each way of saying a length into amounts with units.
_REWRITES = (
    (r"^(?:(?:in|for|after|about|around|within) |[~+] ?)+| (?:from now|later|time)$", ""),
    (r"^hourly$", "1 hour"),
    (r"^daily$", "1 day"),
    (r"^weekly$", "1 week"),
    (r"^twice (?:a day|daily)$", "12 hours"),
    (r"^every other |\ba couple (?:of )?", "2 "),
    (r"^(?:every|each|once) (?=\d|an? |half )", ""),
    (r"^(?:every|each) ", "1 "),
    (r"\b(?:an? )?half (?:an? )?(?=[a-z])", "1/2 "),
    (r"\ban? (?!half)", "1 "),
    (r"^(\d+) ?([a-z]+) and a half$", r"\1 1/2 \2"),
    (r"\band ", ""),
    (r"^(\d+):([0-5]\d) ?(?:h|hrs?|hours?)$", r"\1h \2m"),
    (r"(\d ?(?:h|hrs?|hours?)) ?([0-5]\d)$", r"\1 \2m"),
    (r"\b([1-9]\d{0,2}),(\d{3})(?!\d)", r"\1\2"),
)
_PART = re.compile(
    r"(?:(?:(?P<whole>\d{1,3}) )?(?P<over>\d)/(?P<under>[1-9])|(?P<decimal>\d{1,9}(?:[.,]\d{1,9})?|\.\d{1,9}))"
    r" ?(?P<unit>[a-z]+) ?"
)


def with_digits(text: str) -> str:
    """Write the numbers from one to ninety-nine as digits."""
    return _NUMBER_WORD.sub(lambda words: str(_NUMBERS[words[1]] + _NUMBERS.get(words[2], 0)), text)


def exact_length(text: str) -> Length | None:
    """Return the length, if the whole text is one and names no unit twice."""
    text = with_digits(text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    amounts: dict[Length, float] = {}
    while text:
        part = _PART.match(text)
        unit = _UNITS.get(part["unit"]) if part else None
        if part is None or unit is None or unit in amounts:
            return None
        amounts[unit] = _amount(part)
        text = text[part.end() :]
    months = sum(unit.months * amount for unit, amount in amounts.items())
    if not amounts or months != int(months):
        return None
    return Length(sum(unit.seconds * amount for unit, amount in amounts.items()), int(months))


def _amount(part: re.Match[str]) -> float:
    if part["decimal"]:
        return float(part["decimal"].replace(",", "."))
    return int(part["whole"] or 0) + int(part["over"]) / int(part["under"])


def likely_lengths(text: str) -> list[Length]:
    """Return what may be meant by a length that lacks a unit, or that is given as a range."""
    text = with_digits(text)
    if span := re.fullmatch(r"(\d+) ?(?:-|to|or) ?(\d+) ?([a-z]+)", text):
        spellings = [f"{span[1]} {span[3]}", f"{span[2]} {span[3]}"]
    elif re.fullmatch(r"(?:in |for |every )?[\d.,]+", text):
        spellings = [f"{text} hours", f"{text} days"]
    elif re.fullmatch(r"\d+ ?(?:d|days?) ?\d+", text):
        spellings = [f"{text} hours"]
    else:
        spellings = []
    return [length for spelling in spellings if (length := exact_length(spelling))]


def add_months(day: Day, months: int) -> Day:
    """Return the same day of another month, or that month's last if it is shorter."""
    year, index = divmod(day.year * 12 + day.month - 1 + months, 12)
    last = calendar.monthrange(year, index + 1)[1]
    return day.replace(year=year, month=index + 1, day=min(day.day, last))
