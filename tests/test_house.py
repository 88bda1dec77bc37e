from itertools import pairwise
from pathlib import Path

import pytest

from cli.settings import Settings
from games import CATALOG

ROOT = Path(__file__).parent.parent
GAME_WORDS = [
    "hospital",
    "ambulance",
    "patient",
    "nurse",
    "blood",
    "specialist",
    "department",
    "superbug",
    "surgeon",
    "clinic",
    "doctor",
    "helipad",
    "orderl",
    "parking",
    "popularity",
    "hourglass",
    "epidemic",
    "reputation",
]


@pytest.mark.parametrize("package", ["engine", "storage", "tables", "bot"])
def test_the_house_uses_no_games_words(package):
    files = [path for path in (ROOT / package).rglob("*") if path.suffix in (".py", ".sql")]
    assert files
    found = [
        (path.name, word)
        for path in files
        for word in [*GAME_WORDS, *CATALOG]
        if word in path.read_text("utf-8").lower()
    ]
    assert not found


def test_the_example_explains_every_setting():
    lines = (ROOT / ".env.example").read_text().splitlines()
    explained = {line.split("=")[0] for before, line in pairwise(lines) if before.startswith("#")}
    assert {name.upper() for name in Settings.model_fields} <= explained
