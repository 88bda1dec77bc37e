import pytest

from games.dice_hospital.state import Phase
from tests.games.dice_hospital.ward import GAME, Ward
from tests.games.playing import decisions


def picking(has=""):
    return Ward("R3", has=has, phase=Phase.IMPROVEMENT).offer("radiology surgeon paramedic")


@pytest.mark.parametrize(("seats", "each"), [(1, 1), (2, 1), (3, 2), (4, 3)])
def test_the_offer_has_one_fewer_of_each_kind_than_players(seats, each):
    state = GAME.start(seats)
    assert [card in state.box.departments for card in state.offer] == [True] * each + [False] * each


def test_with_two_players_the_first_names_a_third_card_every_round_before_the_roll():
    rounds = []
    for state, seat, move in decisions(GAME, 2, {}, 0):
        if state.phase is Phase.OFFER:
            assert (seat, state.ambulances) == (state.first, ())
            twin = GAME.copy(state)
            GAME.apply(twin, seat, move)
            assert (len(twin.offer), twin.offer[2] in state.box.departments) == (3, move.kind == "department")
            rounds.append(state.round)
    assert rounds == [1, 2, 3, 4, 5, 6, 7, 8]


def test_there_is_no_pass_and_no_refill():
    ward = picking()
    assert ward.moves() == ward.moves("take")
    assert ward.play("take surgeon").state.offer == ("radiology", "paramedic")
    ward.refuses("take surgeon", "not on offer", seat=1)


def test_a_gained_improvement_even_the_new_one_may_be_given_up_for_a_blood_bag():
    old = picking("urology").play("take surgeon give urology")
    new = picking().play("take surgeon give surgeon")
    assert (old.mine.improvements, old.mine.blood_bags, old.state.tile_deck.cards[-1]) == (("surgeon",), 1, "urology")
    assert (new.mine.improvements, new.mine.blood_bags, new.state.specialist_deck.cards[-1]) == ((), 1, "surgeon")


def test_a_starting_department_cannot_be_given_up():
    picking().refuses("take surgeon give pharmacy", "Only a gained")


def test_unclaimed_cards_go_under_their_deck():
    ward = picking().play("take surgeon").play("take paramedic", 1)
    assert (ward.state.offer, ward.state.tile_deck.cards[-1]) == ((), "radiology")
