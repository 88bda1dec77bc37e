import pytest

from tests.games.dice_hospital.ward import GAME, Ward

# A specialist, the beds, its placement, every bonus then on offer, and the beds after the first of those.
CARDS = [
    ("surgeon", "R1 R3 G3", "imaging R3", ["R4t"], "R1 R5t G3"),
    ("haematologist", "Y1 Y3 G3", "imaging Y3", ["Y4t"], "Y1 Y5t G3"),
    ("pharmacist", "R3 G1 G3", "imaging G3", ["G4t"], "R3 G1 G5t"),
    ("anaesthetist", "R1 R3 G3", "imaging R3", ["R1"], "R2t R4t G3"),
    ("urologist", "Y1 Y3 G3", "imaging Y3", ["Y1"], "Y2t Y4t G3"),
    ("virologist", "R3 G1 G3", "imaging G3", ["G1"], "R3 G2t G4t"),
    ("cardiologist", "R1 R3 Y3 G4", "imaging R3", ["Y3"], "R1 R4t Y4t G4"),
    ("radiologist", "R4 Y3 Y3 G3", "imaging Y3", ["Y3", "G3"], "R4 Y4t Y4t G3"),
    ("microbiologist", "R3 Y4 G3", "imaging G3", ["R3"], "R4t Y4 G4t"),
    ("triage-nurse", "R1 R4 Y3 G1", "pharmacy G1", ["R1 Y3"], "R2t R4 Y4t G2t"),
    ("paramedic", "R3 Y4 G1", "pharmacy G1", ["R3"], "R5t Y4 G2t"),
    ("general-practitioner", "R3 Y4 Y6 G4", "pharmacy G4", ["Y4", "Y6"], "R3 Y5t Y6 G5t"),
]


def test_the_box_holds_these_twelve():
    assert list(GAME.open_box().specialists) == [card for card, *_ in CARDS]


@pytest.mark.parametrize(("card", "beds", "placement", "targets", "after"), CARDS)
def test_a_specialist_gives_its_bonus_once(card, beds, placement, targets, after):
    ward = Ward(beds, has=card).play(f"{card} {placement}")
    assert ward.moves() == [*(f"bonus {target}" for target in targets), "skip"]
    assert ward.play(f"bonus {targets[0]}").beds == after
    ward.refuses(f"bonus {targets[0]}", "No bonus is waiting")


@pytest.mark.parametrize(("card", "other"), list(zip([card for card, *_ in CARDS[:9]], "YGR" * 3, strict=True)))
def test_a_coloured_specialist_needs_its_colour_in_the_group(card, other):
    assert Ward("R3 R3 Y3 Y3 G3 G3", has=card).play(f"{card} imaging {other}3").moves("bonus") == []


def test_a_specialist_is_a_fourth_worker():
    ward = Ward("R1 Y1 G1 G3", has="surgeon").play("nurse critical R1; nurse oncology Y1; nurse pharmacy G1")
    assert ward.play("surgeon imaging G3").beds == "R2t Y2t G2t G4t"


def test_a_discharged_patient_still_counts_as_in_the_group():
    assert Ward("R2 R6", has="anaesthetist").play("anaesthetist clinic R6").moves("bonus") == ["bonus R2"]
    assert Ward("R6 G6", has="cardiologist").play("cardiologist clinic R6; bonus G6").beds == ""


def test_healing_again_needs_the_patient_still_in_a_bed():
    assert Ward("R2 R6", has="surgeon").play("surgeon clinic R6").moves("bonus") == []


def test_another_is_never_one_of_the_group():
    assert Ward("R1 R2 R3", has="anaesthetist cardiology").play("anaesthetist cardiology R1 R2 R3").moves("bonus") == []
    assert Ward("R1 R2 R3", has="cardiologist cardiology").play("cardiologist cardiology R1 R2 R3").moves("bonus") == []


def test_a_match_is_to_any_of_the_groups_patients_of_that_colour():
    ward = Ward("R1 R2 Y3 G1 G2 G3", has="cardiologist radiology").play("cardiologist radiology R1 R2 Y3")
    assert ward.moves("bonus") == ["bonus G1", "bonus G2"]


def test_the_triage_nurse_needs_exactly_two():
    assert Ward("R1 G5", has="triage-nurse").play("triage-nurse pharmacy G5").moves("bonus") == []
    Ward("R1 R2 G5", has="triage-nurse").play("triage-nurse pharmacy G5").refuses("bonus R1", "Choose 2 patients")


def test_a_bonus_is_optional_but_nothing_comes_before_it():
    ward = Ward("R3", has="surgeon", blood_bags=1).play("surgeon imaging R3")
    for text in ("blood R4", "nurse critical R4", "done"):
        ward.refuses(text, "straight after")
    assert ward.play("skip").beds == "R4t"
