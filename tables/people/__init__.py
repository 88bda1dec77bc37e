"""What belongs to a person: preferences, stats and privacy."""
