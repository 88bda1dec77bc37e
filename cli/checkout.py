"""What a bare `./run` does. Only here does a missing token lead to practice: the installed command never guesses."""

from cli.main import exiting_on_errors, main
from cli.settings import read_settings


def run() -> None:
    with exiting_on_errors():
        token = read_settings().token
    main([] if token else ["practice"])
