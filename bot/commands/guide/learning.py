"""/learn, and the controls of a lesson."""

import asyncio
from collections.abc import Awaitable, Callable

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import person
from bot.commands.handling.options import GAME_CHOICES
from bot.ui.controls import Signal
from bot.ui.panels.lesson import attempt_note, explanation_card, lessons_card, offer_card, scene_card
from bot.ui.panels.panel import refusal_note
from bot.ui.panels.step import PATH_PREFIX, chosen_word
from bot.ui.replies import Reply, show
from engine import IllegalMove
from render.picture import Player
from tables.learning import progress
from tables.learning.courses import Course, base_course, expansion_courses, find_course
from tables.learning.scenes import Scene, attempt, scene_at
from tables.table import find_game

StepHandler = Callable[[Interaction, Course, Signal], Awaitable[None]]

_STALE = "-# That button was for another step. This is where you are."


@app_commands.command(description="Learn a game by playing a short private lesson")
@app_commands.describe(game="Which game. Without it, you get a list of all lessons")
@app_commands.choices(game=GAME_CHOICES)
async def learn(interaction: Interaction, game: str | None = None) -> None:
    await acknowledge(interaction)
    if game:
        await _resume(interaction, base_course(find_game(game)))
    else:
        await _show_lessons(interaction)


def _learner(interaction: Interaction) -> Player:
    learner = person(interaction)
    return Player(learner.name, learner.handle)


async def _scene(interaction: Interaction, course: Course, step_number: int, path: str | None = None) -> Scene:
    return await asyncio.to_thread(scene_at, course, step_number, _learner(interaction), path)


async def _show_lessons(interaction: Interaction) -> None:
    await show(interaction, lessons_card(await progress.steps_done(interaction.client.host, interaction.user.id)))


async def _steps_done(interaction: Interaction, course: Course) -> int:
    return (await progress.steps_done(interaction.client.host, interaction.user.id))[course.number]


async def _resume(interaction: Interaction, course: Course, note: str = "") -> None:
    scene = await _scene(interaction, course, await _steps_done(interaction, course))
    await show(interaction, await scene_card(scene, note))


async def _go_to(interaction: Interaction, course: Course, step_number: int, note: str = "") -> None:
    await progress.move_to(interaction.client.host, interaction.user.id, course, step_number)
    await show(interaction, await scene_card(await _scene(interaction, course, step_number), note))


async def _on_open(interaction: Interaction, signal: Signal) -> None:
    """Open the lesson that was picked or that the button names, or else the list of them all."""
    number = int(signal.picked[0]) if signal.picked else signal.table
    if number:
        await _resume(interaction, find_course(number))
    else:
        await _show_lessons(interaction)


async def _on_table_lessons(interaction: Interaction, signal: Signal) -> None:
    await show(interaction, offer_card(expansion_courses(await interaction.client.host.look(signal.table))))


async def _on_restart(interaction: Interaction, signal: Signal) -> None:
    await _go_to(interaction, find_course(signal.table), 0)


def _at_step(handler: StepHandler) -> Control:
    """Return a control that redraws the lesson unless it was drawn for the step that the learner is at."""

    async def answer(interaction: Interaction, signal: Signal) -> None:
        course = find_course(signal.table)
        if signal.revision == await _steps_done(interaction, course) < len(course.lesson.steps):
            await handler(interaction, course, signal)
        else:
            await _resume(interaction, course, _STALE)

    return Control(answer, of_table=False)


async def _on_choose(interaction: Interaction, course: Course, signal: Signal) -> None:
    chosen = chosen_word(signal.word, signal.picked)
    if chosen.startswith(PATH_PREFIX):
        scene = await _scene(interaction, course, signal.revision, chosen.removeprefix(PATH_PREFIX))
        await show(interaction, await scene_card(scene))
        return
    try:
        tried = await asyncio.to_thread(attempt, course, signal.revision, _learner(interaction), chosen)
    except IllegalMove as refusal:
        await _ask_again(interaction, course, signal.revision, refusal_note(refusal))
        return
    if tried.is_wanted:
        await _go_to(interaction, course, signal.revision + 1, attempt_note(tried))
    else:
        await _ask_again(interaction, course, signal.revision, attempt_note(tried))


async def _ask_again(interaction: Interaction, course: Course, step_number: int, note: str) -> None:
    await show(interaction, await scene_card(await _scene(interaction, course, step_number), note, stuck=True))


async def _on_next(interaction: Interaction, course: Course, signal: Signal) -> None:
    """Go on from a step that is only read, or play the move for a learner who asked to be shown it."""
    note = ""
    if move := course.lesson.steps[signal.revision].move:
        note = attempt_note(await asyncio.to_thread(attempt, course, signal.revision, _learner(interaction), move))
    await _go_to(interaction, course, signal.revision + 1, note)


async def _on_page(interaction: Interaction, course: Course, signal: Signal) -> None:
    page, _, path = signal.word.partition(" ")
    await show(interaction, await scene_card(await _scene(interaction, course, signal.revision, path), page=int(page)))


async def _on_explain(interaction: Interaction, course: Course, signal: Signal) -> None:
    await show(interaction, explanation_card(await _scene(interaction, course, signal.revision, signal.word)))


CONTROLS = {
    "learn": Control(_on_open, Reply.PRIVATE, of_table=False),
    "learn-table": Control(_on_table_lessons, Reply.PRIVATE),
    "lesson-open": Control(_on_open, of_table=False),
    "lesson-restart": Control(_on_restart, of_table=False),
    "lesson": _at_step(_on_choose),
    "lesson-next": _at_step(_on_next),
    "lesson-page": _at_step(_on_page),
    "lesson-why": _at_step(_on_explain),
}
