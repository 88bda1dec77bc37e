"""The largest panel that a sample game of each title comes to, and a card as large as the bot ever sends."""

import asyncio
import heapq
from collections.abc import Iterator
from typing import NamedTuple

import msgspec

from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.panels.panel import panel_card
from cli.selftest.scratch import Sample
from engine import Step
from engine.players import EASY
from tables.host import Host
from tables.play.after_move import pass_turn
from tables.play.panel import read_panel
from tables.table import Table

_SEED = 0
_FINALISTS = 3
"""A step with the longest menus may be split into pages, so several are laid out and measured."""
_MOVES_BETWEEN_LOOKS = 3
_DETAIL = "What it costs, and what it does"
"""With this under each choice, the fullest card has more than it can hold, and is cut to the limit."""


class _Found(NamedTuple):
    size: int
    state: bytes
    seat: int
    path: str


async def largest_panel(host: Host, table_id: int) -> Sample:
    table = await host.look(table_id)
    finalists = await asyncio.to_thread(heapq.nlargest, _FINALISTS, _steps_of_a_game(table))
    cards = [await _panel_at(host, table_id, found) for found in finalists]
    return Sample(f"Largest panel: {table.game.title}", min(cards, key=lambda card: card.spare_bytes))


def _steps_of_a_game(table: Table) -> Iterator[_Found]:
    """Play a game between easy players, and yield first steps along the way, each with the first that it opens."""
    game = table.game
    state = game.start(len(table.seats), table.options, _SEED, table.components)
    notes = ["" for _ in table.seats]
    moves = 0
    while waiting := game.waiting_on(state):
        seat = waiting[0]
        view = game.view(state, seat)
        if moves % _MOVES_BETWEEN_LOOKS == 0:
            saved = game.dump(state)
            step = game.choices(view)
            yield _Found(_size(step), saved, seat, "")
            paths = [choice.opens for menu in step.menus for choice in menu.choices if not choice.move]
            for path in paths[:1]:
                yield _Found(_size(game.choices(view, path)), saved, seat, path)
        decision = game.decide(view, EASY, moves, notes[seat])
        notes[seat] = decision.notes
        game.apply(state, seat, game.parse(state, seat, decision.move))
        moves += 1


def _size(step: Step) -> int:
    return limits.string_bytes(msgspec.to_builtins(step))


async def _panel_at(host: Host, table_id: int, found: _Found) -> Card:
    async with host.at(table_id) as table:
        table.state = table.load(found.state)
        await pass_turn(table, present=found.seat)
        panel = await read_panel(table, table.users[found.seat])
    return await panel_card(panel, path=found.path)


def fullest_card() -> Sample:
    """Some game may come to a larger panel than the samples do, but none passes the limits that this one reaches."""
    card = Card("### The fullest card", "This card is as large as any that the bot sends. " * 200)
    entries = [SelectEntry(f"Choice {number}", str(number), _DETAIL) for number in range(limits.SELECT_OPTIONS)]
    for _ in range(2):
        card.select("A full menu", Signal("sample"), entries)
    while card.room > 1:
        card.buttons(*[Button("A button", Signal("sample"))] * min(card.room - 1, limits.BUTTONS_IN_A_ROW))
    return Sample("The fullest card", card)
