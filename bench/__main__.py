import sys
from importlib import import_module

NAMES = ("engine", "pictures", "waits", "sweep", "strength", "balance", "faults", "load")

name, *more = sys.argv[1:] or [""]
if name not in NAMES or len(more) > (name == "sweep"):
    sys.exit(
        f"Usage: ./run bench NAME, where NAME is one of: {', '.join(NAMES)}. Or: ./run bench sweep GAME|FAILURE.json"
    )
summary, met = import_module(f"bench.{name}").run(*more)
print(f"{'MET' if met else 'MISSED'}: {summary}")
sys.exit(0 if met else 1)
