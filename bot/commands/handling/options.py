"""The types, choices and autocomplete that the options of several commands share."""

from collections.abc import Iterable
from typing import TypeVar

from discord import app_commands

from bot.client import Interaction
from bot.ui import limits
from engine.notation import unquoted
from engine.players import LEVELS
from games import CATALOG
from storage.table_rows import TableRow
from tables.people.lookups import recent_tables
from tables.table import title_of

Callback = TypeVar("Callback")
Suggestions = list[app_commands.Choice[str]]

MOST_SEATS = max(game.seats[-1] for game in CATALOG.values())

ShortText = app_commands.Range[str, 0, limits.SUGGESTION_TEXT]
LongText = app_commands.Range[str, 0, limits.TYPED_LINE]
SeatNumber = app_commands.Range[int, 1, MOST_SEATS]

GAME_CHOICES = [app_commands.Choice(name=game.title, value=key) for key, game in CATALOG.items()]
LEVEL_CHOICES = [app_commands.Choice(name=level.title(), value=level) for level in LEVELS]


def labelled_suggestions(labels_and_values: Iterable[tuple[str, str]]) -> Suggestions:
    """Return as many suggestions as Discord shows. A value cannot be cut short, so a long one is left out."""
    fitting = [
        app_commands.Choice(name=limits.clip(label, limits.SUGGESTION_TEXT), value=value)
        for label, value in labels_and_values
        if 0 < limits.length(value) <= limits.SUGGESTION_TEXT
    ]
    return fitting[: limits.SUGGESTIONS]


def matching_suggestions(labels_and_values: Iterable[tuple[str, str]], typed: str) -> Suggestions:
    """Return the suggestions whose labels hold what was typed."""
    wanted = unquoted(typed).casefold()
    return labelled_suggestions((label, value) for label, value in labels_and_values if wanted in label.casefold())


def suggestions(values: Iterable[str]) -> Suggestions:
    return labelled_suggestions((value, value) for value in values)


def table_option(callback: Callback) -> Callback:
    """Describe and complete a command's option `table`, which names a table when its own thread cannot be used."""
    callback = app_commands.describe(table="Which, if not this thread's")(callback)
    return app_commands.autocomplete(table=_suggest_tables)(callback)


async def _suggest_tables(interaction: Interaction, typed: str) -> Suggestions:
    async with interaction.client.host.session() as session:
        rows = await recent_tables(session, interaction.user.id)
    return matching_suggestions([(_table_label(row), str(row.id)) for row in rows], typed)


def _table_label(row: TableRow) -> str:
    status = "paused" if row.live and row.pause else row.status
    return f"{title_of(row)} ({status})"
