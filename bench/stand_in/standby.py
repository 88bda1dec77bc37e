"""The bot, imported ahead of time and started on a cue. Imports would otherwise take half of a run of many kills."""

import os
import time
from pathlib import Path

from cli.main import main

STANDING_BY = "from bench.stand_in.standby import start_on_cue; start_on_cue()"
"""Run this with `python -c`. Each worker would import a module that was run with `-m` all over again."""


def cue_of(folder: Path, pid: int) -> Path:
    """Return the file whose appearance starts that process."""
    return folder / f"cue-{pid}"


def start_on_cue() -> None:
    cue = cue_of(Path.cwd(), os.getpid())
    while not cue.exists():
        time.sleep(0.01)
    cue.unlink()
    main([])
