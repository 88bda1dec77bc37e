"""Discord turns a whole typed line such as "/play move: done" into a command. The page sends it as chat, so we do."""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import discord
import simcord

Command = dict[str, Any]
_TYPE = discord.AppCommandOptionType


def _leaves(commands: list[Command]) -> dict[str, list[Command]]:
    """Each command's whole name, with its options."""
    found: dict[str, list[Command]] = {}
    for command in commands:
        parts = [option for option in command["options"] if option["type"] == _TYPE.subcommand.value]
        found |= {f"{command['name']} {part['name']}": part["options"] for part in parts} or {
            command["name"]: command["options"]
        }
    return found


def _value(option: Command, text: str, players: tuple[Any, ...]) -> object:
    if choices := option.get("choices"):
        return next((one["value"] for one in choices if text.lower() in (one["name"].lower(), one["value"])), text)
    if option["type"] == _TYPE.integer.value and text.isdecimal():
        return int(text)
    if option["type"] == _TYPE.boolean.value:
        return text.lower() in ("true", "yes", "on")
    if option["type"] == _TYPE.user.value:
        return next((player for player in players if player.name.lower() == text.lstrip("@").lower()), text)
    return text


def read_line(line: str, commands: list[Command], players: tuple[Any, ...]) -> tuple[str, dict[str, object]] | None:
    """Text before any option's name goes to the first option. A required choice that is left out is the first."""
    leaves = _leaves(commands)
    if not (name := next((name for name in leaves if f"{line.lower()} ".startswith(f"/{name} ")), None)):
        return None
    options = {option["name"]: option for option in leaves[name]}
    bare, *pieces = re.split(rf"\b({'|'.join(options) or '$^'})\s*:", line[len(name) + 1 :])
    typed = dict(zip(options, [bare], strict=False)) | dict(zip(pieces[::2], pieces[1::2], strict=True))
    needed = {key: one["choices"][0]["value"] for key, one in options.items() if one["required"] and one.get("choices")}
    return name, needed | {
        key: _value(options[key], text.strip(), players) for key, text in typed.items() if text.strip()
    }


async def run_typed_command(page: simcord.Preview, commands: Callable[[], list[Command]]) -> bool:
    """If the thread's last message is one. A line that fits no command stays as chat."""
    message = page.channel.last_message
    player = next((one for one in page.viewers if message and one.id == message.author.id), None)
    if not (message and player and (command := read_line(message.content, commands(), page.viewers))):
        return False
    await player.delete(message)
    with suppress(simcord.OptionError):
        await player.slash(page.channel, command[0], **command[1])
        return True
    await player.send(page.channel, f"(Not sent: an option does not fit.) {message.content}")
    return True
