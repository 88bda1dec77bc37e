"""Each IMPORTANT, NOTE and example of the ICU rulebook that has a meaning by post."""

import pytest

from engine import Chance, IllegalMove
from games.rush_md.icu.components import IcuChart
from games.rush_md.icu.department import DepartmentChart
from games.rush_md.icu.puzzles import Urinalysis
from games.rush_md.icu.stabilizing import has_pole
from games.rush_md.rules.scoring import objective
from tests.games.rush_md.hospital import GAME, Hospital

FULL_WARDS = [f"hospitalized/bare@{bed}" for bed in ("A1", "A2", "A3", "B1", "B2", "B3")]


def unit(*patients, **more):
    return Hospital(*patients, icu=True, stock=5, **more)


def test_an_icu_patient_is_accepted_with_a_hospitalize_slot_and_never_hospitalized():
    hospital = unit("icu/drip", "icu/drip", "icu/drip")
    assert not [move for move in hospital.legal() if move.startswith("hospitalize")]
    assert hospital.play("accept 1; accept 2").state.used["hospitalize"] == (0, 0)
    with pytest.raises(IllegalMove, match="no free bed"):
        hospital.play("accept 3")


def test_one_can_be_stabilized_transferred_and_treated_in_a_round_and_counts_as_hospitalized():
    hospital = unit("icu/drip").play("accept 1; stabilize 1; answer red blue; transfer 1 A; treat 1").evaluate()
    assert (hospital.state.reputation, hospital.state.discharged, hospital.lost) == (3, 1, 0)


def test_nothing_but_stabilizing_is_done_in_the_icu_and_no_transfer_before_it():
    assert [move for move in unit("icu/trace@ICU1").legal() if "#1" in move] == ["stabilize #1"]


@pytest.mark.parametrize("bed", ["", "@ICU1"])
def test_one_who_is_not_stabilized_dies_once(bed):
    assert unit(f"icu/drip{bed}").evaluate().lost == 8


def test_the_token_is_placed_for_you_and_spares_one_evaluation_after_which_the_patient_is_in_a_ward():
    hospital = unit("icu/drip@ICU1").play("stabilize 1; answer blue red").evaluate()
    chart = hospital[1].chart(IcuChart)
    assert (hospital.lost, hospital[1].bed, chart.stability_token, chart.pids) == (0, "A1", False, ("red", "blue"))
    assert hospital.evaluate().lost == 8


def test_the_token_does_not_spare_overtreatment():
    assert (
        unit("icu/drip@ICU1").play("stabilize 1; answer red blue; transfer 1 B; give 1 white white").evaluate().lost
        == 2
    )


@pytest.mark.parametrize(("round_number", "lost"), [(1, 8 + 6), (4, 6)])
def test_with_no_ward_bed_one_dies_but_after_the_last_round_costs_and_scores_nothing(round_number, lost):
    hospital = unit("icu/drip@ICU1", *FULL_WARDS)
    hospital.state.round = round_number
    assert f"−{lost} MP" in GAME.choices(GAME.view(hospital.play("stabilize 1; answer red blue").state, 0)).facts[0]
    hospital.evaluate()
    assert (hospital.lost, hospital.state.reputation, hospital.state.discharged) == (lost, 0, 0)


def test_they_leave_the_icu_after_the_discharges_so_they_can_take_a_bed_just_freed():
    hospital = unit("icu/drip@ICU1", *FULL_WARDS).play("stabilize 1; answer red blue; treat B2").evaluate()
    assert hospital[1].bed == "B2"


@pytest.mark.parametrize("hung", ["red", "red blue green", "yellow blue"])
def test_pids_that_are_not_exact_are_not_refused_cost_one_an_action_and_kill_before_a_discharge(hung):
    hospital = unit("icu/drip@ICU1").play(f"stabilize 1; answer {hung}; transfer 1 A; treat 1")
    assert hospital.lost == 2
    assert (hospital.evaluate().lost, hospital.state.reputation) == (2 + 8, 0)


def test_stabilize_rehangs_them_in_a_ward_at_no_penalty():
    hospital = unit("icu/drip@ICU1").play(
        "stabilize 1; answer red; transfer 1 A; stabilize 1; answer red blue; treat 1"
    )
    assert (hospital.evaluate().lost, hospital.state.reputation) == (1, 3)


@pytest.mark.parametrize(("beds", "possible"), [("A1 A2 A3 B1 B2", True), ("A1 A2 A3 B1 B2 B3", False)])
def test_two_neighbours_share_one_of_the_four_poles_which_come_free_at_discharge(beds, possible):
    hospital = unit("icu/drip@ICU1", *(f"icu/drip@{bed}" for bed in beds.split()))
    for number in range(2, len(beds.split()) + 2):
        hospital.state.set_chart(number, IcuChart(pids=("red", "blue"), stabilized=True, stability_token=True))
    assert ("stabilize #1" in hospital.legal()) == possible
    hospital.state.change_chart(1, IcuChart, stability_token=True)
    hospital.play("treat A1; treat A2; treat B1").evaluate()
    assert has_pole(hospital.state, hospital[1], "")


@pytest.mark.parametrize(("failed", "spare", "left", "next_minute"), [(2, 3, 3, 4), (3, 3, 2, 4), (7, 1, 0, 3)])
def test_every_three_failed_shocks_cost_a_placement_and_interrupt_nobody(monkeypatch, failed, spare, left, next_minute):
    hospital = unit("icu/arrest@ICU1", "hospitalized/fits@A1", seats=2).play("mri 2", 1)
    hospital.state.medics[0].placements, rolls = spare + 1, iter([*[2, 5, 3, 4, 2, 5, 3][:failed], 1])
    with monkeypatch.context() as patch:
        patch.setattr(Chance, "below", lambda self, limit: next(rolls))
        hospital.play("stabilize 1")
    assert ("Clear!" in hospital.told, hospital.left, hospital[1].chart(IcuChart).stability_token) == (True, left, True)
    assert (hospital.state.medics[1].placements, hospital.puzzle(1).kind) == (3, "balance")
    for seat in GAME.waiting_on(hospital.state):
        hospital.play("pass", seat)
    assert hospital.left == next_minute


def test_a_missed_ecg_brings_a_new_card_and_the_right_one_goes_back_on_transfer():
    hospital = unit("icu/trace@ICU1").stack("ecg/lead-i", "ecg/lead-ii").play("stabilize 1").solve(slip=1, once=True)
    assert (hospital.left, hospital.solve()[1].chart(IcuChart).ecg_card, hospital.state.piles["ecg"]) == (
        2,
        "ecg/lead-ii",
        9,
    )
    assert hospital.play("transfer 1 A").state.decks["ecg"].cards[-2:] == ("ecg/lead-i", "ecg/lead-ii")


def test_one_action_does_all_three_procedures_and_a_contagious_patient_starts_the_epidemic_only_in_a_ward():
    hospital = unit("icu/all", seed=1).play("accept 1; stabilize 1").solve()
    assert (hospital[1].chart(IcuChart).stability_token, hospital.state.epidemics, hospital.state.used["icu ICU1"]) == (
        True,
        {},
        (0,),
    )
    assert [one.bed for one in hospital.play("transfer 1 B").state.epidemics.values()] == ["B"]


def test_the_icu_has_objectives_of_its_own():
    state = unit(seats=2, difficulty="hard").state
    assert objective(state) is state.box.objectives["icu-2-hard"]


@pytest.mark.parametrize(
    ("department", "exams"),
    [
        ("base", {"blood-exam", "x-ray"}),
        ("new", {"allergy-test", "ultrasound"}),
        ("labs-a-imaging-b", {"blood-exam", "ultrasound"}),
        ("labs-b-imaging-a", {"allergy-test", "x-ray"}),
        ("expanded", {"blood-exam", "x-ray", "allergy-test", "ultrasound"}),
    ],
)
def test_each_department_has_its_exams(department, exams):
    legal = Hospital("hospitalized/both@A1", department=department).legal()
    assert {move.split()[0] for move in legal if "#1" in move} == exams


@pytest.mark.parametrize(("second", "penalty"), [("x-ray", 0), ("ultrasound", 1)])
def test_after_an_allergy_test_an_ultrasound_costs_one_point_once_and_an_x_ray_none(second, penalty):
    hospital = Hospital("hospitalized/both@A1", department="expanded").stack("allergy-test/plain", f"{second}/plain")
    hospital.play("allergy-test 1").solve().play(f"{second} 1").solve()
    assert hospital.evaluate().evaluate().lost == 1 + 2 + penalty


@pytest.mark.parametrize(("exam", "card"), [("urinalysis", "fever"), ("allergy-test", "rash"), ("cultures", "fever")])
def test_a_contagious_diagnosis_starts_an_epidemic_in_that_ward(exam, card):
    hospital = Hospital(f"hospitalized/{card}@B2", department="expanded").stack(f"{exam}/catching").play(f"{exam} 1")
    assert [one.bed for one in hospital.solve().state.epidemics.values()] == ["B"]


def test_a_sample_for_ac_must_show_both_letters_and_stays_in_the_bed():
    assert [token for token in Urinalysis.tokens if Urinalysis().matches(token, "AC")] == [
        *("ABCD", "ABCE", "ABCF", "ACDE", "ACDF", "ACEF")
    ]
    hospital = Hospital("hospitalized/fever@A1", "hospitalized/fever@A2", department="new").play("urinalysis 1").solve()
    assert sorted([*hospital.play("urinalysis 2").puzzle().tiles, *hospital[1].chart(DepartmentChart).samples]) == [
        *Urinalysis.tokens
    ]


def test_a_card_that_no_sample_on_the_table_fits_goes_under_its_deck():
    hospital = Hospital("hospitalized/fever@A1", "hospitalized/bare@A2", department="new")
    hospital.state.set_chart(2, DepartmentChart(samples=Urinalysis.tokens[1:]))
    for seed in range(10):
        hospital.state.chance = Chance.seeded(seed)
        assert set(hospital.fresh_minute().play("urinalysis 1; ready").puzzle().card[0]) < set("ABCD")
        assert hospital.play("quit").state.piles["urinalysis"] == len(hospital.state.box.decks["urinalysis"])


@pytest.mark.parametrize(("exam", "left"), [("mri", 3), ("ct-scan", 2)])
def test_a_fall_wastes_the_whole_exam_and_the_ct_scan_takes_two_placements(exam, left):
    hospital = Hospital("hospitalized/fits@A1", department="expanded").play(f"{exam} 1").solve(slip=1)
    assert (hospital.left, hospital[1].diagnoses, hospital.state.medics[0].doctor) == (left, (), 3)
    assert f"{exam} #1" in hospital.legal()


def test_a_patient_under_a_scanner_is_locked_and_nobody_else_is():
    hospital = Hospital("hospitalized/fall@A1", "hospitalized/fall@A2", seats=2, stock=5).play("x-ray 1")
    assert not [move for move in hospital.legal(1) if "#1" in move]
    assert "x-ray #2" in hospital.legal(1)
