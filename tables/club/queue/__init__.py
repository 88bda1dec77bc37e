"""A server's queue: people say what they would play, and are matched, confirm and get a table."""
