"""The first release's code, which benchmarks compare today's with."""

import shutil
import subprocess
import sys
from pathlib import Path

RELEASE = "a98e033"
_ROOT = Path(__file__).parents[1]


def unpack_release(folder: Path) -> Path:
    """Take the release's code from git, and give it these benchmarks in place of its own."""
    archive, release = folder / "release.tar", folder / "release"
    if subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=_ROOT, check=False).returncode:
        sys.exit(f"This benchmark needs a clone whose history has the release, {RELEASE}.")
    shutil.unpack_archive(archive, release)
    shutil.rmtree(release / "bench")
    shutil.copytree(_ROOT / "bench", release / "bench")
    return release
