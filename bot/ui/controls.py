"""Buttons and selects. A control carries its whole meaning in its id, so it needs no memory and outlives a restart."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple, Self

import discord
from discord import ui

from bot.ui import limits

_BUTTON, _SELECT, _USER_SELECT = "b", "s", "u"
_FIELDS = r":(?P<action>[a-z-]+):(?P<table>[0-9]+):(?P<revision>[0-9]+):(?P<slot>[0-9]+):(?P<word>.*)"


class Signal(NamedTuple):
    """A signal is what a control tells the bot when it is used."""

    action: str
    """This names the handler. A name stays valid for good, since old messages keep their controls."""
    table: int = 0
    revision: int = 0
    word: str = ""
    """This is the action's argument, such as a move or a page number."""
    picked: tuple[str, ...] = ()
    """These are the words of the entries that were picked in a select, or the ids of the people."""

    def custom_id(self, kind: str, slot: int) -> str:
        """Return the control's id. The slot only keeps ids apart within a message, and is never read."""
        custom_id = self._id(kind, slot)
        if limits.length(custom_id) > limits.CUSTOM_ID:
            raise ValueError(f"a control cannot carry {custom_id!r}")
        return custom_id

    @property
    def fits_a_control(self) -> bool:
        return limits.length(self._id(_BUTTON, limits.COMPONENTS)) <= limits.CUSTOM_ID

    def _id(self, kind: str, slot: int) -> str:
        return f"{kind}:{self.action}:{self.table}:{self.revision}:{slot}:{self.word}"

    def with_word(self, word: str | int) -> "Signal":
        return self._replace(word=str(word))


class Button(NamedTuple):
    label: str
    signal: Signal
    style: discord.ButtonStyle = discord.ButtonStyle.secondary
    disabled: bool = False


class SelectEntry(NamedTuple):
    label: str
    word: str
    detail: str = ""
    chosen: bool = False


def is_user_select(custom_id: str) -> bool:
    return custom_id.startswith(f"{_USER_SELECT}:")


def _report_use(interaction: discord.Interaction, custom_id: str, picked: Sequence[str] = ()) -> None:
    """Read the signal in a control's id, and pass it to the client's `on_control`."""
    _kind, action, table, revision, _slot, word = custom_id.split(":", 5)
    interaction.client.dispatch("control", interaction, Signal(action, int(table), int(revision), word, tuple(picked)))


class ButtonItem(ui.DynamicItem[ui.Button[Any]], template=_BUTTON + _FIELDS):
    """This is a button as discord.py sends and receives it."""

    @classmethod
    def build(cls, button: Button, slot: int) -> Self:
        label = limits.clip(button.label, limits.BUTTON_LABEL)
        custom_id = button.signal.custom_id(_BUTTON, slot)
        return cls(ui.Button(label=label, style=button.style, disabled=button.disabled, custom_id=custom_id))

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str]) -> Self:
        return cls(ui.Button(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        _report_use(interaction, self.custom_id)


class SelectItem(ui.DynamicItem[ui.Select[Any]], template=_SELECT + _FIELDS):
    """This is a select as discord.py sends and receives it."""

    @classmethod
    def build(
        cls, title: str, signal: Signal, entries: Sequence[SelectEntry], fewest: int, most: int, slot: int
    ) -> Self:
        options = [
            discord.SelectOption(
                label=limits.clip(entry.label, limits.OPTION_TEXT),
                # The prefix keeps twin entries apart, and makes a choice differ from the same one a move earlier.
                value=f"{signal.revision}.{index}:{entry.word}",
                description=limits.clip(entry.detail, limits.OPTION_TEXT) or None,
                default=entry.chosen,
            )
            for index, entry in enumerate(entries)
        ]
        select: ui.Select[Any] = ui.Select(
            custom_id=signal.custom_id(_SELECT, slot),
            placeholder=limits.clip(title, limits.PLACEHOLDER),
            options=options,
            min_values=min(fewest, len(options)),
            max_values=min(most, len(options)),
        )
        return cls(select)

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str]) -> Self:
        return cls(ui.Select(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        words = [value.partition(":")[2] for value in self.item.values]
        _report_use(interaction, self.custom_id, words)


class UserSelectItem(ui.DynamicItem[ui.UserSelect[Any]], template=_USER_SELECT + _FIELDS):
    """This is a select that Discord fills with the server's members."""

    @classmethod
    def build(cls, title: str, signal: Signal, most: int, slot: int) -> Self:
        return cls(ui.UserSelect(custom_id=signal.custom_id(_USER_SELECT, slot), placeholder=title, max_values=most))

    @classmethod
    async def from_custom_id(cls, interaction: discord.Interaction, item: ui.Item[Any], match: re.Match[str]) -> Self:
        return cls(ui.UserSelect(custom_id=match[0]))

    async def callback(self, interaction: discord.Interaction) -> None:
        _report_use(interaction, self.custom_id, [str(user.id) for user in self.item.values])
