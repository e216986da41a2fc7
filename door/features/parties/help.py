"""Help's page about tables of friends."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_PLACES = ("new table", "table code", "inviting")
_TOPIC = Topic(
    "Table",
    (1, 2, 3, 4, 5, 6),
    "A table of friends",
    (
        "Open a table for two to six, and send your friends its link or its code. They see the "
        "game and the stake, and one press sits them down. For $0, nobody needs an account.",
        Either(
            "{/join} and the code works at any prompt, here or from any board that has this hall. "
            "The round begins when the table is full, or when its host starts it.",
            "They can scan its QR code, or type the code under {Join}. The round begins when the "
            "table is full, or when its host starts it.",
        ),
    ),
    (
        "A private table is only for those who have its code or an invitation. A public one shows "
        "in the main hall and the lobby, where anyone may take a seat.",
        "At a live table of three or more, a missed turn is played for you, and the third in a row "
        "gives up your seat. At leisure, each move may wait for seven days.",
        "Each seat puts the stake in the pot as it sits down, and has it back on standing up "
        "before the round begins. A table with a guest or a character is for $0.",
        "The host can fill seats with the house's characters, and remove someone. Anyone who has "
        "sat down can invite those that they have played with, whether they are on or not.",
        "After a round, one press plays again with the same people, and the same code still works.",
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    """At a table between callers, its fine print follows the game's."""
    is_at_one = "table" in call.places and call.addresses.here.startswith("rounds/")
    return _TOPIC if is_at_one or any(place in call.places for place in _PLACES) else None
