from datetime import UTC, datetime

import pytest

from tables.parsing.zone_names import read_zone
from tables.parsing.zone_places import changes_clocks, places_at, zones_by_clock

JANUARY, MID_MARCH, JULY = (datetime(2027, *day, 12, tzinfo=UTC).timestamp() for day in ((1, 15), (3, 20), (7, 15)))


def labels(hours, now):
    return {place.label: place.zone for place in places_at(round(hours * 60) % (24 * 60), now)}


@pytest.mark.parametrize(
    ("zone", "hours"),
    [
        ("America/New_York", (-5, -4, -4)),
        ("Europe/London", (0, 0, 1)),
        ("America/St_Johns", (-3.5, -2.5, -2.5)),
        ("Asia/Kolkata", (5.5, 5.5, 5.5)),
        ("Asia/Kathmandu", (5.75, 5.75, 5.75)),
        ("Australia/Adelaide", (10.5, 10.5, 9.5)),
        ("Pacific/Chatham", (13.75, 13.75, 12.75)),
    ],
)
def test_a_place_is_under_the_time_that_its_clock_shows_in_each_season(zone, hours):
    for ahead, now in zip(hours, (JANUARY, MID_MARCH, JULY), strict=True):
        assert zone in labels(ahead, now).values()


def test_a_country_is_listed_again_only_for_a_part_whose_clocks_change_otherwise():
    assert labels(9.5, JULY) == {"Australia (Adelaide)": "Australia/Adelaide", "Australia (Darwin)": "Australia/Darwin"}
    assert labels(-7, JULY)["United States (Phoenix)"] == "America/Phoenix"
    assert labels(-7, JULY)["United States (Los Angeles)"] == "America/Los_Angeles"
    assert labels(-5, JANUARY)["United States"] == "America/New_York"
    assert (changes_clocks("America/Phoenix", JULY), changes_clocks("America/Los_Angeles", JULY)) == (False, True)


def test_clocks_a_whole_day_apart_show_the_same_time():
    assert {"Pacific/Honolulu", "Pacific/Kiritimati"} <= set(labels(-10, JULY).values())


def test_every_zone_that_is_offered_is_stored_as_itself():
    zones = [zone for zones in zones_by_clock(JULY).values() for zone in zones]
    assert len(zones) > 400
    assert [zone for zone in zones if read_zone(zone) != zone] == []
