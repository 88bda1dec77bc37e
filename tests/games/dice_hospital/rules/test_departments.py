import pytest

from tests.games.dice_hospital.ward import GAME, Ward

# A department, a group that it heals, the beds afterwards, and groups that just miss.
CARDS = [
    ("critical-care-unit", "R4", "R5t", ["Y4", "G4", "R4 R5"]),
    ("oncology", "Y1", "Y2t", ["R1", "G1"]),
    ("pharmacy", "G5", "G6t", ["R5", "Y5"]),
    ("intensive-care", "Y2", "Y3t", ["Y3"]),
    ("imaging", "G3", "G4t", ["G2", "G5"]),
    ("clinic", "R5", "R6t", ["R4"]),
    ("operating-theatre", "R2", "R5t", ["Y2", "G2"]),
    ("orthopaedics", "Y3", "Y6t", ["R3", "G3"]),
    ("ear-nose-throat", "G1", "G4t", ["R1", "Y1"]),
    ("cardiology", "R2 R3 R4", "R3t R4t R5t", ["R2 R3 R5", "R2 R3 Y4", "R1 R5 R6", "R2 R3", "R3 R3 R3"]),
    ("urology", "Y4 Y5 Y6", "Y5t Y6t", ["G4 G5 G6", "Y1 Y2 Y6", "Y2 Y2 Y4"]),
    ("immunology", "G1 G2 G3", "G2t G3t G4t", ["R1 R2 R3", "G1 G3 G5"]),
    ("anaesthesia", "R3 R3 R3", "R4t R4t R4t", ["R3 R3 R4", "R3 R3 G3", "R3 R3"]),
    ("renal-medicine", "Y6 Y6 Y6", "", ["R6 R6 R6", "Y4 Y5 Y6"]),
    ("allergy-centre", "G1 G1 G1", "G2t G2t G2t", ["Y1 Y1 Y1", "G1 G1 G2"]),
    ("crash-centre", "Y2", "Y6t", ["Y3"]),
    ("radiology", "R1 Y3 G3", "R2t Y4t G4t", ["R1 Y3 G4", "R1 Y3"]),
    ("triage-centre", "R3 G1", "R5t G3t", ["R4 G1", "G1", "R1 Y1 G1"]),
]
STARTING = [card for card, *_ in CARDS[:6]]


def with_department(card, beds):
    return Ward(beds, has="" if card in STARTING else card)


def test_the_box_holds_these_eighteen_and_six_of_them_start():
    assert sorted(GAME.open_box().departments) == sorted(card for card, *_ in CARDS)
    assert list(GAME.open_box().starting_departments) == STARTING


@pytest.mark.parametrize(("card", "group", "after", "misses"), CARDS)
def test_a_department_heals_its_group_and_no_other(card, group, after, misses):
    assert with_department(card, group).play(f"nurse {card} {group}").beds == after
    for miss in misses:
        ward = with_department(card, miss)
        assert f"nurse {card} {miss}" not in ward.moves()
        ward.refuses(f"nurse {card} {miss}", "needs")


@pytest.mark.parametrize(
    ("card", "values"), [("intensive-care", "12"), ("imaging", "34"), ("clinic", "56"), ("crash-centre", "12")]
)
def test_a_band_of_values_has_both_its_ends(card, values):
    assert with_department(card, "R1 R2 R3 R4 R5 R6").moves(f"nurse {card}") == [f"nurse {card} R{v}" for v in values]


def test_one_patient_cannot_stand_for_two():
    Ward("R2 G5", has="triage-centre").refuses("nurse triage-centre R2 R2", "no other R2")


def test_steps_past_seven_are_lost_and_the_bed_is_free_at_once():
    ward = Ward("R6 G2", has="operating-theatre").play("nurse operating-theatre R6")
    assert (ward.beds, len(ward.mine.discharged)) == ("G2", 1)


def test_a_treated_patient_may_be_healed_again():
    assert Ward("R4").play("nurse imaging R4; nurse clinic R5; nurse critical-care-unit R6").beds == ""


def test_a_department_works_once_a_round_and_a_second_copy_once_more():
    Ward("G1 G2").play("nurse pharmacy G1").refuses("nurse pharmacy G2", "once a round")
    ward = Ward("R1 Y1 G1", has="crash-centre crash-centre").play("nurse crash R1; nurse crash Y1")
    assert ward.beds == "R5t Y5t G1"
    ward.refuses("nurse crash G1", "once a round")


def test_there_are_three_nurses():
    ward = Ward("R1 Y1 G1 G3").play("nurse critical R1; nurse oncology Y1; nurse pharmacy G1")
    ward.refuses("nurse imaging G3", "Each worker works once a round. Your unused workers: none")
    assert ward.moves() == ["done"]


def test_what_the_hospital_lacks_cannot_be_used():
    Ward("R1").refuses("nurse crash-centre R1", "no such department")
    Ward("R1").refuses("surgeon critical-care-unit R1", "no such worker")
    Ward("R1").refuses("nurse critical-care-unit R2", "no R2. Your patients: R1")


def test_everyone_acts_at_once_and_may_stop_with_workers_left():
    ward = Ward("R3", seats=3)
    assert ward.waiting == [0, 1, 2]
    assert ward.play("done").waiting == [1, 2]
    ward.refuses("nurse imaging R3", "not your turn")
