"""The panel asks one thing at a time, says what each choice does, and sets no trap."""

from itertools import islice

import pytest

from engine.lesson_positions import play_step, position_before
from games.rush_md.ui.summary import patient_line
from tests.games.playing import EVERY_EXAM, decisions
from tests.games.rush_md.hospital import GAME, Hospital
from tests.games.rush_md.test_words import infected, step


def buttons(hospital):
    return [(choice.label, choice.move) for menu in step(hospital).menus if menu.buttons for choice in menu.choices]


def every_choice(shown):
    return [*shown.finish, *(choice for menu in shown.menus for choice in menu.choices)]


def detail(hospital, move):
    return next(choice.detail for choice in every_choice(step(hospital)) if choice.move == move)


def test_one_click_stocks_and_cures_and_names_its_cost_and_reward():
    assert buttons(Hospital("regular/cold")) == [("Cure #1: +1★, 2 placements", "fetch #1 2")]


def test_the_button_stays_on_the_patient_in_hand_unless_another_would_die():
    hospital = Hospital("regular/cold", "hospitalized/fall").play("hospitalize 2 A")
    assert buttons(hospital)[0][1] == "x-ray #2"
    hospital.state.change(1, condition=2)
    assert buttons(hospital)[0][1] == "fetch #1 2"


def test_no_button_passes_starts_an_epidemic_or_takes_a_teammates_patient():
    assert buttons(Hospital()) == []
    assert buttons(Hospital("hospitalized/plague")) == []
    assert buttons(Hospital("regular/cold", seats=2).play("mark 1", 1)) == []


def test_a_dying_patient_with_no_safe_step_is_opened_by_the_button():
    hospital = Hospital("hospitalized/plague")
    hospital.state.change(1, condition=2)
    assert [(choice.label, choice.opens) for choice in step(hospital).menus[0].choices] == [("Help #1…", "#1")]


def test_the_button_leaves_an_epidemic_until_the_patients_are_seen_to():
    assert buttons(infected("hospitalized/plague")) == []
    assert buttons(infected())[0][0] == "End epidemic #9"


def test_a_round_opens_with_the_evaluation_until_the_first_action():
    hospital = Hospital("hospitalized/bare@A1", "regular/cold", "regular/cold", stock=5).play("treat 1").evaluate()
    assert step(hospital).facts[0] == "Evaluation: 1 went home; 2 mistakes, −2 MP."
    assert "Evaluation" not in step(hospital.play("treat 2")).facts[0]


@pytest.mark.parametrize("move", ["admit H", "store white", "pass"])
def test_a_wasted_move_is_warned_of(move):
    assert "⚠️" not in detail(Hospital(), move)
    late = Hospital("regular/cold", stock=5)
    late.state.minute = 5
    assert detail(late, move).startswith("⚠️")


def test_a_crowded_hospital_keeps_to_the_budget_and_every_patient_can_be_opened():
    hospital = Hospital(*["regular/cold"] * 30, stock=5)
    first = every_choice(step(hospital))
    rest = every_choice(step(hospital, next(choice.opens for choice in first if choice.label == "14 more…")))
    assert len(first) <= 52
    assert {choice.opens for choice in first + rest} >= {f"#{number}" for number in range(1, 31)}


def test_every_step_has_a_picture_and_an_explanation():
    for number, (state, seat, _) in enumerate(islice(decisions(GAME, 1, EVERY_EXAM, seed=1), 40)):
        view = GAME.view(state, seat)
        further = [choice.opens for choice in every_choice(GAME.choices(view)) if choice.opens and number % 5 == 0]
        for path in ["", *further]:
            assert GAME.choices(view, path).subjects
            assert GAME.explain(view, path)[0].kind == "This step"


def test_the_scoreboard_counts_discharges_and_not_those_who_are_only_ready():
    hospital = Hospital("hospitalized/bare@A1", stock=5).play("treat 1")
    assert GAME.scoreboard(GAME.view(hospital.state, 0)).scores == (0,)
    board = GAME.scoreboard(GAME.view(hospital.evaluate().state, 0))
    assert (board.scores, board.target, board.remark) == ((2,), 40, "1/6 Hospitalized, 15 MP")


@pytest.mark.parametrize("lesson", GAME.lessons, ids=lambda lesson: lesson.key)
def test_a_lesson_solves_its_puzzles_rightly(lesson):
    state = position_before(GAME, lesson, 0)
    rules = {event.rule for each in lesson.steps for event in play_step(GAME, state, each)}
    assert not rules & {"miss", "fall", "lost", "wrong bear"}
    assert not state.desks
    assert not [patient for patient in state.patients.values() if "wrong" in patient_line(GAME.view(state, 0), patient)]
