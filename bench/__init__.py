"""Full sweeps and speed. Each benchmark prints its figures, then a summary, and exits 1 if it misses a target."""
