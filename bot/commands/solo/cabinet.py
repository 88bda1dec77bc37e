"""/goals show, and the controls that lead through the cabinet to a game."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import person
from bot.commands.handling.goal_news import announce_goals_met
from bot.commands.play.playing import open_panel_below
from bot.commands.seats.lobby import open_here
from bot.ui.cabinet import game_card, goal_card, overview_card, shared_card
from bot.ui.controls import Signal
from bot.ui.replies import Reply, show
from tables.learning.setups import Setup, check_not_just_opened
from tables.solo.goals import entries
from tables.solo.goals.cabinet import cabinet_of
from tables.solo.goals.own import own_goals_of
from tables.solo.goals.suggestions import options_for
from tables.table import find_game


@app_commands.command(name="show", description="Your cabinet of medals, goals and best scores")
@app_commands.describe(share="Post it here for everyone, without your notes")
async def show_cabinet(interaction: Interaction, share: bool = False) -> None:
    await acknowledge(interaction, Reply.PUBLIC if share else Reply.PRIVATE)
    if share:
        cabinet = await cabinet_of(interaction.client.host, interaction.user.id)
        await show(interaction, await shared_card(person(interaction).name, cabinet))
    else:
        await _on_cabinet(interaction, Signal("cabinet"))


async def _on_cabinet(interaction: Interaction, signal: Signal) -> None:
    """Show the game that the signal names, or else all the games."""
    host, user_id = interaction.client.host, interaction.user.id
    cabinet = await cabinet_of(host, user_id)
    if signal.word:
        await show(interaction, await game_card(cabinet, signal.word))
    else:
        await show(interaction, await overview_card(cabinet, await own_goals_of(host, user_id)))
    await announce_goals_met(interaction)


async def _show_goal(interaction: Interaction, game: str, goal: str) -> None:
    await show(interaction, goal_card(await cabinet_of(interaction.client.host, interaction.user.id), game, goal))


async def _on_goal(interaction: Interaction, signal: Signal) -> None:
    await _show_goal(interaction, signal.word, signal.picked[0])


async def _on_met(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        entry = await entries.report_met_today(session, interaction.user.id, signal.word)
    await _show_goal(interaction, entry.game, entry.goal)
    await announce_goals_met(interaction)


async def _on_try(interaction: Interaction, signal: Signal) -> None:
    key, _, aim = signal.word.partition("/")
    game = find_game(key)
    options = options_for(game, aim)
    await check_not_just_opened(interaction.client.host, interaction.user.id, Setup(game, False, options))
    table = await open_here(interaction, game, seats=1, options=options, pace=None, computers=())
    await open_panel_below(interaction, table.id)


CONTROLS = {
    "cabinet": Control(_on_cabinet),
    "cabinet-open": Control(_on_cabinet, Reply.PRIVATE),
    "goal": Control(_on_goal),
    "goal-met": Control(_on_met),
    "try": Control(_on_try, Reply.PUBLIC),
}
