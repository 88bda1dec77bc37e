"""The time to draw each picture of whole games, against the time to encode it as a palette PNG at level 6."""

from collections import defaultdict
from functools import partial
from io import BytesIO
from statistics import median
from time import process_time
from typing import Any

from PIL import Image

from engine import AnyGame
from games import CATALOG
from render import ARTISTS
from render.picture import Player, encode
from tables.computers.simulation import play_out

TARGET = 2.0
LARGEST = 200_000

Figures = dict[str, list[tuple[float, float, int]]]


def _measure(game: AnyGame, players: list[Player], figures: Figures, state: Any) -> None:
    for picture in ARTISTS[game.key](game.view(state, None), players, {}):
        began = process_time()
        image = picture.draw()
        drawn = process_time()
        image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(
            BytesIO(), "PNG", compress_level=6
        )
        kind = picture.subject.rstrip("-0123456789")
        figures[f"{game.key} {kind}"].append((drawn - began, process_time() - drawn, len(encode(image))))


def run() -> tuple[str, bool]:
    """Caches start cold and every table has new names, as after a restart."""
    figures: Figures = defaultdict(list)
    for game in CATALOG.values():
        for seed, seats in enumerate([*game.seats] * 3):
            players = [Player(f"Player {seed}.{seat}") for seat in range(seats)]
            play_out(game, seats, {}, seed, partial(_measure, game, players, figures))
    ratios = []
    for kind, rows in figures.items():
        drawing, encoding, sizes = zip(*rows, strict=True)
        ratios.append(sum(drawing) / sum(encoding))
        print(
            f"{kind}: {len(rows)} pictures, drawn in {median(drawing) * 1000:.1f} ms and encoded in "
            f"{median(encoding) * 1000:.1f} ms (medians), total ratio {ratios[-1]:.2f}, "
            f"worst single {max(a / b for a, b, _ in rows):.2f}, largest {max(sizes):,} bytes"
        )
    largest = max(size for rows in figures.values() for *_, size in rows)
    summary = (
        f"drawing takes {max(ratios):.2f} times as long as encoding (target: at most {TARGET}); "
        f"the largest picture is {largest:,} bytes (target: under {LARGEST:,})"
    )
    return summary, max(ratios) <= TARGET and largest < LARGEST
