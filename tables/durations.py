"""Every length of time that the host goes by, in seconds, and how one is said."""

from engine.wording import count

MINUTE, HOUR, DAY = 60, 3600, 86400

QUICKEST_PACE = HOUR
SLOWEST_PACE = 14 * DAY
LONGEST_GAP = 7 * DAY
"""Gaps between reminders double up to this."""
NUDGE_EVERY = 8 * HOUR
LONGEST_AWAY = 90 * DAY
SILENT_AFTER = 7 * DAY
VOTE_LASTS = 7 * DAY
LOBBY_LASTS = 7 * DAY
SLEEP_AFTER = 30 * DAY


def spoken(seconds: float, parts: int = 3) -> str:
    """As in "1 day 6 hours". With fewer `parts`, the smaller ones are dropped."""
    words: list[str] = []
    left = round(seconds)
    for unit, size in (("day", DAY), ("hour", HOUR), ("minute", MINUTE)):
        number, left = divmod(left, size)
        if number or words:
            words.append(count(number, unit) if number else "")
    return " ".join(filter(None, words[:parts])) or "under a minute"
