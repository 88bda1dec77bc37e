"""What the panel and the pictures share: the pictures' subjects, and lines that sum up the table."""

from collections import Counter
from collections.abc import Iterable, Mapping
from copy import copy

from engine.game import Scoreboard
from engine.wording import listed
from games.clinic.medals import solo_target
from games.clinic.pieces import LEVELS, Person
from games.clinic.rules import scoring
from games.clinic.rules.admitting import rows
from games.clinic.rules.business import time_spent
from games.clinic.state import ACTIONS_IN_A_ROUND, Clinic, Phase, View

# The subjects of the shared pictures. The town shows both the book and the university.
CLINICS = "clinics"
TOWN = "town"
BOOK = "book"
UNIVERSITY = "university"
SUPPLY_BOARD = "supply"

PLANNED = "+"
"""A mark that begins with this goes on with the name of a piece that is not built yet."""
WALKER = "walker "
"""A mark on this and a person's index names the place where that person would end the Move."""

_OUTSIDE_THE_ROUNDS = {Phase.LAYOUT: "Set-up", Phase.BONUS: "Bonus tiles", Phase.OVER: "Final score"}


def clinic_subject(seat: int) -> str:
    return f"clinic-{seat + 1}"


def numbered(places: Iterable[str]) -> dict[str, str]:
    """Give each different place a number from 1, by which both its choice and the picture show it."""
    return {place: str(number) for number, place in enumerate(dict.fromkeys(places), 1)}


def planned_marks(builds: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    """Return the marks that have the picture show these pieces at these places, before they are built."""
    return tuple((place, PLANNED + piece) for piece, place in builds)


def walk_marks(clinic: Clinic, ends: Mapping[int, str]) -> tuple[tuple[str, str], ...]:
    """Return the marks that have the picture show these walks, before they are made."""
    return tuple((f"{WALKER}{index}", end) for index, end in ends.items() if end != clinic.people[index].at)


def headline(view: View) -> str:
    if view.phase in _OUTSIDE_THE_ROUNDS:
        return _OUTSIDE_THE_ROUNDS[view.phase]
    part = "Move" if view.phase is Phase.MOVE else f"Action {view.action}/{ACTIONS_IN_A_ROUND}"
    return f"Round {view.round}/{view.box.numbers.rounds.value} · {part}"


def _score_so_far(view: View, clinic: Clinic) -> int:
    """Count this round's walking at once, although the time track gets it only when Business is settled."""
    settled = copy(clinic)
    settled.time += time_spent(view, clinic, clinic.walked)
    return scoring.total(scoring.score_lines(view, settled))


def scoreboard(view: View) -> Scoreboard:
    scores = tuple(_score_so_far(view, clinic) for clinic in view.clinics)
    if view.seats > 1:
        return Scoreboard(scores)
    return Scoreboard(scores, solo_target(view))


def tracks_line(clinic: Clinic) -> str:
    return f"${clinic.money} · {clinic.popularity} popularity · {clinic.time + clinic.walked} time"


def people_words(people: Iterable[Person]) -> str:
    """List people, as in "nurse ×2 and white patient (psychiatry)"."""
    labels = Counter(f"{person.label} ({person.service})" if person.service else person.label for person in people)
    return listed(_with_numbers(labels))


def colour_words(people: Iterable[Person]) -> str:
    """List people by colour alone, as in "white ×2, red"."""
    return ", ".join(_with_numbers(Counter(LEVELS[person.level] for person in people)))


def _with_numbers(labels: Counter[str]) -> list[str]:
    return [f"{label} ×{number}" if number > 1 else label for label, number in labels.items()]


def book_lines(view: View) -> list[str]:
    lines = []
    for service, row in rows(view).items():
        colours = ", ".join(LEVELS[level] for level in row) if row else "empty"
        lines.append(f"{service.title()}, front first: {colours}")
    return lines
