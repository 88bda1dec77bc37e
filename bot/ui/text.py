"""Turns plain text into Discord's markup. All text from games, tables and people is plain, and passes through here."""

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

_INLINE_MARKUP = re.compile(r"[\\*_~`|\[\]]")
_LINE_MARKUP = re.compile(r"^(?P<indent>\s*)(?P<opening>[#>-]|\+(?=\s)|\d+(?=[.)]\s))", re.MULTILINE)
_MENTION_OR_LINK = re.compile(r"@|<|:(?=//)|\.(?=\w{2,}/)")
_RIGHT_TO_LEFT_WORD = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]+"
_RIGHT_TO_LEFT_WORDS = re.compile(f"{_RIGHT_TO_LEFT_WORD}(?:[ \u200c\u200d]{_RIGHT_TO_LEFT_WORD})*")
_HARMLESS = re.compile(r"[A-Za-z][A-Za-z0-9 .,:;?!'()#$+·×−-]*")
"""Most of a panel's lines are only of these characters, which need no escape after a first letter."""
_WORD_FROM_ITS_FIRST_LETTER = re.compile(r"[^\W_]\S*")
_INVISIBLE_CATEGORIES = ("Cc", "Cf", "Cs")
_INVISIBLE_BUT_NEEDED = "\n\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def _printable(text: str) -> str:
    """Remove control characters, including those that reverse the rest of a line."""
    if text.isprintable():
        return text
    return "".join(
        character
        for character in text
        if unicodedata.category(character) not in _INVISIBLE_CATEGORIES or character in _INVISIBLE_BUT_NEEDED
    )


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def one_line(text: str) -> str:
    """Return the printable text on one line, with single spaces between its words."""
    # Tabs become spaces before they can be removed, and a removal may bring two spaces together.
    return _single_spaced(_printable(_single_spaced(text)))


def _escape_line_opening(match: re.Match[str]) -> str:
    indent, opening = match["indent"], match["opening"]
    if opening.isdigit():
        # In a numbered list, it is the dot or bracket after the number that takes the escape.
        return f"{indent}{opening}\\"
    return f"{indent}\\{opening}"


def plain(text: str) -> str:
    """Escape text so that it shows as written, and cannot ping, format or link."""
    if _HARMLESS.fullmatch(text):
        return text
    text = _INLINE_MARKUP.sub(lambda match: f"\\{match[0]}", _printable(text))
    text = _LINE_MARKUP.sub(_escape_line_opening, text)
    # Without this, a Hebrew or Arabic name changes places with the score or name after it.
    text = _RIGHT_TO_LEFT_WORDS.sub(lambda match: f"{match[0]}\N{LEFT-TO-RIGHT MARK}", text)
    # Mentions, timestamps, custom emoji, links and invites have no escape, so an invisible space breaks them.
    text = _MENTION_OR_LINK.sub(lambda match: f"{match[0]}\N{ZERO WIDTH SPACE}", text)
    # A line must not break at an arrow, between what was and what is.
    return text.replace(" → ", "\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}")


def bold(text: str) -> str:
    return f"**{plain(text)}**"


def code(text: str) -> str:
    """Put text between backticks, unless it holds a backtick, which cannot be escaped there."""
    if "`" in text:
        return plain(text)
    return f"`{one_line(text)}`"


def capitalized(text: str) -> str:
    """Capitalize the first letter and, unlike `str.capitalize`, leave the others alone."""
    return text[:1].upper() + text[1:]


def first_sentence(text: str) -> str:
    return text.partition(". ")[0].removesuffix(".") + "."


def count_words(text: str) -> int:
    """Count the runs between spaces that hold a letter or a digit."""
    return len(_WORD_FROM_ITS_FIRST_LETTER.findall(text))


def on_or_off(switch: bool) -> str:
    return "on" if switch else "off"


def story(events: Iterable[Event], names: Sequence[str]) -> list[str]:
    """Return events as lines, with each run about one player gathered under that player's name."""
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
            lines.append(bold(names[seat]))
            lines += [f"• {capitalized(text)}" for text in texts]
    return lines


def moment(when: float, style: str = "F") -> str:
    """Return a timestamp that Discord shows in each reader's own time zone."""
    return f"<t:{int(when)}:{style}>"


def channel_mentions(channel_ids: Iterable[int]) -> str:
    return " ".join(f"<#{channel_id}>" for channel_id in channel_ids)


def table_link(table: Table, label: str = "") -> str:
    """Return the table's title, or the label, as a link to its thread, or to its lobby until it has one."""
    row = table.row
    channel_id = row.lobby_channel_id if row.needs_thread else row.channel_id
    server = row.guild_id or "@me"
    return f"[{plain(label or table.title)}](https://discord.com/channels/{server}/{channel_id})"


def snowflake(discord_id: int) -> discord.Object:
    """Wrap an id as a string: Discord's schema asks for one, and discord.py sends some ids just as it gets them."""
    return cast(discord.Object, SimpleNamespace(id=str(discord_id)))


def pinging(user_ids: Iterable[int]) -> discord.AllowedMentions:
    """Allow a message to ping these users and nobody else."""
    users = [snowflake(user_id) for user_id in user_ids]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)
