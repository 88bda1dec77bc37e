"""What a host does, for any game and with no knowledge of Discord."""
