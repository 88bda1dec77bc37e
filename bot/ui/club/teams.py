"""The board of best teams, and what a lobby and a result post say about it."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.ui.card import Card
from bot.ui.controls import Button, Signal
from bot.ui.text import capitalized, plain
from engine import AnyGame
from engine.wording import count, score_words
from render.club.ranking import MOST_ROWS, Ranked, ranking_picture
from render.lettering import figure
from render.picture import Player
from tables.club.teams import Team, TeamBoard, TeamPlace, has_a_board, why_not_counted
from tables.table import Table


def shown_teams(board: TeamBoard, user_id: int) -> list[Team]:
    """Return the best teams. If the person is in none of them, their own best takes the last row."""
    shown = board.teams[:MOST_ROWS]
    own = [team for team in board.teams if team.has(user_id)]
    if own and own[0] not in shown:
        shown[-1] = own[0]
    return shown


async def teams_card(
    game: AnyGame, boards: Sequence[TeamBoard], board: TeamBoard, user_id: int, stays_off: bool
) -> Card:
    card = Card(f"### {plain(game.title)}: best teams", _own_line(board, user_id, stays_off))
    if shown := shown_teams(board, user_id):
        measure = "Score" if shown[0].percent is None else "Share of the target"
        entries = [_entry(team, user_id) for team in shown]
        await card.pictures([ranking_picture(game.title, capitalized(board.label) or "Teams", measure, entries)])
        card.text("-# Each team's best game. Wins come first. Games with computers or hints do not count.")
    if len(boards) > 1:
        card.buttons(*(_board_button(game, each, is_shown=each is board) for each in boards), columns=2)
    return card


def _board_button(game: AnyGame, board: TeamBoard, is_shown: bool) -> Button:
    label = capitalized(board.label)
    if board.teams:
        label += f" ({len(board.teams)})"
    signal = Signal("ladder-teams", word=f"{game.key} {board.difficulty}")
    return Button(label, signal, ButtonStyle.primary if is_shown else ButtonStyle.secondary)


def _at_difficulty(board: TeamBoard) -> str:
    return f" on {plain(capitalized(board.label))}" if board.label else ""


def _own_line(board: TeamBoard, user_id: int, stays_off: bool) -> str:
    if stays_off:
        return "You stay off this server's ladders, so your teams are listed without your name."
    for team in board.teams:
        if team.has(user_id):
            return f"Your best team{_at_difficulty(board)} is number **{team.place}** of {len(board.teams)}."
    opening = "You have no team" if board.teams else "There is no team"
    return f"{opening}{_at_difficulty(board)} yet. Finish a game with other people, and no hints or computers."


def _entry(team: Team, user_id: int) -> Ranked:
    result = team.best
    players = [Player(person.name, person.handle) for person in team.people]
    if team.unnamed:
        players.append(Player(count(team.unnamed, "other")))
    outcome = "Won" if result.won else "Lost"
    if team.percent is None:
        return Ranked(team.place, players, score_words(result.score, result.unit), outcome, team.has(user_id))
    detail = f"{outcome} with {figure(result.score)} of {result.target} {result.unit}"
    return Ranked(team.place, players, f"{figure(team.percent)}%", detail, team.has(user_id))


def counted_line(table: Table) -> str:
    """Say whether a lobby's game will count for the board, and if not, why."""
    if reason := why_not_counted(table):
        return f"**Not rated,** and not for the best teams: {reason}."
    unless = "a hint is taken or a computer plays" if table.row.hints else "a computer plays"
    return f"**Not rated.** It counts for the best teams, unless {unless}."


def place_line(table: Table, place: TeamPlace | None) -> str:
    """Give a finished game's place, or tell several people why it has none."""
    if place:
        board = place.board
        return f"**Best teams:** this game is number {place.place} of {len(board.teams)}{_at_difficulty(board)}."
    if has_a_board(table) and len(table.users) > 1 and (reason := why_not_counted(table)):
        return f"-# This game does not count for the best teams: {reason}."
    return ""


def teams_button(game: str, place: TeamPlace) -> Button:
    return Button("Best teams", Signal("ladder-teams-open", word=f"{game} {place.board.difficulty}"))
