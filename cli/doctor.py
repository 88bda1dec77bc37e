"""`wardrounds doctor`. It examines a copy of the database, so it can neither change it nor hold up the bot."""

import asyncio
import os
import shutil
import stat
import time
from collections.abc import AsyncIterator, Iterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer
from msgspec import Struct

from cli.discord_api import RequestFailed, request
from cli.env_file import ENV_FILE
from cli.overrides import read_overrides
from cli.secrecy import redact
from cli.settings import CommandError, Settings, read_settings
from storage.database import Database
from storage.files import backups
from storage.files.formats import IF_READ_ONLY, Damaged, StorageError, format_of, migrations, read_only_files
from tables.checkup import RESTORE, Finding, check_up
from tables.host import Host

_SPARE_BYTES = 100_000_000
_FEW_LOGINS = 100


class _Logins(Struct):
    remaining: int


class _Gateway(Struct):
    session_start_limit: _Logins


def _check_settings(settings: Settings) -> Iterator[Finding]:
    yield Finding("Settings: read.")
    if not settings.token:
        yield Finding(
            "DISCORD_TOKEN is not set.",
            f"The practice table needs none. To host, put the token from the Bot page in {ENV_FILE.resolve()}.",
        )
    if not settings.host_contact:
        yield Finding("HOST_CONTACT is not set.", "Set it, so that /privacy can tell players how to reach you.")
    if os.name == "posix" and ENV_FILE.is_file() and ENV_FILE.stat().st_mode & stat.S_IROTH:
        yield Finding("Every user of this machine can read .env.", "Run: chmod 600 .env")
    for name in ("discord_api_url", "discord_gateway_url"):
        if getattr(settings, name) != Settings.model_fields[name].default:
            yield Finding(f"{name.upper()} is set, so the token goes there and not to Discord's own address.")
    if settings.metrics_port is not None and not settings.metrics_host.is_loopback:
        yield Finding("METRICS_HOST is not loopback, so other machines may read the metrics.")
    try:
        for game in read_overrides(settings.components_dir):
            yield Finding(f"Components: your {game}.toml plays.")
    except CommandError as error:
        yield Finding(str(error), "Correct that, or empty COMPONENTS_DIR. The bot will not start until then.")


def _check_disk(database: Path) -> Iterator[Finding]:
    nearest_folder = next(parent for parent in database.resolve().parents if os.path.exists(parent))
    read_only = read_only_files(database)
    for path in read_only:
        yield Finding(f"{path} cannot be written: it is read-only.", IF_READ_ONLY)
    if not read_only and not (nearest_folder.is_dir() and os.access(nearest_folder, os.W_OK)):
        yield Finding(f"{database} cannot be written.", "Run as the user who owns it, or change DATA_DIR.")
    needed = _SPARE_BYTES
    if os.path.exists(database):
        needed += 2 * database.stat().st_size
    free = shutil.disk_usage(nearest_folder).free
    if free < needed:
        yield Finding(f"The disk has only {free // 1_000_000} MB free.", "Make room: a full disk refuses every move.")


def _check_backups(database: Path) -> Finding:
    now = datetime.now(UTC)
    kept = backups.usable(database, now)
    advice = 'Run "wardrounds backup". A running bot makes one a day, and logs why if it cannot.'
    if not kept:
        return Finding("There is no backup.", advice)
    newest = kept[-1].made
    text = f"Backups: {len(kept)}, the newest from {newest:%Y-%m-%d %H:%M} UTC."
    for backup in backups.dated_by(database, now):
        if now - backup.made > backups.LONGEST_KEPT + 2 * backups.DAILY_INTERVAL:
            text += f" {backup.path.name} is over a month old, and may hold deleted data: remove it if you can."
    if now - newest > backups.OVERDUE:
        return Finding(text, advice)
    return Finding(text)


async def _check_database(path: Path) -> AsyncIterator[Finding]:
    try:
        version = format_of(path)
        if not version:
            yield Finding(f"Database: none yet at {path}. The bot makes it when it starts.")
            if backups.backups_of(path):
                yield Finding("There are backups, but no database.", RESTORE)
            return
        with TemporaryDirectory() as scratch, backups.checked_copy(path, Path(scratch)) as copy:
            text = f"Database: {path} is whole, in format {version}."
            if version < len(migrations()):
                text += " The bot will back it up and upgrade it when it starts."
            yield Finding(text)
            database = await Database.open(copy)
            try:
                async for finding in check_up(Host(database, time.time)):
                    yield finding
            finally:
                await database.close()
        yield _check_backups(path)
    except Damaged as error:
        yield Finding(str(error), RESTORE)
    except StorageError as error:
        yield Finding(str(error), "Put that right, and run this again: the tables were not checked.")


async def _check_discord(settings: Settings) -> Finding:
    try:
        gateway = await request(settings, "GET", "/gateway/bot", _Gateway)
    except RequestFailed as error:
        return Finding(error.cause, error.advice)
    logins = gateway.session_start_limit.remaining
    text = f"Discord: the token works, with {logins} logins left today."
    if logins < _FEW_LOGINS:
        advice = "Something keeps restarting the bot. Stop it and read its log, before Discord resets the token."
        return Finding(text, advice)
    return Finding(text)


async def _check_everything(settings: Settings, online: bool) -> list[Finding]:
    findings = [*_check_settings(settings), *_check_disk(settings.database)]
    async for finding in _check_database(settings.database):
        findings.append(finding)
    if online and settings.token:
        findings.append(await _check_discord(settings))
    else:
        findings.append(Finding("Discord: not asked. With a token, --online tries it."))
    return findings


def doctor(online: Annotated[bool, typer.Option("--online", help="Also try the token on Discord.")] = False) -> None:
    """Check the settings, the database, every table and the outbox. It changes nothing."""
    settings = read_settings()
    findings = asyncio.run(_check_everything(settings, online))
    for text, advice in findings:
        report = f"FIX  {text}\n     {advice}" if advice else f"ok   {text}"
        print(redact(settings.token, report))
    problems = [finding for finding in findings if finding.advice]
    if problems:
        raise CommandError(f"{len(problems)} to put right.")
