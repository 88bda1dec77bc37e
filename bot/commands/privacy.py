"""/privacy."""

import json
from importlib.resources import files

from discord import ButtonStyle, app_commands

from bot.client import Interaction
from bot.ui.card import RED, Card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, acknowledge, action, show
from bot.ui.text import plain
from storage import people
from tables.people import rate_limit
from tables.people.privacy import forget


async def _stored(interaction: Interaction) -> dict[str, list[dict[str, object]]]:
    async with interaction.client.host.sitting() as sitting:
        return await people.everything_about(sitting.tx, interaction.user.id)


def _contact(interaction: Interaction) -> str:
    contact = interaction.client.contact
    return f"-# Whoever runs this bot can be reached at {plain(contact)}" if contact else ""


@app_commands.command(description="See, export or delete what is stored about you")
async def privacy(interaction: Interaction) -> None:
    await acknowledge(interaction)
    stored = await _stored(interaction)
    names = ", ".join(dict.fromkeys(str(seat[part]) for seat in stored["seats"] for part in ("name", "handle")))
    lines = [f"**{kind.replace('_', ' ').capitalize()}:** {len(rows)}" for kind, rows in stored.items() if rows]
    who = f"Your Discord id{f', and these names: {plain(names)}' if names else ''}." if lines else "Nothing."
    card = Card("### Stored about you", who, *lines, _contact(interaction))
    card.buttons(
        Button("Policy", Signal("policy")),
        Button("Export", Signal("my-data")),
        Button("Delete…", Signal("forget-ask"), ButtonStyle.danger),
    )
    await show(interaction, card)


@action("policy", Reply.PRIVATE)
async def _policy(interaction: Interaction, signal: Signal) -> None:
    await show(interaction, Card(files("bot").joinpath("privacy.md").read_text("utf-8"), _contact(interaction)))


@action("my-data", Reply.PRIVATE, rate_limit.FILE)
async def _export(interaction: Interaction, signal: Signal) -> None:
    card = Card("Everything stored about you. Times are seconds since 1970.")
    data = {"user_id": str(interaction.user.id), **await _stored(interaction)}
    card.attach("my-data.json", json.dumps(data, ensure_ascii=False).encode())
    await show(interaction, card)


@action("forget-ask")
async def _ask(interaction: Interaction, signal: Signal) -> None:
    card = Card(
        "Delete everything about you? Your seats open, your solo games, record and settings go, and your moves stay "
        "in other players' games without your name. This cannot be undone.",
        accent=RED,
    )
    card.buttons(Button("Delete my data", Signal("forget"), ButtonStyle.danger))
    await show(interaction, card)


@action("forget", cost=rate_limit.WHOLE_STORE)
async def _forget(interaction: Interaction, signal: Signal) -> None:
    await forget(interaction.client.host, interaction.user.id)
    await show(interaction, Card("Your data is deleted. What was already posted on Discord stays there."))
