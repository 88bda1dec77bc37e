"""Adding turns to a phase's message.

An edit is owed by the turn posts at the head of the outbox. They stay as they are until it has arrived, and it holds
the message's whole text, so making it twice is harmless.
"""

from typing import NamedTuple

import msgspec

from storage import outbox
from storage.outbox import PhaseMessageRow, PostKind, PostRow
from tables.notify.boards import NO_BOARD, Board
from tables.notify.routing import route_announcement
from tables.notify.stories import SentCall, Story, with_next_phase, with_turns, without_turns
from tables.posts import TurnPost, decode_post, encode_post
from tables.table import Table


class Owed(NamedTuple):
    row: PostRow
    post: TurnPost


class Edit(NamedTuple):
    message_id: int
    story: Story
    owed: list[Owed]
    """The edit tells the turns of all these posts."""
    uses_up_last: bool
    """Nothing is left of the last post that needs a message of its own."""
    answered_call: int | None = None
    """This message only pinged players who have now played, so it is taken away."""
    board: Board = NO_BOARD
    """Any pictures in this take the place of the message's."""

    @property
    def last(self) -> TurnPost:
        return self.owed[-1].post

    @property
    def opens_phase(self) -> bool:
        return self.uses_up_last and self.last.checkpoint is not None

    @property
    def finishes_message(self) -> bool:
        """Return whether the phase is over, and the next has a message of its own."""
        return not self.uses_up_last and self.last.checkpoint is not None

    @property
    def may_open_phase(self) -> bool:
        """Return whether the last post opens a phase, and has nobody to ping."""
        return self.last.checkpoint is not None and not (self.last.calls_someone or self.last.game_over)


async def edit_owed(table: Table, head: Owed) -> Edit | None:
    """Return one edit for the first post, whose pings are routed, and for the turns that are owed straight after it."""
    if not head.post.tells_turns:
        return None
    message = await outbox.phase_message(table.tx, table.id, table.row.channel_id)
    if message is None:
        return None
    owed = [head]
    for row in await outbox.after(table.tx, head.row):
        if _needs_message(owed[-1].post) or row.kind is not PostKind.TURN:
            break
        post = decode_post(row)
        if not isinstance(post, TurnPost) or not post.tells_turns:
            break
        await route_announcement(table, post)
        await outbox.rewrite(table.tx, row.id, encode_post(post), row.aside)
        owed.append(Owed(row, post))

    story = msgspec.json.decode(message.story, type=Story)
    for _, post in owed:
        story = with_turns(story, post)
    answered_call = None
    if story.call and not set(story.call.seats) & set(story.waiting):
        answered_call, story.call = story.call.message_id, None
    return Edit(message.message_id, story, owed, not _needs_message(owed[-1].post), answered_call)


def _needs_message(post: TurnPost) -> bool:
    return post.calls_someone or post.checkpoint is not None


def carried_on(edit: Edit, table: Table, board: Board) -> Edit:
    """Let the message go on into the next phase, if that has nothing to show and ends no round.

    Someone who plays alone or against computers sees each board in their panel, so their message lasts the round.
    """
    plays_alone = len(table.users) == 1
    if board.summary or board.result or (board.pictures and not plays_alone):
        return edit
    return edit._replace(story=with_next_phase(edit.story, edit.last, board), uses_up_last=True, board=board)


async def settle(table: Table, edit: Edit) -> set[int]:
    """Take out of the outbox what the edit has told, and return the ids of the posts that are gone."""
    told = edit.owed if edit.uses_up_last else edit.owed[:-1]
    for owed in told:
        await outbox.remove(table.tx, owed.row.id)
    # The last post is read again, as it may have been rewritten.
    if not edit.uses_up_last and (row := await outbox.get(table.tx, edit.owed[-1].row.id)):
        post = decode_post(row)
        assert isinstance(post, TurnPost)
        await outbox.rewrite(table.tx, row.id, encode_post(without_turns(post)), row.aside)
    return {owed.row.id for owed in told}


async def keep_call(table: Table, message_id: int, post: TurnPost) -> None:
    """Store a message that only pings for a turn, so that it can be taken away once that is played."""
    message = await outbox.phase_message(table.tx, table.id, table.row.channel_id)
    if message is None or post.notify:
        return
    story = msgspec.json.decode(message.story, type=Story)
    story.call = SentCall(message_id, list(post.pings))
    message.story = msgspec.json.encode(story)
    await outbox.put_phase_message(table.tx, message)


async def keep_message(table: Table, snapshot: Table, message_id: int | None, story: Story) -> None:
    """Store the message that later turns are added to. With no id, the next turn begins another."""
    # A story is worded afresh at each edit, and would give a leaver's deeds to whoever has their seat.
    same_people = [seat.user_id for seat in table.seats] == [seat.user_id for seat in snapshot.seats]
    if message_id is None or not same_people:
        await outbox.remove_phase_message(table.tx, table.id)
        return
    row = PhaseMessageRow(
        table_id=table.id, channel_id=snapshot.row.channel_id, message_id=message_id, story=msgspec.json.encode(story)
    )
    await outbox.put_phase_message(table.tx, row)
