"""Rush M.D.'s rules, with one file for each step of the rulebook."""
