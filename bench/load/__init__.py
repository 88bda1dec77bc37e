"""Ten thousand live tables against the stand-in, with every picture really drawn. It runs only on Linux."""

import asyncio
import gc
from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from tempfile import TemporaryDirectory

from bench.load import cost, hints, one_click, reminders, steady
from bench.load.part import Size, Target
from bench.verdict import Verdict

TABLES = 10_000
PARTS = {
    "click": one_click.measure,
    "cost": cost.measure,
    "hints": hints.measure,
    "reminders": reminders.measure,
    "steady": steady.measure,
}
_FEWEST_SECONDS = 4
"""A run is judged by its quarters, and is sampled once a second."""


def _positive(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("it must be 1 or more")
    return int(text)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(prog="./run bench load", description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="run only this part")
    parser.add_argument("--seconds", type=_positive, help="how long the clicks go on")
    parser.add_argument("--rate", type=_positive, help="moves a second, where they come steadily")
    parser.add_argument("--tables", type=_positive, default=TABLES, help="how many live tables there are")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keep the games here, to start sooner next time")
    return parser


def run(*words: str) -> Verdict:
    parser = _parser()
    given = parser.parse_args(words)
    if given.seconds and given.seconds < _FEWEST_SECONDS:
        parser.error(f"a run takes at least {_FEWEST_SECONDS} seconds")
    # The stand-in keeps all that it is sent, and walking that would hold up its answers.
    gc.disable()
    targets: list[Target] = []
    with TemporaryDirectory() as temporary:
        folder = (given.keep or Path(temporary)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        for name in [given.part] if given.part else PARTS:
            targets += asyncio.run(PARTS[name](Size(folder, given.tables, given.seconds, given.rate)))
            gc.collect()
    return Verdict("; ".join(map(str, targets)), met=all(target.is_met for target in targets))
