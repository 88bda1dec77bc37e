"""Scores as people write them: a number, a decimal or a sum."""

import re
import unicodedata
from math import prod

HIGHEST_SCORE = 9999
_LONGEST = 200
_NO_SCORE = ("", "-", "?", "n/a", "na", "#n/a", "null", "none", "nan")
# Exactly three digits after the mark could as well be thousands.
_NUMBER = r"\d+(?:[.,](?:\d{1,2}|\d{4,}))?"
_TERM = rf"{_NUMBER}(?:\*{_NUMBER})*"
_WITH_EXPONENT = r"[-+]?\d(?:[.,]\d+)?e[-+]?\d\d?"


def read_score(text: str) -> int | float | None:
    """Return the score, or None if the text says that there is none. Raises `ValueError`."""
    if len(text) > _LONGEST:
        raise ValueError(text)
    text = unicodedata.normalize("NFKC", text).casefold().strip()
    text = re.sub("[‐‑‒–—−]", "-", text)
    if text in _NO_SCORE:
        return None
    text = re.sub(r"\s*(?:points?|pts?|vps?)\.?$", "", text).lstrip("'= ")
    text = re.sub(r"\s*([-+*])\s*", r"\1", re.sub("[x×]", "*", text)).replace("+-", "-")
    if re.fullmatch(_WITH_EXPONENT, text):
        terms = [text]
    elif re.fullmatch(rf"[-+]?{_TERM}(?:[-+]{_TERM})*", text):
        terms = re.findall(rf"[-+]?{_TERM}", text)
    else:
        raise ValueError(text)
    score = round(sum((prod(map(float, term.replace(",", ".").split("*"))) for term in terms), 0.0), 2)
    if abs(score) > HIGHEST_SCORE:
        raise ValueError(text)
    return int(score) if score.is_integer() else score
