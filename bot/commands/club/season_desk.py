"""The controls with which an organiser starts a season and answers its questions."""

from contextlib import AbstractAsyncContextManager

from bot.client import Interaction
from bot.commands.handling.answering import Control
from bot.commands.handling.club_context import member, text_channel_here
from bot.commands.handling.context import person
from bot.ui.club.season_desk import CONFIRMED, confirmation_card, desk_card, players_card, title_warning
from bot.ui.club.seasons import season_signal
from bot.ui.controls import Signal
from bot.ui.replies import Reply, show
from bot.ui.text import bold
from storage.club.seasons import MatchState
from tables.club.seasons import cards, deciding
from tables.club.seasons.season import Season, season_in


def _organising(interaction: Interaction, signal: Signal) -> AbstractAsyncContextManager[Season]:
    return deciding.organising(interaction.client.host, member(interaction), signal.table)


async def _look(interaction: Interaction, signal: Signal) -> cards.Shown:
    async with interaction.client.host.session() as session:
        return await cards.shown(await deciding.organised_season(session, member(interaction), signal.table))


async def _show_done(interaction: Interaction, season: Season, done: str) -> None:
    async with interaction.client.host.session() as session:
        shown = await cards.shown(await season_in(session, season.row.guild_id, season.row.id))
    await show(interaction, desk_card(shown, done))


async def _on_desk(interaction: Interaction, signal: Signal) -> None:
    await show(interaction, desk_card(await _look(interaction, signal)))


async def _on_start(interaction: Interaction, signal: Signal) -> None:
    async with _organising(interaction, signal) as season:
        await deciding.start(season)
    await _show_done(interaction, season, "The season has begun, and its tables are being opened.")


async def _on_extend(interaction: Interaction, signal: Signal) -> None:
    async with _organising(interaction, signal) as season:
        deciding.allow_more_time(season, signal.revision)
    await _show_done(interaction, season, "You have allowed more time.")


async def _on_end_late(interaction: Interaction, signal: Signal) -> None:
    if signal.word != CONFIRMED:
        season = (await _look(interaction, signal)).season
        counts_as = "no medal" if season.form.team else "a draw"
        question = f"End every game of this round that is still being played? Each counts as {counts_as}."
        if warning := title_warning(season, season.in_state(MatchState.PLAYING)):
            question += f" {warning}"
        await show(interaction, confirmation_card(season, question, "End them", signal.with_word(CONFIRMED)))
        return
    async with _organising(interaction, signal) as season:
        await deciding.end_late_tables(season, person(interaction), signal.revision)
    await _show_done(interaction, season, "The late tables are ended.")


async def _on_count(interaction: Interaction, signal: Signal) -> None:
    async with _organising(interaction, signal) as season:
        await deciding.settle_ended_table(season, int(signal.word), play_again=False)
    await _show_done(interaction, season, "The table counts as it stands.")


async def _on_replay(interaction: Interaction, signal: Signal) -> None:
    async with _organising(interaction, signal) as season:
        await deciding.settle_ended_table(season, int(signal.word), play_again=True)
    await _show_done(interaction, season, "A new table is being opened for its players.")


async def _on_retry(interaction: Interaction, signal: Signal) -> None:
    async with _organising(interaction, signal) as season:
        await deciding.try_again(season, text_channel_here(interaction))
    await _show_done(interaction, season, f"The season goes on in <#{season.row.channel_id}>.")


async def _on_players(interaction: Interaction, signal: Signal) -> None:
    await show(interaction, players_card((await _look(interaction, signal)).season))


async def _on_pick(interaction: Interaction, signal: Signal) -> None:
    season = (await _look(interaction, signal)).season
    user_id = int(signal.picked[0])
    name = season.names[deciding.player_in(season, user_id).entrant]
    question = f"Withdraw {bold(name)}? They will be seated no more. A game that they are in goes on."
    await show(interaction, confirmation_card(season, question, "Withdraw", season_signal("drop", season, user_id)))


async def _on_drop(interaction: Interaction, signal: Signal) -> None:
    async with _organising(interaction, signal) as season:
        await deciding.withdraw_player(season, int(signal.word))
    await _show_done(interaction, season, "The player is withdrawn.")


async def _on_call_off(interaction: Interaction, signal: Signal) -> None:
    if signal.word != CONFIRMED:
        season = (await _look(interaction, signal)).season
        question = "Call the season off for good? It will have no winner, and its games go on as ordinary ones."
        await show(interaction, confirmation_card(season, question, "Call it off", signal.with_word(CONFIRMED)))
        return
    async with _organising(interaction, signal) as season:
        await deciding.call_off(season)
    await _show_done(interaction, season, "The season is called off.")


CONTROLS = {
    "season-desk": Control(_on_desk, Reply.PRIVATE, of_table=False),
    "season-start": Control(_on_start, Reply.PRIVATE, of_table=False),
    "season-back": Control(_on_desk, of_table=False),
    "season-extend": Control(_on_extend, of_table=False),
    "season-end-late": Control(_on_end_late, of_table=False),
    "season-count": Control(_on_count, of_table=False),
    "season-replay": Control(_on_replay, of_table=False),
    "season-retry": Control(_on_retry, of_table=False),
    "season-players": Control(_on_players, of_table=False),
    "season-pick": Control(_on_pick, of_table=False),
    "season-drop": Control(_on_drop, of_table=False),
    "season-call-off": Control(_on_call_off, of_table=False),
}
