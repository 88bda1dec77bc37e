"""/rules and /help."""

from collections.abc import Sequence

from discord import app_commands

from bot.client import Interaction
from bot.commands.lobby import GAMES
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Entry, Signal
from bot.ui.replies import acknowledge, action, show, suggestions, table_here
from bot.ui.text import plain
from engine import AnyGame, Topic
from engine.wording import quoted
from games import CATALOG
from tables.parsing.rule_lookup import find_topics
from tables.table import Refused, find_game

_HELP = """## Ward Rounds
Board games by post: move when you have a minute, and you are pinged when it is your turn again.
### To play
1. `/game new` opens a table. Others press **Join**, then the host presses **Start**. One seat starts at once.
2. In the game's thread, press **Take turn**. Only you see your panel.
3. Choose, **Undo** as you like, and press **Done**.
4. While you wait, **Plan ahead**, and your pick is played the moment that it comes up."""


async def _rulebook(interaction: Interaction, key: str | None) -> tuple[AnyGame, Sequence[Topic]]:
    """The game asked for, else this table's with the values that it began with, else the catalog's first."""
    try:
        async with table_here(interaction) as table:
            if key in (None, table.row.game):
                return table.game, table.game.topics(table.components)
    except Refused:
        pass
    game = find_game(key or next(iter(CATALOG)))
    return game, game.topics(interaction.client.host.corrections.get(game.key))


def _topic_card(game: AnyGame, topics: Sequence[Topic], typed: str) -> Card:
    if not (found := find_topics(topics, typed)):
        raise Refused(f"{game.title} has no rule about {quoted(typed)}. Use /rules alone to browse them.")
    topic = found[0]
    card = Card(f"### {plain(topic.title)}", f"-# {plain(game.title)} · {plain(topic.kind)}", plain(topic.text))
    others = found if len(found) > 1 else topics
    for kind in list(dict.fromkeys(other.kind for other in others))[: card.room // 4]:
        entries = [Entry(other.title, other.title) for other in others if other.kind == kind]
        card.select(kind, Signal("rules", word=game.key), entries[: 2 * limits.SELECT_OPTIONS])
    return card


@app_commands.command(description="Look up a card, a phase or an option")
@app_commands.describe(topic="What to look up", game="Another game than this table's")
@app_commands.choices(game=GAMES)
async def rules(
    interaction: Interaction, topic: app_commands.Range[str, 0, limits.SUGGESTION_TEXT] = "", game: str | None = None
) -> None:
    await acknowledge(interaction)
    books = [await _rulebook(interaction, key) for key in ([game] if game else [None, *CATALOG])]
    book = next((book for book in books if find_topics(book[1], topic)), books[0])
    await show(interaction, _topic_card(*book, topic))


@rules.autocomplete("topic")
async def _topics(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    key = interaction.namespace.game
    _, topics = await _rulebook(interaction, key if key in CATALOG else None)
    return suggestions([(topic.title, topic.title) for topic in find_topics(topics, typed)])


@action("rules")
async def _browse(interaction: Interaction, signal: Signal) -> None:
    await show(interaction, _topic_card(*await _rulebook(interaction, signal.word), signal.picked[0]))


@app_commands.command(description="How to play here")
async def help(interaction: Interaction) -> None:
    await acknowledge(interaction)
    commands = [
        command for command in interaction.client.tree.walk_commands() if isinstance(command, app_commands.Command)
    ]
    lines = [f"`/{command.qualified_name}` {command.description}" for command in commands]
    await show(interaction, Card(_HELP, "### Commands", *lines, "-# An unofficial fan project."))
