"""The made-up Discord server: its players, its channels, and what a player can do there."""

import asyncio
from collections.abc import Sequence

import discord
import simcord
from simcord.backend.models import Message

from bot.ui.controls import is_user_select

SEATS = 4
BOT_NAME = "Ward Rounds"
_LOOKS_FOR_SUGGESTIONS = 150
_SECONDS_BETWEEN_LOOKS = 0.02

Upload = tuple[str, bytes]
"""An upload is a file's name and its contents."""


class PracticeGuild:
    def __init__(self, env: simcord.Env) -> None:
        """Stored games name these players and channels by ids that follow from this order. Add only at the end."""
        self.env = env
        env.backend.bot_user.name = BOT_NAME
        self.handle = env.create_guild("Practice")
        self.players = [self.handle.add_member(env.create_user(f"Player {seat + 1}")) for seat in range(SEATS)]
        self.games = self.handle.create_text_channel("games")
        # This id is left free for the one thread of release 0.1.0.
        env.backend.snowflake()
        self.channels = [self.games, *(self.handle.create_text_channel(name) for name in ("club", "lounge"))]
        self._dms = {player.id: player.user.dm_channel for player in self.players}
        self.roles = [
            self._give_role(self.players[0], "Manager", discord.Permissions(manage_guild=True)),
            self._give_role(self.players[-1], "Moderator", discord.Permissions(manage_threads=True)),
        ]
        self._changes = 0

    def _give_role(
        self, player: simcord.MemberActor, name: str, permissions: discord.Permissions
    ) -> simcord.RoleHandle:
        role = self.handle.create_role(name, permissions=permissions)
        self.env.backend.add_member_role(self.handle.id, player.id, role.id)
        return role

    def count_changes(self) -> int:
        """Return a number that grows whenever anything happens. This empties simcord's logs, which have no limit."""
        backend = self.env.backend
        self._changes += len(backend.transcript)
        backend.transcript.clear()
        backend.http_requests.clear()
        return self._changes

    def channels_of(self, player: simcord.MemberActor) -> list[simcord.ChannelHandle]:
        """Return each channel followed by its threads, and then the player's DM."""
        listed = [each for channel in self.channels for each in (channel, *channel.threads)]
        return [*listed, self._dms[player.id]]

    def visit(self, player_id: str, channel_id: str) -> "Visit":
        """An unknown player is the first, and a channel that the player cannot see is their own DM or the first."""
        player = next((each for each in self.players if str(each.id) == player_id), self.players[0])
        if any(str(dm.id) == channel_id for dm in self._dms.values()):
            return Visit(self.env, player, self._dms[player.id])
        channel = next((each for each in self.channels_of(player) if str(each.id) == channel_id), self.games)
        return Visit(self.env, player, channel)


class Visit:
    """A visit is one player in one channel. simcord has one actor for a server's channels and another for a DM."""

    def __init__(self, env: simcord.Env, player: simcord.MemberActor, channel: simcord.ChannelHandle) -> None:
        self._env = env
        self.player = player
        self.channel = channel
        self.in_dm = channel.guild is None

    def messages(self) -> list[Message]:
        """Return what the player sees here, oldest first. Discord's own notices are left out."""
        stored = self._env.backend.messages[self.channel.id].values()
        return [message for message in stored if message.visible_to(self.player.id) and not message.system_metadata]

    def command_names(self) -> Sequence[str]:
        if self.in_dm:
            return self.player.user.available_commands()
        return self.player.available_commands(self.channel)

    async def say(self, text: str, uploads: Sequence[Upload]) -> None:
        if self.in_dm:
            await self.player.send_dm(text, attachments=self._env.backend.store_attachments(self.channel.id, uploads))
        else:
            await self.player.send(self.channel, text, attachments=uploads)

    async def run(self, command: str, values: dict[str, object]) -> None:
        if self.in_dm:
            await self.player.user.slash(command, **values)
        else:
            await self.player.slash(self.channel, command, **values)

    async def autocomplete(
        self, command: str, option: str, typed: str, filled: dict[str, object]
    ) -> list[dict[str, object]]:
        """Return the bot's suggestions, or none if it takes longer than Discord allows."""
        if self.in_dm:
            await self.player.user.autocomplete(command, option, typed, **filled)
        else:
            await self.player.autocomplete(self.channel, command, option, typed, **filled)
        interaction = next(reversed(self._env.backend.interactions.values()))
        for _ in range(_LOOKS_FOR_SUGGESTIONS):
            if interaction.responded:
                break
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        return interaction.autocomplete_choices or []

    async def use(self, message_id: int, custom_id: str, values: Sequence[str] | None) -> None:
        """Press a button, or choose these values from a select."""
        message = simcord.ResponseMessage(self._env, self._env.backend.get_message(self.channel.id, message_id))
        actor = self.player.user if self.in_dm else self.player
        if values is None:
            await actor.click(message, custom_id=custom_id)
        elif is_user_select(custom_id):
            users = [simcord.UserHandle(self._env, self._env.backend.get_user(int(value))) for value in values]
            await actor.select(message, users, custom_id=custom_id)
        else:
            await actor.select(message, values, custom_id=custom_id)

    def dismiss(self, message_id: int) -> None:
        if any(message.id == message_id and message.is_ephemeral for message in self.messages()):
            self._env.backend.delete_message(self.channel.id, message_id)
