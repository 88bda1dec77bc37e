"""The outbox, as the sender sees it: which post goes next, and what follows once it has arrived or been refused."""

from collections.abc import Sequence
from typing import NamedTuple

from storage import log, outbox, people, plans, servers, table_rows
from storage.club import invitations
from storage.outbox import PostRow
from storage.servers import Voice
from storage.table_rows import Status
from storage.timers import TimerKind
from tables.club.ladder.results import RatingChange, rating_changes
from tables.club.teams import TeamPlace, place_of
from tables.host import Host
from tables.notify import edits
from tables.notify.boards import NO_BOARD, Board, board_of
from tables.notify.edits import Edit, Owed
from tables.notify.reaching import note_dms_closed
from tables.notify.routing import route_announcement, route_ping
from tables.notify.stories import Story, begun_by
from tables.play.invitations import note_ranking_ping
from tables.posts import (
    Announcement,
    LobbyUpdate,
    NewsPing,
    Ping,
    Post,
    Reminder,
    TurnPost,
    decode_post,
    encode_post,
    is_aside,
    is_urgent,
    other_channel,
)
from tables.seats.lost_channels import Loss, cut_off
from tables.table import Table
from tables.waiting import person_at, schedule_reminder


class Outgoing(NamedTuple):
    """This is a post that is ready to go, with all that wording it takes."""

    id: int
    nonce: str
    post: Post
    table: Table
    voice: Voice
    away: dict[int, float]
    """This maps each absent seat that the post waits for to the time when its player is back."""
    edit: Edit | None = None
    """This edit goes in place of the post. Whatever is left of the post comes round again."""
    board: Board = NO_BOARD
    ratings: tuple[RatingChange, ...] = ()
    """The post that ends a game shows these."""
    team_place: TeamPlace | None = None
    checkpoints: Sequence[bytes] = ()
    """These are read only for a post that may show the board."""

    @property
    def story(self) -> Story:
        """Return what a turn post's message is to tell."""
        assert isinstance(self.post, TurnPost)
        return self.edit.story if self.edit else begun_by(self.post, self.board)

    @property
    def begins_story(self) -> bool:
        """Return whether later turns are to be added to the post's message."""
        if not isinstance(self.post, TurnPost) or self.voice in (Voice.FULL, Voice.QUIET):
            return False
        return not self.post.game_over and not self.post.is_only_a_call

    @property
    def turn_pings(self) -> dict[int, int]:
        """Return the seats that are pinged for their turn, each with its revision."""
        if self.edit:
            return {}
        if isinstance(self.post, TurnPost):
            return self.post.pings
        if isinstance(self.post, Reminder):
            return {self.post.seat: self.post.revision}
        return {}

    @property
    def invitation_pings(self) -> list[int]:
        """Return the users who are pinged to plan ahead."""
        if isinstance(self.post, TurnPost) and self.post.invited and not self.edit:
            return self.post.notify
        if isinstance(self.post, NewsPing) and self.post.subject is TimerKind.INVITATION:
            return [self.post.user_id]
        return []

    @property
    def pinged(self) -> list[int]:
        """Return the users whom the post pings."""
        if self.edit:
            return []
        users = [self.table.seats[seat].user_id for seat in self.turn_pings]
        if isinstance(self.post, Announcement):
            users += self.post.notify
        elif isinstance(self.post, NewsPing):
            users.append(self.post.user_id)
        return [user_id for user_id in dict.fromkeys(users) if user_id]

    @property
    def needs_thread(self) -> bool:
        """Return whether the table's thread must be made before the post can go."""
        return self.table.row.needs_thread and not is_aside(self.post)

    @property
    def needs_lobby(self) -> bool:
        """Return whether the lobby's message must be posted again if it is gone."""
        return self.table.row.status is Status.LOBBY

    @property
    def is_dispensable(self) -> bool:
        """Return whether the table can play on if this post is refused for good."""
        edits_lobby = isinstance(self.post, LobbyUpdate) and self.table.row.lobby_message_id is not None
        return edits_lobby or other_channel(self.post) is not None


async def tables_owing(host: Host) -> dict[int, bool]:
    """Return the id of each table that owes posts, with whether any of them is urgent."""
    async with host.session() as session:
        owed = await outbox.kinds_by_table(session.tx)
    return {table_id: any(is_urgent(kind) for kind in kinds) for table_id, kinds in owed.items()}


async def next_post(host: Host, table_id: int) -> Outgoing | None:
    """Return the table's next post that is worth sending, or the edit that goes in its place."""
    outgoing = await _next_routed(host, table_id)
    if outgoing is None or not isinstance(outgoing.post, TurnPost):
        return outgoing
    edit = outgoing.edit
    if edit is None:
        return outgoing._replace(board=await _board_after(outgoing, outgoing.post))
    if edit.may_open_phase:
        edit = edits.carried_on(edit, outgoing.table, await _board_after(outgoing, edit.last))
    return outgoing._replace(edit=edit, board=edit.board)


async def _board_after(outgoing: Outgoing, post: TurnPost) -> Board:
    if post.checkpoint is None:
        return NO_BOARD
    checkpoints = list(outgoing.checkpoints[: post.checkpoint + 1])
    return await board_of(outgoing.table, post, checkpoints, outgoing.voice)


async def with_message_deleted(host: Host, outgoing: Outgoing) -> Outgoing:
    """Return the edit with the pictures that its message had, so that it can be sent anew."""
    async with host.session() as session:
        outgoing = outgoing._replace(checkpoints=await log.checkpoints(session.tx, outgoing.table.id))
    return outgoing._replace(board=await _board_after(outgoing, TurnPost(checkpoint=outgoing.story.checkpoint)))


async def _next_routed(host: Host, table_id: int) -> Outgoing | None:
    """A ping that cannot go with its post is stored as a timer or a DM first, so no crash can lose it."""
    while True:
        async with host.session() as session:
            table_rows.expect(session.tx, table_id)
            plans.expect(session.tx, table_id)
            row = await outbox.first(session.tx, table_id)
            if row is None:
                return None
            table = await session.table(table_id)
            if table.row.cut_off and table.row.live and not row.aside:
                return None
            outgoing = await _prepare(table, row)
            if outgoing:
                return outgoing
            await outbox.remove(session.tx, row.id)


async def _prepare(table: Table, row: PostRow) -> Outgoing | None:
    """Route the post's pings and see whether it is an edit. Return None if it is not worth sending."""
    post = decode_post(row)
    for user_id in table.users:
        people.expect(table.tx, user_id)
    outbox.expect_phase_message(table.tx, table.id, table.row.channel_id)
    if isinstance(post, TurnPost) and post.checkpoint is not None:
        log.expect_checkpoints(table.tx, table.id)
    voice = (await servers.get(table.tx, table.row.guild_id)).voice
    if isinstance(post, Announcement):
        await route_announcement(table, post)
    elif isinstance(post, Ping) and not await route_ping(table, post):
        return None
    if _is_unwanted(table, post, voice):
        return None
    body = encode_post(post)
    if body != row.body:
        await outbox.rewrite(table.tx, row.id, body, row.aside)

    if not isinstance(post, TurnPost):
        return Outgoing(row.id, row.nonce, post, table, voice, away={})
    edit = None
    if voice in (Voice.STORY, Voice.COMPACT):
        edit = await edits.edit_owed(table, Owed(row, post))
    last = edit.last if edit else post
    outgoing = Outgoing(row.id, row.nonce, post, table, voice, await _absences(table, last.waiting), edit)
    if last.checkpoint is not None:
        outgoing = outgoing._replace(checkpoints=await log.checkpoints(table.tx, table.id))
    if post.game_over:
        return outgoing._replace(ratings=tuple(await rating_changes(table)), team_place=await place_of(table))
    return outgoing


def _is_unwanted(table: Table, post: Post, voice: Voice) -> bool:
    if isinstance(post, LobbyUpdate):
        # Only a table that can still be joined gets a new lobby message.
        return not table.row.lobby_message_id and table.row.status is not Status.LOBBY
    if isinstance(post, TurnPost) and post.added and post.is_only_a_call:
        return not post.calls_someone
    if isinstance(post, TurnPost) and voice is Voice.QUIET:
        addresses_someone = post.calls_someone or post.invited
        return post.routine and post.checkpoint is None and not addresses_someone
    return False


async def _absences(table: Table, seats: list[int]) -> dict[int, float]:
    absences = {}
    for number in seats:
        person = await person_at(table, table.seats[number])
        if person.away_until > table.now:
            absences[number] = person.away_until
    return absences


async def delivered(host: Host, outgoing: Outgoing, message_id: int | None = None) -> bool:
    """Take the post out of the outbox and start the wait for the next reminder. Return whether more is owed.

    `message_id` is given if the post arrived whole in one message, which turns can then be added to.
    """
    async with host.session() as session:
        table_rows.expect(session.tx, outgoing.table.id)
        for user_id in outgoing.pinged:
            people.expect(session.tx, user_id)
        owed = set(await outbox.ids_owed(session.tx, outgoing.table.id))
        row = await table_rows.get(session.tx, outgoing.table.id)
        if row is None:
            return False
        table = await session.table_for(row)
        if outgoing.edit:
            owed -= await edits.settle(table, outgoing.edit)
        else:
            await outbox.remove(session.tx, outgoing.id)
            owed.discard(outgoing.id)
        if outgoing.edit or outgoing.begins_story:
            await edits.keep_message(table, outgoing.table, message_id, outgoing.story)
        elif isinstance(outgoing.post, TurnPost) and not outgoing.post.is_only_a_call:
            await outbox.remove_phase_message(session.tx, table.id)
        elif isinstance(outgoing.post, TurnPost) and message_id is not None:
            await edits.keep_call(table, message_id, outgoing.post)
        if isinstance(outgoing.post, NewsPing) and outgoing.post.subject is TimerKind.GUEST:
            await invitations.note_ping(session.tx, table.id, outgoing.post.user_id)
        for user_id in outgoing.invitation_pings:
            await note_ranking_ping(table, outgoing.table, user_id)
        for number, revision in outgoing.turn_pings.items():
            seat = table.seats[number]
            if seat.revision == revision:
                seat.note_ping(table.now)
                await schedule_reminder(table, seat)
        return bool(owed)


async def edit_given_up(host: Host, outgoing: Outgoing) -> None:
    """Leave the phase's message as it stands, so that the post goes as a message of its own."""
    async with host.session() as session:
        await outbox.remove_phase_message(session.tx, outgoing.table.id)


async def dm_refused(host: Host, outgoing: Outgoing, for_good: bool) -> None:
    """Turn a refused DM back to the table's channel. `for_good` means that the person has closed their DMs."""
    post = outgoing.post
    assert isinstance(post, Ping)
    assert post.dm_user_id
    async with host.at(outgoing.table.id) as table:
        if for_good:
            await note_dms_closed(table.tx, post.dm_user_id)
        post.dm_user_id = None
        post.dm_refused = True
        post.channel_id = table.row.fallback_channel_id
        await outbox.rewrite(table.tx, outgoing.id, encode_post(post), is_aside(post))


async def channel_refused(host: Host, outgoing: Outgoing, loss: Loss) -> None:
    """Cut the table off, unless it was moved while the post was on its way."""
    async with host.at(outgoing.table.id) as table:
        if table.row.lobby_channel_id == outgoing.table.row.lobby_channel_id:
            await cut_off(table, loss)


async def lobby_posted(host: Host, outgoing: Outgoing, message_id: int) -> None:
    """Store the id of the lobby's new message. The post's snapshot gets it too, since its thread is still to make."""
    async with host.at(outgoing.table.id) as table:
        for row in (table.row, outgoing.table.row):
            row.lobby_message_id = message_id
            if row.needs_thread:
                row.channel_id = message_id


async def thread_made(host: Host, outgoing: Outgoing) -> None:
    """Store that the table has its thread. If it was moved meanwhile, it needs another."""
    async with host.at(outgoing.table.id) as table:
        table.row.needs_thread = table.row.channel_id != outgoing.table.row.channel_id


async def note_uploads(host: Host, outgoing: Outgoing, limited: bool) -> None:
    """Store whether the table has been told that its pictures are refused. The post's snapshot gets it too."""
    async with host.at(outgoing.table.id) as table:
        for row in (table.row, outgoing.table.row):
            row.uploads_limited = limited


def post_afresh(table: Table) -> None:
    """Owe the lobby or the position again, to a channel that has lost its messages."""
    table.row.lobby_message_id = None
    if table.row.state is None:
        table.posts.append(LobbyUpdate())
    else:
        table.posts.append(TurnPost(checkpoint=table.row.checkpoint, waiting=table.waiting))
