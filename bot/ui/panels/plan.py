"""The private card on which a player ranks wishes for a coming decision."""

import asyncio

from discord import ButtonStyle

from bot.ui import limits
from bot.ui.card import GOLD, TEAL, Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.panels.explanation import explanation_lines
from bot.ui.panels.panel import first_step_button, own_move_buttons, panel_card, table_line
from bot.ui.panels.preferences import PREFERENCES_BUTTON
from bot.ui.panels.script import page_signal, script_card
from bot.ui.panels.step import detail_lines, fact_lines
from bot.ui.text import bold, plain
from engine import Menu, Plan, Step
from tables.play.panel import Panel
from tables.play.planning import Ranking
from tables.play.scripts import script_in

_MOST_WISH_BUTTONS = 10
_MOST_DETAIL_WORDS = 20
_MOST_WISH_ENTRIES = 4 * limits.SELECT_OPTIONS
_MOST_OTHER_PLANS = 3


async def next_card(panel: Panel, note: str = "") -> Card:
    """Draw what the table asks next: a pick to rank, or else the ordinary panel."""
    if panel.asked:
        return await plan_card(panel, panel.asked, note)
    return await panel_card(panel, note)


async def plan_card(panel: Panel, ranking: Ranking, note: str) -> Card:
    table = panel.table
    plan = ranking.plan
    if not plan.choices:
        return await stepwise_card(panel, ranking, note) or await _scripts_card(panel, ranking, note)
    accent = GOLD if ranking is panel.asked else TEAL
    card = Card(note, f"-# {plain(table.title)} · Ranked in secret", f"### {plain(plan.title)}", accent=accent)
    await card.ordered_pictures(table.order(table.view(panel.seat), plan.subjects))

    assert panel.seat is not None, "a spectator has no plans"
    step = await asyncio.to_thread(ranking.step, table, panel.seat) or _as_listed(plan)
    if panel.seat in table.waiting:
        card.text("⚠️ It is also your turn now. Press Back to play it.")
    card.text(*fact_lines(step, table.names), *_wish_lines(ranking))

    for menu in step.menus:
        _add_wish_controls(card, table.id, ranking, menu)
    if plan.stepwise:
        card.buttons(Button("Step by step…", page_signal("step-page", table, plan.key)))
    card.buttons(*await _footer(panel, ranking), Button("?", Signal("plan-why", table.id, word=plan.key)))
    return card


async def plan_explanation(panel: Panel, plan: Plan) -> Card:
    table = panel.table
    view = table.view(panel.seat)
    topics = await asyncio.to_thread(table.game.explain_plan, view, plan)
    card = Card(table_line(table), f"### {plain(plan.title)}")
    await card.ordered_pictures(table.order(view, plan.subjects))
    card.text(*explanation_lines(topics or table.game.topics(table.components)[:1]))
    card.buttons(Button("Back", Signal("plan", table.id, word=plan.key), ButtonStyle.primary))
    return card


async def stepwise_card(panel: Panel, ranking: Ranking, note: str, path: str = "", page: int = 0) -> Card | None:
    """Draw the wish that is being made step by step, or return None if no further wish can matter."""
    assert panel.seat is not None, "a spectator has no plans"
    table, key = panel.table, ranking.plan.key
    draft = await asyncio.to_thread(ranking.draft, table, panel.seat)
    if draft is None:
        return None
    if ranking.plan.choices:
        footer = [Button("Back", Signal("plan", table.id, word=key))]
    elif ranking.wishes:
        go_on = Button("No other wish", Signal("go-on", table.id))
        footer = [go_on, Button("Drop plan", Signal("unplan", table.id, word=key))]
    else:
        footer = await _footer(panel, ranking)
    accent = GOLD if ranking is panel.asked else TEAL
    return await script_card(table, ranking, draft, note, footer, accent, path, page)


async def _scripts_card(panel: Panel, ranking: Ranking, note: str) -> Card:
    """Say all that each wish of a finished stepwise plan will do."""
    card = Card(note, f"-# {plain(panel.table.title)} · Planned in secret", f"### {plain(ranking.plan.title)}")
    for number, wish in enumerate(ranking.wishes, 1):
        if script := script_in(wish):
            card.text(f"📋 **Wish {number}:** {plain('; '.join(script.deeds))}")
    card.buttons(*await _footer(panel, ranking))
    return card


def ranked_note(ranking: Ranking) -> str:
    return f"-# ✓ Saved: {plain(ranking.plan.title)}"


def played_for_card(panel: Panel) -> Card:
    lines = [f"• {plain(line)}" for line in panel.played_for]
    card = Card("### Played for you", *(lines or ["Nothing, since your last move."]))
    card.buttons(Button("Back", Signal("go-on", panel.table.id), ButtonStyle.primary), PREFERENCES_BUTTON)
    return card


def _wish_lines(ranking: Ranking) -> list[str]:
    if ranking.in_turn:
        return ["-# You will be asked on your turn, unless you press a wish."]
    if not ranking.wishes and ranking.plan.wishes_wanted == 1:
        return ["-# Press your wish. It is played on your turn."]
    if not ranking.wishes:
        return ["-# Press your wishes, best first. The first still free is played."]
    wishes = ", else ".join(bold(label) for label in ranking.labels)
    saved = "-# Saved." if ranking.is_complete else "-# Saved. And if that is gone?"
    return [f"📋 {wishes}", saved]


def _as_listed(plan: Plan) -> Step:
    # Buttons have their details spelt out above them, which a list keeps out of the way.
    detail_words = sum(len(line.split()) for line in detail_lines(plan.choices))
    as_buttons = len(plan.choices) <= _MOST_WISH_BUTTONS and detail_words <= _MOST_DETAIL_WORDS
    return Step(plan.title, plan.facts, (Menu("Add a wish", plan.choices, buttons=as_buttons),))


def _add_wish_controls(card: Card, table_id: int, ranking: Ranking, menu: Menu) -> None:
    key = ranking.plan.key
    unranked = [choice for choice in menu.choices if choice.move not in ranking.wishes]
    if menu.buttons:
        style = ButtonStyle.secondary if menu.quiet else ButtonStyle.primary
        card.text(*detail_lines(unranked))
        buttons = [
            Button(choice.label, Signal("wish", table_id, word=f"{key} {choice.move}"), style) for choice in unranked
        ]
        card.buttons(*buttons)
    else:
        entries = [SelectEntry(choice.label, choice.move, choice.detail) for choice in unranked[:_MOST_WISH_ENTRIES]]
        card.select(menu.title, Signal("wish", table_id, revision=len(ranking.wishes), word=key), entries)


async def _footer(panel: Panel, ranking: Ranking) -> list[Button]:
    table_id = panel.table.id
    key = ranking.plan.key
    if ranking is panel.asked:
        in_turn = Button("Ask on my turn", Signal("in-turn", table_id, word=key))
        return [in_turn, *await own_move_buttons(panel), first_step_button(panel, "Back")]

    drop = Button("Drop plan", Signal("unplan", table_id, word=key))
    if panel.ranks_ahead and ranking.wishes and not ranking.is_complete:
        return [Button("Done", Signal("go-on", table_id), ButtonStyle.success), drop]

    other_plans = [other.plan for other in panel.rankings if other is not ranking]
    buttons = [
        Button(plan.title, Signal("plan", table_id, word=plan.key), ButtonStyle.success)
        for plan in other_plans[:_MOST_OTHER_PLANS]
    ]
    if ranking.wishes:
        buttons.append(drop)
    buttons.append(first_step_button(panel, "Back"))
    return buttons
