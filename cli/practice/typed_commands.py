"""Whole typed lines such as "/play move: done". Discord runs them as commands, but the page sends them as chat."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import simcord
from discord import AppCommandOptionType

from cli.slash_commands import Command, by_full_name

Option = dict[str, Any]
"""One of a command's options, as Discord's JSON."""


class Invocation(NamedTuple):
    name: str
    values: dict[str, object]


async def run_typed_command(page: simcord.Preview, commands: Callable[[], list[Command]]) -> bool:
    """Run the thread's last message if it is a player's command, and return whether it was one."""
    message = page.channel.last_message
    if message is None:
        return False
    author = next((player for player in page.viewers if player.id == message.author.id), None)
    if author is None:
        return False
    invocation = read_line(message.content, commands(), page.viewers)
    if invocation is None:
        return False
    await author.delete(message)
    try:
        await author.slash(page.channel, invocation.name, **invocation.values)
    except simcord.OptionError:
        await author.send(page.channel, f"(Not sent: an option does not fit.) {message.content}")
    return True


def read_line(line: str, commands: list[Command], players: Sequence[Any]) -> Invocation | None:
    """Return the command that the line spells, or None if it is chat."""
    for name, command in by_full_name(commands).items():
        prefix = f"/{name}"
        if line.lower() == prefix or line.lower().startswith(f"{prefix} "):
            return Invocation(name, _read_values(line[len(prefix) :], command["options"], players))
    return None


def _read_values(text: str, options: list[Option], players: Sequence[Any]) -> dict[str, object]:
    """Return the values by option. A required choice that is left out takes its first entry."""
    typed = _split_by_option(text, [option["name"] for option in options])
    values = {}
    for option in options:
        name = option["name"]
        if words := typed.get(name, "").strip():
            values[name] = _convert(option, words, players)
        elif option["required"] and option.get("choices"):
            values[name] = option["choices"][0]["value"]
    return values


def _split_by_option(text: str, names: list[str]) -> dict[str, str]:
    """Return the text that follows each "name:". Text before any name goes to the first option."""
    if not names:
        return {}
    unnamed, *pieces = re.split(rf"\b({'|'.join(names)})\s*:", text)
    named = dict(zip(pieces[::2], pieces[1::2], strict=True))
    return {names[0]: unnamed} | named


def _convert(option: Option, text: str, players: Sequence[Any]) -> object:
    """Return the value that Discord would send, or the text itself if it fits none."""
    kind = AppCommandOptionType(option["type"])
    if option.get("choices"):
        for choice in option["choices"]:
            if text.lower() in (choice["name"].lower(), choice["value"]):
                return choice["value"]
    elif kind is AppCommandOptionType.integer and text.isdecimal():
        return int(text)
    elif kind is AppCommandOptionType.boolean:
        return text.lower() in ("true", "yes", "on")
    elif kind is AppCommandOptionType.user:
        for player in players:
            if player.name.lower() == text.lstrip("@").lower():
                return player
    return text
