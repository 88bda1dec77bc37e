"""/ladder, staying off it, and an organiser's voiding of a game."""

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.club_context import in_servers_only, member
from bot.commands.handling.context import person
from bot.commands.handling.options import GAME_CHOICES
from bot.delivery.members import call_roll
from bot.ui.card import Card
from bot.ui.club.ladder import (
    OFF,
    VOID,
    Viewer,
    add_ladder_controls,
    ladder_card,
    on_page,
    past_games_card,
    void_question,
)
from bot.ui.club.teams import shown_teams, teams_card
from bot.ui.controls import Button, Signal
from bot.ui.replies import Reply, show
from bot.ui.text import bold
from engine import AnyGame
from tables.club import teams
from tables.club.ladder import board, voiding
from tables.club.settings import is_organiser
from tables.people.rate_limit import LADDER_COST
from tables.table import find_game


@in_servers_only
@app_commands.command(description="See this server's ratings and best teams, and your place")
@app_commands.describe(game="Which game. Leave it out for the one that you play most")
@app_commands.choices(game=GAME_CHOICES)
async def ladder(interaction: Interaction, game: str = "") -> None:
    await acknowledge(interaction, cost=LADDER_COST)
    await _show_ladder(interaction, game)


async def _show_ladder(interaction: Interaction, key: str, page: int = 0, difficulty: str = "") -> None:
    asker = member(interaction)
    async with interaction.client.host.session() as session:
        await board.note_visit(session, asker.guild_id, person(interaction))
        game = find_game(key or await board.usual_game(session, asker.guild_id, asker.user_id))
        stays_off = await board.stays_off(session, asker.guild_id, asker.user_id)
        viewer = Viewer(asker.user_id, stays_off, await is_organiser(session, asker))
    if game.cooperative:
        card = await _teams_card(interaction, asker.guild_id, game, difficulty, viewer)
    else:
        card = await _ratings_card(interaction, asker.guild_id, game, page, viewer)
    add_ladder_controls(card, game, viewer)
    await show(interaction, card)


async def _ratings_card(interaction: Interaction, guild_id: int, game: AnyGame, page: int, viewer: Viewer) -> Card:
    """Discord is asked about the people on the page, which takes off those who have left the server."""
    host = interaction.client.host
    async with host.session() as session:
        rungs = await board.ladder_of(session, guild_id, game.key)
    others = [rung.person.id for rung in on_page(rungs, page) if rung.person.id != viewer.user_id]
    if others:
        await call_roll(interaction.client, host, guild_id, others)
        async with host.session() as session:
            rungs = await board.ladder_of(session, guild_id, game.key)
    return await ladder_card(game, rungs, page, viewer)


async def _teams_card(interaction: Interaction, guild_id: int, game: AnyGame, difficulty: str, viewer: Viewer) -> Card:
    """Do as `_ratings_card` does. A board can name four times as many people, so each is charged for."""
    client = interaction.client
    async with client.host.session() as session:
        boards = await teams.boards_of(session, guild_id, game)
    chosen = teams.choose_board(boards, difficulty, viewer.user_id)
    others = {each.id for team in shown_teams(chosen, viewer.user_id) for each in team.people} - {viewer.user_id}
    if others:
        client.rate_limit.spend(viewer.user_id, len(others), client.host.clock())
        await call_roll(client, client.host, guild_id, others)
        async with client.host.session() as session:
            boards = await teams.boards_of(session, guild_id, game)
        chosen = teams.choose_board(boards, chosen.difficulty, viewer.user_id)
    return await teams_card(game, boards, chosen, viewer.user_id, viewer.stays_off)


def _game_and_page(signal: Signal) -> tuple[str, int]:
    key, _, page = signal.word.partition(" ")
    return key, max(0, int(page or 0))


async def _on_page(interaction: Interaction, signal: Signal) -> None:
    await _show_ladder(interaction, *_game_and_page(signal))


async def _on_difficulty(interaction: Interaction, signal: Signal) -> None:
    key, _, difficulty = signal.word.partition(" ")
    await _show_ladder(interaction, key, difficulty=difficulty)


async def _on_game(interaction: Interaction, signal: Signal) -> None:
    await _show_ladder(interaction, signal.picked[0])


async def _on_listed(interaction: Interaction, signal: Signal) -> None:
    key, _, choice = signal.word.partition(" ")
    async with interaction.client.host.session() as session:
        await board.set_stays_off(session, member(interaction).guild_id, person(interaction), choice == OFF)
    await _show_ladder(interaction, key)


async def _on_past_games(interaction: Interaction, signal: Signal) -> None:
    key, page = _game_and_page(signal)
    async with interaction.client.host.session() as session:
        past = await voiding.past_games(session, member(interaction), key, page)
    await show(interaction, past_games_card(find_game(key), past, page))


async def _on_ask_to_void(interaction: Interaction, signal: Signal) -> None:
    async with interaction.client.host.session() as session:
        past = await voiding.past_game(session, member(interaction), int(signal.picked[0]))
    await show(interaction, void_question(past))


async def _on_void(interaction: Interaction, signal: Signal) -> None:
    voided = signal.word == VOID
    async with interaction.client.host.session() as session:
        table = await voiding.set_voided(session, member(interaction), person(interaction).name, signal.table, voided)
    outcome = "is void" if voided else "counts again"
    card = Card(f"{bold(table.title)} {outcome}, and the ladder has been worked out again.")
    card.buttons(Button("Ladder", Signal("ladder", word=table.row.game)))
    await show(interaction, card)


CONTROLS = {
    "ladder": Control(_on_page, cost=LADDER_COST, of_table=False),
    "ladder-open": Control(_on_page, Reply.PRIVATE, LADDER_COST, of_table=False),
    "ladder-teams": Control(_on_difficulty, cost=LADDER_COST, of_table=False),
    "ladder-teams-open": Control(_on_difficulty, Reply.PRIVATE, LADDER_COST, of_table=False),
    "ladder-game": Control(_on_game, cost=LADDER_COST, of_table=False),
    "ladder-listed": Control(_on_listed, cost=LADDER_COST, of_table=False),
    "void-list": Control(_on_past_games, of_table=False),
    "void-ask": Control(_on_ask_to_void, of_table=False),
    "void": Control(_on_void, cost=LADDER_COST, of_table=False),
}
