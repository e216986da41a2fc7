"""The keys at the hall's menu, as a caller knows them."""

MENU_KEYS = {
    "liar": "1",
    "poker": "2",
    "high": "3",
    "dice21": "4",
    "craps": "5",
    "barbudi": "6",
    "fourfivesix": "7",
    "big6": "8",
    "chuck": "9",
    "underover": "0",
    "yahtsee": "y",
    "dudo": "u",
    "farkle": "k",
    "daily": "d",
    "puzzles": "p",
    "ladder": "m",
    "cup": "c",
    "host": "n",
    "join": "j",
    "lobby": "l",
    "watching": "t",
    "wall": "w",
    "scores": "s",
    "record": "r",
    "options": "o",
    "help": "h",
}

# All that it takes to leave the hall: from the menu, and from any prompt.
QUIT_AT_MENU = "qy"
QUIT = "/quit\r"
