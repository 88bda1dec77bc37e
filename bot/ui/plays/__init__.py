"""The cards of the play log."""
