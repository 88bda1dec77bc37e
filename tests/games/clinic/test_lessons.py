"""The figures in the lessons' words are those of the box, and of the positions that the lessons reach."""

import pytest

from games.clinic.rules.business import statement
from tests.games.clinic.lessons import LESSONS, position, words_of
from tests.games.clinic.site import GAME


def test_the_base_game_and_each_module_have_a_lesson():
    assert list(LESSONS) == [GAME.key, *(expansion.option.name for expansion in GAME.expansions)]


@pytest.mark.parametrize(
    ("key", "number", "phrase"),
    [
        ("clinic", "business.fees", "white ${0[0]}, yellow ${0[1]}, orange ${0[2]}, red ${0[3]}"),
        ("clinic", "score.rooms", "it scores {0[1]} points"),
        ("clinic", "score.time_per_point", "every {} time costs a point"),
        ("clinic", "numbers.death_popularity", "costing {} popularity"),
        ("clinic", "prices.popularity", "Popularity costs ${},"),
        ("statues", "extension.statue_fee", "adds ${} to"),
        ("poor-taste", "extension.poop_points", "worth {} points"),
        ("food-truck", "extension.truck_price", "one more truck, for ${},"),
        ("food-truck", "extension.truck_income", "earns ${} a round"),
        ("food-truck", "extension.truck_points", "scores {} points"),
        ("bus-taxi", "extension.unseen_cost", "costs {} popularity"),
        ("h2o", "extension.faucet_price", "A second faucet, ${} "),
    ],
)
def test_a_lesson_quotes_the_box(key, number, phrase):
    section, name = number.split(".")
    assert phrase.format(GAME.components.data()[section][name]["value"]) in words_of(key)


@pytest.mark.parametrize(
    ("key", "steps_before_the_end", "line", "amount"),
    [
        ("clinic", 1, "Fees", 20 + 8),
        ("statues", 0, "Fees", (32 + 9) + (8 + 9)),
        ("generator", 0, "Rescue", 38),
        ("bus-taxi", 0, "Fees", 20),
        ("h2o", 0, "Elders", 24),
        ("partying", 0, "Fees", 12),
    ],
)
def test_a_lesson_earns_what_it_says(key, steps_before_the_end, line, amount):
    assert dict(statement(*position(key, steps_before_the_end)).lines)[line] == amount
    assert f"${amount}" in words_of(key)


def test_the_first_round_ends_with_four_popularity_and_fifteen_dollars():
    _, clinic = position("clinic")
    assert statement(*position("clinic", 1)).left == 28 - 9
    assert (clinic.popularity, clinic.money) == (4, 15)
    assert "take $9 of your $28" in words_of("clinic")


def test_the_modules_lessons_end_as_their_closing_words_say():
    assert statement(*position("statues")).price == 4
    assert position("poor-taste")[1].walked - position("poor-taste", 1)[1].walked == 4
    assert position("food-truck")[1].walked == 2
