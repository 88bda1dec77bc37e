"""/plan, and the controls with which a player ranks picks in advance."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import at_table
from bot.commands.handling.options import LongText
from bot.commands.play.next_table import add_next_table
from bot.commands.play.time_zone import ask_for_zone_once
from bot.ui.controls import Button, Signal
from bot.ui.panels.panel import news_note, refusal_note
from bot.ui.panels.plan import next_card, plan_card, plan_explanation, played_for_card, ranked_note
from bot.ui.replies import Reply, show
from tables.people.preferences import set_ask_in_turn
from tables.play import planning
from tables.play.panel import Panel, read_own_panel
from tables.play.planning import Ranking
from tables.play.recap import recap_for_visit
from tables.refusals import Refused


@app_commands.command(description="Rank your wishes for a coming pick, so that nobody waits")
@app_commands.describe(wishes="Best first, such as: 3, else 2, else 4")
async def plan(interaction: Interaction, wishes: LongText = "") -> None:
    await acknowledge(interaction)
    plan_key = ""
    async with at_table(interaction) as table:
        if wishes:
            plan_key = await planning.plan_in_words(table, interaction.user.id, wishes)
    await _show_plan(interaction, table.id, plan_key)


async def _on_plan(interaction: Interaction, signal: Signal) -> None:
    await _show_plan(interaction, signal.table, signal.word)


async def _on_rank(interaction: Interaction, signal: Signal) -> None:
    """Answer a ping to rank. By now the player's turn may have come, or their picks may have been played."""
    async with interaction.client.host.at(signal.table) as table:
        panel = await read_own_panel(table, interaction.user.id)
        note = news_note((), await recap_for_visit(table, panel.seat))
    if panel.rankings and not panel.ranks_ahead and not panel.can_move:
        await _show_plan(interaction, signal.table, "", note)
    else:
        await show_next(interaction, panel, note)


async def _on_wish(interaction: Interaction, signal: Signal) -> None:
    # A button's word holds the plan's key and the wish. A select's holds the key, and the wish is what was picked.
    plan_key, _, wish = " ".join((signal.word, *signal.picked)).partition(" ")
    try:
        async with interaction.client.host.at(signal.table) as table:
            await planning.add_wish(table, interaction.user.id, plan_key, wish)
            panel = await read_own_panel(table, interaction.user.id)
    except Refused as refusal:
        await _show_plan(interaction, signal.table, plan_key, refusal_note(refusal))
        return
    ranking = next(ranking for ranking in panel.rankings if ranking.plan.key == plan_key)
    if panel.ranks_ahead and ranking.is_complete:
        # The ordinary panel lists every ranking itself.
        await show_next(interaction, panel, ranked_note(ranking) if panel.asked else "")
    else:
        await show(interaction, await plan_card(panel, ranking, ""))


async def _on_explain(interaction: Interaction, signal: Signal) -> None:
    panel = await _own_panel(interaction, signal.table)
    if ranking := _ranking_to_show(panel.rankings, signal.word):
        await show(interaction, await plan_explanation(panel, ranking.plan))
    else:
        await show_next(interaction, panel)


async def _on_go_on(interaction: Interaction, signal: Signal) -> None:
    await show_next(interaction, await _own_panel(interaction, signal.table))


async def _on_ask_in_turn(interaction: Interaction, signal: Signal) -> None:
    try:
        async with interaction.client.host.at(signal.table) as table:
            await planning.ask_in_turn(table, interaction.user.id, signal.word)
            panel = await read_own_panel(table, interaction.user.id)
    except Refused as refusal:
        await _show_plan(interaction, signal.table, signal.word, refusal_note(refusal))
        return
    card = await next_card(panel, "-# ✓ That pick waits for your turn")
    card.buttons(Button("Always ask me on my turn", Signal("always-in-turn", signal.table)))
    await add_next_table(interaction, card, panel)
    await show(interaction, card)


async def _on_always_in_turn(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        await set_ask_in_turn(session, interaction.user.id, always=True)
        panel = await read_own_panel(await session.table(signal.table), interaction.user.id)
    note = "-# ✓ Every pick waits for your turn, at all your tables. `/preferences` changes that"
    await show_next(interaction, panel, note)


async def _on_drop_plan(interaction: Interaction, signal: Signal) -> None:
    note = ""
    try:
        async with interaction.client.host.at(signal.table) as table:
            await planning.drop_plan(table, interaction.user.id, signal.word)
    except Refused as refusal:
        note = refusal_note(refusal)
    await _show_plan(interaction, signal.table, signal.word, note)


async def _on_played_for(interaction: Interaction, signal: Signal) -> None:
    await show(interaction, played_for_card(await _own_panel(interaction, signal.table)))


async def _own_panel(interaction: Interaction, table_id: int) -> Panel:
    async with interaction.client.host.at(table_id) as table:
        return await read_own_panel(table, interaction.user.id)


async def _show_plan(interaction: Interaction, table_id: int, plan_key: str, note: str = "") -> None:
    """Show a plan, or else whatever is asked next."""
    panel = await _own_panel(interaction, table_id)
    ranking = _ranking_to_show(panel.rankings, plan_key)
    if ranking is None:
        await show_next(interaction, panel, note or "You have nothing to plan just now.")
    else:
        await show(interaction, await plan_card(panel, ranking, note))


async def show_next(interaction: Interaction, panel: Panel, note: str = "") -> None:
    """Show what the table asks next, or if that is nothing, the panel with the way to the next table."""
    card = await next_card(panel, note)
    await add_next_table(interaction, card, panel)
    await show(interaction, card)
    if not panel.can_move and not panel.asked:
        await ask_for_zone_once(interaction, panel.table.id)


def _ranking_to_show(rankings: list[Ranking], plan_key: str) -> Ranking | None:
    """Return the plan with that key. With no key, return the first that has no wishes yet, or else the first."""
    if plan_key:
        candidates = [ranking for ranking in rankings if ranking.plan.key == plan_key]
    else:
        candidates = sorted(rankings, key=lambda ranking: bool(ranking.wishes))
    return candidates[0] if candidates else None


CONTROLS = {
    "plan": Control(_on_plan),
    "plan-open": Control(_on_plan, Reply.PRIVATE),
    "plan-why": Control(_on_explain),
    "rank": Control(_on_rank, Reply.PRIVATE),
    "wish": Control(_on_wish),
    "unplan": Control(_on_drop_plan),
    "go-on": Control(_on_go_on),
    "in-turn": Control(_on_ask_in_turn),
    "always-in-turn": Control(_on_always_in_turn),
    "played-for": Control(_on_played_for),
}
