"""The Discord permissions that hosting a game takes, and the link that asks a server for them."""

import discord

from engine.wording import listed
from tables.refusals import Refused

_LABELS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "create_public_threads": "Create Public Threads",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}
PERMISSIONS = discord.Permissions(**dict.fromkeys(_LABELS, True))
SCOPES = ("bot", "applications.commands")


class NotInvited(Refused):
    """The server has the app's commands and not its bot user, so nothing can be posted there."""

    def __init__(self) -> None:
        super().__init__(
            "This server has my commands, but I am not a member of it, so I cannot post a game here. "
            "Someone with Manage Server can let me in with this link:"
        )


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=PERMISSIONS, scopes=SCOPES)


def lacking_from_invite(asked: discord.Permissions) -> list[str]:
    """Return the names of the permissions that the bot needs and that an invite does not ask for."""
    if asked.administrator:
        return []
    return [label for name, label in _LABELS.items() if not getattr(asked, name)]


def missing_from_invite(held: discord.Permissions) -> str:
    """Return, as a phrase, the permissions that the invite asks for and that are not held."""
    return listed(label for name, label in _LABELS.items() if not getattr(held, name))


def missing_permissions(channel: object, held: discord.Permissions) -> str:
    """Return, as a phrase, the permissions that a game in this channel needs and that are not held."""
    if isinstance(channel, discord.Thread):
        to_post = ["send_messages_in_threads"]
    elif isinstance(channel, discord.TextChannel):
        to_post = ["create_public_threads", "send_messages_in_threads", "read_message_history"]
    else:
        to_post = ["send_messages"]
    needed = ["view_channel", *to_post, "attach_files"]
    return listed(_LABELS[name] for name in needed if not getattr(held, name))
