"""The practice table: the real bot behind a simulated Discord page."""
