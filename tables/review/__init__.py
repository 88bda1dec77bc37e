"""A finished game's review: how one player stood, and the decisions that cost them most."""
