"""Finding a rule by a typed name."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from engine import Topic
from engine.notation import words_of

_NEAR_SPELLING = 0.75


def find_topics(topics: Sequence[Topic], typed: str) -> list[Topic]:
    """Return the topics that match in the best way that any does, or all of them if nothing was typed."""
    if not _normalize(typed):
        return list(topics)
    for matches in _matches_best_first(topics, typed):
        if matches:
            return matches
    return []


def _matches_best_first(topics: Sequence[Topic], typed: str) -> Iterator[list[Topic]]:
    query = _normalize(typed)
    yield [topic for topic in topics if _normalize(topic.title) == query]
    if len(query) > 1:
        yield [topic for topic in topics if _initials(topic.title) == query]
    yield [topic for topic in topics if _normalize(topic.title).startswith(query)]
    yield [topic for topic in topics if query in _normalize(topic.title) or query in _normalize(topic.kind)]
    titles = [_normalize(topic.title) for topic in topics]
    yield [topics[titles.index(title)] for title in get_close_matches(query, titles, cutoff=_NEAR_SPELLING)]
    words = words_of(typed)
    yield [topic for topic in topics if all(word in topic.text.casefold() for word in words)]


def _normalize(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _initials(title: str) -> str:
    return "".join(_normalize(word)[:1] for word in title.split())
