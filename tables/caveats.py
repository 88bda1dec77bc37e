"""The caveats that set a result apart from one played unaided and by the book."""

from storage.people import ScoreRow
from storage.solo.goal_entries import EntryRow
from storage.solo.plays import PlayRow
from storage.solo.results import SoloGameRow


def list_caveats(row: EntryRow | PlayRow | ScoreRow | SoloGameRow) -> list[str]:
    caveats = {
        "changed components": row.corrected,
        "replaced player": row.replaced,
        "computer player": row.assisted,
        "with hints": row.hinted,
        "repeated deal": row.repeated,
    }
    return [caveat for caveat, applies in caveats.items() if applies]


def caveats_of(row: EntryRow | PlayRow | ScoreRow | SoloGameRow | None) -> str:
    """Return a result's caveats as one phrase, which is empty if there are none."""
    if row is None:
        return ""
    return ", ".join(list_caveats(row))
