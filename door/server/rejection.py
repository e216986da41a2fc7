"""The exception for a connection that the server will not take."""


class Rejected(Exception):
    """`message` is for the caller; `detail`, for the log."""

    def __init__(self, message: str, detail: str = "") -> None:
        super().__init__(detail or message)
        self.message = message
