"""What sets a game's result apart from one played alone and by the book."""

from storage.goal_entries import EntryRow
from storage.people import ScoreRow


def marks_of(row: EntryRow | ScoreRow | None) -> str:
    if row is None:
        return ""
    marks = {
        "changed components": row.corrected,
        "replaced player": row.replaced,
        "computer player": row.assisted,
        "with hints": row.hinted,
    }
    return ", ".join(mark for mark, holds in marks.items() if holds)
