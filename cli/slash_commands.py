"""`wardrounds commands`, which lists the slash commands as they are sent to Discord."""

import json
from pathlib import Path
from typing import Annotated

import typer
from discord import AppCommandOptionType

from bot.client import SentCommand
from bot.commands import make_bot


def by_full_name(sent: list[SentCommand]) -> dict[str, SentCommand]:
    """Return each command that can be typed, by a name such as "undo" or "game new"."""
    typeable = {}
    for command in sent:
        subcommands = [part for part in command["options"] if part["type"] == AppCommandOptionType.subcommand.value]
        for subcommand in subcommands:
            typeable[f"{command['name']} {subcommand['name']}"] = subcommand
        if not subcommands:
            typeable[command["name"]] = command
    return typeable


def commands(as_json: Annotated[bool, typer.Option("--json", help="Exactly as sent to Discord.")] = False) -> None:
    """List the slash commands."""
    sent = make_bot(Path()).tree.as_sent()
    if as_json:
        print(json.dumps(sent, indent=2))
        return
    for name, command in by_full_name(sent).items():
        print(f"/{name:<14} {command['description']}")
