"""The ways out of a prompt, other than answering it."""


class ToMenu(Exception):
    pass


class Quit(Exception):
    pass


class AskAgain(Exception):
    """What the prompt was about has changed."""


class GetUp(Exception):
    """From a table, back to the page that led to it."""
