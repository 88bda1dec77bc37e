"""The solo targets, and the medals that they earn."""

from itertools import pairwise, product

import pytest

from cli.overrides import read_override
from engine import BadSetup, Components
from games.clinic.medals import targets
from games.clinic.rules.scoring import score_lines, total
from games.clinic.state import Phase
from tests.games.clinic.site import GAME

MODULES = [expansion.option.name for expansion in GAME.expansions]


def round_numbers():
    data = GAME.components.data()
    data["score"]["solo_targets"]["value"] = [20, 40, 60, 80]
    data["target_changes"]["plots"]["3x3"]["value"] = [-1, -2, -3, -4]
    data["target_changes"]["modules"]["h2o"]["value"] = [10, 20, 30, 40]
    data["target_changes"]["modules"]["statues"]["value"] = [-25, -5, -5, -5]
    data["target_changes"]["pairs"] = {}
    data["target_changes"]["lowest"]["value"] = 3
    return data


def start(options, data):
    return GAME.start(1, options, components=Components.of(data))


def result_with(score, options):
    state = start(options, round_numbers())
    state.phase = Phase.OVER
    state.clinics[0].popularity += score - total(score_lines(state, state.clinics[0]))
    return GAME.result(state)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, [20, 40, 60, 80]),
        ({"plot": "3x3"}, [19, 38, 57, 76]),
        ({"plot": "3x3", "h2o": "on", "statues": "on"}, [4, 53, 82, 111]),
        ({"statues": "on"}, [3, 35, 55, 75]),
    ],
)
def test_the_plot_and_each_module_change_the_targets_but_never_below_the_lowest(options, expected):
    assert targets(start(options, round_numbers())) == expected


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"h2o": "on"}, [30, 60, 90, 120]),
        ({"plot": "3x3"}, [19, 38, 57, 76]),
        ({"h2o": "on", "plot": "3x3"}, [19, 48, 77, 106]),
        ({"h2o": "on", "statues": "on"}, [6, 57, 88, 119]),
    ],
)
def test_a_pair_changes_the_targets_only_when_both_are_in_play(options, expected):
    data = round_numbers()
    data["target_changes"]["pairs"]["h2o"] = {
        "3x3": {"value": [-10, -10, -10, -10], "standing": "H"},
        "statues": {"value": [1, 2, 3, 4], "standing": "H"},
    }
    assert targets(start(options, data)) == expected


def test_changes_with_no_pairs_and_no_lowest_target_stop_at_1():
    data = round_numbers()
    del data["target_changes"]["pairs"], data["target_changes"]["lowest"]
    assert targets(start({"statues": "on"}, data)) == [1, 35, 55, 75]


def test_every_plot_and_set_of_modules_has_four_rising_targets():
    state = GAME.start(1)
    for plot, *switches in product(("4x3", "3x3"), *[("on", "off")] * len(MODULES)):
        state.options = {"plot": plot, **dict(zip(MODULES, switches, strict=True))}
        if state.options["poor-taste"] == "on" and state.options["statues"] == "off":
            continue  # No table can start so, as Poor Taste needs Statues.
        assert all(higher - lower >= 5 for lower, higher in pairwise(targets(state))), state.options


@pytest.mark.parametrize(
    ("score", "medal", "above", "winners"),
    [
        (19, "", "Easy", []),
        (20, "Easy", "Normal", []),
        (39, "Easy", "Normal", []),
        (40, "Normal", "Hard", [0]),
        (79, "Hard", "Very Hard", [0]),
        (80, "Very Hard", None, [0]),
    ],
)
def test_a_game_on_normal_earns_the_highest_medal_reached_and_is_won_at_normals(score, medal, above, winners):
    result = result_with(score, {"difficulty": "normal"})
    assert (result.medal, result.next_medal and result.next_medal.name, result.winners) == (medal, above, winners)


def test_a_game_that_is_lost_for_want_of_a_statue_keeps_its_medal():
    result = result_with(55, {"statues": "on"})
    assert (result.medal, result.winners) == ("Hard", [])


def test_a_player_can_look_up_the_targets_of_their_own_table():
    state = start({"plot": "3x3"}, round_numbers())
    while state.phase is not Phase.CHOOSE:
        GAME.apply(state, 0, GAME.moves(state, 0)[0])
    explained = {topic.title: topic.text for topic in GAME.explain(GAME.view(state, 0))}
    assert "Easy at 19, Normal at 38, Hard at 57 and Very Hard at 76" in explained["Medals"]


def test_a_table_that_began_with_the_released_components_keeps_its_targets():
    data = GAME.components.data()
    del data["target_changes"]
    data["score"]["solo_targets"] = {"value": [108, 115, 121, 128], "standing": "H"}
    saved = GAME.dump(start({"plot": "3x3", "h2o": "on"}, data))
    assert targets(GAME.load(saved, Components.of(data))) == [108, 115, 121, 128]


@pytest.mark.parametrize("value", ["[108, 115, 121, 128]", '{ value = [108, 115, 121, 128], standing = "H" }'])
def test_targets_in_a_hosts_file_hold_with_any_plot_and_module(value, tmp_path, monkeypatch):
    monkeypatch.setattr("cli.overrides.play_out", lambda *_, **__: None)
    path = tmp_path / "clinic.toml"
    path.write_text(f"[score]\nsolo_targets = {value}\n")
    state = GAME.start(1, {"plot": "3x3", "h2o": "on"}, components=read_override(GAME, path))
    assert targets(state) == [108, 115, 121, 128]


def test_a_change_for_a_misspelt_module_is_refused():
    data = round_numbers()
    data["target_changes"]["modules"]["h20"] = {"value": [1, 2, 3, 4], "standing": "H"}
    with pytest.raises(BadSetup, match="no module h20"):
        start({}, data)


@pytest.mark.parametrize(("module", "partner"), [("h20", "statues"), ("statues", "h20")])
def test_a_pair_with_a_misspelt_module_is_refused(module, partner):
    data = round_numbers()
    data["target_changes"]["pairs"] = {module: {partner: {"value": [1, 2, 3, 4], "standing": "H"}}}
    with pytest.raises(BadSetup, match="no module h20"):
        start({}, data)
