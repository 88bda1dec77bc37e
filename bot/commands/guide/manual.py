"""/rules, which looks up a topic."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.context import at_table
from bot.commands.handling.options import GAME_CHOICES, ShortText, Suggestions, suggestions
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import SelectEntry, Signal
from bot.ui.replies import show
from bot.ui.text import plain
from engine import AnyGame, Topic
from engine.wording import quoted
from games import CATALOG
from tables.parsing.rule_lookup import find_topics
from tables.refusals import Refused
from tables.table import find_game

_MOST_TOPICS_OF_A_KIND = 2 * limits.SELECT_OPTIONS
_COMPONENTS_FOR_A_KIND = 4
"""A kind of topic takes up to two selects, each in a row of its own."""


class _Rulebook(NamedTuple):
    game: AnyGame
    topics: Sequence[Topic]


async def _rulebook(interaction: Interaction, game_key: str | None) -> _Rulebook:
    """Return the rules of the game asked for, or else of this table's game, or else of the catalog's first.

    At a table, its own game's rules give the values that the table began with.
    """
    with suppress(Refused):
        async with at_table(interaction) as table:
            if game_key in (None, table.row.game):
                return _Rulebook(table.game, table.game.topics(table.components))
    game = find_game(game_key or next(iter(CATALOG)))
    return _Rulebook(game, game.topics(interaction.client.host.corrections.get(game.key)))


async def _rulebook_with(interaction: Interaction, topic: str) -> _Rulebook:
    """Return the first rulebook that has the topic, beginning with this table's. If none has it, return that one."""
    for game_key in (None, *CATALOG):
        rulebook = await _rulebook(interaction, game_key)
        if find_topics(rulebook.topics, topic):
            return rulebook
    return await _rulebook(interaction, None)


def _topic_card(rulebook: _Rulebook, typed: str) -> Card:
    """Show the best match. Its selects offer the other matches, or every topic if there is no other."""
    game = rulebook.game
    matches = find_topics(rulebook.topics, typed)
    if not matches:
        raise Refused(f"{game.title} has no rule about {quoted(typed)}. Use /rules alone to browse them.")
    topic = matches[0]
    card = Card(f"### {plain(topic.title)}", f"-# {plain(game.title)} · {plain(topic.kind)}", plain(topic.text))
    _add_topic_selects(card, game, matches if len(matches) > 1 else rulebook.topics)
    return card


def _add_topic_selects(card: Card, game: AnyGame, topics: Sequence[Topic]) -> None:
    kinds = list(dict.fromkeys(topic.kind for topic in topics))
    for kind in kinds[: card.room // _COMPONENTS_FOR_A_KIND]:
        entries = [SelectEntry(topic.title, topic.title) for topic in topics if topic.kind == kind]
        card.select(kind, Signal("rules", word=game.key), entries[:_MOST_TOPICS_OF_A_KIND])


async def _suggest_topics(interaction: Interaction, typed: str) -> Suggestions:
    game_key = interaction.namespace.game
    rulebook = await _rulebook(interaction, game_key if game_key in CATALOG else None)
    return suggestions(topic.title for topic in find_topics(rulebook.topics, typed))


@app_commands.command(description="Look up a card, a phase or an option")
@app_commands.describe(topic="What to look up", game="Another game than this table's")
@app_commands.choices(game=GAME_CHOICES)
@app_commands.autocomplete(topic=_suggest_topics)
async def rules(interaction: Interaction, topic: ShortText = "", game: str | None = None) -> None:
    await acknowledge(interaction)
    if game:
        rulebook = await _rulebook(interaction, game)
    else:
        rulebook = await _rulebook_with(interaction, topic)
    await show(interaction, _topic_card(rulebook, topic))


async def _on_topic(interaction: Interaction, signal: Signal) -> None:
    rulebook = await _rulebook(interaction, signal.word)
    await show(interaction, _topic_card(rulebook, signal.picked[0]))


CONTROLS = {"rules": Control(_on_topic)}
