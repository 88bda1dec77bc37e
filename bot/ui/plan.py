"""The private card on which a player ranks wishes for a coming decision."""

from discord import ButtonStyle

from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.panel import first_step_button
from bot.ui.step import detail_lines
from bot.ui.text import bold, plain
from engine import Choice
from tables.play.panel import Panel
from tables.play.planning import Ranking

_MOST_WISH_BUTTONS = 10
_MOST_WISH_ENTRIES = 4 * limits.SELECT_OPTIONS
_MOST_OTHER_PLANS = 3


async def plan_card(panel: Panel, ranking: Ranking, note: str) -> Card:
    table = panel.table
    plan = ranking.plan
    card = Card(f"### {plain(plan.title)}", f"-# #{table.id} · Planning ahead, in secret")
    pictures = table.pictures(table.view(panel.seat))
    await card.pictures([picture for picture in pictures if picture.subject in plan.subjects])

    unranked = [choice for choice in plan.choices if choice.move not in ranking.wishes]
    lines = [note]
    if panel.seat in table.waiting:
        lines.append("⚠️ It is also your turn now. Press Back to play it.")
    lines += [plain(fact) for fact in plan.facts]
    card.text(*lines, *_wish_lines(ranking, unranked))

    _add_wish_controls(card, table.id, ranking, unranked)
    card.buttons(*_footer(panel, ranking))
    return card


def _wish_lines(ranking: Ranking, unranked: list[Choice]) -> list[str]:
    if not ranking.wishes:
        return ["-# Press your wishes, best first. The first one still free is played for you."]
    wishes = ", else ".join(bold(label) for label in ranking.labels)
    saved = "-# Saved. Add a next wish, in case those are gone." if unranked else "-# Saved."
    return [f"📋 {wishes}", saved]


def _add_wish_controls(card: Card, table_id: int, ranking: Ranking, unranked: list[Choice]) -> None:
    plan = ranking.plan
    if len(plan.choices) <= _MOST_WISH_BUTTONS:
        card.text(*detail_lines(unranked))
        buttons = [
            Button(choice.label, Signal("wish", table_id, word=f"{plan.key} {choice.move}"), ButtonStyle.primary)
            for choice in unranked
        ]
        card.buttons(*buttons)
    else:
        entries = [SelectEntry(choice.label, choice.move, choice.detail) for choice in unranked[:_MOST_WISH_ENTRIES]]
        card.select("Add a wish", Signal("wish", table_id, revision=len(ranking.wishes), word=plan.key), entries)


def _footer(panel: Panel, ranking: Ranking) -> list[Button]:
    table_id = panel.table.id
    other_plans = [other.plan for other in panel.rankings if other is not ranking]
    buttons = [
        Button(plan.title, Signal("plan", table_id, word=plan.key), ButtonStyle.success)
        for plan in other_plans[:_MOST_OTHER_PLANS]
    ]
    if ranking.wishes:
        buttons.append(Button("Drop plan", Signal("unplan", table_id, word=ranking.plan.key)))
    buttons.append(first_step_button(panel, "Back"))
    return buttons
