"""What is kept for solo players: goals, the play log and challenges."""
