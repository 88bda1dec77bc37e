"""Whole typed lines such as "/play move: done", read as commands."""

import re
from collections.abc import Sequence
from typing import NamedTuple

import simcord
from discord import AppCommandOptionType

from bot.client import SentCommand
from cli.slash_commands import by_full_name

Option = SentCommand
Mentionable = simcord.MemberActor | simcord.ChannelHandle | simcord.RoleHandle

_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Invocation(NamedTuple):
    name: str
    values: dict[str, object]


def read_line(line: str, commands: list[SentCommand], mentionable: Sequence[Mentionable]) -> Invocation | None:
    """Return the command that the line spells, if any. `mentionable` has what it may name, such as players."""
    for name, command in by_full_name(commands).items():
        prefix = f"/{name}"
        if line.lower() == prefix or line.lower().startswith(f"{prefix} "):
            return Invocation(name, _read_values(line[len(prefix) :], command["options"], mentionable))
    return None


def _read_values(text: str, options: list[Option], mentionable: Sequence[Mentionable]) -> dict[str, object]:
    typed = split_by_option(text, [option["name"] for option in options])
    values = {}
    for option in options:
        name = option["name"]
        if words := typed.get(name, "").strip():
            values[name] = convert(option, words, mentionable)
    return values


def split_by_option(text: str, names: list[str]) -> dict[str, str]:
    """Return the text that follows each "name:", in typed order. Text before any name goes to the first option."""
    if not names:
        return {}
    unnamed, *pieces = re.split(rf"\b({'|'.join(names)})\s*:", text)
    named = dict(zip(pieces[::2], pieces[1::2], strict=True))
    if names[0] in named:
        return named
    return {names[0]: unnamed} | named


def convert(option: Option, text: str, mentionable: Sequence[Mentionable]) -> object:
    """Return the value that Discord would send, or the text itself if it fits none."""
    kind = AppCommandOptionType(option["type"])
    if option.get("choices"):
        for choice in option["choices"]:
            if text.lower() in (choice["name"].lower(), choice["value"]):
                return choice["value"]
    elif kind is AppCommandOptionType.integer and text.isdecimal():
        return int(text)
    elif kind is AppCommandOptionType.boolean:
        return _BOOLEANS.get(text.lower(), text)
    elif kind in (AppCommandOptionType.user, AppCommandOptionType.channel, AppCommandOptionType.role):
        for each in mentionable:
            if str(each.name).lower() == text.lstrip("@#").lower():
                return each
    return text
