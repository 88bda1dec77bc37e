"""Mistakes in `.env` that its reader would pass over in silence. No message quotes the file: it holds the token."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from pathlib import Path

from tables.parsing.encoding import text_encoding

ENV_FILE = Path(".env")
_LINE = re.compile(r"(?:export\s+)?(\w+)\s*=\s*(.*)")
_QUOTED = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')\s*(?:#.*)?""")
_TOKEN_NAMES = ("TOKEN", "BOT_TOKEN", "DISCORD_BOT_TOKEN")


class BadEnvFile(Exception):
    """The message follows the file's name."""


def _value(typed: str) -> str:
    if typed.startswith(("“", "”", "‘", "’")):
        raise BadEnvFile("has curly quotes. Take them out")
    if not typed.startswith(("'", '"')):
        return typed
    if not (quoted := _QUOTED.fullmatch(typed)):
        raise BadEnvFile("has a quote that is not closed, or words after it")
    if typed.startswith('"') and re.search(r"\\[abfnrtv]", quoted[1]):
        raise BadEnvFile("has a backslash inside double quotes, which changes the next letter. Take the quotes out")
    return quoted[1][1:-1]


def _check_lines(text: str, settings: Collection[str]) -> None:
    values: dict[str, str] = {}
    strays: dict[str, int] = {}
    for number, line in enumerate(map(str.strip, re.split(r"\r\n|\r|\n", text)), 1):
        if not line or line.startswith("#"):
            continue
        try:
            if not (parts := _LINE.fullmatch(line)):
                raise BadEnvFile("is not NAME=value, as in DISCORD_TOKEN=the-token")
            name, value = parts[1].upper(), _value(parts[2])
            if name in settings and values.get(name) not in (None, "", value):
                raise BadEnvFile(f"sets {name} a second time. Keep one of the two lines")
        except BadEnvFile as fault:
            raise BadEnvFile(f"line {number} {fault}") from None
        values[name] = value
        if value and name not in settings:
            meant = ["DISCORD_TOKEN"] if name in _TOKEN_NAMES else get_close_matches(name, settings, 1, 0.88)
            strays |= dict.fromkeys(meant, number)
    for name, number in strays.items():
        if not values.get(name):
            raise BadEnvFile(f"line {number} names no setting. Did you mean {name}?")


def check_env_file(settings: Collection[str]) -> str:
    """Gives its encoding."""
    if not ENV_FILE.is_file():
        if (saved := ENV_FILE.with_name(".env.txt")).is_file():
            raise BadEnvFile(f"is missing, but there is a {saved}. Rename it to .env")
        return "utf-8"
    data = ENV_FILE.read_bytes()
    encoding = text_encoding(data)
    if b"\0" in data and encoding != "utf-16":
        encoding = "utf-16-be" if data.startswith(b"\0") else "utf-16-le"
    if "\0" in (text := data.decode(encoding)):
        raise UnicodeError
    _check_lines(text, settings)
    return encoding
