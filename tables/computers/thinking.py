"""A computer player's thinking, which runs in a worker process. It gets a view, its own notes and a seed."""

from hashlib import sha256

from engine import Components, Decision
from games import CATALOG

_SEED_BYTES = 6


def thinking_seed(table_seed: object, seat: int, turn: int) -> int:
    """Return a hash of the table's seed, because states imagined from that seed itself would have the real rolls."""
    digest = sha256(f"{table_seed} {seat} {turn}".encode()).digest()
    return int.from_bytes(digest[:_SEED_BYTES], "big")


def think(key: str, components: Components | None, view: bytes, level: str, seed: int, notes: str) -> Decision:
    game = CATALOG[key]
    return game.decide(game.load_view(view, components), level, seed, notes)
