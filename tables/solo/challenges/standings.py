"""How a person stands in a challenge, and what that lets them see."""

from typing import NamedTuple

from engine import AnyGame, Event
from storage.solo import challenges
from tables.host import Session
from tables.refusals import Refused
from tables.solo.challenges.calendar import Challenge, streak
from tables.solo.challenges.deals import read_deal


class Standing(NamedTuple):
    """A standing holds nothing of the deal but its game and target, so it may be shown to anyone."""

    challenge: Challenge
    game: AnyGame
    begun: bool
    practice: bool
    score: int | None
    """This is the first try's."""
    target: int | None
    streak: int


async def standing_of(session: Session, user_id: int, challenge: Challenge) -> Standing:
    deal = await read_deal(session, challenge)
    row = await challenges.try_of(session.tx, user_id, challenge.id)
    return Standing(
        challenge,
        game=deal.game if deal else challenge.game,
        begun=row is not None,
        practice=row.practice if row else await challenges.is_spent(session.tx, user_id, challenge.id),
        score=row.score if row else None,
        target=deal.target if deal else None,
        streak=streak(challenge, set(await challenges.finished_by(session.tx, user_id))),
    )


async def result_to_share(session: Session, user_id: int, challenge: Challenge) -> Standing:
    standing = await standing_of(session, user_id, challenge)
    if standing.score is None:
        raise Refused("Only a finished first try can be shared. /challenge has today's.")
    return standing


async def computers_line(session: Session, user_id: int, challenge: Challenge) -> list[Event]:
    """Return the answer, to someone whose first try is behind them."""
    row = await challenges.try_of(session.tx, user_id, challenge.id)
    deal = await read_deal(session, challenge)
    if deal is None or row is None or (row.score is None and not row.practice):
        raise Refused("The computer's line is shown once you have finished your first try.")
    return deal.line
