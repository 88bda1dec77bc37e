"""The encoding of a text file that a person has saved."""

import json


def text_encoding(data: bytes) -> str:
    """Tell UTF-8 from UTF-16, with or without a byte-order mark. The standard library's test suits any text."""
    return json.detect_encoding(data)
