"""`python -m bench.pictures.readme` draws the README's picture of each game, from a game between computer players."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from engine.players import EASY, HARD
from games import CATALOG
from render import ARTISTS
from render.picture import Picture, Player
from tables.computers.simulation import play_out

_PLAYERS = (Player("Player 1"), Player("Player 2"))


class Scene(NamedTuple):
    """This is one picture of a seeded game, as a spectator sees it at the start of a phase."""

    options: Mapping[str, str]
    level: str
    seed: int
    phase: str
    subject: str


SCENES = {
    "dice-hospital": Scene({}, HARD, 2, "5-offer", "hospital-1"),
    "clinic": Scene({"statues": "on", "street-lamps": "on"}, EASY, 3, "5-choose-1", "clinic-1"),
    "rush-md": Scene({"icu": "on", "maternity": "on", "dental": "on"}, HARD, 1, "3-2", "hospital"),
}


def picture_of(key: str, scene: Scene) -> Picture:
    game = CATALOG[key]
    views: dict[str, Any] = {}

    def keep_view(state: Any) -> None:
        views[game.phase(state)] = game.view(state, None)

    play_out(game, len(_PLAYERS), scene.options, scene.seed, keep_view, policies=[scene.level] * len(_PLAYERS))
    pictures = {picture.subject: picture for picture in ARTISTS[key](views[scene.phase], _PLAYERS, {})}
    return pictures[scene.subject]


if __name__ == "__main__":
    for key, scene in SCENES.items():
        Path(f"docs/{key}.png").write_bytes(picture_of(key, scene).png())
