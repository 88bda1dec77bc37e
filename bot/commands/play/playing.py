"""/play and /undo, and the controls of the panel."""

from collections.abc import Sequence
from copy import copy

from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.checking_in import Answer, clicked_table
from bot.commands.handling.context import at_table
from bot.commands.handling.goal_news import announce_goals_met
from bot.commands.handling.options import LongText, ShortText, Suggestions, suggestions, table_option
from bot.commands.play.next_table import add_next_table, read_way_ahead
from bot.commands.play.time_zone import ask_for_zone_once
from bot.ui import limits
from bot.ui.card import Card
from bot.ui.controls import Signal
from bot.ui.panels.lesson import add_offer
from bot.ui.panels.panel import explanation_card, news_note, panel_card, refusal_note, undone_note
from bot.ui.panels.plan import next_card
from bot.ui.panels.step import PATH_PREFIX, chosen_word
from bot.ui.replies import REFUSALS, Reply, show, show_below
from storage.table_rows import Status
from tables.durations import PANEL_WAITS
from tables.host import Session
from tables.learning.courses import Course
from tables.learning.progress import take_offers
from tables.people import zone_question
from tables.people.overview import WayOn
from tables.play import turns
from tables.play.autocomplete import suggest_moves
from tables.play.log import own_lines
from tables.play.panel import Panel, read_panel
from tables.play.recap import recap_for_visit, recap_of_move
from tables.play.rehearsal import Rehearsal
from tables.play.undo import Rewind, ask_to_undo, replay_ahead
from tables.play.undo import undo as undo_move
from tables.table import Table


async def open_panel(interaction: Interaction, table_id: int, note: str = "", path: str = "", page: int = 0) -> None:
    """Show a step of the panel. The first step has the recap, unless a note takes its place."""
    async with interaction.client.host.at(table_id) as table:
        panel = await read_panel(table, interaction.user.id)
        if not path and not note:
            note = news_note((), await recap_for_visit(table, panel.seat))
    card = await panel_card(panel, note, path, page)
    if not path:
        await add_next_table(interaction, card, panel)
    await show(interaction, card)


async def open_panel_with_recap(interaction: Interaction, table_id: int, played: Sequence[str] = ()) -> None:
    """Open the panel of someone who comes back to the table. `played` is what their move did, if they just made one."""
    async with interaction.client.host.at(table_id) as table:
        panel = await read_panel(table, interaction.user.id)
        recap = await recap_for_visit(table, panel.seat)
        offers = await take_offers(table, interaction.user.id)
    await _show_panel(interaction, panel, await next_card(panel, news_note(played, recap)), offers)


async def open_panel_below(interaction: Interaction, table_id: int) -> None:
    """Follow the public reply that began a game with its player's private panel."""
    async with interaction.client.host.at(table_id) as table:
        panel = await read_panel(table, interaction.user.id)
        offers = await take_offers(table, interaction.user.id)
    card = await next_card(panel, "")
    add_offer(card, table_id, offers)
    await show_below(interaction, card)


async def _show_panel(
    interaction: Interaction,
    panel: Panel,
    card: Card,
    offers: Sequence[Course],
    way: WayOn | None = None,
    is_final: bool = True,
) -> None:
    """Show what is asked next, with a button for the lessons of any expansions that are new to the player."""
    add_offer(card, panel.table.id, offers)
    # A card that is about to be redrawn leads nowhere else, or the redrawing would replace the next table's panel.
    if is_final:
        await add_next_table(interaction, card, panel, way)
    await show(interaction, card)
    if panel.table.row.status is Status.FINISHED:
        await announce_goals_met(interaction)


async def _show_after_move(
    interaction: Interaction,
    panel: Panel,
    card: Card,
    played: Sequence[str] = (),
    offers: Sequence[Course] = (),
    way: WayOn | None = None,
) -> None:
    """Show the panel. If the player is left waiting for computers, show it again once they have played."""
    await _show_panel(interaction, panel, card, offers, way, is_final=not panel.waits_for_computers)
    if panel.waits_for_computers:
        await interaction.client.computers.finished(panel.table.id, PANEL_WAITS)
        await open_panel_with_recap(interaction, panel.table.id, played)


async def _play_line(interaction: Interaction, snapshot: Table, line: str, revision: int | None = None) -> None:
    """Play the moves, and show the panel with a note of what they did."""
    rehearsal = await turns.rehearse_line(snapshot, interaction.user.id, line, revision)
    async with interaction.client.host.session() as session:
        answer = await _play_rehearsed(interaction, session, snapshot, line, revision, rehearsal)
    await answer()


async def _play_at_once(interaction: Interaction, signal: Signal, session: Session, table: Table) -> Answer | None:
    """Play a control's move while checking in, unless it is slow or may be refused."""
    chosen = chosen_word(signal.word, signal.picked)
    if chosen.startswith(PATH_PREFIX):
        return None
    rehearsal = turns.rehearse_if_quick(table, interaction.user.id, chosen, signal.revision)
    if rehearsal is None:
        return None
    return await _play_rehearsed(interaction, session, copy(table), chosen, signal.revision, rehearsal)


async def _play_rehearsed(
    interaction: Interaction, session: Session, before: Table, line: str, revision: int | None, rehearsal: Rehearsal
) -> Answer:
    """Play the moves in the session. `before` keeps the state that they were rehearsed on."""
    table = await session.table(before.id)
    events = await turns.play(table, interaction.user.id, line, revision, rehearsal)
    panel = await read_panel(table, interaction.user.id)
    if revision is not None and panel.can_move:
        panel = panel._replace(last_headline=before.game.headline(before.view(panel.seat)))
    way = await read_way_ahead(session, interaction, panel)
    asks_for_zone = await zone_question.is_due(before, panel, interaction.user.id)
    played = own_lines(events, table, panel.seat)
    card = session.tx.while_committing(
        lambda: next_card(panel, news_note(played, recap_of_move(table, panel.seat, events)))
    )

    async def answer() -> None:
        await _show_after_move(interaction, panel, await card, played, way=way)
        if asks_for_zone:
            await ask_for_zone_once(interaction, table.id)

    return answer


async def _take_back(interaction: Interaction, rewind: Rewind, revision: int | None = None) -> None:
    replayed = await replay_ahead(rewind)
    async with interaction.client.host.at(rewind.table.id) as table:
        undone = await undo_move(table, interaction.user.id, revision, replayed)
        panel = await read_panel(table, interaction.user.id)
    await _show_after_move(interaction, panel, await next_card(panel, undone_note(undone.deeds)))


async def _suggest_moves(interaction: Interaction, typed: str) -> Suggestions:
    if len(typed) > limits.TYPED_LINE:
        return []
    try:
        async with at_table(interaction, interaction.namespace.table or "") as table:
            seat = turns.acting_seat(table, interaction.user.id, None)
    except REFUSALS:
        return []
    return suggestions(await suggest_moves(table, seat, typed, limits.SUGGESTIONS))


@app_commands.command(description="Open your panel, or type a move")
@app_commands.describe(move="A move, or several joined by ;")
@app_commands.autocomplete(move=_suggest_moves)
@table_option
async def play(interaction: Interaction, move: LongText = "", table: ShortText = "") -> None:
    await acknowledge(interaction)
    async with at_table(interaction, table) as target:
        panel = None if move else await read_panel(target, interaction.user.id)
        recap = None if panel is None else await recap_for_visit(target, panel.seat)
        offers = [] if move else await take_offers(target, interaction.user.id)
    if panel is None:
        await _play_line(interaction, target, move)
    else:
        await _show_after_move(interaction, panel, await next_card(panel, news_note((), recap)), offers=offers)


@app_commands.command(description="Take back your last move")
async def undo(interaction: Interaction) -> None:
    await acknowledge(interaction)
    async with at_table(interaction) as table:
        rewind = await ask_to_undo(table, interaction.user.id)
    await _take_back(interaction, rewind)


async def _on_take_turn(interaction: Interaction, signal: Signal) -> None:
    await open_panel_with_recap(interaction, signal.table)


async def _on_page(interaction: Interaction, signal: Signal) -> None:
    page, _, path = signal.word.partition(" ")
    await open_panel(interaction, signal.table, path=path, page=int(page))


async def _on_explain(interaction: Interaction, signal: Signal) -> None:
    page, _, path = signal.word.partition(" ")
    async with interaction.client.host.at(signal.table) as table:
        panel = await read_panel(table, interaction.user.id)
    await show(interaction, await explanation_card(panel, path, int(page)))


async def _on_choose(interaction: Interaction, signal: Signal) -> None:
    """Open the step, or play the move, that was chosen. A refusal redraws the panel with its reason."""
    chosen = chosen_word(signal.word, signal.picked)
    if chosen.startswith(PATH_PREFIX):
        await open_panel(interaction, signal.table, path=chosen.removeprefix(PATH_PREFIX))
        return
    try:
        await _play_line(interaction, await clicked_table(interaction, signal.table), chosen, signal.revision)
    except REFUSALS as refusal:
        await open_panel(interaction, signal.table, refusal_note(refusal))


async def _on_undo(interaction: Interaction, signal: Signal) -> None:
    try:
        async with interaction.client.host.at(signal.table) as table:
            rewind = await ask_to_undo(table, interaction.user.id, signal.revision)
        await _take_back(interaction, rewind, signal.revision)
    except REFUSALS as refusal:
        await open_panel(interaction, signal.table, refusal_note(refusal))


CONTROLS = {
    "turn": Control(_on_take_turn, Reply.PRIVATE),
    "page": Control(_on_page),
    "refresh": Control(_on_take_turn),
    "explain": Control(_on_explain),
    "choose": Control(_on_choose, shortcut=_play_at_once),
    "undo": Control(_on_undo),
}
