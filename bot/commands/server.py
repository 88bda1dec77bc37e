"""/server."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.lobby import Typed
from bot.ui.card import Card
from bot.ui.replies import acknowledge, show
from storage import servers
from storage.servers import Voice
from tables.durations import spoken
from tables.parsing.typed_times import read_pace
from tables.table import Refused

_MOST_CHANNELS = 100
_VOICES = {
    Voice.FULL: "Full: every turn, and all pictures after each phase",
    Voice.COMPACT: "Compact: every turn, and only the shared pictures",
    Voice.QUIET: "Quiet: only pings and phases, with the shared pictures",
}


class _ChannelId(app_commands.Transformer):
    """Of a channel whose threads can hold games. The bot need not be able to see it."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]

    async def transform(self, interaction: discord.Interaction, channel: app_commands.AppCommandChannel, /) -> int:
        return channel.id


@app_commands.command(description="Set where games go, their default pace, and how much the bot says")
@app_commands.describe(
    allow="Add a channel to those that may hold games",
    remove="Take a channel off that list",
    anywhere="Empty the list, so that any channel may",
    pace="How long new tables wait before a reminder, such as 2 days",
    posts="How much the bot says",
)
@app_commands.choices(posts=[app_commands.Choice(name=about, value=voice.value) for voice, about in _VOICES.items()])
@app_commands.guild_only()
@app_commands.default_permissions(manage_guild=True)
async def server(
    interaction: Interaction,
    allow: app_commands.Transform[int, _ChannelId] | None = None,
    remove: app_commands.Transform[int, _ChannelId] | None = None,
    anywhere: bool = False,
    pace: Typed = "",
    posts: str | None = None,
) -> None:
    await acknowledge(interaction)
    if not (interaction.guild_id and interaction.permissions.manage_guild):
        raise Refused("That takes the Manage Server permission.")
    async with interaction.client.host.sitting() as sitting:
        row = await servers.get(sitting.tx, interaction.guild_id)
        channels = dict.fromkeys([*([] if anywhere else row.channel_ids), *([allow] if allow else [])])
        if remove and channels.pop(remove, "absent"):
            raise Refused(
                "That channel is not on the list. To keep games out of it, allow the ones that may hold them."
            )
        if len(channels) > _MOST_CHANNELS:
            raise Refused(f"The list holds at most {_MOST_CHANNELS} channels.")
        row.channels = " ".join(map(str, channels))
        row.pace, row.voice = read_pace(pace) if pace else row.pace, Voice(posts or row.voice)
        await servers.put(sitting.tx, row)
    card = Card(
        "### This server",
        f"**New games may be in:** {' '.join(f'<#{channel}>' for channel in channels) or 'any channel'}",
        f"**Default pace:** a reminder after {spoken(row.pace)}",
        f"**Posts:** {_VOICES[row.voice]}",
    )
    await show(interaction, card)
