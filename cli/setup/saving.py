"""Putting settings in `.env`, with the rest of the file left as it is."""

import os
import re
import stat
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from dotenv import dotenv_values
from dotenv.parser import parse_stream

from cli.env_file import ENV_FILE, check_env_file
from cli.settings import CommandError, tidy_token

_OWNER_ONLY = stat.S_IRUSR | stat.S_IWUSR
_HEADING = "# The settings of Ward Rounds. Keep this file secret: whoever has the token controls the bot.\n"
_NEEDS_NO_QUOTES = re.compile(r"([\w@.+/:=-]+( [\w@.+/:=-]+)*)?")


def assignment(name: str, value: str) -> str:
    """Return the line that sets this. It has quotes only if it must, since Docker's --env-file leaves them in."""
    if not value.isprintable() or "${" in value:
        raise CommandError(f"{name} cannot hold a line break, a control character or ${{. Leave that out.")
    if _NEEDS_NO_QUOTES.fullmatch(value):
        return f"{name}={value}"
    escaped = value.replace("\\", "\\\\").replace("'", "\\'")
    return f"{name}='{escaped}'"


def _read() -> str:
    if not ENV_FILE.exists():
        return _HEADING
    try:
        return ENV_FILE.read_text(check_env_file(()))
    except OSError as error:
        raise CommandError(f"Cannot read {ENV_FILE.resolve()}: {error.strerror}.") from None


def reads_as(name: str, written: str, value: str) -> bool:
    """Say whether the bot takes what is written for this value. A token may have quotes, or "Bot " before it."""
    try:
        return value == (tidy_token(written) if name == "DISCORD_TOKEN" else written)
    except ValueError:
        return False


def unsaved(values: dict[str, str]) -> dict[str, str]:
    """Return those of the settings that the file does not hold yet."""
    saved = {name.upper(): value for name, value in dotenv_values(stream=StringIO(_read())).items()}
    return {name: value for name, value in values.items() if not reads_as(name, saved.get(name) or "", value)}


def _with_values(text: str, values: dict[str, str]) -> str:
    parts = []
    to_add = dict(values)
    for binding in parse_stream(StringIO(text)):
        part = binding.original.string
        name = (binding.key or "").upper()
        if name in values:
            blank_lines = part.removesuffix(part.lstrip())
            part = f"{blank_lines}{assignment(name, values[name])}\n"
            to_add.pop(name, None)
        parts.append(part)
    kept = "".join(parts)
    if kept and not kept.endswith("\n"):
        kept += "\n"
    return kept + "".join(f"{assignment(name, value)}\n" for name, value in to_add.items())


def save(values: dict[str, str]) -> None:
    """Store the settings whole or not at all, in a file that only its owner can read at any moment."""
    path = ENV_FILE.resolve()
    try:
        if not values:
            path.chmod(_OWNER_ONLY)
            return
        with TemporaryDirectory(prefix=".env-", dir=path.parent) as private_folder:
            draft = Path(private_folder, path.name)
            draft.touch(_OWNER_ONLY)
            draft.write_text(_with_values(_read(), values), "utf-8")
            os.replace(draft, path)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}. Run this as the user who owns it.") from None
