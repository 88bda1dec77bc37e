import pytest

from games.clinic.plot import plot_of
from games.clinic.rules.rooms import functional_rooms
from games.clinic.state import Phase
from tests.games.clinic.site import GAME, Site


def fresh(seats=2, **options):
    site = Site("choose", seats=seats)
    site.state = GAME.start(seats, {"first-player": "1"} | options, seed=0)
    return site


@pytest.mark.parametrize(("size", "spaces", "streets"), [("4x3", 12, 31), ("3x3", 9, 24)])
def test_a_plot_has_four_floors_and_a_street_on_every_edge(size, spaces, streets):
    assert (len(plot_of(size).spaces), len(plot_of(size).borders)) == (4 * spaces, streets)


@pytest.mark.parametrize(
    ("seats", "hubs", "patients"),
    [
        (1, ["cardiology"], (10, 7, 5, 3)),
        (2, ["cardiology", "ophthalmology"], (19, 14, 9, 5)),
        (3, ["cardiology", "ophthalmology", "orthopedics"], (29, 21, 13, 8)),
        (4, ["cardiology", "ophthalmology", "orthopedics", "neurology"], (38, 28, 17, 10)),
    ],
)
def test_the_table_is_laid_by_player_count(seats, hubs, patients):
    state = GAME.start(seats)
    supply = dict(state.supply)
    specials = [supply.pop(name) for name in ("operating", "outpatient", "laboratory", "triage") if name in supply]
    assert specials == ([1, 1] if seats == 1 else [seats - 1] * 4)
    fixed = {"treatment": 16, "conveyor": 20, "entrance": 16, "helipad": 8, "lot": 24, "garden": 12}
    assert supply == dict.fromkeys(hubs, 3) | fixed | {"supply": 4 * seats, "orderly": 2 * seats}
    assert (state.patients.mix, state.doctors.mix) == (patients, (5 * seats, 4 * seats, 3 * seats, 2 * seats))
    assert [len(row) for row in state.book] == [1] * (seats + 1)
    assert list(state.university) == sorted(state.university, reverse=True)
    assert (len(state.university), state.nurses, len(set(state.bonus_tiles))) == (seats + 1, seats, seats + 1)


@pytest.mark.parametrize("plot", ["4x3", "3x3"])
@pytest.mark.parametrize("layout", ["corner", "across", "tower"])
def test_a_ready_made_layout_gives_a_working_clinic_a_doctor_and_a_car(layout, plot):
    site = fresh(plot=plot).play(f"layout {layout}; park")
    assert list(site.mine.modules.values()) == ["psychiatry", "treatment", "supply"]
    assert (site.mine.money, len(site.mine.cars), len(functional_rooms(site.state, site.mine))) == (15, 1, 1)
    assert (site.people, site.waiting) == (f"DW@{next(iter(site.mine.modules))}", [1])


def test_free_placement_costs_nothing_and_keeps_the_rules():
    site = fresh().play("layout free; build psychiatry C2")
    site.refuses("build supply C3", "treatment room first")
    site.refuses("build treatment A1/1", "needs one under it")
    site.play("build treatment C2/1; build supply D3; build entrance D3s; park A1n")
    assert (site.mine.money, site.state.supply["treatment"], site.waiting) == (15, 16, [1])


def test_bonus_tiles_are_taken_in_reverse_turn_order():
    site = fresh(3)
    site.state.bonus_tiles = ("money", "doctor", "garden", "lot")
    for seat in range(3):
        site.play("layout corner; park", seat)
    assert site.waiting == [2]
    site.play("bonus money", 2).refuses("bonus money", "You can take doctor, garden or lot", seat=1)
    site.play("bonus doctor", 1).play("bonus garden; build garden B2")
    bonuses = [(clinic.money, clinic.people[0].level, clinic.gardens) for clinic in site.state.clinics]
    assert bonuses == [(15, 0, ("B2",)), (15, 1, ()), (20, 0, ())]
    assert (site.state.round, site.state.phase) == (1, Phase.CHOOSE)


@pytest.mark.parametrize(
    ("line", "people", "cars"),
    [
        ("nurse; park", 2, 2),
        ("orderly; park", 2, 2),
        ("entrance; build entrance B1n", 1, 1),
        ("lot; build lot D3; rearrange; park D3", 1, 1),
    ],
)
def test_bonus_staff_bring_a_car_and_bonus_pieces_are_free(line, people, cars):
    site = fresh(1)
    site.state.bonus_tiles = (line.split(";")[0], "money")
    site.play(f"layout corner; park; bonus {line}")
    assert (len(site.mine.people), len(site.mine.cars), site.mine.money, site.state.round) == (people, cars, 15, 1)
