"""Buttons and selects. All that one means is in its id, so it needs no memory and outlives any restart."""

import re
from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Self, cast

import discord
from discord import ui

from bot.ui import limits

if TYPE_CHECKING:
    from bot.client import Interaction

_FIELDS = r":(?P<action>[a-z-]+):(?P<table>[0-9]+):(?P<revision>[0-9]+):(?P<slot>[0-9]+):(?P<word>.*)"


class Signal(NamedTuple):
    """What a control tells the bot."""

    action: str
    table: int = 0
    revision: int = 0
    word: str = ""
    picked: tuple[str, ...] = ()

    def custom_id(self, kind: str, slot: int) -> str:
        """`slot` only keeps ids apart within a message. It is never read."""
        text = f"{kind}:{self.action}:{self.table}:{self.revision}:{slot}:{self.word}"
        if limits.length(text) > limits.CUSTOM_ID:
            raise ValueError(f"a control cannot carry {text!r}")
        return text


Handler = Callable[["Interaction", Signal], Awaitable[None]]
ACTIONS: dict[str, Handler] = {}


class Button(NamedTuple):
    label: str
    signal: Signal
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False


class Entry(NamedTuple):
    label: str
    word: str
    detail: str = ""
    chosen: bool = False


def _signal(match: re.Match[str], picked: Sequence[str] = ()) -> Signal:
    return Signal(match["action"], int(match["table"]), int(match["revision"]), match["word"], tuple(picked))


async def _dispatch(interaction: discord.Interaction, signal: Signal) -> None:
    await ACTIONS.get(signal.action, ACTIONS["unknown"])(cast("Interaction", interaction), signal)


class ButtonControl(ui.DynamicItem[ui.Button[Any]], template="b" + _FIELDS):
    @classmethod
    def of(cls, button: Button, slot: int) -> Self:
        label, custom_id = limits.clip(button.label, limits.BUTTON_LABEL), button.signal.custom_id("b", slot)
        return cls(ui.Button(label=label, style=button.style, disabled=button.disabled, custom_id=custom_id))

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str]) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        await _dispatch(interaction, _signal(cast(re.Match[str], self.template.fullmatch(self.custom_id))))


class SelectControl(ui.DynamicItem[ui.Select[Any]], template="s" + _FIELDS):
    @classmethod
    def of(cls, title: str, signal: Signal, entries: Sequence[Entry], least: int, most: int, slot: int) -> Self:
        # The prefix keeps twin entries apart, and makes a choice differ from the same one a move earlier.
        options = [
            discord.SelectOption(
                label=limits.clip(entry.label, limits.OPTION_TEXT),
                value=f"{signal.revision}.{place}:{entry.word}",
                description=limits.clip(entry.detail, limits.OPTION_TEXT) or None,
                default=entry.chosen,
            )
            for place, entry in enumerate(entries)
        ]
        custom_id, placeholder = signal.custom_id("s", slot), limits.clip(title, limits.PLACEHOLDER)
        return cls(
            ui.Select(custom_id=custom_id, placeholder=placeholder, options=options, min_values=least, max_values=most)
        )

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str]) -> Self:
        return cls(ui.Select(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        picked = [value.partition(":")[2] for value in self.item.values]
        await _dispatch(interaction, _signal(cast(re.Match[str], self.template.fullmatch(self.custom_id)), picked))
