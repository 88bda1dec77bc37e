"""Owners' corrections to a game's components, read from `COMPONENTS_DIR`."""

import io
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path

from cli.component_limits import LARGEST_FILE, PastLimit, parse_within_limits
from cli.settings import CommandError
from engine import AnyGame, BadSetup, Components
from engine.wording import listed
from games import CATALOG
from tables.computers.simulation import play_out
from tables.parsing.encoding import text_encoding

Data = dict[str, object]
Key = tuple[str, ...]
"""A key is the path to one value, such as ("prices", "garden", "value")."""
Changes = dict[Key, object]

_ADJUSTED = "adjusted"
_NEAR_SPELLING = 0.8
_LONGEST_QUOTE = 100
_LONGEST_CAUSE = 300


def read_overrides(folder: Path | None) -> dict[str, Components]:
    """Return the components of each game that has a file. A misnamed file is a mistake, and is not passed over."""
    if folder is None:
        return {}
    folder = folder.expanduser()
    if not folder.is_dir():
        raise CommandError(f"COMPONENTS_DIR is {folder}, which is not a folder.")
    overrides = {}
    for path in sorted(folder.iterdir()):
        if path.name.startswith("."):
            continue
        game, _, ending = path.name.lower().partition(".")
        if game in CATALOG and ending == "toml":
            overrides[game] = read_override(CATALOG[game], path)
        elif ending in ("toml", "toml.txt") or (game in CATALOG and ending == "txt"):
            names = [f"{key}.toml" for key in CATALOG]
            raise CommandError(f"{path} is named for no game. Call it {listed(names, 'or')}.")
    return overrides


def read_override(game: AnyGame, path: Path) -> Components:
    changes = dict(leaves(_read_toml(path)))
    if _trial_failure(game, changes):
        raise CommandError(f"{path}: {_blame(game, changes)}")
    return _apply(game, changes)


def leaves(data: Data, under: Key = ()) -> Iterator[tuple[Key, object]]:
    """Yield each value that is not a table, with its key."""
    for name, value in data.items():
        key = (*under, name)
        if isinstance(value, dict):
            yield from leaves(value, key)
        else:
            yield key, value


def dotted(key: Key) -> str:
    """Return the key as a host would type it."""
    return ".".join(key).removesuffix(".value")


def _read_toml(path: Path) -> Data:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
        if len(data) > LARGEST_FILE:
            raise PastLimit(f"is over {LARGEST_FILE:,} bytes")
        return parse_within_limits(io.TextIOWrapper(io.BytesIO(data), text_encoding(data)).read())
    except PastLimit as error:
        raise CommandError(f"{path} {error}, which is past the limit for a component file.") from None
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise CommandError(f"{path} is not text in UTF-8 or UTF-16. Save it again as UTF-8.") from None
    except tomllib.TOMLDecodeError as error:
        raise CommandError(f"{path} is not valid TOML: {error}.") from None


def _apply(game: AnyGame, changes: Changes) -> Components:
    data = game.components.data()
    for key, value in changes.items():
        parent = _parent_table(data, key)
        old = parent.get(key[-1])
        # "rounds = 5" is short for "rounds = { value = 5 }".
        if isinstance(old, dict) and "value" in old:
            old["value"] = value
            _fix_target(old, key, changes)
        else:
            parent[key[-1]] = value
            if not isinstance(value, str):
                _fix_target(parent, key[:-1], changes)
    return Components.of(data)


def _fix_target(table: Data, key: Key, changes: Changes) -> None:
    """A target that the file sets holds whatever options are in play, unless the file says that it is adjusted."""
    if _ADJUSTED in table and (*key, _ADJUSTED) not in changes:
        table[_ADJUSTED] = False


def _parent_table(data: Data, key: Key) -> Data:
    """Return the TOML table that holds the key, making it if it is missing."""
    table = data
    for depth, name in enumerate(key[:-1], 1):
        inner = table.setdefault(name, {})
        if not isinstance(inner, dict):
            raise BadSetup(f"{dotted(key[:depth])} is one value, and has no parts")
        table = inner
    return table


def _trial_failure(game: AnyGame, changes: Changes, setup_only: bool = False) -> str | None:
    """Try a game at each player count, since values that are each in range may not make one. Return why it failed."""
    try:
        components = _apply(game, changes)
        for seats in game.seats:
            if setup_only:
                game.start(seats, {}, 0, components=components)
            else:
                play_out(game, seats, {}, 0, components=components)
    except BadSetup as error:
        cause = str(error).removeprefix("The components cannot be used: ")
        without_json_path = cause.partition(" - at ")[0]
        return without_json_path.rstrip(".")
    except Exception as error:
        return f"a trial game could not be finished with it ({type(error).__name__}: {error})"
    return None


def _blame(game: AnyGame, changes: Changes) -> str:
    """Describe the first change that is wrong by itself, or with the rest of its new card."""
    shipped = dict(leaves(game.components.data()))
    # Most mistakes show at set-up, and a whole game for each suspect would take minutes.
    fails_at_setup = bool(_trial_failure(game, changes, setup_only=True))
    for suspect in _suspects(shipped, changes):
        if failure := _trial_failure(game, suspect, setup_only=fails_at_setup):
            key, value = next(iter(suspect.items()))
            line = f"{dotted(key)[:_LONGEST_QUOTE]} = {repr(value)[:_LONGEST_QUOTE]}"
            return f"{line}: {failure[:_LONGEST_CAUSE]}.{_spelling_hint(key, shipped)}"
    return f"these values do not work together: {_trial_failure(game, changes)}."


def _suspects(shipped: Changes, changes: Changes) -> list[Changes]:
    """Split the changes into groups to try alone: each changed value by itself, and each new card whole."""
    shipped_paths: set[Key] = set()
    for key in shipped:
        shipped_paths.update(key[:depth] for depth in range(1, len(key) + 1))
    groups: dict[Key, Changes] = defaultdict(dict)
    for key, value in changes.items():
        # Values are compared by repr, since 1, 1.0 and true are equal.
        if key in shipped and repr(shipped[key]) == repr(value):
            continue
        card = key[:-1]
        is_new_card = len(card) > 1 and card not in shipped_paths
        group = card if is_new_card else key
        groups[group][key] = value
    return list(groups.values())


def _spelling_hint(key: Key, shipped: Changes) -> str:
    known = {dotted(shipped_key).removesuffix(".standing") for shipped_key in shipped}
    if dotted(key) in known:
        return ""
    matches = get_close_matches(dotted(key), known, n=1, cutoff=_NEAR_SPELLING)
    return f" Did you mean {matches[0]}?" if matches else ""
