import pytest

from games.dice_hospital.state import Phase
from tests.games.dice_hospital.ward import GAME, Ward


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("N PHARM g3", "nurse pharmacy G3"),
        ("nurse critical care red 4", "nurse critical-care-unit R4"),
        ("nurse Critical Care Unit r4", "nurse critical-care-unit R4"),
        ("nurse Ear, Nose & Throat G3", "nurse ear-nose-throat G3"),
        ("gp ent g3", "general-practitioner ear-nose-throat G3"),
        ("triage nurse radio g3r1y2", "triage-nurse radiology R1 Y2 G3"),
        ("nurse radiology Y2, G3, R1", "nurse radiology R1 Y2 G3"),
        ("oncology y2", "nurse oncology Y2"),
        ("blood r4 g", "blood R4 green"),
        ("blood r4 yellow", "blood R4 yellow"),
        ("ｄｏｎｅ", "done"),
    ],
)
def test_case_spacing_and_abbreviations_are_forgiven(typed, meant):
    ward = Ward("R1 R4 Y2 G3", has="general-practitioner triage-nurse radiology ear-nose-throat")
    assert str(GAME.parse(ward.state, 0, typed)) == meant


@pytest.mark.parametrize("typed", ["ambulance 3", "amb3", "take 3", "take ambulance 3", "Ambulance #3"])
def test_an_ambulance_has_several_spellings(typed):
    assert str(GAME.parse(Ward(phase=Phase.INTAKE).state, 0, typed)) == "ambulance 3"


def test_a_plain_patient_is_the_untreated_one_if_there_is_one():
    ward = Ward("R3 R4").play("nurse imaging R3")
    assert str(GAME.parse(ward.state, 0, "nurse critical R4")) == "nurse critical-care-unit R4"
    assert str(GAME.parse(ward.state, 0, "nurse critical R4✓")) == "nurse critical-care-unit R4t"


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("nurse i R3", "could mean intensive-care or imaging"),
        ("nurse morgue R3", "no department called “morgue”"),
        ("nurse imaging", "Name a patient"),
        ("nurse imaging R9", "not “r9”"),
        ("nurse imaging R3 please", "complete before “please”"),
        ("", "Name the move"),
        ("take pharm", "belongs to another phase"),
    ],
)
def test_unreadable_text_gets_the_cause(typed, reason):
    Ward("R3").refuses(typed, reason)


def test_a_patient_that_could_be_two_is_not_guessed():
    Ward("R3 G4", blood_bags=1).play("nurse imaging R3; blood G4 red").refuses("nurse critical R4", "R4t or R4g")
