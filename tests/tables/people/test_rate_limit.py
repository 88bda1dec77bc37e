import tracemalloc

import pytest

from tables.people.rate_limit import RateLimit
from tables.refusals import Refused


def test_six_hundred_a_minute_for_each_person():
    rate_limit = RateLimit()
    for _ in range(600):
        rate_limit.spend(1, 1, now=60)
    with pytest.raises(Refused, match=r"600 commands and clicks a minute\. Try again in 15 s"):
        rate_limit.spend(1, 1, now=105)
    rate_limit.spend(2, 600, now=105)
    rate_limit.spend(1, 600, now=120)


def test_memory_does_not_grow_with_the_people_who_ever_came():
    rate_limit = RateLimit()
    tracemalloc.start()
    for user in range(20_000):
        rate_limit.spend(user, 1, now=user)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 50_000
