import re
from itertools import combinations

import pytest
from PIL import ImageChops

from games.rush_md.rules.forecast import outlooks_of
from render import ARTISTS
from render.canvas import SIZE, Area, Canvas
from render.picture import Player
from render.rush_md.art import Art
from render.rush_md.hospital import plan_hospital, rooms_of
from render.rush_md.supplies import ITEMS, SIGNS
from tests.games.rush_md.hospital import GAME, Hospital


def pictures(hospital, seat=None, marks=()):
    players = [Player("Ann")] * hospital.state.seats
    drawn = ARTISTS[GAME.key](GAME.view(hospital.state, seat), players, dict(marks))
    return {picture.subject: picture for picture in drawn}


@pytest.fixture
def words_on(monkeypatch, nothing_reused):
    """Draw a picture, check that no words are cut or outside it, and return them in the order of drawing."""
    write = Canvas.text
    words = []

    def record(canvas, text, x, y, *args, **named):
        width = write(canvas, text, x, y, *args, **named)
        assert width == write(canvas, text, x, y, *args, **(named | {"room": SIZE})), text
        assert 0 < y < canvas.area.height - 12, text
        assert named.get("align") or x + width <= SIZE, text
        words.append(text)
        return width

    def draw(picture):
        words.clear()
        picture.draw()
        return "|".join(word for word in words if word)

    monkeypatch.setattr(Canvas, "text", record)
    return draw


def test_each_patient_is_in_their_own_room_with_what_they_need(words_on):
    hospital = Hospital(
        "hospitalized/fall@B1",
        "regular/cold",
        "hospitalized/fever",
        "icu/trace@ICU1",
        "dental/ache",
        "maternity-regular/scan",
        icu=True,
        dental=True,
        maternity=True,
    )
    words = words_on(pictures(hospital)["hospital"])
    for room in (
        "Ward A|3 free",
        "Ward B|#1 Stable|X-Ray|blue|2 free",
        "Outpatients|#2 Stable|2 white",
        "Admission|#3 Stable|Bed|Cultures",
        "ICU|#4 would die|ECG|X-Ray|1 free",
        "Dental|#5 Stable|Dental Exam|white",
        "Maternity|#6 Stable|Prenatal Ultrasound",
    ):
        assert room in words


def test_an_epidemic_is_in_its_ward_and_its_cause_is_told(words_on):
    hospital = Hospital("hospitalized/plague").stack("epidemic/pox").play("hospitalize #1 B")
    words = words_on(pictures(hospital)["hospital"])
    assert "Ward B · epidemic" in words
    assert "#2 epidemic|2 orange" in words
    assert "#1 is Contagious, so ward B has #2 Pox epidemic" in hospital.events[-1].text


def test_the_scene_has_the_minute_the_progress_and_the_stock(words_on):
    words = words_on(pictures(Hospital(stock=3))["hospital"])
    assert "Round 1/4 · Minute 1/5|0/40|Reputation|0/6|Hospitalized|15|MP" in words
    assert "In stock|3 white|3 blue" in words


def test_the_arrow_is_explained_only_where_it_is_drawn(words_on):
    assert "would|worsen" in words_on(pictures(Hospital("regular/cold"))["hospital"])
    assert "worsen" not in words_on(pictures(Hospital("regular/cold", stock=2).play("treat #1"))["hospital"])


def test_the_shelf_holds_every_item_at_once(words_on):
    hospital = Hospital(stock=12)
    hospital.state.stores.update(heart=2, lung=2, liver=1, bone=1)
    assert words_on(pictures(hospital)["hospital"]).endswith("12 IV|12 syringes|12 blood|2|2|1|1")


@pytest.mark.parametrize("others", range(0, 13, 3))
def test_no_row_of_a_chart_ends_with_the_surgery_label(others):
    hospital = Hospital("hospitalized/stabbed@A1", "hospitalized/stabbed", *["regular/shots"] * others)
    view = GAME.view(hospital.state, None)
    with_beds, without_beds = rooms_of(Art(signs=SIGNS), view, outlooks_of(view))
    plan = plan_hospital(with_beds + without_beds)
    rows = [row for placed in plan.rooms for line in placed.lines for chart in line for row in chart.rows]
    assert sum(entry.words == "Surgery:" for row in rows for entry in row[:-1]) == 2


def test_the_picture_grows_with_the_patients():
    assert pictures(Hospital())["hospital"].height < pictures(Hospital(*["regular/shots"] * 6))["hospital"].height


def test_a_crowd_loses_nobody_and_gets_closer_looks(words_on):
    beds = [f"hospitalized/stabbed@{ward}{bed}" for ward in "AB" for bed in "123"]
    drawn = pictures(Hospital(*beds, *["regular/shots"] * 12))
    assert words_on(drawn["hospital"]).count("#") == 18
    assert "heart" in words_on(drawn["wards"]).partition("In stock")[0]
    assert words_on(drawn["outpatients"]).count("2 green") == 12


def test_a_hospital_too_full_to_draw_keeps_the_dying_and_counts_the_rest(words_on):
    picture = pictures(Hospital(*["hospitalized/fall"] * 60, "icu/all", icu=True))["hospital"]
    words = words_on(picture)
    assert "#61 would die" in words
    assert f"Admission · {61 - words.count('#')} more" in words
    assert sum("#" in line for line in picture.lines) == 61


def test_the_evaluation_sorts_those_who_went_home_worsened_and_died(words_on):
    hospital = Hospital("regular/cold", "regular/cold", "icu/arrest", stock=2, icu=True).play("treat #1; pass round")
    words = words_on(pictures(hospital)["report"])
    assert "Went home · +1 Reputation|#1|+1" in words
    assert "Worsened|#2 now Serious|lacked|2 white|−1 MP" in words
    assert re.search(r"Died\|#3 died\|lacked[^#]*\|−8 MP", words)


def test_one_picture_is_news_after_a_minute_and_after_a_round():
    def news(hospital):
        return [subject for subject, picture in pictures(hospital).items() if picture.news]

    assert news(Hospital("regular/cold").play("pass")) == ["hospital"]
    assert news(Hospital("regular/cold").play("pass round")) == ["report"]
    assert news(Hospital().play("pass round")) == ["hospital"]


def test_the_card_of_a_cured_surgery_patient_lists_what_was_given(words_on):
    hospital = Hospital("hospitalized/stabbed@A1")
    hospital.state.change(1, given=("white",), operated=("heart", "blood", "iv"))
    step = GAME.choices(GAME.view(hospital.state, 0))
    (path,) = (choice.opens for menu in step.menus for choice in menu.choices if "#1" in choice.label)
    step = GAME.choices(GAME.view(hospital.state, 0), path)
    (subject,) = step.subjects
    words = words_on(pictures(hospital, 0, step.marks)[subject])
    assert "Can go home" in words
    assert "given|1 white pill|In surgery:|given|1 heart|given|1 blood|given|1 IV bag" in words


def test_the_stores_say_what_is_short(words_on):
    words = words_on(pictures(Hospital("regular/cold", "regular/cold", stock=1))["stores"])
    assert "1|white|3 short|1|blue|1|orange" in words


def test_no_two_items_or_signs_look_alike_in_grey():
    def in_grey(piece):
        canvas = Canvas(height=480)
        canvas.put(piece, Area(0, 0, 36, 36))
        return canvas.image.crop((0, 0, 36, 36)).convert("L").reduce(3)

    for first, second in combinations(map(in_grey, [*ITEMS.values(), *SIGNS.values()]), 2):
        plainly_different = sum(ImageChops.difference(first, second).histogram()[48:])
        assert plainly_different >= 20


def test_the_last_step_leaves_the_outcome_to_the_result(words_on):
    hospital = Hospital("regular/cold").play("pass round; pass round; pass round; pass round")
    step = GAME.choices(GAME.view(hospital.state, 0))
    (subject,) = step.subjects
    assert hospital.state.over
    assert "The team" not in " ".join([*step.facts, words_on(pictures(hospital)[subject])])


def test_rooms_that_are_reused_look_as_if_painted_afresh(request):
    hospitals = [
        Hospital("hospitalized/fall@B1", "regular/cold", stock=1),
        Hospital("hospitalized/fall@B1", "regular/cold", "hospitalized/fever", stock=2),
        Hospital("hospitalized/fall@A1", "regular/cold", "hospitalized/fever", stock=2),
    ]
    scenes = [pictures(hospital)["hospital"] for hospital in hospitals]
    reused = [scene.draw() for scene in scenes]
    request.getfixturevalue("nothing_reused")
    for image, scene in zip(reused, scenes, strict=True):
        # Blending in two steps rounds a little differently.
        assert ImageChops.difference(image, scene.draw()).convert("L").getextrema()[1] <= 2


def test_a_view_that_has_changed_is_not_given_its_earlier_picture():
    view = GAME.view(Hospital("regular/cold").state, 0)
    players = [Player(f"Player {seat}") for seat in range(view.seats)]
    before = ARTISTS[GAME.key](view, players, {})[0]
    view.stores["white"] += 1
    after = ARTISTS[GAME.key](view, players, {})[0]
    assert before.lines != after.lines
    assert before.png() != after.png()
