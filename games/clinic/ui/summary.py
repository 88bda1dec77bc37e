"""The position in words, shared by the panel and the pictures' text forms."""

from collections import Counter
from collections.abc import Iterable

from engine.wording import listed
from games.clinic.pieces import LEVELS, Person
from games.clinic.plot import floor_of
from games.clinic.state import ACTIONS_IN_A_ROUND, Clinic, Phase, Position

BOOK, SUPPLY_BOARD = "book", "supply"
"""The shared pictures' subjects."""


def floor_subject(seat: int, floor: int) -> str:
    return f"clinic-{seat + 1}-{floor}"


def floors_of(seat: int, places: Iterable[str]) -> tuple[str, ...]:
    return tuple(floor_subject(seat, floor) for floor in sorted({floor_of(place) for place in places} or {0}))


def headline(position: Position) -> str:
    if position.phase in (Phase.LAYOUT, Phase.BONUS, Phase.OVER):
        return {Phase.LAYOUT: "Set-up", Phase.BONUS: "Bonus tiles", Phase.OVER: "Final score"}[position.phase]
    action = f"{position.action} of {ACTIONS_IN_A_ROUND}"
    part = {Phase.CHOOSE: f"Choice {action}", Phase.ACT: f"Action {action}", Phase.MOVE: "Move"}[position.phase]
    return f"Round {position.round} of {position.box.numbers.rounds.value} · {part}"


def tracks_line(clinic: Clinic) -> str:
    return f"${clinic.money} · {clinic.popularity} popularity · {clinic.time + clinic.walked} time"


def crowd(people: Iterable[Person]) -> str:
    labels = Counter(f"{one.label} ({one.service})" if one.service else one.label for one in people)
    return listed(f"{label} ×{number}" if number > 1 else label for label, number in labels.items())


def book_lines(position: Position) -> list[str]:
    return [
        f"{service.title()}, front first: {', '.join(LEVELS[level] for level in row) or 'empty'}"
        for service, row in zip(position.services, position.book, strict=True)
    ]
