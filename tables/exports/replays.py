"""Replays, exports and imports. Each reads or stores in a short transaction, and leaves the rest to a worker."""

from functools import partial

from render.picture import Player
from storage import imports
from tables.exports.slides import Slide, slide_of_game
from tables.exports.split_files import slide_of_import, split_file
from tables.exports.stored_games import StoredGame, file_of, read_stored_game
from tables.host import Host
from tables.refusals import Refused
from tables.table import Table


async def read_own_game(table: Table, user_id: int) -> StoredGame:
    """Return a game that the person plays or played, and refuse anyone else."""
    table.own_seat(user_id)
    return await read_stored_game(table)


async def game_slide(host: Host, user_id: int, stored: StoredGame, players: list[Player], number: int) -> Slide:
    return await host.in_worker(user_id, partial(slide_of_game, stored, players, number))


async def export_file(host: Host, user_id: int, stored: StoredGame) -> bytes:
    return await host.in_worker(user_id, partial(file_of, stored))


async def import_file(host: Host, user_id: int, file: bytes) -> int:
    """Check an exported game and keep it, so that its replay's buttons go on working. Return the import's id."""
    parts = await host.in_worker(user_id, partial(split_file, file))
    async with host.session() as session:
        return await imports.add(session.tx, user_id, len(file), parts)


async def import_slide(host: Host, user_id: int, import_id: int, number: int) -> Slide:
    """Draw one frame of one of the person's own imports."""
    await _split_if_whole(host, user_id, import_id)
    async with host.session() as session:
        stored = await imports.nearest_frame(session.tx, user_id, import_id, number)
    if stored is None:
        raise Refused(f"Only your last {imports.KEPT_FOR_EACH_PERSON} imports are kept. Import that file again.")
    return await host.in_worker(user_id, partial(slide_of_import, stored))


async def _split_if_whole(host: Host, user_id: int, import_id: int) -> None:
    async with host.session() as session:
        file = await imports.unsplit_file(session.tx, user_id, import_id)
    if file is None:
        return
    parts = await host.in_worker(user_id, partial(split_file, file))
    async with host.session() as session:
        await imports.keep_parts(session.tx, import_id, parts)
