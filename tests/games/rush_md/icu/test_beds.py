"""The ICU's choices: which bed a patient is accepted to, and where they go at evaluation."""

import json

import pytest

from bench.rush_md.promises import check_choices, check_forecast
from engine import IllegalMove
from engine.players import LEVELS
from games.rush_md.icu.components import IcuChart, icu_card
from games.rush_md.state import Patient
from tests.games.rush_md.hospital import COMPONENTS, GAME, Hospital

ALL_BEDS_BUT_B3 = [f"hospitalized/bare@{bed}" for bed in ("A1", "A2", "A3", "B1", "B2")]


def last_minute():
    hospital = Hospital("icu/drip@ICU1", "icu/drip", icu=True)
    hospital.state.minute = 5
    return hospital.play("stabilize 1; answer red blue; transfer 1 A")


def stabilized(*patients, epidemic="", **more):
    hospital = Hospital(*patients, icu=True, **more)
    for number, patient in hospital.state.patients.items():
        if patient.bed.startswith("ICU"):
            pids = icu_card(hospital.state, patient).pids
            hospital.state.set_chart(number, IcuChart(pids=pids, stabilized=True, stability_token=True))
    if epidemic:
        hospital.state.epidemics[99] = Patient(99, "epidemic/pox", "epidemic", bed=epidemic)
    return hospital


@pytest.mark.parametrize("accept", ["accept 2", "accept #2 ICU2", "accept 2 to icu 2", "accept 2 2"])
def test_accept_takes_the_bed_whose_slot_is_not_spent(accept):
    hospital = last_minute().play(accept)
    assert hospital[2].bed == "ICU2"
    hospital.play("stabilize 2; answer red blue")
    assert (hospital.state.round, hospital.lost) == (2, 0)


def test_the_spent_bed_can_be_chosen_and_is_warned_of():
    hospital = last_minute()
    care = GAME.choices(GAME.view(hospital.state, 0), "#2").menus[1].choices
    assert [(one.move, "would die" in one.detail) for one in care if "accept" in one.move] == [
        ("accept #2 ICU2", False),
        ("accept #2 ICU1", True),
    ]
    assert "stabilize #2" not in hospital.play("accept 2 ICU1").legal()


@pytest.mark.parametrize(("bed", "cause"), [("ICU1", "ICU1 is taken, and ICU2 is free"), ("ICU3", "no ICU bed called")])
def test_a_bed_that_is_taken_or_unknown_is_refused(bed, cause):
    with pytest.raises(IllegalMove, match=cause):
        Hospital("icu/drip@ICU1", "icu/drip", icu=True).play(f"accept 2 {bed}")


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_accepts_to_the_bed_that_it_can_use(level):
    assert GAME.decide(GAME.view(last_minute().state, 0), level, 0).move == "accept #2 ICU2"


@pytest.mark.parametrize("ward", "AB")
def test_the_team_chooses_the_ward_of_a_contagious_patient(ward):
    hospital = stabilized("icu/all@ICU1").evaluate()
    assert hospital.legal() == ["transfer #1 A", "transfer #1 B"]
    assert check_choices(hospital.state, 0) == {"transfer": 2}
    state = hospital.play(f"transfer 1 {ward}").state
    assert (hospital[1].bed, [one.bed for one in state.epidemics.values()]) == (f"{ward}1", [ward])
    assert (state.round, hospital.left, hospital[1].chart(IcuChart).stability_token) == (2, 4, False)


@pytest.mark.parametrize("saved", [1, 2])
def test_the_team_chooses_who_gets_the_last_bed(saved):
    hospital = stabilized("icu/drip@ICU1", "icu/arrest@ICU2", *ALL_BEDS_BUT_B3)
    check_forecast(hospital.state, 0)
    assert "or else #1 would, as the team chooses" in GAME.choices(GAME.view(hospital.state, 0), "#2").facts[0]
    assert check_choices(hospital.evaluate().state, 0) == {"transfer": 2}
    hospital.play(f"transfer {saved} B")
    assert (hospital[saved].bed, 3 - saved in hospital.state.patients, hospital.lost) == ("B3", False, 5 + 8)


def test_the_second_patient_is_asked_about_once_the_first_has_started_an_epidemic():
    hospital = stabilized("icu/all@ICU1", "icu/drip@ICU2").evaluate().play("transfer 1 B")
    assert hospital.legal() == ["transfer #2 A", "transfer #2 B"]
    assert hospital.play("transfer 2 B")[2].bed == "B2"


@pytest.mark.parametrize(
    ("patients", "round_number", "points"),
    [
        (["icu/drip@ICU1", "icu/drip@ICU2"], 1, 15),
        (["icu/all@ICU1", *ALL_BEDS_BUT_B3], 1, 15),
        (["icu/all@ICU1", "icu/drip@ICU2", *ALL_BEDS_BUT_B3], 4, 15),
        (["icu/all@ICU1", "icu/drip@ICU2", *ALL_BEDS_BUT_B3], 1, 5 + 8),
    ],
    ids=["no epidemic", "one bed for one", "the last round", "lost either way"],
)
def test_nothing_is_asked_where_it_does_not_matter(patients, round_number, points):
    hospital = stabilized(*patients)
    hospital.state.round, hospital.state.points = round_number, points
    state = hospital.evaluate().state
    assert state.over or state.round == 2


def test_whoever_ends_the_round_is_asked_in_the_same_phase_and_nothing_else_can_be_played():
    hospital = stabilized("icu/all@ICU1", seats=2)
    hospital.state.minute = 4
    hospital.play("pass", 1).play("pass", 0)
    hospital.state = GAME.load(GAME.dump(hospital.state), COMPONENTS)
    assert (GAME.waiting_on(hospital.state), GAME.phase(hospital.state), hospital.legal(1)) == ([0], "1-4", [])
    assert not GAME.choices(GAME.view(hospital.state, 1)).menus
    for seat, line in [(1, "transfer 1 A"), (1, "resume"), (0, "resume"), (0, "pass"), (0, "donate")]:
        with pytest.raises(IllegalMove, match="The round is over"):
            hospital.play(line, seat)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("card", "ward"), [("drip", "B"), ("all", "A")])
def test_a_computer_keeps_the_contagious_with_the_epidemic_and_others_away_from_it(level, card, ward):
    hospital = stabilized(f"icu/{card}@ICU1", epidemic="A").evaluate()
    assert GAME.decide(GAME.view(hospital.state, 0), level, 0).move == f"transfer #1 {ward}"


@pytest.mark.parametrize(("rounds_played", "points"), [(1, 15), (4, 15), (1, 1)])
def test_a_save_of_rules_version_2_learns_the_round_of_its_report(rounds_played, points):
    hospital = Hospital("regular/cold")
    hospital.state.points = points
    for _ in range(rounds_played):
        hospital.evaluate()
    saved = json.loads(GAME.dump(hospital.state)) | {"rules_version": 2}
    del saved["evaluated"], saved["deciding"]
    assert GAME.load(json.dumps(saved).encode(), COMPONENTS).evaluated == rounds_played
