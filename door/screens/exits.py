"""The ways out of a prompt, other than answering it."""


class ToMenu(Exception):
    pass


class Quit(Exception):
    pass


class AskAgain(Exception):
    """What the prompt was about has changed."""


class CallOver(Exception):
    """The hall is ending the call. The message tells the caller why."""
