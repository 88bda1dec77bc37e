"""Challenges that are dealt once for all the tests, from a known secret."""

from functools import cache

from msgspec.structs import replace

from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.deals import make_deal

SECRET = 1


@cache
def known_deal(key, weekly=False):
    challenges = (Challenge(weekly, number) for number in range(3))
    return make_deal(next(challenge for challenge in challenges if challenge.game.key == key), SECRET, SECRET + 1)


def dealing(key, whole_games=False):
    """Return a stand-in for `deal_in_worker`. Unless whole games are asked for, a week gets the day's short deal."""

    async def deal(host, challenge):
        return replace(known_deal(key, whole_games and challenge.weekly), challenge_id=challenge.id)

    return deal
