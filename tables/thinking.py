"""What a computer player is given to think with: a view, and a seed of its own."""

from hashlib import sha256


def thinking_seed(table_seed: object, seat: int, turn: int) -> int:
    """Hashed, because states imagined from the table's own seed would have its real rolls."""
    return int.from_bytes(sha256(f"{table_seed} {seat} {turn}".encode()).digest()[:6], "big")
