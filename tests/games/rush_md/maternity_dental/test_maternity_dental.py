"""Each IMPORTANT, NOTE and example of the Maternity & Dental rulebook that has a meaning by post."""

import pytest

from games.rush_md.maternity_dental.components import MaternityChart
from games.rush_md.maternity_dental.delivery import OUTFITS
from games.rush_md.maternity_dental.labor import Bears
from games.rush_md.state import Puzzle
from tests.games.rush_md.hospital import Hospital

MOTHER = "maternity-hospitalized/mother@A1"


def labor(*cards, mothers=(MOTHER,)):
    hospital = Hospital(*mothers, maternity=True).stack(*(f"labor-monitoring/{card}" for card in cards))
    return hospital.play("labor-monitoring 1")


def deliver(hospital, number, *babies):
    tiles = hospital.play(f"deliver {number}").puzzle().tiles
    hospital.play("ready")
    for baby in babies:
        hospital.play(f"answer {tiles.index(OUTFITS[baby - 1]) + 1}; keep")
    return hospital


def test_a_dental_patient_stays_an_outpatient_and_its_token_is_part_of_its_card():
    hospital = Hospital("dental/ache", dental=True, stock=5).stack("dental-exam/plug").play("dental-exam 1").solve()
    assert hospital[1].bed == ""
    assert hospital.play("treat 1 doctor")[1].given == ("white", "blue")
    assert (hospital.evaluate().state.reputation, hospital.lost) == (1, 0)
    assert hospital.state.decks["dental-exam"].cards[-1] == "dental-exam/plug"


def test_a_tokens_item_left_out_is_an_error_and_with_no_token_the_exam_waits():
    hospital = Hospital("dental/ache", "dental/ache", dental=True, stock=5).stack("dental-exam/plug")
    hospital.play("treat 1; dental-exam 1").solve().state.piles["dental-exam"] = 0
    assert "dental-exam #2" not in hospital.legal()
    assert hospital.evaluate()[1].condition == 1


def test_labor_monitoring_needs_a_ward_bed_and_a_scan_keeps_the_mother_an_outpatient():
    hospital = Hospital("maternity-hospitalized/mother", "maternity-regular/scan", maternity=True)
    assert [move for move in hospital.legal() if "#" in move] == [
        *("hospitalize #1 A", "hospitalize #1 B", "prenatal-ultrasound #2")
    ]
    assert hospital.play("prenatal 2").solve()[2].bed == ""


def test_the_two_maternity_exams_share_one_slot():
    hospital = Hospital(MOTHER, *["maternity-regular/scan"] * 2, maternity=True)
    assert "labor-monitoring #1" not in hospital.play("prenatal 2; boy; prenatal 3; boy").legal()


@pytest.mark.parametrize(("mother", "answer"), [("brown", "take"), ("white", "under")])
def test_seven_brown_and_six_white_bears_suit_a_brown_mother(mother, answer):
    assert Bears().solution(Puzzle("bears", (mother,), ("brown",) * 7 + ("white",) * 6)) == (answer,)


def test_a_card_of_the_wrong_colour_goes_under_and_wastes_the_action_if_taken():
    wasted, passed = labor("white", "one").play("take"), labor("white", "one").play("under; take")
    assert (wasted.puzzle(), wasted[1].examined, wasted.left) == (None, (), 3)
    assert (passed[1].chart(MaternityChart).labor_card, passed.left) == ("labor-monitoring/one", 3)
    assert {one.state.decks["labor-monitoring"].cards[-1] for one in (wasted, passed)} == {"labor-monitoring/white"}


def test_a_complication_makes_her_critical_and_neither_stops_nor_ends_the_exam():
    hospital = labor("trouble", "one").play("take")
    assert (hospital[1].condition, hospital.state.decks["labor-monitoring"].cards[-1]) == (
        2,
        "labor-monitoring/trouble",
    )
    assert (hospital.play("take")[1].chart(MaternityChart).labor_card, hospital.left) == ("labor-monitoring/one", 3)


@pytest.mark.parametrize(
    ("card", "kept", "reputation", "lost"),
    [("one", [1], 2 + 1, 0), ("one", [5], 2, 3), ("two", [3, 2], 2 + 1, 0), ("two", [2, 7], 2, 3)],
)
def test_right_babies_earn_the_cards_point_and_wrong_ones_cost_three_but_she_goes_home(card, kept, reputation, lost):
    hospital = deliver(labor(card).play("take"), 1, *kept)
    assert (hospital.left, hospital.state.used["organs"]) == (2, (0,))
    assert (hospital.evaluate().state.reputation, hospital.lost, hospital.state.discharged) == (reputation, lost, 1)
    assert hospital.state.decks["labor-monitoring"].cards[-1] == f"labor-monitoring/{card}"


def test_with_no_delivery_she_has_an_error_and_keeps_her_card():
    hospital = labor("one").play("take").evaluate()
    assert (hospital.lost, hospital[1].chart(MaternityChart).labor_card) == (2, "labor-monitoring/one")


def test_a_baby_in_a_bed_is_off_the_table_until_evaluation_and_the_card_that_asks_for_it_goes_under():
    hospital = labor("one", "two", mothers=(MOTHER, MOTHER.replace("A1", "A2"))).play("take; labor-monitoring 2; take")
    deliver(hospital, 1, 2).play("deliver 2")
    assert (hospital.puzzle(), hospital[2].chart(MaternityChart).labor_card, hospital[2].examined) == (None, "", ())
    hospital.evaluate().stack("labor-monitoring/two").play("labor-monitoring 2; take")
    assert len(hospital.play("deliver 2").puzzle().tiles) == 12


@pytest.mark.parametrize(
    ("reading", "reputation", "lost"), [("girl boy", 1 + 1, 0), ("boy", 1, 1), ("girl girl", 1, 1)]
)
def test_a_scan_is_checked_only_at_evaluation_and_a_wrong_one_does_not_stop_the_discharge(reading, reputation, lost):
    hospital = Hospital("maternity-regular/scan", maternity=True).stack("prenatal-ultrasound/pair")
    assert hospital.play(f"prenatal 1; answer {reading}").lost == 0
    assert (hospital.evaluate().state.reputation, hospital.lost) == (reputation, lost)
    assert hospital.state.decks["prenatal-ultrasound"].cards[-1] == "prenatal-ultrasound/pair"


def test_a_scan_is_checked_once_and_put_right_for_a_mother_who_stays():
    hospital = Hospital("maternity-regular/scan", maternity=True, stock=1).stack("prenatal-ultrasound/pair")
    hospital.play("prenatal 1; answer boy; give 1 white; done").evaluate()
    assert (hospital.lost, hospital[1].chart(MaternityChart).sexes) == (1 + 1, ("boy", "girl"))
    assert (hospital.evaluate().lost, hospital.state.reputation) == (2, 1)


def test_the_checks_come_in_the_printed_order():
    hospital = Hospital(
        MOTHER,
        "maternity-regular/scan",
        "icu/drip@ICU1",
        "icu/drip@ICU2",
        "regular/cold",
        icu=True,
        maternity=True,
        difficulty="easy",
    )
    hospital.stack("labor-monitoring/one").play("labor-monitoring 1; take; prenatal 2").solve()
    deliver(hospital, 1, 1).fresh_minute().play("stabilize 3; answer red; stabilize 4; answer red blue").evaluate()
    assert [verdict.rule for verdict in hospital.state.report] == [
        *("wrong pids", "right scan", "right baby", "error", "discharge", "discharge", "exit")
    ]
