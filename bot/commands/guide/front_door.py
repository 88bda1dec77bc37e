"""/help, and the controls that lead from its card to a game."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.club_context import member
from bot.commands.play.playing import open_panel_below
from bot.commands.seats.lobby import open_here
from bot.ui.command_list import SUBJECTS, subject_card, subjects_card
from bot.ui.controls import Signal
from bot.ui.front_door import FRIENDS, club_card, front_door_card, games_card, setup_card
from bot.ui.replies import Reply, show
from tables.learning.setups import Setup, check_not_just_opened, unpack, usual_pace
from tables.refusals import Refused


@app_commands.command(name="help", description="Learn a game, or start one")
async def show_help(interaction: Interaction) -> None:
    await acknowledge(interaction)
    await show(interaction, front_door_card())


async def _on_commands(interaction: Interaction, signal: Signal) -> None:
    await show(interaction, subjects_card())


async def _on_subject(interaction: Interaction, signal: Signal) -> None:
    descriptions = {
        command.qualified_name: command.description
        for command in interaction.client.tree.walk_commands()
        if isinstance(command, app_commands.Command)
    }
    subject = signal.picked[0]
    # An old menu may name a subject that is gone.
    await show(interaction, subject_card(subject, descriptions) if subject in SUBJECTS else subjects_card())


async def _on_club(interaction: Interaction, signal: Signal) -> None:
    # This refuses a DM, which has no club.
    member(interaction)
    await show(interaction, club_card())


async def _on_door(interaction: Interaction, signal: Signal) -> None:
    with_friends = signal.word == FRIENDS
    if with_friends and interaction.guild_id is None:
        raise Refused("Nobody can join you in a DM. Use /help in a server that has me, or press Play solo here.")
    await show(interaction, games_card(with_friends))


async def _show_setup(interaction: Interaction, setup: Setup) -> None:
    await show(interaction, setup_card(setup, await usual_pace(interaction.client.host, interaction.guild_id)))


async def _on_setup(interaction: Interaction, signal: Signal) -> None:
    """Show the setup that the button, or the entry picked, carries."""
    await _show_setup(interaction, unpack(signal.picked[0] if signal.picked else signal.word))


async def _on_switches(interaction: Interaction, signal: Signal) -> None:
    packed, _, _ = signal.word.partition("/")
    await _show_setup(interaction, unpack(packed).with_switches(signal.picked))


async def _on_option(interaction: Interaction, signal: Signal) -> None:
    packed, _, name = signal.word.partition("/")
    await _show_setup(interaction, unpack(packed).with_options({name: signal.picked[0]}))


async def _on_open(interaction: Interaction, signal: Signal) -> None:
    setup = unpack(signal.word)
    await check_not_just_opened(interaction.client.host, interaction.user.id, setup)
    table = await open_here(
        interaction, setup.game, setup.seats, setup.options_in_effect, setup.pace or None, setup.computers
    )
    if setup.seats == 1:
        await open_panel_below(interaction, table.id)


CONTROLS = {
    "club": Control(_on_club, Reply.PRIVATE),
    "commands": Control(_on_commands, Reply.PRIVATE),
    "commands-of": Control(_on_subject),
    "door": Control(_on_door, Reply.PRIVATE),
    "door-back": Control(_on_door),
    "setup": Control(_on_setup),
    "setup-switches": Control(_on_switches),
    "setup-option": Control(_on_option),
    "open": Control(_on_open, Reply.PUBLIC),
}
