import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from games.rush_md.icu.puzzles import Urinalysis
from games.rush_md.maternity_dental.delivery import OUTFITS
from games.rush_md.puzzles.memory import GERMS
from games.rush_md.state import Puzzle
from render.canvas import SIZE, Canvas, width_of
from render.encoding import encode
from render.rush_md import icu, maternity_dental, puzzles

PAINTERS = puzzles.PAINTERS | icu.ART.puzzles | maternity_dental.ART.puzzles
LABELS = ("A1 R2 B7 H1 B2 81", "A4 A2 B3 42 V1 E3", "B1 A8 P2 A3 B8 R1") * 2
WAVES = ("spike", "dip", "humps", "flutter")
SLIDES = ("RRWWRWW", "WRRWRWW", "RWWRRWW", "WWRWRRW", "RWRWWWR", "WRWRWRW")
EXAMPLES = [
    (Puzzle("cultures", (), GERMS * 3), {"tiles": (*GERMS * 2, "virus", "bacillus", "fungus", "virus")}),
    (Puzzle("cultures", ("fungus",), ("?",) * 11 + ("virus",)), {"card": ("parasite",)}),
    (Puzzle("slides", SLIDES[:1], SLIDES), {"card": SLIDES[1:2]}),
    (Puzzle("x-ray", ("B3",), LABELS), {"card": ("A3",)}),
    (Puzzle("balance", (), tuple("301020")), {"tiles": tuple("302020")}),
    (Puzzle("urinalysis", (), Urinalysis.tokens), {"tiles": (*Urinalysis.tokens[:-1], "ABCD")}),
    (Puzzle("urinalysis", ("BE",), ("ABCD",) + ("?",) * 14), {"card": ("AE",)}),
    (Puzzle("allergies", ("food W--W", "pollen WW-W", "pets --W-"), (), ("1",)), {"entered": ("2",)}),
    (Puzzle("ultrasound", ("A2",), LABELS), {"tiles": LABELS[::-1]}),
    (Puzzle("ecg", WAVES, WAVES[::-1]), {"card": ("dip", "spike", "humps", "flutter")}),
    (Puzzle("pids", ("red", "blue", "yellow"), ()), {"card": ("green", "blue", "yellow")}),
    (Puzzle("babies", (), OUTFITS), {"tiles": (OUTFITS[1], *OUTFITS[1:])}),
    (Puzzle("babies", OUTFITS[3:5], ("?",) * 10 + ("", OUTFITS[9])), {"card": OUTFITS[3:9:5]}),
    (Puzzle("teeth", (), ("dark", "light", "light") * 2), {"tiles": ("dark", "light", "dark") * 2}),
    (Puzzle("bears", ("brown",), ("brown", "white") * 6 + ("white",)), {"tiles": ("brown", "white") * 6 + ("brown",)}),
    (
        Puzzle("scan", (), ("shadow", "grain", "boy", "nothing", "shadow", "grain", "girl", "grain", "grain")),
        {"tiles": ("grain", "grain", "boy", "nothing", "shadow", "grain", "girl", "grain", "grain")},
    ),
]
each_example = pytest.mark.parametrize(("puzzle", "change"), EXAMPLES, ids=[puzzle.kind for puzzle, _ in EXAMPLES])


def drawn(puzzle):
    canvas = Canvas()
    PAINTERS[puzzle.kind](canvas, puzzle)
    return canvas.image


def on_a_grey_phone(puzzle):
    return drawn(puzzle).convert("L").resize((265, 265), Image.Resampling.LANCZOS)


def test_every_kind_of_puzzle_has_an_example():
    assert {puzzle.kind for puzzle, _ in EXAMPLES} == set(PAINTERS)


@each_example
def test_a_changed_fact_shows_in_grey_on_a_phone(puzzle, change):
    difference = ImageChops.difference(on_a_grey_phone(puzzle), on_a_grey_phone(replace(puzzle, **change)))
    strongly_changed_pixels = sum(difference.histogram()[60:])
    assert strongly_changed_pixels >= 20


@each_example
def test_a_puzzle_is_small_and_its_words_are_large_and_inside(puzzle, change, monkeypatch):
    write = Canvas.text

    def checked(self, text, x, y, size, *args, align="left", **named):
        width = width_of(text, size, True)
        left = x - width // 2 if align == "centre" else x
        assert size >= 36, text
        assert 16 <= left <= SIZE - 16 - width, text
        return write(self, text, x, y, size, *args, align=align, **named)

    monkeypatch.setattr(Canvas, "text", checked)
    assert len(encode(drawn(puzzle))) < 200_000
