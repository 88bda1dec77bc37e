"""A card's JSON is ours, so these hold it to what discord.py would have built and read."""

import asyncio
from types import SimpleNamespace

import discord
import pytest
from discord import ui

from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal, signal_of


def used(custom_id, kind=discord.InteractionType.component, **data):
    return signal_of(SimpleNamespace(type=kind, data={"custom_id": custom_id, **data}))


def test_a_card_is_sent_as_discord_pys_own_items_would_be():
    card = Card("Words", accent=1)
    card.buttons(Button("Go", Signal("choose", 7, 2, "go")))
    card.link("Site", "https://example.org")
    card.select("Pick", Signal("choose"), [SelectEntry("A", "a", "Why"), SelectEntry("B", "b", chosen=True)])
    card.user_select("Who", Signal("invite"), most=2)
    card.attach("log.txt", b"")
    options = [
        discord.SelectOption(label="A", value="0.0:a", description="Why"),
        discord.SelectOption(label="B", value="0.1:b", default=True),
    ]
    container = ui.Container(
        ui.TextDisplay("Words"),
        ui.ActionRow(ui.Button(label="Go", custom_id="b:choose:7:2:0:go")),
        ui.ActionRow(ui.Button(label="Site", url="https://example.org")),
        ui.ActionRow(ui.Select(custom_id="s:choose:0:0:1:", placeholder="Pick", options=options)),
        ui.ActionRow(ui.UserSelect(custom_id="u:invite:0:0:2:", placeholder="Who", max_values=2)),
        ui.File("attachment://log.txt"),
        accent_colour=1,
    )
    assert card.view().to_components() == [container.to_component_dict()]


def test_a_card_of_over_forty_components_is_not_sent():
    card = Card()
    for _ in range(39):
        card.text("A line")
    card.view()
    card.text("One too many")
    with pytest.raises(ValueError, match="41 components"):
        card.view()


def test_a_click_is_read_from_its_id_and_values():
    assert used("b:choose:7:2:0:treat 1:2") == Signal("choose", 7, 2, "treat 1:2")
    assert used("s:choose:7:2:0:", values=["2.0:a:b"]) == Signal("choose", 7, 2, picked=("a:b",))
    assert used("u:invite:7:0:0:", values=["100"]) == Signal("invite", 7, picked=("100",))


def test_what_is_no_control_of_ours_is_left_alone():
    assert used("another-library's-button") is None
    assert used("b:choose:7:2:0:go", kind=discord.InteractionType.modal_submit) is None


async def test_the_controls_of_a_clicked_message_are_not_turned_into_objects(club):
    await club.begin(until="1-intake")
    red, *_ = club.people
    panel = await club.slash(red, "play")
    clicked = asyncio.ensure_future(club.bot.wait_for("interaction"))
    assert "Board" in panel.buttons
    await club.press(red, panel, "Board")
    assert (await clicked).message.components == []
