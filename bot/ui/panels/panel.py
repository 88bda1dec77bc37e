"""The private panel in which a turn is played. One panel serves every game."""

import asyncio
from collections.abc import Sequence
from functools import partial

from discord import ButtonStyle

from bot.ui import limits
from bot.ui.card import GOLD, GREY, Card
from bot.ui.controls import Button, Signal
from bot.ui.panels.explanation import explanation_lines
from bot.ui.panels.step import PATH_PREFIX, StepSignals, add_step, prompt_line
from bot.ui.results.scoreboard import standing_line
from bot.ui.results.scores import score_lines
from bot.ui.text import capitalized, plain
from engine import Step
from tables.asking import explanation_at, step_at
from tables.play.panel import Panel
from tables.play.recap import MOST_LINES, Recap
from tables.table import Table

MOST_WORDS = 70
"""A panel of this many words can be read at a glance."""
_PLAYED_WORDS = 14
"""The note of a move leaves out its earlier lines, to stay within this many words."""
_RECAP_LINE_LETTERS = 110


async def panel_card(panel: Panel, note: str = "", path: str = "", page: int = 0) -> Card:
    """Draw the step at `path` under the note, whose markup tells what happened."""
    table = panel.table
    view = table.view(panel.seat)
    step = panel.allowed(await step_at(table, view, path))
    scoreboard = table.game.scoreboard(view) if table.row.live else None
    scores = standing_line(scoreboard, table.short_names, panel.seat)

    accent = GOLD if panel.can_move else GREY
    headline = _headline(panel, view, path)
    # A score sheet has its own heading, which says that the game is over.
    prompt = "" if panel.result else prompt_line(step, table.names)
    card = Card(note, scores, headline, prompt, accent=accent)
    await add_pictures(card, table, view, step)
    if result := panel.result:
        card.text(*score_lines(result, table.names))
    elif not path:
        card.text(*_plan_lines(panel))

    signals = StepSignals(partial(_signal, panel, "choose"), partial(_page_signal, panel, "page", path))
    buttons = add_step(card, step, table.names, signals, page, note)
    buttons += await _table_buttons(panel, path)
    if panel.offers_hint(view):
        buttons.append(Button("Hint", _signal(panel, "hint")))
    if panel.shows_the_games_step:
        buttons.append(Button("?", _page_signal(panel, "explain", path, page)))
    card.buttons(*buttons)
    if path and card.words > MOST_WORDS:
        # The first step has just shown the scores.
        card.replace_line(scores)
    elif panel.can_move and card.words > MOST_WORDS:
        # The prompt and the picture tell where the game is.
        card.replace_line(headline, table_line(table))
        if scores and card.words > MOST_WORDS:
            card.replace_line(scores, standing_line(scoreboard, table.short_names, panel.seat, brief=True))
    return card


async def explanation_card(panel: Panel, path: str, page: int) -> Card:
    """Explain the step at `path` beside its pictures. A game with nothing to say on it gives its overview."""
    table = panel.table
    view = table.view(panel.seat)
    step = panel.allowed(await step_at(table, view, path))
    topics = await explanation_at(table, view, path)

    card = Card(table_line(table), prompt_line(step, table.names))
    await add_pictures(card, table, view, step)
    card.text(*explanation_lines(topics or table.game.topics(table.components)[:1]))
    card.buttons(Button("Back", _page_signal(panel, "page", path, page), ButtonStyle.primary))
    return card


def news_note(played: Sequence[str], recap: Recap | None) -> str:
    """Tell what the move just made did, if there is one, and what else has happened. That is three lines at most."""
    news = recap.lines(after_move=bool(played)) if recap else []
    played = played[len(news) - MOST_LINES :]
    while len(played) > 1 and len(" ".join([*played, *news]).split()) > _PLAYED_WORDS:
        played = played[1:]
    lines = [f"-# ✓ {plain(capitalized(line))}" for line in played]
    lines += [f"-# • {plain(limits.clip(line, _RECAP_LINE_LETTERS))}" for line in news]
    return "\n".join(lines)


def undone_note(deeds: Sequence[str]) -> str:
    """Name the move by the first thing that it did, in the words that confirmed it."""
    if not deeds:
        return "-# ↩ Took back your last move"
    if deeds[0].startswith("took "):
        return f"-# ↩ Took back {plain(deeds[0].removeprefix('took '))}"
    return f"-# ↩ Took back: {plain(capitalized(deeds[0]))}"


def refusal_note(refusal: Exception) -> str:
    return f"⛔ {plain(str(refusal))}"


def first_step_button(panel: Panel, label: str) -> Button:
    """Return a button that redraws the panel at its first step."""
    return Button(label, _signal(panel, "choose", PATH_PREFIX))


def _signal(panel: Panel, action: str, word: str = "") -> Signal:
    return Signal(action, panel.table.id, panel.revision, word)


def _page_signal(panel: Panel, action: str, path: str, page: int) -> Signal:
    return _signal(panel, action, f"{page} {path}")


def table_line(table: Table) -> str:
    """Say which table a private card belongs to, since it can be opened far from its thread."""
    return f"-# {plain(table.title)}"


def _headline(panel: Panel, view: object, path: str) -> str:
    """Name the table, and say where its game is unless an earlier step of this turn has said so."""
    line = table_line(panel.table)
    if panel.result or path:
        return line
    headline = panel.table.game.headline(view)
    if not panel.can_move or headline != panel.last_headline:
        line += f" · {plain(headline)}"
    if panel.seat is None:
        line += " · You are watching"
    return line


async def add_pictures(card: Card, table: Table, view: object, step: Step) -> None:
    await card.ordered_pictures(table.order(view, step.subjects, step.marks))


def _plan_lines(panel: Panel) -> list[str]:
    lines = []
    for plan in panel.unmet_plans:
        reason = "none of your wishes was left" if plan.choices else "your plan no longer fits"
        lines.append(f"{plan.title}: {reason}.")
    for ranking in panel.rankings:
        if ranking.wishes:
            lines.append(f"{ranking.plan.title}: {ranking.summary}")
        elif ranking.in_turn:
            lines.append(f"{ranking.plan.title}: on your turn")
    return [f"📋 {plain(line)}" for line in lines]


async def _can_undo(panel: Panel) -> bool:
    """Try the undo off the event loop, because a long phase is slow to replay."""
    if isinstance(panel.undo, bool):
        return panel.undo
    return await asyncio.to_thread(lambda: panel.can_undo)


async def own_move_buttons(panel: Panel) -> list[Button]:
    """Return the buttons that take back the player's last move, and that list what was played for them."""
    buttons = []
    if await _can_undo(panel):
        buttons.append(Button("Undo", _signal(panel, "undo")))
    if panel.has_more_to_tell and panel.table.row.live:
        buttons.append(Button("Played for you", Signal("played-for", panel.table.id)))
    return buttons


async def _table_buttons(panel: Panel, path: str) -> list[Button]:
    """Return the buttons that every game has."""
    table_id = panel.table.id
    buttons = []
    if path:
        buttons.append(first_step_button(panel, "Back"))
    else:
        buttons += await own_move_buttons(panel)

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
        buttons.append(Button("Refresh", _signal(panel, "refresh")))

    if panel.seat is not None and panel.result and not panel.table.row.pruned:
        buttons.append(Button("Review my game", Signal("review", table_id), ButtonStyle.primary))
    buttons.append(Button("Board", Signal("board", table_id)))
    return buttons
