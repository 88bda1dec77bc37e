"""A move is a verb, with its patient and its words. `str` gives the notation."""

from msgspec import Struct

# The verbs that are not an action's key.
PASS = "pass"
RESUME = "resume"
MARK = "mark"
FETCH = "fetch"
GIVE = "give"
DONE = "done"
ANSWER = "answer"
QUIT = "quit"

# The words that can follow a verb.
MINUTE = "minute"
ROUND = "round"
DOCTOR = "doctor"
OFF = "off"


class Move(Struct, frozen=True, gc=False):
    verb: str
    patient: int = 0
    words: tuple[str, ...] = ()
    doctor: bool = False
    """The player's doctor does what a nurse could."""

    def __str__(self) -> str:
        parts = [self.verb]
        if self.patient:
            parts.append(f"#{self.patient}")
        parts += self.words
        if self.doctor:
            parts.append(DOCTOR)
        return " ".join(parts)


PASS_MINUTE = Move(PASS)
PASS_ROUND = Move(PASS, words=(ROUND,))


def answer_move(answer: str) -> Move:
    return Move(ANSWER, words=tuple(answer.split()))
