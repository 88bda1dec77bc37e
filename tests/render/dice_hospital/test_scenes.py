from itertools import pairwise

import pytest

from games.dice_hospital.state import Phase, Placement
from render import ARTISTS
from render.canvas import Canvas
from render.dice_hospital import hospitals
from render.lettering import width_of
from render.picture import Player
from tests.games.dice_hospital.ward import GAME, Ward
from tests.games.playing import decisions

PLAYERS = [Player(f"P{number}") for number in range(1, 5)]


def pictures(state, seat=None):
    drawn = ARTISTS[GAME.key](GAME.view(state, seat), PLAYERS[: state.seats], {})
    return {picture.subject: picture for picture in drawn}


@pytest.fixture
def words_on(monkeypatch, nothing_reused):
    """Gives a function that draws a picture and returns its words, none of which may be cut short."""
    write, words = Canvas.text, []

    def noted(self, text, x, y, size=30, *args, bold=True, **named):
        width = write(self, text, x, y, size, *args, bold=bold, **named)
        assert width == width_of(text, size, bold), text
        words.append(text)
        return width

    def read(picture):
        words.clear()
        picture.draw()
        return list(words)

    monkeypatch.setattr(Canvas, "text", noted)
    return read


def test_every_card_fits_its_tile_in_a_full_hospital_and_on_offer(words_on):
    box = Ward().state.box
    keys = [*box.tiles, *box.specialists]
    for index, administrator in enumerate(box.administrators):
        held = (keys * 2)[index * 3 : index * 3 + 8]
        ward = Ward("R1 " * 12, has=" ".join(held), administrator=administrator, seats=4, phase=Phase.IMPROVEMENT)
        ward.offer(" ".join(held[:6]))
        assert {box.name(key) for key in held} <= set(words_on(pictures(ward.state)["hospital-1"]))
        ward.mine.placed = tuple(Placement(key, "clinic") for key in held if key in box.specialists)
        words_on(pictures(ward.state)["hospital-1"])
        for seat in (None, 0):
            assert {box.name(key) for key in held[:6]} <= set(words_on(pictures(ward.state, seat)["table"]))
        words_on(pictures(ward.state)["hospitals"])


def test_a_hospital_shows_who_worked_where_who_went_home_and_who_is_dying(words_on):
    ward = Ward("R6 Y1 G3", has="urologist").play("urologist clinic R6; nurse imaging G3")
    words = words_on(pictures(ward.state)["hospital-1"])
    assert {"used: Urologist", "used: Nurse", "used in", "home", "R6", "G4", "2 nurses free"} <= set(words)
    assert words.count("dying") == 1


@pytest.mark.parametrize(
    ("ward", "dying"),
    [
        (Ward("R2"), 0),
        (Ward("R2 Y1 G3", options={"superbug": "on"}), 2),
        (Ward("R1 R1", administrator="red-guardian"), 1),
        (Ward("R1", phase=Phase.IMPROVEMENT), 0),
    ],
)
def test_the_dying_are_those_whom_neglect_would_take(words_on, ward, dying):
    assert words_on(pictures(ward.state)["hospital-1"]).count("dying") == dying


def test_the_rounds_end_shows_each_dies_way(words_on):
    state = Ward("R6 Y1 Y4 G3").play("nurse clinic R6; nurse imaging G3").end_round().state
    shift = pictures(state)["shift"]
    assert shift.lines[0] == "P1 scored 1 and stands at −1: R6 → home, G3 → 4, Y4 → 3, Y1 → died"
    assert {"1 home", "1 treated", "1 got worse", "1 died"} <= set(words_on(shift))


def test_each_way_is_drawn_as_the_die_before_and_after(monkeypatch, nothing_reused):
    drawn = []
    monkeypatch.setattr(
        hospitals, "paint_die", lambda _, colour, value, *place: drawn.append(f"{colour.letter}{value}")
    )
    state = Ward("R6 Y1 Y4 G3").play("nurse clinic R6; nurse imaging G3").end_round().state
    pictures(state)["shift"].draw()
    assert sorted(drawn[:6]) == ["G3", "G4", "R6", "Y1", "Y3", "Y4"]


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_one_picture_follows_each_phase_and_every_step_has_one(seats):
    phases = {}
    for state, seat, _ in decisions(GAME, seats, {}, seed=2):
        if GAME.phase(state) not in phases:
            (subject,) = GAME.choices(GAME.view(state, seat)).subjects
            assert subject in pictures(state, seat)
            news = [subject for subject, picture in pictures(state).items() if picture.news]
            phases[GAME.phase(state)] = (state.phase, news)
    for (closed, _), (_, news) in pairwise(phases.values()):
        assert len(news) == 1
        if seats > 1:
            assert (news == ["shift"]) == (closed is Phase.ACTIVATION)


def test_a_solo_hospital_shows_the_reports_that_are_open(words_on):
    state = GAME.start(1, {}, 2)
    words = set(words_on(pictures(state)["hospital-1"]))
    assert {"Open reports", "A1", "B1", "C1"} <= words
    assert "A2" not in words


@pytest.mark.parametrize(("superbug", "steps"), [("off", 1), ("on", 2)])
def test_a_hospital_shows_the_round_and_how_far_the_untreated_fall(words_on, superbug, steps):
    ward = Ward("R6 Y4", options={"superbug": superbug}).play("nurse clinic R6")
    ward.state.round = 3
    words = words_on(pictures(ward.state)["hospital-1"])
    assert {"round 3 of 8", "scored 1", f"1 of 12 beds taken · ✓ is treated · the rest fall by {steps}"} <= set(words)


def test_the_free_workers_are_the_nurses_and_the_specialists_not_yet_placed(words_on):
    ward = Ward("R3 Y3", has="surgeon urologist paramedic").play("urologist oncology Y3; nurse imaging R3")
    assert {"2 nurses free", "+2 specialists"} <= set(words_on(pictures(ward.state)["hospital-1"]))


@pytest.mark.parametrize(("beds", "marked"), [("G4 R2", 1), ("G4 G4", 1), ("G4 G2", 0), ("R2", 0)])
def test_a_patient_is_marked_as_spared_when_the_guardian_has_no_other_choice(words_on, beds, marked):
    ward = Ward(beds, administrator="green-guardian")
    assert words_on(pictures(ward.state)["hospital-1"]).count("spared") == marked
