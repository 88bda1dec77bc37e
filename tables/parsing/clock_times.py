"""Times of day in tidy text, as minutes after midnight, and quiet hours."""

import re
from typing import NamedTuple

from engine.wording import quoted
from tables.durations import MINUTE, spoken
from tables.parsing.lengths import with_digits
from tables.parsing.readings import Reading, Unclear, tidy
from tables.refusals import Refused

NOON = 12 * 60
MIDNIGHT = 24 * 60

_CLOCK = re.compile(
    r"(?P<hour>\d{1,2})(?:(?P<mark>[:.h]?)(?P<minute>[0-5]\d)(?::[0-5]\d(?:\.\d+)?)?)?"
    r" ?(?:(?P<half>[ap])(?:\.? ?m)?|(?P<hours>h|hrs)|o['’]?clock)?"
)
_NAMED_TIMES = {"noon": NOON, "12 noon": NOON, "midday": NOON, "midnight": 0, "12 midnight": 0}
_PART_OF_DAY = re.compile(r"(?:(?:in the|at|this) )?\b(morning|afternoon|evening|night)\b")
_LIKELY_HOURS = {"morning": (6, 9, 12), "afternoon": (12, 15, 18), "evening": (18, 21), "night": (18, 21, 24)}
_SMALL_HOURS_END = 7 * 60
_RANGE = re.compile(r"(?:from |between )?(.+?) ?(?:[-~]|\b(?:to|until|till?|and)\b) ?(.+?)(?: \(.*\))?")
_LONGEST_NIGHT = 16 * 60


class TimeOfDay(NamedTuple):
    minutes: int
    """This is the time as it is written, on a 24-hour clock unless am or pm follows."""
    on_twelve_hours: bool = False
    """It says am or pm, or is noon or midnight by name."""
    either_half: bool = False
    """It could as well be twelve hours away."""
    has_minutes: bool = False

    @property
    def both_halves(self) -> list[int]:
        return [self.minutes, (self.minutes + NOON) % MIDNIGHT]

    @property
    def readings(self) -> list[int]:
        return self.both_halves if self.either_half else [self.minutes]


def time_of_day(text: str) -> TimeOfDay | None:
    if text in _NAMED_TIMES:
        return TimeOfDay(_NAMED_TIMES[text], on_twelve_hours=True)
    parts = _CLOCK.fullmatch(with_digits(text))
    if not parts:
        return None
    hour, minute = int(parts["hour"]), int(parts["minute"] or 0)
    if parts["half"]:
        if not 1 <= hour <= 12:
            return None
        afternoon = NOON if parts["half"] == "p" else 0
        return TimeOfDay(hour % 12 * 60 + minute + afternoon, on_twelve_hours=True)
    if hour > 24:
        return None
    is_24_hour = hour > 12 or parts["hour"].startswith("0") or parts["hours"] or parts["mark"] == "h"
    return TimeOfDay(hour % 24 * 60 + minute, either_half=not is_24_hour, has_minutes=bool(parts["minute"]))


def times_meant(text: str, on_a_named_day: bool) -> list[int]:
    """Return each time that the text may mean. One that is past the day's end counts on from `MIDNIGHT`."""
    part = _PART_OF_DAY.search(text)
    clock = _PART_OF_DAY.sub("", text, count=1).strip().removeprefix("at ")
    if part and not clock:
        return [hour * 60 for hour in _LIKELY_HOURS[part[1]]]
    time = time_of_day(clock)
    if time is None:
        return []
    if part:
        return [_within(part[1], time)]
    if on_a_named_day and clock.endswith("midnight"):
        return [0, MIDNIGHT]
    if clock.startswith("24"):
        return [MIDNIGHT + time.minutes]
    # 9:30 is how a 24-hour clock writes the morning, but few people mean the night by 3:30.
    if on_a_named_day and time.has_minutes and time.minutes >= _SMALL_HOURS_END:
        return [time.minutes]
    return [minutes or MIDNIGHT for minutes in time.readings] if time.either_half else [time.minutes]


def _within(part_of_day: str, time: TimeOfDay) -> int:
    if part_of_day == "morning":
        return min(time.readings)
    if part_of_day != "afternoon" and min(time.readings) < 5 * 60:
        return MIDNIGHT + min(time.readings)
    return max(time.readings)


class QuietHours(NamedTuple):
    start: int
    end: int

    @property
    def length(self) -> int:
        return (self.end - self.start) % MIDNIGHT

    def __str__(self) -> str:
        return f"{on_24_hours(self.start)} to {on_24_hours(self.end)}"

    @property
    def reading(self) -> Reading:
        text = f"{on_12_hours(self.start)}-{on_12_hours(self.end)}"
        return Reading(f"{self} ({spoken(self.length * MINUTE)})", text)


def on_24_hours(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def on_12_hours(minutes: int) -> str:
    half = "am" if minutes < NOON else "pm"
    return f"{minutes // 60 % 12 or 12}:{minutes % 60:02}{half}"


def clock_reading(minutes: int) -> Reading:
    return Reading(on_24_hours(minutes), on_12_hours(minutes))


def read_digest_time(text: str) -> int:
    times = [minutes % MIDNIGHT for minutes in times_meant(tidy(text), on_a_named_day=False)]
    if not times:
        raise Refused(f"I cannot read {quoted(text)} as a time of day. Try 8am or 18:30.")
    if len(times) > 1:
        raise Unclear("digest", text, [clock_reading(minutes) for minutes in times])
    return times[0]


def read_quiet_hours(text: str) -> QuietHours:
    ends = _RANGE.fullmatch(tidy(text))
    if not ends:
        raise Refused(f"Quiet hours need a start and an end, such as 10pm-7am. I got {quoted(text)}.")
    start, end = (time_of_day(words.rstrip(".")) for words in ends.groups())
    if start is None or end is None:
        raise Refused(f"I cannot read {quoted(text)} as quiet hours. Try 10pm-7am or 22:00-07:00.")
    if exact := _exact_hours(start, end):
        return exact
    likely = _likely_hours(start, end)
    if not likely:
        raise Refused("Quiet hours cannot last all day. To have no reminders, set your pace to never.")
    raise Unclear("quiet", text, [hours.reading for hours in likely])


def _exact_hours(start: TimeOfDay, end: TimeOfDay) -> QuietHours | None:
    """Return the hours if only one reading is sensible."""
    written = QuietHours(start.minutes, end.minutes)
    if not written.length:
        return None
    if start.either_half:
        # 9:00-17:00 is a 24-hour clock's, while 9:00-5pm and 11:30-7:30 may not be.
        says_am_or_pm = end.on_twelve_hours and end.minutes != NOON
        return written if start.has_minutes and start.minutes < end.minutes and not says_am_or_pm else None
    if not end.either_half:
        return written
    if start.on_twelve_hours:
        pairs = [QuietHours(start.minutes, minutes) for minutes in end.readings if minutes != start.minutes]
        shorter = min(pairs, key=lambda hours: hours.length)
        # 8pm-9 may be one hour or the night.
        return None if NOON < shorter.start < shorter.end else shorter
    return written if written.length <= _LONGEST_NIGHT else None


def _likely_hours(start: TimeOfDay, end: TimeOfDay) -> list[QuietHours]:
    """Return the readings that cover the night, then the other short ones, and then the hours as they were written."""
    written = QuietHours(start.minutes, end.minutes)
    pairs = [QuietHours(first, last) for first in start.readings for last in end.readings]
    likely = [hours for hours in pairs if hours.length and (hours.length <= _LONGEST_NIGHT or hours == written)]
    return sorted(likely, key=lambda hours: (hours.length > _LONGEST_NIGHT, not _covers_the_night(hours)))


def _covers_the_night(hours: QuietHours) -> bool:
    return QuietHours(hours.start, 4 * 60).length < hours.length
