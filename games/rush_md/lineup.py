"""Which expansions, actions and decks a table's options put in play."""

from collections.abc import Mapping, Sequence

from engine import Components
from games.rush_md.box import Box
from games.rush_md.hooks import Action, Expansion
from games.rush_md.schema import check_components
from games.rush_md.state import Position


class Lineup:
    """What is in play under one set of options."""

    def __init__(self, parts: Sequence[Expansion], options: Mapping[str, str]) -> None:
        self.options = dict(options)
        self.parts = [part for part in parts if part.is_on(options)]
        self.actions: dict[str, Action] = {}
        self.decks: dict[str, str] = {}
        """Each deck, with the pile that it is shuffled into."""
        for part in self.parts:
            for exam in part.replaced_exams(options):
                del self.actions[exam]
                del self.decks[exam]
            self.actions.update((action.key, action) for action in part.actions(options))
            self.decks.update(part.decks(options))


class PackedBox(Box):
    """A box that also holds the game's parts: the base game, and then the expansions that it was handed."""

    def __init__(self, components: Components, parts: Sequence[Expansion]) -> None:
        check_components(components, parts)
        super().__init__(components)
        self.parts = parts
        self._lineups: dict[tuple[tuple[str, str], ...], Lineup] = {}
        self._latest: Lineup | None = None
        for part in parts:
            part.check_cards(self)

    def lineup(self, options: Mapping[str, str]) -> Lineup:
        # One position asks hundreds of times in a row, and comparing its options is quicker than hashing them.
        lineup = self._latest
        if lineup and lineup.options == options:
            return lineup
        key = tuple(options.items())
        lineup = self._lineups.get(key)
        if lineup is None:
            lineup = self._lineups[key] = Lineup(self.parts, options)
        self._latest = lineup
        return lineup


def lineup_of(position: Position) -> Lineup:
    # A position is typed with the plain box, because the hooks that a packed one holds take positions.
    box = position.box
    assert isinstance(box, PackedBox)
    return box.lineup(position.options)


def in_play(position: Position) -> list[Expansion]:
    return lineup_of(position).parts


def actions_of(position: Position) -> dict[str, Action]:
    return lineup_of(position).actions
