"""Text files as people save them."""

import codecs


def text_encoding(data: bytes) -> str:
    """Notepad saves UTF-16, or UTF-8 with a byte-order mark."""
    return "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
