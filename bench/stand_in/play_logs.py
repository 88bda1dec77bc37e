"""Ten years of one person's plays, in each format that /plays import reads. All of them are of our games."""

import csv
import io
import json
from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from games import CATALOG

PLAYS = 30_000
FILE_BYTES = 20_000_000
_FIRST_DAY = date(2015, 1, 1)
_DAYS = 3650
_EDITIONS = [game.editions[0] for game in CATALOG.values()]


class _Play(NamedTuple):
    number: int
    game: int
    day: date
    score: str
    comment: str


def _plays(comment_length: int) -> Iterator[_Play]:
    for number in range(1, PLAYS + 1):
        day = _FIRST_DAY + timedelta(days=number * _DAYS // PLAYS)
        comment = (f"Round {number} went well. " * 50)[:comment_length]
        yield _Play(number, number % len(_EDITIONS), day, f"{number % 70}+{number % 13}", comment)


def _json(comment_length: int) -> str:
    games = [{"id": number, "name": game.name, "bggId": game.bgg_id} for number, game in enumerate(_EDITIONS)]
    plays = [
        {
            "uuid": f"{play.number:036}",
            "gameRefId": play.game,
            "playDate": f"{play.day} 20:00:00",
            "durationMin": 60,
            "ignored": False,
            "comments": play.comment,
            "playerScores": [
                {"playerRefId": player, "score": play.score, "winner": player == 1, "rank": player, "seatOrder": 0}
                for player in (1, 2, 3)
            ],
        }
        for play in _plays(comment_length)
    ]
    players = [{"id": number, "name": name} for number, name in enumerate(("Red", "Blue", "Teal"), 1)]
    return json.dumps({"games": games, "players": players, "plays": plays, "userInfo": {"meRefId": 1}})


def _xml(comment_length: int) -> str:
    plays = []
    for play in _plays(comment_length):
        game = _EDITIONS[play.game]
        players = "".join(
            f'<player username="{name}" name="{name}" score="{play.score}" new="0" rating="0" win="1"/>'
            for name in ("red", "blue", "teal")
        )
        plays.append(
            f'<play id="{play.number}" date="{play.day}" quantity="1" length="60" incomplete="0" nowinstats="0">'
            f'<item name="{game.name}" objectid="{game.bgg_id}"/><comments>{play.comment}</comments>'
            f"<players>{players}</players></play>\n"
        )
    return f'<plays username="red">{"".join(plays)}</plays>'


def _csv(comment_length: int) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["play ID", "game ID", "game name", "date", "comments", "player 1 name", "player 1 score"])
    for play in _plays(comment_length):
        game = _EDITIONS[play.game]
        writer.writerow([play.number, game.bgg_id, game.name, f"{play.day:%d/%m/%Y}", play.comment, "Red", play.score])
    return text.getvalue()


def long_play_logs() -> dict[str, bytes]:
    """Return each file by its format. Comments fill it to its size."""
    files = {}
    for name, write in {"JSON": _json, "XML": _xml, "CSV": _csv}.items():
        comment_length = (FILE_BYTES - len(write(0))) // PLAYS + 1
        files[name] = write(comment_length).encode()
    return files
