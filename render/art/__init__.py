"""The pieces that the games share, and the scenery that they stand in."""
