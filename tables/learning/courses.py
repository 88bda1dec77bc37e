"""The lessons of every game, and which of them bear on a table."""

from typing import NamedTuple
from zlib import crc32

from engine import AnyGame
from engine.lessons import Lesson
from games import CATALOG
from tables.refusals import Refused
from tables.table import Table

_COURSE_NUMBERS = 999_999


class Course(NamedTuple):
    """A course is a lesson together with its game."""

    game: AnyGame
    lesson: Lesson

    @property
    def keys(self) -> tuple[str, str]:
        return self.game.key, self.lesson.key

    @property
    def number(self) -> int:
        """Return the number that controls carry. It comes from the keys, so adding a lesson changes no other's."""
        return 1 + crc32(" ".join(self.keys).encode()) % _COURSE_NUMBERS

    @property
    def is_expansion(self) -> bool:
        return bool(self.lesson.teaches)

    @property
    def title(self) -> str:
        return self.lesson.title if self.is_expansion else self.game.title


def courses_of(game: AnyGame) -> list[Course]:
    """Return the base game's course, and then each expansion's."""
    return [Course(game, lesson) for lesson in game.lessons]


def all_courses() -> list[Course]:
    return [course for game in CATALOG.values() for course in courses_of(game)]


def find_course(number: int) -> Course:
    for course in all_courses():
        if course.number == number:
            return course
    raise Refused("This bot does not have that lesson. /learn lists those that it has.")


def base_course(game: AnyGame) -> Course:
    if not game.lessons:
        raise Refused(f"{game.title} has no lesson. /rules explains it.")
    return Course(game, game.lessons[0])


def expansion_courses(table: Table) -> list[Course]:
    """Return the courses of the expansions that the table plays with."""
    chosen = table.options
    changed = {
        option.name for option in table.game.options if chosen.get(option.name, option.default) != option.default
    }
    return [course for course in courses_of(table.game) if changed.intersection(course.lesson.teaches)]
