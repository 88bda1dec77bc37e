"""What each part of the load benchmark is given, and what it returns."""

import pickle
from pathlib import Path
from typing import NamedTuple

from bench.load import hosting
from bench.load.crowd import Crowd, make_crowd
from bench.load.scripts import make_plan
from tables.rules_code import RULES_CODE


class Target(NamedTuple):
    name: str
    measured: float
    most: float

    @property
    def is_met(self) -> bool:
        return self.measured <= self.most

    def __str__(self) -> str:
        return f"{self.name} {self.measured:.2f} (at most {self.most})"


class Size(NamedTuple):
    """A part has its own length and rate, unless these say otherwise."""

    folder: Path
    """Crowds are made here, and one that is here already is used again."""
    tables: int
    seconds: int | None
    rate: int | None

    async def crowd(self, moves: int, rate: int, spares: int = 0, quick: bool = True) -> Crowd:
        # Tables that other rules code played would replay their phase on every click, to see whether it can be undone.
        kept = self.folder / f"crowd-{RULES_CODE}-{moves}-{rate}-{spares}-{quick}.pickle"
        if not kept.exists():
            database = kept.with_suffix(".sqlite3")
            database.unlink(missing_ok=True)
            crowd = await make_crowd(hosting, make_plan(moves, rate, spares, quick), database)
            await hosting.meet_players(crowd)
            kept.write_bytes(pickle.dumps(crowd))
        kept_crowd: Crowd = pickle.loads(kept.read_bytes())
        return kept_crowd
