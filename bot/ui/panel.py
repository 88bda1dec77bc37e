"""The private panel in which a turn is played. One panel serves every game."""

import asyncio
from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.ui import limits
from bot.ui.card import GOLD, GREY, Card
from bot.ui.controls import Button, SelectEntry, Signal
from bot.ui.menu_pages import Room, paginate
from bot.ui.scores import score_lines
from bot.ui.text import bold, capitalized, plain
from engine import Choice, Menu, Step
from engine.events import named
from tables.play.panel import Panel

PATH_PREFIX = ">"
"""A chosen word that begins with this is the path of a further step. Any other is a move."""

_MOST_FINISH_BUTTONS = 3
_MOST_PLAYED_LINES = 4
_FOOTER_COMPONENTS = 11
"""Every page of a long step keeps this many for the warnings, Done, Undo and the like."""
_FOOTER_BYTES = 800
"""It also keeps this many bytes for those buttons and for the note of the last click."""
_FEWEST_MENU_BYTES = 3000
"""Menus get this many bytes however long the rest is, and alt text is shortened to make room."""


async def panel_card(panel: Panel, note: str = "", path: str = "", page: int = 0) -> Card:
    """Draw the step at `path`. The note is markup that tells of the last click."""
    table = panel.table
    view = table.view(panel.seat)
    step = panel.allowed(await asyncio.to_thread(table.game.choices, view, path))

    subtitle = f"-# Table {table.id} · {plain(table.game.headline(view))}"
    if panel.seat is None:
        subtitle += " · You are watching"
    card = Card(f"### {plain(named(step.prompt, table.names))}", subtitle, accent=GOLD if panel.can_move else GREY)
    await card.pictures([picture for picture in table.pictures(view, step.marks) if picture.subject in step.subjects])
    lines = [*_plan_lines(panel), *_fact_lines(step, table.names)]
    room = _room_for_menus(card, lines, step)
    card.text(note, *lines)
    if result := panel.result:
        card.text(*score_lines(result, table.names))

    step_buttons = _add_choices(card, panel, step, path, page, room)
    card.buttons(*await _footer(panel, step_buttons, path))
    return card


def played_note(lines: Sequence[str]) -> str:
    return "\n".join(f"-# ✓ {plain(capitalized(line))}" for line in lines[-_MOST_PLAYED_LINES:])


def undone_note(deeds: Sequence[str]) -> str:
    """Name the move by the first thing that it did, in the words that confirmed it."""
    if not deeds:
        return "-# ↩ Took back your last move"
    if deeds[0].startswith("took "):
        return f"-# ↩ Took back {plain(deeds[0].removeprefix('took '))}"
    return f"-# ↩ Took back: {plain(capitalized(deeds[0]))}"


def refusal_note(refusal: Exception) -> str:
    return f"⛔ {plain(str(refusal))}"


def detail_lines(choices: Sequence[Choice]) -> list[str]:
    """Return the details of choices that are shown as buttons, which have no room for them."""
    return [f"{bold(choice.label)}: {plain(choice.detail)}" for choice in choices if choice.detail]


def first_step_button(panel: Panel, label: str) -> Button:
    """Return a button that redraws the panel at its first step."""
    return Button(label, _signal(panel, "choose", PATH_PREFIX))


def _signal(panel: Panel, action: str, word: str = "") -> Signal:
    return Signal(action, panel.table.id, panel.revision, word)


def _plan_lines(panel: Panel) -> list[str]:
    lines = panel.played_for
    for plan in panel.unmet_plans:
        lines.append(f"{plan.title}: none of your wishes was left.")
    for ranking in panel.rankings:
        if ranking.wishes:
            lines.append(f"{ranking.plan.title}: {', else '.join(ranking.labels)}")
    return [f"📋 {plain(line)}" for line in lines]


def _fact_lines(step: Step, names: Sequence[str]) -> list[str]:
    lines = [plain(named(fact, names)) for fact in step.facts]
    if step.hint:
        lines.append(f"-# {plain(step.hint)}")
    return lines


def _room_for_menus(card: Card, lines: list[str], step: Step) -> Room:
    """Return what the menus of a page may take. It leaves the note out, so that every page is dealt alike."""
    finish = [(choice.label, choice.move, choice.detail) for choice in step.finish[:_MOST_FINISH_BUTTONS]]
    spare_bytes = card.spare_bytes - limits.string_bytes([lines, step.warnings, finish]) - _FOOTER_BYTES
    block_of_lines = 1
    return Room(card.room - block_of_lines - _FOOTER_COMPONENTS, max(spare_bytes, _FEWEST_MENU_BYTES))


def _add_choices(card: Card, panel: Panel, step: Step, path: str, page: int, room: Room) -> list[Button]:
    """Add one page of the step's menus, and return the step's buttons that belong in the footer."""
    menus = list(step.menus)
    finish = step.finish
    if len(finish) > _MOST_FINISH_BUTTONS:
        menus.append(Menu("Done", finish))
        finish = ()

    pages = paginate(menus, room, partial(_add_menu, panel))
    page %= len(pages)
    for menu in pages[page]:
        _add_menu(panel, card, menu)
    warnings = [f"⚠️ {plain(warning)}" for warning in step.warnings]
    card.text(*warnings, *detail_lines(finish))

    buttons = _finish_buttons(panel, finish)
    if len(pages) > 1:
        buttons.append(Button(f"More ({page + 1} of {len(pages)})", _signal(panel, "page", f"{page + 1} {path}")))
    return buttons


def _add_menu(panel: Panel, card: Card, menu: Menu) -> None:
    if menu.buttons:
        card.text(*detail_lines(menu.choices))
        card.buttons(*_menu_buttons(panel, menu), columns=menu.columns)
    else:
        entries = [SelectEntry(choice.label, _word(choice), choice.detail) for choice in menu.choices]
        signal = _signal(panel, "choose", menu.lead)
        card.select(menu.title, signal, entries, fewest=menu.fewest or menu.pick, most=menu.pick)


def _word(choice: Choice) -> str:
    if choice.move:
        return choice.move
    return PATH_PREFIX + choice.opens


def _choice_button(panel: Panel, choice: Choice, style: ButtonStyle) -> Button:
    return Button(choice.label, _signal(panel, "choose", _word(choice)), style)


def _menu_buttons(panel: Panel, menu: Menu) -> list[Button]:
    style = ButtonStyle.secondary if menu.quiet else ButtonStyle.primary
    return [_choice_button(panel, choice, style) for choice in menu.choices]


def _finish_buttons(panel: Panel, choices: Sequence[Choice]) -> list[Button]:
    """Return green buttons for the first choice and for moves, and grey ones for those that open another step."""
    buttons = []
    for index, choice in enumerate(choices):
        style = ButtonStyle.success if index == 0 or choice.move else ButtonStyle.secondary
        buttons.append(_choice_button(panel, choice, style))
    return buttons


async def _can_undo(panel: Panel) -> bool:
    """Try the undo off the event loop, because a long phase is slow to replay."""
    if panel.rewind is None:
        return False
    return await asyncio.to_thread(lambda: panel.can_undo)


async def _footer(panel: Panel, step_buttons: list[Button], path: str) -> list[Button]:
    """Return the last buttons of the panel: the step's own, and those that every game has."""
    table_id = panel.table.id
    buttons = list(step_buttons)
    if path:
        buttons.append(first_step_button(panel, "Back"))
    elif await _can_undo(panel):
        buttons.append(Button("Undo", _signal(panel, "undo")))

    if panel.rankings and not path:
        if panel.can_move:
            buttons.append(Button("Plan ahead", Signal("plan", table_id)))
        else:
            buttons.insert(0, Button("Plan ahead", Signal("plan", table_id), ButtonStyle.primary))

    if panel.can_resume:
        buttons.append(Button("Resume", Signal("resume", table_id), ButtonStyle.success))
    elif panel.is_lent:
        buttons.append(Button("Take my seat back", Signal("reclaim", table_id), ButtonStyle.success))
    elif panel.table.row.live and not panel.can_move:
        buttons.append(first_step_button(panel, "Refresh"))

    buttons.append(Button("Board", Signal("board", table_id)))
    return buttons
