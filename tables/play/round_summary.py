"""The two or three lines that end a round: who leads, by how much, and why."""

from collections.abc import Sequence

from engine import AnyGame, who
from engine.game import AnyView, Scoreboard
from engine.round_reports import RoundReport, SeatReport
from engine.wording import listed, score_words
from render.lettering import figure
from tables.table import Table


def round_summary(table: Table, checkpoints: Sequence[bytes]) -> list[str]:
    """Return lines on the round that the last checkpoint closed. There are none if it closed no round, or the game."""
    game = table.game
    state = table.load(checkpoints[-1])
    if game.result(state) is not None:
        return []
    after = game.view(state, None)
    before = None
    for checkpoint in reversed(checkpoints[:-1]):
        view = game.view(table.load(checkpoint), None)
        if game.rounds_played(view) != game.rounds_played(after) - 1:
            break
        before = view
    if before is None:
        return []
    return what_mattered(game, before, after)


def what_mattered(game: AnyGame, before: AnyView, after: AnyView) -> list[str]:
    """Compare the spectator's views at a round's start and end. Players are named by `who`'s placeholders."""
    old, new = game.scoreboard(before), game.scoreboard(after)
    report = game.round_report(before, after)
    if old is None or new is None or report is None:
        return []
    if new.team or len(new.scores) == 1:
        return _lines_on_target(new, report)
    return _lines_on_race(old, new, report, first_round=game.rounds_played(before) == 0)


def _round_words(report: SeatReport) -> str:
    deeds, setbacks = listed(report.deeds), listed(report.setbacks)
    if deeds and setbacks:
        return f"{deeds}, but {setbacks}"
    return deeds or setbacks or "had a quiet round"


def _lines_on_target(scoreboard: Scoreboard, report: RoundReport) -> list[str]:
    subject = "The team" if len(scoreboard.scores) > 1 else who(0)
    score = scoreboard.scores[0]
    standing = f"{subject} has {score_words(score, scoreboard.unit)}"
    if scoreboard.remark and not report.conditions:
        standing += f" ({scoreboard.remark})"
    if scoreboard.target is not None and score < scoreboard.target:
        standing += f", {scoreboard.target - score} short of the target of {scoreboard.target}"
    elif scoreboard.target is not None:
        standing += f", enough for the target of {scoreboard.target}"
    elif above := report.rank_above(score):
        standing += f", {above.score - score} short of the rank of {above.name}"
    elif rank := report.rank_of(score):
        standing += f", enough for the top rank of {rank.name}"

    lines = [f"{standing}.", f"This round: {_round_words(report.seats[0])}."]
    if report.conditions:
        lines.append(f"{' · '.join(condition.words for condition in report.conditions)}.")
    return lines


def _leaders(scores: Sequence[int]) -> list[int]:
    return [seat for seat, score in enumerate(scores) if score == max(scores)]


def _lines_on_race(old: Scoreboard, new: Scoreboard, report: RoundReport, first_round: bool) -> list[str]:
    """Tell of the lead, of the leader's round, and of everybody else's, in the order of their scores."""
    leader, runner_up, *rest = sorted(range(len(new.scores)), key=lambda seat: -new.scores[seat])
    points = score_words(new.scores[leader], new.unit)
    lead = new.scores[leader] - new.scores[runner_up]
    if lead:
        if first_round:
            verb = "leads"
        elif _leaders(old.scores) == [leader]:
            verb = "keeps the lead"
        else:
            verb = "takes the lead"
        edge = _edge(report.seats[leader], report.seats[runner_up], new.unit)
        standing = f"{who(leader)} {verb} with {points}, {lead} ahead of {who(runner_up)}{edge}."
    else:
        standing = f"{listed(map(who, _leaders(new.scores)))} share the lead with {points}."
    first, *others = (f"{who(seat)} {_round_words(report.seats[seat])}." for seat in (leader, runner_up, *rest))
    return [standing, first, " ".join(others)]


def _edge(leader: SeatReport, runner_up: SeatReport, unit: str) -> str:
    """Name the source in which the leader is furthest ahead."""
    gaps = {source: points - runner_up.sources.get(source, 0) for source, points in leader.sources.items()}
    source = max(gaps, key=gaps.__getitem__, default=None)
    if source is None or gaps[source] <= 0:
        return ""
    ours, theirs = leader.sources[source], runner_up.sources.get(source, 0)
    return f". The widest gap is in {source}: {score_words(ours, unit)} to {figure(theirs)}"
