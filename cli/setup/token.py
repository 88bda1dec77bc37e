"""Taking the token from a paste or a file. No message quotes what was given."""

import getpass
import re
import sys
from pathlib import Path

from cli.settings import CommandError, tidy_token
from tables.parsing.encoding import text_encoding

PROMPT = "Paste the token and press Enter. Nothing will show"
_MOST_BYTES = 4096
_LOOKALIKES = {
    r"\d{17,20}": "Application ID",
    r"[0-9a-f]{64}": "Public Key",
    r"[\w-]{32}": "Client Secret",
}
"""The portal shows these too, each with a button to copy it. Unlike a token, they have no dots."""


class NotAToken(CommandError):
    """What was given cannot be a token, so Discord was not asked."""


def token_in(pasted: str) -> str:
    """Return the token, which may come as a whole line of `.env`."""
    try:
        token = tidy_token(re.sub(r"(?i)^\s*(export\s+)?DISCORD_TOKEN\s*=", "", pasted))
    except ValueError as error:
        raise NotAToken(f"That is not a token. {error}.") from None
    if not token:
        raise NotAToken("The token is empty.")
    for pattern, name in _LOOKALIKES.items():
        if re.fullmatch(pattern, token):
            raise NotAToken(f"That looks like the {name}. The token is on the Bot page, under Reset Token.")
    return token


def read_token(file: Path) -> str:
    """Read the token from the file, or from standard input if that is "-"."""
    if file == Path("-") and sys.stdin.isatty():
        try:
            return token_in(getpass.getpass(f"{PROMPT}: "))
        except EOFError:
            return token_in("")
    try:
        if file == Path("-"):
            data = sys.stdin.buffer.read(_MOST_BYTES + 1)
        else:
            with file.expanduser().open("rb") as opened:
                data = opened.read(_MOST_BYTES + 1)
    except OSError as error:
        # The name is left out, because it may be the token itself, given by mistake.
        raise CommandError(f"Cannot read the file that --token-file names: {error.strerror}.") from None
    if len(data) > _MOST_BYTES:
        raise NotAToken(f"That is not a token. The file has over {_MOST_BYTES:,} bytes.")
    return token_in(data.decode(text_encoding(data), errors="replace"))
