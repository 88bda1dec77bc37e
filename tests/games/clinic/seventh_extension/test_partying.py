from games.clinic.pieces import Role
from games.clinic.rules.hiring import refill_university
from games.clinic.seventh_extension.partying.state import Flasks
from tests.games.clinic.seventh_extension.modules import playing
from tests.games.clinic.site import GAME, clinic_from_version_1

TOWER = "supply A1/1, supply B1/1, treatment A1/2, cardiology B1/2"


def party(people, *built, **more):
    site = playing("partying", "move", *built, people=people, **more)
    site.mine.change(site.mine.everyone(Role.DOCTOR)[0], carries="flask")
    site.mine.popularity = 9
    return site


def test_the_rightmost_doctor_has_a_flask_and_keeps_it_when_hired():
    site = playing("partying", "hire")
    assert (site.state.university_items, site.state.supply["flask"]) == (("", "", "flask"), 3)
    assert site.play("hire 3").mine.people[0].carries == "flask"


def test_a_flask_stays_with_its_doctor_when_the_university_is_sorted():
    state = GAME.start(2, {"partying": "on"})
    state.university, state.doctors.bag.counts = (None, None, 0), {"white": 9}
    refill_university(state)
    assert (state.university, state.university_items) == ((1, 0, 0), ("flask", "", ""))


def test_a_doctor_with_a_flask_stops_only_in_a_treatment_room_or_waits_outside():
    assert party("DW@out", more="laboratory B2").moves("walk") == ["walk DWf@out A1"]
    site = party("DW@out")
    site.mine.modules["A1"] = "laboratory"
    assert (site.moves("walk"), site.play("stop").people) == ([], "DWf@out")


def test_a_white_patient_who_falls_from_floor_two_to_the_ground_turns_orange():
    site = party("DW@A1/2 PW@A1/2", more=TOWER).play("stop; fall PW north A1")
    patient = site.mine.everyone(Role.PATIENT)[0]
    assert (str(patient), patient.service, site.mine.walked) == ("PO@A1", "psychiatry", 1)
    assert site.mine.everyone(Role.DOCTOR)[0].carries == ""


def test_a_fall_ends_on_the_highest_module_on_that_side():
    site = party("DW@A1/2 PW@A1/2", more=f"{TOWER}, treatment A2/1").play("stop; fall PW south A1")
    assert (site.people, site.mine.walked) == ("DW@A1/2 PY@A1", 2)


def test_too_far_a_fall_or_no_psychiatric_room_kills():
    for people in ("DW@A1/2 PO@A1/2", "DW@A1/2 PW@A1/2 PW@A1 PW@A1"):
        site = party(people, more=TOWER).play("stop; fall P" + people[9] + " north")
        assert (site.mine.died, site.mine.popularity, site.mine.to_leave) == (1, 4, 1)


def test_with_no_patient_or_no_open_side_the_flask_stays():
    walled = "psychiatry B1, treatment B2, supply A2, supply C2, supply B3, entrance B1n"
    for site in (party("DW@A1"), party("DW@B2 PW@B2", walled)):
        assert "DWf" in site.play("stop").people


def test_suggest_does_not_count_on_a_cure_that_a_fall_would_spoil():
    assert party("DW@out PW@cardiology", more=TOWER).play("accept").mine.fees == 0
    assert party("DW@out PW@psychiatry").play("accept; accept").mine.fees == 8


def test_what_rules_version_1_saved_is_kept():
    clinic = clinic_from_version_1({}, {"flasks emptied": 2})
    assert clinic.state_of(Flasks) == Flasks(emptied=2)


def two_flasks(people, **more):
    site = party(people, more="treatment B2", **more)
    site.mine.change(next(doctor for doctor in site.mine.everyone(Role.DOCTOR) if not doctor.carries), carries="flask")
    return site.play("stop")


def test_a_patient_who_is_rushed_to_another_flask_falls_again():
    site = two_flasks("DW@A1 DW@B2 PY@A1")
    assert (
        site.offered()["fall PY north B2"].detail == "Stays yellow, and walks to B2: 3 time. ⚠️ Another flask is there"
    )
    assert site.play("fall PY north B2").step().prompt == "Choose who falls from B2"
    assert (site.play("fall PY east A1").people, site.mine.state_of(Flasks).emptied) == ("DW@A1 DW@B2 PY@A1", 2)


def test_the_owner_chooses_which_room_has_its_fall_first():
    site = two_flasks("DW@A1 DW@B2 PW@A1 PY@B2").play("fall PY@B2 east A1")
    assert (site.people, site.step().prompt) == ("DWf@A1 DW@B2 PW@A1 PY@A1", "Choose who falls from A1")


def test_the_panel_says_when_a_fall_must_kill():
    assert "The first to fall will die" in str(party("DW@A1/2 PO@A1/2", more=TOWER).step("change").facts)
    assert "will die" not in str(party("DW@A1/2 PW@A1/2", more=TOWER).step("change").facts)
