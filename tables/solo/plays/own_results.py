"""From the plays found in a file to the user's own results. No other player's name or score gets past here."""

import re
from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from storage.solo.plays import Attempt, PlayRow
from tables.caveats import CAVEATS
from tables.solo.goals.entries import all_goals
from tables.solo.plays.editions import joined
from tables.solo.plays.entries import Play, tidy_note
from tables.solo.plays.reading.found import (
    FoundPlay,
    FoundPlayer,
    PlayFile,
    Tally,
    is_blank,
    note_down,
    whole_number,
    yes_or_no,
)
from tables.solo.plays.scores import read_score

LONGEST_NOTE = 2000
MOST_PLAYERS = 99
_MOST_REPEATS = 100
_MOST_CANDIDATES = 25
_LONGEST_KEY = 80
_LONGEST_EXPANSIONS = 1000
_LONGEST_NAME = 60
_NOT_NAMES = {"the", "player", "anonymous"}


class Candidate(NamedTuple):
    """A candidate is a player in the file who may be the user."""

    identity: str
    name: str
    plays: int


def candidates_in(file: PlayFile) -> list[Candidate]:
    """Return the players who played most, with the file's owner first."""
    plays: Counter[str] = Counter()
    names: dict[str, str] = {}
    for play in file.plays:
        for player in play.players:
            plays[player.identity] += 1
            names.setdefault(player.identity, player.name[:_LONGEST_NAME] or "No name")
    identities = sorted(plays, key=lambda identity: (identity != file.owner, -plays[identity]))
    return [Candidate(identity, names[identity], plays[identity]) for identity in identities[:_MOST_CANDIDATES]]


class OwnResults:
    """This gathers the user's plays. What it skips goes in the file's tallies, and what it changes in its own."""

    def __init__(self, file: PlayFile, user_id: int, identities: set[str], today: date) -> None:
        self._file = file
        self._user_id = user_id
        self._identities = identities
        self._goals = all_goals()
        everyone = {(player.identity, player.name): player for play in file.plays for player in play.players}.values()
        self._own_words = _name_words([player for player in everyone if player.identity in identities])
        self._others_words = _name_words(list(everyone)) - self._own_words
        # The user's time zone may not be known.
        self._latest_day = today + timedelta(days=1)
        self.changed: dict[str, Tally] = {}

    def of(self, found: FoundPlay, day: date | None) -> list[Play]:
        """Return the play as many times as it was played, or not at all if it must be skipped."""
        own = [player for player in found.players if player.identity in self._identities]
        quantity = 1 if is_blank(found.quantity) else whole_number(found.quantity)
        if day is None:
            self._file.skip("no date that I can read", found.place, found.date)
        elif day > self._latest_day:
            self._file.skip("a date that has not come yet", found.place, found.date)
        elif found.players and not own:
            self._file.skip("you are not among its players", found.place)
        elif not quantity or quantity > _MOST_REPEATS:
            self._file.skip(f"a quantity that is not 1 to {_MOST_REPEATS}", found.place, found.quantity)
        else:
            row = self._row(found, day, own)
            keys = [row.key, *(row.key and f"{row.key}#{number}" for number in range(2, quantity + 1))]
            return [Play(replace(row, key=key), self._attempt(found, row)) for key in keys]
        return []

    def _row(self, found: FoundPlay, day: date, own: list[FoundPlayer]) -> PlayRow:
        result = own[0] if own else found
        row = PlayRow(
            user_id=self._user_id,
            key=found.key.casefold() if len(found.key) <= _LONGEST_KEY else "",
            game=found.ours.game,
            day=day.isoformat(),
            score=self._score(found, result.score),
            won=self._won(found, result.won),
            players=_head_count(found),
            expansions=joined(filter(None, [found.ours.expansion, *found.expansions]))[:_LONGEST_EXPANSIONS],
            note=self._note(found),
        )
        if len({(player.score, player.won) for player in own}) > 1:
            note_down(self.changed, "you are in it twice, and I took the first result", found.place)
        for flag, caveat in CAVEATS.items():
            setattr(row, flag, caveat in found.marked.casefold())
        return row

    def _score(self, found: FoundPlay, text: str) -> int | float | None:
        try:
            return read_score(text)
        except ValueError:
            note_down(self.changed, "no score, as I cannot read it", found.place, text)
            return None

    def _won(self, found: FoundPlay, text: str) -> bool | None:
        if not found.counts_for_wins:
            return None
        if is_blank(text):
            return False if any(yes_or_no(player.won) for player in found.players) else None
        won = yes_or_no(text)
        if won is None:
            note_down(self.changed, "no result, as I cannot read it", found.place, text)
        return won

    def _note(self, found: FoundPlay) -> str:
        note = tidy_note(found.note)
        if note and self._others_words and self._names_another(note, found):
            note_down(self.changed, "no comment, as it names another player", found.place)
            return ""
        if len(note) > LONGEST_NOTE:
            note_down(self.changed, f"its comment cut to {LONGEST_NOTE:,} letters", found.place)
        return note[:LONGEST_NOTE].strip()

    def _names_another(self, note: str, found: FoundPlay) -> bool:
        """The name of someone who was not at this play counts only with a capital, since it may be a word too."""
        words = re.findall(r"[^\W\d_]+", note)
        if any(word[0].isupper() and word.casefold() in self._others_words for word in words):
            return True
        present = _name_words(found.players) - self._own_words
        folded = note.casefold()
        # Some scripts put no spaces between words.
        if any(name in folded for name in present if not name.isascii()):
            return True
        return not present.isdisjoint(word.casefold() for word in words)

    def _attempt(self, found: FoundPlay, row: PlayRow) -> Attempt | None:
        goal, met = found.goal.casefold(), yes_or_no(found.goal_met)
        if is_blank(goal):
            return None
        if f"{row.game}/{goal}" not in self._goals or met is None or isinstance(row.score, float):
            note_down(self.changed, "no goal, as I cannot read the attempt", found.place, found.goal)
            return None
        return Attempt(goal, met)


def _head_count(found: FoundPlay) -> int | None:
    number = len(found.players) or whole_number(found.head_count)
    return number if number and number <= MOST_PLAYERS else None


def _name_words(players: list[FoundPlayer]) -> set[str]:
    """Return the words by which a comment might name these players."""
    names = [player.name for player in players]
    names += [player.identity.removeprefix("user ") for player in players if player.identity.startswith("user ")]
    return set(re.findall(r"[^\W\d_]{2,}", tidy_note(" ".join(names)).casefold())) - _NOT_NAMES
