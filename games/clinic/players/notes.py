"""The hard player's notes, which keep the rest of a planned action between moves.

Notes begin with a fingerprint of the position that they were made for, which shows when they are stale.
"""

from hashlib import blake2b

import msgspec

from games.clinic.state import Position

_SEPARATOR = ";"


def _fingerprint(position: Position, seat: int) -> str:
    seen = (position.round, position.action, position.clinics[seat], position.book, position.university, position.sold)
    return blake2b(msgspec.json.encode(seen), digest_size=6).hexdigest()


def write(expected: Position, seat: int, moves: list[str]) -> str:
    """Return notes that hold these moves, to be played from the expected position."""
    return _SEPARATOR.join([_fingerprint(expected, seat), *moves])


def read(position: Position, seat: int, notes: str) -> list[str]:
    """Return the noted moves, or none if the position is not the one that was expected."""
    fingerprint, *moves = notes.split(_SEPARATOR)
    return moves if fingerprint == _fingerprint(position, seat) else []
