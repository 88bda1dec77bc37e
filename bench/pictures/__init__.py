"""The CPU that all the drawing of one game takes, against the release playing the same moves at the same time."""

import subprocess
import sys
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from bench.pictures.timed_game import Drawing, TimedGame
from bench.release import unpack_release
from bench.verdict import Verdict, verdict_on
from games import CATALOG

TARGET = 1.0
LARGEST = 200_000
_ROOT = Path(__file__).parents[2]


def _call(tree: Path, function: str, key: str, given: bytes = b"") -> bytes:
    """Call a function of `timed_game` in a new process, which finds the tree's packages before any others."""
    program = f"from bench.pictures import timed_game; timed_game.{function}({key!r})"
    return subprocess.run(
        [sys.executable, "-c", program], cwd=tree, input=given, stdout=subprocess.PIPE, check=True
    ).stdout


def _side_by_side(key: str, release: Path) -> tuple[TimedGame, TimedGame]:
    moves = _call(release, "print_moves", key)
    with ThreadPoolExecutor() as threads:
        outputs = threads.map(lambda tree: _call(tree, "print_timings", key, moves), (release, _ROOT))
        earlier, present = (msgspec.json.decode(output, type=TimedGame) for output in outputs)
    return earlier, present


def _print_kinds(drawings: Sequence[Drawing]) -> None:
    by_kind = defaultdict(list)
    for drawing in drawings:
        by_kind[drawing.subject.rstrip("-0123456789")].append(drawing)
    for kind, drawn in sorted(by_kind.items()):
        mean = sum(drawing.seconds for drawing in drawn) / len(drawn)
        largest = max(drawing.size for drawing in drawn)
        print(f"    {kind}: {len(drawn)} at {mean * 1000:.1f} ms, the largest {largest:,} bytes")


def _report(title: str, earlier: TimedGame, present: TimedGame) -> list[str]:
    """Print one title's figures, and return the targets that it misses."""
    print(title)
    for name, game in (("The release", earlier), ("This code", present)):
        print(
            f"  {name}: {game.seconds:.2f} s, of which {game.artist_seconds:.2f} s in the artist, for "
            f"{len(game.drawings)} pictures, {len({drawing.checksum for drawing in game.drawings})} of them different"
        )
        print(f"  It took {game.clicks} clicks and {game.typed_moves} typed moves, and the scores were {game.scores}")
        _print_kinds(game.drawings)
    ratio = present.seconds / earlier.seconds
    largest = max(drawing.size for drawing in present.drawings)
    print(f"  Drawing takes {ratio:.2f} times the release's CPU (target: at most {TARGET})")

    misses = []
    if ratio > TARGET:
        misses.append(f"{title} takes {ratio:.2f} times the release's CPU")
    if largest >= LARGEST:
        misses.append(f"{title} has a picture of {largest:,} bytes")
    return misses


def run(only: str = "") -> Verdict:
    if only and only not in CATALOG:
        sys.exit(f"There is no game “{only}”. Choose one of: {', '.join(CATALOG)}.")
    misses = []
    with TemporaryDirectory() as folder:
        release = unpack_release(Path(folder))
        for key in [only] if only else CATALOG:
            misses += _report(CATALOG[key].title, *_side_by_side(key, release))
    return verdict_on(
        misses, f"drawing takes no more CPU than at the release, and every picture is under {LARGEST:,} bytes"
    )
