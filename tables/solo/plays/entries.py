"""Adding a play from a real table to the log, and correcting or removing any play."""

import re
import unicodedata
from typing import NamedTuple

from engine.notation import unquoted
from engine.wording import quoted
from storage import people
from storage.solo import plays
from storage.solo.plays import Attempt, PlayRow
from tables.host import Session
from tables.refusals import Refused
from tables.solo.goals.entries import all_goals, read_day
from tables.solo.plays.editions import expansion_names, joined
from tables.solo.plays.scores import HIGHEST_SCORE, read_score
from tables.table import find_game

MOST_PLAYS = 50_000
RESULTS = {"won": True, "lost": False, "none": None}
CLEAR = "-"
"""Typed for a score, expansions or a note, this leaves the play without any."""
_LONGEST_NUMBER = 15
_SUGGESTED_PLAYS = 200


class Details(NamedTuple):
    """These are the parts of a play as they were typed. An empty one was not given."""

    game: str = ""
    date: str = ""
    score: str = ""
    result: str = ""
    players: int = 0
    expansions: str = ""
    note: str = ""


class Play(NamedTuple):
    row: PlayRow
    attempt: Attempt | None = None

    @property
    def goal_title(self) -> str:
        if self.attempt is None:
            return ""
        known = all_goals().get(f"{self.row.game}/{self.attempt.goal}")
        return known.goal.title if known else self.attempt.goal


def source_of(row: PlayRow) -> str:
    if row.verified:
        return "played here"
    return "imported" if row.import_id else "logged"


def result_of(row: PlayRow) -> str:
    if row.won is None:
        return ""
    return "won" if row.won else "lost"


def tidy_note(text: str) -> str:
    """Compose accents, and remove control characters other than tabs and line breaks."""
    return unicodedata.normalize("NFC", re.sub(r"[\x00-\x08\x0b-\x1f]", "", text)).strip()


async def add(session: Session, user_id: int, given: Details) -> Play:
    if await plays.count(session.tx, user_id) >= MOST_PLAYS:
        raise Refused(f"A log holds {MOST_PLAYS:,} plays. Remove some, or take an import back, in /plays show.")
    row = PlayRow(user_id=user_id, game=given.game, day="", players=1)
    await _fill_in(session, row, given._replace(date=given.date or "today"))
    await plays.add(session.tx, row)
    return Play(row)


async def own_play(session: Session, user_id: int, typed: str) -> Play:
    number = unquoted(typed).lstrip("#").split(" ")[0]
    row = None
    if number.isdecimal() and len(number) <= _LONGEST_NUMBER:
        row = await plays.get(session.tx, user_id, int(number))
    if row is None:
        raise Refused(f"You have no play {quoted(typed)}. /plays show lists yours.")
    return Play(row, await plays.attempt_of(session.tx, row))


async def latest(session: Session, user_id: int) -> list[PlayRow]:
    return await plays.latest(session.tx, user_id, _SUGGESTED_PLAYS)


async def correct(session: Session, user_id: int, typed: str, given: Details) -> Play:
    """Change the parts that are given. Of a game played here, only the note is the player's to change."""
    play = await own_play(session, user_id, typed)
    row = play.row
    if row.verified and given != Details(note=given.note):
        raise Refused("That game was played here, so only its note can be changed. You can remove it.")
    if play.attempt and given.game not in ("", row.game):
        raise Refused("That play is an attempt at a goal, so its game follows the goal. Change that with /goals edit.")
    await _fill_in(session, row, given)
    if play.attempt and isinstance(row.score, float):
        raise Refused("That play is an attempt at a goal, so its score must be a whole number.")
    await plays.correct(session.tx, row)
    return play


async def remove(session: Session, user_id: int, typed: str) -> Play:
    play = await own_play(session, user_id, typed)
    await plays.remove(session.tx, play.row)
    return play


async def _fill_in(session: Session, row: PlayRow, given: Details) -> None:
    if given.game:
        row.game = find_game(given.game).key
    if given.score:
        row.score = _typed_score(given.score)
    if given.date:
        row.day = read_day(await people.get(session.tx, row.user_id), given.date, session.now)
    if given.result:
        row.won = RESULTS[given.result]
    if given.players:
        row.players = given.players
    if given.expansions:
        row.expansions = joined(expansion_names(row.game, _unless_cleared(given.expansions)))
    if given.note:
        row.note = _unless_cleared(given.note)


def _unless_cleared(typed: str) -> str:
    return "" if unquoted(typed) == CLEAR else tidy_note(typed)


def _typed_score(typed: str) -> int | float | None:
    try:
        return read_score(unquoted(typed))
    except ValueError:
        raise Refused(
            f"I cannot read {quoted(typed)} as a score. Type a number up to {HIGHEST_SCORE}, or a sum such as 40+12."
        ) from None
