"""`wardrounds simulate`: whole games, with no Discord and no database."""

import json
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import Annotated, NamedTuple

import typer
from rich.console import Console
from rich.progress import track

from cli.overrides import read_overrides
from cli.settings import CommandError, read_settings
from engine import AnyGame, Components
from engine.notation import words_of
from engine.options import check_seats
from engine.players import LEVELS
from engine.wording import listed, quoted
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player
from tables.computers.simulation import RANDOM, Outcome, play_out
from tables.parsing.typed_options import read_options

_POLICIES = (RANDOM, *LEVELS)
_MOST_GAMES_LISTED = 20
_ROW = "{:<12}{:>6}{:>8}{:>6}{:>8}{:>6}{:>9}"


def game_named(key: str) -> AnyGame:
    if key not in CATALOG:
        raise CommandError(f"There is no game {quoted(key)}. Choose {listed(CATALOG, 'or')}.")
    return CATALOG[key]


def save_pictures(pictures: list[Picture], folder: Path, prefix: str) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for picture in pictures:
            (folder / f"{prefix}-{picture.filename}").write_bytes(picture.png())
    except OSError as error:
        raise CommandError(f"Cannot save pictures in {folder}: {error.strerror}.") from None


class _Batch(NamedTuple):
    """A batch holds what all its games share, in a form that can be sent to a worker process."""

    game: str
    policies: list[str]
    options: dict[str, str]
    plan_ahead: bool
    components: Components | None
    pictures_folder: Path | None


def _play(batch: _Batch, seed: int) -> Outcome:
    game = CATALOG[batch.game]
    seats = len(batch.policies)
    players = [Player(f"Player {seat + 1}") for seat in range(seats)]
    phase_numbers = count()

    def save_phase(state: object) -> None:
        if batch.pictures_folder is None:
            return
        pictures = ARTISTS[game.key](game.view(state, None), players, {})
        prefix = f"seed{seed}-{next(phase_numbers):03}-{game.phase(state)}"
        save_pictures([picture for picture in pictures if picture.news], batch.pictures_folder, prefix)

    return play_out(game, seats, batch.options, seed, save_phase, batch.plan_ahead, batch.components, batch.policies)


def _play_all(batch: _Batch, seeds: range) -> list[Outcome]:
    play = partial(_play, batch)
    cores = min(len(seeds), os.cpu_count() or 1)
    with ProcessPoolExecutor(cores) as pool:
        outcomes = pool.map(play, seeds) if cores > 1 else map(play, seeds)
        progress = track(
            outcomes,
            description="Playing",
            total=len(seeds),
            console=Console(stderr=True),
            transient=True,
            disable=not sys.stderr.isatty(),
        )
        return list(progress)


def _print_report(outcomes: list[Outcome], policies: list[str]) -> None:
    if len(outcomes) <= _MOST_GAMES_LISTED:
        for outcome in outcomes:
            scores = ", ".join(map(str, outcome.scores))
            winners = listed(f"player {seat + 1}" for seat in outcome.winners) or "nobody"
            print(f"seed {outcome.seed}: scores {scores}; won by {winners}; waits {outcome.waits}")
    print(_ROW.format("Player", "Wins", "Lowest", "25%", "Median", "75%", "Highest"))
    for seat, policy in enumerate(policies):
        print(_spread_row(outcomes, seat, policy))
    median_waits = median(outcome.waits for outcome in outcomes)
    print(f"{len(outcomes)} played. Median waits {median_waits:g}.")


def _spread_row(outcomes: list[Outcome], seat: int, policy: str) -> str:
    wins = sum(1 for outcome in outcomes if seat in outcome.winners)
    scores = sorted(outcome.scores[seat] for outcome in outcomes)
    last = len(scores) - 1
    spread = (scores[0], scores[last // 4], f"{median(scores):g}", scores[last * 3 // 4], scores[last])
    return _ROW.format(f"{seat + 1} {policy}", wins, *spread)


def _read_policies(typed: str, seats: int) -> list[str]:
    """Return a policy for each seat."""
    policies = words_of(typed)
    for policy in policies:
        if policy not in _POLICIES:
            raise CommandError(f"There is no policy {quoted(policy)}. Choose {listed(_POLICIES, 'or')}.")
    if len(policies) == 1:
        return policies * seats
    if len(policies) != seats:
        raise CommandError(f"Give one policy, or one for each of the {seats} seats, and not {len(policies)}.")
    return policies


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of: {', '.join(CATALOG)}.")],
    players: Annotated[int, typer.Option(help="Seats at the table.")] = 2,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME=VALUE", help="A table option. Repeatable.")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many to play.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed. Each next game adds 1.")] = 0,
    pictures: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each phase's pictures here.")] = None,
    plan_ahead: Annotated[bool, typer.Option("--plan-ahead", help="Play the quick draft.")] = False,
    policy: Annotated[str, typer.Option(help="random, easy or hard; or one for each seat, with commas.")] = RANDOM,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON. Its seats count from 0.")] = False,
) -> None:
    """Play games between random or computer players, on every core."""
    rules = game_named(game)
    options = read_options(rules, " ".join(option or ()))
    components = read_overrides(read_settings().components_dir).get(game)
    check_seats(rules.title, rules.seats, players)
    policies = _read_policies(policy, players)
    batch = _Batch(game, policies, options, plan_ahead, components, pictures)
    outcomes = _play_all(batch, seeds=range(seed, seed + games))
    if as_json:
        print(json.dumps({"games": [outcome._asdict() for outcome in outcomes]}))
    else:
        _print_report(outcomes, policies)
