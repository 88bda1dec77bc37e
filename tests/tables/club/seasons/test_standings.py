"""A season's points, tie-breaks and winners, worked out from its stated rules."""

from itertools import product

import pytest

from games import CATALOG
from tables.club.seasons.formats import format_of
from tables.club.seasons.rules import stated_rules
from tables.club.seasons.standings import Outcome, champions, points_of, standings

RIVALS = format_of(CATALOG["dice-hospital"])
TEAMS = format_of(CATALOG["rush-md"])
A, B, C, D, E, F = range(6)


def points(outcome, form=RIVALS):
    return [points_of(entrant, outcome, form) for entrant in outcome.entrants]


def beat(winner, loser, scores=(0, 0)):
    return Outcome((winner, loser), (1, 2), scores)


def order(entrants, outcomes, form=RIVALS, withdrawn=()):
    return [row.entrant for row in standings(entrants, outcomes, form, withdrawn)]


@pytest.mark.parametrize(
    ("places", "expected"),
    [
        ((2, 1, 4, 3), [8, 12, 0, 4]),
        ((1, 2, 3), [12, 6, 0]),
        ((1, 2), [12, 0]),
        ((1, 1, 3, 4), [10, 10, 4, 0]),
        ((1, 2, 2, 2), [12, 4, 4, 4]),
        ((1, 1, 3), [9, 9, 0]),
    ],
)
def test_points_go_by_place_and_tied_players_share_them(places, expected):
    assert points(Outcome(tuple(range(len(places))), places)) == expected


def test_every_size_of_table_is_worth_six_points_a_player_however_it_ends():
    for seats in (2, 3, 4):
        for places in product(range(1, seats + 1), repeat=seats):
            assert sum(points(Outcome(tuple(range(seats)), places))) == 6 * seats


def test_a_leaver_comes_last_even_if_the_stand_in_wins():
    outcome = Outcome((A, B, C, D), (1, 2, 3, 4), (50, 40, 30, 20), left=(A,))
    assert points(outcome) == [0, 12, 8, 4]
    rows = standings([A, B, C, D], [outcome], RIVALS)
    assert [(row.entrant, row.wins, row.score) for row in rows] == [(B, 1, 40), (C, 0, 30), (D, 0, 20), (A, 0, 0)]


def test_an_ended_table_is_a_draw_among_those_who_stayed_and_nobodys_win():
    assert points(Outcome((A, B, C, D))) == [6, 6, 6, 6]
    assert points(Outcome((A, B, C), left=(B,))) == [9, 0, 9]
    assert [row.wins for row in standings([A, B], [Outcome((A, B))], RIVALS)] == [0, 0]


def test_wins_break_a_tie_on_points():
    # A has two draws, and B a win and a loss. A's opponents average 18, and B's 6.
    outcomes = [Outcome((A, C)), Outcome((A, C)), Outcome((C, F)), beat(B, D), beat(E, B)]
    ranked = order([A, B, C, D, E, F], outcomes)
    assert ranked.index(B) < ranked.index(A)


def test_stronger_opponents_come_before_a_higher_score():
    # A, B and D have one win each. B beat D, who has 12 points. A and D beat C, who has none.
    outcomes = [beat(A, C, (90, 0)), beat(B, D, (10, 0)), beat(D, C, (10, 0))]
    assert order([A, B, C, D], outcomes) == [B, D, A, C]


def test_then_the_total_score_counts_and_last_who_joined_first():
    assert order([D, C, A, B], [beat(A, C, (30, 5)), beat(B, D, (31, 5))]) == [B, A, D, C]


def test_someone_who_withdrew_keeps_their_points_and_comes_last():
    rows = standings([A, B], [beat(A, B)], RIVALS, withdrawn={A})
    assert [(row.entrant, row.points, row.withdrawn) for row in rows] == [(B, 0, False), (A, 12, True)]


@pytest.mark.parametrize(("medal", "each"), [("", 0), ("Easy", 3), ("Normal", 6), ("Hard", 9), ("Very Hard", 12)])
def test_a_team_scores_for_its_medal(medal, each):
    assert points(Outcome((A, B, C), (1, 1, 1), (20, 20, 20), left=(C,), medal=medal), TEAMS) == [each, each, 0]


def test_teams_with_the_same_medal_go_by_score():
    outcomes = [Outcome((A, B), (1, 1), (20, 20), medal="Easy"), Outcome((C, D), (1, 1), (21, 21), medal="Easy")]
    assert order([A, B, C, D], outcomes, TEAMS) == [C, D, A, B]


@pytest.mark.parametrize(
    ("final", "expected"),
    [
        (Outcome((A, B, C), (2, 3, 1)), [C]),
        (Outcome((A, B, C), (3, 1, 1)), [B]),
        (Outcome((A, B, C), (1, 3, 2), left=(A,)), [C]),
        (Outcome((A, B, C), left=(A,)), [B]),
        (Outcome((A, B), left=(A, B)), []),
    ],
)
def test_the_finals_winner_takes_the_season_and_the_standings_settle_a_tie(final, expected):
    assert champions([final], [A, B, C], RIVALS) == expected


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [((9, 9), (10, 10), [B, C]), ((9, 9), (9, 9), [A, D]), ((), (-1, -1), [B, C]), ((), (), [A, D])],
)
def test_the_team_that_finishes_with_the_higher_score_takes_the_season(first, second, expected):
    finals = [Outcome((B, C), scores=second), Outcome((A, D), scores=first)]
    assert champions(finals, [A, B, C, D], TEAMS) == expected


def test_the_stated_points_are_the_ones_that_are_given():
    by_place = "12, 8, 4 and 0 at a table of 4; 12, 6 and 0 at a table of 3; 12 and 0 at a table of 2"
    assert by_place in dict(stated_rules(RIVALS))["Points"]
    assert "Easy 3, Normal 6, Hard 9, Very Hard 12" in dict(stated_rules(TEAMS))["Points"]
