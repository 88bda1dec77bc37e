"""The time to draw each picture of whole games, against the time to encode it as a palette PNG at level 6."""

from collections import defaultdict
from functools import partial
from io import BytesIO
from statistics import median
from time import process_time
from typing import Any, NamedTuple

from PIL import Image

from bench.verdict import Verdict
from engine import AnyGame
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player, encode
from tables.computers.simulation import play_out

TARGET = 2.0
LARGEST = 200_000
GAMES_AT_EACH_COUNT = 3


class Sample(NamedTuple):
    drawing_seconds: float
    encoding_seconds: float
    size: int


def _measure(picture: Picture) -> Sample:
    began = process_time()
    image = picture.draw()
    drawn = process_time()
    quantized = image.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    quantized.save(BytesIO(), "PNG", compress_level=6)
    encoded = process_time()
    return Sample(drawn - began, encoded - drawn, len(encode(image)))


def _measure_phase(game: AnyGame, players: list[Player], samples: dict[str, list[Sample]], state: Any) -> None:
    for picture in ARTISTS[game.key](game.view(state, None), players, {}):
        kind = picture.subject.rstrip("-0123456789")
        samples[f"{game.key} {kind}"].append(_measure(picture))


def _total_ratio(samples: list[Sample]) -> float:
    return sum(sample.drawing_seconds for sample in samples) / sum(sample.encoding_seconds for sample in samples)


def _largest(samples: list[Sample]) -> int:
    return max(sample.size for sample in samples)


def _report(kind: str, samples: list[Sample]) -> None:
    drawing = median(sample.drawing_seconds for sample in samples)
    encoding = median(sample.encoding_seconds for sample in samples)
    worst = max(sample.drawing_seconds / sample.encoding_seconds for sample in samples)
    print(
        f"{kind}: {len(samples)} pictures, drawn in {drawing * 1000:.1f} ms and encoded in "
        f"{encoding * 1000:.1f} ms (medians), total ratio {_total_ratio(samples):.2f}, "
        f"worst single {worst:.2f}, largest {_largest(samples):,} bytes"
    )


def run() -> Verdict:
    """Measure with cold caches and new names at every table, as after a restart."""
    by_kind: dict[str, list[Sample]] = defaultdict(list)
    for game in CATALOG.values():
        for seed, seats in enumerate(list(game.seats) * GAMES_AT_EACH_COUNT):
            players = [Player(f"Player {seed}.{seat}") for seat in range(seats)]
            play_out(game, seats, {}, seed, on_phase=partial(_measure_phase, game, players, by_kind))
    for kind, samples in by_kind.items():
        _report(kind, samples)
    ratio = max(_total_ratio(samples) for samples in by_kind.values())
    largest = max(_largest(samples) for samples in by_kind.values())
    summary = (
        f"drawing takes {ratio:.2f} times as long as encoding (target: at most {TARGET}); "
        f"the largest picture is {largest:,} bytes (target: under {LARGEST:,})"
    )
    return Verdict(summary, met=ratio <= TARGET and largest < LARGEST)
