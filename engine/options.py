"""Table options: named strings, each with a default."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from engine.wording import listed, quoted

_DAILY_TARGET = "daily-target"
SWITCH = ("on", "off")


class BadSetup(ValueError):
    """The seats, options or components cannot make a game. The message says why."""


class Option(Struct, frozen=True):
    name: str
    title: str
    about: str
    values: tuple[str, ...] = SWITCH
    default: str = "off"
    seats: tuple[int, ...] = ()
    """The player counts at which it has any effect. Empty means all."""
    needs: tuple[str, ...] = ()
    """These switches must be on with it."""
    advice: str = ""
    """The lobby shows this while the option is on."""
    labels: tuple[str, ...] = ()
    """Players read these in place of the values, one for each. Without them, a value is read with spaces for dashes."""

    def label(self, value: str) -> str:
        labels = dict(zip(self.values, self.labels, strict=False))
        return labels.get(value, value.replace("-", " "))

    def applies(self, seats: int) -> bool:
        return not self.seats or seats in self.seats


FIRST_PLAYER = Option(
    "first-player", "First player", "The seat that starts.", ("random", "1", "2", "3", "4"), "random", (2, 3, 4)
)
"""A game lists this option if its host may name who starts. The lobby offers it by the players' names."""


def settle_options(known: Sequence[Option], chosen: Mapping[str, str] | None) -> dict[str, str]:
    """Check the chosen values, and return every option's value with the defaults filled in."""
    by_name = {option.name: option for option in known}
    for name, value in (chosen or {}).items():
        if name not in by_name:
            raise BadSetup(f"There is no option {quoted(str(name))}. The options are {listed(by_name)}.")
        if value not in by_name[name].values:
            raise BadSetup(f"The option {name} is {listed(by_name[name].values, 'or')}, not {quoted(str(value))}.")
    settled = {option.name: option.default for option in known} | dict(chosen or {})
    for option in known:
        missing = [name for name in option.needs if settled[name] != "on"]
        if settled[option.name] == "on" and missing:
            raise BadSetup(f"The option {option.name} needs {listed(missing)} to be on too.")
    return settled


def check_seats(title: str, allowed: range, seats: int) -> None:
    if seats not in allowed:
        raise BadSetup(f"{title} is for {allowed[0]} to {allowed[-1]} players, not {seats}.")


def named_first_player(options: Mapping[str, str], seats: int) -> int | None:
    """Return the seat that the host named to start, or None if it is left to chance."""
    value = options[FIRST_PLAYER.name]
    if value == FIRST_PLAYER.default:
        return None
    if int(value) > seats:
        raise BadSetup(f"Seat {value} cannot start, because the last seat is {seats}.")
    return int(value) - 1


def with_daily_target(options: Mapping[str, str], target: int) -> dict[str, str]:
    """Return the options of a daily puzzle's view. No state has them, so the rules never go by that target."""
    return {**options, _DAILY_TARGET: str(target)}


def daily_target(options: Mapping[str, str]) -> int | None:
    """Return the score to make, if these are the options of a daily puzzle's view."""
    return int(options[_DAILY_TARGET]) if _DAILY_TARGET in options else None
