"""What mattered in a round. A game reports it from two spectator's views, so it can hold no secret."""

from msgspec import Struct


class SeatReport(Struct, frozen=True):
    """Like an event's text, the phrases leave out their subject. A team's seats all have the same report."""

    sources: dict[str, int]
    """The score so far, by where it came from. A source has one name for every seat and round."""
    deeds: tuple[str, ...] = ()
    """What went well, as in "built 3 rooms (+5)"."""
    setbacks: tuple[str, ...] = ()
    """What went badly, as in "paid a fine (−2)"."""


class Moment(Struct, frozen=True):
    """A feat that may turn out to be the best of the game."""

    seat: int | None
    """A team has no seat."""
    words: str
    weight: int


class Condition(Struct, frozen=True):
    """Something besides the score that a solo player or a team needs for a win, or a goal that was chosen."""

    words: str
    """They say how it stands, as in "3 of 8 rooms built"."""
    met: bool


class Rank(Struct, frozen=True):
    name: str
    score: int
    """The least score that earns it."""


class RoundReport(Struct, frozen=True):
    seats: tuple[SeatReport, ...]
    moments: tuple[Moment, ...] = ()
    conditions: tuple[Condition, ...] = ()
    ranks: tuple[Rank, ...] = ()
    """A solo game that has no target may have ranks, lowest first."""

    def rank_of(self, score: int) -> Rank | None:
        """Return the highest rank that the score reaches, or else the lowest."""
        reached = [rank for rank in self.ranks if score >= rank.score]
        if reached:
            return reached[-1]
        return self.ranks[0] if self.ranks else None

    def rank_above(self, score: int) -> Rank | None:
        return next((rank for rank in self.ranks[1:] if score < rank.score), None)
