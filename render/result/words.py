"""What the result card says, in its picture and its text form alike."""

from collections.abc import Sequence

from engine import Result
from engine.finale import Finale
from engine.medals import gap_to_next, medal_line
from engine.round_reports import Condition, Moment
from engine.wording import listed, score_words, signed
from render.lettering import figure

_TEAM = "The team"
_LONGEST_DIFFICULTY = 30
"""An imported result may hold any text."""


def is_contest(result: Result) -> bool:
    """Tell whether the players played against each other."""
    return len(result.scores) > 1 and not result.team


def scorers(result: Result) -> list[int]:
    """Return the seats that have a score of their own, winners first. The first seat stands for a team."""
    if not is_contest(result):
        return [0]
    return sorted(range(len(result.scores)), key=lambda seat: (seat not in result.winners, -result.scores[seat]))


def final_place(result: Result, seat: int) -> int:
    """Return how many players finished ahead of the seat. Nobody but a winner is first."""
    if seat in result.winners:
        return 0
    ahead = sum(other in result.winners or score > result.scores[seat] for other, score in enumerate(result.scores))
    return max(1, ahead)


def outcome(finale: Finale, names: Sequence[str]) -> tuple[str, str]:
    """Return the headline as a subject, which may be cut short, and the rest."""
    result = finale.result
    if not is_contest(result):
        subject = _TEAM if result.team and len(names) > 1 else names[0]
        if finale.target is None and finale.rank:
            return subject, f"ranks as {finale.rank}"
        return subject, "wins!" if result.winners else "loses"
    if not result.winners:
        return "Nobody", "wins"
    if len(result.winners) > 1:
        return "A shared", "win!"
    return names[result.winners[0]], "wins!"


def margin(finale: Finale) -> str:
    """Say how the game was decided."""
    result = finale.result
    if not is_contest(result):
        return (
            f"Difficulty: {result.difficulty[:_LONGEST_DIFFICULTY].replace('-', ' ')}"
            if result.difficulty
            else "Solo game"
        )
    if not result.winners:
        return "No player was eligible"
    best = result.scores[result.winners[0]]
    others = [score for seat, score in enumerate(result.scores) if seat not in result.winners]
    if len(result.winners) > 1:
        return f"Level on {score_words(best, finale.unit)}"
    if best > max(others):
        return f"By {score_words(best - max(others), finale.unit)}"
    return "On the tie-break" if best == max(others) else "A higher score was not eligible"


def subtitle(finale: Finale) -> str:
    """The picture has the way to the next medal under its headline. The next rank is in the checklist."""
    if not finale.rank and (gap := gap_to_next(finale.result)):
        return f"{margin(finale)} · {gap}"
    return margin(finale)


def checklist(finale: Finale) -> list[Condition]:
    """List a solo player's or a team's score against its target or the next rank, and all else that a win needs."""
    score = finale.result.scores[0]
    if finale.target is not None:
        against_target = f"{figure(score)} of {score_words(finale.target, finale.unit)}"
        return [Condition(against_target, score >= finale.target), *finale.conditions]
    entries = [Condition(score_words(score, finale.unit), bool(finale.result.winners)), *finale.conditions]
    if finale.next_rank:
        entries.append(Condition(f"{finale.next_rank.name} needs {finale.next_rank.score}", met=False))
    return entries


def doer(moment: Moment, names: Sequence[str]) -> str:
    if moment.seat is None and len(names) > 1:
        return _TEAM
    return names[moment.seat or 0]


def text_form(finale: Finale, names: Sequence[str]) -> list[str]:
    result = finale.result
    lines = [" ".join(outcome(finale, names)).removesuffix("!"), margin(finale)]
    if is_contest(result) and len(result.winners) > 1:
        lines.append(f"Winners: {listed(names[seat] for seat in result.winners)}")
    if result.team and len(names) > 1:
        lines.append(f"Players: {listed(names)}")
    if finale.rank:
        lines.append(f"Awarded: {finale.rank}")
    elif result.medals:
        lines.append(medal_line(result))
    if not is_contest(result):
        lines += [entry.words for entry in checklist(finale)]
    if finale.best:
        moment = finale.best.moment
        lines.append(f"Best moment: in round {finale.best.round}, {doer(moment, names)} {moment.words}")
    for seat in scorers(result):
        name = _TEAM if result.team and len(names) > 1 else names[seat]
        line = f"{name}: {score_words(result.scores[seat], finale.unit)}"
        if sources := [f"{source} {signed(points)}" for source, points in finale.sources[seat].items() if points]:
            line += f" ({', '.join(sources)})"
        if finale.race:
            line += f". After each round: {', '.join(figure(scores[seat]) for scores in finale.race[1:])}"
        lines.append(line)
    return lines
