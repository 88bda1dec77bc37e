import json

import pytest

from games.dice_hospital.moves import Admit
from games.dice_hospital.state import Column, Phase
from tests.games.dice_hospital.ward import GAME, Ward, colours
from tests.games.playing import decisions

REPORTS = [
    ("chest-pains", "RR", 2),
    ("bad-backs", "YY", 2),
    ("hay-fever", "GG", 2),
    ("sports-day", "RY", 2),
    ("picnic", "YG", 2),
    ("bee-stings", "RG", 2),
    ("check-ups", "RYG", 3),
    ("marathon", "RRY", 3),
    ("ski-trip", "YYG", 3),
    ("flu-season", "RGG", 3),
    ("pile-up", "RRR", 4),
    ("black-ice", "YYY", 4),
    ("outbreak", "GGG", 4),
    ("heatwave", "RRGG", 5),
    ("festival", "RYYG", 5),
]


def discharging(letters, *columns):
    ward = Ward("R5", seats=1, discharged=colours(letters)).reports(*columns)
    ward.state.round = 8
    return ward


def filed(ward):
    return [column.filed for column in ward.state.columns]


def test_four_dice_are_rolled_and_three_admitted():
    rolled = {len(state.ambulances[0]) for state, _, move in decisions(GAME, 1, {}, 0) if isinstance(move, Admit)}
    assert rolled == {4}
    ward = Ward(seats=1, phase=Phase.INTAKE).ambulances("R2 Y3 G3 G4")
    ward.refuses("admit R2 Y3", "You admit 3")
    ward.refuses("ambulance 1", "no ambulances")
    assert ward.play("admit G4 R2 Y3").beds == "R2 Y3 G4"


@pytest.mark.parametrize(("admitted", "bags"), [("R2 Y3 G3", 1), ("R2 Y3 G4", 0)])
def test_a_sum_of_eight_or_less_earns_a_blood_bag(admitted, bags):
    assert Ward(seats=1, phase=Phase.INTAKE).ambulances("R2 Y3 G3 G4").play(f"admit {admitted}").mine.blood_bags == bags


def test_six_of_fifteen_reports_lie_in_three_columns():
    columns = GAME.start(1).columns
    assert list(GAME.open_box().reports) == [report for report, *_ in REPORTS]
    assert [len(column.reports) for column in columns] == [2, 2, 2]
    assert len({report for column in columns for report in column.reports}) == 6
    assert GAME.start(2).columns == ()


@pytest.mark.parametrize(("report", "letters", "points"), REPORTS)
def test_a_report_adds_its_points_when_filed_and_takes_them_off_when_not(report, letters, points):
    for discharged, expected in ((letters, points), (letters[1:], -points)):
        assert GAME.result(discharging(discharged, report).play("done").state).lines[0][-1][1] == expected


def test_only_the_lower_report_is_open_and_the_upper_opens_at_once():
    assert filed(discharging("GG", "chest-pains hay-fever").play("done")) == [0]
    assert filed(discharging("RRGG", "chest-pains hay-fever").play("done")) == [2]


def test_a_die_serves_one_report_and_still_counts_in_the_table():
    ward = discharging("RRY", "chest-pains festival", "sports-day heatwave")
    assert ward.moves("done") == ["done file A1", "done file B1"]
    ward.refuses("done", "serves one report")
    ward.refuses("done file A1 B1", "serves one report")
    assert (filed(ward.play("done file b1")), ward.mine.points) == ([0, 1], 5)


@pytest.mark.parametrize(
    ("options", "score"),
    [
        ({}, 20 - 2 * 2 + 2 - 4 - 3 - 5),
        ({"harder-fatalities": "on"}, 20 - 2 * 4 + 2 - 4 - 3 - 5),
        ({"harder-reports": "on"}, 20 - 2 * 2 + 2 - 8 - 6 - 10),
    ],
)
def test_the_final_score_with_the_harder_options(options, score):
    ward = Ward(seats=1, options=options, phase=Phase.OVER, discharge_points=20, fatalities=2)
    ward.state.columns = (Column(("picnic", "outbreak"), filed=1), Column(("marathon", "festival")))
    assert GAME.result(ward.state).scores == [score]


def test_the_harder_options_leave_a_shared_game_alone():
    ward = Ward(options={"harder-fatalities": "on"}, phase=Phase.OVER, fatalities=1)
    assert GAME.result(ward.state).scores == [-2, 0]


def saved_by_the_first_rules(saved):
    data = json.loads(saved)
    del data["rules_version"], data["variant"]["covered_report_factor"]
    return json.dumps(data).encode()


def test_harder_reports_doubles_a_covered_report_in_a_running_game_but_not_in_a_finished_one():
    ward = Ward("R5", seats=1, options={"harder-reports": "on"}).reports("picnic festival")
    ward.state.round = 8
    ward.state = GAME.load(saved_by_the_first_rules(GAME.dump(ward.state)))
    assert GAME.result(ward.play("done").state).scores == [-2 * (2 + 5)]
    finished_before = GAME.load(saved_by_the_first_rules(GAME.dump(ward.state)))
    assert GAME.result(finished_before).scores == [-2 * 2 - 5]
