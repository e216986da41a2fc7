"""Presenting pages as ANSI: only the cells that changed are sent."""

from door.ui.caches import drawing_cache
from door.ui.canvas import Canvas, Look
from door.ui.cells import BLANK_ROW, HEIGHT, WIDTH, Strip, composed, rows_of
from door.ui.colours import BLACK
from door.ui.drawing.boxes import MESSAGE_ROW
from door.ui.glyphs import RIGHT_HALF, Charset, glyphs_of
from door.ui.page import Page
from door.ui.parts.art import Art
from door.ui.parts.part import Part
from door.ui.parts.stage import Banner, Message
from door.ui.presenters.escapes import SentScreen
from door.ui.profile import Profile
from door.ui.prompt import Prompt, Target, offer_of
from door.ui.spans import Span, dim, key, with_money

PROMPT_ROW, LEGEND_ROW = 21, 22
CLEAR = b"\x1b[0m\x1b[2J\x1b[H"

_LEAST_ROOM = 8  # columns to type in


Drawing = list[Strip]


class AnsiPresenter:
    """Callers see much the same things, so each step keeps its results for all of them."""

    def __init__(self, profile: Profile) -> None:
        self._look = Look(BLACK, profile.mono, profile.charset)
        self._sent = SentScreen(profile.charset, profile.mono)
        self._drawings: list[Drawing] = []
        self._untyped = BLANK_ROW  # the prompt's row, before anything is typed
        self._lit: dict[Target, frozenset[str]] = {}
        self._field = 0  # the column where typing starts
        self._art_rows = 0  # of a picture that has the screen to itself

    def show(self, page: Page) -> bytes:
        start = self._clear_for(page.felt)
        parts, last_column = page.parts, None
        if parts and isinstance(art := parts[0], Art):
            if art.fills_screen and (page.prompt is None or page.prompt.any_key):
                return start + self._show_alone(art, page)
            art = Art(art.rows[:MESSAGE_ROW])  # a real question needs its rows back
            parts, last_column = [art, *parts[1:]], art.last_column(self._look.charset)
        start += self._sent.update_last_column(last_column or ())
        self._art_rows = 0
        if page.prompt:  # between two prompts the keys stay as they are, and do not flicker
            offer = offer_of(page.prompt)
            self._lit = offer.lit_in_a_line if page.typed else offer.lit
        look, lit = self._look, self._lit
        drawings = [_drawing(part, look, lit.get(part.target)) for part in parts]
        self._field, prompt = _prompt_drawing(page.prompt, look.charset)
        rows = self._compose([*drawings, prompt])
        self._untyped = rows[PROMPT_ROW]
        column, rows[PROMPT_ROW], _ = _typing(self._untyped, self._field, page.typed, look.charset)
        return start + self._sent.update(enumerate(rows), column, PROMPT_ROW)

    def retype(self, typed: str) -> bytes:
        """The same page with other text at its prompt."""
        if self._art_rows:
            return b""
        column, row, _ = _typing(self._untyped, self._field, typed, self._look.charset)
        return self._sent.update([(PROMPT_ROW, row)], column, PROMPT_ROW)

    def tell(self, line: str) -> bytes:
        """Nothing: news has a place on the page."""
        return b""

    def answered(self) -> bytes:
        return b""

    def leave(self, *, more_to_say: bool = True) -> bytes:
        if self._art_rows and not more_to_say:
            # Below the picture and its caption, unless that would scroll its top row away.
            return b"\x1b[0m\r\n" if self._art_rows < HEIGHT - 1 else b"\x1b[0m"
        return b"\x1b[0m\x1b[%d;1H\x1b[J" % (PROMPT_ROW + 1) if self._drawings else b""

    def _clear_for(self, felt: int) -> bytes:
        """The first page, and one on another felt, start from a clear screen."""
        look = self._look
        if self._drawings and (look.mono or felt == look.felt):
            return b""
        self._look = Look(BLACK if look.mono else felt, look.mono, look.charset)
        self._sent = SentScreen(look.charset, look.mono)
        return CLEAR

    def _show_alone(self, art: Art, page: Page) -> bytes:
        """The picture, with the message or else the prompt wherever there is room."""
        last = page.parts[-1]
        label = page.prompt.label if page.prompt else ""
        caption = last.text[: WIDTH - 2] if isinstance(last, Message) else label
        x, y = art.room_for(caption) or (WIDTH - 1 - len(caption), HEIGHT - 1)
        canvas = Canvas(self._look)
        if caption:
            x = canvas.put_spans(x - 1, y, with_money(f" {caption} "), BLACK) - 1
        for part in page.parts:
            if isinstance(part, Banner):
                part.draw(canvas)
        self._art_rows = len(art.rows)
        edge = self._sent.update_last_column(art.last_column(self._look.charset))
        rows = self._compose([_drawing(art, self._look, None), canvas.strips])
        return edge + self._sent.update(enumerate(rows), x, y)

    def _compose(self, drawings: list[Drawing]) -> list[bytes]:
        self._drawings = drawings  # which hold the marked letters of these rows
        return rows_of(composed(drawings))


@drawing_cache(8192)
def _drawing(part: Part, look: Look, lit: frozenset[str] | None) -> Drawing:
    canvas = Canvas(look, lit or frozenset())
    part.draw(canvas)
    return canvas.strips


@drawing_cache(1024)
def _prompt_drawing(prompt: Prompt | None, charset: Charset) -> tuple[int, Drawing]:
    """The column where typing starts, and the label and legend."""
    if prompt is None:
        return 0, []
    canvas = Canvas(Look(BLACK, mono=False, charset=charset))
    legend: list[Span] = []
    for name, does in offer_of(prompt).legend:
        legend += (key(name), dim(f" {does}  "))
    canvas.put_spans(1, LEGEND_ROW, legend)
    field = canvas.put_spans(1, PROMPT_ROW, (*with_money(prompt.label), " "))
    return min(field, WIDTH - _LEAST_ROOM), canvas.strips


@drawing_cache(1024)
def _typing(row: bytes, x: int, typed: str, charset: Charset) -> tuple[int, bytes, Drawing]:
    """Where the cursor rests, and the row with as much of the line's end as there is room for.

    The drawing is kept with the row, as it holds the row's marked letters.
    """
    glyphs = glyphs_of(typed, charset)[-(WIDTH - 1 - x) :]
    visible = glyphs[1:] if glyphs[:1] == (RIGHT_HALF,) else glyphs
    canvas = Canvas(Look(BLACK, mono=False, charset=charset))
    column = canvas.put(x, 0, "".join(visible))
    return column, bytes(composed([canvas.strips], under=row)), canvas.strips
