"""Help's page about the puzzles."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_TOPIC = Topic(
    "Puzzle",
    (2, 3, 4, 4, 4),
    "Keep the fours, or go for a straight",
    (
        "Each puzzle is one position from a game: find its best move. There are five a day, with "
        "one try at each, and then you see what every move was worth.",
        Either(
            "Press a puzzle's number, and make your move as you would at the table.",
            "Tap a puzzle, and make your move as you would at the table.",
        ),
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    return _TOPIC if "puzzles" in call.places else None
