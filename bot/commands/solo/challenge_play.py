"""The controls with which a challenge is played."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.client import ControlHandler, Interaction
from bot.commands.handling.answering import Control
from bot.commands.handling.context import person
from bot.ui.challenges import panel
from bot.ui.controls import Signal
from bot.ui.panels.panel import refusal_note, undone_note
from bot.ui.panels.step import PATH_PREFIX, chosen_word
from bot.ui.replies import show
from engine import IllegalMove
from render.picture import Player
from tables.refusals import Refused
from tables.solo.challenges import deals, tries
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.scenes import Scene, scene_of, topics_of
from tables.solo.challenges.standings import computers_line, standing_of
from tables.solo.challenges.tries import Stale, Try

TryHandler = Callable[[Interaction, Try, Signal], Awaitable[None]]

_STALE = "-# That button was for an earlier position. This is where you are."


async def _scene(interaction: Interaction, attempt: Try, path: str = "") -> Scene:
    player = person(interaction)
    return await asyncio.to_thread(scene_of, attempt, Player(player.name, player.handle), path)


async def _show_scene(interaction: Interaction, scene: Scene, note: str = "", page: int = 0) -> None:
    if scene.result is None:
        await show(interaction, await panel.step_card(scene, note, page))
        return
    async with interaction.client.host.session() as session:
        standing = await standing_of(session, interaction.user.id, scene.challenge)
    await show(interaction, panel.result_card(scene, scene.result, standing, interaction.guild_id is not None))


async def _show_task(interaction: Interaction, attempt: Try) -> None:
    scene = await _scene(interaction, attempt)
    await _show_scene(interaction, scene, panel.task_note(scene))


async def _own_try(interaction: Interaction, signal: Signal) -> Try:
    async with interaction.client.host.session() as session:
        return await tries.read_try(session, interaction.user.id, Challenge.with_id(signal.table))


async def _on_begin(interaction: Interaction, signal: Signal) -> None:
    host, challenge = interaction.client.host, Challenge.with_id(signal.table)
    async with host.session() as session:
        await tries.check_may_play(session, interaction.user.id, challenge)
    if not await deals.is_dealt(host, challenge):
        await show(interaction, panel.dealing_card(challenge))
        await deals.deal_once(host, challenge)
    async with host.session() as session:
        attempt = await tries.begin(session, interaction.user.id, challenge)
    await _show_task(interaction, attempt)
    interaction.client.dealer.wake(challenge.next.id)


async def _on_line(interaction: Interaction, signal: Signal) -> None:
    challenge = Challenge.with_id(signal.table)
    async with interaction.client.host.session() as session:
        line = await computers_line(session, interaction.user.id, challenge)
    await show(interaction, await asyncio.to_thread(panel.line_card, challenge, line, int(signal.word)))


async def _on_move(interaction: Interaction, attempt: Try, signal: Signal) -> None:
    chosen = chosen_word(signal.word, signal.picked)
    if chosen.startswith(PATH_PREFIX):
        await _show_scene(interaction, await _scene(interaction, attempt, chosen.removeprefix(PATH_PREFIX)))
        return
    played = await tries.play(interaction.client.host, attempt, chosen, person(interaction).name)
    await _show_scene(interaction, await _scene(interaction, played.attempt), panel.move_note(played))


async def _on_undo(interaction: Interaction, attempt: Try, signal: Signal) -> None:
    earlier = await tries.undo(interaction.client.host, attempt)
    await _show_scene(interaction, await _scene(interaction, earlier), undone_note(()))


async def _on_again(interaction: Interaction, attempt: Try, signal: Signal) -> None:
    await _show_task(interaction, await tries.practise(interaction.client.host, attempt))


async def _on_page(interaction: Interaction, attempt: Try, signal: Signal) -> None:
    page, _, path = signal.word.partition(" ")
    await _show_scene(interaction, await _scene(interaction, attempt, path), page=int(page))


async def _on_explain(interaction: Interaction, attempt: Try, signal: Signal) -> None:
    topics = await asyncio.to_thread(topics_of, attempt, signal.word)
    await show(interaction, await panel.explanation_card(await _scene(interaction, attempt, signal.word), topics))


async def _on_board(interaction: Interaction, attempt: Try, signal: Signal) -> None:
    await show(interaction, await panel.whole_board_card(await _scene(interaction, attempt), int(signal.word or 0)))


def _private(handler: ControlHandler) -> Control:
    """Return a control that redraws its message, and so refuses to if anyone else could see that."""

    async def answer(interaction: Interaction, signal: Signal) -> None:
        message = interaction.message
        if interaction.guild_id and not (message and message.flags.ephemeral):
            raise Refused("A challenge is played in private. /challenge opens yours.")
        await handler(interaction, signal)

    return Control(answer, of_table=False)


def _in_try(handler: TryHandler) -> Control:
    """Return a control that redraws the try unless it was drawn for the position that the try is in."""

    async def answer(interaction: Interaction, signal: Signal) -> None:
        attempt = await _own_try(interaction, signal)
        try:
            if signal.revision != attempt.row.revision:
                raise Stale
            await handler(interaction, attempt, signal)
        except Stale:
            await _show_scene(interaction, await _scene(interaction, await _own_try(interaction, signal)), _STALE)
        except IllegalMove as refusal:
            await _show_scene(interaction, await _scene(interaction, attempt), refusal_note(refusal))

    return _private(answer)


CONTROLS = {
    "challenge-begin": _private(_on_begin),
    "challenge-line": _private(_on_line),
    "solve": _in_try(_on_move),
    "solve-undo": _in_try(_on_undo),
    "solve-restart": _in_try(_on_again),
    "solve-page": _in_try(_on_page),
    "solve-why": _in_try(_on_explain),
    "solve-board": _in_try(_on_board),
}
