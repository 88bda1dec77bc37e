"""/goals."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.lobby import Typed
from bot.ui import limits
from bot.ui.card import GOLD, Card, text_form
from bot.ui.controls import Button, Entry, Signal
from bot.ui.paging import paged
from bot.ui.replies import Reply, acknowledge, action, person, show, suggestions
from bot.ui.text import bold, one_line, plain
from storage import goal_entries
from storage.goal_entries import EntryRow
from tables.marks import marks_of
from tables.people import rate_limit
from tables.solo import goals

_GOALS = [
    app_commands.Choice(name=f"{goal.group}: {goal.title}", value=key) for key, (_, goal) in goals.all_goals().items()
]
Note = app_commands.Range[str, 0, 300]
Score = app_commands.Range[int, -9999, 9999]

group = app_commands.Group(name="goals", description="Your solitaire goals and personal bests")


def _summary(row: EntryRow) -> str:
    score = "" if row.score is None else f", {row.score} points"
    outcome = "met" if row.met else "not met"
    return f"#{row.id} {goals.goal_of(row).title}: {outcome}, {goals.kind_of(row)}, {row.day}{score}"


def _line(row: EntryRow) -> str:
    more = (row.difficulty, marks_of(row), one_line(row.note))
    return plain(" · ".join(filter(None, (_summary(row), *more))))


async def _entries(interaction: Interaction) -> list[EntryRow]:
    async with interaction.client.host.sitting() as sitting:
        return await goal_entries.of_user(sitting.tx, interaction.user.id)


async def _suggest_entries(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    rows = reversed(await _entries(interaction))
    return suggestions([(_summary(row), str(row.id)) for row in rows if typed.casefold() in _summary(row).casefold()])


@group.command(name="show", description="Your trophy board and personal bests")
@app_commands.describe(share="Post it here for everyone, without your notes")
async def show_board(interaction: Interaction, share: bool = False) -> None:
    await acknowledge(interaction, Reply.PUBLIC if share else Reply.PRIVATE)
    async with interaction.client.host.sitting() as sitting:
        pictures = await goals.boards(sitting, interaction.user.id)
    card = Card(f"### {bold(person(interaction.user).name)}'s solitaire record", accent=GOLD)
    await card.pictures(pictures)
    if not share:
        verified = [row for row in reversed(await _entries(interaction)) if row.verified and row.met][
            : limits.SELECT_OPTIONS
        ]
        replays = [
            Entry(goals.goal_of(row).title, str(row.table_id), f"{row.day} · {row.score} points · {row.difficulty}")
            for row in verified
        ]
        card.select("Replay a verified goal", Signal("replay-table"), replays)
        card.buttons(Button("As text, with entries", Signal("goals-open", word="0")))
    await show(interaction, card)


@action("goals-open", Reply.PRIVATE)
@action("goals")
async def _as_text(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.sitting() as sitting:
        pictures = await goals.boards(sitting, interaction.user.id)
    lines = [
        *(line for picture in pictures for line in text_form(picture)),
        "**Entries**",
        *map(_line, reversed(await _entries(interaction))),
    ]
    card, turning = paged(Signal("goals"), "Your solitaire record", lines, int(signal.word))
    card.buttons(*turning)
    await show(interaction, card)


@group.command(description="Record a game that you played on a real table")
@app_commands.describe(
    goal="Which goal",
    met="Whether you met it",
    date="Such as yesterday or 3 Jan",
    score="Your score",
    note="Anything else",
)
@app_commands.choices(goal=_GOALS)
async def log(
    interaction: Interaction, goal: str, met: bool, date: Typed = "", score: Score | None = None, note: Note = ""
) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.sitting() as sitting:
        row = await goals.report(sitting, interaction.user.id, goal, met, date, score, note)
    await show(interaction, Card("Recorded.", _line(row)))


@group.command(description="Correct an entry")
@app_commands.describe(
    entry="Which entry",
    goal="Another goal",
    met="Whether you met it",
    date="Its date",
    score="Your score",
    note="A new note, or - for none",
)
@app_commands.choices(goal=_GOALS)
@app_commands.autocomplete(entry=_suggest_entries)
async def edit(
    interaction: Interaction,
    entry: Typed,
    goal: str | None = None,
    met: bool | None = None,
    date: Typed = "",
    score: Score | None = None,
    note: Note | None = None,
) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.sitting() as sitting:
        row = await goals.correct(sitting, interaction.user.id, entry, goal, met, date, score, note)
    await show(interaction, Card("It now reads:", _line(row)))


@group.command(description="Remove an entry")
@app_commands.describe(entry="Which entry")
@app_commands.autocomplete(entry=_suggest_entries)
async def remove(interaction: Interaction, entry: Typed) -> None:
    await acknowledge(interaction)
    async with interaction.client.host.sitting() as sitting:
        row = await goals.remove(sitting, interaction.user.id, entry)
    await show(interaction, Card("Removed:", _line(row)))


@group.command(description="Get your entries as a spreadsheet")
async def export(interaction: Interaction) -> None:
    await acknowledge(interaction, cost=rate_limit.FILE)
    card = Card("Your goals, as CSV.")
    card.attach("goals.csv", goals.as_csv(await _entries(interaction)))
    await show(interaction, card)
