"""Help: a short page about the table or room that the caller is in, and then the fine print."""

from collections.abc import Sequence

from msgspec.structs import replace

from door.base.text import dollars
from door.call import help
from door.call.call import Call
from door.call.entries import declared, in_order
from door.call.help import Either, Topic, Wording, worded
from door.call.reading import FIRST_ROW, LINE_WIDTH, MARGIN, ROWS, packed, read_pages
from door.tables.games import screen_for
from door.tables.guide import guide_for
from door.ui.cells import WIDTH
from door.ui.colours import BLACK
from door.ui.drawing.dice import SHAPES
from door.ui.parts.dice import Hand, spoken
from door.ui.parts.part import Part
from door.ui.parts.text import Prose, Text, wrapped
from door.ui.spans import with_money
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
    "{/join} and a table's code goes to that table. {/block} and a name keeps that caller from "
    "reaching you, until you {/unblock} them.",
)
_AT_ANY_TABLE = (
    Either(
        "At any table, {?} gives a hint, which {G} plays, or at a bet the true odds. Between "
        "rounds, {V} reviews the last one, {O} changes your opponent, and {Enter} repeats your "
        "last bet. Against another caller there are no hints, and a move ends with {Enter}.",
        "At any table, {Hint} gives a good move and its reason, and at a bet {Odds} gives your "
        "chances. Between rounds, {Review} goes over the last one, and {Opponent} changes whom you "
        "play. A phone keeps those behind the three dots. Against another caller there are no "
        "hints.",
    ),
)
_IF_GARBLED = (
    "If the screen is garbled, type one of these, even blind: {/cp437}, {/utf8} or {/ascii} for "
    "the characters; {/mono} or {/colour}; {/plain} for lines of text, or {/ansi} for pictures; "
    "{/auto} to start over. {/notes} plays tunes on a VT, and {/chat} mutes table chat."
)


def _about_the_hall(call: Call) -> Topic:
    money = call.hall.config.money
    summary = (
        f"Dice games, for play money. You start with {dollars(money.start)}, and if you are ever "
        f"worth less than {dollars(money.top_up)}, your first call of a day brings you up to that.",
        Either(
            "Press a game's key to sit down. Each game teaches itself as you play, {F5} explains "
            "any table or room, and {F3} brings you back at any time.",
            "Tap a game to sit down. Each game teaches itself as you play. At the top, {Help} is "
            "the question mark, and explains any table or room; {Menu} is the house, and brings "
            "you back at any time.",
        ),
    )
    rooms = in_order([line for kind in declared() for line in kind.help(call.hall.config)])
    fine_print: tuple[Wording, ...] = (
        "Every move is saved before you see its dice. Leave a round, or lose the line, and it "
        "waits just as it stood. Only the Daily, the cup and a move against another caller have a "
        "deadline, and you are told it as you leave.",
        *_AT_ANY_TABLE,
        *map(Either, rooms),
    )
    return Topic("Hall", (1, 2, 3, 4, 5), "Welcome to the tables", summary, fine_print)


def _topic(call: Call) -> Topic:
    room = next(filter(None, help.topic(call)), None)
    if game := call.places.top.game:
        topic = guide_for(screen_for(game)).topic(GAMES[game].title)
        around = room.fine_print if room else ()
        return replace(topic, fine_print=(*topic.fine_print, *_AT_ANY_TABLE, *around))
    return room or _about_the_hall(call)


async def show_instructions(call: Call) -> None:
    topic = _topic(call)
    pages = [first_page(topic, worded(call, *topic.summary))]
    pages += typeset(worded(call, *topic.fine_print))
    if call.console.is_terminal:
        pages += typeset((*_CONTROLS, _IF_GARBLED))
    with call.addresses.at("#help"):
        await read_pages(call, f"{topic.title} rules", pages)


def first_page(topic: Topic, summary: tuple[str, ...]) -> list[Part]:
    die, caption = SHAPES["big"], topic.caption
    x, below = (WIDTH + 2 - len(topic.dice) * die.pitch) // 2, FIRST_ROW + die.rows
    return [
        Hand((x, FIRST_ROW), topic.dice),
        Text(
            (0, below),
            (" ", *with_money(caption), " "),
            f"{spoken(topic.dice)}. {caption}.",
            BLACK,
            WIDTH,
        ),
        Prose((MARGIN, below + 2), LINE_WIDTH, summary),
    ]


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
