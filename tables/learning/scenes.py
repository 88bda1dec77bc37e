"""What a learner sees at one step of a lesson, and what comes of a move there.

Each function replays the lesson, so call it off the event loop.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engine import Choice, Event, Step, Topic
from engine.events import named
from engine.game import AnyState, Scoreboard
from engine.lesson_positions import position_before
from engine.lessons import LEARNER, LessonStep
from render.orders import all_pictures
from render.picture import Picture, Player
from tables.learning.courses import Course

_RIVALS = ("Ada", "Ben", "Cleo", "Dev")
_IMAGINED_STATES = 8


class Scene(NamedTuple):
    course: Course
    step_number: int
    names: list[str]
    path: str
    step: Step
    pictures: list[Picture]
    scoreboard: Scoreboard | None
    topics: Sequence[Topic]

    @property
    def lesson_step(self) -> LessonStep | None:
        """Return what is taught here, or None at the lesson's close."""
        steps = self.course.lesson.steps
        return steps[self.step_number] if self.step_number < len(steps) else None


class Attempt(NamedTuple):
    """An attempt is a legal move that the learner chose."""

    is_wanted: bool
    deeds: list[str]
    """These say what it does. For a move that is not wanted, they hold nothing rolled or revealed."""
    choice: Choice | None = None
    """This is the panel's own word on a move that is not wanted."""
    reveals: bool = False
    topic: Topic | None = None
    """This explains what such a move names, such as the action that it chooses."""


def scene_at(course: Course, step_number: int, learner: Player, path: str | None = None) -> Scene:
    """Return the step as the learner sees it. With no path, the panel opens where the lesson says."""
    game, lesson = course
    if path is None:
        path = lesson.steps[step_number].path if step_number < len(lesson.steps) else ""
    state = position_before(game, lesson, step_number)
    view = game.view(state, LEARNER)
    step = game.choices(view, path)
    names = _names(course, learner)
    players = [learner, *(Player(name) for name in names[1:])]
    drawn = all_pictures(game, None, view, players, step.marks)
    pictures = [picture for picture in drawn if picture.subject in step.subjects]
    if not pictures:
        pictures = [picture for picture in drawn if picture.on_board]
    topics = game.explain(view, path)
    return Scene(course, step_number, names, path, step, pictures, game.scoreboard(view), topics)


def attempt(course: Course, step_number: int, learner: Player, notation: str) -> Attempt:
    """Try a move at a step that asks for one. Raises `IllegalMove`."""
    game, lesson = course
    lesson_step = lesson.steps[step_number]
    state = position_before(game, lesson, step_number)
    move = game.parse(state, LEARNER, notation)
    is_wanted = move == game.parse(state, LEARNER, lesson_step.move)
    after = game.copy(state)
    names = _names(course, learner)
    deeds = _own_deeds(game.apply(after, LEARNER, move), names)
    if is_wanted:
        return Attempt(True, deeds)
    choice = _choice_for(course, state, notation, lesson_step.path)
    topic = _topic_named(game.explain(game.view(state, LEARNER), lesson_step.path), notation)
    if game.exposed(after) != game.exposed(state):
        sure = _sure_deeds(course, state, notation, names)
        return Attempt(False, [deed for deed in deeds if deed in sure], choice, reveals=True, topic=topic)
    return Attempt(False, deeds, choice, topic=topic)


def _topic_named(topics: Sequence[Topic], notation: str) -> Topic | None:
    """Return the topic whose title is all that follows the move's verb."""
    subject = notation.partition(" ")[2].casefold()
    return next((topic for topic in topics if topic.title.casefold() == subject), None)


def _names(course: Course, learner: Player) -> list[str]:
    rivals = [name for name in _RIVALS if name.casefold() != learner.name.casefold()]
    return [learner.name, *rivals[: course.lesson.seats - 1]]


def _own_deeds(events: list[Event], names: list[str]) -> list[str]:
    """Return what the learner's move did, without all that followed from it."""
    deeds = []
    for event in events:
        if event.heading:
            break
        if event.seat == LEARNER:
            deeds.append(named(event.text, names))
    return deeds


def _sure_deeds(course: Course, state: AnyState, notation: str, names: list[str]) -> list[str]:
    """Return what the move does however chance falls. It is tried on imagined states, which hold no real secret."""
    game = course.game
    view = game.view(state, LEARNER)
    outcomes = []
    for seed in range(_IMAGINED_STATES):
        imagined = game.imagine(view, seed)
        outcomes.append(_own_deeds(game.apply(imagined, LEARNER, game.parse(imagined, LEARNER, notation)), names))
    return [deed for deed in outcomes[0] if all(deed in outcome for outcome in outcomes)]


def _choice_for(course: Course, state: AnyState, notation: str, path: str) -> Choice | None:
    """Return the choice that plays the move, if the panel has it at this path or at its first step."""
    view = course.game.view(state, LEARNER)
    for step in (course.game.choices(view, path), course.game.choices(view)):
        for choice in (*step.finish, *(choice for menu in step.menus for choice in menu.choices)):
            if choice.move == notation:
                return choice
    return None
