import sys
from importlib import import_module

NAMES = ("engine", "pictures", "waits")

if len(sys.argv) != 2 or sys.argv[1] not in NAMES:
    sys.exit(f"Usage: ./run bench NAME, where NAME is one of: {', '.join(NAMES)}")
summary, met = import_module(f"bench.{sys.argv[1]}").run()
print(f"{'MET' if met else 'MISSED'}: {summary}")
sys.exit(0 if met else 1)
