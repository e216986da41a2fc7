"""Help's page about the wall."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_TOPIC = Topic(
    "Wall",
    (1, 1),
    "A line from anyone, for everyone",
    (
        "Callers leave one-liners here, and everyone who comes after can read them. Guests may "
        "only read.",
        Either(
            '{"} writes a line, and {Enter} puts it up.',
            "{Write a line} adds one of your own.",
        ),
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    return _TOPIC if "wall" in call.places else None
