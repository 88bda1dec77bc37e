"""`wardrounds replay`: an exported game, told phase by phase."""

from pathlib import Path
from typing import Annotated

import typer

from cli.settings import CannotStart
from cli.simulate import save_pictures
from engine.events import named
from engine.wording import count, signed
from tables.exports import records


def _say(text: str) -> None:
    """A file may come from anyone, so it gets no control of the terminal."""
    print("".join(letter if letter.isprintable() else " " for letter in text))


def replay(
    file: Annotated[Path, typer.Argument(help="From /game export.")],
    pictures: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each phase's pictures here.")] = None,
) -> None:
    """Tell an exported game."""
    try:
        records.check_size(file.stat().st_size)
        with file.open("rb") as opened:
            record = records.read_file(opened.read(records.LARGEST_FILE + 1))
    except OSError as fault:
        raise CannotStart(f"Cannot read {file}: {fault.strerror}.") from None
    names = record.players
    _say(f"{records.game_of(record).title}: {', '.join(names)}")
    for number in range(len(record.frames)):
        scene = records.scene(record, number)
        for event in scene.events:
            _say(f"  {'' if event.seat is None else names[event.seat] + ': '}{named(event.text, names)}")
        _say(f"[{number + 1}] {scene.headline}")
        if pictures:
            save_pictures(scene.pictures, pictures, f"{number + 1:03}")
    if not (result := record.result):
        _say("This game was not finished.")
        return
    for seat, name in enumerate(names):
        sources = ", ".join(f"{source} {signed(points)}" for source, points in result.lines[seat])
        _say(f"{name}: {count(result.scores[seat], 'point')}{', winner' * (seat in result.winners)} ({sources})")
