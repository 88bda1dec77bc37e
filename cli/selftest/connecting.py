"""The checks that come before any post: the token, the commands, the gateway and the channel."""

import asyncio
import re
import secrets
from pathlib import Path

import discord

from bot.commands import make_bot
from bot.ui.permissions import invite_link, missing_from_invite
from cli.selftest.advice import REPORT_IT, Failed
from cli.selftest.report import Report
from cli.serve import BAD_TOKEN
from engine.wording import count, listed

SECONDS_FOR_SERVERS = 2.0
"""The client is ready once Discord has described no further server for this long."""
_SECONDS_BETWEEN_SHARDS = 6
_ID_OR_LINK = re.compile(r"(?:<#|<?https://(?:\w+\.)?discord(?:app)?\.com/channels/\d+/)?([0-9]+)(?:/\d*)?>?")
_COPY_LINK = "Right-click or hold a text channel, choose Copy Link, and give that."


class Client(discord.AutoShardedClient):
    """It connects as the bot does, and hears only its own button, so that the bot can be running beside it."""

    def __init__(self) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            guild_ready_timeout=SECONDS_FOR_SERVERS,
        )
        self.button_id = f"selftest-{secrets.token_hex(4)}"
        """The bot's own controls have ids of another form, so it leaves this one alone."""
        self.presses: asyncio.Queue[discord.Interaction] = asyncio.Queue()
        self._connecting: asyncio.Task[None] | None = None

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.data and interaction.data.get("custom_id") == self.button_id:
            self.presses.put_nowait(interaction)

    async def connect_in_background(self) -> None:
        """Return once the client is ready, or raise what ended the connection."""
        self._connecting = asyncio.create_task(self.connect())
        ready = asyncio.create_task(self.wait_until_ready())
        try:
            await asyncio.wait([self._connecting, ready], return_when=asyncio.FIRST_COMPLETED)
        finally:
            ready.cancel()
        if self._connecting.done():
            self._connecting.result()
            raise Failed("Discord closed the connection.")

    async def disconnect(self) -> None:
        await self.close()
        if self._connecting:
            self._connecting.cancel()
            await asyncio.gather(self._connecting, return_exceptions=True)


async def check_token(report: Report, client: Client, token: str) -> None:
    async with report.check("The token", "Check DISCORD_API_URL, or try again later.", essential=True):
        try:
            await client.login(token)
        except discord.LoginFailure:
            raise Failed("Discord answered 401: the token is not valid.", BAD_TOKEN) from None
        client.shard_count, *_ = await client.http.get_bot_gateway()

    advice = "In the developer portal, under General Information, empty Interactions Endpoint URL and save."
    async with report.check("Clicks are sent to the bot", advice):
        if client.application and client.application.interactions_endpoint_url:
            raise Failed("Discord sends this application's commands and clicks to a web address instead.")


async def check_commands(report: Report, client: Client) -> None:
    """Send the commands that the bot itself sends as it starts. They stay, since the bot needs them."""
    async with report.check("Slash commands", f"The bot cannot start until Discord takes them. {REPORT_IT}") as remarks:
        assert client.application_id
        sent = make_bot(Path()).tree.as_sent()
        taken = await client.http.bulk_upsert_global_commands(client.application_id, [dict(each) for each in sent])
        if lost := {command["name"] for command in sent} - {command["name"] for command in taken}:
            raise Failed(f"Discord's list of commands lacks {listed(sorted(lost))}.")
        remarks.append(f"{len(taken)} accepted")


async def check_gateway(report: Report, client: Client) -> None:
    advice = "Check DISCORD_GATEWAY_URL, and that this machine may open WebSocket connections."
    more_seconds = _SECONDS_BETWEEN_SHARDS * (client.shard_count or 1)
    async with report.check("The gateway", advice, essential=True, more_seconds=more_seconds):
        await client.connect_in_background()


async def check_channel(report: Report, client: Client, named: str) -> discord.TextChannel:
    async with report.check("The channel", _COPY_LINK, essential=True):
        channel = _find_channel(client, named.strip())

    advice = "In the channel's settings, under Permissions, allow that for the bot's role."
    async with report.check("Permissions", advice):
        if missing := missing_from_invite(channel.permissions_for(channel.guild.me)):
            raise Failed(f"In that channel the bot lacks {missing}.")
    return channel


def _find_channel(client: Client, named: str) -> discord.TextChannel:
    invite = f"Invite the bot to your server: {invite_link(client.application_id or 0)}"
    if not client.guilds:
        raise Failed("The bot is in no server.", invite)
    match = _ID_OR_LINK.fullmatch(named)
    if not match:
        return _channel_by_name(client, named.removeprefix("#"))
    channel = client.get_channel(int(match[1]))
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        raise Failed("No server that the bot is in has that channel.", f"{_COPY_LINK} Or: {invite}")
    if not isinstance(channel, discord.TextChannel):
        raise Failed(f"That is a {channel.type.name.replace('_', ' ')}, and the test needs a text channel.")
    return channel


def _channel_by_name(client: Client, name: str) -> discord.TextChannel:
    if len(client.guilds) > 1:
        raise Failed(f"The bot is in {len(client.guilds)} servers, so a name could mean someone else's channel.")
    found = [channel for channel in client.guilds[0].text_channels if channel.name.casefold() == name.casefold()]
    if len(found) != 1:
        # The name is left out, since what was pasted by mistake could be anything.
        raise Failed(f"The bot's server has {count(len(found), 'text channel')} of that name.")
    return found[0]
