"""What the `wardrounds` script calls. Each worker process imports that script again, so this imports nothing large."""

from pkgutil import resolve_name


def main() -> None:
    resolve_name("cli.main:main")()
