"""Logging the bot in to Discord, and running it there."""

import gc
import sys
from contextlib import nullcontext

import aiohttp
import discord
import yarl

from bot.commands import make_bot
from bot.ui.permissions import invite_link
from cli.backups import backing_up
from cli.monitoring.endpoint import Endpoint
from cli.overrides import read_overrides
from cli.settings import CommandError, Settings
from storage.files.formats import StorageError

NO_TOKEN = """Ward Rounds has no Discord token.

To host it: wardrounds setup
That takes you through https://discord.com/developers/applications, and puts DISCORD_TOKEN in .env in this folder.

To try it without Discord: wardrounds practice"""
BAD_TOKEN = (
    "Discord refused DISCORD_TOKEN. It must be the token from the application's Bot page, "
    "and not its client secret. Press Reset Token there for a new one."
)
_SECONDS_BETWEEN_THREADS = 0.0005
"""Each query changes thread twice. At Python's usual 5 ms, a busy thread would hold up every one."""
_OBJECTS_BETWEEN_COLLECTIONS = 20_000
"""A click makes thousands of short-lived tuples. At Python's usual 700, each would set off collections."""


def point_at(settings: Settings) -> None:
    """Make discord.py use the API and the gateway that the settings name."""
    discord.http.Route.BASE = settings.discord_api_url.rstrip("/")
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(settings.discord_gateway_url)


def tune_python() -> None:
    sys.setswitchinterval(_SECONDS_BETWEEN_THREADS)
    # What is imported lives as long as the bot, so the garbage collector need never walk it again.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


async def serve(settings: Settings) -> None:
    point_at(settings)
    tune_python()
    corrections = read_overrides(settings.components_dir)
    endpoint = None
    if settings.metrics_port is not None:
        endpoint = Endpoint(str(settings.metrics_host), settings.metrics_port)
    bot = make_bot(
        settings.database,
        contact=settings.host_contact,
        corrections=corrections,
        paced=True,
        http_trace=endpoint.trace if endpoint else None,
    )
    async with bot:
        try:
            await bot.login(settings.token)
        except discord.LoginFailure:
            raise CommandError(BAD_TOKEN) from None
        except StorageError:
            # Logging in opens the database, and one that cannot be written to is an OSError too.
            raise
        except (aiohttp.ClientError, OSError) as error:
            raise CommandError(f"Could not reach Discord: {error}") from None
        bot.host.start_workers()
        print(f"Invite the bot to a server:\n{invite_link(bot.application_id or 0)}", flush=True)
        async with backing_up(settings.database), endpoint.serving(bot) if endpoint else nullcontext():
            await bot.connect()
