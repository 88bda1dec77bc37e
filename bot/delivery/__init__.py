"""Getting what tables owe to Discord."""
