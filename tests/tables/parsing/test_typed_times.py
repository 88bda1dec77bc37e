from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from storage.people import PersonRow
from tables.parsing.clock_times import read_quiet_hours
from tables.parsing.typed_times import read_moment, read_pace, read_past_day
from tables.parsing.zone_names import find_zones, read_zone
from tables.parsing.zones import next_awake
from tables.refusals import Refused

BERLIN = ZoneInfo("Europe/Berlin")


def at(text):
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or BERLIN).timestamp()


WEDNESDAY = at("2026-12-23 10:00")


@pytest.mark.parametrize(
    ("typed", "hours"),
    [
        ("12h", 12),
        ("2 days", 48),
        ("1d 6h", 30),
        ("1d6h", 30),
        (" 90 Min ", 1.5),
        ("a week", 168),
        ("every 3 hours", 3),
        ("1.5 days", 36),
    ],
)
def test_a_pace_is_read_as_typed(typed, hours):
    assert read_pace(typed) == hours * 3600


@pytest.mark.parametrize("typed", ["12", "-2d", "2 days ago", "5m", "1 month", "friday", "9" * 30 + "h", ""])
def test_a_pace_that_is_unclear_or_out_of_range_is_refused(typed):
    with pytest.raises(Refused):
        read_pace(typed)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("friday", "2026-12-25 00:00"),
        ("Wednesday", "2026-12-30 00:00"),
        ("fri 6pm", "2026-12-25 18:00"),
        ("3 Jan", "2027-01-03 00:00"),
        ("January 3rd", "2027-01-03 00:00"),
        ("2027-01-03", "2027-01-03 00:00"),
        ("2027-01-03 14:30", "2027-01-03 14:30"),
        ("28/12", "2026-12-28 00:00"),
        ("1/13/2027", "2027-01-13 00:00"),
        ("02.02.", "2027-02-02 00:00"),
        ("tomorrow", "2026-12-24 00:00"),
        ("9am", "2026-12-24 09:00"),
        ("6pm", "2026-12-23 18:00"),
        ("12h", "2026-12-23 22:00"),
        ("1d 6h", "2026-12-24 16:00"),
        ("1.5 days", "2026-12-24 22:00"),
        ("in 2 weeks", "2027-01-06 10:00"),
        ("1 month", "2027-01-23 10:00"),
    ],
)
def test_a_moment_is_read_on_the_players_own_calendar(typed, meant):
    assert read_moment(typed, WEDNESDAY, BERLIN) == at(meant)


@pytest.mark.parametrize("typed", ["03/04", "3.4.2027", "03-04-27", "3/4 6pm"])
def test_a_date_that_could_be_two_gets_a_question(typed):
    with pytest.raises(Refused, match=r"3 April.* or 4 March.*\?"):
        read_moment(typed, WEDNESDAY, BERLIN)


@pytest.mark.parametrize(
    "typed", ["10pm-7am", "22:00–07:00", "22-7", "10 PM to 7 AM", "from 22.00 until 7.00", "2200-0700"]
)
def test_quiet_hours_are_read_as_typed(typed):
    assert read_quiet_hours(typed) == (22 * 60, 7 * 60)


def test_midnight_is_read_in_each_spelling():
    assert {read_quiet_hours(f"{start}-6:30am") for start in ("midnight", "12am", "24:00", "00:00")} == {(0, 390)}


@pytest.mark.parametrize(
    "typed", ["10-7", "10:30-7am", "10pm", "25:00-07:00", "13pm-7am", "7am-7am", "night-day", "10pm-7:99"]
)
def test_unclear_quiet_hours_are_refused(typed):
    with pytest.raises(Refused):
        read_quiet_hours(typed)


@given(st.text(max_size=20) | st.text("0123456789:/.- dhapm", max_size=14))
def test_any_text_is_read_or_refused(typed):
    dated = (
        lambda text: read_moment(text, WEDNESDAY, BERLIN),
        lambda text: read_past_day(text, datetime.fromtimestamp(WEDNESDAY, BERLIN)),
    )
    for read in (read_pace, read_quiet_hours, read_zone, *dated):
        try:
            found = read(typed)
        except Refused as refusal:
            found = str(refusal)
        assert found not in (None, "")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        ("new york", "America/New_York"),
        ("São Paulo", "America/Sao_Paulo"),
        ("europe/berlin", "Europe/Berlin"),
        ("Mumbai", "Asia/Kolkata"),
    ],
)
def test_a_zone_is_found_by_its_city(typed, zone):
    assert read_zone(typed) == zone
    assert find_zones(typed[:-1], WEDNESDAY)[0][1] == zone


@pytest.mark.parametrize(
    ("quiet", "moment", "awake"),
    [
        ("22:00-07:00", "2026-06-01 21:59", "2026-06-01 21:59"),
        ("22:00-07:00", "2026-06-01 22:00", "2026-06-02 07:00"),
        ("13:00-14:10", "2026-06-01 13:07:30", "2026-06-01 14:10"),
        ("22:00-07:00", "2026-03-28 23:00+01:00", "2026-03-29 07:00+02:00"),
        ("22:00-07:00", "2026-10-24 23:00+02:00", "2026-10-25 07:00+01:00"),
        # 02:30 does not happen that night.
        ("22:00-02:30", "2026-03-28 23:00+01:00", "2026-03-29 03:00+02:00"),
    ],
)
def test_quiet_hours_follow_the_wall_clock_over_a_change(quiet, moment, awake):
    start, end = read_quiet_hours(quiet)
    assert next_awake(PersonRow(user_id=1, zone="Europe/Berlin", quiet_from=start, quiet_to=end), at(moment)) == at(
        awake
    )
