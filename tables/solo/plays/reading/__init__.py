"""Readers of the files that people keep their plays in. They run in a worker."""
