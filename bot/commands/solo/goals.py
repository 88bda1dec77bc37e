"""The /goals commands that keep a person's entries, and the cabinet as text."""

import asyncio
from functools import partial

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.asking import Request, asking
from bot.commands.handling.goal_news import announce_goals_met
from bot.commands.handling.options import ShortText, Suggestions, matching_suggestions
from bot.commands.solo.days import suggest_past_days
from bot.ui.card import Card, text_form
from bot.ui.controls import Button, Signal
from bot.ui.paging import fill_pages, one_page
from bot.ui.replies import Reply, show
from bot.ui.text import one_line, plain
from engine.wording import count
from games import CATALOG
from storage.solo.goal_entries import EntryRow
from tables.caveats import caveats_of
from tables.people.lookups import goal_entries_of
from tables.people.rate_limit import FILE_COST
from tables.solo.goals import entries as goals
from tables.solo.goals.cabinet import cabinet_of

Note = app_commands.Range[str, 0, 300]
Score = app_commands.Range[int, -9999, 9999]


class _Report(Request):
    goal: str
    met: bool
    date: str
    score: int | None = None
    note: str = ""


class _Correction(Request):
    entry: str
    date: str
    goal: str | None = None
    met: bool | None = None
    score: int | None = None
    note: str | None = None


def _summary(entry: EntryRow) -> str:
    outcome = "met" if entry.met else "not met"
    game = CATALOG[entry.game].title if entry.game in CATALOG else entry.game
    summary = f"#{entry.id} {game}, {goals.goal_of(entry).title}: {outcome}, {goals.kind_of(entry)}, {entry.day}"
    if entry.score is not None:
        summary += f", {count(entry.score, 'point')}"
    return summary


def _difficulty(entry: EntryRow) -> str:
    return entry.difficulty.replace("-", " ")


def _entry_line(entry: EntryRow) -> str:
    parts = (_summary(entry), _difficulty(entry), caveats_of(entry), one_line(entry.note))
    return plain(" · ".join(part for part in parts if part))


async def _own_entries(interaction: Interaction) -> list[EntryRow]:
    async with interaction.client.host.session() as session:
        return await goal_entries_of(session, interaction.user.id)


async def _suggest_entries(interaction: Interaction, typed: str) -> Suggestions:
    entries = await _own_entries(interaction)
    labelled = ((_summary(entry), str(entry.id)) for entry in reversed(entries))
    return await asyncio.to_thread(matching_suggestions, labelled, typed)


async def _suggest_goals(interaction: Interaction, typed: str) -> Suggestions:
    """Discord shows only 25 suggestions, so typing a game's name finds its goals."""
    known = goals.all_goals().items()
    labelled = ((f"{CATALOG[game].title}, {goals.full_title(goal)}", key) for key, (game, goal) in known)
    return matching_suggestions(labelled, typed)


async def _on_text(interaction: Interaction, signal: Signal) -> None:
    cabinet = await cabinet_of(interaction.client.host, interaction.user.id)
    pages = await interaction.client.host.in_worker(
        interaction.user.id, partial(_record_pages, text_form(cabinet.game_pictures()), cabinet.entries)
    )
    card, page_buttons = one_page(Signal("goals"), "Your solitaire record", pages, int(signal.word))
    card.buttons(*page_buttons, Button("Cabinet", Signal("cabinet")))
    await show(interaction, card)


def _record_pages(board_lines: list[str], entries: list[EntryRow]) -> list[str]:
    entry_lines = [_entry_line(entry) for entry in reversed(entries)]
    return fill_pages([*board_lines, "**Entries**", *entry_lines])


@app_commands.command(description="Record a solitaire goal that you tried on a real table")
@app_commands.describe(
    goal="Which goal",
    met="Whether you met it",
    date="Such as yesterday or 3 Jan",
    score="Your score",
    note="Anything else",
)
@app_commands.autocomplete(goal=_suggest_goals, date=suggest_past_days)
async def log(
    interaction: Interaction,
    goal: ShortText,
    met: bool,
    date: ShortText = "",
    score: Score | None = None,
    note: Note = "",
) -> None:
    await acknowledge(interaction)
    await _report(interaction, _Report(goal, met, date, score, note))


async def _on_report(interaction: Interaction, signal: Signal) -> None:
    await _report(interaction, _Report.carried_by(signal))


async def _report(interaction: Interaction, given: _Report) -> None:
    async with asking(interaction, Signal("goal-log"), given):
        async with interaction.client.host.session() as session:
            recorded = await goals.report(
                session, interaction.user.id, given.goal, given.met, given.date, given.score, given.note
            )
        await show(interaction, Card("Recorded.", _entry_line(recorded)))
        await announce_goals_met(interaction)


@app_commands.command(description="Correct an entry")
@app_commands.describe(
    entry="Which entry",
    goal="Another goal",
    met="Whether you met it",
    date="Its date",
    score="Your score",
    note="A new note, or - for none",
)
@app_commands.autocomplete(goal=_suggest_goals, entry=_suggest_entries, date=suggest_past_days)
async def edit(
    interaction: Interaction,
    entry: ShortText,
    goal: ShortText | None = None,
    met: bool | None = None,
    date: ShortText = "",
    score: Score | None = None,
    note: Note | None = None,
) -> None:
    await acknowledge(interaction)
    await _correct(interaction, _Correction(entry, date, goal, met, score, note))


async def _on_correction(interaction: Interaction, signal: Signal) -> None:
    await _correct(interaction, _Correction.carried_by(signal))


async def _correct(interaction: Interaction, given: _Correction) -> None:
    async with asking(interaction, Signal("goal-edit"), given):
        async with interaction.client.host.session() as session:
            corrected = await goals.correct(
                session, interaction.user.id, given.entry, given.goal, given.met, given.date, given.score, given.note
            )
        await show(interaction, Card("It now reads:", _entry_line(corrected)))
        await announce_goals_met(interaction)


@app_commands.command(description="Remove an entry")
@app_commands.describe(entry="Which entry")
@app_commands.autocomplete(entry=_suggest_entries)
async def remove(interaction: Interaction, entry: ShortText) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.session() as session:
        removed = await goals.remove(session, interaction.user.id, entry)
    await show(interaction, Card("Removed:", _entry_line(removed)))


@app_commands.command(description="Get your entries as a spreadsheet")
async def export(interaction: Interaction) -> None:
    await acknowledge(interaction, cost=FILE_COST)
    entries = await _own_entries(interaction)
    card = Card("Your goals, as CSV.")
    file = await interaction.client.host.in_worker(interaction.user.id, partial(goals.as_csv, entries))
    card.attach("goals.csv", file)
    await show(interaction, card)


CONTROLS = {
    "goal-log": Control(_on_report),
    "goal-edit": Control(_on_correction),
    "goals": Control(_on_text),
    "goals-open": Control(_on_text, Reply.PRIVATE),
}
