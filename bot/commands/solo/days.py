"""Autocomplete for the day that a game was played on."""

import datetime

from bot.client import Interaction
from bot.commands.handling.asking import reading_suggestions
from bot.commands.handling.options import Suggestions
from tables.parsing.typed_times import day_in_words
from tables.people.preferences import settings_of
from tables.solo.goals.entries import read_day


async def suggest_past_days(interaction: Interaction, typed: str) -> Suggestions:
    async with interaction.client.host.session() as session:
        settings = await settings_of(session, interaction.user.id)

    def describe(text: str) -> str:
        return day_in_words(datetime.date.fromisoformat(read_day(settings, text, session.now)))

    return reading_suggestions(typed, describe, ("today", "yesterday"))
