"""Knowing a play again, so that importing adds each only once."""

import hashlib
from collections import Counter
from typing import NamedTuple

from storage.solo.plays import PlayRow
from tables.solo.plays.entries import Play

_FROM_CONTENT = "row"
"""A play that its file gives no id has a key of this kind."""


class Sifted(NamedTuple):
    new: list[Play]
    repeated: int
    """This many are in the file twice."""
    known: int
    """This many are in the log under the same key."""
    alike: int
    """This many are in the log from another source, with the same game, day and score."""


def sift(found: list[Play], log: list[PlayRow]) -> Sifted:
    plays = _each_once(found)
    keys_in_file = {play.row.key for play in plays}
    keys_in_log = {row.key for row in log}
    # Each play in the log can stand for only one in the file.
    unclaimed: dict[tuple[object, ...], Counter[str]] = {}
    for row in log:
        if row.key not in keys_in_file:
            unclaimed.setdefault(_likeness(row), Counter())[_issuer(row)] += 1
    unknown = [play for play in plays if play.row.key not in keys_in_log]
    new = [play for play in unknown if not _claim(play.row, unclaimed.get(_likeness(play.row), Counter()))]
    return Sifted(new, len(found) - len(plays), len(plays) - len(unknown), len(unknown) - len(new))


def _likeness(row: PlayRow) -> tuple[object, ...]:
    return row.game, row.day, row.score


def _issuer(row: PlayRow) -> str:
    return row.key.partition(":")[0]


def _claim(row: PlayRow, issuers: Counter[str]) -> bool:
    """Take a like play of the log for this one. Two ids from one program are two plays, however alike."""
    for issuer, number in issuers.items():
        if number and (issuer != _issuer(row) or issuer == _FROM_CONTENT):
            issuers[issuer] -= 1
            return True
    return False


def _each_once(found: list[Play]) -> list[Play]:
    """Drop repeats, and give a key to each play that has none of its own."""
    by_key: dict[str, Play] = {}
    seen: Counter[str] = Counter()
    for play in found:
        row = play.row
        if row.key in by_key and _likeness(by_key[row.key].row) == _likeness(row):
            continue
        # A row that was copied in a spreadsheet and then changed is another play.
        if not row.key or row.key in by_key:
            digest = hashlib.sha256(repr(_likeness(row)).encode()).hexdigest()[:16]
            while not row.key or row.key in by_key:
                seen[digest] += 1
                row.key = f"{_FROM_CONTENT}:{digest}#{seen[digest]}"
        by_key[row.key] = play
    return list(by_key.values())
