"""A season's points, tie-breaks and winners."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from msgspec import Struct

from tables.club.seasons.formats import Format, Lineup

MOST_POINTS = 12
"""Twelve divides evenly among the places at a table of two, three or four, ties included."""


class Outcome(Struct, frozen=True):
    """How one of a season's tables turned out. One that was ended early has no places and no scores."""

    entrants: Lineup
    """These people were seated, whoever held the seats at the end."""
    places: tuple[int, ...] = ()
    """Each seat's place, from 1. Tied seats have the same."""
    scores: tuple[int, ...] = ()
    left: tuple[int, ...] = ()
    """These entrants left the table, or were replaced."""
    medal: str = ""
    """A team earned this."""

    @property
    def stayed(self) -> list[int]:
        return [entrant for entrant in self.entrants if entrant not in self.left]

    def place_of(self, entrant: int) -> int:
        return self.places[self.entrants.index(entrant)] if self.places else 1

    def score_of(self, entrant: int) -> int:
        if entrant in self.left or not self.scores:
            return 0
        return self.scores[self.entrants.index(entrant)]


class Standing(Struct, frozen=True):
    entrant: int
    points: int
    wins: int
    opposition: Fraction
    """The average points of the opponents faced."""
    score: int
    """The sum of the games' own scores."""
    played: int
    withdrawn: bool


def points_of(entrant: int, outcome: Outcome, form: Format) -> int:
    """Return the share of the most points that a player earns: by opponents beaten, or by the team's medal."""
    if entrant in outcome.left:
        return 0
    if form.team:
        if outcome.medal not in form.medals:
            return 0
        return MOST_POINTS * (form.medals.index(outcome.medal) + 1) // len(form.medals)
    place = outcome.place_of(entrant)
    others = [outcome.place_of(other) for other in outcome.stayed if other != entrant]
    beaten = len(outcome.left) + sum(other > place for other in others)
    return MOST_POINTS * (2 * beaten + others.count(place)) // (2 * (len(outcome.entrants) - 1))


def _winners(outcome: Outcome) -> list[int]:
    """Return the best placed of those who stayed. At a table that was ended early, that is all of them."""
    best = min(map(outcome.place_of, outcome.stayed), default=1)
    return [entrant for entrant in outcome.stayed if outcome.place_of(entrant) == best]


def standings(
    entrants: Sequence[int], outcomes: Sequence[Outcome], form: Format, withdrawn: Collection[int] = ()
) -> list[Standing]:
    """Rank the entrants, given in the order in which they joined, by the tables before the final.

    Those who withdrew keep their points, and come last.
    """
    played = {entrant: [outcome for outcome in outcomes if entrant in outcome.entrants] for entrant in entrants}
    points = {entrant: sum(points_of(entrant, outcome, form) for outcome in played[entrant]) for entrant in entrants}
    rows = []
    for entrant in entrants:
        contests = [] if form.team else played[entrant]
        faced = [points.get(other, 0) for outcome in contests for other in outcome.entrants if other != entrant]
        rows.append(
            Standing(
                entrant,
                points[entrant],
                wins=sum(entrant in _winners(outcome) for outcome in contests if outcome.places),
                opposition=Fraction(sum(faced), len(faced) or 1),
                score=sum(outcome.score_of(entrant) for outcome in played[entrant]),
                played=len(played[entrant]),
                withdrawn=entrant in withdrawn,
            )
        )
    return sorted(rows, key=lambda row: (row.withdrawn, -row.points, -row.wins, -row.opposition, -row.score))


def champions(finals: Sequence[Outcome], best_first: Sequence[int], form: Format) -> list[int]:
    """Return who wins the season: one rival, or one team. The standings settle a tie, or a final that was ended.

    If every finalist left, nobody does.
    """
    sides = level_at_the_top(finals, best_first, form)
    return sides[0] if sides else []


def level_at_the_top(finals: Sequence[Outcome], best_first: Sequence[int], form: Format) -> list[list[int]]:
    """Return the rivals or teams that did best in the final, in the order of the standings."""
    if not form.team:
        return [[entrant] for entrant in sorted(_winners(finals[0]), key=best_first.index)]
    teams = [final for final in finals if final.stayed]
    if finished := [team for team in teams if team.scores]:
        best = max(team.scores[0] for team in finished)
        teams = [team for team in finished if team.scores[0] == best]
    return sorted((team.stayed for team in teams), key=lambda side: min(map(best_first.index, side)))


def ahead_by(higher: Standing, lower: Standing) -> str:
    """Name the first thing that puts one entrant above another in the standings."""
    if higher.withdrawn != lower.withdrawn:
        return "not having withdrawn"
    if higher.points != lower.points:
        return "more points"
    if higher.wins != lower.wins:
        return "more wins"
    if higher.opposition != lower.opposition:
        return "opponents' average points"
    if higher.score != lower.score:
        return "total game score"
    return "having joined first"
