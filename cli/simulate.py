"""`wardrounds simulate`: whole games, with no Discord and no database."""

import json
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track

from cli.overrides import read_overrides
from cli.settings import CannotStart, read_settings
from engine import AnyGame, Components
from engine.notation import words_of
from engine.options import check_seats
from engine.players import LEVELS
from engine.wording import listed, quoted
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player
from tables.computers.simulation import RANDOM, Played, play_out
from tables.parsing.typed_options import read_options

_LISTED = 20
"""The most games that each get a line."""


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


def _report(played: list[Played], policies: list[str]) -> None:
    for one in played if len(played) <= _LISTED else ():
        winners = listed(f"player {seat + 1}" for seat in one.winners) or "nobody"
        print(f"seed {one.seed}: scores {', '.join(map(str, one.scores))}; won by {winners}; waits {one.waits}")
    print(f"{'Player':<12}{'Wins':>6}{'Lowest':>8}{'25%':>6}{'Median':>8}{'75%':>6}{'Highest':>9}")
    for seat, policy in enumerate(policies):
        scores, wins = sorted(one.scores[seat] for one in played), sum(seat in one.winners for one in played)
        low, high = (scores[(len(scores) - 1) * quarter // 4] for quarter in (1, 3))
        print(
            f"{f'{seat + 1} {policy}':<12}{wins:>6}{scores[0]:>8}{low:>6}{median(scores):>8g}{high:>6}{scores[-1]:>9}"
        )
    print(f"{len(played)} played. Median waits {median(one.waits for one in played):g}.")


def _policies(typed: str, seats: int) -> list[str]:
    policies = words_of(typed)
    if unknown := [one for one in policies if one not in (RANDOM, *LEVELS)]:
        raise CannotStart(f"There is no policy {quoted(unknown[0])}. Choose {listed((RANDOM, *LEVELS), 'or')}.")
    if len(policies) not in (1, seats):
        raise CannotStart(f"Give one policy, or one for each of the {seats} seats, and not {len(policies)}.")
    return policies * (seats // len(policies))


def _play(
    key: str,
    policies: list[str],
    options: dict[str, str],
    folder: Path | None,
    plans: bool,
    yours: Components | None,
    seed: int,
) -> Played:
    game, seats = CATALOG[key], len(policies)
    return play_out(game, seats, options, seed, _saver(game, seats, seed, folder), plans, yours, policies)


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(CATALOG)}.")],
    players: Annotated[int, typer.Option(help="Seats at the table.")] = 2,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A table option. Repeatable.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed. Each next game adds 1.")] = 0,
    pictures: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each phase's pictures here.")] = None,
    plan_ahead: Annotated[bool, typer.Option("--plan-ahead", help="Everyone plans and has preferences.")] = False,
    policy: Annotated[str, typer.Option(help="random, easy or hard; or one for each seat, with commas.")] = RANDOM,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON. Its seats count from 0.")] = False,
) -> None:
    """Play games between random or computer players, on every core."""
    rules = game_named(game)
    options = read_options(rules, " ".join(option or ()))
    yours = read_overrides(read_settings().components_dir).get(game)
    check_seats(rules.title, rules.seats, players)
    play = partial(_play, game, policies := _policies(policy, players), options, pictures, plan_ahead, yours)
    cores, seeds = min(games, os.cpu_count() or 1), range(seed, seed + games)
    with ProcessPoolExecutor(cores) as pool:
        results = pool.map(play, seeds) if cores > 1 else map(play, seeds)
        console = Console(stderr=True)
        played = list(
            track(results, "Playing", games, console=console, transient=True, disable=not sys.stderr.isatty())
        )
    if as_json:
        print(json.dumps({"games": [one._asdict() for one in played]}))
    else:
        _report(played, policies)
