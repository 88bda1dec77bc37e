"""`wardrounds doctor`. It examines a copy of the database, so it can neither change it nor hold up the bot."""

import asyncio
import os
import shutil
import time
from collections.abc import AsyncIterator, Iterator
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import aiohttp
import typer

from cli.env_file import ENV_FILE
from cli.overrides import read_overrides
from cli.secrecy import without
from cli.serve import BAD_TOKEN
from cli.settings import CannotStart, Settings, read_settings
from storage import backups
from storage.database import Database
from storage.formats import Damaged, StorageError, format_of, migrations
from tables.checkup import RESTORE, Finding, check_up
from tables.host import Host

_SPARE_BYTES = 100_000_000
_FEW_LOGINS = 100


def _settings(settings: Settings) -> Iterator[Finding]:
    yield Finding("Settings: read.")
    if not settings.token:
        yield Finding(
            "DISCORD_TOKEN is not set.",
            f"The practice table needs none. To host, put the token from the Bot page in {ENV_FILE.resolve()}.",
        )
    if not settings.host_contact:
        yield Finding("HOST_CONTACT is not set.", "Set it, so that /privacy can tell players how to reach you.")
    if os.name == "posix" and ENV_FILE.is_file() and ENV_FILE.stat().st_mode & 0o004:
        yield Finding("Every user of this machine can read .env.", "Run: chmod 600 .env")
    for name in ("discord_api_url", "discord_gateway_url"):
        if getattr(settings, name) != Settings.model_fields[name].default:
            yield Finding(f"{name.upper()} is set, so the token goes there and not to Discord's own address.")
    try:
        for game in read_overrides(settings.components_dir):
            yield Finding(f"Components: your {game}.toml plays.")
    except CannotStart as fault:
        yield Finding(str(fault), "Correct that, or empty COMPONENTS_DIR. The bot will not start until then.")


def _disk(database: Path) -> Iterator[Finding]:
    folder = next(one for one in database.resolve().parents if os.path.exists(one))
    exists = os.path.exists(database)
    if not (folder.is_dir() and os.access(folder, os.W_OK)) or (exists and not os.access(database, os.W_OK)):
        yield Finding(f"{database} cannot be written.", "Run as the user who owns it, or change DATA_DIR.")
    if (free := shutil.disk_usage(folder).free) < _SPARE_BYTES + 2 * (database.stat().st_size if exists else 0):
        yield Finding(f"The disk has only {free // 1_000_000} MB free.", "Make room: a full disk refuses every move.")


def _backups(database: Path) -> Finding:
    found = [one for one in backups.backups_of(database) if one.kind is not backups.Kind.REPLACED]
    advice = 'Run "wardrounds backup". A running bot makes one a day, and logs why if it cannot.'
    if not found:
        return Finding("There is no backup.", advice)
    stale = datetime.now(UTC) - found[-1].made > 2 * backups.EVERY
    return Finding(f"Backups: {len(found)}, the newest from {found[-1].made:%Y-%m-%d %H:%M} UTC.", advice * stale)


async def _database(path: Path) -> AsyncIterator[Finding]:
    try:
        if not (version := format_of(path)):
            yield Finding(f"Database: none yet at {path}. The bot makes it when it starts.")
            if backups.backups_of(path):
                yield Finding("There are backups, but no database.", RESTORE)
            return
        with TemporaryDirectory() as scratch, backups.checked_copy(path, Path(scratch)) as copy:
            upgrade = " The bot will back it up and upgrade it when it starts." * (version < len(migrations()))
            yield Finding(f"Database: {path} is whole, in format {version}.{upgrade}")
            database = await Database.open(copy)
            try:
                async for finding in check_up(Host(database, time.time)):
                    yield finding
            finally:
                await database.close()
        yield _backups(path)
    except Damaged as fault:
        yield Finding(str(fault), RESTORE)
    except StorageError as fault:
        yield Finding(str(fault), "Put that right, and run this again: the tables were not checked.")


async def _discord(settings: Settings) -> Finding:
    """One request, which spends none of the day's logins."""
    try:
        async with (
            aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(15)) as session,
            session.get(
                f"{settings.discord_api_url.rstrip('/')}/gateway/bot",
                headers={"Authorization": f"Bot {settings.token}", "User-Agent": "DiscordBot (wardrounds, 1)"},
                allow_redirects=False,
            ) as reply,
        ):
            if reply.status == 401:
                return Finding("The token does not work.", BAD_TOKEN)
            if reply.status != 200:
                return Finding(f"Discord answered with status {reply.status}.", "Check DISCORD_API_URL, or try later.")
            logins = int((await reply.json(content_type=None))["session_start_limit"]["remaining"])
    except (aiohttp.ClientError, OSError) as fault:
        cause = str(fault) or "no answer in time"
        return Finding(f"Could not reach Discord: {cause}", "Check the network, and DISCORD_API_URL.")
    except (ValueError, LookupError, TypeError):
        return Finding("What answered is not Discord's API.", "Check DISCORD_API_URL.")
    advice = "Something keeps restarting the bot. Stop it and read its log, before Discord resets the token."
    return Finding(f"Discord: the token works, with {logins} logins left today.", advice * (logins < _FEW_LOGINS))


async def _findings(settings: Settings, online: bool) -> list[Finding]:
    found = [*_settings(settings), *_disk(settings.database), *[one async for one in _database(settings.database)]]
    if online and settings.token:
        return [*found, await _discord(settings)]
    return [*found, Finding("Discord: not asked. With a token, --online tries it.")]


def doctor(online: Annotated[bool, typer.Option("--online", help="Also try the token on Discord.")] = False) -> None:
    """Check the settings, the database, every table and the outbox. It changes nothing."""
    settings = read_settings()
    findings = asyncio.run(_findings(settings, online))
    for text, advice in findings:
        print(without(settings.token, f"FIX  {text}\n     {advice}" if advice else f"ok   {text}"))
    if faults := sum(bool(finding.advice) for finding in findings):
        raise CannotStart(f"{faults} to put right.")
