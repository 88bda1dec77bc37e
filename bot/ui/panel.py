"""The private panel in which a turn is played. One serves every game."""

from collections.abc import Awaitable, Callable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from discord import ButtonStyle
from msgspec.structs import replace

from bot.ui import limits
from bot.ui.card import GOLD, GREY, Card, in_rows
from bot.ui.controls import Button, Entry, Signal
from bot.ui.replies import REFUSALS, Reply, action, show
from bot.ui.text import bold, plain
from engine import Choice, Event, Menu, Plan, Step
from engine.events import named
from storage.table_rows import Status
from tables.play import turns
from tables.play.after_move import own_lines
from tables.play.planning import Ranking, rankings, unmet_plans
from tables.play.undo import may_undo, undo
from tables.table import Table

if TYPE_CHECKING:
    from bot.client import Interaction

_OPENS = ">"
"""Marks a word as the path of a further step, where others are moves."""
BACK = _OPENS
_FINISH_BUTTONS = 3
_COMPUTERS_AWAITED = 60
"""Seconds."""
_KEPT_FOR_THE_FOOT = 11
"""Components for the warnings, Done, Undo and the like, which every page of a long step has."""


class Panel(NamedTuple):
    table: Table
    seat: int | None
    can_undo: bool
    rankings: list[Ranking]
    unmet: list[Plan]

    def signal(self, name: str, word: str = "") -> Signal:
        return Signal(name, self.table.id, 0 if self.seat is None else self.table.seats[self.seat].revision, word)


async def read_panel(table: Table, user_id: int) -> Panel:
    seat = table.seat_of(user_id)
    return Panel(
        table,
        seat,
        seat is not None and await may_undo(table, seat),
        await rankings(table, seat),
        await unmet_plans(table, seat),
    )


def played_note(events: list[Event], table: Table, user_id: int) -> str:
    lines = own_lines(events, table, table.seat_of(user_id))
    return "\n".join(f"-# ✓ {plain(line[:1].upper() + line[1:])}" for line in lines[-4:])


def _plan_lines(panel: Panel) -> list[str]:
    done = [] if panel.seat is None else panel.table.seats[panel.seat].played_for.splitlines()
    done += [f"{plan.title}: none of your wishes was left." for plan in panel.unmet]
    ahead = [f"{one.plan.title}: {', else '.join(one.labels)}" for one in panel.rankings if one.wishes]
    return [f"📋 {plain(line)}" for line in (*done, *ahead)]


def _word(choice: Choice) -> str:
    return choice.move or _OPENS + choice.opens


def explained(choices: Sequence[Choice]) -> list[str]:
    return [f"{bold(choice.label)}: {plain(choice.detail)}" for choice in choices if choice.detail]


def _buttons(panel: Panel, choices: Sequence[Choice], style: ButtonStyle) -> list[Button]:
    return [Button(choice.label, panel.signal("choose", _word(choice)), style) for choice in choices]


def _add_menu(card: Card, panel: Panel, menu: Menu) -> None:
    if menu.buttons:
        card.text(*explained(menu.choices))
        buttons = _buttons(panel, menu.choices, ButtonStyle.secondary if menu.quiet else ButtonStyle.primary)
        for row in in_rows(buttons, menu.columns):
            card.buttons(*row)
    else:
        entries = [Entry(choice.label, _word(choice), choice.detail) for choice in menu.choices]
        card.select(menu.title, panel.signal("choose", menu.lead), entries, menu.fewest or menu.pick, menu.pick)


def _paged(panel: Panel, menus: Sequence[Menu], room: int) -> list[list[Menu]]:
    """Menus cut to a select's length, and dealt into pages that each fit one message."""
    pages: list[list[Menu]] = [[]]
    used = 0
    for menu in menus:
        starts = range(0, len(menu.choices), limits.SELECT_OPTIONS)
        for number, start in enumerate(starts, 1):
            choices = menu.choices[start : start + limits.SELECT_OPTIONS]
            title = f"{menu.title} ({number} of {len(starts)})" if len(starts) > 1 else menu.title
            size = 1 + len(choices) + len(in_rows(_buttons(panel, choices, ButtonStyle.primary), menu.columns))
            buttons = menu.buttons and size <= room
            size = size if buttons else 2
            if used + size > room:
                pages.append([])
                used = 0
            pages[-1].append(replace(menu, title=title, choices=choices, buttons=buttons))
            used += size
    return pages


def _add_choices(card: Card, panel: Panel, step: Step, path: str, page: int) -> list[Button]:
    """Gives the buttons that belong at the foot."""
    menus, finish = list(step.menus), step.finish
    if len(finish) > _FINISH_BUTTONS:
        menus, finish = [*menus, Menu("Done", finish)], ()
    pages = _paged(panel, menus, card.room - _KEPT_FOR_THE_FOOT)
    page %= len(pages)
    for menu in pages[page]:
        _add_menu(card, panel, menu)
    card.text(*(f"⚠️ {plain(warning)}" for warning in step.warnings), *explained(finish))
    foot = _buttons(panel, finish, ButtonStyle.success)
    foot[1:] = [
        one if choice.move else one._replace(style=ButtonStyle.secondary)
        for one, choice in zip(foot[1:], finish[1:], strict=True)
    ]
    if len(pages) > 1:
        foot.append(Button(f"More ({page + 1} of {len(pages)})", panel.signal("page", f"{page + 1} {path}")))
    return foot


async def panel_card(panel: Panel, note: str = "", path: str = "", page: int = 0) -> Card:
    table, game = panel.table, panel.table.game
    view = table.view(panel.seat)
    step = game.choices(view, path)
    lent = panel.seat is not None and table.row.live and bool(table.seats[panel.seat].computer)
    if table.row.status is Status.ENDED:
        step = Step("This game was ended", subjects=step.subjects)
    elif table.row.pause:
        step = Step("This table is paused", (table.pause_advice,), subjects=step.subjects)
    elif lent:
        step = Step("A computer is playing for you", subjects=step.subjects)
    acting = panel.seat in table.people_waited_on and not table.row.pause
    watching = " · You are watching" if panel.seat is None else ""
    card = Card(
        f"### {plain(named(step.prompt, table.names))}",
        f"-# Table {table.id} · {plain(game.headline(view))}{watching}",
        accent=GOLD if acting else GREY,
    )
    await card.pictures([picture for picture in table.pictures(view, step.marks) if picture.subject in step.subjects])
    card.text(
        note,
        *_plan_lines(panel),
        *(plain(named(fact, table.names)) for fact in step.facts),
        step.hint and f"-# {plain(step.hint)}",
    )
    foot = _add_choices(card, panel, step, path, page)
    if path:
        foot.append(Button("Back", panel.signal("choose", BACK)))
    elif panel.can_undo:
        foot.append(Button("Undo", panel.signal("undo")))
    if panel.rankings and not path:
        style = ButtonStyle.secondary if acting else ButtonStyle.primary
        foot.insert(len(foot) if acting else 0, Button("Plan ahead", Signal("plan", table.id), style))
    if table.row.live and table.row.pause and panel.seat is not None:
        foot.append(Button("Resume", Signal("resume", table.id), ButtonStyle.success))
    elif lent:
        foot.append(Button("Take my seat back", Signal("reclaim", table.id), ButtonStyle.success))
    elif not acting and table.row.live:
        foot.append(Button("Refresh", panel.signal("choose", BACK)))
    card.buttons(*foot, Button("Board", Signal("board", table.id)))
    return card


async def open_panel(interaction: "Interaction", table_id: int, note: str = "", path: str = "", page: int = 0) -> None:
    async with interaction.client.host.at(table_id) as table:
        panel = await read_panel(table, interaction.user.id)
    await show(interaction, await panel_card(panel, note, path, page))


async def show_after_a_move(interaction: "Interaction", panel: Panel, note: str) -> None:
    """A player left waiting for computers sees the panel again once they have played."""
    await show(interaction, await panel_card(panel, note))
    if panel.table.computer_due is not None and panel.seat not in panel.table.waiting:
        await interaction.client.computers.finished(panel.table.id, _COMPUTERS_AWAITED)
        await open_panel(interaction, panel.table.id, note)


async def act(interaction: "Interaction", table_id: int, deed: Callable[[Table], Awaitable[str]]) -> None:
    """Do something at the table and redraw with its note. A refusal redraws too, with the reason."""
    try:
        async with interaction.client.host.at(table_id) as table:
            note = await deed(table)
            panel = await read_panel(table, interaction.user.id)
    except REFUSALS as refusal:
        await open_panel(interaction, table_id, f"⛔ {plain(str(refusal))}")
    else:
        await show_after_a_move(interaction, panel, note)


@action("turn", Reply.PRIVATE)
async def _take_turn(interaction: "Interaction", signal: Signal) -> None:
    await open_panel(interaction, signal.table)


@action("page")
async def _turn_page(interaction: "Interaction", signal: Signal) -> None:
    page, _, path = signal.word.partition(" ")
    await open_panel(interaction, signal.table, path=path, page=int(page))


@action("choose")
async def _choose(interaction: "Interaction", signal: Signal) -> None:
    word = " ".join(filter(None, (signal.word, *signal.picked)))

    async def play(table: Table) -> str:
        events = await turns.play(table, interaction.user.id, word, signal.revision)
        return played_note(events, table, interaction.user.id)

    if word.startswith(_OPENS):
        await open_panel(interaction, signal.table, path=word.removeprefix(_OPENS))
    else:
        await act(interaction, signal.table, play)


@action("undo")
async def _undo(interaction: "Interaction", signal: Signal) -> None:
    async def take_back(table: Table) -> str:
        return undone_note(await undo(table, interaction.user.id, signal.revision))

    await act(interaction, signal.table, take_back)


def undone_note(notation: str) -> str:
    return f"-# ↩ Took back {plain(notation)}"
