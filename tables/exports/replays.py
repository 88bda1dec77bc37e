"""The replays that belong to one person: their own games, and the files that they have imported."""

import asyncio
from typing import NamedTuple

from storage import imports
from tables.exports.records import Record, read_file, record_of
from tables.host import Host
from tables.table import Refused, Table


class ImportedGame(NamedTuple):
    id: int
    record: Record


async def own_record(table: Table, user_id: int) -> Record:
    """Return the record of a game that the person plays or played, and refuse anyone else."""
    table.own_seat(user_id)
    return await record_of(table)


async def import_file(host: Host, user_id: int, file: bytes) -> ImportedGame:
    """Read an exported game, and keep the file so that its replay's buttons go on working."""
    record = await asyncio.to_thread(read_file, file)
    async with host.session() as session:
        import_id = await imports.add(session.tx, user_id, file)
    return ImportedGame(import_id, record)


async def reopen_import(host: Host, user_id: int, import_id: int) -> ImportedGame:
    """Read one of the person's own imports again."""
    async with host.session() as session:
        file = await imports.get(session.tx, user_id, import_id)
    if file is None:
        raise Refused(f"Only your last {imports.KEPT_FOR_EACH_PERSON} imports are kept. Import that file again.")
    return ImportedGame(import_id, await asyncio.to_thread(read_file, file))
