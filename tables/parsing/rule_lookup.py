"""Finding a rule by a typed name."""

from collections.abc import Sequence
from difflib import get_close_matches

from engine import Topic
from engine.notation import words_of


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def find_topics(topics: Sequence[Topic], typed: str) -> list[Topic]:
    """The best kind of match that there is: by name, initials, start, part or kind, near spelling, or text."""
    if not (key := _key(typed)):
        return list(topics)
    names = [_key(topic.title) for topic in topics]
    near, words = get_close_matches(key, names, cutoff=0.75), words_of(typed)
    return (
        [topic for topic, name in zip(topics, names, strict=True) if name == key]
        or [topic for topic in topics if key == "".join(_key(word)[:1] for word in topic.title.split()) and key[1:]]
        or [topic for topic, name in zip(topics, names, strict=True) if name.startswith(key)]
        or [topic for topic, name in zip(topics, names, strict=True) if key in name or key in _key(topic.kind)]
        or [topics[names.index(name)] for name in near]
        or [topic for topic in topics if all(word in topic.text.casefold() for word in words)]
    )
