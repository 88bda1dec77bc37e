"""A finished game, summed up for its result card."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec import Struct

from engine.game import AnyGame, AnyView, Result
from engine.round_reports import Condition, Moment, Rank, RoundReport

_LONGEST_SOURCE = 60
"""An imported result may hold any text."""


class BestMoment(Struct, frozen=True):
    round: int
    moment: Moment


class Finale(Struct, frozen=True, kw_only=True):
    """It holds no names. Whatever a game cannot tell is left empty."""

    title: str
    result: Result
    unit: str = "points"
    target: int | None = None
    rank: str = ""
    next_rank: Rank | None = None
    conditions: tuple[Condition, ...] = ()
    sources: tuple[dict[str, int], ...]
    """Each seat's sources add up to its score."""
    race: tuple[tuple[int, ...], ...] = ()
    """These are the scores at the start, and after each round."""
    best: BestMoment | None = None


def finale_of(game: AnyGame, views: Iterable[AnyView], result: Result) -> Finale:
    """Sum up a game from the spectator's view at the start of each phase, and at the end."""
    milestones: dict[int, AnyView] = {}
    for last in views:
        milestones.setdefault(game.rounds_played(last), last)
    reports = {}
    for before, after in pairwise(milestones.values()):
        if report := game.round_report(before, after):
            reports[game.rounds_played(after)] = report
    final = reports.get(game.rounds_played(last), RoundReport(seats=()))
    if len(milestones) == 1:
        # The last position alone still tells where the points came from.
        final = game.round_report(last, last) or final
    scoreboard = game.scoreboard(last)
    rank = final.rank_of(result.scores[0])
    return Finale(
        title=game.title,
        result=result,
        unit=scoreboard.unit if scoreboard else "points",
        target=scoreboard.target if scoreboard else None,
        rank=rank.name if rank else "",
        next_rank=final.rank_above(result.scores[0]),
        conditions=final.conditions,
        sources=_sources(final, result),
        race=_race(game, list(milestones.values()), result),
        best=_best_moment(reports, result),
    )


def _sources(final: RoundReport, result: Result) -> tuple[dict[str, int], ...]:
    """An exported result may have been scored by earlier rules than its views are read with. Its own lines stand."""
    reported = tuple(seat.sources for seat in final.seats)
    if [sum(sources.values()) for sources in reported] == result.scores:
        return reported
    sheets: tuple[dict[str, int], ...] = tuple({} for _ in result.lines)
    for sheet, lines in zip(sheets, result.lines, strict=True):
        for label, points in lines:
            source = label[:_LONGEST_SOURCE]
            sheet[source] = sheet.get(source, 0) + points
    return sheets


def _race(game: AnyGame, milestones: list[AnyView], result: Result) -> tuple[tuple[int, ...], ...]:
    earlier = [scoreboard.scores for view in milestones[:-1] if (scoreboard := game.scoreboard(view))]
    if not earlier:
        return ()
    return (*earlier, tuple(result.scores))


def _best_moment(reports: dict[int, RoundReport], result: Result) -> BestMoment | None:
    """Of equal feats, a winner's is the best, and then the latest."""
    feats = [BestMoment(number, moment) for number, report in reports.items() for moment in report.moments]
    return max(
        feats, key=lambda feat: (feat.moment.weight, feat.moment.seat in result.winners, feat.round), default=None
    )
