"""Finding the advisors of the expansions in play, and the questions that each can answer."""

from typing import NamedTuple

from games.clinic.hooks import in_play
from games.clinic.offers import Offer, Question
from games.clinic.players.advisor import Advisor
from games.clinic.state import Position


class AdvisedQuestion(NamedTuple):
    advisor: Advisor
    question: Question


def advisors(position: Position) -> list[Advisor]:
    return sorted((expansion.advisor for expansion in in_play(position)), key=lambda advisor: advisor.order)


def advised_questions(position: Position, seat: int) -> list[AdvisedQuestion]:
    """Return each open question with the advisor of the expansion that asks it."""
    asks = position.clinics[seat].asks
    advised = []
    for expansion in in_play(position):
        questions = [expansion.question(position, seat, asks[0])] if asks else expansion.extras(position, seat)
        advised += [AdvisedQuestion(expansion.advisor, asked) for asked in questions if asked and asked.offers]
    return advised


def own_offers(advisor: Advisor, position: Position, seat: int) -> list[Offer]:
    """Return the moves that this advisor's expansion offers now."""
    offers = []
    for advised in advised_questions(position, seat):
        if advised.advisor is advisor:
            offers += advised.question.offers
    return offers


def further_uses(position: Position, piece: str) -> str:
    """Return the clauses that the expansions add to a sentence about this piece."""
    uses = [advisor.further_use(position, piece) for advisor in advisors(position)]
    return "".join(f", and {use}" for use in uses if use)
