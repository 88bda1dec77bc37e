"""What a bare `./run` does. Only here does a missing token lead to practice: the installed command never guesses."""

from cli.main import main, stopping_on_faults
from cli.settings import read_settings

# Worker processes import this file again.
if __name__ == "__main__":
    with stopping_on_faults():
        token = read_settings().token
    main([] if token else ["practice"])
