"""Draws a game's step on a card. It knows no table, so that a lesson shows the same panel as a game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from discord import ButtonStyle

from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.panels.menu_pages import Room, add_page
from bot.ui.text import bold, plain
from engine import Choice, Menu, Step
from engine.events import named

PATH_PREFIX = ">"
"""A chosen word that begins with this is the path of a further step. Any other is a move."""
MOST_CHOICES = 60
"""A page has at most this many buttons and menu entries together."""

_MOST_FINISH_BUTTONS = 3
_FOOTER_COMPONENTS = 12
"""Every page of a long step keeps this many for Done, Undo and the like."""
_FOOTER_BUTTONS = 7
"""Every page keeps this many choices for More, Undo and the like."""
_FOOTER_BYTES = 900
"""It also keeps this many bytes for those buttons and for the note of the last click."""
_FEWEST_MENU_BYTES = 3000
"""Menus get this many bytes however long the rest is, and alt text is shortened to make room."""


class StepSignals(NamedTuple):
    """These make the signals of a step's controls."""

    choose: Callable[[str], Signal]
    """It is given a move, a path after `PATH_PREFIX`, or the lead of a select."""
    turn_to: Callable[[int], Signal]
    """It is given the number of a page of the same step."""


def prompt_line(step: Step, names: Sequence[str]) -> str:
    return f"### {plain(named(step.prompt, names))}"


def add_step(
    card: Card, step: Step, names: Sequence[str], signals: StepSignals, page: int = 0, note: str = ""
) -> list[Button]:
    """Add the step's facts, its warnings and one page of its menus, and return its buttons for the card's last row.

    `note` is text on the card that other pages lack. It is not measured, so that every page is dealt alike.
    """
    menus = list(step.menus)
    finish = step.finish
    if len(finish) > _MOST_FINISH_BUTTONS:
        menus.append(Menu("Done", finish))
        finish = ()

    card.text(*fact_lines(step, names))
    closing_lines = detail_lines(finish)
    room = _room_for_menus(card, note, closing_lines, finish)
    pages = add_page(card, menus, room, partial(_add_menu, signals), page)
    page %= pages
    card.text(*closing_lines)

    buttons = _finish_buttons(signals, finish)
    if pages > 1:
        buttons.append(Button(f"More ({page + 1} of {pages})", signals.turn_to(page + 1)))
    return buttons


def chosen_word(word: str, picked: Sequence[str]) -> str:
    """Join the word that `StepSignals.choose` was given to those picked in a select, making a move or a path."""
    return " ".join(part for part in (word, *picked) if part)


def detail_lines(choices: Sequence[Choice]) -> list[str]:
    """Return the details of choices that are shown as buttons, which have no room for them."""
    return [f"{bold(choice.label)}: {plain(choice.detail)}" for choice in choices if choice.detail]


def fact_lines(step: Step, names: Sequence[str]) -> list[str]:
    lines = [plain(named(fact, names)) for fact in step.facts]
    if step.hint:
        lines.append(f"-# {plain(step.hint)}")
    lines += [f"⚠️ {plain(warning)}" for warning in step.warnings]
    return lines


def _room_for_menus(card: Card, note: str, closing_lines: list[str], finish: Sequence[Choice]) -> Room:
    finish_words = [(choice.label, choice.move) for choice in finish]
    spare_bytes = card.spare_bytes - limits.string_bytes([closing_lines, finish_words]) - _FOOTER_BYTES
    if note:
        spare_bytes += limits.string_bytes(note + "\n")
    return Room(
        components=card.room - _FOOTER_COMPONENTS,
        bytes=max(spare_bytes, _FEWEST_MENU_BYTES),
        choices=MOST_CHOICES - _FOOTER_BUTTONS - len(finish),
    )


def _add_menu(signals: StepSignals, card: Card, menu: Menu) -> None:
    if menu.buttons:
        style = ButtonStyle.secondary if menu.quiet else ButtonStyle.primary
        card.text(*detail_lines(menu.choices))
        card.buttons(*(_choice_button(signals, choice, style) for choice in menu.choices), columns=menu.columns)
    else:
        entries = [SelectEntry(choice.label, _word(choice), choice.detail) for choice in menu.choices]
        card.select(menu.title, signals.choose(menu.lead), entries, fewest=menu.fewest or menu.pick, most=menu.pick)


def _word(choice: Choice) -> str:
    if choice.move:
        return choice.move
    return PATH_PREFIX + choice.opens


def _choice_button(signals: StepSignals, choice: Choice, style: ButtonStyle) -> Button:
    return Button(choice.label, signals.choose(_word(choice)), style)


def _finish_buttons(signals: StepSignals, choices: Sequence[Choice]) -> list[Button]:
    """Return green buttons for the first choice and for moves, and grey ones for those that open another step."""
    buttons = []
    for index, choice in enumerate(choices):
        style = ButtonStyle.success if index == 0 or choice.move else ButtonStyle.secondary
        buttons.append(_choice_button(signals, choice, style))
    return buttons
