"""What a player of Dice Hospital reads and chooses from."""
