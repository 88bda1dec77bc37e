"""The private card of a person's standing preferences."""

from collections.abc import Mapping

from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.text import bold
from engine import Habit
from games import CATALOG

PREFERENCES_BUTTON = Button("Preferences", Signal("preferences"))


def preferences_card(ask_in_turn: bool, chosen_ways: Mapping[str, Mapping[str, str]]) -> Card:
    """`chosen_ways` has each game's key, and under it the way that the person chose for each habit."""
    card = Card(
        "### Standing preferences",
        "They answer small interruptions for you, at all your tables.",
        "-# A default applies only in a quick draft.",
    )
    drafts = [
        SelectEntry("Quick draft: rank my picks ahead", "ahead", chosen=not ask_in_turn),
        SelectEntry("Quick draft: ask me on my turn", "in-turn", chosen=ask_in_turn),
    ]
    card.select("Quick draft", Signal("drafts"), drafts)
    for game in CATALOG.values():
        if not game.habits:
            continue
        card.text(bold(game.title))
        for habit in game.habits:
            entries = _habit_entries(habit, chosen_ways[game.key].get(habit.key))
            card.select(habit.title, Signal("habit", word=f"{game.key} {habit.key}"), entries)
    return card


def way_label(habit: Habit, way: str) -> str:
    about = habit.ways[way] if way else "Ask me"
    return f"{habit.title}: {about[0].lower()}{about[1:]}"


def _habit_entries(habit: Habit, chosen_way: str | None) -> list[SelectEntry]:
    in_force = habit.default if chosen_way is None else chosen_way
    entries = []
    for way in ("", *habit.ways):
        detail = "The default in a quick draft" if way and way == habit.default else ""
        entries.append(SelectEntry(way_label(habit, way), way, detail, chosen=way == in_force))
    return entries
