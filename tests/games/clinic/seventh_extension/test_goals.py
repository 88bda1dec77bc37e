from collections import Counter

import pytest

from games.clinic.goals import progress
from games.clinic.state import Phase
from tests.games.clinic.seventh_extension.modules import playing
from tests.games.clinic.site import GAME


def test_goals_are_listed_under_their_extensions_and_only_the_sevenths_are_judged():
    """Each module's own tests show that its goal is among those judged."""
    groups = Counter(goal.group.replace(" Extension", "") for goal in GAME.goals if not goal.needs)
    assert groups == {"4th": 1, "5th": 1, "6th": 1, "69th": 4, "69th: Pink": 3}
    assert {goal.group for goal in GAME.goals if goal.needs} == {"7th Extension"}


def test_choosing_a_goal_switches_on_what_it_needs():
    assert [GAME.start(1, {"goal": "poops"}).options[name] for name in ("statues", "poor-taste", "h2o")] == [
        "on",
        "on",
        "off",
    ]
    assert all("operating" in GAME.start(1, {"goal": "clumsy"}, seed).supply for seed in range(12))


@pytest.mark.parametrize(("round_number", "hopeless", "remark"), [(3, False, ""), (4, True, " (out of reach)")])
def test_a_goal_is_out_of_reach_when_too_few_rounds_are_left(round_number, hopeless, remark):
    site = playing("", "choose", seats=1, options={"goal": "poops"})
    site.state.round = round_number
    assert progress(site.state)["poops"].out_of_reach == hopeless
    assert site.step().facts[0] == f"Goal: 0 of 4 poops on the statue{remark}"


@pytest.mark.parametrize(
    ("goal", "popularity", "judged"),
    [("none", 112, {"one-truck": True}), ("none", 0, {"one-truck": True}), ("one-truck", 0, {"one-truck": True})],
)
def test_a_goal_in_play_counts_though_not_chosen_and_whatever_the_score(goal, popularity, judged):
    site = playing("food-truck", "business", seats=1, options={"goal": goal})
    site.state.phase, site.mine.vehicles, site.mine.popularity = Phase.OVER, {"D3e": "truck"}, popularity
    assert GAME.result(site.state).goals == judged


def test_the_option_shows_each_goal_by_its_title():
    option = next(option for option in GAME.options if option.name == "goal")
    assert all(option.label(goal.key) == goal.title for goal in GAME.goals if goal.needs)
