"""The log as a CSV file, which `reading/spreadsheet.py` reads again."""

import csv
import io
from functools import partial
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from storage.solo import plays
from storage.solo.plays import Attempt, PlayRow
from tables.caveats import caveats_of
from tables.host import Host
from tables.parsing.formulas import escape_formula
from tables.solo.plays.editions import bgg_id_of, expansions_of, joined, title_of
from tables.solo.plays.entries import result_of, source_of

LARGEST_PLAIN_FILE = 8_000_000
"""A larger file is zipped, so that it can be attached to a message."""
_FILENAME = "plays.csv"
_COLUMNS = (
    "date",
    "game",
    "game id",
    "score",
    "result",
    "players",
    "expansions",
    "note",
    "goal",
    "goal met",
    "marked",
    "source",
    "key",
)


async def export_file(host: Host, user_id: int) -> tuple[str, bytes]:
    """Return the file's name and its content."""
    return await host.in_worker(user_id, partial(_write_file, host.database.path, user_id))


def _write_file(database: Path, user_id: int) -> tuple[str, bytes]:
    attempts = plays.all_attempts(database, user_id)
    text = io.StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    for row in plays.whole_log(database, user_id):
        cells = _cells(row, attempts.get(row.entry_id or 0))
        writer.writerow({column: escape_formula(cell) for column, cell in cells.items()})
    # Without the byte-order mark, Excel would misread anything but ASCII.
    content = text.getvalue().encode("utf-8-sig")
    if len(content) <= LARGEST_PLAIN_FILE:
        return _FILENAME, content
    zipped = io.BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_FILENAME, content)
    return f"{_FILENAME}.zip", zipped.getvalue()


def _cells(row: PlayRow, attempt: Attempt | None) -> dict[str, object]:
    cells: dict[str, object] = {
        "date": row.day,
        "game": title_of(row.game),
        "game id": bgg_id_of(row.game),
        "score": row.score,
        "result": result_of(row),
        "players": row.players,
        "expansions": joined(expansions_of(row)),
        "note": row.note,
        "marked": caveats_of(row),
        "source": source_of(row),
        "key": row.key,
    }
    if attempt:
        cells["goal"] = attempt.goal
        cells["goal met"] = "yes" if attempt.met else "no"
    return cells
