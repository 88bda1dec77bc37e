"""Table options as people type them: "storm fog=off, size: 3x3"."""

import re

from engine import AnyGame, BadSetup, IllegalMove, Option
from engine.notation import completions, take_name, words_of
from engine.options import SWITCH
from engine.wording import listed, quoted

_SWITCHES = {"yes": "on", "true": "on", "no": "off", "false": "off"}


def read_options(game: AnyGame, text: str) -> dict[str, str]:
    """A switch named alone is turned on, and after "no" off."""
    known = {option.name: option for option in game.options}
    words = words_of(re.sub(r"[=:]", " = ", re.sub(r"\b(no|without)-", r"\1 ", text.replace(";", " "))))
    chosen: dict[str, str] = {}
    while words:
        if refused := words[0] in ("no", "without"):
            del words[0]
        try:
            option = known[take_name(words, "option", known)]
        except IllegalMove as unread:
            raise BadSetup(str(unread)) from None
        value = "off" if refused else _take_value(words, option, known)
        if chosen.setdefault(option.name, value) != value:
            raise BadSetup(f"The option {option.name} is given twice, as {chosen[option.name]} and as {value}.")
    return chosen


def _take_value(words: list[str], option: Option, known: dict[str, Option]) -> str:
    if assigned := words[:1] == ["="]:
        del words[0]
    typed = words[0] if words else ""
    if option.values == SWITCH and not assigned:
        # In "storm no fog", the "no" belongs to the next option.
        leads = typed == "no" and len(words) > 1 and completions(words[1], known)
        if leads or _SWITCHES.get(typed, typed) not in SWITCH:
            return "on"
    if len(found := completions(_SWITCHES.get(typed, typed), option.values)) != 1:
        instead = f", not {quoted(typed)}" if typed else ""
        raise BadSetup(f"The option {option.name} is {listed(option.values, 'or')}{instead}.")
    del words[0]
    return found[0]


def suggest_options(game: AnyGame, seats: int | None, text: str) -> list[tuple[str, Option]]:
    """Ways to finish the last word, each with the option that it sets."""
    head, last = re.fullmatch(r"(.*?)([^\s,]*)", text, re.DOTALL).groups()  # type: ignore[union-attr]
    return [
        (head + setting, option)
        for option in game.options
        if option.name not in head and (seats is None or option.applies(seats))
        for value in option.values
        if value != option.default and last.casefold() in (setting := f"{option.name}={value}")
    ]
