"""A game that is being set up from menus, and the one that is recommended to a newcomer."""

from collections.abc import Collection
from typing import NamedTuple, Self

from engine import FIRST_PLAYER, AnyGame, Option
from engine.options import SWITCH, settle_options
from engine.players import EASY, LEVELS
from storage import servers, table_rows
from tables.durations import DAY, HOUR
from tables.host import Host
from tables.learning.courses import Course
from tables.refusals import Refused
from tables.seats.lobby import fewest_players
from tables.table import find_game, title_of

PACES = (4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY)
"""The menus offer these. `/game new` takes any."""
_DOUBLE_TAP_SECONDS = 5


class Setup(NamedTuple):
    game: AnyGame
    with_friends: bool
    options: dict[str, str]
    computers: tuple[str, ...] = ()
    pace: int = 0
    """The pace is in seconds, and 0 follows the server's."""

    @property
    def seats(self) -> int:
        return self.game.seats[-1] if self.with_friends else 1 + len(self.computers)

    @property
    def offered_options(self) -> list[Option]:
        """Return the options that matter with some number of players that this game could start with."""
        player_counts = range(fewest_players(self.seats), self.seats + 1) if self.with_friends else [self.seats]
        return [
            option for option in self.game.options if option != FIRST_PLAYER and any(map(option.applies, player_counts))
        ]

    @property
    def options_in_effect(self) -> dict[str, str]:
        return {option.name: self.options[option.name] for option in self.offered_options}

    @property
    def computer_choices(self) -> list[tuple[str, ...]]:
        """Return no computers at all, and then each number of them at each level."""
        return [(), *((level,) * number for number in range(1, self.game.seats[-1]) for level in LEVELS)]

    def with_options(self, changes: dict[str, str]) -> Self:
        return self._replace(options=settle_options(self.game.options, self.options | changes))

    def with_switches(self, switched_on: Collection[str]) -> Self:
        """Turn on the named switches and those that they need, and turn the other offered ones off."""
        switches = [option for option in self.offered_options if option.values == SWITCH]
        needed = [name for option in switches if option.name in switched_on for name in option.needs]
        wanted = {*switched_on, *needed}
        return self.with_options({option.name: "on" if option.name in wanted else "off" for option in switches})

    def packed(self) -> str:
        """Return the setup as a few short words, so that a control can carry it."""
        values = ".".join(str(option.values.index(self.options[option.name])) for option in self.game.options)
        company = "friends" if self.with_friends else "solo"
        return f"{self.game.key} {company} {self.computer_choices.index(self.computers)} {self.pace} {values}"


def unpack(packed: str) -> Setup:
    """Read what `Setup.packed` wrote."""
    key, company, computers, pace, values = packed.split(" ")
    game = find_game(key)
    try:
        indexes = zip(game.options, values.split("."), strict=True)
        setup = Setup(game, company == "friends", {option.name: option.values[int(at)] for option, at in indexes})
        return setup._replace(computers=setup.computer_choices[int(computers)], pace=int(pace))
    except (ValueError, IndexError):
        raise Refused("This game's options have changed since that menu was drawn. /help opens a new one.") from None


def first_game(game: AnyGame, with_friends: bool = False) -> Setup:
    """Return the recommended first game. Alone, it has an easy computer if its options are for several players."""
    setup = Setup(game, with_friends, settle_options(game.options, game.first_game))
    suits_solo = all(option.applies(1) for option in game.options if option.name in game.first_game)
    if with_friends or suits_solo:
        return setup
    return setup._replace(computers=(EASY,))


def game_after(course: Course) -> Setup:
    """Return the easy game that follows a lesson. After an expansion's, it has that expansion."""
    game, lesson = course
    taught = [option for option in game.options if option.name in lesson.teaches and option.name in lesson.options]
    changes = {option.name: lesson.options[option.name] for option in taught}
    changes |= {name: "on" for option in taught for name in option.needs}
    return first_game(game).with_options(changes)


async def usual_pace(host: Host, guild_id: int | None) -> float:
    """Return the pace that a new table has in this server unless its host chooses one."""
    async with host.session() as session:
        return (await servers.get(session.tx, guild_id)).pace


async def check_not_just_opened(host: Host, user_id: int, setup: Setup) -> None:
    """Refuse the second press of a double tap, which would open a second table."""
    async with host.session() as session:
        rows = await table_rows.live_for(session.tx, user_id)
    for row in rows:
        is_same = (row.host_id, row.game, row.capacity) == (user_id, setup.game.key, setup.seats)
        if is_same and 0 <= session.now - row.created_at < _DOUBLE_TAP_SECONDS:
            raise Refused(f"You have just opened {title_of(row)}. For another table, press again in a few seconds.")
