import pytest

from tests.games.clinic.site import Site

FAR = "cardiology D1, treatment D2, supply D3"


@pytest.mark.parametrize(
    ("more", "person", "to", "time"),
    [
        ("", "N@out", "A1", 1),
        ("", "N@out", "B1", 2),
        ("treatment A2/1", "DW@B1", "A2/1", 3),
        ("treatment A2/1, helipad A2/1", "N@out", "A2/1", 1),
        ("treatment A2/1, conveyor A1, conveyor A2, conveyor A2/1", "DW@B1", "A2/1", 1),
        (f"{FAR}, entrance D3s", "DW@B1", "D2", 1 + 1 + 1 + 1),
        (f"{FAR}, helipad D2", "DW@A1", "D2", 2),
        (f"{FAR}, conveyor B1, conveyor D1", "PW@cardiology", "D2", 3),
        ("outpatient B2", "PW@cardiology", "B2", 0),
        ("outpatient B2", "DW@out", "B2", 3),
    ],
)
def test_a_walk_takes_the_quickest_route(more, person, to, time):
    assert Site("move", people=person, more=more).play(f"walk {person} {to}").mine.walked == time


ROOMS = "treatment C1, operating B2, laboratory A1/1, outpatient A3"


@pytest.mark.parametrize(
    ("person", "places"),
    [
        ("PW@psychiatry", "A1 A3 B2 out"),
        ("PW@cardiology", "A3 out"),
        ("PW@A1", "A1 A3 B2"),
        ("DW@out", "A1 A1/1 A3 B1 B2 C1"),
        ("N@out", "A1 B1 B2 C1"),
        ("O@out", "A2"),
    ],
)
def test_each_kind_of_person_stops_only_in_its_own_places(person, places):
    assert sorted(text.split()[-1] for text in Site("move", people=person, more=ROOMS).moves("walk")) == places.split()


def test_a_building_with_no_way_in_cannot_be_reached():
    Site("move", people="DW@B1", more=FAR).refuses("walk DW@B1 D2", "can end at: B1 or A1")


@pytest.mark.parametrize(
    ("person", "room", "holds"),
    [
        ("PW@psychiatry", "A1", 2),
        ("DW@B1", "A1", 2),
        ("PW@psychiatry", "B2", 1),
        ("DW@B1", "B2", 1),
        ("N@B1", "B2", 1),
        ("DW@B1", "A1/1", 1),
        ("DW@B1", "A3", 1),
        ("PW@cardiology", "A3", 1),
    ],
)
def test_a_room_holds_so_many(person, room, holds):
    site = Site("move", people=f"{person} " * 3, more=ROOMS).play(";".join([f"walk {person} {room}"] * holds))
    site.refuses(f"walk {person} {room}", "has room")


def test_hubs_and_treatment_rooms_hold_any_number_of_nurses_and_hubs_of_doctors():
    site = Site("move", people="N@out " * 5 + "DW@out " * 5).play("walk N@out A1; walk DW@out B1;" * 5 + "buy 0")
    assert site.people == " ".join(["DW@B1"] * 5 + ["N@A1"] * 5)


def test_capacity_counts_only_where_people_stop():
    site = Site("move", people="DW@A1 DY@A1 DR@out").play("walk DR@out A1; walk DY@A1 A1; stop")
    assert (site.people, site.mine.walked) == ("DY@A1 DR@A1 DW@B1", 2)


def test_nobody_is_pushed_out_who_would_have_nowhere_to_go():
    Site("move", people="PW@A1 PW@A1 PR@psychiatry").refuses("walk PR@psychiatry A1", "can end at: out")


def test_each_person_walks_once():
    Site("move", people="DW@B1 N@B1").play("walk DW@B1 A1").refuses("walk DW@A1 B1", "walks once")


def test_staff_end_inside_and_one_with_no_place_waits_outside_and_is_paid():
    site = Site("move", people="N@out O@out O@out PW@psychiatry").play("stop; buy 0")
    assert (site.people, site.mine.money) == ("N@A1 O@A2 O@out PW@psychiatry", 15 - 3)


@pytest.mark.parametrize(("more", "time"), [("", 8), ("triage B2", 8), ("triage B2, entrance B2e", 1)])
def test_triage_with_an_entrance_takes_seven_off_the_time(more, time):
    assert Site("move", people="N@out " * 8, more=more).play("stop; buy 0").mine.time == time


def test_triage_never_takes_the_time_below_nothing():
    assert Site("move", people="N@out", more="triage B2, entrance B2e").play("stop; buy 0").mine.time == 0


def test_the_suggestion_shows_its_income_and_time_and_one_move_plays_it():
    site = Site("move", people="DW@B1 N@out PY@psychiatry")
    assert site.step().facts[0] == "Accept cures 1 and earns $12, for 3 time."
    assert (site.play("accept").mine.fees, site.mine.walked, site.mine.task) == (12, 3, "business")


def test_a_change_is_kept_and_the_rest_is_suggested_around_it():
    site = Site("move", people="DW@B1 N@B1 PW@psychiatry PY@psychiatry").play("walk N@B1 B1")
    assert (site.play("accept").mine.fees, site.people) == (8, "DW@A1 N@B1 PY@psychiatry")


def test_the_panel_warns_before_a_step_that_kills_or_leaves_a_bill_unpaid():
    assert Site("move", people="DW@B1 PR@psychiatry", money=1).step().warnings == (
        "1 red patient will die: −5 popularity, down to 0.",
        "Bill: $3 short.",
    )
    saved = Site("move", people="DR@B1 PR@psychiatry")
    assert saved.step().warnings == ()
    assert "will die" in saved.step("change").warnings[0]
    details = {choice.label[:4]: choice.detail for choice in saved.step("PR@psychiatry").menus[0].choices}
    assert "dies" in details["Stay"]
