import json
import tomllib

import pytest

from cli.overrides import read_overrides
from games import CATALOG
from games.dice_hospital.rules.ranks import medals as dice_medals
from games.rush_md.rules.objectives import medals as rush_medals

CORRECTIONS = """# From my box
[numbers]
starting_money = { value = 20, standing = "P" }

[business]
fees = [9, 12, 20, 32]
"""
DIFFERENCES = """numbers.starting_money: 15 -> 20
numbers.starting_money.standing: "R" -> "P"
business.fees: [8, 12, 20, 32] -> [9, 12, 20, 32]
"""


@pytest.fixture
def folder(wardrounds, tmp_path, monkeypatch):
    monkeypatch.setenv("COMPONENTS_DIR", "mine")
    (tmp_path / "mine").mkdir()
    return tmp_path / "mine"


@pytest.mark.parametrize("game", CATALOG)
def test_the_printed_file_gives_each_values_standing_and_changes_nothing(wardrounds, folder, game):
    printed = wardrounds(f"components {game}")
    sections = tomllib.loads(printed)
    sections |= sections.pop("decks", {})
    if changes := sections.pop("target_changes", None):
        sections["target_changes"] = {"lowest": changes.pop("lowest")}
        sections |= changes.pop("pairs") | changes
    assert all(entry["standing"] in "PRH" for section in sections.values() for entry in section.values())
    (folder / f"{game}.toml").write_text(printed, "utf-8")
    assert wardrounds(f"components {game} --check") == "Nothing differs.\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_file_overrides_what_it_names_however_notepad_saved_it(wardrounds, folder, encoding, newline):
    text = CORRECTIONS.replace("\n", newline)
    if encoding == "utf-16-be":
        text = "\ufeff" + text
    (folder / "clinic.toml").write_bytes(text.encode(encoding))
    assert wardrounds("components clinic --check") == DIFFERENCES


def test_games_are_played_with_the_corrections(wardrounds, folder):
    (folder / "dice-hospital.toml").write_text("numbers.rounds = 1\nnumbers.empty_hospital_points = 0")
    assert json.loads(wardrounds("simulate dice-hospital --json"))["games"][0]["waits"] < 8


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("clinic.toml", "prices.garden = -1", ["prices.garden = -1", "Expected `int` >= 0"]),
        ("clinic.toml", 'prices.lot = 3\nprices.garden = "$2"', ["prices.garden", "Expected `int`, got `str`"]),
        ("clinic.toml", "business.fees = [1, 2]", ["business.fees", "length 4"]),
        ("clinic.toml", "prices.gardn = 2", ["prices.gardn", "Did you mean prices.garden?"]),
        ("clinic.toml", "prices.garden.value.cents = 2", ["prices.garden", "one value"]),
        ("clinic.toml", "prices.garden = 2026-01-01", ["prices.garden", "Expected `int`"]),
        ("clinic.toml", "[prices]\ngarden 2", ["not valid TOML", "line 2"]),
        ("dice-hospital.toml", "departments.pharmcy.steps = 2", ["Did you mean departments.pharmacy"]),
        ("dice-hospital.toml", 'departments.pharmacy.colour = "blue"', ["departments.pharmacy.colour", "blue"]),
        ("klinik.toml", "", ["Call it dice-hospital.toml, clinic.toml or rush-md.toml"]),
        ("clinic.toml.txt", "", ["Call it"]),
    ],
)
def test_a_mistake_is_refused_at_start_up_with_the_file_the_key_and_what_was_expected(
    wardrounds, folder, monkeypatch, name, text, words
):
    (folder / name).write_text(text)
    monkeypatch.setenv("DISCORD_TOKEN", "made.up")
    monkeypatch.setattr("cli.serve.make_bot", lambda *_, **__: pytest.fail("it went on to connect"))
    message = wardrounds("")
    assert all(part in message for part in [name, *words]), message


def medal_scores(folder, key, text, options):
    (folder / f"{key}.toml").write_text(text, "utf-8")
    state = CATALOG[key].start(1, options, 0, read_overrides(folder)[key])
    medals = rush_medals if key == "rush-md" else dice_medals
    return [medal.score for medal in medals(state)]


@pytest.mark.parametrize(
    ("key", "text", "option"),
    [
        ("rush-md", "[objectives.base-1-normal]\nreputation = 40\n", "research"),
        ("dice-hospital", "[ranks.registrar]\nscore = 40\n", "superbug"),
    ],
)
def test_a_target_that_a_file_sets_holds_with_any_option_unless_it_is_adjusted(folder, key, text, option):
    assert medal_scores(folder, key, text, {option: "on"})[1] == 40
    assert medal_scores(folder, key, f"{text}adjusted = true\n", {option: "on"})[1] != 40
