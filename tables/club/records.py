"""A person's record on a server's ladders: how each rating has moved, and how they have done against each opponent."""

from typing import NamedTuple

from games import CATALOG
from render.club.curve import rating_curve
from render.names import told_apart
from render.picture import Picture
from storage.club import rating_history
from storage.club.rating_history import RivalRow
from tables.club.ladder.skill import PROVISIONAL_GAMES, Rating, points_of
from tables.host import Session


class HeadToHead(NamedTuple):
    """In a game of three or four, finishing above an opponent is a win against them."""

    name: str
    won: int
    lost: int
    tied: int


class Record(NamedTuple):
    game: str
    title: str
    curve: list[int]
    """This is the rating at the start, and after each game."""
    opponents: list[HeadToHead]
    forfeits: int = 0
    """This many of the games were counted because the person or an opponent left."""

    @property
    def games(self) -> int:
        return len(self.curve) - 1

    @property
    def provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES

    def picture(self) -> Picture:
        return rating_curve(f"rating-{self.game}", f"Your {self.title} rating", self.curve, PROVISIONAL_GAMES - 1)


async def records_of(session: Session, guild_id: int, user_id: int) -> list[Record]:
    """Return a record for each game at which the person has a rating in this server."""
    steps = await rating_history.steps(session.tx, guild_id, user_id)
    rivals = await rating_history.rivals(session.tx, guild_id, user_id)
    records = []
    for game in CATALOG.values():
        curve = [points_of(step.mu_after) for step in steps if step.game == game.key]
        if curve:
            opponents = _head_to_head([rival for rival in rivals if rival.game == game.key])
            forfeits = sum(step.left_early or step.by_forfeit for step in steps if step.game == game.key)
            records.append(Record(game.key, game.title, [Rating().points, *curve], opponents, forfeits))
    return records


def _head_to_head(rivals: list[RivalRow]) -> list[HeadToHead]:
    names = told_apart([(rival.name, rival.handle) for rival in rivals])
    return [HeadToHead(name, rival.won, rival.lost, rival.tied) for name, rival in zip(names, rivals, strict=True)]
