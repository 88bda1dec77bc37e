"""What a server's organisers see of its tables, and what they can do to free a stalled one."""
