from itertools import product

import pytest

from engine import Components
from engine.round_reports import Rank
from games.rush_md.box import DIFFICULTIES
from games.rush_md.rules.objectives import medals, objective_at
from tables.computers.simulation import play_out
from tests.games.rush_md.hospital import GAME

CARDS = {"easy": (30, 5), "normal": (40, 6), "hard": (50, 7), "very-hard": (60, 8)}


def round_numbers():
    data = GAME.components.data()
    data["numbers"]["medical_points"]["value"] = [20, 15, 12, 10]
    for difficulty, (reputation, hospitalized) in CARDS.items():
        card = {"reputation": reputation, "hospitalized": hospitalized, "adjusted": True}
        data["objectives"][f"base-1-{difficulty}"] |= card
    data["objective_changes"] = {
        "teeth": change({"dental": "on"}, easy=1, harder=2),
        "new": change({"department": "new"}, easy=-4, harder=-8),
    }
    return Components.of(data)


def change(options, easy, harder):
    return {"title": "A", "options": options, "easy": [easy, 0, 0, 0], "harder": [harder, 0, 0, 0], "standing": "H"}


COMPONENTS = round_numbers()


def finished(difficulty, reputation, discharged, points):
    state = GAME.start(1, {"difficulty": difficulty}, 0, COMPONENTS)
    state.earned, state.discharged, state.points, state.over = {"all": reputation}, discharged, points, True
    return GAME.result(state)


@pytest.mark.parametrize(
    ("difficulty", "reputation", "medal", "won", "above"),
    [
        ("easy", 29, "", False, Rank("Easy", 30)),
        ("easy", 50, "Hard", True, Rank("Very Hard", 60)),
        ("very-hard", 47, "Normal", False, Rank("Hard", 50)),
        ("normal", 60, "Very Hard", True, None),
    ],
)
def test_a_team_earns_the_highest_medal_that_it_reached(difficulty, reputation, medal, won, above):
    starting_points = dict(zip(DIFFICULTIES, (20, 15, 12, 10), strict=True))[difficulty]
    result = finished(difficulty, reputation, 8, starting_points)
    assert (result.medal, bool(result.winners), result.next_medal) == (medal, won, above)


@pytest.mark.parametrize(
    ("discharged", "points", "medal", "needs"),
    [
        (6, 20, "Normal", "The Hard medal needs 1 more Hospitalized discharge."),
        (8, 9, "Hard", "The Very Hard medal needs 2 fewer MP lost."),
        (6, 8, "Normal", "The Hard medal needs 1 more Hospitalized discharge and 1 fewer MP lost."),
    ],
)
def test_a_medal_needs_its_discharges_and_its_own_medical_points(discharged, points, medal, needs):
    result = finished("easy", 99, discharged, points)
    assert result.medal == medal
    assert result.remark.endswith(needs)


def test_a_team_that_ran_out_of_medical_points_earns_no_medal():
    assert finished("very-hard", 99, 9, points=0).medal == ""


@pytest.mark.parametrize(
    ("options", "scores"),
    [
        ({}, [30, 40, 50, 60]),
        ({"dental": "on"}, [31, 42, 52, 62]),
        ({"dental": "on", "department": "new"}, [27, 34, 44, 54]),
        ({"department": "expanded"}, [30, 40, 50, 60]),
    ],
)
def test_objectives_follow_the_expansions_in_play(options, scores):
    assert [medal.score for medal in medals(GAME.start(1, options, 0, COMPONENTS))] == scores


def test_the_reported_objective_stays_as_reported():
    assert objective_at(GAME.start(1), "normal").reputation == 40


def test_each_shipped_objective_asks_for_no_less_than_the_one_below():
    options = [option for option in GAME.options if option.name not in ("difficulty", "goal")]
    for seats in GAME.seats:
        state = GAME.start(seats)
        for values in product(*(option.values for option in options)):
            state.options.update(zip((option.name for option in options), values, strict=True))
            cards = [objective_at(state, difficulty) for difficulty in DIFFICULTIES]
            reputations = [card.reputation for card in cards]
            discharges = [card.hospitalized for card in cards]
            assert (reputations, discharges) == (sorted(reputations), sorted(discharges)), (seats, values)


def test_the_hard_player_plays_alike_at_every_difficulty_while_it_has_points_to_spare():
    """The benchmark counts on this."""
    data = GAME.components.data()
    data["numbers"]["medical_points"]["value"] = [99] * 4
    last_states = []
    for difficulty in ("easy", "very-hard"):
        states = []
        play_out(
            GAME, 1, {"difficulty": difficulty}, 1, states.append, components=Components.of(data), policies=["hard"]
        )
        last_states.append(states[-1])
    easy, very_hard = last_states
    assert (easy.earned, easy.numbered) == (very_hard.earned, very_hard.numbered)


def test_the_rules_list_each_options_change_under_the_number_of_players():
    data = GAME.components.data()
    change = {"title": "Dental", "options": {"dental": "on"}, "standing": "H"}
    data["objective_changes"] = {"dental": change | {"easy": [-1, 0, 1, 3], "harder": [-1, 0, 0, 2]}}
    topics = [topic for topic in GAME.topics(Components.of(data)) if topic.title.startswith("Reputation needed")]
    assert {topic.title: topic.text.splitlines()[1:] for topic in topics} == {
        "Reputation needed solo": ["Dental: −1"],
        "Reputation needed for three": ["Dental: 0 (Easy +1)"],
        "Reputation needed for four": ["Dental: +2 (Easy +3)"],
    }
