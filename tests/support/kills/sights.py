"""Reading a plain-text transcript for all that its caller was told had happened."""

import re

from engine.games import GAMES

_GAMES = {game.title: key for key, game in GAMES.items()}
_TITLE = "|".join(_GAMES)
_MISSED = re.compile(rf"Your last round of ({_TITLE}):")
_SIGHTS = re.compile(
    rf"^(?P<place>{_TITLE})(?: match)?\.\r$"
    rf"|^(?P<key>\d), (?P<listed>{_TITLE}) "
    r"|^Your choice: (?P<chosen>\d)"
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
    place, lobby = None, {}
    for seen in _SIGHTS.finditer(transcript):
        match seen.lastgroup:
            case "place":
                place = _GAMES[seen["place"]]
            case "listed":
                lobby[seen["key"]] = _GAMES[seen["listed"]]
            case "chosen":  # a round that ends as the caller sits down is told before its title
                place = lobby.get(seen["chosen"], place)
            case "amount":
                # A missed result names its own game, and can be told at another game's table.
                missed = _MISSED.match(transcript, transcript.rfind("\n", 0, seen.start()) + 1)
                game = _GAMES[missed[1]] if missed else place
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
