"""/goals add, and the controls of a player's own goals."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.asking import Request, asking
from bot.commands.handling.goal_news import announce_goals_met
from bot.commands.handling.options import GAME_CHOICES
from bot.ui.cabinet import own_goals_card
from bot.ui.controls import Signal
from bot.ui.replies import show
from storage.solo.own_goals import Measure
from tables.solo.goals import own

Words = app_commands.Range[str, 1, own.LONGEST_WORDS]


class _Addition(Request):
    words: str
    game: str = ""


@app_commands.command(description="Set yourself a goal")
@app_commands.describe(
    words="Such as “ten plays this year”, “beat 60”, or anything else", game="Which game, if only one"
)
@app_commands.choices(game=GAME_CHOICES)
async def add(interaction: Interaction, words: Words, game: str = "") -> None:
    await acknowledge(interaction)
    await _add(interaction, _Addition(words, game))


async def _on_add(interaction: Interaction, signal: Signal) -> None:
    await _add(interaction, _Addition.carried_by(signal))


async def _on_pick(interaction: Interaction, signal: Signal) -> None:
    await _add(interaction, _Addition(signal.picked[0]))


async def _add(interaction: Interaction, given: _Addition) -> None:
    async with asking(interaction, Signal("own-goal-add"), given):
        async with interaction.client.host.session() as session:
            added = await own.add(session, interaction.user.id, given.words, given.game)
        if added.measure is Measure.TICK:
            await _show_goals(interaction, "Added. Your log cannot judge those words, so tick it when it is done.")
        else:
            await _show_goals(interaction, "Added. Your log judges it.")
            await announce_goals_met(interaction)


async def _show_goals(interaction: Interaction, note: str = "") -> None:
    await show(interaction, own_goals_card(await own.own_goals_of(interaction.client.host, interaction.user.id), note))


async def _on_open(interaction: Interaction, signal: Signal) -> None:
    await _show_goals(interaction)


async def _on_tick(interaction: Interaction, signal: Signal) -> None:
    verb, goal_id = signal.picked[0].split()
    async with interaction.client.host.session() as session:
        await own.set_ticked(session, interaction.user.id, int(goal_id), ticked=verb == "tick")
    await _show_goals(interaction)


async def _on_remove(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        await own.remove(session, interaction.user.id, int(signal.picked[0]))
    await _show_goals(interaction, "Removed.")


CONTROLS = {
    "own-goals": Control(_on_open),
    "own-goal-add": Control(_on_add),
    "own-goal-pick": Control(_on_pick),
    "own-goal-tick": Control(_on_tick),
    "own-goal-remove": Control(_on_remove),
}
