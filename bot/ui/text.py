"""Plain text to Discord's markup. All text from games, tables and people is plain, and passes through here."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from itertools import groupby
from types import SimpleNamespace
from typing import cast

import discord

from engine import Event
from engine.events import named
from tables.table import Table

_MARKUP = re.compile(r"[\\*_~`|\[\]]")
_LINE_MARKUP = re.compile(r"^(\s*)([#>-]|\+(?=\s)|\d+(?=[.)]\s))", re.MULTILINE)
# Mentions, timestamps, custom emoji, links and invites have no escape, so an invisible space breaks them.
_LIVE = re.compile(r"@|<|:(?=//)|\.(?=\w{2,}/)")
_LEFTWARD = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]+"
_LEFTWARD_WORDS = re.compile(f"{_LEFTWARD}(?:[ \u200c\u200d]{_LEFTWARD})*")
_UNSEEN = ("Cc", "Cf", "Cs")
_KEPT = "\n\u200c\u200d"


def _printable(text: str) -> str:
    """Without control characters, or the marks that turn the rest of a line round."""
    return "".join(letter for letter in text if unicodedata.category(letter) not in _UNSEEN or letter in _KEPT)


def one_line(name: str) -> str:
    return " ".join(_printable(" ".join(name.split())).split())


def plain(text: str) -> str:
    """Shows as written: it cannot ping, format or link."""
    text = _MARKUP.sub(r"\\\g<0>", _printable(text))
    text = _LINE_MARKUP.sub(lambda found: found[1] + (found[2] + "\\" if found[2].isdigit() else "\\" + found[2]), text)
    # Without a left-to-right mark, a Hebrew or Arabic name changes places with the score or name after it.
    text = _LEFTWARD_WORDS.sub("\\g<0>\u200e", text)
    # A line must not break at an arrow, between what was and what is.
    return _LIVE.sub("\\g<0>\u200b", text).replace(" → ", "\u00a0→\u00a0")


def snowflake(number: int) -> discord.Object:
    """Discord's schema asks for ids as strings, and discord.py sends some just as it is given them."""
    return cast(discord.Object, SimpleNamespace(id=str(number)))


def pinging(users: Iterable[int]) -> discord.AllowedMentions:
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=[*map(snowflake, users)])


def bold(text: str) -> str:
    return f"**{plain(text)}**"


def code(text: str) -> str:
    """Nothing is live between backticks, but a backtick has no escape there."""
    return plain(text) if "`" in text else f"`{one_line(text)}`"


def story(events: Iterable[Event], names: Sequence[str]) -> list[str]:
    """Events as lines, with each run about one player gathered under that player's name."""
    lines = []
    for (seat, heading), run in groupby(events, lambda event: (event.seat, event.heading)):
        texts = [plain(named(event.text, names)) for event in run]
        if heading:
            lines += [f"### {text}" for text in texts]
        elif seat is None:
            lines += texts
        elif len(texts) == 1 and texts[0][:1].islower():
            lines.append(f"{bold(names[seat])} {texts[0]}")
        else:
            lines += [bold(names[seat]), *(f"• {text[:1].upper()}{text[1:]}" for text in texts)]
    return lines


def moment(when: float, style: str = "F") -> str:
    """Discord shows it in each reader's own time zone."""
    return f"<t:{int(when)}:{style}>"


def table_link(table: Table) -> str:
    row = table.row
    channel = row.lobby_channel_id if row.needs_thread else row.channel_id
    return f"[{plain(table.title)}](https://discord.com/channels/{row.guild_id or '@me'}/{channel})"
