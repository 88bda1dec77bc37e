from datetime import date

import pytest

from tables.parsing.readings import Unclear
from tables.parsing.typed_goals import read_own_goal
from tables.refusals import Refused

TODAY = date(2028, 2, 10)
YEAR, MONTH, ALWAYS = ("2028-01-01", "2028-12-31"), ("2028-02-01", "2028-02-29"), ("", "")


@pytest.mark.parametrize(
    ("words", "measure", "target", "game", "solo", "days"),
    [
        ("ten plays this year", "plays", 10, "", False, YEAR),
        ("“Ten  Plays this YEAR.”", "plays", 10, "", False, YEAR),
        ("This month, play Clinic 3 times!", "plays", 3, "clinic", False, MONTH),
        ("twenty-five solo games of rush md in 2027", "plays", 25, "rush-md", True, ("2027-01-01", "2027-12-31")),
        ("win 2 games from now on", "wins", 2, "", False, ("2028-02-10", "")),
        ("5 wins", "wins", 5, "", False, ALWAYS),
        ("beat 60 in Dice Hospital", "score", 61, "dice-hospital", False, ALWAYS),
        ("Rush M.D.: score 40+", "score", 40, "rush-md", False, ALWAYS),
        ("beat ６０ at Rush M.D.", "score", 61, "rush-md", False, ALWAYS),
        ("Clinic: score at least 100 points this year", "score", 100, "clinic", False, YEAR),
    ],
)
def test_words_that_the_log_can_judge(words, measure, target, game, solo, days):
    row = read_own_goal(1, words, "", TODAY)
    assert (row.measure, row.target, row.game, row.solo) == (measure, target, game, solo)
    assert (row.first_day, row.last_day) == days


@pytest.mark.parametrize(
    "words",
    ["teach Sam", "beat 60 with no deaths", "ten plays by Easter", "beat 60.5", "3 plays of Clinic Rush M.D.", "10"],
)
def test_words_that_are_not_all_understood_are_left_to_tick(words):
    row = read_own_goal(1, words, "", TODAY)
    assert (row.measure, row.words) == ("tick", words)


def test_a_score_needs_one_game():
    with pytest.raises(Unclear, match="In which game"):
        read_own_goal(1, "beat 60", "", TODAY)
    with pytest.raises(Refused, match="names Clinic, but you chose Rush"):
        read_own_goal(1, "beat 60 in Clinic", "rush-md", TODAY)
