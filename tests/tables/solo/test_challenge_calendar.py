from datetime import UTC, date, datetime

from games import CATALOG
from tables.solo.challenges.calendar import Challenge

SUNDAY_NIGHT = datetime(2027, 1, 3, 23, 59, 59, tzinfo=UTC).timestamp()


def test_days_turn_at_midnight_utc_and_weeks_on_monday():
    moments = (SUNDAY_NIGHT, SUNDAY_NIGHT + 1)
    assert [Challenge.of_day(now).first_day for now in moments] == [date(2027, 1, 3), date(2027, 1, 4)]
    assert [Challenge.of_week(now).first_day for now in moments] == [date(2026, 12, 28), date(2027, 1, 4)]


def test_the_games_take_turns():
    for first in (Challenge.of_day(SUNDAY_NIGHT), Challenge.of_week(SUNDAY_NIGHT)):
        assert {challenge.game.key for challenge in (first, first.next, first.next.next)} == set(CATALOG)
