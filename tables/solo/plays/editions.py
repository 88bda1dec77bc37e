"""Knowing our games and their expansions by their ids and names."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import msgspec

from games import CATALOG
from storage.solo.plays import PlayRow

_SEPARATOR = "; "


class Ours(NamedTuple):
    game: str
    expansion: str = ""


@lru_cache(maxsize=4096)
def bare(name: str) -> str:
    """Return only the letters and digits, in lower case, which is how names and headings are compared."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", name).casefold())


_BY_ID = {edition.bgg_id: Ours(key, edition.expansion) for key, game in CATALOG.items() for edition in game.editions}
_BY_NAME = {bare(edition.name): _BY_ID[edition.bgg_id] for game in CATALOG.values() for edition in game.editions}
_BY_NAME |= {bare(game.title): Ours(key) for key, game in CATALOG.items()}


def identify(bgg_id: int | None, name: str) -> Ours | None:
    """Go by BoardGameGeek's id, and by the name only if there is no id."""
    if bgg_id:
        return _BY_ID.get(bgg_id)
    return _BY_NAME.get(bare(name))


def title_of(game: str) -> str:
    return CATALOG[game].title if game in CATALOG else game


def bgg_id_of(game: str) -> int | None:
    editions = CATALOG[game].editions if game in CATALOG else ()
    return editions[0].bgg_id if editions else None


def known_expansions(game: str) -> list[str]:
    editions = CATALOG[game].editions if game in CATALOG else ()
    return [edition.expansion for edition in editions if edition.expansion]


def expansion_names(game: str, text: str) -> list[str]:
    """Split a list of expansions. Those that we know get their usual names, and the others stay as written."""
    usual = {bare(name): name for name in known_expansions(game)}
    names = []
    for part in re.split("[;,]", text):
        name = " ".join(part.split())
        if ours := identify(None, name):
            name = ours.expansion
        if name:
            names.append(usual.get(bare(name), name))
    return names


def joined(expansions: Iterable[str]) -> str:
    return _SEPARATOR.join(dict.fromkeys(expansions))


def expansions_of(row: PlayRow) -> list[str]:
    if not row.verified or row.game not in CATALOG:
        return row.expansions.split(_SEPARATOR) if row.expansions else []
    options = msgspec.json.decode(row.options, type=dict[str, str])
    editions = CATALOG[row.game].editions
    return [edition.expansion for edition in editions if any(options.get(name) == "on" for name in edition.options)]
