"""What a player sees, as the JSON that the page draws."""

from collections import defaultdict
from io import BytesIO
from urllib.parse import quote

import discord
import simcord
from PIL import Image
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Message

from cli.practice.guild import BOT_NAME, PracticeGuild, Visit

_PICTURES = ("PNG", "JPEG", "GIF", "WEBP")

Json = dict[str, object]
"""Ids go into it as strings, because JavaScript's numbers cannot hold them."""


def _has_pinged(message: Message, user_id: int) -> bool:
    """An edit pings nobody, so simcord forgets the message's pings. The bot keeps only mentions that did ping."""
    return user_id in (message.mention_user_ids if message.edited_timestamp else message.ping_user_ids)


class Screen:
    def __init__(self, guild: PracticeGuild) -> None:
        self._guild = guild
        self._backend = guild.env.backend
        self._last_read: defaultdict[tuple[int, int], int] = defaultdict(int)
        """This holds the id of the last message read, by player and channel."""
        self._picture_sizes: dict[str, tuple[int, int]] = {}

    def read(self, visit: Visit) -> Json:
        """Return the channel's messages and the list of channels, and mark the messages as read."""
        player = visit.player
        messages = visit.messages()
        if messages:
            self._last_read[player.id, visit.channel.id] = messages[-1].id
        channels = self._guild.channels_of(player)
        names = {str(user.id): user.name for user in self._backend.users.values()}
        names |= {str(role.id): role.name for role in self._guild.roles}
        return {
            "player": str(player.id),
            "players": [str(each.id) for each in self._guild.players],
            "channel": str(visit.channel.id),
            "channels": [self._channel(Visit(self._guild.env, player, channel)) for channel in channels],
            "names": names | {str(channel.id): channel.name or BOT_NAME for channel in channels},
            "messages": [self._message(message, player) for message in messages],
        }

    def _channel(self, visit: Visit) -> Json:
        last_read = self._last_read[visit.player.id, visit.channel.id]
        unread = [message for message in visit.messages() if message.id > last_read]
        if visit.in_dm:
            kind, pings = "dm", unread
        else:
            kind = "thread" if visit.channel.is_thread else "channel"
            pings = [message for message in unread if _has_pinged(message, visit.player.id)]
        name = visit.channel.name or BOT_NAME
        return {"id": str(visit.channel.id), "name": name, "kind": kind, "unread": bool(unread), "pings": len(pings)}

    def _message(self, message: Message, player: simcord.MemberActor) -> Json:
        flags = message.flags
        asker = (message.interaction_metadata or {}).get("user", {}).get("id")
        return {
            "id": str(message.id),
            "author": str(message.author_id),
            "from_bot": message.author_id == self._backend.bot_user.id,
            "mine": message.author_id == player.id or asker == str(player.id),
            "sent": discord.utils.snowflake_time(message.id).timestamp(),
            "private": message.is_ephemeral,
            "pings_me": _has_pinged(message, player.id),
            "edited": bool(message.edited_timestamp) and message.interaction_metadata is None,
            "thinking": bool(flags & discord.MessageFlags.loading.flag),
            "classic": not flags & discord.MessageFlags.components_v2.flag,
            "content": message.content,
            "components": message.components,
            "files": [self._file(attachment) for attachment in message.attachments],
            # A thread has the id of the message that it was started from.
            "thread": str(message.id) if message.id in self._backend.channels else None,
        }

    def _file(self, attachment: Json) -> Json:
        url = str(attachment["url"])
        file = {
            "url": url,
            "path": f"files{quote(url.removeprefix(CDN_BASE))}",
            "name": attachment["filename"],
            "size": attachment["size"],
            "description": attachment["description"],
        }
        if size := self._picture_size(url):
            file["width"], file["height"] = size
        return file

    def _picture_size(self, url: str) -> tuple[int, int] | None:
        """Return None if the file is no picture."""
        if url not in self._picture_sizes:
            try:
                self._picture_sizes[url] = Image.open(
                    BytesIO(self._backend.cdn.get(url) or b""), formats=_PICTURES
                ).size
            except (OSError, Image.DecompressionBombError):
                return None
        return self._picture_sizes[url]
