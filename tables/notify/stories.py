"""The story that one message tells, and how it grows by a turn. Like posts, stories hold no names."""

from itertools import takewhile

from msgspec import Struct
from msgspec.structs import replace

from engine import Event
from tables.notify.boards import Board
from tables.posts import TurnPost


class SentCall(Struct):
    """This message under the story only pings these seats."""

    message_id: int
    seats: list[int]


class Story(Struct, kw_only=True, omit_defaults=True):
    earlier: list[list[Event]] = []
    """These passages lead up to the phase that is being played."""
    headline: str = ""
    turns: list[Event] = []
    checkpoint: int | None = None
    """The message shows this checkpoint's pictures."""
    pictured: str = ""
    """The pictures show the start of the phase with this headline. It is empty if there are none."""
    waiting: list[int] = []
    invited: list[int] = []
    mentioned: list[int] = []
    """The message pinged these seats, and they have yet to play."""
    call: SentCall | None = None


def begun_by(post: TurnPost, board: Board) -> Story:
    """Return the story of a post that is a message of its own."""
    story = Story(waiting=post.waiting, invited=post.invited, mentioned=list(post.pings))
    if post.checkpoint is None and post.tells_turns:
        return replace(story, turns=post.events)
    if board.pictures:
        story = replace(story, pictured=board.headline)
    opening = _with_summary(post.events, board)
    return replace(story, earlier=[opening], headline=board.headline, turns=post.turns, checkpoint=post.checkpoint)


def _with_summary(events: list[Event], board: Board) -> list[Event]:
    """Put a round's summary in place of its reckoning, which runs from the first heading to the next round's."""
    if not board.summary:
        return events
    headings = [index for index, event in enumerate(events) if event.heading]
    next_round = headings[-1] if headings else len(events)
    before = events[:next_round]
    if len(headings) > 1 and not board.keeps_ledger:
        before = events[: headings[0] + 1]
    return [*before, *map(Event, board.summary), *events[next_round:]]


def _turns_in(post: TurnPost) -> list[Event]:
    """Return what the players did. From the first heading on, the game acts."""
    return list(takewhile(lambda event: not event.heading, post.events))


def without_turns(post: TurnPost) -> TurnPost:
    """Return what is left of a post once its turns have been added to the phase's message."""
    return replace(post, events=post.events[len(_turns_in(post)) :], added=True)


def with_turns(story: Story, post: TurnPost) -> Story:
    """Return the story with the post's turns added. A turn that is taken back is told afresh when it is finished."""
    turns = story.turns
    if post.undone is not None:
        turns = [event for event in turns if event.seat != post.undone]
    story = replace(story, turns=turns + _turns_in(post))
    if post.checkpoint is not None:
        return replace(story, waiting=[], invited=[], mentioned=[])
    return replace(
        story,
        waiting=post.waiting,
        invited=[seat for seat in story.invited if seat not in post.waiting],
        mentioned=[seat for seat in story.mentioned if seat in post.waiting],
    )


def with_next_phase(story: Story, post: TurnPost, board: Board) -> Story:
    """Return the story carried on into the phase that the post opens. Its turns have been added already."""
    sequel = begun_by(without_turns(post), board)
    passages = [*story.earlier, story.turns, *sequel.earlier]
    if not board.pictures:
        sequel = replace(sequel, checkpoint=story.checkpoint, pictured=story.pictured)
    return replace(sequel, earlier=[passage for passage in passages if passage])
