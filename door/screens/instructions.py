"""The instructions: a game's rules at its table, and the hall's own anywhere."""

from collections.abc import Sequence

from door.base.text import dollars
from door.call.call import Call
from door.call.entries import declared, in_order
from door.call.reading import FIRST_ROW, LINE_WIDTH, MARGIN, ROWS, packed, read_pages
from door.tables.games import screen_for
from door.ui.drawing.dice import SHAPES
from door.ui.parts.dice import Hand
from door.ui.parts.part import Part
from door.ui.parts.text import Prose, wrapped
from engine.games import GAMES

_TAILPIECE = (1, 2, 3, 4, 5, 6)  # dice under a short page
_CONTROLS = (
    "These work at every prompt. If a key does not get through, type its command and {Enter}; "
    "the first letters are enough.",
    "  {F1}   {/sound}   sound on or off     {Up}      {/faster}   shorter delay\n"
    "  {F2}   {/demo}    demo on or off      {Down}    {/slower}   longer delay\n"
    "  {F3}   {/menu}    back to the menu    {Left}    {/lower}    lower pitch\n"
    "  {F5}   {/help}    instructions        {Right}   {/higher}   higher pitch\n"
    "  {F7}   {/quit}    leave the hall      {Ctrl-L}  {/redraw}   draw it again\n"
    "  {F10}  {/border}  border colour               {/options}  all settings",
)
_TAPS = (
    "Whatever a key does here, a tap or a click does too.",
    "Tap chips to add up a stake, and then Bet, or the spot on the felt that it goes on.",
    "Tap the dice that you want to hold, and Roll throws the others; All and then Roll throws "
    "every one. Tap an open box on the card to score it.",
)
_IF_GARBLED = (
    "If the screen is garbled, type one of these, even blind: {/cp437}, {/utf8} or {/ascii} for "
    "the characters; {/mono} or {/colour}; {/plain} for lines of text, or {/ansi} for pictures; "
    "{/auto} to start over. {/notes} plays tunes on a VT, and {/chat} mutes table chat."
)


def _about_the_hall(call: Call) -> tuple[str, ...]:
    money = call.hall.config.money
    return (
        f"The money is play money. You start with {dollars(money.start)}, and if you are ever "
        f"worth less than {dollars(money.top_up)}, your first call of a day brings you up to that.",
        "Every move is saved before you see its dice. Leave a round, or lose the line, and it "
        "waits just as it stood; the menu marks it with a star. Only the Daily, the cup and a move "
        "against another caller have a deadline, and you are told it as you leave.",
        "At a table, {?} gives the best move or the true odds, and {V} reviews the last round. "
        "{O} changes your opponent. {Enter} repeats your last bet. Each table has its own rules "
        "on {F5}.",
        *in_order([line for kind in declared() for line in kind.help(call.hall.config)]),
    )


async def show_instructions(call: Call) -> None:
    if game := call.places.top.game:
        title, text = GAMES[game].title, screen_for(game).rules
    else:
        title, text = "Hall", _about_the_hall(call)
    if call.console.is_terminal:
        pages = typeset(text) + typeset((*_CONTROLS, _IF_GARBLED))
    else:
        pages = typeset(text) + typeset(_TAPS) + typeset(_CONTROLS)
    await read_pages(call, f"{title} rules", pages)


def typeset(paragraphs: Sequence[str]) -> list[list[Part]]:
    """As few pages as will do, evenly filled."""
    # Each is counted with the gap under it, which the last on a page does not need.
    heights = {paragraph: len(wrapped(paragraph, LINE_WIDTH)) + 1 for paragraph in paragraphs}
    layouts = (packed(paragraphs, heights.__getitem__, rows + 1) for rows in range(1, ROWS + 1))
    return [_page(page) for page in min(layouts, key=len)]


def _page(paragraphs: list[str]) -> list[Part]:
    prose, die = Prose((MARGIN, FIRST_ROW), LINE_WIDTH, tuple(paragraphs)), SHAPES["small"]
    if len(prose.lines()) + die.rows > ROWS:
        return [prose]
    x = MARGIN + (LINE_WIDTH + 2 - len(_TAILPIECE) * die.pitch) // 2
    return [prose, Hand((x, FIRST_ROW + ROWS + 1 - die.rows), _TAILPIECE, "small", ornament=True)]
