"""Rush M.D., played by post: a turn is one minute of its clock."""
