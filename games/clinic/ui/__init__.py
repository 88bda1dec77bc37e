"""What a player of Clinic reads and chooses from."""
