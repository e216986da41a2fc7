"""The sixteen colours of a PC, in ANSI's order."""

BLACK, RED, GREEN, BROWN, BLUE, PURPLE, TEAL, GREY = range(8)
BRIGHT = 8  # text only: a bright background blinks on a BBS terminal
SLATE, PINK, LIME, YELLOW, SKY, ORCHID, CYAN, WHITE = range(8, 16)
FELT = -1  # stands for the page's own background
