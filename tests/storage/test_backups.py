import asyncio
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from itertools import count

import pytest

from storage import imports, meta
from storage.database import Database
from storage.files import backups, counters
from storage.files.backups import Kind
from storage.files.formats import StorageError, format_of, migrations, reading
from storage.files.lock import sole_use
from storage.files.restoring import restore
from tests.releases.kept import contents, database_in
from tests.tables.parlour import Parlour

DAY_ONE = datetime(2030, 1, 1, tzinfo=UTC)


@pytest.fixture
def path(tmp_path):
    return database_in(tmp_path / "data")


def moves_in(path):
    with reading(path) as connection:
        return connection.execute("SELECT count(*) FROM moves").fetchone()[0]


def damage(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xff" * 8192 + data[16384:])


async def test_a_game_backed_up_in_play_is_restored_and_plays_on(path, tmp_path):
    database = await Database.open(path)
    parlour = Parlour(database)
    try:
        parlour.id, parlour._channels = 1, count(900)
        await parlour.play((await parlour.look()).waiting[0])
        saved = backups.back_up(path, tmp_path / "saved")
        before = await parlour.look()
        move = await parlour.play(before.waiting[0])
        after = await parlour.look()
        await parlour.open()
    finally:
        await database.close()
    kept = restore(path, saved)
    assert moves_in(kept) > moves_in(path)
    database = await Database.open(path)
    parlour = Parlour(database)
    try:
        parlour.id, parlour._channels = 1, count(900)
        assert (await parlour.look()).row == before.row
        assert (await parlour.look()).seats[0].revision > after.seats[0].revision
        await parlour.play(before.waiting[0], move)
        assert (await parlour.look()).row.state == after.row.state != before.row.state
        await parlour.run_to("3-intake")
        await parlour.open()
        assert parlour.id == 5, "table 4 was lost with the restore, and its buttons must stay dead"
    finally:
        await database.close()


def test_a_crashs_log_is_kept_with_what_is_replaced_and_not_played_into_the_backup(path, tmp_path):
    saved = backups.back_up(path, tmp_path / "saved")
    log = path.with_name(path.name + "-wal")
    with closing(sqlite3.connect(path)) as running:
        running.executescript("PRAGMA journal_mode = WAL; DELETE FROM moves")
        crashed = {file: file.read_bytes() for file in (path, log)}
    for file, data in crashed.items():
        file.write_bytes(data)
    assert moves_in(restore(path, saved)) == 0 < moves_in(path) == moves_in(saved)


def test_a_damaged_database_is_replaced_and_kept_byte_for_byte(path, tmp_path):
    saved = backups.back_up(path, tmp_path / "saved")
    damage(path)
    before = path.read_bytes()
    assert restore(path, saved).read_bytes() == before
    assert moves_in(path) == moves_in(saved)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:50_000]), "damaged"),
        (lambda file: file.write_text("shopping list " * 20), "no database"),
        (lambda file: file.write_text(""), "no Ward Rounds database"),
        (lambda file: file.unlink(), "There is no database"),
    ],
)
def test_a_bad_backup_is_refused_and_nothing_changes(path, tmp_path, spoil, cause):
    saved = backups.back_up(path, tmp_path / "saved")
    spoil(saved)
    before = contents(tmp_path)
    with pytest.raises(StorageError, match=cause):
        restore(path, saved)
    assert contents(tmp_path) == before | {path.with_suffix(".lock"): b""}


def test_nothing_is_restored_under_a_running_bot(path, tmp_path):
    saved = backups.back_up(path, tmp_path / "saved")
    with sole_use(path), pytest.raises(StorageError, match="Stop that one first"):
        restore(path, saved)


def test_there_is_one_backup_a_day_for_a_week_and_others_last_a_month(path):
    manual = backups.back_up(path, backups.next_path(path, Kind.MANUAL, DAY_ONE))
    own = backups.back_up(path, backups.folder_of(path) / "wardrounds-mine.sqlite3")
    for hours in range(0, 9 * 24, 8):
        assert bool(backups.daily(path, DAY_ONE + timedelta(hours=hours))) == (hours % 24 == 0)
    dailies = [backup for backup in backups.backups_of(path) if backup.kind is Kind.DAILY]
    assert [daily.made.day for daily in dailies] == [3, 4, 5, 6, 7, 8, 9]
    assert manual.exists()
    backups.daily(path, DAY_ONE + timedelta(days=31))
    newer = backups.back_up(path, backups.next_path(path, Kind.MANUAL, DAY_ONE + timedelta(days=31)))
    assert manual.exists()
    backups.daily(path, DAY_ONE + timedelta(days=32))
    assert (manual.exists(), newer.exists(), own.exists()) == (False, True, True)


def a_week_of_backups(path):
    """Return the newest backup of each kind."""
    for kind in (Kind.MANUAL, Kind.UPGRADE, Kind.REPLACED):
        backups.back_up(path, backups.next_path(path, kind, DAY_ONE))
    for day in range(7):
        backups.daily(path, DAY_ONE + timedelta(days=day))
    return list({backup.kind: backup.path for backup in backups.backups_of(path)}.values())


@pytest.mark.parametrize("years", [1, -1])
def test_a_clock_that_is_a_year_out_for_a_day_costs_no_backup_and_leaves_none_behind(path, years):
    newest = a_week_of_backups(path)
    misdated = backups.daily(path, DAY_ONE + timedelta(days=365 * years))
    assert all(backup.exists() for backup in newest)
    assert len(backups.backups_of(path)) >= 3 + 7
    for day in (7, 8):
        assert backups.daily(path, DAY_ONE + timedelta(days=day))
    assert all(backup.exists() for backup in newest)
    assert not misdated.exists()


def test_the_newest_of_each_kind_outlasts_a_clock_that_runs_wild(path):
    a_week_of_backups(path)
    for years in (1, 2, -30, 9, 3):
        backups.daily(path, DAY_ONE + timedelta(days=365 * years))
        assert {backup.kind for backup in backups.backups_of(path)} == set(Kind)


async def new_ids(path):
    """Open a table and import a file, and return their ids."""
    database = await Database.open(path)
    try:
        parlour = Parlour(database)
        async with database.transaction() as tx:
            parlour._channels = count(900 + await tx.number("SELECT count(*) FROM tables"))
            import_id = await imports.add(tx, 100, 2, imports.Parts(b"{}", [b"{}"]))
        await parlour.open()
        return parlour.id, import_id
    finally:
        await database.close()


def lose_with_counters(path):
    path.unlink()
    counters.file_of(path).unlink()


@pytest.mark.parametrize("accident", [damage, lambda path: path.write_text("junk " * 99), lambda path: path.unlink()])
async def test_ids_go_on_from_the_last_however_often_a_lost_database_is_restored(path, tmp_path, accident):
    saved = backups.back_up(path, tmp_path / "saved")
    table_id, import_id = await new_ids(path)
    for later in (1, 2):
        accident(path)
        restore(path, saved)
        assert await new_ids(path) == (table_id + later, import_id + later)


async def test_a_database_that_is_begun_afresh_or_copied_over_repeats_no_id(path, tmp_path):
    saved = backups.back_up(path, tmp_path / "saved")
    assert (await new_ids(path))[0] == 4
    path.unlink()
    assert (await new_ids(path))[0] == 5
    saved.replace(path)
    assert (await new_ids(path))[0] == 6


@pytest.mark.parametrize("begun_afresh", [False, True])
async def test_with_no_trace_of_the_last_id_a_thousand_are_skipped_and_it_stays_short(path, tmp_path, begun_afresh):
    saved = backups.back_up(path, tmp_path / "saved")
    await new_ids(path)
    lose_with_counters(path)
    if begun_afresh:
        await new_ids(path)
    restore(path, saved)
    assert all(1000 < number < 10_000 for number in await new_ids(path))


def test_a_damaged_database_rotates_no_good_backup_away(path):
    made = backups.daily(path, DAY_ONE)
    damage(path)
    with pytest.raises(StorageError, match="damaged"):
        backups.daily(path, DAY_ONE + timedelta(days=90))
    assert list(backups.folder_of(path).iterdir()) == [made]


async def test_an_upgrade_is_backed_up_first_and_only_once_however_often_it_fails(path, monkeypatch):
    await (await Database.open(path)).close()
    scripts = [*migrations(), "DELETE FROM moves; NOT SQL"]
    earlier = backups.backups_of(path)
    for module in ("database", "files.formats"):
        monkeypatch.setattr(f"storage.{module}.migrations", lambda: scripts)
    for _ in range(3):
        with pytest.raises(StorageError, match="syntax"):
            await Database.open(path)
    scripts[-1] = "DELETE FROM moves"
    await (await Database.open(path)).close()
    (made,) = set(backups.backups_of(path)) - set(earlier)
    assert (format_of(made.path), format_of(path)) == (len(scripts) - 1, len(scripts))
    assert moves_in(made.path) > 0 == moves_in(path)


async def test_deleting_data_during_a_backup_holds_up_no_click_and_still_empties_the_log(path):
    database = await Database.open(path)

    async def click():
        async with database.transaction() as tx:
            await meta.put(tx, "key", "value")

    try:
        await click()
        with reading(path) as backup:
            backup.execute("BEGIN").execute("SELECT * FROM meta").fetchall()
            scrubbing = asyncio.create_task(database.scrub())
            await asyncio.sleep(0)
            await click()
            assert not scrubbing.done()
        await scrubbing
        assert path.with_name(path.name + "-wal").stat().st_size == 0
    finally:
        await database.close()
