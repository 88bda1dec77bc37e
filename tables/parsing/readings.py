"""What the readers of typed times share: tidy text, and the question to ask when it could mean several things."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from engine.notation import unquoted
from engine.wording import listed, quoted
from tables.refusals import Refused

LONGEST_TIME = 100
_MOST_READINGS = 12


class Reading(NamedTuple):
    label: str
    text: str
    """Typed in place of the unclear words, this means the reading and nothing else."""


class Unclear(Refused):
    """The text was not read, but it is likely to mean one of these readings."""

    def __init__(self, option: str, typed: str, readings: Sequence[Reading], question: str = "") -> None:
        self.option = option
        """This is the kind of thing that was typed: "until", "date", "pace", "quiet", "digest" or "zone"."""
        self.readings = list(readings[:_MOST_READINGS])
        labels = listed((reading.label for reading in self.readings), "or")
        super().__init__(question or f"Does {quoted(typed)} mean {labels}?")


def tidy(text: str) -> str:
    """Return the text in lower case, with plain dashes and fractions, and with commas only inside numbers."""
    if len(text) > LONGEST_TIME:
        raise Refused(f"{quoted(text)} is too long to be a time.")
    # Without the space, 1½ would be normalised to 11/2.
    text = re.sub(r"([¼-¾⅐-⅞])", r" \1", text)
    text = unicodedata.normalize("NFKC", unquoted(text)).casefold().replace("\N{FRACTION SLASH}", "/")
    text = re.sub(r"[‐‑‒–—−]", "-", text)
    text = re.sub(r",(?!\d)|(?<!\d),", " ", text)
    return unquoted(text)
