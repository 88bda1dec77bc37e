"""/plan and /preferences, with which a player decides in advance."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import at_table
from bot.commands.handling.options import LongText
from bot.ui.card import Card
from bot.ui.controls import SelectEntry, Signal
from bot.ui.panel import panel_card, refusal_note
from bot.ui.plan import plan_card
from bot.ui.replies import Reply, show
from bot.ui.text import bold
from engine import Habit
from games import CATALOG
from tables.host import Session
from tables.people.lookups import chosen_habits
from tables.people.preferences import set_habit
from tables.play import planning
from tables.play.panel import read_own_panel
from tables.play.planning import Ranking
from tables.table import Refused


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


async def _on_wish(interaction: Interaction, signal: Signal) -> None:
    # A button's word holds the plan's key and the wish. A select's holds the key, and the wish is what was picked.
    plan_key, _, wish = " ".join((signal.word, *signal.picked)).partition(" ")
    note = ""
    try:
        async with interaction.client.host.at(signal.table) as table:
            await planning.add_wish(table, interaction.user.id, plan_key, wish)
    except Refused as refusal:
        note = refusal_note(refusal)
    await _show_plan(interaction, signal.table, plan_key, note)


async def _on_drop_plan(interaction: Interaction, signal: Signal) -> None:
    note = ""
    try:
        async with interaction.client.host.at(signal.table) as table:
            await planning.drop_plan(table, interaction.user.id, signal.word)
    except Refused as refusal:
        note = refusal_note(refusal)
    await _show_plan(interaction, signal.table, signal.word, note)


async def _show_plan(interaction: Interaction, table_id: int, plan_key: str, note: str = "") -> None:
    """Show a plan, or the ordinary panel if there is nothing to plan."""
    async with interaction.client.host.at(table_id) as table:
        panel = await read_own_panel(table, interaction.user.id)
    ranking = _ranking_to_show(panel.rankings, plan_key)
    if ranking is None:
        card = await panel_card(panel, note or "You have nothing to plan just now.")
    else:
        card = await plan_card(panel, ranking, note)
    await show(interaction, card)


def _ranking_to_show(rankings: list[Ranking], plan_key: str) -> Ranking | None:
    """Return the plan with that key. With no key, return the first that has no wishes yet, or else the first."""
    if plan_key:
        candidates = [ranking for ranking in rankings if ranking.plan.key == plan_key]
    else:
        candidates = sorted(rankings, key=lambda ranking: bool(ranking.wishes))
    return candidates[0] if candidates else None


@app_commands.command(description="Have small interruptions answered for you")
async def preferences(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.session() as session:
        card = await _preferences_card(session, interaction.user.id)
    await show(interaction, card)


async def _on_habit(interaction: Interaction, signal: Signal) -> None:
    game_key, habit_key = signal.word.split()
    async with interaction.client.host.session() as session:
        await set_habit(session, interaction.user.id, game_key, habit_key, signal.picked[0])
        card = await _preferences_card(session, interaction.user.id)
    await show(interaction, card)


async def _preferences_card(session: Session, user_id: int) -> Card:
    card = Card("### Standing preferences", "They answer small interruptions for you, at all your tables.")
    for game in CATALOG.values():
        if not game.habits:
            continue
        chosen_ways = await chosen_habits(session, user_id, game.key)
        card.text(bold(game.title))
        for habit in game.habits:
            entries = _habit_entries(habit, chosen_ways.get(habit.key, ""))
            card.select(habit.title, Signal("habit", word=f"{game.key} {habit.key}"), entries)
    return card


def _habit_entries(habit: Habit, chosen_way: str) -> list[SelectEntry]:
    ways = {"": "Ask me", **habit.ways}
    return [
        SelectEntry(f"{habit.title}: {about[0].lower()}{about[1:]}", way, chosen=way == chosen_way)
        for way, about in ways.items()
    ]


CONTROLS = {
    "plan": Control(_on_plan),
    "plan-open": Control(_on_plan, Reply.PRIVATE),
    "wish": Control(_on_wish),
    "unplan": Control(_on_drop_plan),
    "habit": Control(_on_habit),
}
