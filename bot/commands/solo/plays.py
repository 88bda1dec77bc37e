"""/plays, a person's log of games played here and on real tables."""

import re

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.asking import Request, asking
from bot.commands.handling.goal_news import announce_goals_met
from bot.commands.handling.options import (
    GAME_CHOICES,
    LongText,
    ShortText,
    Suggestions,
    matching_suggestions,
    suggestions,
)
from bot.commands.solo.days import suggest_past_days
from bot.ui.card import Card
from bot.ui.controls import Signal
from bot.ui.plays.log import app_card, log_card, play_card, removal_card, removed_card, summary
from bot.ui.replies import Reply, show
from tables.people.rate_limit import FILE_COST, REPLAY_COST
from tables.solo.plays import entries
from tables.solo.plays.app_link import app_links
from tables.solo.plays.editions import expansions_of, joined, known_expansions
from tables.solo.plays.entries import Details
from tables.solo.plays.exporting import export_file
from tables.solo.plays.overview import log_page
from tables.solo.plays.own_results import MOST_PLAYERS

Expansions = app_commands.Range[str, 0, 300]
Players = app_commands.Range[int, 1, MOST_PLAYERS]

_RESULT_CHOICES = [app_commands.Choice(name=result.title(), value=result) for result in entries.RESULTS]


class _Typed(Request):
    play: str
    """This is empty for a new play."""
    game: str
    date: str
    score: str = ""
    result: str = ""
    players: int = 0
    expansions: str = ""
    note: str = ""


async def _suggest_plays(interaction: Interaction, typed: str) -> Suggestions:
    async with interaction.client.host.session() as session:
        rows = await entries.latest(session, interaction.user.id)
    return matching_suggestions(((f"#{row.id} {summary(row)}", str(row.id)) for row in rows), typed)


async def _suggest_expansions(interaction: Interaction, typed: str) -> Suggestions:
    """Complete the last name in the list."""
    *earlier, last = (name.strip() for name in re.split("[,;]", typed))
    names = known_expansions(interaction.namespace.game or "")
    matching = [name for name in names if last.casefold() in name.casefold() and name not in earlier]
    return suggestions(", ".join([*earlier, name]) for name in matching)


@app_commands.command(description="Record a game that you played on a real table")
@app_commands.describe(
    game="Which game",
    date="Such as yesterday or 3 Jan",
    score="Your score, or a sum such as 40+12",
    result="Whether you won",
    players="How many played, if not just you",
    expansions="With commas between them",
    note="Anything else",
)
@app_commands.choices(game=GAME_CHOICES, result=_RESULT_CHOICES)
@app_commands.autocomplete(date=suggest_past_days, expansions=_suggest_expansions)
async def log(
    interaction: Interaction,
    game: str,
    date: ShortText = "",
    score: ShortText = "",
    result: str = "",
    players: Players | None = None,
    expansions: Expansions = "",
    note: LongText = "",
) -> None:
    await acknowledge(interaction)
    await _write(interaction, _Typed("", game, date, score, result, players or 0, expansions, note))


@app_commands.command(description="Correct a play")
@app_commands.describe(
    play="Which play",
    game="Another game",
    date="Its date",
    score="Your score, or - for none",
    result="Whether you won",
    players="How many played",
    expansions="With commas between them, or - for none",
    note="A new note, or - for none",
)
@app_commands.choices(game=GAME_CHOICES, result=_RESULT_CHOICES)
@app_commands.autocomplete(play=_suggest_plays, date=suggest_past_days)
async def edit(
    interaction: Interaction,
    play: app_commands.Range[str, 1, 100],
    game: str = "",
    date: ShortText = "",
    score: ShortText = "",
    result: str = "",
    players: Players | None = None,
    expansions: Expansions = "",
    note: LongText = "",
) -> None:
    await acknowledge(interaction)
    await _write(interaction, _Typed(play, game, date, score, result, players or 0, expansions, note))


async def _on_date(interaction: Interaction, signal: Signal) -> None:
    await _write(interaction, _Typed.carried_by(signal))


async def _write(interaction: Interaction, typed: _Typed) -> None:
    given = Details(typed.game, typed.date, typed.score, typed.result, typed.players, typed.expansions, typed.note)
    async with asking(interaction, Signal("play-date"), typed):
        async with interaction.client.host.session() as session:
            if typed.play:
                card = play_card(
                    await entries.correct(session, interaction.user.id, typed.play, given), "It now reads:"
                )
            else:
                card = play_card(await entries.add(session, interaction.user.id, given), "Recorded.")
        await show(interaction, card)
        await announce_goals_met(interaction)


@app_commands.command(name="show", description="List and chart your plays, and correct or remove one")
@app_commands.describe(game="Only this game")
@app_commands.choices(game=GAME_CHOICES)
async def show_log(interaction: Interaction, game: str = "") -> None:
    await acknowledge(interaction, cost=REPLAY_COST)
    await _show_page(interaction, game, 0)


async def _on_page(interaction: Interaction, signal: Signal) -> None:
    number, _, game = signal.word.partition(" ")
    await _show_page(interaction, game, int(number or 0))


async def _on_game(interaction: Interaction, signal: Signal) -> None:
    await _show_page(interaction, signal.picked[0], 0)


async def _show_page(interaction: Interaction, game: str, number: int) -> None:
    page = await log_page(interaction.client.host, interaction.user.id, game, number)
    await show(interaction, await log_card(page, game))


def _play_and_way_back(signal: Signal) -> tuple[str, str]:
    number, _, back = signal.word.partition(" ")
    return number, back


async def _on_pick(interaction: Interaction, signal: Signal) -> None:
    await _on_play(interaction, signal.with_word(f"{signal.picked[0]} {signal.word}"))


async def _on_play(interaction: Interaction, signal: Signal) -> None:
    number, back = _play_and_way_back(signal)
    async with interaction.client.host.session() as session:
        play = await entries.own_play(session, interaction.user.id, number)
    await show(interaction, play_card(play, back=back))


async def _on_result(interaction: Interaction, signal: Signal) -> None:
    number, back = _play_and_way_back(signal)
    async with interaction.client.host.session() as session:
        play = await entries.correct(session, interaction.user.id, number, Details(result=signal.picked[0]))
    await show(interaction, play_card(play, "It now reads:", back))
    await announce_goals_met(interaction)


async def _on_expansions(interaction: Interaction, signal: Signal) -> None:
    number, back = _play_and_way_back(signal)
    async with interaction.client.host.session() as session:
        row = (await entries.own_play(session, interaction.user.id, number)).row
        not_offered = [name for name in expansions_of(row) if name not in known_expansions(row.game)]
        given = Details(expansions=joined([*signal.picked, *not_offered]) or entries.CLEAR)
        play = await entries.correct(session, interaction.user.id, number, given)
    await show(interaction, play_card(play, "It now reads:", back))


async def _on_ask_to_remove(interaction: Interaction, signal: Signal) -> None:
    number, back = _play_and_way_back(signal)
    async with interaction.client.host.session() as session:
        play = await entries.own_play(session, interaction.user.id, number)
    await show(interaction, removal_card(play, back))


async def _on_remove(interaction: Interaction, signal: Signal) -> None:
    number, back = _play_and_way_back(signal)
    async with interaction.client.host.session() as session:
        play = await entries.remove(session, interaction.user.id, number)
    await show(interaction, removed_card(play, back))


@app_commands.command(description="Get your plays as a spreadsheet")
async def export(interaction: Interaction) -> None:
    await acknowledge(interaction, cost=FILE_COST)
    await _on_export(interaction, Signal("plays-export"))


async def _on_export(interaction: Interaction, signal: Signal) -> None:
    card = Card("Your plays, as CSV. `/plays import` reads it again.")
    card.attach(*await export_file(interaction.client.host, interaction.user.id))
    await show(interaction, card)


async def _on_bg_stats(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.at(signal.table) as table:
        links = await app_links(table, interaction.user.id)
    await show(interaction, app_card(links))


CONTROLS = {
    "plays": Control(_on_page, cost=REPLAY_COST),
    "plays-open": Control(_on_page, Reply.PRIVATE, REPLAY_COST),
    "plays-game": Control(_on_game, cost=REPLAY_COST),
    "plays-export": Control(_on_export, Reply.PRIVATE, FILE_COST),
    "play-date": Control(_on_date),
    "play-pick": Control(_on_pick),
    "play-show": Control(_on_play),
    "play-result": Control(_on_result),
    "play-expansions": Control(_on_expansions),
    "play-remove-ask": Control(_on_ask_to_remove),
    "play-remove": Control(_on_remove),
    "bg-stats": Control(_on_bg_stats, Reply.PRIVATE),
}
