"""What a player of Rush M.D. reads and chooses from."""
