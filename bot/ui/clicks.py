"""Sparing discord.py the controls of the message that comes with each click, which it would turn into objects."""

from typing import TypedDict

import discord

from bot.ui.blocks import Component

_EVENT = "INTERACTION_CREATE"
_TOLD_BY_ITS_LABEL = "b:end:"
"""Release 0.1.0 gave two buttons this id, so their handler reads the message."""


class _Message(TypedDict):
    components: list[Component]


class _Event(TypedDict):
    """These are the fields that we use of an interaction. Only a click is sure to have them all."""

    type: int
    data: Component
    message: _Message


def leave_out_clicked_controls(client: discord.Client) -> None:
    """A control's id says all that a click means, so `interaction.message` is given no components."""
    parsers = client._connection.parsers
    parse = parsers[_EVENT]

    def parse_without_controls(event: _Event) -> None:
        is_click = event["type"] == discord.InteractionType.component.value
        if is_click and not event["data"]["custom_id"].startswith(_TOLD_BY_ITS_LABEL):
            event["message"]["components"] = []
        parse(event)

    parsers[_EVENT] = parse_without_controls
