"""The private card on which a player plays a coming turn ahead, with the game's own steps."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.panels.explanation import explanation_lines
from bot.ui.panels.panel import add_pictures
from bot.ui.panels.step import StepSignals, add_step
from bot.ui.text import capitalized, plain
from engine import Step
from engine.events import named
from tables.asking import explanation_at, step_at
from tables.play.planning import AS_IF_MET, Ranking
from tables.play.scripts import Draft
from tables.table import Table

_DEEDS_SHOWN = 2


async def script_card(
    table: Table,
    ranking: Ranking,
    draft: Draft,
    note: str,
    footer: Sequence[Button],
    accent: int,
    path: str,
    page: int,
) -> Card:
    """Draw a step of the wish in the making. The footer's buttons are shown only before its first move."""
    key = ranking.plan.key
    view = draft.trial.view
    step = await step_at(table, view, path)
    card = Card(note, *_heading(table, ranking, draft, step), accent=accent)
    await add_pictures(card, table, view, step)

    signals = StepSignals(
        choose=lambda word: Signal("step", table.id, ranking.progress, f"{key} {word}"),
        turn_to=lambda number: page_signal("step-page", table, key, path, number),
    )
    buttons = add_step(card, step, table.names, signals, page, note)
    if path:
        buttons.append(Button("Back", page_signal("step-page", table, key)))
    elif draft.steps:
        buttons.append(Button("Undo", Signal("step-undo", table.id, ranking.progress, key)))
    else:
        buttons += footer
    buttons.append(Button("?", page_signal("step-why", table, key, path, page)))
    card.buttons(*buttons)
    return card


async def script_explanation(table: Table, ranking: Ranking, draft: Draft, path: str, page: int) -> Card:
    view = draft.trial.view
    step = await step_at(table, view, path)
    topics = await explanation_at(table, view, path)
    card = Card(*_heading(table, ranking, draft, step))
    await add_pictures(card, table, view, step)
    card.text(*explanation_lines(topics or table.game.topics(table.components)[:1]))
    card.buttons(Button("Back", page_signal("step-page", table, ranking.plan.key, path, page), ButtonStyle.primary))
    return card


def page_signal(action: str, table: Table, key: str, path: str = "", page: int = 0) -> Signal:
    return Signal(action, table.id, word=f"{key} {page} {path}")


def _heading(table: Table, ranking: Ranking, draft: Draft, step: Step) -> list[str]:
    """The step is the same as in a real turn, so its heading says that this is a plan."""
    lines = [f"-# {plain(table.title)} · Played on your turn"]
    lead = "Plan ahead:"
    if draft.steps:
        lines += [f"-# 📋 {plain(capitalized(deed))}" for deed in draft.trial.deeds[-_DEEDS_SHOWN:]]
    elif draft.trial.condition:
        lines.append(f"-# ✓ Wish {len(ranking.wishes)} is saved")
        lead = f"{draft.trial.condition},"
    elif ranking.plan.follows:
        lines.append(f"-# {AS_IF_MET}")
    prompt = named(step.prompt, table.names)
    return [*lines, f"### {plain(f'{lead} {prompt[0].lower()}{prompt[1:]}')}"]
