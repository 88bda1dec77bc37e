import pytest

from games.dice_hospital.state import Phase
from tests.games.dice_hospital.ward import GAME, Ward, colours, dice


def test_untreated_patients_worsen_and_those_at_one_die():
    ward = Ward("R1 Y2 G3 G6").end_round("nurse imaging G3; done")
    assert (ward.beds, ward.mine.fatalities) == ("Y1 G4 G5", 1)


def test_the_superbug_costs_two_steps():
    ward = Ward("R1 Y2 G3", options={"superbug": "on"}).end_round()
    assert (ward.beds, ward.mine.fatalities) == ("G1", 2)


@pytest.mark.parametrize(("discharged", "points"), list(enumerate([0, 1, 3, 5, 7, 9, 11, 14, 17, 21, 25, 30, 35])))
def test_discharges_score_by_the_table(discharged, points):
    assert Ward("R5", discharged=colours("R" * discharged)).end_round().mine.points == points


def test_an_empty_hospital_scores_five_by_any_means():
    assert Ward("R6").end_round("nurse clinic R6; done").mine.points == 1 + 5
    assert Ward("R1").end_round().mine.points == 5


def test_the_shift_change_frees_workers_and_departments():
    ward = Ward("G3").end_round("nurse pharmacy G3; done")
    assert (ward.state.round, ward.mine.placed, ward.mine.discharged, ward.beds) == (2, (), (), "G4")


@pytest.mark.parametrize(
    ("administrator", "earns", "misses"),
    [
        ("red-champion", "RR", "RYYGG"),
        ("red-champion", "RRRR", "R"),
        ("yellow-champion", "YY", "RRYGG"),
        ("green-champion", "GG", "RRYYG"),
        ("all-rounder", "RYG", "RRGG"),
        ("all-rounder", "RRYYGG", "YG"),
    ],
)
def test_an_administrator_gives_one_point_a_round(administrator, earns, misses):
    for letters, points in ((earns, 1), (misses, 0)):
        ward = Ward("R5", administrator=administrator, discharged=colours(letters)).end_round()
        assert ward.mine.administrator_points == points


@pytest.mark.parametrize(("mine", "theirs", "points"), [(2, 1, 1), (2, 2, 1), (1, 2, 0), (0, 0, 0)])
def test_the_pacesetter_needs_the_most_at_least_one_and_a_tie_counts(mine, theirs, points):
    ward = Ward("R5", administrator="pacesetter", discharged=colours("R" * mine))
    ward.state.hospitals[1].discharged = colours("G" * theirs)
    assert ward.end_round().mine.administrator_points == points


@pytest.mark.parametrize(
    ("colour", "after"), [("red", "R2 R3 Y2 Y2 G2 G2"), ("yellow", "R2 R2 Y2 Y3 G2 G2"), ("green", "R2 R2 Y2 Y2 G2 G3")]
)
def test_a_guardian_spares_one_of_its_colour_without_asking_when_all_are_alike(colour, after):
    ward = Ward("R3 R3 Y3 Y3 G3 G3", administrator=f"{colour}-guardian")
    assert ward.moves("done") == ["done"]
    assert ward.end_round().beds == after


def test_the_owner_chooses_whom_the_guardian_spares():
    ward = Ward("R1 R4 G2", administrator="red-guardian")
    assert ward.moves("done") == ["done spare R1", "done spare R4"]
    ward.refuses("done", "done spare R1")
    ward.refuses("done spare G2", "of its colour")
    assert (ward.end_round("done spare R1").beds, ward.mine.fatalities) == ("R1 R3 G1", 0)


def test_nobody_else_spares_a_patient():
    Ward("R1", administrator="red-champion").refuses("done spare R1", "Only a Guardian")


def final(*hospitals):
    ward = Ward(seats=len(hospitals), phase=Phase.OVER)
    for hospital, (points, beds) in zip(ward.state.hospitals, hospitals, strict=True):
        hospital.discharge_points = points
        hospital.beds = tuple(dice(beds))
    return GAME.result(ward.state)


def test_the_game_ends_after_round_eight_with_blood_bags_added_and_fatalities_taken_off():
    ward = Ward("R1 G4", discharge_points=30, blood_bags=3, fatalities=1)
    ward.state.round = 8
    assert GAME.result(ward.end_round().state).scores == [30 + 3 - 2 * 2, 5]


def test_most_points_win_then_fewest_patients_then_most_pips_and_then_it_is_shared():
    assert final((21, "R1 R1"), (20, "")).winners == [0]
    assert final((20, "R6 R6"), (20, "R1")).winners == [1]
    assert final((20, "R2 G3"), (20, "R1 Y5"), (19, "R6 R6")).winners == [1]
    shared = final((20, "R2 G4"), (3, ""), (20, "R1 Y5"))
    assert (shared.winners, "shared" in shared.remark) == ([0, 2], True)
