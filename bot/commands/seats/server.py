"""/server, which shows and changes a server's settings."""

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.asking import Request, asking, suggest_paces
from bot.commands.handling.club_context import in_servers_only, member
from bot.commands.handling.context import place_named
from bot.commands.handling.options import ShortText
from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import show
from bot.ui.text import channel_mentions
from storage.club.settings import ClubRow
from storage.servers import ServerRow, Voice
from tables.club.queue.upkeep import update_queue
from tables.club.settings import ClubChange, change_club
from tables.durations import spoken
from tables.seats.server_settings import SettingsChange, change_settings

_VOICE_LABELS = {
    Voice.FULL: "Full: a message for each turn, with every step",
    Voice.STORY: "Story: a message and a picture for each phase, with its turns added",
    Voice.COMPACT: "Compact: the story, with only the shared pictures",
    Voice.QUIET: "Quiet: only pings and phases, with the shared pictures",
}
_VOICE_CHOICES = [app_commands.Choice(name=label, value=voice.value) for voice, label in _VOICE_LABELS.items()]
_CLEAR_CHOICES = [
    app_commands.Choice(name="The club channel", value="club_channel"),
    app_commands.Choice(name="The organisers' role", value="organisers"),
]


class _ChannelIdTransformer(app_commands.Transformer):
    """This takes a channel whose threads can hold games, and gives only its id, so the bot need not see the channel."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return [discord.ChannelType.text, discord.ChannelType.news, discord.ChannelType.forum]

    async def transform(self, interaction: discord.Interaction, channel: app_commands.AppCommandChannel, /) -> int:
        return channel.id


ChannelId = app_commands.Transform[int, _ChannelIdTransformer]


class _Change(Request):
    pace: str
    allow: int | None = None
    remove: int | None = None
    anywhere: bool = False
    posts: str | None = None
    club_channel: int | None = None
    organisers: int | None = None
    clear: str = ""


@app_commands.command(description="Set where games go, their default pace, who organises, and how much the bot says")
@app_commands.describe(
    allow="Add a channel to those that may hold games",
    remove="Take a channel off that list",
    anywhere="Empty the list, so that any channel may",
    pace="How long new tables wait before a reminder, such as 2 days",
    posts="How much the bot says",
    club_channel="Where the queue and seasons open their games",
    organisers="A role that may free stalled tables and run seasons",
    clear="Go back to having none",
)
@app_commands.choices(posts=_VOICE_CHOICES, clear=_CLEAR_CHOICES)
@app_commands.autocomplete(pace=suggest_paces)
@in_servers_only
@app_commands.default_permissions(manage_guild=True)
async def server(
    interaction: Interaction,
    allow: ChannelId | None = None,
    remove: ChannelId | None = None,
    anywhere: bool = False,
    pace: ShortText = "",
    posts: str | None = None,
    club_channel: discord.TextChannel | None = None,
    organisers: discord.Role | None = None,
    clear: str = "",
) -> None:
    await acknowledge(interaction)
    channel_id = place_named(interaction, club_channel).channel_id if club_channel else None
    role_id = organisers.id if organisers else None
    await _change(interaction, _Change(pace, allow, remove, anywhere, posts, channel_id, role_id, clear))


async def _on_change(interaction: Interaction, signal: Signal) -> None:
    await _change(interaction, _Change.carried_by(signal))


async def _change(interaction: Interaction, given: _Change) -> None:
    asker = member(interaction)
    club_change = ClubChange(
        given.club_channel, given.organisers, given.clear == "club_channel", given.clear == "organisers"
    )
    async with asking(interaction, Signal("server"), given):
        async with interaction.client.host.session() as session:
            club = await change_club(session, asker, club_change)
            change = SettingsChange(given.allow, given.remove, given.anywhere, given.pace, given.posts, club.channel_id)
            settings = await change_settings(session, asker.guild_id, asker.manages_server, change)
            await update_queue(session, asker.guild_id)
        await show(interaction, _settings_card(settings, club))


def _settings_card(settings: ServerRow, club: ClubRow) -> Card:
    channels = channel_mentions(settings.channel_ids) if settings.channel_ids else "any channel"
    club_channel = f"<#{club.channel_id}>" if club.channel_id else "the channel where they are asked for"
    organisers = "anyone with Manage Server"
    if club.organiser_role_id:
        organisers += f", and <@&{club.organiser_role_id}>"
    card = Card(
        "### This server",
        f"**New games may be in:** {channels}",
        f"**Default pace:** a reminder after {spoken(settings.pace)}",
        f"**Posts:** {_VOICE_LABELS[settings.voice]}",
        f"**The queue and seasons open games in:** {club_channel}",
        f"**Organisers:** {organisers}",
    )
    card.buttons(Button("Stalled tables", Signal("organise-open")))
    return card


CONTROLS = {"server": Control(_on_change)}
