"""Discord's objects, with the fields that discord.py reads."""

from collections.abc import Iterable, Iterator
from typing import Any

from discord import (
    AppCommandOptionType,
    AppCommandType,
    ButtonStyle,
    ChannelType,
    ComponentType,
    InteractionType,
    Permissions,
)

Json = dict[str, Any]
APPLICATION = 900
TOKEN = "made.up.token"
_WHEN = "2026-01-01T00:00:00+00:00"
_ALL_PERMISSIONS = str(Permissions.all().value)
COMPONENTS_V2 = 1 << 15


def user(number: int) -> Json:
    return {"id": str(number), "username": f"player{number}", "discriminator": "0", "avatar": None, "global_name": None}


def member(number: int) -> Json:
    return {"user": user(number), "roles": [], "joined_at": _WHEN, "flags": 0, "permissions": "0"}


def application() -> Json:
    return {
        "id": str(APPLICATION),
        "name": "Ward Rounds",
        "description": "",
        "icon": None,
        "verify_key": "",
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(1),
        "flags": 0,
    }


def channel(guild_id: int, number: int, archived: bool = False) -> Json:
    """Return a channel. A server's one text channel has the server's id. Any other is a thread of it."""
    common = {"id": str(number), "guild_id": str(guild_id), "name": "games"}
    if number == guild_id:
        return common | {"type": ChannelType.text.value, "position": 0, "permission_overwrites": []}
    metadata = {"archived": archived, "auto_archive_duration": 10080, "archive_timestamp": _WHEN, "locked": False}
    return common | {
        "type": ChannelType.public_thread.value,
        "parent_id": str(guild_id),
        "owner_id": str(APPLICATION),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": metadata,
    }


def guild(number: int, threads: Iterable[int]) -> Json:
    return {
        "id": str(number),
        "name": "A server",
        "unavailable": False,
        "member_count": 5,
        "roles": [
            {
                "id": str(number),
                "name": "@everyone",
                "permissions": _ALL_PERMISSIONS,
                "position": 0,
                "colors": {"primary_color": 0},
            }
        ],
        "members": [member(APPLICATION)],
        "channels": [channel(number, number)],
        "threads": [channel(number, thread) for thread in threads],
    }


def message(number: int, channel_id: int, components: list[Json]) -> Json:
    return {
        "id": str(number),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(APPLICATION),
        "content": "",
        "mentions": [],
        "mention_roles": [],
        "attachments": [],
        "embeds": [],
        "timestamp": _WHEN,
        "edited_timestamp": None,
        "flags": COMPONENTS_V2,
        "components": components,
    }


def command(name: str, *options: Json) -> Json:
    return {"id": "1", "type": AppCommandType.chat_input.value, "name": name, "options": list(options)}


def slash(name: str, /, **values: str | int) -> Json:
    """Return a command such as "game new", with options that are strings or integers."""
    options: list[Json] = []
    for key, value in values.items():
        kind = AppCommandOptionType.string if isinstance(value, str) else AppCommandOptionType.integer
        options.append({"name": key, "type": kind.value, "value": value})
    group, _, subcommand = name.partition(" ")
    if subcommand:
        options = [{"name": subcommand, "type": AppCommandOptionType.subcommand.value, "options": options}]
    return command(group, *options)


def with_file(name: str, url: str, size: int) -> Json:
    """Return a subcommand whose one option is `file`."""
    data = slash(name)
    data["options"][0]["options"].append({"name": "file", "type": AppCommandOptionType.attachment.value, "value": "1"})
    attachment = {"id": "1", "filename": "upload", "size": size, "url": url, "proxy_url": url}
    return data | {"resolved": {"attachments": {"1": attachment}}}


def with_person(data: Json, option: str, number: int) -> Json:
    """Add an option that names a member to a subcommand."""
    data["options"][0]["options"].append(
        {"name": option, "type": AppCommandOptionType.user.value, "value": str(number)}
    )
    return data | {"resolved": {"users": {str(number): user(number)}, "members": {str(number): member(number)}}}


def button_press(custom_id: str) -> Json:
    return {"component_type": ComponentType.button.value, "custom_id": custom_id}


def interaction(number: int, guild_id: int, channel_id: int, user_id: int, data: Json) -> Json:
    kind = InteractionType.component if "custom_id" in data else InteractionType.application_command
    if any(option.get("focused") for option in data.get("options", ())):
        kind = InteractionType.autocomplete
    return {
        "id": str(number),
        "token": str(number),
        "type": kind.value,
        "version": 1,
        "application_id": str(APPLICATION),
        "attachment_size_limit": 10 << 20,
        "app_permissions": _ALL_PERMISSIONS,
        "guild_id": str(guild_id),
        "channel": channel(guild_id, channel_id),
        "member": member(user_id),
        "data": data,
    }


def walk(components: Iterable[Json]) -> Iterator[Json]:
    for component in components:
        yield component
        yield from walk(component.get("components", ()))


def has_picture(components: Iterable[Json]) -> bool:
    return any(part["type"] == ComponentType.media_gallery.value for part in walk(components))


def text_of(components: Iterable[Json]) -> str:
    return "\n".join(component["content"] for component in walk(components) if "content" in component)


def panel_with(custom_id: str) -> list[Json]:
    """Return a panel of the usual size, since Discord sends the whole message with each click."""
    text = {"type": ComponentType.text_display.value, "content": "words " * 60}
    buttons = _row(_button(custom_id), _button("x"), _button("y"))
    blocks = [text, _row(_menu("menu0")), _row(_menu("menu1")), buttons]
    return [{"type": ComponentType.container.value, "components": blocks}]


def _row(*controls: Json) -> Json:
    return {"type": ComponentType.action_row.value, "components": list(controls)}


def _menu(custom_id: str) -> Json:
    options = [
        {"label": f"Choice {number}", "value": str(number), "description": "What it costs and does"}
        for number in range(10)
    ]
    return {"type": ComponentType.select.value, "custom_id": custom_id, "options": options}


def _button(custom_id: str) -> Json:
    style = ButtonStyle.secondary.value
    return {"type": ComponentType.button.value, "style": style, "label": "A button", "custom_id": custom_id}
