from collections import Counter

import pytest

from engine import IllegalMove
from games.rush_md.icu.components import IcuCard
from games.rush_md.maternity_dental.components import MaternityCard
from tests.games.rush_md.hospital import GAME, Hospital


def test_every_deck_has_its_printed_count():
    box = GAME.open_box()
    exams = dict.fromkeys(
        ("cultures", "blood-exam", "x-ray", "mri", "urinalysis", "allergy-test", "ultrasound", "ct-scan"), 24
    )
    assert {deck: len(cards) for deck, cards in box.decks.items()} == exams | {
        "regular": 36,
        "hospitalized": 36,
        "epidemic": 12,
        "research": 8,
        "icu": 36,
        "ecg": 10,
        "dental": 12,
        "maternity-hospitalized": 10,
        "maternity-regular": 6,
        "labor-monitoring": 15,
        "prenatal-ultrasound": 9,
        "dental-exam": 9,
    }
    cards = {deck: [box.cards[key] for key in keys] for deck, keys in box.decks.items()}
    assert Counter(one.condition for one in cards["hospitalized"]) == {"stable": 16, "serious": 14, "critical": 6}
    icu = [box.card_as(IcuCard, key) for key in box.decks["icu"]]
    labor = [box.card_as(MaternityCard, key) for key in box.decks["labor-monitoring"]]
    scans = [box.card_as(MaternityCard, key) for key in box.decks["prenatal-ultrasound"]]
    assert Counter(len(one.procedures) + bool(one.pids) for one in icu) == {1: 12, 2: 12, 3: 12}
    assert {one.condition for one in cards["icu"]} == {"critical"}
    assert Counter(len(one.babies) for one in labor) == {0: 4, 1: 10, 2: 1}
    assert sorted(baby for one in labor for baby in one.babies) == [*range(1, 13)]
    assert Counter(len(one.sexes) for one in scans) == {1: 6, 2: 3}


@pytest.mark.parametrize(("seats", "turns"), [(1, 20), (2, 16), (4, 16)])
def test_a_game_is_sixteen_minutes_or_twenty_solo(seats, turns):
    hospital, phases = Hospital(seats=seats), set()
    while waiting := GAME.waiting_on(hospital.state):
        phases.add(GAME.phase(hospital.state))
        hospital.play("pass", waiting[0])
    assert (len(phases), GAME.result(hospital.state).winners) == (turns, [])


def test_four_placements_end_a_players_minute():
    hospital = Hospital(seats=2).play("store white; store iv; store syringes; store blood")
    assert [hospital.state.stores[item] for item in ("white", "iv", "syringe", "blood")] == [5, 3, 3, 5]
    assert GAME.waiting_on(hospital.state) == [1]
    with pytest.raises(IllegalMove, match="1 placement, and you have 0"):
        hospital.play("store blue")


def test_a_doctor_is_placed_twice_a_minute_and_solo_has_two():
    assert "donate doctor" not in Hospital(seats=2).play("bank heart; bank lung").legal()
    assert "donate doctor" in Hospital().play("bank heart; bank lung").legal()


def test_a_slot_is_used_twice_a_minute_by_anyone():
    hospital = Hospital(seats=2).play("bank heart").play("bank heart", 1)
    with pytest.raises(IllegalMove, match=r"organ bank slot, with 0 left this minute. \{1\} was first"):
        hospital.play("bank lung")


def test_four_nurses_are_placed_eight_times_and_one_with_nothing_legal_passes_by_itself():
    hospital = Hospital(seats=4).play("bank heart; bank lung", 2).play("store white;" * 3 + "donate")
    hospital.play("store blue;" * 3 + "donate", 1)
    assert (hospital.state.minute, hospital.state.medics[3].cut_short_by) == (2, 1)


def test_a_pass_can_be_taken_back_and_a_round_passed_holds_over_minutes():
    hospital = Hospital(seats=2).play("pass round").play("pass", 1)
    assert (hospital.state.minute, GAME.waiting_on(hospital.state)) == (2, [1])
    assert GAME.waiting_on(hospital.play("resume").state) == [0, 1]


def test_a_mark_is_a_hint_that_takes_no_placement_and_is_never_listed():
    hospital = Hospital("regular/cold", seats=2, stock=5).play("mark 1", 1)
    assert (hospital[1].marked_by, hospital.state.medics[1].placements) == (1, 4)
    assert not [move for move in hospital.legal(1) if "mark" in move]
    assert hospital.play("treat 1")[1].given == ("white", "white")


@pytest.mark.parametrize("typed", ["admit RRH", "admit h r r", "ADMIT 2 regular, 1 hospitalized", "admit 2r1h"])
def test_admit_draws_the_mix_that_was_named(typed):
    assert [one.pile for one in Hospital().play(typed).state.patients.values()] == [
        "regular",
        "regular",
        "hospitalized",
    ]


def test_a_full_organ_bank_discards_one_of_the_players_choice():
    hospital = Hospital()
    hospital.state.stores |= {"heart": 5, "bone": 1}
    with pytest.raises(IllegalMove, match="full"):
        hospital.play("bank lung")
    hospital.play("bank lung bone")
    assert [hospital.state.stores[one] for one in ("heart", "lung", "bone")] == [5, 1, 0]
