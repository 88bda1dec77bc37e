"""A person's own tables, reminders and data."""
