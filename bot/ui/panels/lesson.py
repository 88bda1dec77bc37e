"""The private cards of /learn: the list of lessons, and a lesson's step around the real panel."""

from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from bot.ui.card import GOLD, Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.game_words import pitch
from bot.ui.panels.explanation import explanation_lines
from bot.ui.panels.step import PATH_PREFIX, StepSignals, add_step, prompt_line
from bot.ui.results.scoreboard import standing_line
from bot.ui.text import bold, capitalized, first_sentence, plain
from engine.events import named
from engine.lessons import LEARNER, LessonStep
from engine.wording import count
from tables.learning.courses import Course, all_courses
from tables.learning.scenes import Attempt, Scene
from tables.learning.setups import game_after

_MOST_DEEDS = 3
_OFFER_COMPONENTS = 2


def lessons_card(steps_done: Mapping[int, int]) -> Card:
    """List every lesson, with how far the person is in it."""
    card = Card(
        "## Learn a game", "You make the moves, one idea at a time. Only you see it, and you can stop anywhere."
    )
    courses = all_courses()
    for course in courses:
        if not course.is_expansion:
            done = steps_done[course.number]
            card.text(f"{bold(course.title)} · {_progress(course, done)}", f"-# {pitch(course.game)}")
            verb = "Resume" if 0 < done < len(course.lesson.steps) else "Learn"
            card.buttons(Button(f"{verb} {course.title}", Signal("lesson-open", course.number), ButtonStyle.primary))
    entries = [
        SelectEntry(
            course.title, str(course.number), f"{course.game.title} · {_progress(course, steps_done[course.number])}"
        )
        for course in courses
        if course.is_expansion
    ]
    card.select("Learn an expansion", Signal("lesson-open"), entries)
    return card


def _progress(course: Course, done: int) -> str:
    steps = len(course.lesson.steps)
    if done == steps:
        return "✓ done"
    if done:
        return f"at step {done + 1} of {steps}"
    return count(steps, "step")


def learn_button(course: Course, label: str = "") -> Button:
    """Return a button that opens the lesson in a new private message, wherever the button is."""
    return Button(label or f"Learn {course.title}", Signal("learn", course.number))


def add_offer(card: Card, table_id: int, courses: Sequence[Course]) -> None:
    """Add one button to a turn's panel for the lessons of the table's expansions, if there are any and it fits."""
    if not courses or card.room < _OFFER_COMPONENTS:
        return
    if len(courses) == 1:
        card.buttons(learn_button(courses[0], f"Learn {courses[0].title}"))
    else:
        card.buttons(Button("Learn this table's expansions", Signal("learn-table", table_id)))


def offer_card(courses: Sequence[Course]) -> Card:
    card = Card("A short lesson shows what each of this table's expansions adds.")
    card.buttons(*(learn_button(course) for course in courses))
    return card


async def scene_card(scene: Scene, note: str = "", page: int = 0, stuck: bool = False) -> Card:
    """Draw a step. The note is markup that tells of the last click, and a learner who is stuck gets Show me."""
    lesson_step = scene.lesson_step
    if lesson_step is None:
        return await _closing_card(scene, note)
    if not lesson_step.move:
        return await _reading_card(scene, lesson_step, note)

    # On a phone the top of the card is out of sight, so a word on a wrong move goes near the buttons.
    above, below = ("", note) if stuck else (note, "")
    card = Card(_title_line(scene), above, _standing(scene), prompt_line(scene.step, scene.names), accent=GOLD)
    await card.pictures(scene.pictures)
    card.text(_teaching(scene, lesson_step.text), below)
    signals = StepSignals(
        choose=lambda word: _signal(scene, "lesson", word),
        turn_to=lambda number: _signal(scene, "lesson-page", f"{number} {scene.path}"),
    )
    buttons = add_step(card, scene.step, scene.names, signals, page, note)
    if scene.path != lesson_step.path:
        buttons.append(Button("Back", _signal(scene, "lesson", PATH_PREFIX + lesson_step.path)))
    if stuck:
        buttons.append(Button("Show me", _signal(scene, "lesson-next")))
    if scene.topics:
        buttons.append(Button("?", _signal(scene, "lesson-why", scene.path)))
    card.buttons(*buttons, *_way_out(scene))
    return card


async def _reading_card(scene: Scene, lesson_step: LessonStep, note: str) -> Card:
    card = Card(_title_line(scene), note, _standing(scene), accent=GOLD)
    await card.pictures(scene.pictures)
    card.text(_teaching(scene, lesson_step.text))
    card.buttons(Button("Next", _signal(scene, "lesson-next"), ButtonStyle.primary), *_way_out(scene))
    return card


async def _closing_card(scene: Scene, note: str) -> Card:
    card = Card(f"-# Learn {plain(scene.course.title)} · done", note, _standing(scene))
    await card.pictures(scene.pictures)
    card.text(_teaching(scene, scene.course.lesson.closing))
    card.buttons(
        Button("Start an easy game", Signal("open", word=game_after(scene.course).packed()), ButtonStyle.success)
    )
    card.buttons(Button("More lessons", Signal("lesson-open")), Button("Restart", _signal(scene, "lesson-restart")))
    return card


def explanation_card(scene: Scene) -> Card:
    card = Card(_title_line(scene), *explanation_lines(scene.topics))
    card.buttons(Button("Back", _signal(scene, "lesson", PATH_PREFIX + scene.path), ButtonStyle.primary))
    return card


def attempt_note(attempt: Attempt) -> str:
    """Confirm the lesson's move, or say what another would have done."""
    deeds = [plain(capitalized(deed)) for deed in attempt.deeds]
    if attempt.is_wanted:
        # A long move's outcome comes last, as cures do after walks.
        return "\n".join(f"-# ✓ {deed}" for deed in deeds[-_MOST_DEEDS:])
    lines = ["↩ **Try again.** That move is allowed, but this step asks for another."]
    if deeds:
        lines.append(f"Had you played it: {'. '.join(deed.removesuffix('.') for deed in deeds[:_MOST_DEEDS])}.")
    elif attempt.choice and not attempt.choice.detail:
        lines.append(f"Had you played it: {plain(attempt.choice.label)}.")
    if attempt.choice and attempt.choice.detail:
        lines.append(f"-# {plain(attempt.choice.label)}: {plain(attempt.choice.detail)}")
    elif attempt.topic:
        lines.append(f"-# {plain(attempt.topic.title)}: {plain(first_sentence(attempt.topic.text))}")
    elif attempt.reveals and not deeds:
        lines.append("-# It would go on to roll or reveal something.")
    return "\n".join(lines)


def _signal(scene: Scene, action: str, word: str = "") -> Signal:
    """A lesson's controls carry its number in place of a table's, and the step in place of a revision."""
    return Signal(action, scene.course.number, scene.step_number, word)


def _title_line(scene: Scene) -> str:
    return f"-# Learn {plain(scene.course.title)} · step {scene.step_number + 1} of {len(scene.course.lesson.steps)}"


def _standing(scene: Scene) -> str:
    return standing_line(scene.scoreboard, scene.names, LEARNER)


def _teaching(scene: Scene, text: str) -> str:
    return f"> {plain(named(text, scene.names))}"


def _way_out(scene: Scene) -> list[Button]:
    leave = Button("Leave", Signal("lesson-open"))
    if scene.step_number == 0:
        return [leave]
    return [leave, Button("Restart", _signal(scene, "lesson-restart"))]
