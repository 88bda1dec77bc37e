"""What the panel and the pictures say of awkward positions."""

import pytest

from engine import Components, IllegalMove
from games.rush_md.icu.components import IcuChart
from games.rush_md.maternity_dental.components import MaternityChart
from games.rush_md.state import Patient
from render import ARTISTS
from render.canvas import Canvas
from render.picture import Player
from tests.games.rush_md.hospital import COMPONENTS, GAME, Hospital


def step(hospital, path="", seat=0):
    return GAME.choices(GAME.view(hospital.state, seat), path)


pytestmark = pytest.mark.usefixtures("nothing_reused")


def pictures(hospital):
    return {one.subject: one for one in ARTISTS[GAME.key](GAME.view(hospital.state), [Player("a")], {})}


def drawn_words(monkeypatch, picture):
    words, text = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda self, said, *a, **k: words.append(said) or text(self, said, *a, **k))
    picture.draw()
    return words


def with_components(hospital, change):
    data = COMPONENTS.data()
    change(data)
    hospital.state.box = GAME.open_box(Components.of(data))
    return hospital


def infected(*patients):
    hospital = Hospital(*patients, stock=5)
    hospital.state.epidemics[9] = Patient(9, "epidemic/pox", "epidemic", bed="A")
    return hospital


def test_a_patient_whom_a_surplus_keeps_in_an_infected_ward_is_told_why_and_what_saves_them():
    hospital = infected("hospitalized/bare@A1").play("give 1 blue white")
    hospital.state.change(1, condition=2)
    assert step(hospital, "#1").facts[0] == (
        "💀 #1 Bare (A1) would die from the epidemic, −9 MP. Surplus white keeps them in. "
        "To spare them, end #9 Pox epidemic"
    )
    assert GAME.decide(GAME.view(hospital.state, 0), "hard", 0).move == "treat #9"
    assert hospital.play("treat 9").evaluate().lost == 1


def test_one_who_also_lacks_an_item_is_told_of_both():
    line = step(infected("hospitalized/bare@A1").play("give 1 white; done"), "#1").facts[0]
    assert line.endswith("Needs blue. To spare them, also end #9 Pox epidemic")


def test_a_ward_with_an_epidemic_and_no_patient_is_drawn_with_it(monkeypatch):
    assert {"Ward A · epidemic", "Ward B"} <= set(drawn_words(monkeypatch, pictures(infected())["hospital"]))


def test_a_toll_that_loses_the_game_stops_the_action_and_brings_back_no_old_evaluation():
    hospital = Hospital("icu/drip@ICU1", "regular/cold", icu=True, stock=5).play("stabilize 1; answer red blue")
    hospital.evaluate().state.change_chart(1, IcuChart, pids=("red",))
    assert pictures(hospital)["report"].title == "Evaluation of round 1"
    hospital.state.points = 1
    assert (hospital.play("treat 1").state.over, hospital[1].given) == (True, ())
    assert "report" not in pictures(hospital)


def test_an_icu_card_with_no_procedure_needs_plain_stabilizing():
    hospital = with_components(
        Hospital("icu/drip@ICU1", icu=True), lambda data: data["decks"]["icu"]["drip"].pop("pids")
    )
    assert step(hospital, "#1").facts[0].endswith("Needs stabilizing, blue")


@pytest.mark.parametrize(
    ("patient", "exam", "words"),
    [
        ("hospitalized/fever@A1", "Cultures", "3 flips free, then 3"),
        ("maternity-regular/scan", "Prenatal Ultrasound", "1 look free, then 1"),
    ],
)
def test_a_puzzle_gives_the_flips_and_looks_of_the_components(patient, exam, words):
    def change(data):
        data["numbers"]["flips"]["value"], data["numbers"]["looks"]["value"] = 3, 1

    hospital = with_components(Hospital(patient, maternity=True), change).play(f"{exam} 1")
    data = COMPONENTS.data()
    change(data)
    assert words in step(hospital).hint
    assert words in next(topic.text for topic in GAME.topics(Components.of(data)) if topic.title == exam)


@pytest.mark.parametrize("typed", ["answer 5", "5"])
@pytest.mark.parametrize(
    ("patient", "opening"),
    [("maternity-regular/scan", "prenatal 1"), ("maternity-hospitalized/mother@A1", "deliver 1; ready")],
)
def test_a_place_that_is_already_open_cannot_be_chosen(patient, opening, typed):
    hospital = Hospital(patient, maternity=True)
    hospital.state.set_chart(1, MaternityChart(labor_card="labor-monitoring/one"))
    hospital.play(f"{opening}; answer 5")
    assert "answer 5" not in [*hospital.legal(), *(one.move for menu in step(hospital).menus for one in menu.choices)]
    with pytest.raises(IllegalMove, match="5 is already"):
        hospital.play(typed)


def test_a_scan_with_every_cell_open_offers_only_the_readings():
    hospital = Hospital("maternity-regular/scan", maternity=True).play("prenatal 1;" + ";".join("123456789"))
    assert [menu.title for menu in step(hospital).menus] == ["Name the sexes", "Or"]


def test_a_chart_does_not_call_a_steady_patient_at_risk(monkeypatch):
    hospital = Hospital(*["regular/cold"] * 4, icu=True)
    monkeypatch.setattr(type(hospital.state.box.parts[1]), "protects", lambda self, patient: patient.number == 1)
    words = drawn_words(monkeypatch, pictures(hospital)["hospital"])
    assert [word for word in words if word.startswith("#")] == ["#1 steady", "#2 Stable", "#3 Stable", "#4 Stable"]


def test_the_pass_is_said_to_be_final_when_nobody_plays_on():
    assert "at once" in step(Hospital(), "pass").hint
    assert "take it back" in step(Hospital(seats=2), "pass").hint
    assert "at once" in step(Hospital(seats=2).play("pass round", 1), "pass").hint


def test_the_panel_names_the_patient_whose_diagnosis_started_an_epidemic():
    hospital = Hospital("hospitalized/bare@B1", "hospitalized/fall@B2").stack("x-ray/catching").play("x-ray 2")
    hospital.solve()
    assert "☣ #2 is Contagious: ward B has an epidemic." in step(hospital).facts
