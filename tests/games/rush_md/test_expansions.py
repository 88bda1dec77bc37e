"""The game knows only the expansions that it is handed."""

import re
from pathlib import Path

import pytest

import games.rush_md
from engine import BadSetup, Components
from games.rush_md.expansions import EXPANSIONS
from games.rush_md.game import RushMD
from games.rush_md.points import Expansion
from games.rush_md.state import Verdict
from tests.games.rush_md.hospital import GAME

BASE_DECKS = ("regular", "hospitalized", "epidemic", "research", "cultures", "blood-exam", "x-ray", "mri")
EXPANSIONS_NUMBERS = (
    "poles", "normal_rhythm_sides", "failed_rolls", "detached_pids", "one_board", "looks", "wrong_sexes", "wrong_babies"
)  # fmt: skip


def base_components():
    data = GAME.components.data()
    data["decks"] = {deck: data["decks"][deck] for deck in BASE_DECKS}
    data["objectives"] = {name: card for name, card in data["objectives"].items() if name.startswith("base")}
    for number in EXPANSIONS_NUMBERS:
        del data["numbers"][number]
    for slot in ("icu", "maternity", "dental"):
        del data["slots"][slot]
    return Components.of(data)


def story(game, components=None):
    state = game.start(1, {}, 3, components)
    events = []
    notes = ""
    while game.waiting_on(state):
        decision = game.decide(game.view(state, 0), "hard", len(events), notes)
        notes = decision.notes
        events += game.apply(state, 0, game.parse(state, 0, decision.move))
    return events


def test_the_base_game_plays_alike_with_no_expansion_at_all():
    bare = RushMD(())
    assert [option.name for option in bare.options] == ["research", "difficulty", "goal"]
    assert [goal.key for goal in bare.goals] == ["twelve-home", "published", "surgeon", "spotless"]
    assert story(bare, base_components()) == story(GAME)
    assert not re.search("ICU|Stability|deliver", str(bare.topics(base_components())))


def test_only_the_list_of_expansions_imports_one():
    folder = Path(games.rush_md.__file__).parent
    base_files = [path for path in folder.rglob("*.py") if path.parent.name not in ("icu", "maternity_dental")]
    importers = [path.name for path in base_files if re.search(r"rush_md\.(icu|maternity)", path.read_text("utf-8"))]
    assert importers == ["expansions.py"]


class Inspection(Expansion):
    """It uses only the hooks of the first release."""

    title = "Inspection"

    def is_on(self, options):
        return True

    def about(self, box):
        return "Each evaluation costs 1 MP."

    def checks(self, state):
        yield Verdict("The inspector", "called", points=-1)


def test_an_expansion_written_for_the_first_release_changes_only_the_game_that_is_handed_it():
    points = []
    for game in (RushMD((*EXPANSIONS, Inspection())), GAME):
        state = game.start(1)
        game.apply(state, 0, game.parse(state, 0, "pass round"))
        points.append(game.load(game.dump(state)).points)
    assert points == [15 - 1, 15]


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("numbers.poles.value", 0, r">= 1 - at `\$.numbers.poles.value`"),
        ("numbers.polls", {"value": 1, "standing": "H"}, "unknown field `polls`"),
        ("slots.canteen", {"value": 1, "standing": "H"}, "Invalid enum value 'canteen'"),
        ("decks.vet", {}, "Invalid enum value 'vet'"),
        ("objectives.vet-1-easy", {"reputation": 1, "hospitalized": 1, "standing": "H"}, r"\(base\|icu\)"),
        ("decks.regular.gout.signs", ["dentl"], "Invalid enum value 'dentl'"),
        ("decks.regular.gout.signs", ["dental"] * 3, "length <= 2"),
        ("decks.regular.gout.pid", ["red"], "unknown field `pid`"),
        ("decks.labor-monitoring.head-down.babies", [13], "<= 12"),
        ("decks.ecg.lead-i.waves", ["dip"] * 4, "ecg/lead-i needs each of the four waves once"),
        ("decks.prenatal-ultrasound.waving.sexes", [], "waving needs one or two sexes"),
    ],
)
def test_the_components_are_checked_against_the_expansions_fields_too(path, value, cause):
    data = table = GAME.components.data()
    *sections, key = path.split(".")
    for section in sections:
        table = table[section]
    table[key] = value
    with pytest.raises(BadSetup, match=cause):
        GAME.start(1, components=Components.of(data))
