from collections import Counter
from graphlib import TopologicalSorter
from itertools import pairwise
from pathlib import Path

import grimp
import pytest

from cli.settings import Settings
from games import CATALOG

ROOT = Path(__file__).parent.parent
PACKAGES = ["bot", "cli", "engine", "games", "render", "storage", "tables"]
MOST_FILES_IN_A_FOLDER = 22
CHECK_UP_COMMAND = "wardrounds doctor"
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
        if word in path.read_text("utf-8").lower().replace(CHECK_UP_COMMAND, "")
    ]
    assert not found


def test_the_example_explains_every_setting():
    lines = (ROOT / ".env.example").read_text().splitlines()
    explained = {line.split("=")[0] for before, line in pairwise(lines) if before.startswith("#")}
    assert {name.upper() for name in Settings.model_fields} <= explained


def test_no_import_goes_round_in_a_circle():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    in_order = list(TopologicalSorter(imports).static_order())
    assert in_order.index("engine.game") < in_order.index("cli.main")


def test_no_folder_is_crowded():
    sources = [path for package in [*PACKAGES, "bench", "tests"] for path in (ROOT / package).rglob("[!_]*.py")]
    files_in = Counter(path.parent for path in sources)
    assert [folder for folder, files in files_in.items() if files > MOST_FILES_IN_A_FOLDER] == []
