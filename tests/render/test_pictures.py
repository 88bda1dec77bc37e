from io import BytesIO

import pytest
from PIL import Image, ImageChops

from games import CATALOG
from render import ARTISTS, canvas
from render.dice_hospital import dice
from render.picture import Player, drawn_names
from tests.games.dice_hospital.ward import GAME, Ward
from tests.games.playing import EVERY_EXAM, decisions

PLAYERS = [Player("W" * 32), Player("山田太郎", "yamada"), Player("Дмитрий 🎲"), Player("\u202e\n")]


def pictures(game, state, players=PLAYERS):
    return ARTISTS[game.key](game.view(state, None), players[: len(state.hospitals)], {})


def check_png(picture):
    png = picture.png()
    assert len(png) < 200_000
    saved = Image.open(BytesIO(png))
    assert saved.format == "PNG"
    assert saved.convert("RGB").tobytes() == picture.draw().tobytes()


@pytest.mark.parametrize(
    ("game", "seats"),
    [pytest.param(game, seats, id=f"{game.key}-{seats}") for game in CATALOG.values() for seats in game.seats],
)
@pytest.mark.usefixtures("nothing_reused")
def test_every_picture_is_small_has_words_and_keeps_its_text_inside(game, seats, monkeypatch):
    write = canvas.Canvas.text
    strays = []

    def checked(self, text, x, y, size=canvas.SMALLEST_TEXT, *args, bold=True, align="left", **named):
        width = write(self, text, x, y, size, *args, bold=bold, align=align, **named)
        left = x - {"left": 0, "centre": width // 2, "right": width}[align]
        cut = width < canvas.width_of(text, size, bold)
        if left < 0 or left + width > canvas.SIZE or (cut and text not in drawn_names(PLAYERS)):
            strays.append(text)
        return width

    monkeypatch.setattr(canvas.Canvas, "text", checked)
    options = {option.name: "on" for option in game.options if "on" in option.values}
    played = decisions(game, seats, EVERY_EXAM if game.key == "rush-md" else options, 0)
    views = {}
    for state, seat, _ in played:
        views[game.phase(state)] = game.view(state, seat)
    for number, view in enumerate([*views.values(), game.view(state, None)][::-1]):
        for picture in ARTISTS[game.key](view, PLAYERS[:seats], {}):
            assert picture.lines
            assert picture.title in picture.alt
            if number % 4:
                picture.draw()
            else:
                check_png(picture)
    assert not strays


def test_text_too_small_for_a_phone_cannot_be_drawn():
    assert canvas.SMALLEST_TEXT * 265 / canvas.SIZE >= 8
    with pytest.raises(ValueError, match="phone"):
        canvas.Canvas().text("tiny", 0, 0, canvas.SMALLEST_TEXT - 1)


def test_a_name_that_the_font_lacks_falls_back_to_the_handle_and_then_the_seat():
    players = [Player("Zoë Ångström"), *PLAYERS[1:]]
    assert drawn_names(players) == ["Zoë Ångström", "yamada", "Дмитрий", "Player 4"]


@pytest.mark.parametrize(
    ("names", "drawn"),
    [
        (["🅱ob", "J🎃hn"], ["first", "second"]),
        (["🅰 Team", "𝐁ob 🎲"], ["first", "Bob"]),
        (["Sam", "SAM"], ["Sam (first)", "SAM (second)"]),
        (["Sam 🎲", "Sam 🎃"], ["first", "second"]),
        (["W" * 32, "W" * 32], ["first", "second"]),
    ],
)
def test_a_name_is_drawn_whole_and_unlike_any_other_or_else_the_handle_is(names, drawn):
    assert drawn_names([Player(names[0], "first"), Player(names[1], "second")]) == drawn


def changed(first, second):
    return ImageChops.difference(first, second).getbbox()


def test_a_long_name_changes_nothing_but_its_own_place():
    state = Ward("R3", discharge_points=88).state
    short, long = (pictures(GAME, state, [Player(name)] * 2)[1].draw() for name in ("Al", "W" * 32))
    left, _, right, bottom = changed(short, long)
    assert left > 96
    assert right < 800
    assert bottom < 104


def test_colours_differ_by_more_than_their_colour(monkeypatch, nothing_reused):
    for colour in dice.INKS:
        monkeypatch.setitem(dice.INKS, colour, (90, 90, 90))
    red, yellow, green = (pictures(GAME, Ward(f"{letter}4").state)[1].draw() for letter in "RYG")
    assert all(changed(*pair) for pair in ((red, yellow), (yellow, green), (red, green)))


def test_what_just_changed_is_highlighted_in_the_picture_and_the_text():
    neglected = Ward("R4").end_round().state
    settled = Ward("R3").state
    assert changed(pictures(GAME, neglected)[1].draw(), pictures(GAME, settled)[1].draw())
    assert "Latest: worsened to R3" in pictures(GAME, neglected)[1].lines


def test_the_text_form_holds_the_whole_hospital():
    ward = Ward("R3 G5", has="surgeon", administrator="pacesetter", blood_bags=2, fatalities=1).play("nurse imaging R3")
    text = "\n".join(pictures(GAME, ward.state)[1].lines)
    for fact in (
        "R4✓",
        "G5",
        "2 blood bags",
        "1 fatality",
        "2 nurses free",
        "Imaging (used: Nurse)",
        "Surgeon: ",
        "Pacesetter: ",
    ):
        assert fact in text
