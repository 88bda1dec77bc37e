"""The controls with which a turn is planned step by step."""

import asyncio

from bot.client import Interaction
from bot.commands.handling.answering import Control
from bot.commands.play.next_table import add_next_table
from bot.commands.play.planning import show_next
from bot.ui.controls import Signal
from bot.ui.panels.panel import refusal_note
from bot.ui.panels.plan import next_card, plan_card, ranked_note, stepwise_card
from bot.ui.panels.script import script_explanation
from bot.ui.panels.step import PATH_PREFIX, chosen_word
from bot.ui.replies import REFUSALS, show
from tables.play import scripting
from tables.play.panel import Panel, read_own_panel
from tables.play.planning import Ranking, ranking_of
from tables.table import Table


async def _read(interaction: Interaction, table_id: int, key: str) -> tuple[Table, int, Ranking]:
    async with interaction.client.host.at(table_id) as table:
        seat = table.own_seat(interaction.user.id)
        return table, seat, await ranking_of(table, seat, key)


async def _store(interaction: Interaction, table_id: int, edit: scripting.Edit) -> None:
    async with interaction.client.host.at(table_id) as table:
        await scripting.store(table, interaction.user.id, edit)


async def _panel_and_ranking(interaction: Interaction, table_id: int, key: str) -> tuple[Panel, Ranking | None]:
    async with interaction.client.host.at(table_id) as table:
        panel = await read_own_panel(table, interaction.user.id)
    return panel, next((ranking for ranking in panel.rankings if ranking.plan.key == key), None)


async def _show_step(
    interaction: Interaction, table_id: int, key: str, note: str = "", path: str = "", page: int = 0
) -> None:
    """Show a step of the wish in the making, or else whatever is asked next."""
    panel, ranking = await _panel_and_ranking(interaction, table_id, key)
    card = await stepwise_card(panel, ranking, note, path, page) if ranking else None
    if card:
        await show(interaction, card)
    else:
        await show_next(interaction, panel, note)


async def _show_after_wish(interaction: Interaction, table_id: int, key: str) -> None:
    """Ask for a further wish if one can matter, and otherwise go on."""
    panel, ranking = await _panel_and_ranking(interaction, table_id, key)
    if ranking is None:
        await show_next(interaction, panel)
    elif not panel.ranks_ahead:
        summary = await plan_card(panel, ranking, "")
        await add_next_table(interaction, summary, panel)
        await show(interaction, summary)
    elif ranking.plan.choices:
        await show(interaction, await plan_card(panel, ranking, ""))
    elif card := await stepwise_card(panel, ranking, ""):
        await show(interaction, card)
    else:
        # The ordinary panel lists every plan itself.
        await show_next(interaction, panel, ranked_note(ranking) if panel.asked else "")


async def _on_step(interaction: Interaction, signal: Signal) -> None:
    key, _, chosen = chosen_word(signal.word, signal.picked).partition(" ")
    chosen = chosen.strip()
    if chosen.startswith(PATH_PREFIX):
        await _show_step(interaction, signal.table, key, path=chosen.removeprefix(PATH_PREFIX))
        return
    try:
        table, seat, ranking = await _read(interaction, signal.table, key)
        edit = await asyncio.to_thread(scripting.with_step, table, seat, ranking, signal.revision, chosen)
        await _store(interaction, signal.table, edit)
    except REFUSALS as refusal:
        await _show_step(interaction, signal.table, key, refusal_note(refusal))
        return
    if edit.wish:
        await _show_after_wish(interaction, signal.table, key)
    else:
        await _show_step(interaction, signal.table, key)


async def _on_undo(interaction: Interaction, signal: Signal) -> None:
    note = ""
    try:
        table, seat, ranking = await _read(interaction, signal.table, signal.word)
        edit = await asyncio.to_thread(scripting.without_last_step, table, seat, ranking, signal.revision)
        await _store(interaction, signal.table, edit)
    except REFUSALS as refusal:
        note = refusal_note(refusal)
    await _show_step(interaction, signal.table, signal.word, note)


def _page_in(signal: Signal) -> tuple[str, str, int]:
    key, _, rest = signal.word.partition(" ")
    page, _, path = rest.partition(" ")
    return key, path, int(page)


async def _on_page(interaction: Interaction, signal: Signal) -> None:
    key, path, page = _page_in(signal)
    await _show_step(interaction, signal.table, key, path=path, page=page)


async def _on_explain(interaction: Interaction, signal: Signal) -> None:
    key, path, page = _page_in(signal)
    panel, ranking = await _panel_and_ranking(interaction, signal.table, key)
    seat = panel.table.own_seat(interaction.user.id)
    if ranking and (draft := await asyncio.to_thread(ranking.draft, panel.table, seat)):
        await show(interaction, await script_explanation(panel.table, ranking, draft, path, page))
    else:
        await show(interaction, await next_card(panel))


CONTROLS = {
    "step": Control(_on_step),
    "step-undo": Control(_on_undo),
    "step-page": Control(_on_page),
    "step-why": Control(_on_explain),
}
