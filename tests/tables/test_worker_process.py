import subprocess
import sys

import pytest


@pytest.mark.parametrize("modules", ["cli.launch", "tables.worker_process, render.orders"])
def test_what_the_drawing_worker_imports_leaves_out_the_bots_libraries(modules):
    program = f"import sys, {modules}; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True).stdout
    assert {"asyncio", "discord", "sqlite3"}.isdisjoint(imported.split())
