"""The Snooze button, for one table or for all."""

from bot.client import Interaction
from bot.commands.handling.answering import Control
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.replies import Reply, show
from bot.ui.text import moment, plain
from tables.durations import DAY, HOUR, spoken
from tables.notify.reminders import NOTHING_TO_SNOOZE, snooze, snooze_all, snoozing_seat, tables_to_snooze
from tables.refusals import Refused
from tables.table import Table

_LENGTHS = (HOUR, 4 * HOUR, DAY, 3 * DAY)
_ALL = "all"


async def _on_snooze(interaction: Interaction, signal: Signal) -> None:
    await _ask_how_long(interaction, signal.table)


async def _on_pick(interaction: Interaction, signal: Signal) -> None:
    [picked] = signal.picked
    await _ask_how_long(interaction, 0 if picked == _ALL else int(picked))


async def _ask_how_long(interaction: Interaction, table_id: int) -> None:
    """Ask about one table, or about all if there is no id. Someone with nothing to snooze is refused first."""
    async with interaction.client.host.session() as session:
        tables = await tables_to_snooze(session, interaction.user.id)
        chosen = await session.table(table_id) if table_id else None
    if chosen:
        snoozing_seat(chosen, interaction.user.id)
        card = Card(f"Snooze {plain(chosen.title)} for…")
        signal = Signal("snooze-for", chosen.id)
    elif tables:
        card = Card("Snooze all your games for…")
        signal = Signal("snooze-all")
    else:
        raise Refused(NOTHING_TO_SNOOZE)
    card.buttons(*(Button(spoken(length), signal.with_word(length)) for length in _LENGTHS), columns=2)
    if len(tables) > 1:
        card.select("What to snooze", Signal("snooze-pick"), _entries(tables, table_id, interaction.guild_id))
    await show(interaction, card)


def _entries(tables: list[Table], chosen_id: int, guild_id: int | None) -> list[SelectEntry]:
    """In a server, only its own tables are named."""
    entries = [SelectEntry("All my games", _ALL, chosen=not chosen_id)]
    for table in tables:
        if guild_id in (None, table.row.guild_id):
            entries.append(SelectEntry(f"Only {table.title}", str(table.id), chosen=table.id == chosen_id))
    return entries[: limits.SELECT_OPTIONS]


async def _on_length(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        due = await snooze(table, interaction.user.id, int(signal.word))
    await show(interaction, Card(f"Your next reminder of {plain(table.title)} is on {moment(due)}."))


async def _on_length_for_all(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        due = await snooze_all(session, interaction.user.id, int(signal.word))
    await show(interaction, Card(f"All your games are snoozed. Your next reminder is on {moment(due)}."))


CONTROLS = {
    "snooze": Control(_on_snooze, Reply.PRIVATE),
    "snooze-pick": Control(_on_pick),
    "snooze-for": Control(_on_length),
    "snooze-all": Control(_on_length_for_all),
}
