"""All that is stored about a person, summed up or as a file. It grows with every game, so a worker reads it."""

import json
from collections import Counter
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from storage import people
from tables.host import Host

LARGEST_PLAIN_FILE = 8_000_000
"""A larger file is zipped, so that it can be attached to a message."""
_FILENAME = "my-data.json"


class Summary(NamedTuple):
    counts: dict[str, int]
    """This has the number of rows of each kind that has any."""
    names: list[str]


class DataFile(NamedTuple):
    name: str
    content: bytes


async def summary_of(host: Host, user_id: int) -> Summary:
    return await host.in_worker(user_id, partial(_sum_up, host.database.path, user_id))


async def data_file_of(host: Host, user_id: int) -> DataFile:
    return await host.in_worker(user_id, partial(_write_file, host.database.path, user_id))


def _sum_up(database: Path, user_id: int) -> Summary:
    counts = Counter[str]()
    names = []
    for kind, row in people.everything_about(database, user_id):
        counts[kind] += 1
        names += [str(row[column]) for column in ("name", "handle") if row.get(column)]
    return Summary(counts, list(dict.fromkeys(names)))


def _write_file(database: Path, user_id: int) -> DataFile:
    # Each row is written as it comes, because it takes far more memory as a dictionary.
    written: dict[str, list[str]] = {kind: [] for kind in people.KINDS_OF_DATA}
    for kind, row in people.everything_about(database, user_id):
        written[kind].append(json.dumps(row, ensure_ascii=False))
    fields = [f'"user_id": "{user_id}"']
    fields += [f'"{kind}": [{", ".join(rows)}]' for kind, rows in written.items()]
    content = ("{" + ", ".join(fields) + "}").encode()
    if len(content) <= LARGEST_PLAIN_FILE:
        return DataFile(_FILENAME, content)
    zipped = BytesIO()
    with ZipFile(zipped, "w", ZIP_DEFLATED) as archive:
        archive.writestr(_FILENAME, content)
    return DataFile(f"{_FILENAME}.zip", zipped.getvalue())
