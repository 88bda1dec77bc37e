"""The questions that expansions put to a player, and the moves that answer them."""

from engine import Event, IllegalMove
from engine.notation import completions
from engine.wording import quoted
from games.clinic.hooks import Offer, Question, in_play
from games.clinic.moves import Extra
from games.clinic.state import Position, State

_SHORTEST_ABBREVIATION = 4
"""A first word with fewer letters is left to the base game, whose verbs it may abbreviate too."""


def open_questions(position: Position, seat: int) -> list[Question]:
    """Return the one question that must be answered now, or else all those that may be."""
    asks = position.clinics[seat].asks
    if asks:
        return [_question_for(position, seat, asks[0])]
    questions = []
    for expansion in in_play(position):
        questions += [question for question in expansion.extras(position, seat) if question.offers]
    return questions


def _question_for(position: Position, seat: int, ask: str) -> Question:
    for expansion in in_play(position):
        if question := expansion.question(position, seat, ask):
            return question
    raise LookupError(f"no expansion in play has a question for {ask!r}")


def _offers(questions: list[Question]) -> list[Offer]:
    return [offer for question in questions for offer in question.offers]


def moves(position: Position, seat: int) -> list[Extra]:
    return [Extra(offer.notation) for offer in _offers(open_questions(position, seat))]


def answer(state: State, seat: int, move: Extra) -> list[Event]:
    clinic = state.clinics[seat]
    questions = open_questions(state, seat)
    if not questions:
        raise IllegalMove("No module offers that now.")
    for offer in _offers(questions):
        if offer.notation == move.words:
            clinic.asks = clinic.asks[1:]
            return offer.play()
    raise _refusal(questions, move.words)


def read(position: Position, seat: int, words: list[str]) -> Extra | None:
    """Return the offer that typed words stand for, or None if they are meant for the base game."""
    questions = open_questions(position, seat)
    spellings = {offer.notation: offer.notation.lower().replace("@", " ").split() for offer in _offers(questions)}
    for notation, spelling in spellings.items():
        if words == spelling:
            return Extra(notation)

    verbs = [spelling[0] for spelling in spellings.values()]
    if not position.clinics[seat].asks and not _begins_with_one_of(words, verbs):
        return None
    matches = [notation for notation, spelling in spellings.items() if _abbreviates(words, spelling)]
    if len(matches) != 1:
        raise _refusal(questions, " ".join(words))
    return Extra(matches[0])


def _begins_with_one_of(words: list[str], verbs: list[str]) -> bool:
    if not words or len(words[0]) < _SHORTEST_ABBREVIATION:
        return False
    return any(verb.startswith(words[0]) for verb in verbs)


def _abbreviates(words: list[str], spelling: list[str]) -> bool:
    if len(words) != len(spelling):
        return False
    return all(completions(word, [whole]) for word, whole in zip(words, spelling, strict=True))


def _refusal(questions: list[Question], typed: str) -> IllegalMove:
    """Refuse with the rule of the question whose proposal has the typed verb, or else of the first question."""
    verb = typed.split()[:1]
    with_that_verb = [question for question in questions if question.offers[0].notation.split()[:1] == verb]
    question = with_that_verb[0] if with_that_verb else questions[0]
    return IllegalMove(f"{quoted(typed)} is not possible. {question.rule} Try “{question.offers[0].notation}”.")
