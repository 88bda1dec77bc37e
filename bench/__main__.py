"""`./run bench NAME`, which runs one benchmark."""

import sys
from importlib import import_module

from bench.verdict import Verdict

NAMES = (
    "engine",
    "pictures",
    "waits",
    "sweep",
    "wording",
    "strength",
    "balance",
    "faults",
    "installs",
    "load",
    "neighbours",
    "panels",
    "reading",
    "review",
    "challenges",
    "club",
    "storage",
)
USAGE = (
    f"Usage: ./run bench NAME, where NAME is one of: {', '.join(NAMES)}. "
    "Or: ./run bench sweep GAME|FAILURE.json. Or: ./run bench neighbours plays. "
    "Or: ./run bench load --help. Or: ./run bench faults KILLS|sabotage. "
    "Or: ./run bench reading|pictures|challenges GAME"
)


def main(words: list[str]) -> None:
    if not words or words[0] not in NAMES:
        sys.exit(USAGE)
    name, *arguments = words
    most_arguments = 1 if name in ("sweep", "neighbours", "reading", "pictures", "challenges", "faults") else 0
    if len(arguments) > most_arguments and name != "load":
        sys.exit(USAGE)
    # Only the chosen one is loaded, because some need Linux or an optional extra.
    verdict: Verdict = import_module(f"bench.{name}").run(*arguments)
    if not verdict.met:
        print(f"MISSED: {verdict.summary}")
        sys.exit(1)
    print(f"MET: {verdict.summary}")


if __name__ == "__main__":
    main(sys.argv[1:])
