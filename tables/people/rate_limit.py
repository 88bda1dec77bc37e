"""The limit on how much one person may ask of the bot in a minute."""

from collections.abc import Hashable
from math import ceil

from tables.durations import MINUTE
from tables.queues import Queues
from tables.refusals import Refused

PER_MINUTE = 600
"""A command or a click counts for one of these, unless it has one of the costs below."""

REPLAY_COST = 5
BOARD_COST = 40
"""This is for a server's challenge board, whose names are asked of Discord one by one."""
LADDER_COST = 10
HINT_COST = 20
FILE_COST = 20
"""This is for reading or writing a file."""
REVIEW_COST = 60
STORAGE_COST = 60
"""This is for storing a file, or purging the database."""

MOST_WAITING = 60


def queue_for(queues: Queues, user_id: int, cost: int) -> Hashable:
    """Return the key of the person's queue, or refuse if it is full. Their costly work does not delay their moves."""
    key = ("costly" if cost > 1 else "clicks", user_id)
    if queues.length(key) >= MOST_WAITING:
        raise Refused(f"That was not done: {MOST_WAITING} of your commands and clicks are still waiting for answers.")
    return key


class RateLimit:
    """The count is of the present minute only, so it cannot grow with the number of people who ever came."""

    def __init__(self) -> None:
        self._minute = 0
        self._spent: dict[int, int] = {}

    def spend(self, user_id: int, cost: int, now: float) -> None:
        """Count a cost against the person's minute, or refuse it."""
        minute = int(now // MINUTE)
        if minute != self._minute:
            self._minute = minute
            self._spent = {}
        spent = self._spent.get(user_id, 0) + cost
        if spent > PER_MINUTE:
            reason = f"the limit is {PER_MINUTE} commands and clicks a minute"
            if cost > 1:
                reason += f", and this one counts for {cost}"
            raise Refused(f"That was not done: {reason}. Try again in {ceil(MINUTE - now % MINUTE)} s.")
        self._spent[user_id] = spent
