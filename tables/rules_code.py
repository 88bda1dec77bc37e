"""A digest of the code that plays the games. While it stays the same, a logged move is sure to replay as it went."""

import sys
from hashlib import sha256
from pathlib import Path

import engine
import games


def digest_of(*packages: Path) -> str:
    digest = sha256(sys.version.encode())
    for package in packages:
        for source in sorted(package.rglob("*.py")):
            digest.update(source.read_bytes())
    return digest.hexdigest()[:16]


# This is read at the start, since an upgrade may replace the files under a running bot.
RULES_CODE = digest_of(Path(engine.__file__).parent, Path(games.__file__).parent)
