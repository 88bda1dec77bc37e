"""What importing a file would add to a log, or what must be asked first. This runs in a worker."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from msgspec import Struct

from storage.solo.plays import PlayRow
from tables.refusals import Refused
from tables.solo.goals.entries import MOST_ENTRIES
from tables.solo.plays.duplicates import sift
from tables.solo.plays.editions import expansions_of, joined
from tables.solo.plays.entries import MOST_PLAYS, Play
from tables.solo.plays.own_results import Candidate, OwnResults, candidates_in
from tables.solo.plays.reading.dates import Readings, order_shown_by, read_dates
from tables.solo.plays.reading.found import MOST_IN_A_FILE, PlayFile, Tally

_PLAYS_SHOWN = 3


class Answers(NamedTuple):
    order: str = ""
    """This says whether the day or the month comes first in the file's dates."""
    players: tuple[int, ...] = ()
    """The user is these candidates, by their places in the list."""


class Preview(Struct, kw_only=True):
    format: str
    total: int
    remark: str
    candidates: list[Candidate]
    chosen: list[int] = []
    asks_who: bool = False
    unclear_date: tuple[str, Readings] | None = None
    """The file does not settle its dates, of which this is one."""
    order: str = ""
    """Dates that could be read two ways were read in this order."""
    new: dict[str, int] = {}
    """This many plays of each game would be added."""
    days: tuple[str, str] = ("", "")
    latest: list[Play] = []
    skipped: dict[str, Tally] = {}
    changed: dict[str, Tally] = {}


def plan_import(
    file: PlayFile, answers: Answers, user_id: int, log: list[PlayRow], today: date
) -> tuple[Preview, list[Play]]:
    """Return the preview and the plays to add, oldest first. While there is a question, there are none."""
    preview = Preview(format=file.format, total=file.total, remark=file.remark, candidates=candidates_in(file))
    identities = _settle_player(file, answers, preview)
    dates = read_dates(file.dates, today)
    _settle_dates(file, dates, answers, preview)
    if preview.asks_who or preview.unclear_date:
        return preview, []

    results = OwnResults(file, user_id, identities, today)
    sifted = sift(_own_plays(file, results, dates, preview.order), log)
    new = sorted(sifted.new, key=lambda play: play.row.day)
    _check_room(new, log)
    preview.new = dict(Counter(play.row.game for play in new).most_common())
    if new:
        preview.days = (new[0].row.day, new[-1].row.day)
        preview.latest = new[::-1][:_PLAYS_SHOWN]
        preview.changed = results.changed
    repeats = {
        "already in your log": sifted.known,
        "in your log from elsewhere, with the same game, day and score": sifted.alike,
        "in the file twice": sifted.repeated,
    }
    preview.skipped = {reason: Tally(number) for reason, number in repeats.items() if number} | file.skipped
    return preview, new


def _settle_player(file: PlayFile, answers: Answers, preview: Preview) -> set[str]:
    everyone = [candidate.identity for candidate in preview.candidates]
    if answers.players:
        identities = {identity for number, identity in enumerate(everyone) if number in answers.players}
    elif file.owner:
        identities = {file.owner}
    else:
        identities = set(everyone)
        preview.asks_who = len(everyone) > 1
    if not preview.asks_who:
        preview.chosen = [number for number, identity in enumerate(everyone) if identity in identities]
    return identities


def _settle_dates(file: PlayFile, dates: dict[str, Readings], answers: Answers, preview: Preview) -> None:
    ambiguous = next((play.date for play in file.plays if dates[play.date].is_ambiguous), None)
    if ambiguous is None:
        return
    preview.order = order_shown_by(dates.values()) or answers.order
    if not preview.order:
        preview.unclear_date = (ambiguous, dates[ambiguous])


def _own_plays(file: PlayFile, results: OwnResults, dates: dict[str, Readings], order: str) -> list[Play]:
    """On BoardGameGeek an expansion is often logged as a play of its own, beside the play that it was part of."""
    plays: list[Play] = []
    of_day: dict[tuple[str, str], list[PlayRow]] = {}
    joined_so_far: Counter[tuple[object, ...]] = Counter()
    for found in sorted(file.plays, key=lambda found: bool(found.ours.expansion)):
        for play in results.of(found, dates[found.date].taken(order)):
            row = play.row
            beside = of_day.setdefault((row.game, row.day), [])
            turn = joined_so_far[found.ours, row.day]
            if found.ours.expansion and turn < len(beside):
                _join(beside[turn], row)
                file.skip("an expansion, which I added to that day's play", found.place)
            else:
                beside.append(row)
                plays.append(play)
            joined_so_far[found.ours, row.day] += 1
        if len(plays) > MOST_IN_A_FILE:
            raise Refused(f"That file's quantities add up to over {MOST_IN_A_FILE:,} plays, which is the limit.")
    return plays


def _join(row: PlayRow, expansion: PlayRow) -> None:
    row.expansions = joined([*expansions_of(row), *expansions_of(expansion)])
    row.note = row.note or expansion.note
    if row.score is None:
        row.score = expansion.score
    if row.won is None:
        row.won = expansion.won


def _check_room(new: list[Play], log: list[PlayRow]) -> None:
    if new and len(log) + len(new) > MOST_PLAYS:
        raise Refused(f"A log holds {MOST_PLAYS:,} plays. Yours has {len(log):,}, and that file adds {len(new):,}.")
    attempts = len([play for play in new if play.attempt])
    if attempts and attempts + len([row for row in log if row.entry_id]) > MOST_ENTRIES:
        raise Refused(f"A record holds {MOST_ENTRIES:,} attempts at goals, and that file would take yours past it.")
