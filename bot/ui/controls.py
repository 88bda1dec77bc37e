"""Buttons and selects. A control carries its whole meaning in its id, so it needs no memory and outlives a restart."""

import re
from collections.abc import Sequence
from typing import NamedTuple, NotRequired, TypedDict, cast

import discord
from discord import ComponentType

from bot.ui import limits
from bot.ui.blocks import Component

_BUTTON, _SELECT, _USER_SELECT = "b", "s", "u"
_CUSTOM_ID = re.compile(
    r"(?P<kind>[bsu]):(?P<action>[a-z-]+):(?P<table>[0-9]+):(?P<revision>[0-9]+):[0-9]+:(?P<word>.*)"
)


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


class _Click(TypedDict):
    custom_id: str
    values: NotRequired[list[str]]


def is_user_select(custom_id: str) -> bool:
    return custom_id.startswith(f"{_USER_SELECT}:")


def signal_of(interaction: discord.Interaction) -> Signal | None:
    """Read the signal in the id of the control that was used. Return None if it was no control of ours."""
    if interaction.type is not discord.InteractionType.component:
        return None
    data = cast(_Click, interaction.data)
    match = _CUSTOM_ID.fullmatch(data["custom_id"])
    if match is None:
        return None
    picked = data.get("values", [])
    if match["kind"] == _SELECT:
        picked = [value.partition(":")[2] for value in picked]
    return Signal(match["action"], int(match["table"]), int(match["revision"]), match["word"], tuple(picked))


def button_json(button: Button, slot: int) -> Component:
    return {
        "type": ComponentType.button.value,
        "style": button.style.value,
        "disabled": button.disabled,
        "label": limits.clip(button.label, limits.BUTTON_LABEL),
        "custom_id": button.signal.custom_id(_BUTTON, slot),
    }


def select_json(
    title: str, signal: Signal, entries: Sequence[SelectEntry], fewest: int, most: int, slot: int
) -> Component:
    options = []
    for index, entry in enumerate(entries):
        option: Component = {
            "label": limits.clip(entry.label, limits.OPTION_TEXT),
            # The prefix keeps twin entries apart, and makes a choice differ from the same one a move earlier.
            "value": f"{signal.revision}.{index}:{entry.word}",
            "default": entry.chosen,
        }
        if entry.detail:
            option["description"] = limits.clip(entry.detail, limits.OPTION_TEXT)
        options.append(option)
    select: Component = {
        "type": ComponentType.select.value,
        "custom_id": signal.custom_id(_SELECT, slot),
        "min_values": min(fewest, len(options)),
        "max_values": min(most, len(options)),
        "disabled": False,
        "required": True,
        "options": options,
    }
    if title:
        select["placeholder"] = limits.clip(title, limits.PLACEHOLDER)
    return select


def user_select_json(title: str, signal: Signal, most: int, slot: int) -> Component:
    """Return a select that Discord fills with the server's members."""
    return {
        "type": ComponentType.user_select.value,
        "custom_id": signal.custom_id(_USER_SELECT, slot),
        "min_values": 1,
        "max_values": most,
        "disabled": False,
        "required": False,
        "placeholder": title,
    }
