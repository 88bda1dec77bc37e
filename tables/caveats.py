"""The caveats that set a result apart from one played unaided and by the book."""

from storage.people import ScoreRow
from storage.solo.goal_entries import EntryRow
from storage.solo.plays import PlayRow
from storage.solo.results import SoloGameRow

CAVEATS = {
    "corrected": "changed components",
    "replaced": "replaced player",
    "assisted": "computer player",
    "hinted": "with hints",
    "repeated": "repeated deal",
}
"""This maps the name of each flag on a row to its words."""


def list_caveats(row: EntryRow | PlayRow | ScoreRow | SoloGameRow) -> list[str]:
    return [caveat for flag, caveat in CAVEATS.items() if getattr(row, flag)]


def caveats_of(row: EntryRow | PlayRow | ScoreRow | SoloGameRow | None) -> str:
    """Return a result's caveats as one phrase, which is empty if there are none."""
    if row is None:
        return ""
    return ", ".join(list_caveats(row))
