"""Saves of rules version 1 kept named tokens with each patient. They open as the expansions' charts."""

import json

import pytest

from games.rush_md.icu.components import IcuChart
from games.rush_md.icu.department import DepartmentChart
from games.rush_md.maternity_dental.components import MaternityChart
from tests.games.rush_md.hospital import COMPONENTS, GAME, Hospital

SAVES = pytest.mark.parametrize("kind", ["state", "view"])


def saved(kind, hospital):
    state = hospital.state
    return json.loads(GAME.dump(state) if kind == "state" else GAME.dump_view(GAME.view(state, 0)))


def load(kind, data):
    return (GAME.load if kind == "state" else GAME.load_view)(json.dumps(data).encode(), COMPONENTS)


def released(kind, hospital, tokens):
    """The position as the first release would have saved it, with these tokens on patient 1."""
    data = saved(kind, hospital)
    del data["rules_version"]
    data["patients"]["1"]["tokens"] = tokens
    return load(kind, data)


@SAVES
@pytest.mark.parametrize(
    ("tokens", "charts"),
    [
        ({}, []),
        ({"ecg": [], "stability": [], "labor": [], "unchecked": []}, []),
        ({"defibrillation": ["done"], "ecg": ["ecg/lead-i"]}, [IcuChart(defibrillated=True, ecg_card="ecg/lead-i")]),
        (
            {"pids": ["red", "blue"], "stabilized": ["yes"], "stability": ["token"], "samples": ["ABCD"]},
            [IcuChart(pids=("red", "blue"), stabilized=True, stability_token=True), DepartmentChart(("ABCD",))],
        ),
        ({"boards checked": ["yes"]}, [DepartmentChart(penalized=True)]),
        (
            {"labor": ["labor-monitoring/two"], "babies": ["3", "12"]},
            [MaternityChart(labor_card="labor-monitoring/two", babies=(3, 12))],
        ),
        (
            {"sexes": ["boy", "girl"], "unchecked": ["prenatal-ultrasound"]},
            [MaternityChart(sexes=("boy", "girl"), scan_unchecked=True)],
        ),
    ],
)
def test_each_token_of_the_first_release_becomes_part_of_its_expansions_chart(kind, tokens, charts):
    position = released(kind, Hospital("hospitalized/bare@A1"), tokens)
    assert list(position.patients[1].charts.values()) == charts


def test_a_patient_stabilized_under_the_first_release_is_transferred_and_discharged():
    hospital = Hospital("icu/drip@ICU1", icu=True, stock=5)
    tokens = {"pids": ["red", "blue"], "stabilized": ["yes"], "stability": ["token"]}
    hospital.state = released("state", hospital, tokens)
    hospital.play("transfer 1 A; treat 1").evaluate()
    assert (hospital.state.reputation, hospital.lost) == (3, 0)


@SAVES
def test_a_chart_is_saved_under_rules_version_3_and_loads_as_its_struct(kind):
    data = saved(kind, Hospital("icu/drip@ICU1", icu=True).play("stabilize 1; answer red"))
    assert data["rules_version"] == 3
    expected = IcuChart(pids=("red",), stabilized=True, stability_token=True)
    assert load(kind, data).patients[1].chart(IcuChart) == expected


@SAVES
@pytest.mark.parametrize(("charts", "cause"), [({"vet": {}}, "unknown expansion, vet"), ({"icu": {"pids": 3}}, "pids")])
def test_a_chart_that_cannot_be_read_is_refused_and_not_dropped(kind, charts, cause):
    data = saved(kind, Hospital("icu/drip@ICU1", icu=True))
    data["patients"]["1"]["charts"] = charts
    with pytest.raises(ValueError, match=cause):
        load(kind, data)
