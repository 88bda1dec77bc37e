"""Table options as people type them: "storm fog=off, size: 3x3"."""

import re

from engine import AnyGame, BadSetup, IllegalMove, Option
from engine.notation import completions, take_name, unquoted, words_of
from engine.options import SWITCH
from engine.wording import listed, quoted

_SYNONYMS = {"yes": "on", "true": "on", "no": "off", "false": "off"}
_NEGATIONS = ("no", "without")


def read_options(game: AnyGame, text: str) -> dict[str, str]:
    """Return the options that the text sets. A switch named alone is turned on, and after "no" it is turned off."""
    known = {option.name: option for option in game.options}
    words = _split(text)
    chosen: dict[str, str] = {}
    while words:
        negated = words[0] in _NEGATIONS
        if negated:
            del words[0]
        option = _take_option(words, known)
        value = "off" if negated else _take_value(words, option, known)
        earlier = chosen.get(option.name, value)
        if earlier != value:
            raise BadSetup(f"The option {option.name} is given twice, as {earlier} and as {value}.")
        chosen[option.name] = value
    return chosen


def _split(text: str) -> list[str]:
    """Split the text so that each "=" and each negation is a word of its own."""
    text = text.replace(";", " ")
    text = re.sub(r"\b(no|without)-", r"\1 ", text)
    text = re.sub(r"[=:]", " = ", text)
    return words_of(text)


def _take_option(words: list[str], known: dict[str, Option]) -> Option:
    try:
        return known[take_name(words, "option", known)]
    except IllegalMove as error:
        raise BadSetup(str(error)) from None


def _take_value(words: list[str], option: Option, known: dict[str, Option]) -> str:
    if words[:1] == ["="]:
        del words[0]
    elif option.values == SWITCH and not _begins_with_on_or_off(words, known):
        return "on"
    typed = words.pop(0) if words else ""
    matches = completions(_SYNONYMS.get(typed, typed), option.values)
    if len(matches) != 1:
        instead = f", not {quoted(typed)}" if typed else ""
        raise BadSetup(f"The option {option.name} is {listed(option.values, 'or')}{instead}.")
    return matches[0]


def _begins_with_on_or_off(words: list[str], known: dict[str, Option]) -> bool:
    if not words:
        return False
    # In "storm no fog", the "no" belongs to the next option.
    if words[0] == "no" and len(words) > 1 and completions(words[1], known):
        return False
    return _SYNONYMS.get(words[0], words[0]) in SWITCH


def suggest_options(game: AnyGame, seats: int | None, text: str) -> list[tuple[str, Option]]:
    """Return the ways to finish the text's last word, each with the option that it sets."""
    last_word = re.split(r"[\s,]", text)[-1]
    head = text.removesuffix(last_word)
    suggestions = []
    for option in game.options:
        if option.name in head or (seats is not None and not option.applies(seats)):
            continue
        for value in option.values:
            setting = f"{option.name}={value}"
            if value != option.default and unquoted(last_word).casefold() in setting:
                suggestions.append((head + setting, option))
    return suggestions
