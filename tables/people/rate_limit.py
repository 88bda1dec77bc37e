"""How much one person may ask of the bot in a minute."""

from math import ceil

from tables.table import Refused

A_MINUTE = 600
"""Commands and clicks."""
REPLAY, HINT, FILE, WHOLE_STORE = 5, 20, 20, 60
"""What the costly ones count for: a frame of a replay, a search, reading or writing a file, and storing or purging."""


class Allowance:
    """It remembers only the present minute, so it cannot grow with the number of people who ever came."""

    def __init__(self) -> None:
        self._minute = 0
        self._spent: dict[int, int] = {}

    def spend(self, user_id: int, cost: int, now: float) -> None:
        if (minute := int(now // 60)) != self._minute:
            self._minute, self._spent = minute, {}
        if (spent := self._spent.get(user_id, 0) + cost) > A_MINUTE:
            weight = f", and this one counts for {cost}" * (cost > 1)
            raise Refused(
                f"That was not done: the limit is {A_MINUTE} commands and clicks a minute{weight}. "
                f"Try again in {ceil(60 - now % 60)} s."
            )
        self._spent[user_id] = spent
