"""Portraits, twelve pixels by ten."""

from door.ui import colours
from door.ui.canvas import Canvas, drawn_once
from door.ui.colours import BLACK

_PALETTE = {
    ".": BLACK,
    "g": colours.GREEN,
    "G": colours.LIME,
    "b": colours.BROWN,
    "Y": colours.YELLOW,
    "r": colours.RED,
    "w": colours.GREY,
    "W": colours.WHITE,
    "u": colours.BLUE,
}
_PICTURES = {
    "frog": (
        *(".gggg..gggg.", "gWWWWggWWWWg", "gW..WggW..Wg", "gW..WggW..Wg", "gggggggggggg"),
        *("gggggggggggg", "g.gggggggg.g", "gg........gg", ".gggrrrrggg.", "..gggggggg.."),
    ),
    "cat": (
        *("bb........bb", "brb......brb", "bbbbbbbbbbbb", "bbbbbbbbbbbb", "bbG.bbbb.Gbb"),
        *("bbG.bbbb.Gbb", "bbbbwrrwbbbb", "wwbwwwwwwbww", ".bbww..wwbb.", "..bbwwwwbb.."),
    ),
    "owl": (
        *("............", "bb........bb", "bbbbbbbbbbbb", "bWWWWbbWWWWb", "bW..WbbW..Wb"),
        *("bW..WbbW..Wb", "bWWWWYYWWWWb", "bbbbbYYbbbbb", "bbbbbbbbbbbb", ".bwbwbbwbwb."),
    ),
    "caller": (
        *("...uuuuuu...", "...uuuuuu...", "...rrrrrr...", "uuuuuuuuuuuu", "..WWWWWWWW.."),
        *("..W.WWWW.W..", "..WWWWWWWW..", "..WW.WW.WW..", "..WWW..WWW..", "..WWWWWWWW.."),
    ),
}
_IN_ASCII = {
    "frog": ("  (o)  (o)", " /        \\", "| \\______/ |", " \\________/"),
    "cat": (" /\\      /\\", "|  ^----^  |", "=  o    o  =", " \\___ww___/"),
    "owl": (" \\________/", " | (O)(O) |", " |   \\/   |", "  \\__><__/"),
    "caller": ("    ____", " __|____|__", "   (o  o)", "   /\\__/\\"),
}


@drawn_once
def draw_face(canvas: Canvas, x: int, y: int, face: str) -> None:
    if canvas.look.is_bare:
        for line, text in enumerate(_IN_ASCII[face]):
            canvas.put(x, y + 1 + line, text, on=BLACK)
    else:
        canvas.pixels(x, y, [[_PALETTE[pixel] for pixel in row] for row in _PICTURES[face]], BLACK)
