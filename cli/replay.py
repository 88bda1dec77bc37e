"""`wardrounds replay`: an exported game, told phase by phase."""

from pathlib import Path
from typing import Annotated

import typer

from cli.settings import CommandError
from cli.simulate import save_pictures
from engine import Event, Result
from engine.events import named
from engine.medals import medal_line
from engine.wording import count, signed
from render.picture import Player
from render.result import result_picture
from tables.exports import records


def _say(text: str) -> None:
    """Print the text without its control characters, since a file may come from anyone."""
    print("".join(letter if letter.isprintable() else " " for letter in text))


def replay(
    file: Annotated[Path, typer.Argument(help="From /game export.")],
    pictures: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each phase's pictures here.")] = None,
) -> None:
    """Tell an exported game."""
    record = _read_record(file)
    names = record.players
    _say(f"{records.game_of(record).title}: {', '.join(names)}")
    for number in range(len(record.frames)):
        scene = records.scene(record, number)
        for event in scene.events:
            _say_event(event, names)
        _say(f"[{number + 1}] {scene.headline}")
        if pictures:
            save_pictures(scene.pictures, pictures, f"{number + 1:03}")
    if pictures and (finale := records.finale(record)):
        card = result_picture(finale, [Player(name) for name in names])
        save_pictures([card], pictures, f"{len(record.frames):03}")
    if record.result:
        _say_result(record.result, names)
    else:
        _say("This game was not finished.")


def _read_record(path: Path) -> records.Record:
    try:
        records.check_size(path.stat().st_size)
        with path.open("rb") as file:
            data = file.read(records.LARGEST_FILE + 1)
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    return records.read_file(data)


def _say_event(event: Event, names: list[str]) -> None:
    text = named(event.text, names)
    if event.seat is not None:
        text = f"{names[event.seat]}: {text}"
    _say(f"  {text}")


def _say_result(result: Result, names: list[str]) -> None:
    if result.team:
        outcome = "won" if result.winners else "lost"
        _say(f"The team {outcome}: {count(result.scores[0], 'point')}{_sources(result.lines[0])}")
    else:
        for seat, name in enumerate(names):
            score = count(result.scores[seat], "point")
            if seat in result.winners and len(names) > 1:
                score += ", winner"
            _say(f"{name}: {score}{_sources(result.lines[seat])}")
    if result.remark:
        _say(result.remark)
    if result.medals:
        _say(medal_line(result))


def _sources(lines: list[tuple[str, int]]) -> str:
    """Return where a score came from, in brackets, or nothing if it has no sources."""
    if not lines:
        return ""
    sources = ", ".join(f"{source} {signed(points)}" for source, points in lines)
    return f" ({sources})"
