"""The `wardrounds` command and its settings."""
