"""The ways out of a prompt, other than answering it."""


class ToMenu(Exception):
    pass


class GoTo(Exception):
    """Another address, as when a browser goes back."""

    def __init__(self, address: str) -> None:
        self.address = address


class Quit(Exception):
    pass


class AskAgain(Exception):
    """What the prompt was about has changed."""


class Remark(Exception):
    """A line that is no move, at a table with other people."""


class GetUp(Exception):
    """From a table, back to the page that led to it, or else on to another round."""

    def __init__(self, to_round: int | None = None) -> None:
        self.to_round = to_round
