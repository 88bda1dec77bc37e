"""Working through the outbox of people and servers. Each has a task of its own, as each table has."""

import discord

from bot.delivery.challenge_posts import deliver_challenge
from bot.delivery.club.kept_list import remove_list, update_list
from bot.delivery.club.queue_calls import deliver_queue_call
from bot.delivery.club.seasons import deliver_season_post
from bot.delivery.pacing.pacer import Pacer
from bot.delivery.roundups import RoundupSender
from bot.delivery.table_tasks import TableTasks
from tables.host import Host
from tables.notify.standalone import OwedPost, owners_owed, posts_owed
from tables.standalone_posts import (
    ChallengePost,
    Digest,
    ListRemoval,
    ListUpdate,
    OldSeasonCard,
    OldSeasonQuestion,
    PersonalReminder,
    QueueCall,
    SeasonCard,
    SeasonQuestion,
)


class StandaloneDispatcher(TableTasks):
    def __init__(self, client: discord.Client, host: Host, pacer: Pacer | None) -> None:
        super().__init__("a post", self._step)
        self._client = client
        self._host = host
        self._pacer = pacer
        self._roundups = RoundupSender(client, host)

    async def start(self) -> None:
        """Listen for new posts, and take up those that were owed when the bot last stopped."""
        self._host.on_standalone_owed = self.wake
        for owner_id in await owners_owed(self._host):
            self.wake(owner_id)

    def _name_in_log(self, owner_id: int) -> str:
        # The log holds no person's id.
        return "A person or a server"

    async def _step(self, owner_id: int) -> bool:
        if self._pacer is None:
            return await self._send_next(owner_id)
        async with self._pacer.permit(("standalone", owner_id), urgent=False):
            return await self._send_next(owner_id)

    async def _send_next(self, owner_id: int) -> bool:
        """Take the owner's first post one step on, and return whether they may be owed more."""
        async with self._host.session() as session:
            owed = await posts_owed(session, owner_id)
        if not owed:
            return False
        post_id, _, nonce, post = owed[0]
        match post:
            case PersonalReminder() | Digest():
                is_done = await self._roundups.deliver(OwedPost(post_id, owner_id, nonce, post))
            case ListUpdate():
                await update_list(self._client, self._host, OwedPost(post_id, owner_id, nonce, post))
                is_done = True
            case ListRemoval():
                await remove_list(self._client, self._host, OwedPost(post_id, owner_id, nonce, post))
                is_done = True
            case QueueCall():
                is_done = await deliver_queue_call(self._client, self._host, OwedPost(post_id, owner_id, nonce, post))
            case SeasonCard() | OldSeasonCard() | OldSeasonQuestion() | SeasonQuestion():
                await deliver_season_post(self._client, self._host, OwedPost(post_id, owner_id, nonce, post))
                is_done = True
            case ChallengePost():
                await deliver_challenge(self._client, self._host, OwedPost(post_id, owner_id, nonce, post))
                is_done = True
        return not is_done or len(owed) > 1
