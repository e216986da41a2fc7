"""Reading a plain-text transcript for all that its caller was told had happened."""

import re

from engine.games import GAMES

_GAMES = {game.title: key for key, game in GAMES.items()}
_TITLE = "|".join(_GAMES)
_SIGHTS = re.compile(
    rf"^(?P<place>{_TITLE})(?: match)?\.\r$"
    rf"|^Your last round of (?P<missed>{_TITLE}):"
    r"|You (?P<verb>win|lose) \$(?P<amount>[\d,]+)\."
    rf"|^(?:[XYZ], )?(?P<title>{_TITLE}) with .* ended: (?:\w+ of \d, )?"
    r"(?P<sign>[-+])\$(?P<ended>[\d,]+)\."
    r"|You (?P<cup>win|lose), (?P<own>\d+) to (?P<other>\d+)\."
    r"|You (?P<ladder>beat|lose to) (?:Puddle|Marmalade|Old Hoot), \d"
    r"|^Final score: (?P<score>\d+)\."
    r"|^Bankroll \$(?P<bankroll>[\d,]+)\."
    r"|^The stake is \$(?P<stake>[\d,]+)\."
    r"|and a prize of \$(?P<prize>[\d,]+)\."
    r"|has earned you \$(?P<way_back>[\d,]+) "
    r"|(?P<apology>Sorry, .*|The hall could not save.*)",
    re.MULTILINE,
)


def sights(transcript):
    """Each is a tuple: what kind of thing it was, and then its figures."""
    place = missed = None
    missed_ends = 0  # that line can come late, at another game's table
    for seen in _SIGHTS.finditer(transcript):
        match seen.lastgroup:
            case "place":
                place = _GAMES[seen["place"]]
            case "missed":
                missed, missed_ends = _GAMES[seen["missed"]], transcript.find("\r", seen.end())
            case "amount":
                game = missed if seen.start() < missed_ends or missed_ends < 0 else place
                yield "result", game, _number(seen["amount"], seen["verb"] == "lose")
            case "ended":
                yield "result", _GAMES[seen["title"]], _number(seen["ended"], seen["sign"] == "-")
            case "other":
                yield "cup pair", seen["cup"] == "win", int(seen["own"]), int(seen["other"])
            case "ladder":
                yield "ladder", "won" if seen["ladder"] == "beat" else "lost"
            case "apology":
                yield ("apology",)
            case kind:
                yield kind.replace("_", "-"), _number(seen[kind])


def _number(figures, negative=False):
    return int(figures.replace(",", "")) * (-1 if negative else 1)
