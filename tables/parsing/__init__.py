"""Reading what people type and the files that they save."""
