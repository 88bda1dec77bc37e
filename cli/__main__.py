"""`python -m cli`, which is the same as `wardrounds`."""

from cli.main import main

main()
