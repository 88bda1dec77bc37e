"""Keeping the token out of what is printed."""

import sys
from typing import Any, TextIO


def without(token: str, text: str) -> str:
    return text.replace(token, "[token]") if token else text


class _Censored:
    def __init__(self, stream: TextIO, token: str) -> None:
        self._stream, self._token = stream, token

    def write(self, text: str) -> int:
        self._stream.write(without(self._token, text))
        return len(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def hide_on_stderr(token: str) -> None:
    """At the stream and not in a log filter, since crashes and warnings reach the host's log too."""
    sys.stderr = _Censored(sys.stderr, token)
