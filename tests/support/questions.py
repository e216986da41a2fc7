"""Finding the keys that make a move, by trying them on a game's own questions."""

from door.base.config import Config
from door.tables.games import screen_for
from door.tables.question import Purse, Question
from door.tables.seats import YOU, Sitter, seated
from door.ui.input.keys import BACKSPACE, ENTER
from engine.moves import IllegalMove

_BYTES = {ENTER: "\r", BACKSPACE: "\b"}
_DEEPEST = 3


def screen_of(played, seat=0):
    return screen_for(played.game.key)(seated(YOU, seat, Sitter("Zed")), Config())


def question_in(played, bankroll=1000, last_bets=(), worse_seat_above=None):
    seat, game = played.turn or 0, played.game
    purse = Purse(bankroll, game.terms.limits, game.may_be_free, last_bets, worse_seat_above)
    return screen_of(played, seat).question(played.view(seat), purse)


def pressed_keys(prompt):
    """For each choice that one key makes: its bytes, and what its question reads."""
    pressed = (choice for choice in prompt.choices if choice.how == "press")
    return [(_BYTES.get(choice.key, choice.key), choice.answer) for choice in pressed]


def ways_to_move(played, *, in_company=False):
    """The shortest keys found for each move that the screen can make."""
    lines = [move.partition(" ")[2] for move in played.legal_moves() if " " in move]
    found, questions = {}, [("", question_in(played))]
    for _ in range(_DEEPEST):
        answers = [
            each for keys, asked in questions for each in _answers(keys, asked, lines, in_company)
        ]
        questions = [(keys, answer) for keys, answer in answers if isinstance(answer, Question)]
        for keys, answer in answers:
            if isinstance(answer, str):
                found.setdefault(answer, keys)
    return found


def _answers(before, question, lines, in_company):
    prompt = question.prompt
    tries = pressed_keys(prompt)
    if prompt.entry:
        pressed = {key for key, _ in tries} | set(prompt.explained)
        typed = [*lines, *(choice.key for choice in prompt.choices if choice.how == "word")]
        tries += [(f"{line}\r", line) for line in typed if line[0] not in pressed]
    for keys, text in tries:
        end = "\r" if in_company and keys[-1] not in "\r\b" else ""
        try:
            yield before + keys + end, question.read(text)
        except IllegalMove:
            continue
