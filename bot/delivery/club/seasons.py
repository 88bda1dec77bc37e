"""Sending a season's card, keeping it up to date, and asking its organiser."""

import logging
from contextlib import suppress

import discord

from bot.delivery.messages import Messages, send_card
from bot.delivery.openings import NO_CALL, Call
from bot.ui import errors
from bot.ui.card import Card
from bot.ui.club.season_desk import old_question, question_card, question_opening
from bot.ui.club.seasons import old_card, season_card
from bot.ui.errors import Kind
from bot.ui.text import plain
from tables.club.seasons import cards
from tables.club.seasons.season import Season, season_in
from tables.host import Host
from tables.notify.season_questions import route_question
from tables.notify.standalone import OwedPost, posts_owed
from tables.standalone_posts import OldSeasonCard, OldSeasonQuestion, SeasonCard, SeasonPost, SeasonQuestion

log = logging.getLogger(__name__)


async def deliver_season_post(client: discord.Client, host: Host, owed: OwedPost[SeasonPost]) -> None:
    """Send the post, or give it up. This raises only what is worth trying again."""
    post = owed.post
    async with host.session() as session:
        season = await season_in(session, owed.owner_id, post.season_id)
        shown = await cards.shown(season)
        pinged = await route_question(season) if isinstance(post, SeasonQuestion) else None
        alike = [other.id for other in await posts_owed(session, owed.owner_id) if other.post == post]
    channel_id = season.row.channel_id
    new_message_id = None
    question_id = None
    is_lost = False
    try:
        if isinstance(post, OldSeasonCard):
            await _edit(client, post.channel_id, post.message_id, season, old_card(season))
        elif isinstance(post, OldSeasonQuestion):
            message = client.get_partial_messageable(post.channel_id).get_partial_message(post.message_id)
            with suppress(discord.NotFound):
                await message.edit(content=old_question(season, post.asked_again), view=None)
        elif isinstance(post, SeasonCard):
            new_message_id = await _edit_or_send(client, shown, owed.nonce)
        elif pinged is not None:
            call = Call(pinged, question_opening(season)) if pinged else NO_CALL
            messages = Messages(client, channel_id, owed.nonce)
            question_id = await messages.send_last(question_card(season, pinged), call, to_be_edited=True)
    except discord.HTTPException as fault:
        error = errors.classify(fault)
        is_dispensable = error is errors.UNKNOWN_REFUSAL or fault.code == errors.TOO_MANY_EDITS
        if (error.kind is Kind.PASSING or error.may_pass) and not is_dispensable:
            raise
        log.warning("Channel %s: Discord refused a season's post: %s", channel_id, fault)
        is_lost = error.kind is Kind.PLACE and not isinstance(post, OldSeasonCard | OldSeasonQuestion)

    async with host.session() as session:
        season = await season_in(session, owed.owner_id, post.season_id)
        if new_message_id:
            await cards.card_posted(season, channel_id, new_message_id)
        elif question_id:
            await cards.question_posted(season, channel_id, question_id)
        elif is_lost and season.row.channel_id == channel_id:
            await cards.lose_channel(season)
        # One edit serves for all that were owed. A new message may be an earlier try's, which its nonce brought back.
        await cards.posts_done(session, [owed.id] if new_message_id else alike)


async def _edit_or_send(client: discord.Client, shown: cards.Shown, nonce: str) -> int | None:
    """Bring the card up to date. Return its message's id if that had to be sent."""
    season = shown.season
    row = season.row
    card = await season_card(shown)
    if row.message_id and await _edit(client, row.channel_id, row.message_id, season, card):
        return None
    sent = await errors.send_with_fallbacks(
        lambda form: send_card(client, row.channel_id, form, nonce), card, plain(season.title)
    )
    return sent.id


async def _edit(client: discord.Client, channel_id: int, message_id: int, season: Season, card: Card) -> bool:
    """Return False if the message has been deleted."""
    message = client.get_partial_messageable(channel_id).get_partial_message(message_id)
    try:
        await errors.send_with_fallbacks(
            lambda form: message.edit(view=form.view(), attachments=form.files()), card, plain(season.title)
        )
    except discord.NotFound as fault:
        if fault.code != errors.UNKNOWN_MESSAGE:
            raise
        return False
    return True
