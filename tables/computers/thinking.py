"""What a computer player is given to think with: a view, its own notes and a seed. This runs in a worker."""

from hashlib import sha256

from engine import Components, Decision
from games import CATALOG


def thinking_seed(table_seed: object, seat: int, turn: int) -> int:
    """Hashed, because states imagined from the table's own seed would have its real rolls."""
    return int.from_bytes(sha256(f"{table_seed} {seat} {turn}".encode()).digest()[:6], "big")


def think(key: str, components: Components | None, view: bytes, level: str, seed: int, notes: str) -> Decision:
    game = CATALOG[key]
    return game.decide(game.load_view(view, components), level, seed, notes)
