"""The cards of /ladder: the ratings, and an organiser's list of games to void."""

from collections.abc import Sequence
from typing import NamedTuple

from discord import ButtonStyle

from bot.ui.card import RED, Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.text import bold, moment, plain
from engine import AnyGame
from engine.wording import count, listed
from games import CATALOG
from render.club.ranking import MOST_ROWS, Ranked, ranking_picture
from render.picture import Player
from tables.club.ladder.board import Rung
from tables.club.ladder.skill import PROVISIONAL_GAMES
from tables.club.ladder.voiding import PastGame, PastGames
from tables.table import game_title_of

OFF, ON = "off", "on"
VOID, RESTORE = "void", "restore"


class Viewer(NamedTuple):
    user_id: int
    stays_off: bool
    organises: bool


def last_page(rungs: Sequence[Rung]) -> int:
    return max(0, len(rungs) - 1) // MOST_ROWS


def on_page(rungs: Sequence[Rung], page: int) -> Sequence[Rung]:
    first = min(page, last_page(rungs)) * MOST_ROWS
    return rungs[first : first + MOST_ROWS]


async def ladder_card(game: AnyGame, rungs: Sequence[Rung], page: int, viewer: Viewer) -> Card:
    card = Card(f"### {plain(game.title)} ladder", _own_line(rungs, viewer))
    shown = on_page(rungs, page)
    if shown:
        entries = [_entry(rung, viewer) for rung in shown]
        await card.pictures([ranking_picture(game.title, "Players", "Rating", entries)])
    if any(rung.rating.provisional for rung in shown):
        card.text(f"-# A rating with ? is provisional. It gets a place after {PROVISIONAL_GAMES} games.")
    if last := last_page(rungs):
        page = min(page, last)
        card.buttons(
            Button("Previous", Signal("ladder", word=f"{game.key} {page - 1}"), disabled=page == 0),
            Button("Next", Signal("ladder", word=f"{game.key} {page + 1}"), disabled=page == last),
        )
    if not viewer.stays_off:
        card.buttons(Button("Find a rated game", Signal("queue-open"), ButtonStyle.primary))
    return card


def _entry(rung: Rung, viewer: Viewer) -> Ranked:
    rating = rung.rating
    figure = f"{rating.points}?" if rating.provisional else str(rating.points)
    detail = f"{count(rating.games, 'game')}, {rating.wins} won"
    player = Player(rung.person.name, rung.person.handle)
    return Ranked(rung.place, [player], figure, detail, own=rung.person.id == viewer.user_id)


def _own_line(rungs: Sequence[Rung], viewer: Viewer) -> str:
    if viewer.stays_off:
        return "You stay off this server's ladders: you are not listed, and games that you begin do not rate you."
    own = next((rung for rung in rungs if rung.person.id == viewer.user_id), None)
    if own is None:
        opening = "You have no rating yet." if rungs else "Nobody has a rating yet."
        ways = "Queue for a game, or press **Make it rated** in your own lobby's **Settings**."
        return f"{opening} Everyone begins at 1000. {ways}"
    if own.place is None:
        to_go = count(PROVISIONAL_GAMES - own.rating.games, "more game")
        return f"Your rating is **{own.rating.points}**, and is provisional for {to_go}."
    placed = sum(rung.place is not None for rung in rungs)
    return f"You are number **{own.place}** of {placed}, with **{own.rating.points}**."


def add_ladder_controls(card: Card, game: AnyGame, viewer: Viewer) -> None:
    entries = [SelectEntry(each.title, key, chosen=key == game.key) for key, each in CATALOG.items()]
    card.select("Game", Signal("ladder-game"), entries)
    if viewer.stays_off:
        buttons = [Button("Join the ladder", Signal("ladder-listed", word=f"{game.key} {ON}"), ButtonStyle.success)]
    else:
        buttons = [Button("Stay off the ladder", Signal("ladder-listed", word=f"{game.key} {OFF}"))]
    buttons.append(Button("My record", Signal("stats")))
    if viewer.organises:
        buttons.append(Button("Void a game", Signal("void-list", word=f"{game.key} 0")))
    card.buttons(*buttons)


def past_games_card(game: AnyGame, past: PastGames, page: int) -> Card:
    card = Card("### Void a game")
    if past.games:
        card.text(f"A void game of {plain(game.title)} counts for nobody on the ladder. You can restore it later.")
    else:
        card.text(f"No game of {plain(game.title)} has a result on the ladder.")
    card.select("Games, newest first", Signal("void-ask"), [_past_entry(each) for each in past.games])
    buttons = [Button("Back", Signal("ladder", word=f"{game.key} 0"))]
    if page:
        buttons.append(Button("Newer", Signal("void-list", word=f"{game.key} {page - 1}")))
    if past.has_older:
        buttons.append(Button("Older", Signal("void-list", word=f"{game.key} {page + 1}")))
    card.buttons(*buttons)
    return card


def _past_entry(past: PastGame) -> SelectEntry:
    label = f"{past.table.title} (void)" if past.voided else past.table.title
    return SelectEntry(label, str(past.table.id), listed(past.names))


def void_question(past: PastGame) -> Card:
    table = past.table
    if past.voided:
        question, button = "Restore", Button("Restore it", Signal("void", table.id, word=RESTORE), ButtonStyle.success)
    else:
        question, button = "Void", Button("Void it", Signal("void", table.id, word=VOID), ButtonStyle.danger)
    card = Card(
        f"{question} {bold(table.title)}? {listed(bold(name) for name in past.names)} played it, "
        f"and it ended on {moment(past.ended_at, 'D')}.",
        f"The {plain(game_title_of(table.row))} ladder will be worked out again, and the thread will say who did this.",
        accent=RED,
    )
    card.buttons(button, Button("Back", Signal("void-list", word=f"{table.row.game} 0")))
    return card
