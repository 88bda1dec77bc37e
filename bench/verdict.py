"""What every benchmark's `run` returns."""

from typing import NamedTuple


class Verdict(NamedTuple):
    summary: str
    met: bool


def verdict_on(misses: list[str], all_well: str) -> Verdict:
    """Return a verdict that lists the missed targets, or says `all_well` if there are none."""
    if misses:
        return Verdict("; ".join(misses), met=False)
    return Verdict(all_well, met=True)
