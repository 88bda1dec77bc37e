"""A server's settings: which channels may hold games, their default pace, and how much the bot says."""

from typing import NamedTuple

from storage import servers
from storage.servers import ServerRow, Voice
from tables.host import Session
from tables.parsing.typed_times import read_pace
from tables.refusals import Refused

MOST_CHANNELS = 100


class SettingsChange(NamedTuple):
    """Whatever is empty or None in a change stays as it is."""

    allow_channel: int | None
    remove_channel: int | None
    clear_channels: bool
    pace: str
    voice: str | None
    club_channel: int | None = None
    """The club opens games here, so a list of allowed channels always holds it."""


async def change_settings(
    session: Session, guild_id: int | None, manages_server: bool, change: SettingsChange
) -> ServerRow:
    """Store the change, and return the settings as they then stand."""
    if not guild_id or not manages_server:
        raise Refused("That takes the Manage Server permission.")
    settings = await servers.get(session.tx, guild_id)
    channel_ids = _changed_channels(settings.channel_ids, change)
    settings.channels = " ".join(str(channel_id) for channel_id in channel_ids)
    if change.pace:
        settings.pace = read_pace(change.pace)
    if change.voice:
        settings.voice = Voice(change.voice)
    await servers.put(session.tx, settings)
    return settings


def _changed_channels(current: list[int], change: SettingsChange) -> list[int]:
    channel_ids = [] if change.clear_channels else list(current)
    if change.allow_channel and change.allow_channel not in channel_ids:
        channel_ids.append(change.allow_channel)
    if change.remove_channel:
        if change.remove_channel == change.club_channel:
            raise Refused("The queue and seasons open their games there. Choose another club channel first.")
        if change.remove_channel not in channel_ids:
            raise Refused(
                "That channel is not on the list. To keep games out of it, allow the ones that may hold them."
            )
        channel_ids.remove(change.remove_channel)
    if channel_ids and change.club_channel and change.club_channel not in channel_ids:
        channel_ids.append(change.club_channel)
    if len(channel_ids) > MOST_CHANNELS:
        raise Refused(f"The list holds at most {MOST_CHANNELS} channels.")
    return channel_ids
