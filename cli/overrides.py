"""Owners' corrections to a game's components, read from `COMPONENTS_DIR`."""

import tomllib
from collections.abc import Iterator
from copy import deepcopy
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from cli.component_limits import LARGEST_FILE, PastLimit, parse_within_limits
from cli.settings import CannotStart
from engine import AnyGame, BadSetup, Components
from engine.wording import listed
from games import CATALOG
from tables.computers.simulation import play_out
from tables.parsing.encoding import text_encoding

Data = dict[str, Any]
Key = tuple[str, ...]


def leaves(data: Data, under: Key = ()) -> Iterator[tuple[Key, Any]]:
    for name, value in data.items():
        if isinstance(value, dict):
            yield from leaves(value, (*under, name))
        else:
            yield (*under, name), value


def spelled(key: Key) -> str:
    return ".".join(key).removesuffix(".value")


def _merged(shipped: Data, changes: dict[Key, Any]) -> Data:
    data = deepcopy(shipped)
    for key, value in changes.items():
        part = data
        for depth, name in enumerate(key[:-1], 1):
            if not isinstance(part := part.setdefault(name, {}), dict):
                raise BadSetup(f"{spelled(key[:depth])} is one value, and has no parts")
        # "rounds = 5" is short for "rounds = { value = 5 }".
        if isinstance(old := part.get(key[-1]), dict) and "value" in old:
            old["value"] = value
        else:
            part[key[-1]] = value
    return data


def _fault(game: AnyGame, changes: dict[Key, Any], play: bool = True) -> str:
    """Values that are each in range may still not make a game, so one is played at each player count."""
    try:
        components = Components.of(_merged(game.components.data(), changes))
        for seats in game.seats:
            if play:
                play_out(game, seats, {}, 0, components=components)
            else:
                game.start(seats, {}, 0, components=components)
    except BadSetup as fault:
        return str(fault).removeprefix("The components cannot be used: ").partition(" - at ")[0].rstrip(".")
    except Exception as fault:
        return f"a trial game could not be finished with it ({type(fault).__name__}: {fault})"
    return ""


def _blame(game: AnyGame, changes: dict[Key, Any]) -> str:
    """The first key that is wrong by itself, or with the rest of its new card."""
    shipped = game.components.data()
    known = list(dict.fromkeys(spelled(key).removesuffix(".standing") for key, _ in leaves(shipped)))
    cards = {key[:depth] for key, _ in leaves(shipped) for depth in range(len(key) + 1)}
    values = dict(leaves(shipped))
    suspects: dict[Key, dict[Key, Any]] = {}
    for key, value in changes.items():
        # By repr, since 1, 1.0 and true are equal.
        if key not in values or repr(values[key]) != repr(value):
            whole_card = len(key) > 2 and key[:-1] not in cards
            suspects.setdefault(key[:-1] if whole_card else key, {})[key] = value
    # Most mistakes show at set-up, and a game for each suspect would take minutes.
    play = not _fault(game, changes, play=False)
    for suspect in suspects.values():
        if fault := _fault(game, suspect, play):
            key, value = next(iter(suspect.items()))
            near = [] if spelled(key) in known else get_close_matches(spelled(key), known, 1, 0.8)
            return f"{spelled(key)[:100]} = {repr(value)[:100]}: {fault[:300]}." + "".join(
                f" Did you mean {one}?" for one in near
            )
    return f"these values do not work together: {_fault(game, changes)}."


def read_override(game: AnyGame, path: Path) -> Components:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise PastLimit(f"is over {LARGEST_FILE:,} bytes")
        changes = dict(leaves(parse_within_limits(data.decode(text_encoding(data)))))
    except PastLimit as fault:
        raise CannotStart(f"{path} {fault}, which is past the limit for a component file.") from None
    except OSError as fault:
        raise CannotStart(f"Cannot read {path}: {fault.strerror}.") from None
    except UnicodeError:
        raise CannotStart(f"{path} is not text in UTF-8 or UTF-16. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as fault:
        raise CannotStart(f"{path} is not valid TOML: {fault}.") from None
    if _fault(game, changes):
        raise CannotStart(f"{path}: {_blame(game, changes)}")
    return Components.of(_merged(game.components.data(), changes))


def read_overrides(folder: Path | None) -> dict[str, Components]:
    """By game, for those that have a file. A file that would be passed over in silence is a mistake too."""
    if folder is None:
        return {}
    if not (folder := folder.expanduser()).is_dir():
        raise CannotStart(f"COMPONENTS_DIR is {folder}, which is not a folder.")
    found = {}
    for path in sorted(path for path in folder.iterdir() if not path.name.startswith(".")):
        key, _, ending = path.name.lower().partition(".")
        if key in CATALOG and ending == "toml":
            found[key] = read_override(CATALOG[key], path)
        elif ending in ("toml", "toml.txt") or (key in CATALOG and ending == "txt"):
            raise CannotStart(
                f"{path} is named for no game. Call it {listed((f'{key}.toml' for key in CATALOG), 'or')}."
            )
    return found
