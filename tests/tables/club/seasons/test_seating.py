"""Rounds and the final, for every size of field."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games import CATALOG
from tables.club.seasons.formats import Format, final_tables, format_of, rounds_for, table_sizes
from tables.club.seasons.seating import seat_round

SEATS = range(1, 5)
FIELDS = range(3, 65)


def season(players, seed=0):
    earlier = []
    for _ in range(rounds_for(players)):
        earlier += seat_round(range(players), SEATS, earlier, seed)
    return earlier


def repeats(lineups):
    pairs = [pair for lineup in lineups for pair in combinations(sorted(lineup), 2)]
    return len(pairs) - len(set(pairs))


@pytest.mark.parametrize(
    ("players", "sizes"), [(2, [2]), (3, [3]), (5, [3, 2]), (6, [3, 3]), (13, [4, 3, 3, 3]), (64, [4] * 16)]
)
def test_a_round_has_the_fewest_tables_and_they_are_even(players, sizes):
    assert table_sizes(players, SEATS) == sizes


def test_a_field_that_cannot_be_seated_is_named():
    with pytest.raises(ValueError, match="5 players cannot all sit at tables of 3 to 4"):
        table_sizes(5, range(3, 5))
    with pytest.raises(ValueError, match="needs two players, and has 1"):
        table_sizes(1, SEATS)


def test_a_field_of_over_sixteen_plays_a_fourth_round():
    assert [rounds_for(players) for players in (3, 16, 17, 64)] == [3, 3, 4, 4]


@pytest.mark.parametrize("seats", {game.seats for game in CATALOG.values()} | {range(2, 4)}, ids=str)
def test_everyone_is_seated_exactly_once_a_round_and_goes_first_in_turn_while_people_withdraw(seats):
    for players in FIELDS:
        chance = Random(players)
        active, earlier = chance.sample(range(10**6), players), []
        for _ in range(rounds_for(players)):
            lineups = seat_round(active, seats, earlier, seed=players)
            assert sorted(entrant for lineup in lineups for entrant in lineup) == sorted(active)
            assert all(len(lineup) > 1 and len(lineup) in seats for lineup in lineups)
            earlier += lineups
            firsts = Counter(lineup[0] for lineup in earlier)
            assert max(firsts[one] for one in active) - min(firsts[one] for one in active) <= 1, players
            if len(active) > 2 and chance.random() < 0.5:
                active.remove(chance.choice(active))


def test_nobody_meets_twice_in_a_field_with_room_to_keep_them_apart():
    roomy = [*range(13, 19), *range(21, 65)]
    assert [players for players in roomy if repeats(season(players, seed=players))] == []


@pytest.mark.parametrize(("players", "fewest"), [(6, 6), (8, 12), (12, 9)])
def test_a_small_field_repeats_no_more_than_it_must(players, fewest):
    # Each table takes its players from the few tables of an earlier round, so some come together again: one pair for
    # 6 and 12 players, and two for 8. Three rounds can be compared in three ways.
    lineups = season(players)
    meetings = Counter(pair for lineup in lineups for pair in combinations(sorted(lineup), 2))
    assert sum(times * (times - 1) // 2 for times in meetings.values()) == fewest


def test_three_players_each_go_first_once():
    assert sorted(lineup[0] for lineup in season(3)) == [0, 1, 2]


def test_the_seed_decides_the_draw_and_the_order_of_joining_does_not():
    draw = seat_round(range(13), SEATS, [], seed=1)
    assert seat_round(range(12, -1, -1), SEATS, [], seed=1) == draw
    assert seat_round(range(13), SEATS, [], seed=2) != draw


@pytest.mark.parametrize(("players", "finalists"), [(2, 2), (3, 2), (5, 2), (6, 3), (7, 3), (8, 4), (64, 4)])
def test_the_top_half_play_the_final_and_the_leader_goes_first(players, finalists):
    assert final_tables(range(1, players + 1), Format(SEATS)) == [(1, 2, 3, 4)[:finalists]]


def test_a_cooperative_final_is_between_two_equal_teams():
    form = format_of(CATALOG["rush-md"])
    assert final_tables([1, 2, 3, 4, 5], form) == [(1, 4), (2, 3)]
    assert final_tables([1, 2, 3], form) == [(1,), (2,)]
