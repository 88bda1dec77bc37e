"""/privacy, with which a person sees, exports or deletes what is stored about them."""

from importlib.resources import files

from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.ui.card import RED, Card
from bot.ui.controls import Button, Signal
from bot.ui.paging import text_page
from bot.ui.replies import Reply, show
from bot.ui.text import plain
from engine.wording import sentence
from tables.people.personal_data import Summary, data_file_of, summary_of
from tables.people.privacy import forget
from tables.people.rate_limit import FILE_COST, STORAGE_COST


@app_commands.command(description="See, export or delete what is stored about you")
async def privacy(interaction: Interaction) -> None:
    await acknowledge(interaction)
    stored = await summary_of(interaction.client.host, interaction.user.id)
    card = Card("### Stored about you", *_summary_lines(stored), _contact_line(interaction))
    card.buttons(
        Button("Policy", Signal("policy")),
        Button("Export", Signal("my-data")),
        Button("Delete…", Signal("forget-ask"), ButtonStyle.danger),
    )
    await show(interaction, card)


def _summary_lines(stored: Summary) -> list[str]:
    """Return what identifies the person, and how many rows there are of each kind."""
    counts = [f"**{kind.replace('_', ' ').capitalize()}:** {rows}" for kind, rows in stored.counts.items()]
    if not counts:
        return ["Nothing."]
    if not stored.names:
        return ["Your Discord id.", *counts]
    return [sentence(f"Your Discord id, and these names: {plain(', '.join(stored.names))}"), *counts]


def _contact_line(interaction: Interaction) -> str:
    contact = interaction.client.contact
    return f"-# Whoever runs this bot can be reached at {plain(contact)}" if contact else ""


async def _on_policy(interaction: Interaction, signal: Signal) -> None:
    policy = files("bot").joinpath("privacy.md").read_text("utf-8")
    page = int(signal.word or 0)
    card, buttons = text_page(Signal("policy-page"), "Ward Rounds", policy.splitlines(), page)
    card.text(_contact_line(interaction))
    card.buttons(*buttons)
    await show(interaction, card)


async def _on_export(interaction: Interaction, signal: Signal) -> None:
    file = await data_file_of(interaction.client.host, interaction.user.id)
    card = Card(
        "What is stored about you. Imported games are listed without their contents, and your position in a challenge "
        "is left out. Times are seconds since 1970."
    )
    card.attach(file.name, file.content)
    await show(interaction, card)


async def _on_ask_to_delete(interaction: Interaction, signal: Signal) -> None:
    card = Card(
        "Delete everything about you? Your seats open, your solo games, record and settings go, and your moves stay "
        "in other players' games without your name. An open challenge that you have begun stays used up. "
        "This cannot be undone.",
        accent=RED,
    )
    card.buttons(Button("Delete my data", Signal("forget"), ButtonStyle.danger))
    await show(interaction, card)


async def _on_delete(interaction: Interaction, signal: Signal) -> None:
    await forget(interaction.client.host, interaction.user.id)
    await show(interaction, Card("Your data is deleted. What was already posted on Discord stays there."))


CONTROLS = {
    "policy": Control(_on_policy, Reply.PRIVATE),
    "policy-page": Control(_on_policy),
    "my-data": Control(_on_export, Reply.PRIVATE, FILE_COST),
    "forget-ask": Control(_on_ask_to_delete),
    "forget": Control(_on_delete, cost=STORAGE_COST),
}
