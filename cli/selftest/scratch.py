"""The made-up tables that the samples come from. They are in a temporary database, and never in the host's."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.delivery.openings import NO_CALL, Call
from bot.ui.blocks import controls_in
from bot.ui.card import Card
from cli.selftest.advice import Failed
from engine import AnyGame
from engine.options import SWITCH
from storage.database import Database
from tables.host import Corrections, Host, Session
from tables.seats import lobby
from tables.seats.opening import open_table
from tables.seats.places import Place
from tables.table import Person, Table

_MADE_UP_IDS = range(2, 5)
"""No account has an id this low."""


class Setting(NamedTuple):
    """The samples name the bot and link to the channel, so that they ping nobody and lead nowhere else."""

    bot_id: int
    guild_id: int
    channel_id: int

    @property
    def people(self) -> list[Person]:
        return [Person(user_id, f"Player {seat}") for seat, user_id in enumerate([self.bot_id, *_MADE_UP_IDS], 1)]


class Sample(NamedTuple):
    name: str
    card: Card
    call: Call = NO_CALL


@asynccontextmanager
async def scratch_host(corrections: Corrections) -> AsyncIterator[Host]:
    with TemporaryDirectory() as folder:
        host = Host(await Database.open(Path(folder) / "samples.sqlite3"), time.time, corrections)
        try:
            yield host
        finally:
            await host.database.close()


async def full_lobby(session: Session, setting: Setting, game: AnyGame) -> Table:
    """Open a lobby with every seat taken and every variant and expansion on."""
    seats = game.seats[-1]
    options = {option.name: "on" for option in game.options if option.values == SWITCH and option.applies(seats)}
    opener, *others = setting.people[:seats]
    place = Place(setting.guild_id, setting.channel_id, new_thread=True)
    table = await open_table(session, opener, place, game.key, seats, options)
    for person in others:
        lobby.join(table, person)
    # Another table can be opened in this session only once this one's place is stored.
    await table.save_rows()
    return table


def make_harmless(card: Card) -> None:
    """Disable the card's controls. A running bot would take them for those of its own table of that number."""
    if card.has_pictures_as_text:
        raise Failed("A picture could not be drawn.")
    card.all_buttons = [button._replace(disabled=True) for button in card.all_buttons]
    [container] = card.view().to_components()
    for control in controls_in(container["components"]):
        control["disabled"] = True
