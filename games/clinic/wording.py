"""Articles, plurals and capitals for Clinic's own nouns."""

from games.clinic.pieces import OUTPATIENT, TRIAGE, name_of

_WITHOUT_ARTICLE = (name_of(OUTPATIENT), TRIAGE)


def with_article(thing: str) -> str:
    if thing in _WITHOUT_ARTICLE:
        return thing
    return f"an {thing}" if thing[0] in "aeiou" else f"a {thing}"


def plural(thing: str) -> str:
    if thing.endswith("y"):
        return f"{thing.removesuffix('y')}ies"
    return f"{thing}s"


def opening_a_sentence(words: str) -> str:
    """Give the first letter a capital. `str.capitalize` would also lower the names of spaces."""
    return words[:1].upper() + words[1:]
