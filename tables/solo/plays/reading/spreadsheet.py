"""CSV files: those that BoardGameGeek's exporters write, and our own export."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from tables.parsing.formulas import unescape_formula
from tables.refusals import Refused
from tables.solo.plays.editions import bare, expansion_names, identify
from tables.solo.plays.reading.found import MOST_IN_A_FILE, FoundPlay, PlayFile, is_blank, whole_number, yes_or_no
from tables.solo.plays.reading.geek import geek_key, geek_player, match_names_to_users, take_comments

_SEPARATORS = ",;\t|"
_LINES_BEFORE_THE_HEADER = 50
_MOST_COLUMNS = 1000
_MOST_LINES = 15 * MOST_IN_A_FILE
_HEADINGS = {
    "date": ("date", "playdate", "dateplayed"),
    "game": ("game", "gamename", "objectname", "item"),
    "game id": ("gameid", "bggid", "objectid"),
    "play id": ("playid",),
    "quantity": ("quantity",),
    "incomplete": ("incomplete",),
    "no win stats": ("nowinstats",),
    "comments": ("comments", "comment"),
    "note": ("note", "notes"),
    "score": ("score", "myscore"),
    "result": ("result", "win", "won"),
    "players": ("players",),
    "expansions": ("expansions",),
    "goal": ("goal",),
    "goal met": ("goalmet",),
    "marked": ("marked",),
    "key": ("key",),
}
_COLUMN_NAMED = {heading: column for column, headings in _HEADINGS.items() for heading in headings}
_PLAYER_PARTS = ("username", "name", "score", "win")
_PLAYER_HEADING = re.compile(rf"player(\d+)({'|'.join(_PLAYER_PARTS)})")
_EXPORTED_KEY = re.compile(r"(?:own|bgg|bgstats|row):.+", re.I)


class _Header(NamedTuple):
    line: int
    separator: str
    headings: list[str]
    columns: dict[str, int]
    players: list[dict[str, int]]


def read_spreadsheet(text: str) -> PlayFile:
    if max(text.count("\n"), text.count("\r")) > _MOST_LINES:
        raise Refused(f"That file holds too much: it has over {_MOST_LINES:,} lines.")
    header = _find_header(text)
    file = PlayFile("BoardGameGeek CSV" if header.players or "play id" in header.columns else "CSV")
    for line, cells in _rows(text, header):
        if any(cells) and not _repeats_header(cells, header):
            _read_row(cells, f"line {line}", header, file)
    match_names_to_users(file)
    return file


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline=None)


def _find_header(text: str) -> _Header:
    """The header is the first line that names a date and a game, whichever separator it takes to see them."""
    for number, line in enumerate(islice(_lines(text), _LINES_BEFORE_THE_HEADER), 1):
        if len(line) > csv.field_size_limit():
            continue
        for separator in _SEPARATORS:
            cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
            headings = [bare(cell) for cell in cells[:_MOST_COLUMNS]]
            named = {_COLUMN_NAMED.get(heading) for heading in headings}
            if "date" in named and named & {"game", "game id"}:
                return _header(number, separator, headings)
    raise Refused(
        "I found no plays in that file. I read BG Stats' JSON and .bgsplay, BoardGameGeek's XML, and CSV with a header "
        "that has the columns “date” and “game name”."
    )


def _header(line: int, separator: str, headings: list[str]) -> _Header:
    columns: dict[str, int] = {}
    players: dict[str, dict[str, int]] = {}
    for index, heading in enumerate(headings):
        if parts := _PLAYER_HEADING.fullmatch(heading):
            group, column = players.setdefault(parts[1], {}), parts[2]
        elif heading in _COLUMN_NAMED:
            group, column = columns, _COLUMN_NAMED[heading]
        else:
            continue
        if column in group:
            raise Refused(
                f"Line {line} has two columns for “{column}”: {group[column] + 1} and {index + 1}. Remove one."
            )
        group[column] = index
    return _Header(line, separator, headings, columns, list(players.values()))


def _rows(text: str, header: _Header) -> Iterator[tuple[int, list[str]]]:
    """Yield each row below the header, with the line that it begins on."""
    lines = islice(_lines(text), header.line, None)
    reader = csv.reader(lines, delimiter=header.separator, skipinitialspace=True, strict=True)
    line = header.line + 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = header.line + reader.line_num + 1
    except csv.Error as error:
        raise Refused(f"I cannot read the row on line {line}: {error}. Check its quotation marks.") from None


def _repeats_header(cells: list[str], header: _Header) -> bool:
    index = header.columns["date"]
    return index < len(cells) and bare(cells[index]) == header.headings[index]


def _picked(cells: list[str], columns: dict[str, int]) -> dict[str, str]:
    return {column: unescape_formula(cells[index]) for column, index in columns.items() if index < len(cells)}


def _read_row(cells: list[str], place: str, header: _Header, file: PlayFile) -> None:
    file.count_play()
    if any(cells[len(header.headings) :]):
        file.skip("more cells than the header has", place)
        return
    row = dict.fromkeys(_HEADINGS, "") | _picked(cells, header.columns)
    file.dates.add(row["date"])
    ours = identify(whole_number(row["game id"]), row["game"])
    if ours is None:
        file.skip_other_game(place, row["game"] or row["game id"])
        return
    if yes_or_no(row["incomplete"]):
        file.skip("marked as incomplete", place)
        return
    play = FoundPlay(
        place=place,
        key=row["key"] if _EXPORTED_KEY.fullmatch(row["key"]) else geek_key(row["play id"]),
        ours=ours,
        date=row["date"],
        quantity=row["quantity"],
        score=row["score"],
        won=row["result"],
        head_count=row["players"],
        counts_for_wins=not yes_or_no(row["no win stats"]),
        expansions=[] if is_blank(row["expansions"]) else expansion_names(ours.game, row["expansions"]),
        goal=row["goal"],
        goal_met=row["goal met"],
        marked=row["marked"],
    )
    take_comments(play, row["comments"])
    play.note = row["note"] or play.note
    for columns in header.players:
        player = _picked(cells, columns)
        username, name, score, won = ("" if is_blank(player.get(part, "")) else player[part] for part in _PLAYER_PARTS)
        if username or name or score:
            play.players.append(geek_player(username, name, score, won))
    file.plays.append(play)
