"""Importing a file of plays: read it, show it, store it when the person agrees, and take it back."""

import zlib
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import TypeVar

import msgspec

from storage.solo import goal_entries, play_imports, plays
from storage.solo.goal_entries import EntryRow
from storage.solo.play_imports import CountedImport, PlayImportRow
from tables.drafts import DRAFT_MINUTES
from tables.host import Host, Session
from tables.refusals import Refused
from tables.solo.plays.entries import Play
from tables.solo.plays.overview import today_for
from tables.solo.plays.preview import Answers, Preview, plan_import
from tables.solo.plays.reading.files import read_file
from tables.solo.plays.reading.found import PlayFile

T = TypeVar("T")
_PLAYS_AT_A_TIME = 250
"""A transaction stores or removes this many, so that other people's clicks get in between."""


async def begin(host: Host, user_id: int, data: bytes) -> int:
    """Read the file into a draft, and return the draft's number."""
    return host.drafts.put(user_id, await host.in_worker(user_id, partial(_read_draft, data)))


async def preview_of(host: Host, user_id: int, draft: int, answers: Answers) -> Preview:
    return await _work_on_draft(host, user_id, draft, answers, _preview)


async def store(host: Host, user_id: int, draft: int, answers: Answers) -> CountedImport:
    """Add the draft's new plays. If this is cut short, importing the file again adds the rest."""
    file_format, batches = await _work_on_draft(host, user_id, draft, answers, _batches)
    if not batches:
        raise Refused("Nothing was added: those plays are in your log already.")
    made = PlayImportRow(user_id=user_id, format=file_format, day=(await today_for(host, user_id)).isoformat())
    async with host.session() as session:
        await play_imports.add(session.tx, made)
    for batch in batches:
        decoded = msgspec.msgpack.decode(batch, type=list[Play])
        async with host.session() as session:
            await _store_batch(session, decoded, made.id)
    host.drafts.drop(user_id)
    async with host.session() as session:
        return await own_import(session, user_id, made.id)


def cancel(host: Host, user_id: int, draft: int) -> None:
    if host.drafts.get(user_id, draft):
        host.drafts.drop(user_id)


async def own_import(session: Session, user_id: int, import_id: int) -> CountedImport:
    found = await play_imports.get(session.tx, user_id, import_id)
    if found is None:
        raise Refused("You have no such import. It may have been taken back already.")
    return found


async def imports_of(session: Session, user_id: int, skipped: int, most: int) -> list[CountedImport]:
    return await play_imports.latest(session.tx, user_id, skipped, most)


async def take_back(host: Host, user_id: int, import_id: int) -> CountedImport:
    async with host.session() as session:
        taken = await own_import(session, user_id, import_id)
    while True:
        async with host.session() as session:
            if await play_imports.remove_some(session.tx, import_id, _PLAYS_AT_A_TIME):
                return taken


async def _work_on_draft(
    host: Host, user_id: int, draft: int, answers: Answers, finish: Callable[[Preview, list[Play]], T]
) -> T:
    packed = host.drafts.get(user_id, draft)
    if packed is None:
        raise Refused(
            f"I no longer have that file. I hold your latest for {DRAFT_MINUTES} minutes, until it is imported or I "
            "restart. Send it again with /plays import."
        )
    today = await today_for(host, user_id)
    return await host.in_worker(user_id, partial(_plan, packed, answers, host.database.path, user_id, today, finish))


def _read_draft(data: bytes) -> bytes:
    return zlib.compress(msgspec.msgpack.encode(read_file(data)), 1)


def _plan(
    packed: bytes,
    answers: Answers,
    database: Path,
    user_id: int,
    today: date,
    finish: Callable[[Preview, list[Play]], T],
) -> T:
    file = msgspec.msgpack.decode(zlib.decompress(packed), type=PlayFile)
    return finish(*plan_import(file, answers, user_id, plays.whole_log(database, user_id), today))


def _preview(preview: Preview, new: list[Play]) -> Preview:
    return preview


def _batches(preview: Preview, new: list[Play]) -> tuple[str, list[bytes]]:
    """Pack the plays, because to unpickle them all at once would hold up the event loop."""
    starts = range(0, len(new), _PLAYS_AT_A_TIME)
    return preview.format, [msgspec.msgpack.encode(new[start : start + _PLAYS_AT_A_TIME]) for start in starts]


async def _store_batch(session: Session, batch: list[Play], import_id: int) -> None:
    for row, attempt in batch:
        row.import_id = import_id
        if attempt:
            score = None if row.score is None else int(row.score)
            entry = EntryRow(
                user_id=row.user_id,
                game=row.game,
                goal=attempt.goal,
                met=attempt.met,
                day=row.day,
                score=score,
                note=row.note,
            )
            await goal_entries.add_for_import(session.tx, entry)
            row.entry_id = entry.id
    await plays.add_many(session.tx, [play.row for play in batch])
