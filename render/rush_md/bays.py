"""A bay in a room, and how its chart's entries wrap into rows at each scale."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from render import palette
from render.art.piece import Piece
from render.lettering import width_of
from render.palette import Ink

GAP = 8
ROW_LIMITS = (1, 2, 3, 4)
_WIDEST_CHART = 760
_PADDING = 6


class Entry(NamedTuple):
    """One thing on a chart, such as two white pills."""

    piece: Piece | None
    words: str
    short: str
    """This stands in for the words in a crowded hospital."""
    is_label: bool = False
    """A label stays on one row with the entry after it."""
    shaded: bool = False
    """Shading shows which entries belong to the label, on whatever row they fall."""
    copies: int = 1
    """In a crowded hospital the piece is drawn this many times."""


class Heading(NamedTuple):
    words: str
    short: str
    ink: Ink
    icon: str = ""


class Bay(NamedTuple):
    """Somebody with their chart, or a room's free beds, which have none."""

    figure: Piece
    heading: Heading | None = None
    entries: tuple[Entry, ...] = ()
    tint: Ink = palette.SKY
    number: int = 0
    urgency: int = 0
    """The least urgent are left out of a hospital that is too full to draw."""
    marked_by: int | None = None
    is_news: bool = False
    free_beds: int = 0

    @property
    def free_words(self) -> str:
        return f"{self.free_beds} free"


class Scale(NamedTuple):
    text: int
    roomy: bool = True
    """A scale that is not roomy has small figures and short headings."""
    in_full: bool = True
    """Entries have their whole words."""

    @property
    def row(self) -> int:
        return self.text + (10 if self.roomy else 8)

    @property
    def wall(self) -> int:
        return self.text * 3 // 2 - (3 if self.roomy else 7)

    @property
    def figure(self) -> int:
        return self.text * 5 // 2 if self.roomy else 54

    @property
    def lowest_bay(self) -> int:
        return self.row * 11 // 4 if self.roomy else 2 * self.row + _PADDING

    def words(self, entry: Entry) -> str:
        return entry.words if self.in_full else entry.short

    def copies(self, entry: Entry) -> int:
        if entry.piece is None:
            return 0
        return 1 if self.in_full else entry.copies

    def title(self, heading: Heading) -> str:
        return heading.words if self.roomy else heading.short

    def heading_width(self, words: str, icon: str) -> int:
        width = width_of(words, self.text, True) + 4
        return width + self.text + 2 if icon else width

    def width_of(self, entry: Entry) -> int:
        width = width_of(self.words(entry), self.text, True)
        if width:
            width += self.text // 3
        return width + self.row * self.copies(entry)


_Rows = tuple[tuple[Entry, ...], ...]


class Chart(NamedTuple):
    """A bay's entries, wrapped into rows."""

    bay: Bay
    rows: _Rows
    width: int
    height: int


def _wrapped(widths: Sequence[int], room: int) -> list[list[int]]:
    """Return the indexes of the things in each row."""
    rows: list[list[int]] = []
    used = room
    for index, width in enumerate(widths):
        if used + width > room:
            rows.append([])
            used = 0
        rows[-1].append(index)
        used += width
    return rows


def _least_width(widths: Sequence[int], narrowest: int, most_rows: int) -> int:
    if most_rows == 1:
        return min(max(narrowest, sum(widths)), _WIDEST_CHART)
    if len(_wrapped(widths, narrowest)) <= most_rows:
        return narrowest
    wider = range(narrowest, _WIDEST_CHART)
    return narrowest + bisect_left(wider, True, key=lambda room: len(_wrapped(widths, room)) <= most_rows)


def _phrases(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Return the runs of entries between which a row may end."""
    phrases: list[list[Entry]] = []
    for entry in entries:
        if phrases and phrases[-1][-1].is_label:
            phrases[-1].append(entry)
        else:
            phrases.append([entry])
    return phrases


@lru_cache(maxsize=1024)
def _wrappings(heading: Heading, entries: tuple[Entry, ...], scale: Scale) -> tuple[tuple[_Rows, int], ...]:
    """Return the narrowest rows and their width, for each limit on the number of rows."""
    phrases = _phrases([entry for entry in entries if entry.piece or scale.words(entry)])
    widths = [sum(map(scale.width_of, phrase)) for phrase in phrases]
    heading_width = scale.heading_width(scale.title(heading), heading.icon)
    narrowest = min(max([heading_width, *widths]), _WIDEST_CHART)
    wrappings: list[tuple[_Rows, int]] = []
    for most_rows in ROW_LIMITS:
        if wrappings and wrappings[-1][1] == narrowest:
            wrappings.append(wrappings[-1])
            continue
        width = _least_width(widths, narrowest, most_rows)
        rows = tuple(tuple(entry for index in row for entry in phrases[index]) for row in _wrapped(widths, width))
        wrappings.append((rows, width))
    return tuple(wrappings)


@lru_cache(maxsize=1024)
def charts_of(bay: Bay, scale: Scale) -> tuple[Chart, ...]:
    """Return the narrowest chart for each limit on the number of rows. Its size includes the figure beside it."""
    if bay.heading is None:
        width = max(scale.figure * bay.free_beds, width_of(bay.free_words, scale.text, True) + 2 * GAP)
        return (Chart(bay, (), width, scale.lowest_bay),) * len(ROW_LIMITS)
    charts = []
    for rows, width in _wrappings(bay.heading, bay.entries, scale):
        height = max(scale.lowest_bay, (1 + len(rows)) * scale.row + _PADDING)
        charts.append(Chart(bay, rows, scale.figure + width + 2 * GAP, height))
    return tuple(charts)
