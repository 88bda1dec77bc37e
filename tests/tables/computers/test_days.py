from random import Random

from bench.days import ZONES, days_to_finish, looks_on


class Relay:
    """A game that waits for each of these groups of seats in turn."""

    def __init__(self, seats, *groups):
        self.seats, self.groups = range(seats), [set(group) for group in groups]

    def pinged(self):
        return list(self.groups[0])

    def visit(self, seat):
        self.groups[0].remove(seat)
        self.groups = [group for group in self.groups if group]

    def result(self):
        return None if self.groups else "over"


def test_each_player_looks_in_the_morning_and_the_evening_of_their_own_clock():
    looks = looks_on(3, list(ZONES), Random(0))
    for seat, ahead in enumerate(ZONES):
        morning, evening = sorted((hour + 4 + ahead) % 24 for hour, looker in looks if looker == seat)
        assert 7 <= morning <= 9
        assert 18 <= evening <= 22


def test_twenty_waits_for_one_player_take_twenty_looks_which_is_ten_days():
    for seed in range(10):
        # The first look comes within 15 hours, and the twentieth 9 days and 9 to 15 hours after it, give or take 4.
        assert 9.3 < days_to_finish(Relay(3, *[[0]] * 20), Random(seed)) < 10.3


def test_players_who_are_asked_at_once_finish_sooner_than_in_turn():
    at_once = days_to_finish(Relay(4, *[range(4)] * 20), Random(1))
    in_turn = days_to_finish(Relay(4, *[[seat] for seat in range(4)] * 20), Random(1))
    assert 9 < at_once < 11 < in_turn
