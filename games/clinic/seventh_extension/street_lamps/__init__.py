"""Street Lamps: parking in the dark costs popularity."""
