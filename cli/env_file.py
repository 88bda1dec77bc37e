"""Mistakes in `.env` that python-dotenv would pass over in silence. No message quotes the file: it holds the token."""

import re
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from io import StringIO
from pathlib import Path
from typing import NamedTuple

from dotenv.parser import Binding, parse_stream

from tables.parsing.encoding import text_encoding

ENV_FILE = Path(".env")
_QUOTES = ("'", '"')
_CURLY_QUOTES = ("“", "”", "‘", "’")
_ESCAPE_IN_DOUBLE_QUOTES = re.compile(r'"(\\.|[^"\\])*\\{1,2}[abfnrtv]')
_OTHER_NAMES_FOR_THE_TOKEN = ("TOKEN", "BOT_TOKEN", "DISCORD_BOT_TOKEN")
_NEAR_SPELLING = 0.88


class BadEnvFile(Exception):
    """The file has a mistake. The message is worded to follow the file's name."""


class _Assignment(NamedTuple):
    line: int
    name: str
    value: str
    typed: str
    """This is all that follows the "=", with its quotes and its comment."""

    @property
    def is_blank(self) -> bool:
        return not self.value and not self.typed.startswith("#")

    def repeats(self, earlier: "_Assignment") -> bool:
        return self.value == earlier.value or self.typed.strip("'\"") == earlier.typed.strip("'\"")


def check_env_file(settings: Collection[str]) -> str:
    """Raise `BadEnvFile` at the first mistake, or return the file's encoding."""
    if not ENV_FILE.is_file():
        misnamed = ENV_FILE.with_name(".env.txt")
        if misnamed.is_file():
            raise BadEnvFile(f"is missing, but there is a {misnamed}. Rename it to .env.")
        return "utf-8"
    data = ENV_FILE.read_bytes()
    encoding = text_encoding(data)
    # The first release read UTF-16 with no byte-order mark even if it began with a letter that is not Latin.
    if encoding == "utf-8" and b"\0" in data:
        encoding = "utf-16-le"
    text = ENV_FILE.read_text(encoding)
    if "\0" in text:
        raise UnicodeError
    assignments = list(_read_assignments(text))
    _check_repeats(assignments, settings)
    _check_spelling(assignments, settings)
    return encoding


def _read_assignments(text: str) -> Iterator[_Assignment]:
    for binding in parse_stream(StringIO(text)):
        line = _line_number(binding)
        if mistake := _mistake_in(binding):
            raise BadEnvFile(f"line {line} {mistake}")
        if binding.key:
            yield _Assignment(line, binding.key.upper(), binding.value or "", _typed_value(binding))


def _line_number(binding: Binding) -> int:
    """Skip the blank lines above an assignment, which the parser counts as part of it."""
    text = binding.original.string
    blanks = text.removesuffix(text.lstrip())
    return binding.original.line + blanks.count("\n")


def _typed_value(binding: Binding) -> str:
    """Return all that follows the "=", with its quotes and its comment."""
    return binding.original.string.partition("=")[2].strip()


def _mistake_in(binding: Binding) -> str | None:
    is_comment_or_blank = binding.key is None and not binding.error
    # The parser skips "export =x", which names no setting.
    names_nothing = binding.original.string.partition("=")[0].strip() == "export" and "=" in binding.original.string
    if is_comment_or_blank or names_nothing:
        return None
    typed_value = _typed_value(binding)
    # A quote that is left open runs on to the next one, and swallows the lines between.
    if typed_value.startswith(_QUOTES) and (binding.error or "\n" in typed_value):
        return "has a quote that is not closed, or words after it."
    if binding.key is None or binding.value is None or not re.fullmatch(r"\w+", binding.key):
        return "is not NAME=value, as in DISCORD_TOKEN=the-token."
    if typed_value.startswith(_CURLY_QUOTES):
        return "has curly quotes. Take them out."
    # The parser reads "C:\new" as "C:", a line break and "ew".
    if _ESCAPE_IN_DOUBLE_QUOTES.match(typed_value):
        return "has a backslash inside double quotes, which changes the next letter. Take the quotes out."
    return None


def _check_repeats(assignments: list[_Assignment], settings: Collection[str]) -> None:
    latest: dict[str, _Assignment] = {}
    for assignment in assignments:
        name = assignment.name
        earlier = latest.get(name)
        if name in settings and earlier and earlier.value and not assignment.repeats(earlier):
            raise BadEnvFile(f"line {assignment.line} sets {name} a second time. Keep one of the two lines.")
        latest[name] = assignment


def _check_spelling(assignments: list[_Assignment], settings: Collection[str]) -> None:
    """Refuse a name that looks like a setting which is missing or blank. Any other may belong to another program."""
    given = {assignment.name for assignment in assignments if not assignment.is_blank}
    for line, name, value, _ in assignments:
        if not value or name in settings:
            continue
        meant = _setting_meant_by(name, settings)
        if meant and meant not in given:
            raise BadEnvFile(f"line {line} names no setting. Did you mean {meant}?")


def _setting_meant_by(name: str, settings: Collection[str]) -> str | None:
    if name in _OTHER_NAMES_FOR_THE_TOKEN:
        return "DISCORD_TOKEN"
    matches = get_close_matches(name, settings, n=1, cutoff=_NEAR_SPELLING)
    return matches[0] if matches else None
