"""Every phrase is read as its meaning, or asked about with it. Each answer that is offered is then read exactly."""

from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from tables.parsing.clock_times import read_quiet_hours
from tables.parsing.readings import Unclear
from tables.parsing.typed_times import read_moment, read_pace, read_past_day
from tables.parsing.zone_names import find_zones, read_zone
from tables.refusals import Refused
from tests.tables.parsing import phrases


def outcome(read, typed):
    try:
        return read(typed)
    except Unclear as question:
        assert len({reading.label for reading in question.readings}) == len(question.readings)  # noqa: PT017
        return sorted(read(reading.text) for reading in question.readings)
    except Refused:
        return None


def expected(meant, convert=lambda meaning: meaning):
    if isinstance(meant, list):
        return sorted(convert(meaning) for meaning in meant)
    return None if meant is None else convert(meant)


def rows(by_setting):
    return [(*setting, *row) for setting, table in by_setting.items() for row in table.items()]


def local(text, zone):
    moment = datetime.fromisoformat(text)
    return moment.replace(tzinfo=moment.tzinfo or (ZoneInfo(zone) if zone else UTC))


@pytest.mark.parametrize(("now", "zone", "typed", "meant"), rows(phrases.MOMENTS))
def test_moments(now, zone, typed, meant):
    found = outcome(lambda text: read_moment(text, local(now, zone).timestamp(), ZoneInfo(zone)), typed)
    assert found == expected(meant, lambda text: local(text, zone).timestamp())


@pytest.mark.parametrize(("typed", "meant"), phrases.PACES_IN_HOURS.items())
def test_paces(typed, meant):
    assert outcome(read_pace, typed) == expected(meant, lambda hours: hours * 3600)


@pytest.mark.parametrize(("typed", "meant"), phrases.QUIET_HOURS.items())
def test_quiet_hours(typed, meant):
    assert outcome(lambda text: str(read_quiet_hours(text)).replace(" to ", "-"), typed) == expected(meant)


@pytest.mark.parametrize(("now", "zone", "typed", "meant"), rows(phrases.PAST_DAYS))
def test_past_days(now, zone, typed, meant):
    assert outcome(lambda text: read_past_day(text, local(now, zone), bool(zone)), typed) == expected(meant)


@pytest.mark.parametrize(("typed", "meant"), phrases.ZONES.items())
def test_zones(typed, meant):
    assert outcome(read_zone, typed) == expected(meant)
    suggested = find_zones(typed, local("2026-01-07 10:00", "UTC").timestamp())
    assert [read_zone(name.label) for name in suggested] == [name.zone for name in suggested]
    if meant:
        assert suggested[0].zone == (meant[0] if isinstance(meant, list) else meant)
