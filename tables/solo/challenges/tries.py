"""A person's try at a challenge. Its state is stored after every move, and only the first to end has a score."""

import asyncio
from itertools import takewhile
from typing import NamedTuple

from msgspec.structs import replace

from engine import Event, IllegalMove, Result
from engine.events import named
from engine.game import AnyState
from storage import meta, standalone
from storage.solo import challenges
from storage.solo.challenges import TryRow
from storage.standalone import THE_BOT, StandaloneTimerKind
from tables.host import Host, Session
from tables.refusals import Refused
from tables.solo.challenges.calendar import Challenge
from tables.solo.challenges.deals import SEAT, Deal, read_deal

MOST_UNDOS = 100
CLOSED = "That challenge has closed. /challenge has today's."
NOT_BEGUN = "You have not begun that challenge. /challenge has today's."


class Stale(Exception):
    """A control was drawn for an earlier position."""


class Try(NamedTuple):
    deal: Deal
    row: TryRow

    def state(self) -> AnyState:
        assert self.row.state is not None, "a try is read only while its challenge is open"
        return self.deal.load(self.row.state)

    def result(self) -> Result | None:
        return self.deal.game.result(self.state())


class Played(NamedTuple):
    attempt: Try
    deeds: list[str]
    """These lines say what the move did."""
    news: list[str]
    """These say what then befell the player, as a phase closed."""


async def read_try(session: Session, user_id: int, challenge: Challenge) -> Try:
    """Return the person's own try, which is the only way to a deal's position."""
    if session.now >= challenge.closes_at:
        raise Refused(CLOSED)
    row = await challenges.try_of(session.tx, user_id, challenge.id)
    deal = await read_deal(session, challenge)
    if row is None or deal is None:
        raise Refused(NOT_BEGUN)
    if row.state is None:
        raise Refused(CLOSED)
    return Try(deal, row)


async def check_may_play(session: Session, user_id: int, challenge: Challenge) -> None:
    """Refuse a challenge that is not open, unless the person began it in time."""
    if not challenge.may_begin(session.now) and not await challenges.try_of(session.tx, user_id, challenge.id):
        raise Refused("That challenge is not open. /challenge has today's.")


async def begin(session: Session, user_id: int, challenge: Challenge) -> Try:
    """Begin the person's try at a challenge that has been dealt, or return the one that they have."""
    await check_may_play(session, user_id, challenge)
    deal = await read_deal(session, challenge)
    if deal and not await challenges.try_of(session.tx, user_id, challenge.id):
        row = TryRow(
            user_id=user_id,
            challenge_id=challenge.id,
            revision=await meta.first_revision(session.tx),
            practice=await challenges.is_spent(session.tx, user_id, challenge.id),
            state=deal.row.state,
            checkpoint=deal.row.state,
        )
        await challenges.put_try(session.tx, row)
        await _close_by(session, challenge.closes_at)
    return await read_try(session, user_id, challenge)


async def play(host: Host, attempt: Try, notation: str, name: str) -> Played:
    """Play a move and store it. Raises `IllegalMove` or `Stale`."""
    row, events = await asyncio.to_thread(_after_move, attempt, notation)
    own_doing = list(takewhile(lambda event: not event.heading, events))
    deeds, news = _own_lines(own_doing, name), _own_lines(events[len(own_doing) :], name)
    return Played(await _store(host, attempt, row), deeds, news)


def _own_lines(events: list[Event], name: str) -> list[str]:
    return [named(event.text, [name]) for event in events if event.seat == SEAT]


async def undo(host: Host, attempt: Try) -> Try:
    return await _store(host, attempt, await asyncio.to_thread(_before_last_move, attempt))


async def practise(host: Host, attempt: Try) -> Try:
    """Set the position up again, for a try that does not count."""
    if attempt.row.score is None and not attempt.row.practice:
        raise Refused("Finish your first try, and then you can play it again.")
    start = attempt.deal.row.state
    return await _store(host, attempt, replace(attempt.row, practice=True, state=start, checkpoint=start, moves=""))


def _after_move(attempt: Try, notation: str) -> tuple[TryRow, list[Event]]:
    game, state = attempt.deal.game, attempt.state()
    if not game.waiting_on(state):
        raise Stale
    before = game.phase(state), game.exposed(state)
    move = game.parse(state, SEAT, notation)
    events = game.apply(state, SEAT, move)

    moves = [*attempt.row.moves.splitlines(), str(move)]
    row = replace(attempt.row, state=game.dump(state), moves="\n".join(moves))
    result = game.result(state)
    # As at a table, a move stands once it has shown something new or closed a phase.
    if result or (game.phase(state), game.exposed(state)) != before or len(moves) > MOST_UNDOS:
        row = replace(row, checkpoint=row.state, moves="")
    if result and not row.practice:
        row = replace(row, score=result.scores[SEAT])
    return row, events


def _before_last_move(attempt: Try) -> TryRow:
    deal, row = attempt
    if not row.moves or row.checkpoint is None:
        raise IllegalMove("Your last move stands, because it showed something new or ended a phase.")
    *earlier, _ = row.moves.splitlines()
    state = deal.load(row.checkpoint)
    for notation in earlier:
        deal.game.apply(state, SEAT, deal.game.parse(state, SEAT, notation))
    return replace(row, state=deal.game.dump(state), moves="\n".join(earlier))


async def _store(host: Host, before: Try, row: TryRow) -> Try:
    """Store what was worked out from `before`, unless the try has changed meanwhile."""
    row = replace(row, revision=before.row.revision + 1)
    async with host.session() as session:
        if (await read_try(session, row.user_id, before.deal.challenge)).row != before.row:
            raise Stale
        await challenges.put_try(session.tx, row)
    return Try(before.deal, row)


async def close_due(session: Session) -> None:
    """Drop the positions and spent tries of the challenges that have closed, and set the timer for the next."""
    for challenge in map(Challenge.with_id, await challenges.in_play(session.tx)):
        if challenge.closes_at <= session.now:
            await challenges.close(session.tx, challenge.id)
        else:
            await _close_by(session, challenge.closes_at)


async def _close_by(session: Session, moment: float) -> None:
    due = await standalone.timer_due(session.tx, THE_BOT, StandaloneTimerKind.CHALLENGE_CLOSE)
    if due is None or moment < due:
        await session.set_timer(THE_BOT, StandaloneTimerKind.CHALLENGE_CLOSE, moment)
