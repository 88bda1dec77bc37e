"""/queue, with which a person asks to be found a game, and the controls of its card and its pings."""

from collections.abc import Callable
from functools import partial

import discord
from discord import app_commands

from bot.client import Interaction
from bot.commands.handling.answering import Control, acknowledge
from bot.commands.handling.club_context import in_servers_only, member, text_channel_here
from bot.commands.handling.context import person
from bot.commands.handling.options import GAME_CHOICES
from bot.commands.handling.pings import close_ping
from bot.delivery.members import call_roll
from bot.ui.card import Card
from bot.ui.club.queue import ending_words, joining_card, position_card
from bot.ui.controls import Signal
from bot.ui.permissions import missing_permissions
from bot.ui.replies import Reply, show
from bot.ui.text import plain, table_link
from tables.club.queue import entries, starting
from tables.club.queue.entries import Whereabouts
from tables.club.queue.position import others_waiting, see_ending, see_position
from tables.club.queue.starting import MatchIsOff
from tables.club.queue.terms import PACES, SIZES, Terms
from tables.durations import spoken
from tables.host import Session
from tables.refusals import Refused
from tables.table import Person, Table

_PACES_BY_NAME = {spoken(pace): pace for pace in PACES}
_ANYTHING = Terms()


@app_commands.command(description="Be found a game with others in this server")
@in_servers_only
@app_commands.describe(
    game="Which game. Leave everything out to choose several",
    players="How many players",
    pace="How long until a turn's first reminder",
)
@app_commands.choices(game=GAME_CHOICES, pace=[app_commands.Choice(name=name, value=name) for name in _PACES_BY_NAME])
@app_commands.choices(players=[app_commands.Choice(name=str(size), value=size) for size in SIZES])
async def queue(interaction: Interaction, game: str = "", players: int | None = None, pace: str = "") -> None:
    await acknowledge(interaction)
    where = _here(interaction)
    async with interaction.client.host.session() as session:
        if game or players or pace:
            terms = await entries.terms_of(session, where.guild_id, interaction.user.id) or _ANYTHING
            if game:
                terms = terms._replace(games=(game,))
            if players:
                terms = terms._replace(sizes=(players,))
            if pace:
                terms = terms._replace(paces=(_PACES_BY_NAME.get(pace, 0),))
            await entries.join(session, person(interaction), where, terms)
        card = await _card(session, where, interaction.user.id)
    await show(interaction, card)


def _here(interaction: Interaction) -> Whereabouts:
    guild_id = member(interaction).guild_id
    assert isinstance(interaction.user, discord.Member)
    return Whereabouts(guild_id, text_channel_here(interaction), partial(_can_play_in, interaction.user))


def _can_play_in(user: discord.Member, channel_id: int) -> bool:
    channel = user.guild.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return False
    is_open_to_bot = not missing_permissions(channel, channel.permissions_for(user.guild.me))
    return is_open_to_bot and channel.permissions_for(user).view_channel


async def _asker(interaction: Interaction, signal: Signal) -> tuple[Person, Whereabouts]:
    """Return who used a control, as its server knows them. A control that names no server means this one."""
    guild_id = signal.revision
    if interaction.guild_id is not None or not guild_id:
        where = _here(interaction)
        if guild_id and guild_id != where.guild_id:
            raise Refused("That belongs to another server.")
        return person(interaction), where
    client = interaction.client
    roll = await call_roll(client, client.host, guild_id, [interaction.user.id])
    if roll.unanswered:
        raise Refused("Discord did not say whether you are still in that server. Try again, or use /queue there.")
    if not roll.members:
        raise Refused("You and I are no longer both in that server, so you are not in its queue.")
    return roll.present[0], Whereabouts(guild_id, None, partial(_can_play_in, roll.members[0]))


async def _card(session: Session, where: Whereabouts, user_id: int, chosen: Terms = _ANYTHING, news: str = "") -> Card:
    await entries.end_if_shut_out(session, where, user_id)
    position = await see_position(session, where.guild_id, user_id)
    others = await others_waiting(session, where.guild_id, user_id, where.can_play_in)
    if position:
        return position_card(position, others, news)
    if ending := await see_ending(session, where.guild_id, user_id):
        terms = ending.terms if chosen == _ANYTHING else chosen
        return joining_card(where.guild_id, terms, others, ending_words(ending.reason))
    return joining_card(where.guild_id, chosen, others, news)


async def _on_show(interaction: Interaction, signal: Signal) -> None:
    asker, where = await _asker(interaction, signal)
    async with interaction.client.host.session() as session:
        card = await _card(session, where, asker.id, Terms.decode(signal.word) if signal.word else _ANYTHING)
    await show(interaction, card)


async def _choose(interaction: Interaction, signal: Signal, change: Callable[[Terms], Terms]) -> None:
    """Change one of the terms: the entry's if there is one, and otherwise those that the card carries."""
    asker, where = await _asker(interaction, signal)
    async with interaction.client.host.session() as session:
        terms = change(await entries.terms_of(session, where.guild_id, asker.id) or Terms.decode(signal.word))
        await entries.change_terms(session, where.guild_id, asker.id, terms)
        card = await _card(session, where, asker.id, terms)
    await show(interaction, card)


async def _on_games(interaction: Interaction, signal: Signal) -> None:
    await _choose(interaction, signal, lambda terms: terms._replace(games=tuple(sorted(signal.picked))))


async def _on_sizes(interaction: Interaction, signal: Signal) -> None:
    await _choose(interaction, signal, lambda terms: terms._replace(sizes=_numbers(signal)))


async def _on_paces(interaction: Interaction, signal: Signal) -> None:
    await _choose(interaction, signal, lambda terms: terms._replace(paces=_numbers(signal)))


def _numbers(signal: Signal) -> tuple[int, ...]:
    return tuple(sorted(map(int, signal.picked)))


async def _on_join(interaction: Interaction, signal: Signal) -> None:
    asker, where = await _asker(interaction, signal)
    async with interaction.client.host.session() as session:
        await entries.join(session, asker, where, Terms.decode(signal.word))
        card = await _card(session, where, asker.id)
    await show(interaction, card)


async def _on_leave(interaction: Interaction, signal: Signal) -> None:
    asker, where = await _asker(interaction, signal)
    async with interaction.client.host.session() as session:
        terms = await entries.withdraw(session, where.guild_id, asker.id)
        news = "**You have left the queue.**" if terms else "**You are not in the queue.**"
        card = await _card(session, where, asker.id, terms or _ANYTHING, news)
    await show(interaction, card)
    await close_ping(interaction, "has left the queue.")


async def _on_confirm(interaction: Interaction, signal: Signal) -> None:
    client, match_id = interaction.client, int(signal.word)
    asker, where = await _asker(interaction, signal)
    async with client.host.session() as session:
        others = await starting.about_to_start(session, where.guild_id, asker.id, match_id)
    # Anyone who has left the server is taken out of the queue by this, which calls the match off.
    await call_roll(client, client.host, where.guild_id, others)
    async with client.host.session() as session:
        await entries.end_if_shut_out(session, where, asker.id)
        try:
            table = await starting.confirm(session, where.guild_id, asker, match_id)
        except MatchIsOff as refusal:
            card = await _card(session, where, asker.id, news=f"**{plain(str(refusal))}**")
            outcome = "was offered a game by the queue. That offer is over."
        else:
            card = _begun_card(table) if table else await _card(session, where, asker.id)
            outcome = "has confirmed a game from the queue. `/queue` or `/games` shows where it stands."
    await show(interaction, card)
    await close_ping(interaction, outcome)


async def _on_computers(interaction: Interaction, signal: Signal) -> None:
    game, _, level = signal.picked[0].partition(" ")
    asker, where = await _asker(interaction, signal)
    async with interaction.client.host.session() as session:
        if await entries.end_if_shut_out(session, where, asker.id):
            card = await _card(session, where, asker.id)
        else:
            card = _begun_card(await starting.play_computers(session, where.guild_id, asker, game, level))
    await show(interaction, card)


def _begun_card(table: Table) -> Card:
    return Card(f"{table_link(table)} has begun, in a thread of its own. You are no longer in the queue.")


CONTROLS = {
    "queue-open": Control(_on_show, Reply.PRIVATE, of_table=False),
    "queue": Control(_on_show, of_table=False),
    "queue-games": Control(_on_games, of_table=False),
    "queue-sizes": Control(_on_sizes, of_table=False),
    "queue-paces": Control(_on_paces, of_table=False),
    "queue-join": Control(_on_join, of_table=False),
    "queue-leave": Control(_on_leave, of_table=False),
    "queue-confirm": Control(_on_confirm, of_table=False),
    "queue-computers": Control(_on_computers, of_table=False),
}
