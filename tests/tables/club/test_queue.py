from collections import Counter
from contextlib import suppress
from itertools import combinations
from random import Random

import pytest

from games import CATALOG
from storage.club import queue
from storage.people import PersonRow
from tables.club.queue import entries, starting
from tables.club.queue.entries import Whereabouts
from tables.club.queue.matching import Seeker, find_groups
from tables.club.queue.position import see_position
from tables.club.queue.terms import PACES, Terms
from tables.club.queue.waking_hours import ALWAYS, overlap, waking_hours
from tables.durations import DAY, HOUR
from tables.notify.timers import fire_due
from tables.refusals import Refused
from tables.table import Person
from tests.tables.parlour import START

PAIR = Terms(("clinic",), (2,))


def awake_in(zone, **quiet):
    return waking_hours(PersonRow(user_id=1, zone=zone, **quiet), START)


def seeker(user_id, rating=1000, awake=ALWAYS, terms=PAIR):
    return Seeker(user_id, user_id, terms.setups(DAY), {"clinic": rating}, awake)


def met(seekers, hours=0):
    return [group.user_ids for group in find_groups(seekers, 10 + hours * HOUR)]


def some(random, things):
    return tuple(sorted(random.sample(list(things), random.randint(0, 2))))


def any_terms(random):
    return Terms(some(random, CATALOG), some(random, (2, 3, 4)), some(random, PACES))


def allows(terms, game, size, pace):
    return all(value in chosen or not chosen for value, chosen in zip((game, size, pace), terms, strict=True))


def test_waking_hours_are_compared_on_one_clock():
    # In January, 07:00 to 23:00 in London shares 11 hours with New York's and 8 with Tokyo's.
    london = awake_in("Europe/London")
    assert overlap(london, awake_in("America/New_York")) == 11 / 16
    assert overlap(london, awake_in("Asia/Tokyo")) == 8 / 16
    assert overlap(london, awake_in("Asia/Tokyo", quiet_from=8 * 60, quiet_to=16 * 60)) == 1
    assert overlap(london, awake_in("")) == 1


def test_the_longest_wait_gets_the_closest_rating_and_the_closest_hours():
    assert met([seeker(1), seeker(2, 1140), seeker(3, 980)]) == [[1, 3]]
    london, athens = awake_in("Europe/London"), awake_in("Europe/Athens")
    assert met([seeker(1, awake=london), seeker(2, awake=athens), seeker(3, awake=london)]) == [[1, 3]]


@pytest.mark.parametrize(
    ("rating", "zone", "hours"),
    [(1151, "UTC", 1), (1301, "UTC", 4), (1601, "UTC", 12), (1000, "America/New_York", 1), (1000, "Asia/Tokyo", 4)],
)
def test_the_queue_asks_less_as_people_wait(rating, zone, hours):
    pair = [seeker(1, awake=awake_in("UTC")), seeker(2, rating, awake_in(zone))]
    assert (met(pair, hours - 0.1), met(pair, hours)) == ([], [[1, 2]])


def test_every_two_at_a_table_must_fit_and_the_largest_table_is_preferred():
    terms = Terms(("clinic",))
    assert met([seeker(1, terms=terms), seeker(2, 900, terms=terms), seeker(3, 1050, terms=terms)]) == [[1, 3, 2]]
    assert met([seeker(1, terms=terms), seeker(2, 900, terms=terms), seeker(3, 1060, terms=terms)]) == [[1, 3]]


@pytest.mark.parametrize("seed", range(40))
def test_nobody_is_in_two_groups_or_against_their_terms_and_no_possible_game_is_left(seed):
    random = Random(seed)
    terms = {user_id: any_terms(random) for user_id in range(random.randint(2, 16))}
    seekers = [seeker(user_id, random.gauss(1000, 300), terms=own) for user_id, own in terms.items()]
    for hours in (0, 13):
        groups = find_groups(seekers, hours * HOUR)
        matched = Counter(user_id for group in groups for user_id in group.user_ids)
        assert set(matched.values()) <= {1}
        for (game, size, pace), user_ids in groups:
            assert len(user_ids) == size
            assert all(allows(terms[user_id], game, size, pace) for user_id in user_ids)
    left = [own for user_id, own in terms.items() if user_id not in matched]
    for size in (2, 3, 4):
        for group in combinations(left, size):
            assert not any(all(allows(own, game, size, pace) for own in group) for game in CATALOG for pace in PACES)


@pytest.mark.parametrize("seed", range(2))
async def test_whatever_people_do_an_entry_gives_at_most_one_table_and_only_on_its_terms(parlour, seed):
    random = Random(seed)
    asked = {}
    """This has the terms of each entry that has been made and not yet used or withdrawn."""
    buttons = []
    tables = 0
    for _ in range(250):
        person = Person(100 + random.randrange(7), "Someone")
        guild_id = random.choice((1, 1, 2))
        act = random.choices(("join", "leave", "confirm", "wait"), (4, 1, 8, 1))[0]
        if act == "wait":
            parlour.now += random.choice((HOUR, 7 * HOUR, 2 * DAY))
            await fire_due(parlour.host)
        with suppress(Refused):
            async with parlour.host.session() as session:
                if act == "join":
                    terms = any_terms(random)
                    await entries.join(session, person, Whereabouts(guild_id, 50, lambda channel_id: True), terms)
                    asked[guild_id, person.id] = terms
                elif act == "leave":
                    await entries.withdraw(session, guild_id, person.id)
                    asked.pop((guild_id, person.id), None)
                elif act == "confirm" and buttons:
                    # Old buttons are pressed too, and some twice.
                    guild_id, user_id, match_id = random.choice(buttons[-8:])
                    if table := await starting.confirm(session, guild_id, Person(user_id, "Someone"), match_id):
                        tables += 1
                        for user_id in table.users:
                            used = asked.pop((table.row.guild_id, user_id))
                            assert allows(used, table.row.game, len(table.seats), table.row.pace)
                for entry in await queue.entries_in(session.tx, guild_id):
                    if entry.match_id and (guild_id, entry.user_id, entry.match_id) not in buttons:
                        await see_position(session, guild_id, entry.user_id)
                        buttons.append((guild_id, entry.user_id, entry.match_id))
    assert tables >= 5
