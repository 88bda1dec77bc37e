"""/plan with its panel, and /preferences."""

from collections.abc import Awaitable, Callable

from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, Entry, Signal
from bot.ui.panel import BACK, explained, panel_card, read_panel
from bot.ui.replies import Reply, acknowledge, action, show, table_here
from bot.ui.text import bold, plain
from games import CATALOG
from storage import people
from tables.host import Sitting
from tables.people.preferences import set_habit
from tables.play import planning
from tables.table import Refused, Table

_AS_BUTTONS = 10


async def _show_plan(interaction: Interaction, table_id: int, key: str = "", note: str = "") -> None:
    """That plan, or else the first with no wishes yet. With nothing to plan, the ordinary panel."""
    async with interaction.client.host.at(table_id) as table:
        table.own_seat(interaction.user.id)
        panel = await read_panel(table, interaction.user.id)
    wanted = (
        [one for one in panel.rankings if one.plan.key == key]
        if key
        else sorted(panel.rankings, key=lambda one: bool(one.wishes))
    )
    if not wanted:
        return await show(interaction, await panel_card(panel, note or "You have nothing to plan just now."))
    plan, wishes = ranking = wanted[0]
    card = Card(f"### {plain(plan.title)}", f"-# #{table.id} · Planning ahead, in secret")
    view = table.view(panel.seat)
    await card.pictures([picture for picture in table.pictures(view) if picture.subject in plan.subjects])
    left = [choice for choice in plan.choices if choice.move not in wishes]
    card.text(
        note,
        "⚠️ It is also your turn now. Press Back to play it." * (panel.seat in table.waiting),
        *map(plain, plan.facts),
        f"📋 {', else '.join(map(bold, ranking.labels))}" if wishes else "",
        ("-# Saved. Add a next wish, in case those are gone." if left else "-# Saved.")
        if wishes
        else "-# Press your wishes, best first. The first one still free is played for you.",
    )
    if len(plan.choices) <= _AS_BUTTONS:
        card.text(*explained(left))
        card.buttons(
            *(
                Button(one.label, Signal("wish", table.id, word=f"{plan.key} {one.move}"), ButtonStyle.primary)
                for one in left
            )
        )
    else:
        entries = [Entry(one.label, one.move, one.detail) for one in left[: 4 * limits.SELECT_OPTIONS]]
        card.select("Add a wish", Signal("wish", table.id, len(wishes), plan.key), entries)
    others = [
        Button(one.plan.title, Signal("plan", table.id, word=one.plan.key), ButtonStyle.success)
        for one in panel.rankings
        if one is not ranking
    ]
    drop = [Button("Drop plan", Signal("unplan", table.id, word=plan.key))] if wishes else []
    card.buttons(*others[:3], *drop, Button("Back", panel.signal("choose", BACK)))
    return await show(interaction, card)


async def _change(interaction: Interaction, signal: Signal, key: str, deed: Callable[[Table], Awaitable[None]]) -> None:
    note = ""
    try:
        async with interaction.client.host.at(signal.table) as table:
            await deed(table)
    except Refused as refusal:
        note = f"⛔ {plain(str(refusal))}"
    await _show_plan(interaction, signal.table, key, note)


@action("plan")
@action("plan-open", Reply.PRIVATE)
async def _plan(interaction: Interaction, signal: Signal) -> None:
    await _show_plan(interaction, signal.table, signal.word)


@action("wish")
async def _wish(interaction: Interaction, signal: Signal) -> None:
    key, _, notation = " ".join((signal.word, *signal.picked)).partition(" ")
    await _change(interaction, signal, key, lambda table: planning.add_wish(table, interaction.user.id, key, notation))


@action("unplan")
async def _unplan(interaction: Interaction, signal: Signal) -> None:
    await _change(
        interaction, signal, signal.word, lambda table: planning.drop_plan(table, interaction.user.id, signal.word)
    )


@app_commands.command(description="Rank your wishes for a coming pick, so that nobody waits")
@app_commands.describe(wishes="Best first, such as: 3, else 2, else 4")
async def plan(interaction: Interaction, wishes: app_commands.Range[str, 0, limits.TYPED_LINE] = "") -> None:
    await acknowledge(interaction)
    async with table_here(interaction) as table:
        key = await planning.plan_in_words(table, interaction.user.id, wishes) if wishes else ""
    await _show_plan(interaction, table.id, key)


async def _preferences_card(sitting: Sitting, user_id: int) -> Card:
    card = Card("### Standing preferences", "They answer small interruptions for you, at all your tables.")
    for game in (game for game in CATALOG.values() if game.habits):
        chosen = await people.habits(sitting.tx, user_id, game.key)
        card.text(bold(game.title))
        for habit in game.habits:
            entries = [
                Entry(f"{habit.title}: {about[0].lower()}{about[1:]}", way, chosen=chosen.get(habit.key, "") == way)
                for way, about in ({"": "Ask me"} | habit.ways).items()
            ]
            card.select(habit.title, Signal("habit", word=f"{game.key} {habit.key}"), entries)
    return card


@app_commands.command(description="Have small interruptions answered for you")
async def preferences(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.sitting() as sitting:
        card = await _preferences_card(sitting, interaction.user.id)
    await show(interaction, card)


@action("habit")
async def _habit(interaction: Interaction, signal: Signal) -> None:
    game, key = signal.word.split()
    async with interaction.client.host.sitting() as sitting:
        await set_habit(sitting, interaction.user.id, game, key, signal.picked[0])
        card = await _preferences_card(sitting, interaction.user.id)
    await show(interaction, card)
