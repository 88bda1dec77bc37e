"""Telling which kind of file a person has sent, by its content, and reading it within the limits."""

import re
import zlib
from io import BytesIO
from zipfile import BadZipFile, ZipFile

from tables.parsing.encoding import text_encoding
from tables.refusals import Refused
from tables.solo.plays.reading.bg_stats import read_bg_stats
from tables.solo.plays.reading.found import PlayFile
from tables.solo.plays.reading.geek_xml import read_geek_xml
from tables.solo.plays.reading.spreadsheet import read_spreadsheet

LARGEST_FILE = 30_000_000
_OPENING_BYTES = 4096
_ZIP = b"PK\x03\x04"
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_SAVE_AS_CSV = "Save it as “CSV UTF-8”, and send that."
_JSON = re.compile(r'\s*(?:\{|\[\s*[{\["\]])')
# A browser puts a sentence of its own above XML that is copied from it.
_XML = re.compile(r"\s*(?:This XML file does not appear[^<]*)?(?=<)")


def check_size(size: int) -> None:
    if size > LARGEST_FILE:
        raise Refused(f"That file is over {LARGEST_FILE // 1_000_000} MB, which is the limit. Send it in parts.")


def read_file(data: bytes) -> PlayFile:
    if data.startswith(_ZIP):
        data = _unzipped(data)
    check_size(len(data))
    if data.startswith((_ZIP, _OLD_WORKBOOK)):
        raise Refused(f"That is a spreadsheet's own kind of file. {_SAVE_AS_CSV}")
    if not data.strip():
        raise Refused("That file is empty.")
    opening = data[:_OPENING_BYTES].decode(text_encoding(data), errors="replace")
    if before_xml := _XML.match(opening):
        return read_geek_xml(_from_first_tag(data, before_xml[0]))
    if _JSON.match(opening):
        return read_bg_stats(_text(data))
    return read_spreadsheet(_text(data))


def _text(data: bytes) -> str:
    try:
        return data.decode(text_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Refused(
            f"Line {line} of that file is not UTF-8 text. If it is a log of plays, save it as UTF-8 "
            "(in Excel, as “CSV UTF-8”), and send it again."
        ) from None


def _from_first_tag(data: bytes, before: str) -> bytes:
    if text_encoding(data) == "utf-8":
        # XML names its own encoding, which the parser follows.
        return data.removeprefix(before.encode())
    # An editor that saves in another encoding leaves the declaration as it was.
    return re.sub(r"^<\?xml[^<>]*>", "", _text(data).removeprefix(before)).encode()


def _unzipped(data: bytes) -> bytes:
    try:
        with ZipFile(BytesIO(data)) as archive:
            names = [name for name in archive.namelist() if not name.endswith("/") and "__MACOSX" not in name]
            if len(names) != 1:
                raise Refused(f"That is a workbook, or an archive of several files. {_SAVE_AS_CSV}")
            with archive.open(names[0]) as file:
                return file.read(LARGEST_FILE + 1)
    except (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError):
        raise Refused("I cannot open that archive. Send the file itself.") from None
