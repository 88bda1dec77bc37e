"""A move is a verb, with its patient and its words. `str` gives the notation."""

from msgspec import Struct

PASS, ROUND, RESUME, MARK, DONE, ANSWER, QUIT = "pass", "round", "resume", "mark", "done", "answer", "quit"
FETCH, GIVE = "fetch", "give"
DOCTOR = "doctor"


class Move(Struct, frozen=True, gc=False):
    verb: str
    patient: int = 0
    words: tuple[str, ...] = ()
    doctor: bool = False
    """The player's doctor does what a nurse could."""

    def __str__(self) -> str:
        return " ".join(
            filter(None, (self.verb, f"#{self.patient}" * bool(self.patient), *self.words, DOCTOR * self.doctor))
        )
