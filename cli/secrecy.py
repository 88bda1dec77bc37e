"""Keeping the token out of what is printed."""

import sys
from typing import TextIO


def redact(token: str, text: str) -> str:
    return text.replace(token, "[token]") if token else text


class _RedactingStream:
    def __init__(self, stream: TextIO, token: str) -> None:
        self._stream = stream
        self._token = token

    def write(self, text: str) -> int:
        self._stream.write(redact(self._token, text))
        return len(text)

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


def hide_on_stderr(token: str) -> None:
    """Redact the stream itself. A log filter would miss crashes and warnings, which reach the host's log too."""
    sys.stderr = _RedactingStream(sys.stderr, token)
