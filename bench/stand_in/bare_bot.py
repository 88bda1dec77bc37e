"""The yardstick: a discord.py handler that commits one row, as durably as the bot does, and edits its message."""

import asyncio

import aiosqlite
import discord

from cli.serve import point_at
from cli.settings import read_settings


async def serve() -> None:
    settings = read_settings()
    point_at(settings)
    async with (
        aiosqlite.connect("bare.sqlite3") as database,
        discord.Client(intents=discord.Intents(guilds=True)) as client,
    ):
        await database.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE clicks (id)")

        @client.event
        async def on_interaction(interaction: discord.Interaction) -> None:
            await interaction.response.defer()
            await database.execute("INSERT INTO clicks VALUES (?)", (interaction.id,))
            await database.commit()
            await interaction.edit_original_response(content="Played")

        await client.start(settings.token)


if __name__ == "__main__":
    asyncio.run(serve())
