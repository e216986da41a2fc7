"""Help's page about the lobby."""

from door.call import help
from door.call.call import Call
from door.call.help import Either, Topic

_TOPIC = Topic(
    "Lobby",
    (6, 6, 5, 5),
    "Play another caller",
    (
        "Challenge one player, or anyone, to a game for two. They need not be on: the round waits "
        "for each move, for up to seven days.",
        Either(
            '{C} makes a challenge, and the number beside a table sits you down at it. {"} chats. '
            "At such a table, a move ends with {Enter}.",
            "{Challenge} makes a challenge, and a tap on a table sits you down at it. Your stake "
            "is held at once, and theirs when they accept.",
        ),
    ),
    (
        Either(
            "{O} opens a table for two to six, with a code and a link that need no account.",
            "{Host} opens a table for two to six, with a code and a link that need no account.",
        ),
        Either(
            "{B} blocks a caller, who then cannot challenge you, invite you, or sit at your table.",
            "{Block} keeps a caller from challenging you, inviting you, or sitting at your table.",
        ),
    ),
)


@help.topic.handler
def about(call: Call) -> Topic | None:
    return _TOPIC if "lobby" in call.places else None
