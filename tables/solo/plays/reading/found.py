"""What a reader finds in a file, before it is known which player is the user and how the dates are meant."""

import re

from msgspec import Struct

from engine.wording import quoted
from tables.refusals import Refused
from tables.solo.plays.editions import Ours

MOST_IN_A_FILE = 100_000
_EXAMPLES = 3
_YES = ("1", "1.0", "1,0", "true", "yes", "y", "x", "w", "win", "won", "✓", "✔", "wahr", "vrai", "verdadero", "ja")
_NO = ("0", "0.0", "0,0", "false", "no", "n", "l", "loss", "lose", "lost", "falsch", "faux", "falso", "nein")
_BLANK = ("", "-", "n/a", "na", "#n/a", "null", "none", "nan")


class Tally(Struct):
    """This counts the plays that one thing is true of, and says where the first few are."""

    plays: int = 0
    examples: list[str] = []


def note_down(tallies: dict[str, Tally], reason: str, place: str = "", value: str = "") -> None:
    tally = tallies.setdefault(reason, Tally())
    tally.plays += 1
    example = f"{place} {quoted(value)}".strip() if value else place
    if example and example not in tally.examples and len(tally.examples) < _EXAMPLES:
        tally.examples.append(example)


class FoundPlayer(Struct, array_like=True):
    identity: str
    """This is the same wherever the file means the same person."""
    name: str
    score: str = ""
    won: str = ""


class FoundPlay(Struct, kw_only=True, omit_defaults=True):
    place: str
    """This says where in the file it is, such as "line 12"."""
    key: str = ""
    ours: Ours
    date: str
    quantity: str = ""
    players: list[FoundPlayer] = []
    score: str = ""
    """A file that names no players may have the user's score, result and number of players by themselves."""
    won: str = ""
    head_count: str = ""
    counts_for_wins: bool = True
    expansions: list[str] = []
    note: str = ""
    goal: str = ""
    goal_met: str = ""
    marked: str = ""


class PlayFile(Struct):
    format: str
    owner: str = ""
    """This is the identity of the player whose log it is, if the file says."""
    total: int = 0
    plays: list[FoundPlay] = []
    dates: set[str] = set()
    """These are the dates of all plays, whatever their game."""
    skipped: dict[str, Tally] = {}
    remark: str = ""

    def count_play(self) -> None:
        self.total += 1
        if self.total > MOST_IN_A_FILE:
            raise Refused(f"That file has over {MOST_IN_A_FILE:,} plays, which is the limit. Send it in parts.")

    def skip(self, reason: str, place: str = "", value: str = "") -> None:
        note_down(self.skipped, reason, place, value)

    def skip_other_game(self, place: str, name: str) -> None:
        if name:
            self.skip("another game", value=name)
        else:
            self.skip("a game with no name", place)


def is_blank(text: str) -> bool:
    return text.strip().casefold() in _BLANK


def whole_number(text: str) -> int | None:
    """Read an id or a count, which a spreadsheet may have given separators or decimals."""
    text = re.sub(r"[.,]0{1,2}$", "", text.strip().lstrip("'"))
    if re.fullmatch(r"\d{1,15}|\d{1,3}(?:[.,'’\s]\d{3}){1,4}", text):
        return int(re.sub(r"\D", "", text))
    return None


def yes_or_no(text: str) -> bool | None:
    word = text.strip().casefold()
    if word in _YES:
        return True
    return False if word in _NO else None
