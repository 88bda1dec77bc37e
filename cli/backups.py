"""`wardrounds backup` and `wardrounds restore`, and the running bot's own backups."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from cli.settings import CommandError, read_settings
from storage.files import backups, restoring
from storage.files.formats import IF_DAMAGED, Damaged

log = logging.getLogger(__name__)
CHECK_INTERVAL = 600.0
"""The bot checks this often, in seconds. The first check waits too, so a crashing bot touches no backup."""


def backup(
    to: Annotated[Path | None, typer.Argument(help="A new file, or a folder. By default, DATA_DIR/backups.")] = None,
) -> None:
    """Make a checked copy of the database. The bot may be running."""
    settings = read_settings()
    database = settings.database
    if not database.exists() and settings.practice_database.exists():
        raise CommandError(
            f"The bot has no database yet. Practice games are in {settings.practice_database}: copy that file."
        )
    target = backups.next_path(database, backups.Kind.MANUAL, datetime.now(UTC))
    if to and to.is_dir():
        target = to / target.name
    elif to:
        target = to
    backups.back_up(database, target)
    print(f"Backed up to {target}")


def restore(file: Annotated[Path | None, typer.Argument(help="Leave it out to list the backups.")] = None) -> None:
    """Put a backup in the database's place, and keep what it replaces. Stop the bot first."""
    database = read_settings().database
    if file is None:
        paths = [_listed(backup) for backup in backups.backups_of(database)]
        heading = "The newest is last:" if paths else f"{backups.folder_of(database)} has none."
        raise CommandError("\n".join([f"Name the backup to restore. {heading}", *paths]))
    try:
        kept = restoring.restore(database, file)
    except Damaged as error:
        raise CommandError(f'{error} Nothing was restored. "wardrounds restore" lists the backups.') from None
    print(f"Restored {file}. Moves made since must be played again, and the bot will tell each running game so.")
    if kept:
        print(f"What it replaced is kept as {kept}")


def _listed(backup: backups.Backup) -> str:
    if backup.made > datetime.now(UTC) + backups.DAILY_INTERVAL:
        return f"{backup.path} (dated in the future, so it may not be the newest)"
    return str(backup.path)


async def _keep_backing_up(database: Path) -> None:
    while True:
        await asyncio.sleep(CHECK_INTERVAL)
        try:
            path = await asyncio.to_thread(backups.daily, database, datetime.now(UTC))
            if path:
                log.info("Backed up to %s", path)
        except Damaged as error:
            log.error("The daily backup failed. %s %s", error, IF_DAMAGED)
        except Exception as error:
            log.error("The daily backup failed, and will be tried again: %s", error)


@asynccontextmanager
async def backing_up(database: Path) -> AsyncIterator[None]:
    """Make the daily backups for as long as the block runs."""
    task = asyncio.create_task(_keep_backing_up(database))
    try:
        yield
    finally:
        task.cancel()
