"""A walk through every screen of the hall. The look tests and the screenshots both take it."""

import asyncio
from types import SimpleNamespace

from door.core.rounds import chat, moves, sitting
from door.features.daily.store import daily
from door.features.invitations.service import invite
from door.features.watching.service.listing import FRESH_SECONDS
from door.ui.input.keyboard import PAUSE_BEFORE_ENTER
from engine.daily import daily_dice
from engine.levels import LEVELS
from engine.record import new_record
from engine.round import Round
from engine.scorecard import entries
from tests.support import parties as friends
from tests.support.caller import F2, F3, F5
from tests.support.live import ask_for_clock, reached
from tests.support.menu import MENU_KEYS, QUIT_AT_MENU
from tests.support.skill.cup import Cup, worst_move
from tests.support.skill.daily import play_daily

# The key at the menu, the dice, and then each stop: what is typed, the prompt, and its name.
GAMES = [
    (
        MENU_KEYS["liar"],
        "61 33452 22561 36",
        [
            ("", "Your bet", "liar-empty"),
            ("25\r", "Will these dice do", "liar-deal"),
            ("y", "Your claim", None),
            ("+", "Your claim", "liar"),
            ("?", "Your claim", "liar-hint"),
            ("l", "Your bet", "liar-over"),
            ("v", "Press Enter", "liar-review"),
            (" ", "Press Enter", "liar-opinions"),
            ("\r", "Your bet", None),
        ],
    ),
    (
        MENU_KEYS["poker"],
        "16 55555 44162 411",
        [
            ("25\r34", r"Roll which.* 34", "poker"),
            ("?", r"Roll which.*\)\s*$", "poker-hint"),
            ("345\r", "2 re-rolls left", None),
            ("0", "Your bet", "poker-over"),
        ],
    ),
    (MENU_KEYS["high"], "61 66513", [("10\r", "Roll which", "high"), ("0", "Your bet", None)]),
    (
        MENU_KEYS["dice21"],
        "16 6662 556 1",
        [("10\r", "You have 16", None), ("r", "You have 17", "dice21")],
    ),
    (
        MENU_KEYS["craps"],
        "44 36 44 61",
        [
            ("", "Your bet", "craps-empty"),
            ("25 1\r10 3 6\r\r", "Another bet", None),
            ("5 8\r15 4\r\r", "Another bet", "craps"),
            ("?", "Another bet", "craps-odds"),
            ("\r", "Your bet", "craps-over"),
        ],
    ),
    (MENU_KEYS["barbudi"], "61 25 14 55", [("50\r", "Your bet", "barbudi")]),
    (MENU_KEYS["fourfivesix"], "61 224 135 663", [("50\r", "Your bet", "fourfivesix")]),
    (
        MENU_KEYS["big6"],
        "2254",
        [("5 2\r20 6\r", "Another bet", "big6-bets"), ("\r", "Your bet", "big6")],
    ),
    (MENU_KEYS["chuck"], "434", [("", "Your bet", "chuck-empty"), ("25 4\r", "Your bet", "chuck")]),
    (MENU_KEYS["underover"], "23", [("500 u\r", "Your bet", "underover")]),
    (
        MENU_KEYS["dudo"],
        "16 15523 24453 1552 24453 155 24453 15 24453 5 24456",
        [
            ("", "Your bet", "dudo-empty"),
            ("25\r", "Your bid", "dudo"),
            ("?", "Your bid", "dudo-hint"),
            ("10 6\r", "Your bid", "dudo-opening"),
            ("9 6\r", "Your bid", None),
            ("8 6\r", "Your bid", None),
            ("7 6\r", "Your bid", None),
            ("6 6\r", "Your bet", "dudo-lost"),
        ],
    ),
    (
        MENU_KEYS["yahtsee"],
        "66562 23456 33321 33355 11146",
        [
            ("", "any key", "yahtsee-empty"),
            (" 0x 0l a\r0u 45", r"Roll which.* 45", "yahtsee"),
            ("00", "Choice", "yahtsee-choice"),
            ("qy", "Play again", None),
            ("v", "Press Enter", "yahtsee-review"),
            ("\rm 0c ", "Roll which", "yahtsee-match"),
        ],
    ),
    (
        MENU_KEYS["farkle"],
        "61 414452 156 3 111234 111152 223346 111112",
        [
            ("", "Your bet", "farkle-empty"),
            ("25\r134", "bank 550", "farkle-picked"),
            ("\r", "bank 550", "farkle"),
            ("?", "bank 550", "farkle-hint"),
            ("r", "bank 2,050", "farkle-next"),
            ("b", "Your bet", "farkle-over"),
            ("v", "Press Enter", "farkle-review"),
        ],
    ),
]


# Two rounds of High Dice, in each of which Puddle goes first and stands on 29.
LADDER = (
    "16 66665 66666 16 66665 66666",
    [
        (MENU_KEYS["ladder"], "Which match", "ladder"),
        ("3", "Ready to begin", "match-empty"),
        ("y", "Roll which", "match"),
        ("0", "Ready for the next", "match-round-over"),
        ("y", "Roll which", None),
        ("0", "The match is over", None),
        (" ", "Press Enter to go on", "match-won"),
        (" ", "Which match", "ladder-climbed"),
        ("b", "Press Enter", "badges"),
        ("q", "Which match", None),
        ("q", "Pick a game", None),
    ],
)


async def step(caller, keys, prompt):
    if keys.startswith("\r"):
        await asyncio.sleep(PAUSE_BEFORE_ENTER)
    if keys:
        await caller.type(keys)
    await caller.settle(prompt)


async def walk_table(hall, caller, key, faces, stops):
    """From the menu through one entry of GAMES, yielding each screen's name while it shows."""
    hall.dice.faces.clear()
    hall.dice.line_up(faces)
    await step(caller, key, "Your bet|any key")
    for keys, prompt, name in stops:
        await step(caller, keys, prompt)
        if name:
            yield name


async def tour(hall, caller, look):
    """From the menu to the farewell, calling `look(name)` at each screen."""
    for key, faces, stops in GAMES:
        async for name in walk_table(hall, caller, key, faces, stops):
            look(name)
        await leaf(caller, F5, f"rules-{key}", look)
        await step(caller, F3, "Pick a game")
    await walk_daily(hall, caller, look)
    async for name in walk_cup(hall, caller):
        look(name)
    await _climb(hall, caller, look)
    look("menu")
    await _watching(hall, caller, look)
    await _puzzles(caller, look)
    for name in ("scores", "record", "help"):
        await leaf(caller, MENU_KEYS[name], name, look)
    async for name in walk_account(hall, caller):
        look(name)
    for keys, prompt, name in (
        ("o", "Change which", "options"),
        ("\rl", "Your choice", "lobby-empty"),
        ("c1500\r\r", "stands for seven days", "challenge"),
        ("q", "Your choice", "lobby"),
        ('"Anyone for Liar Dice?\r"', "Say:", "lobby-chat"),
        (F3 + MENU_KEYS["wall"], "At the wall", "wall-empty"),
        ('"Sixes are a way of life.\r', "At the wall", "wall"),
    ):
        await step(caller, keys, prompt)
        look(name)
    async for name in walk_match(hall, caller):
        look(name)
    async for name in walk_friends(hall, caller):
        look(name)
    async for name in walk_six_seats(hall, caller):
        look(name)
    await caller.type(F3 + F2, "The computer plays")
    look("demo")
    await step(caller, "x", "Pick a game")
    await caller.leave(QUIT_AT_MENU, linger=True)
    await caller.see("You leave with")
    look("farewell")


async def walk_signing_up(guest, name="Boxcars", password="open sesame"):
    """From the menu and back."""
    await step(guest, "a", "Your name")
    yield "sign-up"
    await step(guest, f"{name}\ry{password}\r{password}\r", "Pick a game")
    yield "menu-code"


async def walk_account(hall, caller, password="open sesame"):
    """From the menu and back. A caller from a board has no account to look after."""
    if hall.query("SELECT 1 FROM calls JOIN accounts USING (player)"):
        for keys, prompt, name in (
            ("o", "Change which", None),
            ("a", "Do what", "account"),
            ("r", "Your password", "account-renewing"),
            (f"{password}\r", "Do what", "account-code"),
            ("d", "Delete your account", "account-deleting"),
            ("y", "Your password", None),
            (f"{password}\r", "Do what", "account-leaving"),
            ("c", "Do what", None),
            ("qq", "Pick a game", None),
        ):
            await step(caller, keys, prompt)
            if name:
                yield name


async def walk_match(hall, caller):
    """Against a second caller, who loses a round and resigns."""
    rival = await hall.tables.caller("Wilhelmina Featherstonehaugh")
    (tourist,) = hall.query("SELECT owner FROM rounds WHERE owner NOT NULL ORDER BY id DESC")[0]
    player = SimpleNamespace(player=tourist)
    first = await hall.tables.offer(rival, player, "dice21", 25, best_of=3)
    hall.dice.faces.clear()
    hall.dice.line_up("16 666 664 16 666")
    await step(caller, F3, "Pick a game")
    await step(caller, MENU_KEYS["lobby"], "Your choice")
    await step(caller, "1", "best of 3")
    yield "match-offer"
    await step(caller, "a", "Roll or stand")
    await ask_for_clock(hall, rival, first)
    await caller.see("proposes a turn clock")
    await step(caller, "@", "Agree to a clock")
    yield "clock-proposed"
    await step(caller, "y", "Roll or stand")
    await caller.see("The clock is on")
    yield "match-clock"
    await step(caller, "s\r", "Waiting for")
    table = await reached(hall, rival, first)
    for move in ("roll", "roll", "stand"):
        await table.play(move)
    await caller.settle("Ready for round 2")
    yield "match-between"
    await table.resign()
    await step(caller, "\r", "That ends the match")
    await step(caller, "\r", "The match is over")
    yield "match-result"
    await hall.tables.hang_up(rival)


async def walk_friends(hall, caller):
    """After `walk_match`, whose rival is invited, and then invites the caller."""
    ((tourist,),) = hall.query("SELECT player FROM calls WHERE node IS NULL")
    for keys, prompt, name in (
        (F3 + MENU_KEYS["join"], "Table code", "join"),
        (F3 + MENU_KEYS["host"], "Open this table", "new-table"),
        ("b5\r", "Open this table", None),
        ("\r", "Send your friends", "waiting-room"),
        ("i\r", "Invite whom", "inviting"),
        ("1", "Your line", "inviting-line"),
        ("\r", "Invite whom", None),
        (F3 + "/block\r", "unblock whom", "blocking"),
        ("q", "Pick a game", None),
    ):
        await step(caller, keys, prompt)
        if name:
            yield name
    rival = await hall.tables.caller("Wilhelmina Featherstonehaugh")
    table = await friends.open_table(hall, rival, "yahtsee", live=True)
    await hall.store.write(invite, rival, table, tourist, "We need a sixth. Bring your own luck!")
    await caller.see("invites you to Yahtsee")
    await caller.settle("Pick a game")
    yield "menu-invited"
    await step(caller, "/join\r", "Sit down")
    yield "invited"
    await step(caller, F3, "Pick a game")
    await caller.see("Join Wilhelmina")
    yield "menu-public-table"
    await hall.store.write(sitting.leave, rival, table, hall.dice)
    await hall.tables.hang_up(rival)


async def walk_six_seats(hall, caller):
    """With two other callers and three characters: Poker Dice, from the first turn to a review."""
    others = [await hall.tables.caller(name) for name in ("Ottoline Oglethorpe-Smythe", "Ned")]
    round_id = await friends.open_table(hall, others[0], "poker")
    await friends.sit(hall, others[1], round_id)
    for level in LEVELS:
        await hall.store.write(sitting.add_character, others[0], round_id, level, hall.dice)
    hall.dice.faces.clear()
    hall.dice.line_up("611111 44426 33355")
    await step(caller, F3, "Pick a game")
    await step(caller, f"/join {await friends.code_of(hall, round_id)}\r", "Sit down")
    await step(caller, "\r", "Waiting for Ottoline")
    yield "six-seats-waiting"
    for _ in others:
        await friends.move(hall, others, round_id, "stand")
    await step(caller, "", "Roll which")
    yield "six-seats"
    await step(caller, "s\r", "The round is over")
    yield "six-seats-over"
    await step(caller, "v", "Press Enter")
    yield "six-seats-review"
    await step(caller, F3, "Pick a game")
    await hall.tables.hang_up(*others)


async def _watching(hall, caller, look):
    async for name in walk_watching(hall, caller):
        look(name)


async def walk_watching(hall, caller):
    """Two others play a round of Liar Dice, and begin a second."""
    await step(caller, MENU_KEYS["watching"], "Watch which")
    yield "tables-empty"
    await step(caller, "q", "Pick a game")
    pair = [await hall.tables.caller(name) for name in ("Ottoline", "Bartholomew Blenkinsop")]
    await hall.tables.play_out(*pair, await hall.tables.sit_down(*pair))
    await hall.tables.sit_down(*pair, "yahtsee", 0)
    await asyncio.sleep(FRESH_SECONDS)
    for keys, prompt, name in (
        (MENU_KEYS["watching"], "Watch which", "tables"),
        ("1", "Waiting for", "watching"),
        ("q6nnn", "Step 4", "playback"),
    ):
        await step(caller, keys, prompt)
        yield name
    async for name in _walk_watching_friends(hall, caller, pair):
        yield name
    await hall.tables.hang_up(*pair)
    await hall.grade()
    for keys, prompt, name in (
        (F3, "Pick a game", None),
        (MENU_KEYS["record"], "to go on", None),
        ("l", "Whose record", "record-whose"),
        ("Barth\r", "to go on", "record-another"),
        ("p", "Play back which", "record-rounds"),
        (F3, "Pick a game", None),
    ):
        await step(caller, keys, prompt)
        if name:
            yield name


async def _walk_watching_friends(hall, caller, pair):
    """The two play on with a guest and two characters, and the guest resigns."""
    people = [*pair, await hall.tables.guest("Wilhelmina")]
    for is_last in (False, True):
        round_id = await friends.open_table(hall, people[0])
        for other in people[1:]:
            await friends.sit(hall, other, round_id)
        for level in (0, 2):
            await hall.store.write(sitting.add_character, people[0], round_id, level, hall.dice)
        await hall.store.write(sitting.start_early, people[0], round_id, hall.dice)
        if not is_last:
            await friends.play_out(hall, people, round_id)
    await hall.store.write(moves.resign, people[2], round_id, hall.dice)
    await asyncio.sleep(FRESH_SECONDS)
    for keys, prompt, name in (
        (F3, "Pick a game", None),
        (MENU_KEYS["watching"], "Watch which", "tables-friends"),
        ("6e", "the end", "playback-friends"),
        ("q2", "Waiting for", "watching-friends"),
    ):
        await step(caller, keys, prompt)
        if name:
            yield name
    fan = await hall.tables.guest("Fan")
    for speaker, line in ((people[1], "Five sixes, coming up."), (fan, "I will believe it then.")):
        await hall.store.write(chat.say, speaker, round_id, line)
    await asyncio.sleep(1)
    await step(caller, '"', "Say:")
    yield "watching-chat"
    await hall.tables.hang_up(people[2], fan)


async def _puzzles(caller, look):
    """The first is always Dice 21's. The rest change with the day, and are left for later."""
    await step(caller, MENU_KEYS["puzzles"], "Which puzzle")
    look("puzzles")
    for number in "2345":
        await step(caller, number, "Roll which|Choice|Roll on")
        look(f"puzzle-{number}")
        await step(caller, "q", "Which puzzle")
    for keys, prompt, name in (
        ("1", "Roll or stand", "puzzle-1"),
        ("r", "seen why", "puzzle-answer"),
        ("t", "to go on", "puzzle-best"),
        (" ", "seen why", None),
        ("a", "to go on", "puzzle-moves"),
        (" ", "seen why", None),
        ("q", "Which puzzle", "puzzles-begun"),
        ("s", "Roll which|Choice|Roll or stand|Roll on", "puzzle-slip"),
        ("q", "Which puzzle", None),
        ("q", "Pick a game", None),
    ):
        await step(caller, keys, prompt)
        if name:
            look(name)


async def walk_daily(hall, caller, look):
    """Among rivals: a card, its standing, and then the next day's look back at it."""
    for level, name in enumerate(("Ida", "Wilhelmina Wolfeschlegelstein", "Otto")):
        await play_daily(hall, name, level)
    await step(caller, MENU_KEYS["daily"], "any key")
    await fill_daily_card(hall, caller)
    for keys, prompt, name in (("\r", "What now", "daily"), ("c", "Select the", "daily-post")):
        await step(caller, keys, prompt)
        look(name)
    await step(caller, F3, "Pick a game")
    await hall.pass_days(1)
    hall.clock.advance(seconds=daily.GRACE)  # or just after midnight, that day would not be over
    await step(caller, MENU_KEYS["daily"], "any key")
    await leaf(caller, "v", "daily-review", look)
    await step(caller, F3, "Pick a game")


async def fill_daily_card(hall, caller):
    """Each first roll goes in the box where it scores most, whatever the day's dice are."""
    today = await hall.store.read(daily.current)
    played, dice = Round(new_record("yahtsee", rules=today.rules)), daily_dice(today.seed)
    played.roll_on(dice)
    while not played.over:
        table = played.view(0).table
        offers = entries(table.cards[0], table.dice, table.rules)
        worth = {box: entry.points + entry.extra for box, entry in offers.items()}
        box = max(worth, key=worth.get)
        await step(caller, f" 0{box}{'' if worth[box] else 'y'}", "any key|how you stand")
        played.move(f"score {box}")
        played.roll_on(dice)


async def walk_cup(hall, caller):
    """From the menu: entering, a card, and its result. Yields each screen."""
    await step(caller, MENU_KEYS["cup"], "what now")
    yield "cup-empty"
    await caller.type("e")
    await caller.see("Play your quarter-final")
    await caller.settle("what now")
    yield "cup-drawn"
    await step(caller, "p", "any key")
    ((name,),) = hall.query("SELECT name FROM cup_places JOIN players ON id = player")
    await Cup(hall).enter("Zed")
    await Cup(hall).play("Zed", worst_move)
    for keys in await Cup(hall).keys_for(name):
        await step(caller, keys, "any key|how you stand")
    await step(caller, "\r", "Press Enter to go on")
    yield "cup-result"
    await step(caller, " ", "what now")
    yield "cup"
    await step(caller, "q", "Pick a game")


async def _climb(hall, caller, look):
    faces, stops = LADDER
    hall.dice.faces.clear()
    hall.dice.line_up(faces)
    for keys, prompt, name in stops:
        await step(caller, keys, prompt)
        if name:
            look(name)


async def leaf(caller, key, name, look):
    await step(caller, key, "Press Enter")
    for page in range(1, 30):
        look(f"{name}-{page}")
        await step(caller, " ", ".")
        if not caller.prompt.endswith("Press Enter to go on."):
            return
    raise AssertionError(f"{name} never ends")
