"""Discord's objects, with the fields that discord.py reads."""

from collections.abc import Iterable
from typing import Any

import discord

Json = dict[str, Any]
APPLICATION = 900
TOKEN = "made.up.token"
_WHEN = "2026-01-01T00:00:00+00:00"
_ALL = str(discord.Permissions.all().value)
_COMPONENTS_V2 = 1 << 15


def user(number: int) -> Json:
    return {"id": str(number), "username": f"player{number}", "discriminator": "0", "avatar": None, "global_name": None}


def member(number: int) -> Json:
    return {"user": user(number), "roles": [], "joined_at": _WHEN, "flags": 0, "permissions": "0"}


def application() -> Json:
    names = {"id": str(APPLICATION), "name": "Ward Rounds", "description": "", "icon": None, "verify_key": ""}
    return names | {"bot_public": True, "bot_require_code_grant": False, "owner": user(1), "flags": 0}


def channel(guild_id: int, number: int, archived: bool = False) -> Json:
    """A server's one text channel has the server's id. Any other is a thread of it."""
    common = {"id": str(number), "guild_id": str(guild_id), "name": "games"}
    if number == guild_id:
        return common | {"type": 0, "position": 0, "permission_overwrites": []}
    about = {"archived": archived, "auto_archive_duration": 10080, "archive_timestamp": _WHEN, "locked": False}
    counts = {"message_count": 0, "member_count": 0, "thread_metadata": about}
    return common | counts | {"type": 11, "parent_id": str(guild_id), "owner_id": str(APPLICATION)}


def guild(number: int, threads: Iterable[int]) -> Json:
    return {
        "id": str(number),
        "name": "A server",
        "unavailable": False,
        "member_count": 5,
        "roles": [
            {"id": str(number), "name": "@everyone", "permissions": _ALL, "position": 0, "colors": {"primary_color": 0}}
        ],
        "members": [member(APPLICATION)],
        "channels": [channel(number, number)],
        "threads": [channel(number, thread) for thread in threads],
    }


def message(number: int, channel_id: int, components: list[Json]) -> Json:
    empty: Json = {name: [] for name in ("mentions", "mention_roles", "attachments", "embeds")}
    about = {"id": str(number), "channel_id": str(channel_id), "author": user(APPLICATION), "content": "", "type": 0}
    return (
        empty
        | about
        | {"timestamp": _WHEN, "edited_timestamp": None, "flags": _COMPONENTS_V2, "components": components}
    )


def interaction(number: int, guild_id: int, channel_id: int, user_id: int, data: Json) -> Json:
    return {
        "id": str(number),
        "token": str(number),
        "type": 3 if "custom_id" in data else 2,
        "version": 1,
        "application_id": str(APPLICATION),
        "attachment_size_limit": 10 << 20,
        "app_permissions": _ALL,
        "guild_id": str(guild_id),
        "channel": channel(guild_id, channel_id),
        "member": member(user_id),
        "data": data,
    }


def parts(components: Iterable[Json]) -> list[Json]:
    return [part for one in components for part in (one, *parts(one.get("components", ())))]


def text_of(components: Iterable[Json]) -> str:
    return "\n".join(part["content"] for part in parts(components) if "content" in part)


def panel_with(custom_id: str) -> list[Json]:
    """The size of a usual panel, since Discord sends the whole message with each click."""
    options = [{"label": f"Choice {n}", "value": str(n), "description": "What it costs and does"} for n in range(10)]
    rows = [[{"type": 3, "custom_id": f"menu{n}", "options": options}] for n in range(2)]
    buttons = [{"type": 2, "style": 2, "label": "A button", "custom_id": one} for one in (custom_id, "x", "y")]
    blocks = [{"type": 10, "content": "words " * 60}, *({"type": 1, "components": row} for row in (*rows, buttons))]
    return [{"type": 17, "components": blocks}]
