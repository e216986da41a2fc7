"""Every screen's address: where it leads, what a stranger learns of it, and what it must not do."""

import re
from urllib.parse import quote

import pytest

from door.call.addresses import of_player
from door.call.entries import declared
from engine.games import GAMES
from tests.support.busy_hall import REGULAR, open_busy_hall
from tests.support.caller import F3, F5
from tests.support.menu import MENU_KEYS
from tests.support.skill.cup import MONDAY, Cup, as_level
from tests.support.web.visitor import visitors

NOTHING = "There is nothing at that address"
TITLES = {
    **{f"games/{key}": game.title for key, game in GAMES.items()},
    "": "Main hall",
    "#help": "Hall rules",
    "#options": "Options",
    "games/craps#help": "Craps rules",
    "daily": "Daily Yahtsee",
    "cup": "cup",
    "ladder": "ladder",
    "ladder/poker": "Poker Dice match",
    "puzzles": "uzzles",
    "puzzles/2": "Puzzle 2",
    "lobby": "Lobby",
    "lobby/chat": "Lobby",
    "lobby/challenge": "Lobby",
    "tables": "Watch a table",
    "wall": "The wall",
    "wall/write": "The wall",
    "high-scores": "High scores 1 of",
    "high-scores/news": "High scores",
    "players/Pip": "Your record 1 of",
    "players/Pip/2": "Your record 2 of",
}


async def preview(visitor, address):
    response = await visitor.get(f"/{quote(address)}")
    page = await response.text()
    tags = dict(re.findall(r'<meta (?:property|name)="(.+?)" content="(.*?)">', page))
    return {**tags, "title": re.search("<title>(.*)</title>", page)[1], "status": response.status}


async def two_others(hall):
    return await hall.tables.caller("Ann"), await hall.tables.caller("Zed")


async def finished_round(hall, one, other):
    round_id = await hall.tables.sit_down(one, other, "poker")
    await hall.tables.play_out(one, other, round_id)
    return round_id


async def test_each_opens_its_screen_from_any_other_and_afresh(visitor, tab):
    for address, title in TITLES.items():
        await tab.go(address)
        assert (tab.address, title in tab.page["title"]) == (address, True), tab.page["title"]
    for address, title in TITLES.items():
        again = await visitor.open(".", at=address)
        assert (again.address, title in again.page["title"]) == (address, True)


async def test_every_door_of_the_menu_leads_to_an_address_that_leads_back_to_it(visitor, tab):
    keys = [choice["key"] for choice in tab.page["prompt"]["choices"] if choice["on"] == "menu"]
    keys = [key for key in keys if key not in "gi"]  # no table is calling out, or has invited them
    assert len(keys) >= len(GAMES) + 11
    seen = set()
    for key in keys:
        await tab.tap(key)
        address, title = tab.address, tab.page["title"]
        tab = await visitor.open(".")
        assert (tab.address, tab.page["title"]) == (address, title)
        seen.add(address)
        await tab.tap(F3, "Pick a game")
        assert tab.address == ""
    assert len(seen - {""}) == len(keys)


async def test_going_back_from_a_page_on_top_leaves_the_table_as_it_was(hall, tab):
    await tab.sit_at("underover", "Your bet")
    hall.dice.line_up("65")
    await tab.tap("25 u\r", "You lose")
    before = tab.dice, tab.parts("Plaque"), tab.page["prompt"]
    await tab.tap(F5)
    assert tab.address == "games/underover#help"
    for address in ("games/underover", "games/underover#options", "games/underover"):
        await tab.go(address)
        assert tab.address == address
    assert (tab.dice, tab.parts("Plaque"), tab.page["prompt"]) == before


async def test_in_a_busy_hall_every_list_has_one_and_opening_any_changes_nothing(tmp_path):
    # The hall's own notes of who is on, where they are, and what they have seen.
    apart = re.compile("calls|sessions|signals|audiences|unseen|sqlite_")

    def stored():
        return {name: rows for name, rows in hall.contents().items() if not apart.search(name)}

    async with open_busy_hall(tmp_path) as hall, visitors(await hall.serve_web()) as visit:
        visitor = visit()
        assert await visitor.form("/sign-in", REGULAR) is None
        tab = await visitor.open("Pick a game")
        for place in ("puzzles", "cup", "scores"):  # which make the day's puzzles, and catch up
            await tab.sit_at(place)
            await tab.tap(F3)
        lists = re.findall(r'<section id="(.+?)"', await (await visitor.get("/scores")).text())
        rounds = [f"rounds/{id}" for (id,) in hall.query("SELECT id FROM rounds")]
        assert len(lists) > 8
        before = stored()
        for key in lists:
            await tab.go(f"high-scores/{key}")
            assert tab.address == f"high-scores/{key}"
        for address in (*TITLES, *rounds, "cup/card", "puzzles/slips", "sysop", "players/Deuce"):
            await tab.go(address)
            await visitor.get(f"/{address}")
        await tab.go("")
        assert {name for name, rows in stored().items() if rows != before[name]} == set()


@pytest.mark.parametrize("name", ["Pip", ""], ids=["account", "guest"])
async def test_a_round_between_others_is_watched_and_then_played_back(hall, visitor, name):
    ann, zed = await two_others(hall)
    round_id, tab = await hall.tables.sit_down(ann, zed, "liar"), await visitor.come_in(name)
    await tab.go(f"rounds/{round_id}/playback")
    assert tab.page["title"] == "Liar Dice live"
    assert (await preview(visitor, tab.address))[
        "title"
    ] == "Ann against Zed at Liar Dice · Dice Hall"
    await tab.go("")
    await hall.tables.play_out(ann, zed, round_id)
    await tab.go(f"rounds/{round_id}")
    assert (tab.page["title"], tab.address) == ("Liar Dice playback", "rounds/1/playback")
    await tab.tap("q")
    assert tab.address == "tables"


async def test_a_seat_at_a_round_leads_to_its_table(hall, visitor, tab):
    zed = await hall.call("Zed")
    await zed.challenge("liar", 10, "Pip")
    await tab.go("rounds/1")
    assert (tab.address, tab.label, tab.bankroll) == (
        "rounds/1",
        "Zed will play you for $10.",
        1000,
    )
    await tab.tap('"', "Say")
    await tab.go("rounds/1")  # which only closes the chat
    assert "will play you" in tab.label
    await tab.go("lobby")
    assert tab.page["title"] == "Lobby"


async def a_challenge_to_another(hall, ann, zed):
    return await hall.tables.offer(ann, zed)


async def a_round_against_the_house(hall, ann, zed):
    await hall.tables.play_round(ann, "liar")
    return 1


async def an_open_round_against_the_house(hall, ann, zed):
    await hall.tables.leave_open(ann, "liar", "bet 5")
    return 1


async def a_banned_players_round(hall, ann, zed):
    round_id = await finished_round(hall, ann, zed)
    hall.sysop.ok("ban", "Zed")
    return round_id


async def a_voided_round(hall, ann, zed):
    round_id = await finished_round(hall, ann, zed)
    hall.sysop.ok("void", str(round_id), "a test", "--yes")
    return round_id


@pytest.mark.parametrize(
    "private",
    [
        a_challenge_to_another,
        a_round_against_the_house,
        an_open_round_against_the_house,
        a_banned_players_round,
        a_voided_round,
    ],
)
async def test_a_private_round_is_like_one_that_never_was(hall, visitor, tab, private):
    round_id = await private(hall, *await two_others(hall))
    assert await preview(visitor, f"rounds/{round_id}") == await preview(visitor, "rounds/999")
    for address in (f"rounds/{round_id}", f"rounds/{round_id}/playback", "rounds/999"):
        await tab.go(address)
        assert (tab.address, NOTHING in tab.text) == ("", True)
    await tab.go(f"lobby/{round_id}")
    assert (tab.address, tab.page["title"]) == ("lobby", "Lobby")


async def test_a_banned_player_has_no_record_and_is_in_nobody_elses(hall, visitor, tab):
    await finished_round(hall, *await two_others(hall))
    await tab.go("players/Ann")
    await tab.tap("p", "Zed")
    hall.sysop.ok("ban", "Zed")
    assert await preview(visitor, "players/Zed") == await preview(visitor, "players/Nobody")
    await tab.go("players/Zed")
    assert NOTHING in tab.text
    await tab.go("players/Ann")
    assert "p" not in [choice["key"] for choice in tab.page["prompt"]["choices"]]


async def test_anothers_record_keeps_a_cup_card_sealed(hall, visitor, clock):
    clock.now = MONDAY
    cup = Cup(hall)
    await cup.draw("Ann", "Zed")
    await cup.play("Ann", as_level(2))
    ((score,),) = hall.query("SELECT score FROM cup_places WHERE player = 1 AND score")
    tab = await visitor.come_in()
    await tab.go("players/Ann")
    assert "The cup: 1 round" in tab.text
    assert str(score) not in tab.text


@pytest.mark.parametrize("name", ["a/b", "..", "50% ~7E?#", "<b>Zed", "Ünal Ж", "back\\slash"])
async def test_any_name_has_an_address_and_stays_text(hall, visitor, tab, name):
    await hall.tables.caller(name)
    ((stored,),) = hall.query("SELECT name FROM players WHERE name != 'Pip'")
    address = of_player(stored)
    assert re.fullmatch(r"players/[^./\\?#%][^/\\?#%]*", address)
    await tab.go(address)
    assert (tab.address, tab.page["title"]) == (address, f"{stored}'s record")
    found = await preview(visitor, address)
    assert found["og:title"] == stored.replace("<", "&lt;").replace(">", "&gt;") + "&#39;s record"


@pytest.mark.parametrize(
    "address",
    [
        *("nowhere", "games", "games/chess", "games/craps/more", "//", "rounds", "rounds/x"),
        *("rounds/-1", f"rounds/{'9' * 400}", "rounds/²", "players/\x00", "players/~FF", "sysop"),
    ],
)
async def test_one_that_leads_nowhere_says_so_at_the_menu(visitor, tab, address):
    await tab.go(address)
    assert tab.address == ""
    assert re.search(f"{NOTHING}|not open to you", tab.text)
    assert (await preview(visitor, address))["robots"] == "noindex"


@pytest.mark.parametrize(
    "address", ["puzzles/6", "puzzles/0", "ladder/craps", "cup/card", "wall/x", "high-scores/x"]
)
async def test_one_that_a_room_does_not_have_leads_to_the_room(tab, address):
    await tab.go(address)
    assert tab.address == address.partition("/")[0]


@pytest.mark.parametrize("settings", ['[hall]\nclosed_games = ["craps"]'])
async def test_a_closed_game_is_not_opened_or_shown(visitor, tab):
    await tab.go("games/craps")
    assert (tab.address, "closed Craps" in tab.text) == ("", True)
    assert (await preview(visitor, "games/craps"))["title"] == "Dice Hall"


@pytest.mark.parametrize(
    "settings", ['[hall]\nname = "Pips & Co"\n[server]\npublic_url = "https://dice.example/hall"']
)
async def test_a_public_page_has_a_title_and_a_preview(hall, visitor):
    await hall.tables.caller("Ann")
    rooms = [kind.addresses[0] for kind in declared() if kind.preview]
    previews = {
        address: await preview(visitor, address)
        for address in ("", *rooms, "games/liar", "players/Ann", "high-scores/richest")
    }
    for address, found in previews.items():
        assert found["og:url"] == f"https://dice.example/hall/{address}"
        assert found["og:image"] == "https://dice.example/hall/icons/tile.png"
        assert (found["status"], "robots" in found) == (200, False)
        assert found["title"].endswith("Pips &amp; Co")
    assert len({found["og:description"] for found in previews.values()}) == len(previews)
    assert "Ann, $1,000" in previews["high-scores/richest"]["og:description"]
    assert hall.query("SELECT * FROM sessions") == []


@pytest.mark.parametrize("path", ["/scores", "/games/craps", "/lobby"])
async def test_a_slash_at_the_end_is_forgiven(visitor, path):
    response = await visitor.get(f"{path}/")
    assert (response.status, response.url.path) == (200, path)


async def test_an_unknown_address_is_a_404_that_still_leads_in(visitor):
    response = await visitor.get("/no/such/page")
    assert (response.status, '<base href="../../">' in await response.text()) == (404, True)


@pytest.mark.parametrize("terminal", ["ansi", "plain"])
async def test_a_terminal_looks_a_player_up_by_name(hall, terminal):
    await finished_round(hall, *await two_others(hall))
    caller = await hall.call()
    if terminal == "plain":
        await caller.type("/plain\r", "Pick a game")
    await caller.type(f"{MENU_KEYS['record']}lx\r", "No one player")
    await caller.type("an\r", "(?i)Ann's record")
    await caller.type("p1", "Step 1 of")
