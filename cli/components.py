"""`wardrounds components`, which prints a game's components or what the host's file changes in them."""

import json
from typing import Annotated

import typer

from cli.overrides import dotted, leaves, read_overrides
from cli.settings import read_settings
from cli.simulate import game_named
from engine import Components
from games import CATALOG


def components(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(CATALOG)}.")],
    check: Annotated[bool, typer.Option("--check", help="List what your file in COMPONENTS_DIR changes.")] = False,
) -> None:
    """Print a game's numbers and cards, each with its standing."""
    rules = game_named(game)
    if not check:
        print(rules.components_text, end="")
        return
    folder = read_settings().components_dir
    if folder is None:
        print("Nothing differs: COMPONENTS_DIR is not set.")
        return
    corrected = read_overrides(folder).get(game)
    if corrected is None:
        print(f"Nothing differs: {folder} has no {game}.toml.")
        return
    print("\n".join(_differences(rules.components, corrected)) or "Nothing differs.")


def _differences(shipped: Components, corrected: Components) -> list[str]:
    shipped_values = dict(leaves(shipped.data()))
    lines = []
    for key, value in leaves(corrected.data()):
        if shipped_values.get(key) != value:
            before = json.dumps(shipped_values[key]) if key in shipped_values else "not set"
            lines.append(f"{dotted(key)}: {before} -> {json.dumps(value)}")
    return lines
