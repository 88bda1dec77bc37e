from collections import Counter

import pytest

from engine import BadSetup, Components
from engine.events import seen_by
from games.dice_hospital.state import Phase
from tests.games.dice_hospital.ward import GAME, Ward, colours
from tests.games.playing import decisions, finished


def drew(letters, **options):
    ward = Ward(phase=Phase.SETUP, options=options, unset=colours(letters))
    ward.state.hospitals[1].appointing = True
    return ward


@pytest.mark.parametrize(("seats", "each"), [(1, 12), (2, 15), (3, 18), (4, 21)])
def test_the_box_holds_dice_by_player_count_and_two_of_each_improvement(seats, each):
    pieces = dict(GAME.census(GAME.start(seats)))
    assert [pieces.pop(colour) for colour in ("red", "yellow", "green")] == [each] * 3
    assert Counter(pieces.values()) == {2: 24}


def test_a_player_chooses_which_die_shows_three_four_and_five():
    ward = drew("RRG")
    assert sorted(ward.moves()) == ["start G3 R4 R5", "start R3 G4 R5", "start R3 R4 G5"]
    ward.refuses("start R5 R5 G5", "must show 3, 4 and 5")
    ward.refuses("start Y3 R4 R5", "You drew red, red and green")
    assert ward.play("start R5 G3 R4").beds == "R4 R5 G3"


def test_dice_of_one_colour_set_themselves():
    hospitals = [hospital for seed in range(20) for hospital in GAME.start(4, seed=seed).hospitals]
    assert all(len(set(hospital.unset)) != 1 for hospital in hospitals)
    assert {tuple(patient.value for patient in hospital.beds) for hospital in hospitals} == {(), (3, 4, 5)}


def test_opening_crisis_starts_with_five_patients():
    assert drew("RRRRG", **{"opening-crisis": "on"}).play("start R3 G3 R4 R5 R5").beds == "R3 R4 R5 R5 G3"
    hospitals = GAME.start(3, {"opening-crisis": "on"}).hospitals
    assert all(len(hospital.unset + hospital.beds) == 5 for hospital in hospitals)


def test_everyone_at_once_keeps_one_of_two_administrators_and_they_are_shown_together():
    state = GAME.start(4, seed=1)
    dealt = [GAME.view(state, seat).hand for seat in range(4)]
    assert GAME.waiting_on(state) == [0, 1, 2, 3]
    assert len({card for hand in dealt for card in hand}) == 8
    for seat in range(4):
        assert [hospital.administrator for hospital in GAME.view(state, None).hospitals] == [""] * 4
        if state.hospitals[seat].unset:
            GAME.apply(state, seat, GAME.moves(state, seat)[0])
        events = GAME.apply(state, seat, GAME.parse(state, seat, f"keep {dealt[seat][1]}"))
        named = any(state.box.administrators[dealt[seat][1]].name in event.text for event in seen_by(events, None))
        assert named == (seat == 3)
    assert [hospital.administrator for hospital in state.hospitals] == [hand[1] for hand in dealt]


@pytest.mark.parametrize(("seats", "options"), [(3, {"administrators": "off"}), (1, {"administrators": "on"})])
def test_there_are_no_administrators_when_switched_off_or_solo(seats, options):
    assert not any(hospital.administrator for hospital in finished(GAME, seats, options, 0).hospitals)


def test_the_first_player_is_named_or_random():
    assert {GAME.start(3, {"first-player": "2"}, seed).first for seed in range(10)} == {1}
    assert {GAME.start(3, seed=seed).first for seed in range(30)} == {0, 1, 2}
    with pytest.raises(BadSetup, match="last seat is 2"):
        GAME.start(2, {"first-player": "3"})


def test_a_game_has_eight_rounds():
    assert {state.round for state, _, _ in decisions(GAME, 2, {}, 0)} == set(range(9))


def test_other_components_are_used_from_the_start_and_after_loading():
    data = GAME.components.data()
    data["numbers"]["nurses"]["value"] = 5
    components = Components.of(data)
    started = GAME.start(2, components=components)
    loaded = GAME.load(GAME.dump(started), components)
    for state in (started, loaded):
        assert state.workers(state.hospitals[0]) == ["nurse"] * 5


def test_too_few_dice_for_the_starting_patients_are_refused():
    data = GAME.components.data()
    data["numbers"]["dice"]["value"] = [6, 6, 6, 6]
    with pytest.raises(BadSetup, match="take 20 dice, and the components have 18"):
        GAME.start(4, {"opening-crisis": "on"}, components=Components.of(data))


def test_a_refusal_mentions_an_administrator_only_where_there_are_some():
    drew("RYG").refuses("done", "starting patients and keep an administrator, as in")
    without = drew("RYG", administrators="off")
    without.refuses("done", "starting patients, as in")
    without.refuses("keep pacesetter", "played without administrators")
