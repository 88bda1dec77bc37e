"""The solo game's ranks, whose scores follow the variants in play. Each but the lowest is a medal."""

from engine.round_reports import Rank
from games.dice_hospital.state import Position


def ranks(position: Position) -> tuple[Rank, ...]:
    """Return the ranks at this table, lowest first."""
    box = position.box
    in_play = position.variant.names(box.numbers)
    changes = [change for change in box.rank_changes.values() if in_play.issuperset(change.variants)]
    table = []
    for key, card in sorted(box.ranks.items(), key=lambda entry: entry[1].score):
        score = card.score
        if card.adjusted:
            score += sum(change.points.get(key, 0) for change in changes)
        table.append(Rank(card.name, score))
    # Any score earns the lowest rank, so it stays first even if the next falls below it.
    return (*table[:1], *sorted(table[1:], key=lambda rank: rank.score))


def medals(position: Position) -> tuple[Rank, ...]:
    return ranks(position)[1:]


def medal_for(position: Position, points: int) -> str:
    """Return the name of the highest medal that the score reaches, if any."""
    reached = [medal.name for medal in medals(position) if points >= medal.score]
    return reached[-1] if reached else ""


def solo_rank(position: Position, points: int) -> str:
    """A solo score earns the highest rank that it reaches, or else the lowest rank."""
    return medal_for(position, points) or ranks(position)[0].name
