"""The list of all commands, by subject, so that one screen of a phone holds each part."""

from collections.abc import Mapping

from bot.ui.card import Card
from bot.ui.controls import SelectEntry, Signal

SUBJECTS = {
    "Getting started": ("help", "learn", "rules", "game new", "game invite"),
    "Your turn": ("games", "play", "undo", "hint", "plan", "preferences", "board", "log"),
    "Pings and breaks": ("reminders", "away", "nudge", "game pause", "game resume", "game lend", "game reclaim"),
    "Running a table": ("game pace", "game hints", "game move", "game leave", "game replace", "game end"),
    "After a game": ("game rematch", "review", "game replay", "game export", "game import"),
    "The club": ("tables", "queue", "ladder", "season"),
    "Solo": ("challenge", "goals"),
    "Your record": ("stats", "plays", "privacy"),
    "Running a server": ("server", "organise"),
}
"""A group's name stands for all its commands."""


def subjects_card() -> Card:
    """Name every command under its subject, with a menu that says what they do."""
    card = Card("### Commands")
    card.text(*(f"**{subject}**\n{_names(names)}" for subject, names in SUBJECTS.items()))
    _add_menu(card, "What do they do?")
    return card


def subject_card(subject: str, descriptions: Mapping[str, str]) -> Card:
    """Describe one subject's commands. `descriptions` has every command's, by its full name."""
    card = Card(f"### {subject}")
    card.text(
        *(
            f"`/{command}` {description}"
            for name in SUBJECTS[subject]
            for command, description in descriptions.items()
            if name in (command, command.split()[0])
        )
    )
    _add_menu(card, "Another subject")
    return card


def _names(names: tuple[str, ...]) -> str:
    # A line must not break inside a command.
    return " ".join(f"`/{name}`".replace(" ", "\N{NO-BREAK SPACE}") for name in names)


def _add_menu(card: Card, title: str) -> None:
    card.select(title, Signal("commands-of"), [SelectEntry(subject, subject) for subject in SUBJECTS])
