import pytest

from render.club.curve import rating_curve
from render.club.ranking import MOST_ROWS, Ranked, ranking_picture
from render.picture import Player
from tests.render.test_pictures import check_png


@pytest.mark.parametrize("ratings", [[1000, 1000], [0, -40, 3000], [1000 + game % 7 * 40 for game in range(2000)]])
def test_a_curve_is_drawn_whether_flat_steep_or_long(ratings):
    check_png(rating_curve("rating", "Rating", ratings, provisional=4))


def test_a_curves_text_has_the_latest_ratings_and_says_while_it_is_provisional():
    assert rating_curve("rating", "Rating", [1000, 1060, 990], provisional=2).lines == [
        "Rating after each game, oldest first: 1060, 990",
        "It began at 1000, and its highest was 1060",
        "It is still provisional",
    ]
    assert rating_curve("rating", "Rating", range(13), provisional=2).lines == [
        "Rating after the last 10 of 12 games, oldest first: 3, 4, 5, 6, 7, 8, 9, 10, 11, 12",
        "It began at 0, and its highest was 12",
    ]


def test_a_full_ranking_of_long_names_is_drawn():
    team = [Player(letter * 32, letter) for letter in "WMQO"]
    entries = [Ranked(place, team, "112%", "Won", own=place == 2) for place in range(1, MOST_ROWS + 1)]
    check_png(ranking_picture("Best teams", "Hard", "Share of target", entries))


def test_a_ranking_tells_namesakes_apart_and_marks_whoever_asked():
    entries = [
        Ranked(1, [Player("Sam", "sam1")], "1200", "9 games"),
        Ranked(None, [Player("Sam", "sam2")], "1100?", "1 game", own=True),
    ]
    assert ranking_picture("Ladder", "Players", "Rating", entries).lines[1:] == [
        "#1 Sam (sam1): 1200 · 9 games",
        "Sam (sam2) (you): 1100? · 1 game",
    ]
