"""Reads a goal of a player's own, such as "ten plays this year" or "beat 60"."""

import calendar
import re
import unicodedata
from datetime import date

from engine.notation import unquoted
from engine.wording import quoted, sentence
from games import CATALOG
from storage.solo.own_goals import Measure, OwnGoalRow
from tables.parsing.lengths import with_digits
from tables.parsing.readings import Reading, Unclear
from tables.refusals import Refused

_NUMBER = r"(?:at least )?(\d{1,5})\+?"
_POINTS = r"(?: (?:points|pts))?"
_FORMS = (
    (rf"(?:(?:play|log|finish) )?{_NUMBER} (?:plays?|games?|times?)", Measure.PLAYS, 0),
    (rf"win {_NUMBER}(?: (?:plays?|games?|times?))?", Measure.WINS, 0),
    (rf"(?:get )?{_NUMBER} wins?", Measure.WINS, 0),
    (rf"(?:beat|(?:score|get) (?:over|above|more than)) (\d{{1,5}}){_POINTS}", Measure.SCORE, 1),
    (rf"(?:score|reach) {_NUMBER}{_POINTS}", Measure.SCORE, 0),
    (rf"(?:get )?{_NUMBER} (?:points|pts)", Measure.SCORE, 0),
)
"""Each form has its measure, and what to add to its number: to beat 60 is to score 61."""
_PERIOD = r"this year|this month|(?:in|during) (?P<year>[12]\d{3})|from (?:now on|now|today)"


def _take(pattern: str, text: str) -> tuple[re.Match[str] | None, str]:
    """Find these whole words, and return them with the rest of the text."""
    found = re.search(rf"(?<!\S)(?:{pattern})(?!\S)", text)
    if found is None:
        return None, text
    return found, " ".join(f"{text[: found.start()]} {text[found.end() :]}".split())


def _take_game(text: str) -> tuple[str, str]:
    for game in CATALOG.values():
        name = r"\W*".join(re.findall(r"\w+", game.title.casefold()))
        found, rest = _take(rf"(?:(?:of|in|at|on) )?{name}\.?:?", text)
        if found:
            return game.key, rest
    return "", text


def _days(period: re.Match[str] | None, today: date) -> tuple[str, str]:
    if period is None:
        return "", ""
    if period[0].startswith("from"):
        return today.isoformat(), ""
    if period[0] == "this month":
        _, days = calendar.monthrange(today.year, today.month)
        return today.replace(day=1).isoformat(), today.replace(day=days).isoformat()
    year = period["year"] or today.year
    return f"{year}-01-01", f"{year}-12-31"


def _settle_game(words: str, named: str, chosen: str, measure: Measure) -> str:
    if named and chosen and named != chosen:
        raise Refused(sentence(f"{quoted(words)} names {CATALOG[named].title}, but you chose {CATALOG[chosen].title}"))
    if measure is Measure.SCORE and not (named or chosen):
        readings = [Reading(game.title, game.key) for game in CATALOG.values()]
        raise Unclear("game", words, readings, f"In which game is {quoted(words)}?")
    return named or chosen


def read_own_goal(user_id: int, words: str, game: str, today: date) -> OwnGoalRow:
    """Return a goal that the log judges if all the words are understood, and otherwise one to tick."""
    text = unquoted(unicodedata.normalize("NFKC", words)).casefold()
    text = with_digits(" ".join(text.replace(",", " ").split()).rstrip(".!"))
    named, text = _take_game(text)
    period, text = _take(_PERIOD, text)
    solo, text = _take("solo", text)
    for form, measure, extra in _FORMS:
        if found := re.fullmatch(form, text):
            first_day, last_day = _days(period, today)
            return OwnGoalRow(
                user_id=user_id,
                words=words,
                measure=measure,
                target=int(found[1]) + extra,
                game=_settle_game(words, named, game, measure),
                solo=bool(solo),
                first_day=first_day,
                last_day=last_day,
            )
    return OwnGoalRow(user_id=user_id, words=words, game=game)
