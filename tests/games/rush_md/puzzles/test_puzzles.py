from collections import Counter

import pytest

from engine import IllegalMove
from engine.events import seen_by
from games.rush_md.maternity_dental.components import MaternityChart
from render import ARTISTS
from render.picture import Player
from tests.games.rush_md.hospital import GAME, Hospital
from tests.games.rush_md.reader import Reader

OPENINGS = {
    "cultures": "hospitalized/fever@A1",
    "urinalysis": "hospitalized/fever@A1",
    "blood-exam": "hospitalized/rash@A1",
    "allergy-test": "hospitalized/rash@A1",
    "x-ray": "hospitalized/fall@B2",
    "ultrasound": "hospitalized/fall@A3",
    "mri": "hospitalized/fits@A1",
    "ct-scan": "hospitalized/fits@A1",
    "dental-exam": "dental/ache",
    "labor-monitoring": "maternity-hospitalized/mother@A1",
    "prenatal-ultrasound": "maternity-regular/scan",
    "deliver": "maternity-hospitalized/mother@A1",
    "stabilize": "icu/trace@ICU1",
    "stabilize pids": "icu/drip@ICU1",
}
PICK_ONE = ("blood-exam", "x-ray", "ultrasound", "mri", "ct-scan")
every_puzzle = pytest.mark.parametrize("name", OPENINGS)


def opened(name, seed=0):
    hospital = Hospital(
        OPENINGS[name], seats=2, seed=seed, icu=True, maternity=True, dental=True, department="expanded"
    )
    if name == "deliver":
        hospital.state.set_chart(
            1, MaternityChart(labor_card="labor-monitoring/two" if seed % 2 else "labor-monitoring/one")
        )
    return hospital.play(f"{name.split()[0]} 1")


def pictures(hospital, seat=0):
    return ARTISTS[GAME.key](GAME.view(hospital.state, seat), [Player("a"), Player("b")], {})


def read(hospital, reader):
    return reader.answers(pictures(hospital)[0].title, pictures(hospital)[0].lines)


@every_puzzle
def test_each_is_solved_from_its_text_form_without_a_miss(name):
    for seed in range(12):
        hospital, reader = opened(name, seed), Reader()
        left = hospital.left
        while hospital.puzzle():
            assert seed != 1 or len(pictures(hospital)[0].png()) < 200_000
            hospital.play(f"answer {read(hospital, reader)[-1]}")
        assert (hospital.left, "lost" in hospital.told) == (left - (name == "prenatal-ultrasound"), False)
        assert "wrong" not in hospital.evaluate().told


@pytest.mark.parametrize("name", PICK_ONE)
def test_a_pick_one_puzzle_has_six_choices_of_which_only_the_shown_one_wins_and_any_may_be_it(name):
    right, steps = Counter(), set()
    for seed in range(60):
        hospital = opened(name, seed)
        steps.add(GAME.choices(GAME.view(hospital.state, 0)))
        winners = []
        for move in (answers := [move for move in GAME.moves(hospital.state, 0) if move.verb == "answer"]):
            GAME.apply(twin := GAME.copy(hospital.state), 0, move)
            winners += move.words * len(twin.patients[1].diagnoses)
        assert (len(answers), winners) == (6, read(hospital, Reader()))
        right.update(winners)
    assert (len(right), sum(right.values()), len(steps)) == (6, 60, 1)


@every_puzzle
def test_nothing_but_the_solvers_picture_depends_on_the_deal(name):
    seen = set()
    for seed in range(0, 12, 2):
        hospital = opened(name, seed)
        others = [
            (GAME.dump_view(GAME.view(hospital.state, seat)), *seen_by(hospital.events, seat)) for seat in (1, None)
        ]
        seen.add(
            (*others, GAME.choices(GAME.view(hospital.state, 0)), *hospital.legal(), pictures(hospital)[0].filename)
        )
        assert all(one.subject != "puzzle" for seat in (1, None) for one in pictures(hospital, seat))
        assert all(GAME.is_secret(move) for move in GAME.moves(hospital.state, 0) if move.verb == "answer")
    assert len(seen) == 1


def test_tokens_that_are_turned_over_leave_the_view():
    assert {opened("cultures", seed).play("ready").puzzle().tiles for seed in range(5)} == {("?",) * 12}


def test_a_miss_costs_a_placement_and_no_hourglass_deals_afresh_and_with_none_left_loses_the_action():
    hospital, seen = opened("blood-exam"), []
    while puzzle := hospital.puzzle():
        seen.append((hospital.left, puzzle))
        hospital.solve(slip=1, once=True)
    assert ([left for left, _ in seen], len({puzzle for _, puzzle in seen})) == ([3, 2, 1, 0], 4)
    assert (hospital.state.medics[0].doctor, hospital.state.used["exam Blood Exam"], hospital[1].diagnoses) == (
        1,
        (0,),
        (),
    )


def test_two_flips_and_four_looks_come_with_each_placement():
    hospital = opened("cultures")
    tiles = hospital.puzzle().tiles
    wanted = hospital.play("ready").puzzle().card[0]
    wrong = [place for place, tile in enumerate(tiles, 1) if tile != wanted]
    assert [hospital.play(f"answer {place}").left for place in wrong[:8]] == [3, 3, 2, 2, 1, 1, 0, 0]
    assert hospital.puzzle() is None
    scan = opened("prenatal-ultrasound")
    assert [scan.play(f"answer {cell}").left for cell in range(1, 10)] == [3] * 4 + [2] * 4 + [1]


def test_the_minute_waits_for_an_open_puzzle_and_passing_gives_it_up():
    hospital = opened("x-ray").play("pass", 1)
    hospital.state.medics[0].placements = 0
    with pytest.raises(IllegalMove, match="middle of X-Ray"):
        hospital.play("donate")
    assert hospital.state.minute == 1
    assert (hospital.play("pass").state.minute, hospital.state.piles["x-ray"]) == (2, 26)


@every_puzzle
def test_an_imagined_puzzle_can_be_played_to_its_end(name):
    hospital = opened(name, 1)
    while hospital.puzzle():
        for seat in (0, 1):
            imagined = Hospital()
            imagined.state = GAME.imagine(GAME.view(hospital.state, seat), 5)
            assert imagined.solve().puzzle() is None
        hospital.solve(once=True)


@pytest.mark.parametrize(
    ("name", "typed", "meant"),
    [
        ("prenatal-ultrasound", "girl and a boy", "boy girl"),
        ("allergy-test", "2 welts", "2"),
        ("allergy-test", "2 yellow", "2"),
        ("urinalysis", "Turn them over, and show the card", "ready"),
        ("dental-exam", "answer 6, 2 and 3", "2 3 6"),
        ("dental-exam", "632", "2 3 6"),
        ("stabilize", "b a d c", "BADC"),
        ("mri", "a", "A"),
    ],
)
def test_an_answer_is_read_as_people_type_it(name, typed, meant):
    assert str(GAME.parse(opened(name).state, 0, typed)) == f"answer {meant}"


@pytest.mark.parametrize("typed", ["answer 51", "answer 1 2"])
def test_a_mistyped_answer_is_never_taken_for_another(typed):
    with pytest.raises(IllegalMove, match="middle of Urinalysis"):
        opened("urinalysis").play("ready").play(typed)
