"""Putting the modules' decisions to a player."""

from engine import Event, IllegalMove
from engine.notation import completions
from engine.wording import quoted
from games.clinic.hooks import Question, in_play
from games.clinic.moves import Extra
from games.clinic.state import Position, State


def open_questions(position: Position, seat: int) -> list[Question]:
    """The one that must be answered now, or else all that may be."""
    if asks := position.clinics[seat].asks:
        return [next(filter(None, (one.question(position, seat, asks[0]) for one in in_play(position))))]
    return [question for one in in_play(position) for question in one.extras(position, seat) if question.offers]


def moves(position: Position, seat: int) -> list[Extra]:
    return [Extra(offer.notation) for question in open_questions(position, seat) for offer in question.offers]


def _refusal(questions: list[Question], typed: str) -> IllegalMove:
    verb = typed.split()[:1]
    question = next((one for one in questions if one.offers[0].notation.split()[:1] == verb), questions[0])
    return IllegalMove(f"{quoted(typed)} is not possible. {question.rule} Try “{question.offers[0].notation}”.")


def read(position: Position, seat: int, words: list[str]) -> Extra | None:
    """None if the words are not meant for a module."""
    questions = open_questions(position, seat)
    known = {
        offer.notation: offer.notation.lower().replace("@", " ").split() for one in questions for offer in one.offers
    }
    if exact := [notation for notation, parts in known.items() if parts == words]:
        return Extra(exact[0])
    asked = bool(position.clinics[seat].asks)
    if not asked and not (
        words and any(len(words[0]) > 3 and parts[0].startswith(words[0]) for parts in known.values())
    ):
        return None
    near = [
        notation
        for notation, parts in known.items()
        if len(parts) == len(words) and all(completions(word, [part]) for word, part in zip(words, parts, strict=True))
    ]
    if len(near) != 1:
        raise _refusal(questions, " ".join(words))
    return Extra(near[0])


def answer(state: State, seat: int, move: Extra) -> list[Event]:
    questions, clinic = open_questions(state, seat), state.clinics[seat]
    if not (
        offer := next((one for question in questions for one in question.offers if one.notation == move.words), None)
    ):
        raise _refusal(questions, move.words) if questions else IllegalMove("No module offers that now.")
    clinic.asks = clinic.asks[1:]
    return offer.play()
