"""Files as each release wrote them. A later release adds a folder with make.py, and never changes one."""

import shutil
from pathlib import Path

RELEASES = sorted(
    (path.parent for path in Path(__file__).parent.glob("*/wardrounds.sqlite3")),
    key=lambda release: [int(part) for part in release.name.split(".")],
)
NEWEST = RELEASES[-1]


def database_in(folder, release=RELEASES[0]):
    """Return a copy of the release's database, with table 1 at Dice Hospital, 2 at Clinic and 3 at Rush M.D."""
    folder.mkdir(exist_ok=True)
    return Path(shutil.copy(release / "wardrounds.sqlite3", folder))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
