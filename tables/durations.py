"""Every length of time that the host goes by, in seconds, and how to put one into words."""

from engine.wording import count

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK = 7 * DAY

QUICKEST_PACE = HOUR
SLOWEST_PACE = 14 * DAY
LONGEST_GAP = 7 * DAY
"""Gaps between reminders double up to this."""
DIGESTS_APART = 6 * HOUR
"""A digest that an outage has made late also stands for one that is due within this time."""
PANEL_WAITS = MINUTE
"""A panel waits this long for computers to play, and then shows itself again."""
VISIT_LASTS = 30 * MINUTE
"""A player who opens their panel again within this time is on the same visit."""
CLOCKS_LAST = 7 * MINUTE
"""A list of the times now is good for this long, since some zones are only a quarter of an hour apart."""
CHALLENGE_GRACE = HOUR
"""A challenge that was begun in time can be played on for this long after the next has opened."""
NUDGE_EVERY = 8 * HOUR
LONGEST_AWAY = 90 * DAY
STALLED_AT_THE_SOONEST = DAY
"""However quick its pace, a table that has waited less than this is not stalled."""
SILENT_AFTER = 7 * DAY
VOTE_LASTS = 7 * DAY
LOBBY_LASTS = 7 * DAY
INVITER_WAITS = 7 * DAY
"""An invitation that is not accepted keeps its sender from pinging that person again for this long."""
LIST_WAITS = 15
"""A server's kept list gathers changes for this long, and then takes one edit."""
LIST_RESTS = 10 * MINUTE
"""A kept list waits this long after Discord has refused an edit."""
QUEUE_ENTRY_LASTS = 7 * DAY
COMPUTERS_AFTER = DAY
"""Someone who has been in the queue for this long is offered computer players."""
TIME_TO_CONFIRM = 12 * HOUR
REST_AFTER_DECLINING = HOUR
SLEEP_AFTER = 30 * DAY
SIGN_UP_LASTS = 7 * DAY
ROUND_PACES = 21
"""A season's round is given this many times its pace, since a game of four waits for people about that often."""
FORFEITS_APART = 7 * DAY
"""A player gains from the same opponent's leaving once in this time."""
SEASON_EXTENSION = 7 * DAY
ASK_ORGANISER_EVERY = 7 * DAY
SEASON_TABLES_APART = 2
ARCHIVES_APART = 2
"""Each table posts in its season's channel, and Discord takes about five messages in five seconds there."""
CLOCK_LEAP = 10 * MINUTE
"""A clock that is set by less than this does no harm."""
LATE_TIMER = HOUR
"""A timer is this late only after an outage, or if the clock is fast."""
IDLE_GRACE = 2 * HOUR
"""A late timer waits this much longer before it closes a lobby or puts a game to sleep."""


def spoken(seconds: float, parts: int = 3) -> str:
    """Return words such as "1 day 6 hours", using at most `parts` units from the largest one that is needed."""
    days, rest = divmod(round(seconds), DAY)
    hours, rest = divmod(rest, HOUR)
    amounts = [(days, "day"), (hours, "hour"), (rest // MINUTE, "minute")]
    for largest, (amount, _) in enumerate(amounts):
        if amount:
            shown = amounts[largest : largest + parts]
            return " ".join(count(number, unit) for number, unit in shown if number)
    return "under a minute"
