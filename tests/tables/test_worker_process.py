import subprocess
import sys
from pkgutil import iter_modules

import pytest

from tables import searching

JOBS = {
    "any": "cli.launch, tables.worker_process",
    "drawing": "render.orders",
    "thinking": "tables.computers.thinking",
    "searching": ", ".join(module.name for module in iter_modules(searching.__path__, "tables.searching.")),
}


@pytest.mark.parametrize("modules", JOBS.values(), ids=JOBS)
def test_what_a_worker_imports_leaves_out_the_bots_libraries(modules):
    program = f"import sys, {modules}; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert {"asyncio", "discord", "sqlite3"}.isdisjoint(imported.split())
