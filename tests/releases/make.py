"""`python -m tests.releases.make VERSION` writes a release's folder. Run it once the release's migrations are final.

Tables 1 to 3 are in progress and owe posts, 4 to 6 are finished and archived, and 7 is pruned.
"""

import asyncio
import re
import shutil
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from games import CATALOG
from storage import pruning
from storage.database import Database
from storage.files import backups
from tables.durations import DAY
from tables.exports.stored_games import file_of, read_stored_game
from tests.tables.parlour import START, Parlour

CHECKPOINTS_IN_PROGRESS = {"dice-hospital": 8, "clinic": 9, "rush-md": 1}
COMPONENT_FILES = {
    "clinic": (
        '[numbers]\nstarting_money = { value = 20, standing = "P" }\n\n'
        "[score]\nsolo_targets = { value = [60, 100, 110, 120], adjusted = true }\n"
    ),
    "dice-hospital": "[numbers]\nrounds = 4\n\n[ranks.registrar]\nscore = 44\nadjusted = true\n",
}


async def play(parlour, game, last_checkpoint=None):
    """Play at random, with every switch on, to the end or to a checkpoint."""
    chance = Random(0)
    switches = {option.name: "on" for option in CATALOG[game].options if "on" in option.values and option.applies(2)}
    await parlour.begin(game=game, **switches)
    while (table := await parlour.look()).waiting and table.row.checkpoint != last_checkpoint:
        await parlour.posts()
        seat = table.waiting[0]
        await parlour.play(seat, chance.choice(await parlour.moves(seat)))


async def export(parlour, path):
    async with parlour.at() as table:
        path.write_bytes(file_of(await read_stored_game(table)))


async def fill(database_path, folder):
    database = await Database.open(database_path)
    parlour = Parlour(database)
    try:
        for game, checkpoint in CHECKPOINTS_IN_PROGRESS.items():
            await play(parlour, game, checkpoint)
            await export(parlour, folder / f"{game}.json")
        for game in CHECKPOINTS_IN_PROGRESS:
            await play(parlour, game)
            await parlour.posts()
            await export(parlour, folder / f"{game}-finished.json")
        parlour.now = START - DAY
        await play(parlour, "dice-hospital")
        await parlour.posts()
        async with database.transaction() as tx:
            await pruning.prune(tx, START)
    finally:
        await database.close()


def make(release):
    with TemporaryDirectory() as scratch, patch("tables.seats.lobby.secret_seed", return_value=1):
        database, folder = Path(scratch) / "wardrounds.sqlite3", Path(scratch) / "release"
        (folder / "components").mkdir(parents=True)
        for game, text in COMPONENT_FILES.items():
            (folder / "components" / f"{game}.toml").write_text(text, "utf-8")
        asyncio.run(fill(database, folder))
        pruning.shrink(database)
        backups.back_up(database, folder / database.name)
        shutil.copytree(folder, release)


def main(words):
    if len(words) != 1 or not re.fullmatch(r"\d+\.\d+\.\d+", words[0]):
        sys.exit("Usage: python -m tests.releases.make VERSION, such as 0.2.0")
    release = Path(__file__).parent / words[0]
    if release.exists():
        sys.exit(f"{release} exists, and a release's files are never changed.")
    make(release)
    print(f"Wrote {release}")


if __name__ == "__main__":
    main(sys.argv[1:])
