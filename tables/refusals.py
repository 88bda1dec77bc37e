"""The reasons for which the host will not do something."""

from collections.abc import Sequence


class Refused(Exception):
    """The host will not do that. The message says why, in plain text, to whoever asked."""

    def __init__(self, reason: str, channels: Sequence[int] = ()) -> None:
        super().__init__(reason)
        self.channels = channels
        """These are listed after the reason."""


class InLobby(Refused):
    """The refusal points to a table's lobby, so that lobby must be there to be found."""

    def __init__(self, reason: str, table_id: int) -> None:
        super().__init__(reason)
        self.table_id = table_id


class NotStarted(InLobby):
    def __init__(self, table_id: int) -> None:
        super().__init__("This game has not started. Press Start in its lobby.", table_id)


class NoTable(Refused):
    def __init__(self) -> None:
        super().__init__("There is no game here. Use this in a game's thread, or open a table first.")
