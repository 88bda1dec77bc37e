"""The expansions' drawings. Each file is named for its expansion's option, and defines `DRAWING`."""
