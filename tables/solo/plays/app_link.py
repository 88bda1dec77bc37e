"""The link that opens BG Stats with a finished game filled in. Its form is taken from other programs that use it."""

import json
from datetime import datetime
from typing import NamedTuple
from urllib.parse import quote

from storage import people
from storage.table_rows import Status
from tables.parsing.zones import zone_of
from tables.refusals import Refused
from tables.solo.plays.editions import bgg_id_of
from tables.table import Table

_ADDRESS = "https://app.bgstatsapp.com/createPlay.html?data="
_LONGEST_NAME = 80
"""In the short link, the player's name may take this many characters once it is encoded."""


class AppLinks(NamedTuple):
    whole: str
    short: str
    """This link has only the player's own result, and always fits a button."""


async def app_links(table: Table, user_id: int) -> AppLinks:
    own = table.own_seat(user_id)
    if table.row.status is not Status.FINISHED:
        raise Refused("Only a game that was played to its end can go to BG Stats.")
    ended = datetime.fromtimestamp(table.row.active_at, zone_of(await people.get(table.tx, user_id)))
    # The app remembers whom each id was matched to, so an id must be the same in every game.
    players = [
        {
            "name": name,
            "sourcePlayerId": "me" if seat.number == own else seat.handle or name,
            "score": seat.row.score,
            "winner": seat.row.won,
        }
        for seat, name in zip(table.seats, table.names, strict=True)
    ]
    alone = players[own]
    if len(quote(table.names[own], safe="")) > _LONGEST_NAME:
        alone = alone | {"name": "Me"}
    return AppLinks(_link(table, ended, players), _link(table, ended, [alone]))


def _link(table: Table, ended: datetime, players: object) -> str:
    play = {
        "sourceName": "Ward Rounds",
        "sourcePlayId": str(table.id),
        "playDate": f"{ended:%Y-%m-%d %H:%M:%S}",
        "game": {"name": table.game.title, "sourceGameId": table.row.game, "bggId": bgg_id_of(table.row.game)},
        "players": players,
    }
    return _ADDRESS + quote(json.dumps(play, ensure_ascii=False, separators=(",", ":")), safe=":,")
