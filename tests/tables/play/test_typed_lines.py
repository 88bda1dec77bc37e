"""Plans and options as people type them, and the longest lines that they can type."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import BadSetup, IllegalMove
from games import CATALOG
from tables.parsing.typed_options import read_options, suggest_options
from tables.play import planning
from tables.refusals import Refused

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
games = st.sampled_from(list(CATALOG.values()))


@seeded
@given(games, st.randoms(use_true_random=False))
def test_options_read_back_in_any_order_case_and_spacing(game, random):
    some = random.sample(list(game.options), random.randint(0, len(game.options)))
    chosen = {option.name: random.choice(option.values) for option in some}
    pairs = [name + random.choice(["=", ": ", " = ", " "]) + value for name, value in chosen.items()]
    line = random.choice([" ", ", ", ";"]).join(pairs)
    assert read_options(game, random.choice([str.upper, str.title, str])(line)) == chosen


@seeded
@given(games, st.data())
def test_any_text_gives_real_options_or_a_refusal(game, data):
    values = {option.name: option.values for option in game.options}
    words = st.sampled_from([*values, "no", "without", "=", "on", "off", "1"]) | st.text(max_size=4)
    line = " ".join(data.draw(st.lists(words, max_size=6)))
    assert all(option.name in text for text, option in suggest_options(game, None, line))
    try:
        chosen = read_options(game, line)
    except BadSetup:
        return
    assert all(value in values[name] for name, value in chosen.items())


@pytest.mark.parametrize("game", ["dice-hospital", "clinic"])
async def test_a_plan_reads_back_as_typed_and_a_garbled_one_is_refused_or_holds_real_choices(parlour, game):
    random, tried = Random(8), 0
    await parlour.begin(3, game=game)
    for _ in range(40):
        async with parlour.at() as table:
            seat = random.randrange(3)
            for plan, *_ in await planning.rankings(table, seat):
                moves = [choice.move for choice in plan.choices]
                # A plan that is made step by step may have nothing to type.
                if not moves:
                    continue
                tried += 1
                wishes = random.sample(moves, random.randint(1, min(4, len(moves))))
                line = random.choice([", ", ", else ", " > ", ";", " THEN "]).join(wishes)
                await planning.plan_in_words(table, 100 + seat, random.choice([str.upper, str])(line))
                assert wishes in [one.wishes for one in await planning.rankings(table, seat)]
                garbled = "".join(random.choice([letter] * 9 + ["", " ", ",", "é", "\0"]) for letter in line)
                before = await planning.rankings(table, seat)
                try:
                    key = await planning.plan_in_words(table, 100 + seat, garbled)
                except IllegalMove:
                    assert await planning.rankings(table, seat) == before
                else:
                    (made,) = [one for one in await planning.rankings(table, seat) if one.plan.key == key]
                    assert set() < set(made.wishes) <= {choice.move for choice in made.plan.choices}
                with pytest.raises(Refused, match="at most 30 wishes"):
                    await planning.plan_in_words(table, 100 + seat, ",".join(wishes[:1] * 31))
        await parlour.play(table.waiting[0])
    assert tried >= 5


@pytest.mark.skipif(sys.platform != "linux", reason="caps memory as Linux does")
def test_the_worst_lines_of_a_thousand_letters_are_read_within_caps_on_memory_and_time(tmp_path):
    program = [sys.executable, "-m", "tests.tables.play.worst_lines", tmp_path]
    run = subprocess.run(program, cwd=Path(__file__).parents[3], stdout=subprocess.PIPE, text=True, timeout=90)
    readers = run.stdout.splitlines()
    assert run.returncode == 0, readers[-1:]
    assert {"plan", "options", "times", *(f"{key} move" for key in CATALOG)} <= set(readers)
