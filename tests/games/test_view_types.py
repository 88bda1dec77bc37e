"""mypy must refuse the state wherever a view is due, since that is what keeps secrets out of them."""

import re
from pathlib import Path

from mypy import api

GAMES = {"dice_hospital": "DiceHospital", "clinic": "ClinicGame", "rush_md": "RushMD"}
CALLS = [
    "{name}_pictures({position}, [], {{}})",
    "{name}_panel({position}, '')",
    "game.choices({position})",
    "game.plans({position})",
    "game.headline({position})",
    "game.decide({position}, 'easy', 0)",
]


def program():
    lines = []
    for name, game_class in GAMES.items():
        lines += [
            f"from games.{name}.game import {game_class}",
            f"from games.{name}.ui.panel import choices as {name}_panel",
            f"from render.{name} import pictures as {name}_pictures",
            f"def use_{name}(game: {game_class}) -> None:",
            "    state = game.start(2)",
        ]
        for position in ("state", "game.view(state)"):
            lines += ["    " + call.format(name=name, position=position) for call in CALLS]
    return lines


def test_mypy_takes_a_view_and_refuses_the_state(monkeypatch, tmp_path):
    lines = program()
    script = tmp_path / "hand_over_the_state.py"
    script.write_text("\n".join(lines))
    monkeypatch.chdir(Path(__file__).parents[2])
    report, _, _ = api.run([str(script)])
    refused = [lines[int(number) - 1] for number in re.findall(r':(\d+): error: .* "State"; expected "View"', report)]
    assert refused == [line for line in lines if "(state" in line and "view(state)" not in line]
    assert report.count("error:") == len(GAMES) * len(CALLS)
