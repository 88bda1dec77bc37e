import pytest

from engine import Goal
from games import CATALOG
from render.cabinet.exhibits import Display, Medal, Scores, Standing, Trophy
from tables.solo.goals.suggestions import medal_aim, options_for, suggest


def display(medals, met="", shares=None):
    """Make a game with the medals 1 and 2, the goals a to d, and a goal z for a real table."""
    goals = [*(Goal(key, "", key, ours=True) for key in "abcd"), Goal("z", "", "z")]
    trophies = [
        Trophy(goal, Standing.VERIFIED if goal.key in met else Standing.OPEN, share=(shares or {}).get(goal.key, 0))
        for goal in goals
    ]
    return Display("game", "Game", [Medal(str(level), level <= medals) for level in (1, 2)], trophies, Scores())


@pytest.mark.parametrize(
    ("shown", "title"),
    [
        (display(0, shares={"c": 0.9}), "The 1 medal"),
        (display(1), "a"),
        (display(1, shares={"b": 0.5, "c": 0.9}), "c"),
        (display(1, "a", shares={"c": 0.2}), "b"),
        (display(1, "ab"), "The 2 medal"),
        (display(2, "abc"), "d"),
        (display(1, "abcd"), "The 2 medal"),
    ],
)
def test_the_first_medal_comes_first_then_a_near_miss_and_then_medals_and_goals_in_step(shown, title):
    assert suggest(shown, {}).title == title


def test_a_goal_for_a_real_table_is_never_suggested():
    assert suggest(display(2, "abcd"), {}) is None


@pytest.mark.parametrize("game", CATALOG.values(), ids=CATALOG)
def test_every_aim_starts_a_solo_game(game):
    aims = [*map(medal_aim, range(len(game.medals))), *(goal.key for goal in game.goals if goal.judged)]
    assert aims
    for aim in aims:
        assert game.waiting_on(game.start(1, options_for(game, aim))) == [0]
