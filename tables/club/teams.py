"""The board of best teams, which a co-operative game has in place of a ladder."""

from itertools import groupby
from typing import NamedTuple

from engine import AnyGame
from games import CATALOG
from storage.club import ratings, teams
from storage.club.ratings import PlayerRow
from storage.club.teams import TeamResultRow, TeamSeatRow
from storage.table_rows import Status
from tables.club.ladder.eligibility import has_changed_components, seats_on_ladder
from tables.host import Change, Session
from tables.table import Person, Table

_DIFFICULTY = "difficulty"


class Team(NamedTuple):
    """A team is one set of people, with the best of their results."""

    people: list[Person]
    unnamed: int
    """This many more stay off the ladder, have left the server or have deleted their data."""
    best: TeamResultRow
    place: int = 0

    @property
    def percent(self) -> int | None:
        """Return the score as a share of its table's target, rounded down so that 100 means that it was reached."""
        return 100 * self.best.score // self.best.target if self.best.target else None

    @property
    def merit(self) -> tuple[bool, int]:
        """A win beats any loss. Targets grow with the players and the expansions, so scores alone do not compare."""
        return self.best.won, self.best.score if self.percent is None else self.percent

    def has(self, user_id: int) -> bool:
        return any(person.id == user_id for person in self.people)


class TeamBoard(NamedTuple):
    difficulty: str
    label: str
    """This and `difficulty` are empty for a game that has no difficulties."""
    teams: list[Team]


class TeamPlace(NamedTuple):
    board: TeamBoard
    place: int


def has_a_board(table: Table) -> bool:
    """Return whether the table is in a server, with several seats at a co-operative game."""
    game = CATALOG.get(table.row.game)
    return bool(table.row.guild_id) and table.row.capacity > 1 and game is not None and game.cooperative


def why_not_counted(table: Table) -> str:
    """Return what keeps the table off its board, or "" if nothing does."""
    if has_changed_components(table):
        return "its components are changed"
    if any(seat.belongs_to_computer or seat.row.assisted for seat in table.seats):
        return "it has a computer player"
    if any(seat.row.hinted for seat in table.seats):
        return "a hint was taken"
    return ""


async def follow(change: Change) -> None:
    table = change.table
    has_finished = change.has_closed and table.row.status is Status.FINISHED and not change.deleted
    if has_finished and has_a_board(table) and not why_not_counted(table):
        await _keep_result(table)


async def _keep_result(table: Table) -> None:
    guild_id = table.row.guild_id
    first = table.seats[0].row
    assert guild_id
    assert first.score is not None
    scoreboard = table.game.scoreboard(table.view(None))
    row = TeamResultRow(
        table_id=table.id,
        guild_id=guild_id,
        game=table.row.game,
        difficulty=table.options.get(_DIFFICULTY, ""),
        won=first.won,
        score=first.score,
        target=scoreboard.target if scoreboard else None,
        unit=scoreboard.unit if scoreboard else "points",
    )
    await teams.put(table.tx, row)
    for seat in await seats_on_ladder(table):
        assert seat.user_id
        player = PlayerRow(guild_id=guild_id, user_id=seat.user_id, name=seat.name, handle=seat.handle)
        await ratings.put_player(table.tx, player)


async def boards_of(session: Session, guild_id: int, game: AnyGame) -> list[TeamBoard]:
    """Return a board for each difficulty, easiest first."""
    return _boards(game, await teams.seats_in_results(session.tx, guild_id, game.key))


def choose_board(boards: list[TeamBoard], difficulty: str, user_id: int) -> TeamBoard:
    """Return the board that was asked for. Unasked, it is the hardest with the person's team, or else with any."""
    asked = [board for board in boards if board.difficulty == difficulty]
    own = [board for board in boards if any(team.has(user_id) for team in board.teams)]
    used = [board for board in boards if board.teams]
    return (asked or own or used or boards[:1])[-1]


async def place_of(table: Table) -> TeamPlace | None:
    """Return where a finished game stands, if it is its team's best."""
    if not has_a_board(table):
        return None
    assert table.row.guild_id
    for board in _boards(table.game, await teams.seats_in_results(table.tx, table.row.guild_id, table.row.game)):
        for team in board.teams:
            if team.best.table_id == table.id:
                return TeamPlace(board, team.place)
    return None


def _boards(game: AnyGame, seats: list[TeamSeatRow]) -> list[TeamBoard]:
    labels = {"": ""}
    for option in game.options:
        if option.name == _DIFFICULTY:
            labels = {value: option.label(value) for value in option.values}
    return [
        TeamBoard(difficulty, label, _ranked(_teams([seat for seat in seats if seat.difficulty == difficulty])))
        for difficulty, label in labels.items()
    ]


def _teams(seats: list[TeamSeatRow]) -> list[Team]:
    """Return each team of which anyone may be named, with the first of its best results."""
    best: dict[tuple[int, ...], Team] = {}
    for _, group in groupby(seats, key=lambda seat: seat.table_id):
        at_table = list(group)
        people = [Person(seat.user_id, seat.name, seat.handle or "") for seat in at_table if seat.user_id and seat.name]
        team = Team(people, len(at_table) - len(people), at_table[0])
        members = tuple(sorted(seat.user_id or 0 for seat in at_table))
        if people and (members not in best or team.merit > best[members].merit):
            best[members] = team
    return list(best.values())


def _ranked(unranked: list[Team]) -> list[Team]:
    """Teams of equal merit share a place."""
    ranked: list[Team] = []
    for team in sorted(unranked, key=lambda team: team.merit, reverse=True):
        is_tied = ranked and ranked[-1].merit == team.merit
        ranked.append(team._replace(place=ranked[-1].place if is_tied else len(ranked) + 1))
    return ranked
