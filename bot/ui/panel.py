"""The private panel in which a turn is played. One panel serves every game."""

import asyncio
from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.ui.card import GOLD, GREY, Card
from bot.ui.controls import Button, Signal
from bot.ui.scores import score_lines
from bot.ui.step import PATH_PREFIX, StepSignals, add_step, prompt_line
from bot.ui.text import capitalized, plain
from tables.play.panel import Panel

_MOST_PLAYED_LINES = 4


async def panel_card(panel: Panel, note: str = "", path: str = "", page: int = 0) -> Card:
    """Draw the step at `path`. The note is markup that tells of the last click."""
    table = panel.table
    view = table.view(panel.seat)
    step = panel.allowed(await asyncio.to_thread(table.game.choices, view, path))

    subtitle = f"-# Table {table.id} · {plain(table.game.headline(view))}"
    if panel.seat is None:
        subtitle += " · You are watching"
    card = Card(prompt_line(step, table.names), subtitle, note, accent=GOLD if panel.can_move else GREY)
    await card.pictures([picture for picture in table.pictures(view, step.marks) if picture.subject in step.subjects])
    card.text(*_plan_lines(panel))
    if result := panel.result:
        card.text(*score_lines(result, table.names))

    signals = StepSignals(partial(_signal, panel, "choose"), lambda number: _signal(panel, "page", f"{number} {path}"))
    step_buttons = add_step(card, step, table.names, signals, page, note)
    card.buttons(*await _footer(panel, step_buttons, path))
    return card


def played_note(lines: Sequence[str]) -> str:
    return "\n".join(f"-# ✓ {plain(capitalized(line))}" for line in lines[-_MOST_PLAYED_LINES:])


def undone_note(deeds: Sequence[str]) -> str:
    """Name the move by the first thing that it did, in the words that confirmed it."""
    if not deeds:
        return "-# ↩ Took back your last move"
    if deeds[0].startswith("took "):
        return f"-# ↩ Took back {plain(deeds[0].removeprefix('took '))}"
    return f"-# ↩ Took back: {plain(capitalized(deeds[0]))}"


def refusal_note(refusal: Exception) -> str:
    return f"⛔ {plain(str(refusal))}"


def first_step_button(panel: Panel, label: str) -> Button:
    """Return a button that redraws the panel at its first step."""
    return Button(label, _signal(panel, "choose", PATH_PREFIX))


def _signal(panel: Panel, action: str, word: str = "") -> Signal:
    return Signal(action, panel.table.id, panel.revision, word)


def _plan_lines(panel: Panel) -> list[str]:
    lines = panel.played_for
    for plan in panel.unmet_plans:
        lines.append(f"{plan.title}: none of your wishes was left.")
    for ranking in panel.rankings:
        if ranking.wishes:
            lines.append(f"{ranking.plan.title}: {', else '.join(ranking.labels)}")
    return [f"📋 {plain(line)}" for line in lines]


async def _can_undo(panel: Panel) -> bool:
    """Try the undo off the event loop, because a long phase is slow to replay."""
    if panel.rewind is None:
        return False
    return await asyncio.to_thread(lambda: panel.can_undo)


async def _footer(panel: Panel, step_buttons: list[Button], path: str) -> list[Button]:
    """Return the last buttons of the panel: the step's own, and those that every game has."""
    table_id = panel.table.id
    buttons = list(step_buttons)
    if path:
        buttons.append(first_step_button(panel, "Back"))
    elif await _can_undo(panel):
        buttons.append(Button("Undo", _signal(panel, "undo")))

    if panel.rankings and not path:
        if panel.can_move:
            buttons.append(Button("Plan ahead", Signal("plan", table_id)))
        else:
            buttons.insert(0, Button("Plan ahead", Signal("plan", table_id), ButtonStyle.primary))

    if panel.can_resume:
        buttons.append(Button("Resume", Signal("resume", table_id), ButtonStyle.success))
    elif panel.is_lent:
        buttons.append(Button("Take my seat back", Signal("reclaim", table_id), ButtonStyle.success))
    elif panel.table.row.live and not panel.can_move:
        buttons.append(first_step_button(panel, "Refresh"))

    buttons.append(Button("Board", Signal("board", table_id)))
    return buttons
