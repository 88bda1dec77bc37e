"""A player's cabinet: their medals, goals and scores at each game that can be played alone."""

import asyncio
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from engine import AnyGame, Goal, Progress
from games import CATALOG
from render.cabinet.exhibits import Display, Medal, Scores, Standing, Trophy
from render.cabinet.pictures import game_picture, overview_picture
from render.picture import Picture
from storage import pruning
from storage.solo import goal_entries, play_figures, results
from storage.solo.goal_entries import EntryRow
from storage.solo.play_figures import SoloFigures
from storage.solo.results import SoloGameRow
from tables.caveats import caveats_of, list_caveats
from tables.host import Host
from tables.refusals import Refused
from tables.solo.goals.results import judge_earlier_games, progress_in
from tables.solo.goals.suggestions import Suggestion, suggest

_SCORES_IN_A_TREND = 8


class Cabinet(NamedTuple):
    displays: list[Display]
    suggestions: dict[str, Suggestion]
    """Each game that has something left to win has one. The game played last comes first."""
    entries: list[EntryRow]
    pruned: Collection[int] = ()
    """These tables have lost their moves."""

    @property
    def replayable(self) -> list[EntryRow]:
        return [entry for entry in self.entries if entry.verified and entry.table_id not in self.pruned]

    def display_of(self, game: str) -> Display:
        for display in self.displays:
            if display.key == game:
                return display
        raise Refused("That game is not in the cabinet. Use /goals show.")

    def trophy_of(self, game: str, goal: str) -> Trophy:
        for trophy in self.display_of(game).trophies:
            if trophy.goal.key == goal:
                return trophy
        raise Refused("That goal is not in the cabinet. Use /goals show.")

    def overview(self) -> Picture:
        return overview_picture(self.displays)

    def picture_of(self, game: str) -> Picture:
        suggestion = self.suggestions.get(game)
        return game_picture(self.display_of(game), suggestion.aim if suggestion else "")

    def game_pictures(self) -> list[Picture]:
        return [self.picture_of(display.key) for display in self.displays]


async def cabinet_of(host: Host, user_id: int) -> Cabinet:
    await judge_earlier_games(host, user_id)
    async with host.session() as session:
        entries = await goal_entries.of_user(session.tx, user_id)
        finished = await results.of_user(session.tx, user_id)
        pruned = await pruning.pruned_tables_of(session.tx, user_id)
    figures = await asyncio.to_thread(
        play_figures.solo_figures, host.database.path, user_id, CATALOG, _SCORES_IN_A_TREND
    )
    cabinet = await asyncio.to_thread(_arrange, entries, finished, figures)
    return cabinet._replace(pruned=pruned)


def _arrange(entries: list[EntryRow], finished: list[SoloGameRow], figures: Mapping[str, SoloFigures]) -> Cabinet:
    displays = [_display(game, entries, finished, figures[game.key]) for game in CATALOG.values() if 1 in game.seats]
    suggestions = {}
    for display in sorted(displays, key=lambda each: figures[each.key].last_played, reverse=True):
        if suggestion := suggest(display, _gaps(display.key, finished)):
            suggestions[display.key] = suggestion
    return Cabinet(displays, suggestions, entries)


def _gaps(game: str, finished: Sequence[SoloGameRow]) -> dict[str, int]:
    gaps: dict[str, int] = {}
    for row in finished:
        if row.game == game and row.short_by:
            gaps[row.next_medal] = min(row.short_by, gaps.get(row.next_medal, row.short_by))
    return gaps


def _display(
    game: AnyGame, entries: Sequence[EntryRow], finished: Sequence[SoloGameRow], figures: SoloFigures
) -> Display:
    finished = [row for row in finished if row.game == game.key]
    progress = {row.table_id: progress_in(row) for row in finished}
    medals = [_medal(name, game.medals[level:], finished) for level, name in enumerate(game.medals)]
    trophies = []
    for goal in sorted(game.goals, key=lambda goal: not goal.judged):
        attempts = [row for row in entries if row.game == game.key and row.goal == goal.key]
        trophies.append(_trophy(goal, attempts, progress))
    return Display(game.key, game.title, medals, trophies, _scores(figures))


def _medal(name: str, this_or_higher: Sequence[str], finished: Sequence[SoloGameRow]) -> Medal:
    """A medal brings the lower ones with it, and is marked only if every game that reached it is."""
    caveats = [caveats_of(row) for row in finished if row.medal in this_or_higher]
    return Medal(name, bool(caveats), min(caveats, key=len, default=""))


def _scores(figures: SoloFigures) -> Scores:
    best = figures.best
    if best is None:
        return Scores(figures.plays)
    caveats = list_caveats(best)
    if not best.verified:
        caveats.append("self-reported")
    return Scores(figures.plays, best.score, ", ".join(caveats), figures.latest_scores)


def _merit(row: EntryRow) -> tuple[bool, bool, int]:
    """Rank a game played alone and by the book above any other, and then rank by score."""
    return not caveats_of(row), row.score is not None, row.score or 0


def _trophy(goal: Goal, attempts: Sequence[EntryRow], progress: Mapping[int, Mapping[str, Progress]]) -> Trophy:
    met = [row for row in attempts if row.met]
    verified = [row for row in met if row.verified]
    # The best score is of the kind that the trophy shows, so that a reported score never passes for a verified one.
    best = max(verified or met or attempts, key=_merit, default=None)
    if best is None:
        return Trophy(goal)
    trophy = Trophy(goal, Standing.OPEN, len(attempts), best.score, caveats_of(best))
    if best.met:
        return trophy._replace(standing=Standing.VERIFIED if best.verified else Standing.SELF_REPORTED)
    misses = [miss for row in attempts if (miss := progress.get(row.table_id or 0, {}).get(goal.key))]
    if closest := max(misses, key=lambda miss: miss.closeness, default=None):
        return trophy._replace(closest=closest.words, share=closest.closeness)
    return trophy
