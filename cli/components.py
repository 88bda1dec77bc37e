"""`wardrounds components`."""

import json
from typing import Annotated

import typer

from cli.overrides import leaves, read_overrides, spelled
from cli.settings import read_settings
from cli.simulate import game_named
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
    if not (yours := read_overrides(folder).get(game)):
        print(f"Nothing differs: {f'{folder} has no {game}.toml' if folder else 'COMPONENTS_DIR is not set'}.")
        return
    shipped = dict(leaves(rules.components.data()))
    lines = [
        f"{spelled(key)}: {json.dumps(shipped[key]) if key in shipped else 'not set'} -> {json.dumps(value)}"
        for key, value in leaves(yours.data())
        if shipped.get(key) != value
    ]
    print("\n".join(lines) or "Nothing differs.")
