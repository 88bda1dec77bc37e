"""The rest of an action, kept between moves. A stamp of the position that it was made for shows when it is stale."""

from hashlib import blake2b

import msgspec

from games.clinic.state import Position


def _stamp(position: Position, seat: int) -> str:
    seen = (position.round, position.action, position.clinics[seat], position.book, position.university, position.sold)
    return blake2b(msgspec.json.encode(seen), digest_size=6).hexdigest()


def write(expected: Position, seat: int, moves: list[str]) -> str:
    return ";".join([_stamp(expected, seat), *moves])


def read(position: Position, seat: int, notes: str) -> list[str]:
    stamp, *moves = notes.split(";")
    return moves if stamp == _stamp(position, seat) else []
