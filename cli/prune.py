"""`wardrounds prune`, which makes room by deleting the moves of old games."""

import asyncio
from datetime import UTC, datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from cli.settings import CommandError, read_settings
from engine.wording import count, listed
from games import CATALOG
from storage import pruning
from storage.database import Database
from storage.files import backups
from storage.files.formats import format_of
from storage.files.lock import sole_use

_MOST_DAYS = 36_500
_WHAT_STAYS = "Results, last positions, ratings, seasons, plays and goals stay."


def prune(
    days: Annotated[
        int, typer.Option(min=1, max=_MOST_DAYS, help="Take the games that have been over for longer than this.")
    ] = 365,
    delete: Annotated[bool, typer.Option("--delete", help="Really delete. Stop the bot first.")] = False,
) -> None:
    """Delete the moves of old games, and keep their results. Without --delete, this is a dry run."""
    database = read_settings().database
    if not format_of(database):
        raise CommandError(f"There is no database at {database}.")
    cutoff = datetime.now(UTC) - timedelta(days=days)
    if delete:
        with sole_use(database):
            _prune_for_good(database, cutoff)
    else:
        _dry_run(database, cutoff, days)


def _dry_run(database: Path, cutoff: datetime, days: int) -> None:
    """Prune a copy, so that the bot may be running and the sizes are true."""
    with TemporaryDirectory() as scratch, backups.checked_copy(database, Path(scratch)) as copy:
        before = _size_of(copy)
        games = asyncio.run(_old_games(copy, cutoff))
        print(_listing(games, cutoff))
        if not games:
            return
        asyncio.run(_delete(copy, cutoff))
        pruning.shrink(copy)
        print(f"Their logs, replays, reviews and exports would go. {_WHAT_STAYS}")
        print(f"The database would go from {before} to {_size_of(copy)}.")
    print(f"This was a dry run. To delete them, stop the bot and run: wardrounds prune --days {days} --delete")


def _prune_for_good(database: Path, cutoff: datetime) -> None:
    games = asyncio.run(_old_games(database, cutoff))
    print(_listing(games, cutoff))
    if not games:
        return
    backup = backups.back_up(database, backups.next_path(database, backups.Kind.MANUAL, datetime.now(UTC)))
    print(f"Backed up to {backup}")
    before = _size_of(database)
    asyncio.run(_delete(database, cutoff))
    print(f"Their logs, replays, reviews and exports are gone. {_WHAT_STAYS}")
    pruning.shrink(database)
    print(f"The database went from {before} to {_size_of(database)}.")


async def _old_games(path: Path, cutoff: datetime) -> dict[str, int]:
    database = await Database.open(path)
    try:
        async with database.transaction() as tx:
            return await pruning.games_over_before(tx, cutoff.timestamp())
    finally:
        await database.close()


async def _delete(path: Path, cutoff: datetime) -> None:
    database = await Database.open(path)
    try:
        async with database.transaction() as tx:
            await pruning.prune(tx, cutoff.timestamp())
    finally:
        await database.close()


def _listing(games: dict[str, int], cutoff: datetime) -> str:
    when = f"ended before {cutoff:%Y-%m-%d %H:%M} UTC"
    if not games:
        return f"There is nothing to prune among the games that {when}."
    titles = [f"{number:,} of {CATALOG[key].title if key in CATALOG else key}" for key, number in games.items()]
    return f"{count(sum(games.values()), 'game')} {when} ({listed(titles)})."


def _size_of(path: Path) -> str:
    return f"{path.stat().st_size / 1_000_000:,.2f} MB"
