"""`wardrounds simulate`: random games, with no Discord and no database."""

import json
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from cli.overrides import read_overrides
from cli.settings import CannotStart, read_settings
from engine import AnyGame
from engine.wording import listed, quoted
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player
from tables.simulation import Played, play_out
from tables.typed_options import read_options


def game_named(key: str) -> AnyGame:
    if key not in CATALOG:
        raise CannotStart(f"There is no game {quoted(key)}. Choose {listed(CATALOG, 'or')}.")
    return CATALOG[key]


def save_pictures(pictures: list[Picture], folder: Path, prefix: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for picture in pictures:
            (folder / f"{prefix}-{picture.filename}").write_bytes(picture.png())
    except OSError as fault:
        raise CannotStart(f"Cannot save pictures in {folder}: {fault.strerror}.") from None


def _saver(game: AnyGame, seats: int, seed: int, folder: Path | None) -> Callable[[Any], None]:
    players, phases = [Player(f"Player {seat + 1}") for seat in range(seats)], count()

    def save(state: Any) -> None:
        if folder:
            pictures = [one for one in ARTISTS[game.key](game.view(state, None), players, {}) if one.news]
            save_pictures(pictures, folder, f"seed{seed}-{next(phases):03}-{game.phase(state)}")

    return save


def _report(played: list[Played]) -> None:
    for one in played:
        winners = listed(seat + 1 for seat in one.winners) or "nobody"
        print(f"seed {one.seed}: scores {', '.join(map(str, one.scores))}; won by player {winners}; {one.waits} waits")
    scores = [score for one in played for score in one.scores]
    print(
        f"{len(played)} played. Scores from {min(scores)} to {max(scores)}, median {median(scores):g}. "
        f"Median waits {median(one.waits for one in played):g}."
    )


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(CATALOG)}.")],
    players: Annotated[int, typer.Option(help="Seats at the table.")] = 2,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A table option. Repeatable.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed. Each next game adds 1.")] = 0,
    pictures: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each phase's pictures here.")] = None,
    plan_ahead: Annotated[bool, typer.Option("--plan-ahead", help="Everyone plans and has preferences.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON. Its seats count from 0.")] = False,
) -> None:
    """Play random games."""
    rules = game_named(game)
    options = read_options(rules, " ".join(option or ()))
    yours = read_overrides(read_settings().components_dir).get(game)
    seeds = track(
        range(seed, seed + games),
        "Playing",
        console=Console(stderr=True),
        transient=True,
        disable=not sys.stderr.isatty(),
    )
    played = [
        play_out(rules, players, options, one, _saver(rules, players, one, pictures), plan_ahead, yours)
        for one in seeds
    ]
    if as_json:
        print(json.dumps({"games": [one._asdict() for one in played]}))
    else:
        _report(played)
